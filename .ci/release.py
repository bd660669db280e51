#!/usr/bin/env python3
"""Builds the release archives for Linux and Windows, with their licences, in target/dist.

Windows needs MinGW-w64's gcc, and `rustup target add x86_64-pc-windows-gnu`.
"""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
MINGW_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")


Json = dict[str, Any]


class System(NamedTuple):
    target: str
    program: str
    archive_format: str


SYSTEMS = {
    "linux": System("x86_64-unknown-linux-gnu", "turbosnake", "gztar"),
    "windows": System("x86_64-pc-windows-gnu", "turbosnake.exe", "zip"),
}


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def linked_crates(metadata: Json, target: str) -> list[Json]:
    """The packages of others whose code is in the program."""
    options = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p}"]
    tree = output("cargo", "tree", "--locked", "--package=turbosnake", "--target", target, *options)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = [package for package in metadata["packages"] if package["source"]]
    return [
        package for package in packages if (package["name"], f"v{package['version']}") in linked
    ]


def crate_licences(crates: list[Json]) -> str:
    """A list of the crates, then each distinct text once, under the crates that it covers."""
    listing = ["turbosnake contains these crates. Their sources are published under these names.\n"]
    covered: dict[str, list[str]] = {}
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        listing.append(f"{name}: {crate['license']}; {crate['repository']}")
        for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
            if path.is_file() and LICENCE_FILE.match(path.name):
                covered.setdefault(path.read_text("utf-8", "replace").strip(), []).append(name)
    texts = [f"\n{'=' * 79}\n{', '.join(names)}\n\n{text}" for text, names in covered.items()]
    return "\n".join(listing + texts) + "\n"


def copy_manual(folder: Path) -> None:
    """The README, the changelog and the docs, with the examples and the pictures they show."""
    for name in "README.md", "CHANGELOG.md":
        shutil.copy(ROOT / name, folder)
    for name in "docs", "examples":
        shutil.copytree(ROOT / name, folder / name)
    pages = "".join(page.read_text("utf-8") for page in folder.rglob("*.md"))
    (folder / "tests/golden").mkdir(parents=True)
    for picture in re.findall(r"\]\([./]*(tests/golden/[\w-]+\.png)\)", pages):
        shutil.copy(ROOT / picture, folder / picture)


def gather(folder: Path, name: str, metadata: Json) -> None:
    target, program, _ = SYSTEMS[name]
    # Without --target, cargo shares what other builds for this computer have compiled.
    is_foreign = f"host: {target}" not in output("rustc", "-vV")
    for_target = ["--target", target] if is_foreign else []
    subprocess.check_call(["cargo", "build", "--locked", "--release", *for_target], cwd=ROOT)
    built = Path(metadata["target_directory"], target if is_foreign else "", "release", program)

    licences = folder / "licenses"
    licences.mkdir(parents=True)
    shutil.copy(built, folder)
    copy_manual(folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(ROOT / "font/NOTICE.txt", licences / "fonts.txt")
    shutil.copy(ROOT / "font/OFL.txt", licences)
    (licences / "crates.txt").write_text(crate_licences(linked_crates(metadata, target)), "utf-8")
    rust = Path(output("rustc", "--print=sysroot"), "share/doc/rust/COPYRIGHT-library.html")
    shutil.copy(rust, licences / "rust.html")
    if name == "windows":
        shutil.copy(MINGW_LICENCE, licences / "mingw-w64.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SYSTEMS, help="make one archive")
    only = parser.parse_args().only
    for name in [only] if only else SYSTEMS:
        options = ["--locked", "--format-version=1", "--filter-platform", SYSTEMS[name].target]
        metadata = json.loads(output("cargo", "metadata", *options))
        version = next(it["version"] for it in metadata["packages"] if it["name"] == "turbosnake")
        stem = f"turbosnake-{version}-{name}-x86_64"
        with tempfile.TemporaryDirectory() as scratch:
            gather(Path(scratch, stem), name, metadata)
            archive = str(ROOT / "target/dist" / stem)
            print(shutil.make_archive(archive, SYSTEMS[name].archive_format, scratch, stem))


if __name__ == "__main__":
    main()
