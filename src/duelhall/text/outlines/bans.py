"""What an unread sentence that starts no effect forbids, at the most. By its words, since it may not parse."""

import re

from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards, Who
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On

_CANNOT = r"(Neither player can|Your opponent cannot|(?!You )[^:;]*(monsters|cards|effects|GYs?),? cannot( be)?)"
_BANS = {
    rf"{_CANNOT} activate|Negate (all|any|the effects? of your opponent's)": On("activated"),
    rf"{_CANNOT} banish": On("moved", destinations=("banished",)),
    rf"{_CANNOT} (add|draw)": On("moved", destinations=("hand",)),
}
_OF_ITS_PLAYER = re.compile(r"(You cannot|You can only|Activate (only|(this card )?by paying [\d,]+ \w+\.$))")
_GOES_ON = re.compile(r"[:;]|\b(also|then|or attack|or Special|or declare)\b")
_SPELLS = re.compile(r"Spell|Trap")


def ban_in(sentence: str) -> Prohibit | None:
    """None unless it says no more than that."""
    if _OF_ITS_PLAYER.match(sentence):
        return Prohibit(On("activated", player="you"))
    on = next((on for words, on in _BANS.items() if re.match(words, sentence, re.IGNORECASE)), None)
    if on is None or _GOES_ON.search(sentence):
        return None
    player: Who = "opponent" if "your opponent" in sentence.lower() else "both"
    spares_monsters = on.event == "activated" and _SPELLS.search(sentence) and "monster effect" not in sentence.lower()
    cards = All(Cards((OfKind(("spell", "trap")),))) if spares_monsters else None
    return Prohibit(On(on.event, cards, player=player, destinations=on.destinations))
