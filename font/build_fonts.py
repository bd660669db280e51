#!/usr/bin/env python3
"""Builds two fonts from GNU Unifont. README.md, beside this file, has the details."""

import argparse
import re
import struct
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from math import hypot
from pathlib import Path

UNIFONT = Path("/usr/share/fonts/X11/misc/unifont.pcf.gz")
UNIFONT_VERSION = "15.0.01"
# Latin, Greek and Cyrillic, then dashes and quotation marks, the euro and the numero sign.
ALPHABETS = [(0xA1, 0x17F), (0x218, 0x21B), (0x386, 0x3CE), (0x400, 0x45F), (0x490, 0x491)]
ALPHABETS += [(0x2013, 0x2026), (0x20AC, 0x20AC), (0x2116, 0x2116)]
MAX_BYTES = 300_000
SIZE = 16

# The lit pixels as (x, y), with (0, 0) at the top left.
Glyph = frozenset[tuple[int, int]]


def shape(inside: Callable[[float, float], bool]) -> Glyph:
    """The pixels whose offset from the glyph's centre satisfies `inside`."""
    pixels = product(range(SIZE), repeat=2)
    return frozenset((x, y) for x, y in pixels if inside(x - 7.5, y - 7.5))


def picture(text: str) -> Glyph:
    """Rows of `#` and `.`, starting at the glyph's second row."""
    rows = enumerate(text.split(), start=1)
    return frozenset((x, y) for y, row in rows for x, ch in enumerate(row) if ch == "#")


def outline(glyph: Glyph) -> Glyph:
    """The pixels that touch the background."""
    return frozenset(
        (x, y) for x, y in glyph if not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= glyph
    )


def turns(chars: str, glyph: Glyph) -> dict[str, Glyph]:
    """Gives each character the glyph of the one before, turned a quarter clockwise."""
    glyphs = {}
    for ch in chars:
        glyphs[ch] = glyph
        glyph = frozenset((SIZE - 1 - y, x) for x, y in glyph)
    return glyphs


def disc(radius: float, left: float = 0, top: float = 0) -> Glyph:
    return shape(lambda x, y: hypot(x - left, y - top) <= radius)


STAR = picture("""
    .......#.......
    .......#.......
    ......###......
    ......###......
    .....#####.....
    ###############
    .#############.
    ...#########...
    ....#######....
    ....#######....
    ...#########...
    ...####.####...
    ..###.....###..
    ..#.........#..
""")

HOLLOW_STAR = picture("""
    .......#.......
    .......#.......
    ......#.#......
    ......#.#......
    .....#...#.....
    ######...######
    .##.........##.
    ...#.......#...
    ....#.....#....
    ....#.....#....
    ...#...#...#...
    ...#.##.##.#...
    ..###.....###..
    ..#.........#..
""")


def drawn_symbols() -> dict[str, Glyph]:
    """Shapes that Unifont draws 8 pixels wide, and that stretching would distort."""
    circle = disc(6.9)
    ring = outline(circle)
    square = shape(lambda x, y: max(abs(x), abs(y)) < 7)
    diamond = shape(lambda x, y: abs(x) + abs(y) <= 7)
    up = square & shape(lambda x, y: 2 * abs(x) <= y + 7.5)
    down = square & shape(lambda x, y: 2 * abs(x) <= 7.5 - y)
    cross = shape(lambda x, y: abs(x) == abs(y) < 6)
    plus = circle & shape(lambda x, y: -0.5 in (x, y))
    arrow = square & shape(lambda x, y: abs(x) < 1 or abs(x) - 7 <= y < -2)
    slanted_arrow = shape(lambda x, y: max(abs(x), abs(y)) < 6 and (abs(x + y) <= 1 or x - y >= 6))
    dots = disc(1, -6) | disc(1, 6) | disc(1, 0, -6) | disc(1, 0, 6)
    return {
        "●": circle,
        "○": ring,
        "◎": ring | outline(disc(4)),
        "⊙": ring | disc(2),
        "☉": ring | disc(1),
        "⊕": ring | plus,
        "■": square,
        "□": outline(square),
        "◆": diamond,
        "◇": outline(diamond),
        "▲": up,
        "△": outline(up),
        "▼": down,
        "▽": outline(down),
        "★": STAR,
        "☆": HOLLOW_STAR,
        "×": cross,
        "※": cross | dots,
        "·": disc(2),
        "…": disc(1, -6) | disc(1) | disc(1, 6),
        "°": outline(disc(2.6, -3, -4)),
        **dict.fromkeys("—―", shape(lambda _, y: y == -0.5)),
        **turns("↑→↓←", arrow),
        **turns("↗↘↙↖", slanted_arrow),
        **turns("◢◣◤◥", shape(lambda x, y: x + y >= 0)),
    }


def widen(ch: str, glyph: Glyph) -> Glyph:
    """Makes a glyph of 8 pixels fill 16."""
    if "─" <= ch <= "╰" and ch not in "┄┅┈┉":
        # Box drawing keeps the weight of its lines, and its arms grow to the edges.
        columns = [0] * 4 + list(range(8)) + [7] * 4
    elif ch == "▓":
        columns = list(range(8)) * 2
    else:
        columns = [x // 2 for x in range(SIZE)]
    pixels = product(range(SIZE), repeat=2)
    return frozenset((x, y) for x, y in pixels if (columns[x], y) in glyph)


def repertoire() -> list[str]:
    """GB2312, and the symbols that Windows' code page 936 adds to its first nine rows."""
    chars = set()
    for encoding, last_row in [("gb2312", 0xF7), ("gbk", 0xA9)]:
        for code in product(range(0xA1, last_row + 1), range(0x40, 0xFF)):
            with suppress(UnicodeDecodeError):
                chars.add(bytes(code).decode(encoding))
    return sorted(chars)


def read_unifont(path: Path) -> dict[str, list[str]]:
    """Each character's rows in hexadecimal: two digits if it is narrow, four if wide."""
    command = ["pcf2bdf", str(path.absolute())]
    bdf = subprocess.run(command, stdout=subprocess.PIPE, check=True, text=True).stdout
    if f'FONT_VERSION "{UNIFONT_VERSION}"' not in bdf:
        sys.exit(f"{path} is not Unifont {UNIFONT_VERSION}, which NOTICE.txt credits")
    glyphs = re.findall(r"\nENCODING (\d+)\n.*?BITMAP\n(.*?)ENDCHAR", bdf, re.DOTALL)
    return {chr(int(code)): rows.split() for code, rows in glyphs}


def from_unifont(ch: str, rows: list[str]) -> Glyph:
    width = 4 * len(rows[0])
    pixels = product(range(width), range(SIZE))
    glyph = frozenset((x, y) for x, y in pixels if int(rows[y], 16) >> (width - 1 - x) & 1)
    return glyph if width == SIZE else widen(ch, glyph)


def record(ch: str, glyph: Glyph) -> bytes:
    rows = [0] * SIZE
    for x, y in glyph:
        rows[y] |= 0x8000 >> x
    return struct.pack(f">{1 + SIZE}H", ord(ch), *rows)


def narrow_record(ch: str, rows: list[str]) -> bytes:
    """Raised to the VGA font's baseline as far as there is room, and made as bold as it is."""
    lines = [int(row, 16) for row in rows]
    for _ in range(2):
        if lines[0] == 0:
            lines = [*lines[1:], 0]
    # A pixel that would close a gap is left out.
    bold = [line | (line << 1 & ~(line >> 1) & 0xFF) for line in lines]
    return struct.pack(f">H{SIZE}B", ord(ch), *bold)


def build(source: Path) -> dict[str, bytes]:
    """Each font by its file's name."""
    unifont, drawn = read_unifont(source), drawn_symbols()
    wide = [record(ch, drawn.get(ch) or from_unifont(ch, unifont[ch])) for ch in repertoire()]
    letters = [chr(code) for first, last in ALPHABETS for code in range(first, last + 1)]
    narrow = [narrow_record(ch, unifont[ch]) for ch in letters if len(unifont[ch][0]) == 2]
    return {"wide-16x16.bin": b"".join(wide), "alphabets-8x16.bin": b"".join(narrow)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, default=UNIFONT, help="unifont.pcf.gz")
    parser.add_argument("--check", action="store_true", help="only compare with the files")
    arguments = parser.parse_args()
    try:
        fonts = build(arguments.source)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\nThe Debian packages xfonts-unifont and pcf2bdf are needed.")
    if (total := sum(map(len, fonts.values()))) > MAX_BYTES:
        sys.exit(f"the fonts take {total} bytes, and the limit is {MAX_BYTES}")
    for name, font in fonts.items():
        path = Path(__file__).with_name(name)
        if not arguments.check:
            path.write_bytes(font)
        elif path.read_bytes() != font:
            sys.exit(f"{path} is not what this script builds")


if __name__ == "__main__":
    main()
