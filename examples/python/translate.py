"""Tells a game of Goofspiel in another language. Usage: translate.py CATALOGUE.mo"""

import gettext
import re
import sys
from pathlib import Path
from typing import Any

import tablerules


def show(message: Any, catalogue: gettext.NullTranslations) -> str:
    if isinstance(message, str):
        return message
    if isinstance(message, list):
        return "".join(show(part, catalogue) for part in message)
    match message:
        case {"context": context, "plural": plural}:
            text = catalogue.npgettext(context, message["id"], plural, message["count"])
        case {"plural": plural}:
            text = catalogue.ngettext(message["id"], plural, message["count"])
        case {"context": context}:
            text = catalogue.pgettext(context, message["id"])
        case _:
            text = catalogue.gettext(message["id"])
    values = {name: show(value, catalogue) for name, value in message.get("values", {}).items()}
    return re.sub(r"\{([^{}]*)\}", lambda found: values.get(found[1], found[0]), text)


def main(file: str) -> None:
    with Path(file).open("rb") as compiled:
        catalogue = gettext.GNUTranslations(compiled)
    game = tablerules.load("goofspiel", cards=3)
    print(show(game.messages["lesson"], catalogue))
    state, rng = game.start(), tablerules.Rng(1)
    while not state.is_over:
        action = state.random_action(rng)
        for event in state.events(action, 0):
            print(show(game.row_message("events", event, ["Ann", ""]), catalogue))
        state = state.apply(action)


if __name__ == "__main__":
    main(sys.argv[1])
