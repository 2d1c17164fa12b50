"""Brings each language's .po file up to date, compiles it, and lists what is left to translate."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.pofile import PoFileError

from tools.translations import compiling, po_files
from tools.translations.faults import faults_of, forms_of
from tools.translations.sources import SourceError, read_messages

MOST_LISTED = 20


def refresh(root: Path, *, only_check: bool) -> Iterator[str]:
    """Yield each problem. With `only_check`, a file that would change is one."""
    source = read_messages(root)
    for folder in sorted(path for path in (root / "locale").iterdir() if path.is_dir()):
        po = folder / "LC_MESSAGES" / "django.po"
        name = po.relative_to(root)
        try:
            catalogue = po_files.updated(po_files.read(po), source)
        except (PoFileError, ValueError) as error:
            yield f"{name} can't be read: {error}"
            continue
        faults = [
            f"{name}: “{forms_of(message.id)[0]}” {fault}."
            for message in catalogue
            if message.id
            for fault in dict.fromkeys(faults_of(message, catalogue.num_plurals))
        ]
        yield from faults[:MOST_LISTED]
        if len(faults) > MOST_LISTED:
            yield f"{name}: and {len(faults) - MOST_LISTED} more."
        files = {po: po_files.as_bytes(catalogue)}
        if not faults:  # A broken placeholder would break its page.
            script = root / "static" / "i18n" / f"{folder.name.lower().replace('_', '-')}.js"
            files[po.with_suffix(".mo")] = compiling.for_the_server(catalogue)
            files[script] = compiling.for_scripts(catalogue)
        for path, content in files.items():
            if path.exists() and path.read_bytes() == content:
                continue
            if only_check:
                yield f"{path.relative_to(root)} is out of date. Run scripts/translations."
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/translations", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    try:
        problems = list(refresh(Path.cwd(), only_check=parser.parse_args().check))
    except SourceError as error:
        problems = [str(error)]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
