# Royal Oppression

from duelhall.effects.actions import Destroy, NegateEffect, NegateSummon, PayLP
from duelhall.effects.chains import Would
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All
from duelhall.effects.summons import OpenToAll
from duelhall.effects.terms import Action, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Touched, Whole
from duelhall.text.rewriting import joined


def _answer(on: On, negation: Action) -> Activated:
    plan = Plan(joined(negation, "and if you do", Destroy(Touched())), PayLP(800))
    return Activated("", "quick", (plan,), ("spells",), (on,), when=True, condition=OpenToAll())


READING = Whole(
    (
        _answer(On("would be summoned", tags=("special",)), NegateSummon()),
        _answer(On("activated", All(Cards((Would("special summon"),)))), NegateEffect()),
    )
)
