# Garbage Collector

from duelhall.effects.actions import SpecialSummon, ToHand
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfKind, OfType, Sharing
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER, joined

_FROM_THE_DECK = Non(OfKind(("fusion", "synchro", "xyz", "link", "token")))
_CYBERSE = (OfType(("Cyberse",)), MONSTER)
_ITS_LIKE = Cards(
    (*_CYBERSE, Sharing("level", Targets(), last_known=True), Non(Sharing("name", Targets(), last_known=True))),
    ("deck",),
    "you",
)
READING = Ability(
    optional=True,
    targets=(Choose(Cards((Non(Among(This())), *_CYBERSE, _FROM_THE_DECK), ("monsters",), "you")),),
    action=joined(ToHand(Targets()), "and if you do", SpecialSummon(Choose(_ITS_LIKE))),
    punctuated=True,
)
