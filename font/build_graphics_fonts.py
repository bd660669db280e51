#!/usr/bin/env python3
"""Builds the fonts of the graphics modes. README.md, beside this file, has the details."""

import argparse
import csv
import struct
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
VGA_BIOS = Path("usr/share/seabios/vgabios-stdvga.bin")
HERSHEY = Path("usr/share/hershey-fonts")
# Every BIOS font starts with a blank glyph and then this top of a smiling face.
FACES = {8: "7e81a581bd99817e", 14: "00007e81a58181bd99817e000000"}
CAPITAL_HEIGHT = 21
PEN_UP = (-128, 0)

# Strokes of points, with x to the right and y up from the baseline.
Glyph = list[list[tuple[int, int]]]


class Font(NamedTuple):
    name: str
    letters: str
    punctuation: str
    # Where a glyph starts, if not at 0.
    left_edges: dict[str, int]
    # A stand-in is stretched to this height, and to its widths less this gap.
    stretch: tuple[int, int] | None = None


FONTS = [
    Font("TRIPLEX", "rowmant", "rowmant", {"1": 2}),
    Font("SMALL", "rowmans", "rowmans", {}, (6, 2)),
    Font("SANS_SERIF", "rowmand", "rowmand", {"1": 4, "-": 1}),
    Font("GOTHIC", "gothgbt", "gothgbt", {"1": 3, "e": -1}),
    Font("SCRIPT", "cursive", "scripts", {"1": 4, "p": -4}),
    Font("SIMPLEX", "rowmans", "rowmans", {"1": 4, "i": 2}),
    Font("TRIPLEX_SCR", "timesib", "timesib", {"1": 4}),
    Font("COMPLEX", "timesr", "timesr", {"1": 4}),
    Font("EUROPEAN", "rowmans", "rowmans", {}, (42, 7)),
    Font("BOLD", "rowmand", "rowmand", {}, (40, 6)),
]

# By combining character, around the middle of a letter's top. The cedilla hangs from the baseline.
ACCENTS: dict[str, Glyph] = {
    "\u0300": [[(-2, 7), (1, 3)]],
    "\u0301": [[(2, 7), (-1, 3)]],
    "\u0302": [[(-3, 3), (0, 6), (3, 3)]],
    "\u0303": [[(-4, 3), (-2, 5), (2, 3), (4, 5)]],
    "\u0308": [[(-3, 3), (-3, 5)], [(3, 3), (3, 5)]],
    "\u030a": [[(0, 3), (-2, 5), (0, 7), (2, 5), (0, 3)]],
    "\u0327": [[(0, 0), (2, -3), (-1, -5)]],
}


def read_hershey(path: Path) -> dict[str, Glyph]:
    """A line for each character from the space on: a number, a count, margins, then the points."""

    def stroke(text: str) -> list[tuple[int, int]]:
        pairs = zip(text[::2], text[1::2], strict=True)
        return [(ord(x) - ord("R"), ord("R") + 9 - ord(y)) for x, y in pairs]

    lines = enumerate(path.read_text("ascii").splitlines(), start=ord(" "))
    return {chr(code): [stroke(s) for s in line[10:].split(" R") if s] for code, line in lines}


def read_small() -> dict[str, Glyph]:
    """A character and its strokes on each line. A point is two digits; `a` is -1, and `b` -2."""

    def stroke(text: str) -> list[tuple[int, int]]:
        pairs = zip(text[::2], text[1::2], strict=True)
        return [(int(x), "ba0123456".index(y) - 2) for x, y in pairs]

    lines = map(str.split, (HERE / "small-strokes.txt").read_text("ascii").splitlines())
    return {ch: [stroke(text) for text in strokes] for ch, *strokes in lines}


def extent(glyph: Glyph) -> tuple[int, int]:
    across = [x for stroke in glyph for x, _ in stroke]
    return min(across, default=0), max(across, default=0)


def shape_of(ch: str, glyphs: dict[str, Glyph]) -> Glyph:
    """Hershey's glyph, or one made from his: with an accent, or upside down."""
    if ch in "¿¡":
        return [[(-x, 14 - y) for x, y in stroke] for stroke in glyphs["?" if ch == "¿" else "!"]]
    base, *marks = list(unicodedata.normalize("NFD", ch))
    glyph = glyphs.get(base, []) if " " <= base <= "~" else []
    if not marks or not glyph:
        return glyph
    if base == "i":
        glyph = [stroke for stroke in glyph if min(y for _, y in stroke) < 16]
    middle = sum(extent(glyph)) // 2
    top = 0 if marks[0] == "\u0327" else max(y for stroke in glyph for _, y in stroke)
    accent = ACCENTS.get(marks[0], [])
    return glyph + [[(middle + x, top + y) for x, y in stroke] for stroke in accent]


def placed(glyph: Glyph, ch: str, font: Font, width: int) -> Glyph:
    left, right = extent(glyph)
    start, across, up = font.left_edges.get(ch, 0), 1.0, 1.0
    if font.stretch:
        height, gap = font.stretch
        up = height / CAPITAL_HEIGHT
        room = max(width - gap, 0)
        across = min(room / max(right - left, 1), max(2 * up, 1))
        start = int(room - (right - left) * across) // 2
    elif not ch.isalnum() and right - left > width:
        across = width / (right - left)
    return [
        [(start + int((x - left) * across + 0.5), int(y * up + 100.5) - 100) for x, y in stroke]
        for stroke in glyph
    ]


def record(glyph: Glyph, width: int) -> bytes:
    points = [point for stroke in glyph for point in (PEN_UP, *stroke)][1:]
    return bytes([width, len(points)]) + b"".join(struct.pack("bb", *point) for point in points)


def stroked(folder: Path) -> bytes:
    with (HERE / "stroked-widths.tsv").open() as table:
        widths = list(csv.DictReader(table, delimiter="\t"))
    records = []
    for font in FONTS:
        glyphs = read_hershey(folder / f"{font.punctuation}.jhf")
        letters = read_hershey(folder / f"{font.letters}.jhf")
        glyphs |= {ch: glyph for ch, glyph in letters.items() if ch.isalnum()}
        own = read_small() if font.name == "SMALL" else {}
        for row in widths:
            ch, width = bytes([int(row["code"])]).decode("cp437"), int(row[font.name])
            glyph = own.get(ch) or placed(shape_of(ch, glyphs), ch, font, width)
            records.append(record(glyph, width))
    return b"".join(records)


def build(root: Path) -> dict[str, bytes]:
    """Each font by its file's name."""
    bios, fonts = (root / VGA_BIOS).read_bytes(), {"stroked.bin": stroked(root / HERSHEY)}
    for height, face in FACES.items():
        start = bios.index(bytes(height) + bytes.fromhex(face))
        fonts[f"vga-8x{height}.bin"] = bios[start : start + 256 * height]
    return fonts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path("/"), help="what holds usr/")
    parser.add_argument("--check", action="store_true", help="only compare with the files")
    arguments = parser.parse_args()
    try:
        fonts = build(arguments.root)
    except (OSError, ValueError) as error:
        sys.exit(f"{error}\nThe Debian packages seabios and hershey-fonts-data are needed.")
    for name, font in fonts.items():
        if not arguments.check:
            (HERE / name).write_bytes(font)
        elif (HERE / name).read_bytes() != font:
            sys.exit(f"{HERE / name} is not what this script builds")


if __name__ == "__main__":
    main()
