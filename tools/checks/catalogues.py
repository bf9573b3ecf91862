"""Finds what is wrong with the translations: `python -m tools.checks.catalogues [CODE...]`."""

import argparse
import re
import sys
from collections.abc import Iterator
from string import Formatter

from babel.messages.catalog import Catalog, Message

from game.cli.arguments import language_named
from game.core.languages import Language
from game.ui.kit.glyphs import undrawable
from tools.assets import messages

# The fields that hold a rank with its article, which a translation may decline and capitalise.
_NOUN = re.compile(r"(?i:the_\w+|a_card)|another|rank|later")
_IN_A_LOOP = re.compile("[a-fA-F]")  # Cards, in the messages that trace a loop.


def _fields(text: str, loop: bool) -> set[str]:
    """As they would be filled: a noun is the same field in any case."""
    found = set()
    for _, name, spec, conversion in Formatter().parse(text):
        if name is None:
            continue
        noun = _NOUN.fullmatch(name) or (loop and _IN_A_LOOP.fullmatch(name))
        if noun and re.fullmatch("[1-9]?", spec or "") and not conversion:
            found.add(name[0].lower() + name[1:] if name not in ("rank", "later") else name)
        else:
            found.add(f"{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}")
    return found


def _faults_of(message: Message, language: Language, plurals: int) -> Iterator[str]:
    english, forms = messages.forms(message.id), messages.forms(message.string)
    if not all(forms) or message.fuzzy or (message.pluralizable and len(forms) != plurals):
        yield "is not translated"
        return
    loop = "waits for {b}" in english[0]
    wanted = {field for text in english for field in _fields(text, loop)}
    optional = {"count"} if message.pluralizable else set()  # "One card" needs no figure.
    for form in forms:
        try:
            found = _fields(form, loop)
        except ValueError:
            yield "has a stray brace"
            continue
        if found | optional != wanted | optional:
            yield f"has the fields {sorted(found)}, not {sorted(wanted)}"
        if boxes := undrawable(form, language=language):
            yield f"needs glyphs for {' '.join(boxes)}"


def faults(language: Language, catalogue: Catalog, template: Catalog) -> list[str]:
    have, want = ({(m.context, m.id): m for m in each if m.id} for each in (catalogue, template))
    found = [f"{key[1]!r} is missing" for key in want if key not in have]
    found += [f"{key[1]!r} is stale" for key in have if key not in want]
    for key in filter(want.__contains__, have):
        problems = _faults_of(have[key], language, catalogue.num_plurals)
        found += [f"{key[1]!r} {problem}" for problem in dict.fromkeys(problems)]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", type=language_named, metavar="CODE")
    template = messages.template()
    found = [
        f"{language.code}: {fault}"
        for language in parser.parse_args().languages or messages.TRANSLATED
        for fault in faults(language, messages.read(language), template)
    ]
    print("\n".join(found) or "No faults.")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
