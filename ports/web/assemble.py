#!/usr/bin/env python3
"""Lays the page and its modules out as static files.

    ports/web/assemble.py BUILT LICENCES OUT

BUILT is the folder that cargo put the modules in. All that a page loads goes into a folder that is
named after its contents, so that no cache can mix two versions.
"""

import base64
import hashlib
import html
import json
import lzma
import re
import shutil
import struct
import sys
from pathlib import Path

from lines import lines_of_page

PAGE = Path(__file__).parent / "page"
ROOT = PAGE.parents[2]
MODULES = {"console.bin": "mode4_web.wasm", "decoders.bin": "mode4_web_decoders.wasm"}
FETCHED_WHEN_NEEDED = {"decoders.bin"}
# Their addresses never change. Each goes from its place in PAGE to the top of OUT.
TEMPLATES = ["index.html", "manifest.json", "workers/offline.js"]


def version_of(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, contents in sorted(files.items()):
        digest.update(f"{name} {len(contents)} ".encode() + contents)
    return digest.hexdigest()[:12]


def packed(contents: bytes) -> bytes:
    """LZMA as page/js/lzma.js reads it, with the length in its header."""
    parameters = {"id": lzma.FILTER_LZMA1, "preset": 6, "lc": 3, "lp": 0, "pb": 0}
    stream = lzma.compress(contents, lzma.FORMAT_ALONE, filters=[parameters])
    return stream[:5] + struct.pack("<Q", len(contents)) + stream[13:]


def as_steps(wav: bytes) -> bytes:
    """The low bytes of the steps between its 16-bit words, then the high ones, which pack well."""
    count = (len(wav) + 1) // 2
    words = struct.unpack(f"<{count}H", wav.ljust(2 * count, b"\0"))
    steps = [(word - last) % 65536 for word, last in zip(words, (0, *words))]
    return bytes(step % 256 for step in steps) + bytes(step // 256 for step in steps)


def recordings() -> dict[str, dict[str, str]]:
    """For each cartridge that has any, its WAV files as steps in base64, by their paths in roms/."""
    found: dict[str, dict[str, str]] = {}
    for wav in sorted((ROOT / "roms").rglob("*.wav")):
        path = wav.relative_to(ROOT / "roms")
        text = base64.b64encode(as_steps(wav.read_bytes())).decode()
        found.setdefault(path.parts[0], {})[path.as_posix()] = text
    return found


def without_script(index: str, lines: dict[str, dict[str, str]]) -> str:
    """Only a script can ask for the browser's language, so <noscript> speaks them all."""
    [english] = re.findall(r"<noscript>\s*<p>(.*)</p>", index)
    others = {code: own.get(english) for code, own in lines.items() if code != "en"}
    paragraphs = (f'<p lang="{code}">{html.escape(line)}</p>' for code, line in others.items() if line)
    return "".join(paragraphs)


def write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    built, licences, out = map(Path, sys.argv[1:])
    paths = (path for path in sorted(PAGE.rglob("*")) if path.is_file())
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    for name, module in MODULES.items():
        files[name] = packed((built / module).read_bytes())
    sounds = recordings()
    for cartridge, wavs in sounds.items():
        files[f"recordings/{cartridge}.bin"] = packed(json.dumps(wavs).encode())
    version = version_of(files)
    templates = {Path(name).name: files.pop(name).decode() for name in TEMPLATES}

    kept = [f"{version}/{name}" for name in files if name not in FETCHED_WHEN_NEEDED]
    scripts = [name for name in kept if name.startswith(f"{version}/js/")]
    lines = lines_of_page(ROOT / "languages")
    blanks = {
        "version": version,
        "bytes": str(len(files["console.bin"])),
        "recordings": " ".join(sounds),
        "lines": json.dumps(lines, ensure_ascii=False).replace("<", "\\u003c"),
        "noscript": without_script(templates["index.html"], lines),
        "files": " ".join(["manifest.json", *kept]),
        "modules": "\n    ".join(f'<link rel="modulepreload" href="{name}" />' for name in scripts),
    }

    shutil.rmtree(out, ignore_errors=True)
    for name, contents in files.items():
        write(out / version / name, contents)
    for name, text in templates.items():
        for blank, value in blanks.items():
            text = text.replace("{{" + blank + "}}", value)
        write(out / name, text.encode())
    write(out / "LICENSE.txt", (ROOT / "LICENSE").read_bytes())
    write(out / "THIRD-PARTY-LICENSES.txt", licences.read_bytes())


if __name__ == "__main__":
    main()
