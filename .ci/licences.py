#!/usr/bin/env python3
"""The licences of what is in a build. Run by itself, it prints those of the web page's module."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
RULE = f"\n{'=' * 79}\n"

Json = dict[str, Any]


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def metadata_for(target: str, *features: str) -> Json:
    options = ["--locked", "--format-version=1", "--filter-platform", target, *features]
    metadata: Json = json.loads(output("cargo", "metadata", *options))
    return metadata


def linked_crates(target: str, *features: str) -> list[Json]:
    """The packages of others whose code is in the program."""
    options = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p}", *features]
    tree = output("cargo", "tree", "--locked", "--package=turbosnake", "--target", target, *options)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = [it for it in metadata_for(target, *features)["packages"] if it["source"]]
    return [it for it in packages if (it["name"], f"v{it['version']}") in linked]


def crate_licences(target: str, *features: str) -> str:
    """A list of the crates, then each distinct text once, under the crates that it covers."""
    listing = ["turbosnake contains these crates. Their sources are published under these names.\n"]
    covered: dict[str, list[str]] = {}
    for crate in linked_crates(target, *features):
        name = f"{crate['name']} {crate['version']}"
        listing.append(f"{name}: {crate['license']}; {crate['repository']}")
        for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
            if path.is_file() and LICENCE_FILE.match(path.name):
                covered.setdefault(path.read_text("utf-8", "replace").strip(), []).append(name)
    texts = [f"{RULE}{', '.join(names)}\n\n{text}" for text, names in covered.items()]
    return "\n".join(listing + texts) + "\n"


def main() -> None:
    names = "LICENSE", "font/NOTICE.txt", "font/OFL.txt"
    parts = [(ROOT / name).read_text("utf-8") for name in names]
    parts.append(
        "Rust's standard library is copyright The Rust Project Developers, and is used under the\n"
        "Apache License 2.0, whose text is below.\n"
    )
    parts.append(crate_licences("wasm32-unknown-unknown", "--no-default-features", "-Fweb"))
    sys.stdout.buffer.write(RULE.join(parts).encode())


if __name__ == "__main__":
    main()
