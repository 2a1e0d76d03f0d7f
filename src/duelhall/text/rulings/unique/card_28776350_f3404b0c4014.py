# Akashic Magician

from duelhall.effects.actions import Reveal, SendToGrave, Sequence, Step, ToHand
from duelhall.effects.amounts import StatOf
from duelhall.effects.columns import Linked
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Excavated, This, Top
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

_PARTNERS = All(Cards((Linked("co-linked", This()), MONSTER), ("monsters",)))
_FOUND = All(Cards((Among(Excavated()), AsDeclared()), ("deck",), "you"))

READING = Ability(
    Lead(limits=(Limit(),)),
    cost=Declare("card name"),
    action=Sequence(
        Reveal(Top(StatOf("link rating", _PARTNERS))),
        (Step("after that", ToHand(_FOUND)), Step("also", SendToGrave(Excavated()))),
    ),
    optional=True,
    punctuated=True,
)
