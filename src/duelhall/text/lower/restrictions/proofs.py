"""Effects that cannot be negated, or that hold only while something is so."""

from typing import Any

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Not
from duelhall.effects.script import Continuous, Limit
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Prohibit, Unnegatable
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.traits import Named, OnlyIf
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.restrictions.limits import rider
from duelhall.text.lower.restrictions.remarks import remark
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.standing import holding
from duelhall.text.phrases import Amendment, Rider, Riders
from duelhall.text.rewriting import changed, merge

proof = Meaning[Rider]("proof")
proof("unaffected(subject:{which effects} by:#name)", lambda scope, name: _proof(scope, Named(name)))
proof("negated(subject:effect(this) can not by:effect(of:#name))", lambda name: _proof("last", Named(name)))
proof("negated(subject:and(<this, of:{own effects}> 1:activation 2:effect) can not)", lambda it: _proof(it or "last"))
proof(
    "{proof}(if:{condition})",
    lambda it, holds: changed(it, proof_against=merge(it.proof_against, Cards((OnlyIf(holds),)))),
)
rider("{proof}", lambda said: said)


def _proof(scope: Any, *against: Trait) -> Rider:
    """ "These effects" are here those that stand before."""
    return Rider("each" if scope == "following" else scope, proof_against=Cards(against))


holding(
    "{holding}(aside:negated(subject:effect(this) can not))",
    lambda it: changed(it, statics=(*it.statics, Unnegatable())),
    order=-1,
)

statement(
    "applied(subject:effect(this) not if:{condition})",
    lambda fails: Rider("last", condition=Not(fails), on_resolution_too=True),
)
statement(
    "{limit}(and-the-previous-once-per-turn)",
    lambda first: Riders((first, Rider("last but one", Limit(by_name=True)))),
)


remark("remain(subject:effect object:negated {duration})", lambda until: Amendment(Apply, until=until))
statement(
    "placed([subject:card(this)] can only on:field by:effect(of:#name))",
    lambda _: whole(
        Continuous("", tuple(Prohibit(On(it, Each()), This()) for it in ("activated", "set")), ("hand", "spells"))
    ),
)
