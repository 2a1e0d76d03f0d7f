# Spirit Charmers

from duelhall.effects.actions import Discard, SetCard, ToHand
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Non, OfKind, Sharing
from duelhall.text.phrases import Ability, Touched
from duelhall.text.rewriting import MONSTER, joined, merge

_MONSTERS = Cards((Either((InArchetype("Charmer"), InArchetype("Familiar-Possessed"))), MONSTER))
_SPELLS = Cards((InArchetype("Possessed"), OfKind(("spell", "trap"))))
_CHARMS = Cards((Either((Fitting(_MONSTERS), Fitting(_SPELLS))),), ("deck",), "you")
_OTHER = Choose(merge(_CHARMS, Cards((Non(Sharing("name", Touched())),))))
READING = Ability(
    cost=Discard(Choose(Cards((), ("hand",), "you"))),
    action=joined(ToHand(Choose(_CHARMS)), "and", SetCard(_OTHER, or_monster=True)),
    punctuated=True,
)
