# Qliphort Shell
from duelhall.effects.battle import Piercing
from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.statics import Attacks
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, SummonedBy
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Attacks(This(), 2), Piercing(This())),
    (Is(This(), Cards((SummonedBy(("tribute",)), MadeWith(Cards((InArchetype("Qli"), MONSTER)))))),),
)
