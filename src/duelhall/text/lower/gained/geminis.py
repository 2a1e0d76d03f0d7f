"""Normal Monsters that a second Normal Summon gives their effects."""

from duelhall.effects.conditions import Not
from duelhall.effects.script import Continuous
from duelhall.effects.selections import This
from duelhall.effects.statics import Become
from duelhall.effects.summons import Awakened, GainGeminiEffects, SummonedAgain
from duelhall.effects.terms import FIELD, Cards, Selection
from duelhall.text.lower.cases import Meaning, Wording
from duelhall.text.lower.meanings import action
from duelhall.text.lower.statements import statement
from duelhall.text.lower.statics.standing import holding
from duelhall.text.phrases import Granting, Standing, Whole
from duelhall.text.rewriting import placed

AS_NORMAL = (Become(This(), normal=True),)


@statement.case("treated(subject:card(this) as:monster(a normal) while:be([object:face-up] {location}))")
def _as_normal(where: Cards) -> Whole:
    elsewhere = tuple(place for place in where.places if place not in FIELD)
    effects = [Continuous("", AS_NORMAL, elsewhere)] if elsewhere else []
    if "monsters" in where.places:
        effects.append(Continuous("", AS_NORMAL, ("monsters",), Not(SummonedAgain())))
    return Whole(tuple(effects))


Wording("an effect monster", "become(object:monster(a effect))", "treated(as:monster([a] effect))")

statement(
    "summon(while:be(subject:card(this) <object:face-up, object:monster(a normal)> on:field) subject:you can"
    " way:normal object:it purpose:have(object:{~an effect monster}(subject:it)) with:{~listed})",
    Granting(SummonedAgain()),
)
awakened = Meaning[Selection]("awakened")
awakened(
    "and(1:{~an effect monster}(subject:{subject}) 2:gain(subject:{subject} object:effect(of:{~it})))",
    lambda cards, _: placed(cards),
)
action("{awakened}", GainGeminiEffects)
holding("{awakened}", lambda cards: Standing((Awakened(cards),)))
