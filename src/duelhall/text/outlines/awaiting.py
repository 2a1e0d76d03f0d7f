"""What an opponent must do to set off an unread effect, at the least. By its words, since they may not parse."""

import re

from duelhall.effects.triggers import On

_OPENING = re.compile(r"(?:When|If|Each time) your opponent ((?:(?! or )[^:])*):")
_DEEDS = {
    r"draws|adds .* from their Deck to their hand": On("drew", player="opponent"),
    r"activates": On("activated", player="opponent"),
}


def awaited_in(sentence: str) -> On | None:
    """None unless it opens with one such deed, and no other will do."""
    if opening := _OPENING.match(sentence):
        return next((on for words, on in _DEEDS.items() if re.match(words, opening[1])), None)
    return None
