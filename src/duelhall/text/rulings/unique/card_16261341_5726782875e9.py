# Sacred Arch-Airknight Parshath
from duelhall.effects.actions import Banish, SpecialSummon
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfKind, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER

_COUNTER_TRAP = All(Cards((OfKind(("counter",)), OfKind(("trap",)))))
_TRIGGERS = (
    On("resolved", _COUNTER_TRAP, player="you", tags=("card",)),
    On("negated", player="you", tags=("activated",)),
)
_FAIRIES = Cards((Non(Among(This())), OfType(("Fairy",)), MONSTER), ("hand", "monsters", "grave"), "you")
READING = Ability(
    Lead(triggers=_TRIGGERS, outside_damage_step=True),
    optional=True,
    cost=Banish(Choose(_FAIRIES, 2)),
    action=SpecialSummon(ThisIn(Cards(places=("grave", "hand")))),
    punctuated=True,
)
