#!/usr/bin/env python3
"""Builds the release archives for Linux and Windows, with their licences, in target/dist.

Windows needs MinGW-w64's gcc, and `rustup target add x86_64-pc-windows-gnu`. Each archive
has the web page too, which needs what `web/build` does.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from licences import ROOT, Json, crate_licences, metadata_for, output

MINGW_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")


class System(NamedTuple):
    target: str
    program: str
    archive_format: str


SYSTEMS = {
    "linux": System("x86_64-unknown-linux-gnu", "turbosnake", "gztar"),
    "windows": System("x86_64-pc-windows-gnu", "turbosnake.exe", "zip"),
}


def copy_manual(folder: Path) -> None:
    """The README, the changelog and the docs, with the examples and the pictures they show."""
    for name in "README.md", "CHANGELOG.md":
        shutil.copy(ROOT / name, folder)
    for name in "docs", "examples":
        shutil.copytree(ROOT / name, folder / name)
    pages = "".join(page.read_text("utf-8") for page in folder.rglob("*.md"))
    for picture in re.findall(r"\]\([./]*(tests/[\w/-]+\.png)\)", pages):
        (folder / picture).parent.mkdir(parents=True, exist_ok=True)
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
    (licences / "crates.txt").write_text(crate_licences(target), "utf-8")
    rust = Path(output("rustc", "--print=sysroot"), "share/doc/rust/COPYRIGHT-library.html")
    shutil.copy(rust, licences / "rust.html")
    if name == "windows":
        shutil.copy(MINGW_LICENCE, licences / "mingw-w64.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SYSTEMS, help="make one archive")
    parser.add_argument("--without-page", action="store_true", help="leave the web page out")
    options = parser.parse_args()
    if not options.without_page:
        # Standard output is for the archives' names.
        subprocess.check_call(["bash", "web/build"], cwd=ROOT, stdout=sys.stderr)
    for name in [options.only] if options.only else SYSTEMS:
        metadata = metadata_for(SYSTEMS[name].target)
        version = next(it["version"] for it in metadata["packages"] if it["name"] == "turbosnake")
        stem = f"turbosnake-{version}-{name}-x86_64"
        with tempfile.TemporaryDirectory() as scratch:
            gather(Path(scratch, stem), name, metadata)
            if not options.without_page:
                page = Path(metadata["target_directory"], "web/turbosnake.html")
                shutil.copy(page, Path(scratch, stem))
            archive = str(ROOT / "target/dist" / stem)
            print(shutil.make_archive(archive, SYSTEMS[name].archive_format, scratch, stem))


if __name__ == "__main__":
    main()
