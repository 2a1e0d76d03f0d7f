# Tower of Babel

from duelhall.effects.actions import Damage, Destroy
from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind, OnlyIf
from duelhall.effects.triggers import On
from duelhall.text.phrases import EVENTS_PLAYER, Ability, Lead
from duelhall.text.rewriting import joined


def _holding(count: int) -> OnlyIf:
    return OnlyIf(Compare(CountersOn("Spell", This()), "==", count))


# A Spell is heard of just before its counter is placed. Only so is it known whose it was.
_SPELL = On("resolved", All(Cards((OfKind(("spell",)), _holding(3)))), tags=("card",))
_OTHERWISE = On("counters placed", All(Cards((Among(This()), _holding(4)))), not_by=This())
READING = Ability(
    Lead(triggers=(_SPELL, _OTHERWISE)),
    action=joined(Destroy(This()), "and if you do", Damage(3000, EVENTS_PLAYER)),
    punctuated=True,
)
