"""Takes the page's own lines out of the catalogues, for the time before the console runs."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

SOURCES = "ports/web/page/"


def entries(file: Path) -> Iterator[tuple[str, str, str]]:
    """The comments, English and translation of each entry that has no context and no plural."""
    for entry in re.split(r"\n\s*\n", file.read_text(encoding="utf-8")):
        written = re.findall(r'^(msg\S+) ((?:".*"\s*)+)', entry, re.MULTILINE)
        fields = {name: ast.literal_eval(f"({strings})") for name, strings in written}
        if fields.keys() == {"msgid", "msgstr"}:
            comments = " ".join(re.findall(r"^#[:,].*", entry, re.MULTILINE))
            yield comments, fields["msgid"], fields["msgstr"]


def lines_of_page(folder: Path) -> dict[str, dict[str, str]]:
    """For each language's code, its lines by their English. `en` has every one."""
    template = entries(folder / "template.pot")
    found = {"en": {english: english for comments, english, _ in template if SOURCES in comments}}
    for file in sorted(folder.glob("*.po")):
        found[file.stem.lower().replace("_", "-")] = {
            english: line
            for comments, english, line in entries(file)
            if english in found["en"] and line and ", fuzzy" not in comments
        }
    return found
