"""What a material does to the Summon that uses it, and what becomes of it."""

from duelhall.effects.chains import NoResponse
from duelhall.effects.materials import ExtraMaterials, FateAsMaterial, SafeAsMaterial
from duelhall.effects.script import Continuous
from duelhall.effects.selections import This
from duelhall.effects.summons import Inherited
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.statements import statement, whole
from duelhall.text.phrases import Amendment, Whole

statement(
    "place(if:used(subject:card(this) as:material({=synchro}))"
    " unless:be(subject:material(all other [synchro]) object:{noun}) object:card(this) on:bottom(of:deck))",
    lambda way, others: whole(FateAsMaterial("", way, "bottom", others)),
)
statement(
    "banished(if:do(subject:you [object:this]) subject:material(all for:summon(that)) instead-of:sent(to:gy))",
    Amendment(ExtraMaterials, (("all_go", "banished"),), only=True),
)

safe = Meaning[SafeAsMaterial]("safe summon")
safe(
    "negated(subject:summon(way:{ways} of:{noun}(a that:use(object:card(this) as:{any material}))) can not)",
    lambda ways, monster, _: SafeAsMaterial("", ways, monster),
)


@statement.case(
    "also(1:{safe summon} 2:activate(subject:opponent can not object:or(1:card 2:effect)"
    " when:summoned(subject:monster(that) way:special|synchro)))"
)
def _safe_and_unanswered(rule: SafeAsMaterial) -> Whole:
    silence = NoResponse(On("activated", player="opponent"), (On("summoned", This(), any_tag=rule.ways),))
    return whole(rule, Continuous("", (silence,), ("monsters",), Inherited(rule.monster)))
