"""Effects that cannot be negated, or that hold only while something is so."""

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Not
from duelhall.effects.script import Continuous, Limit
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Prohibit, Unnegatable
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, OnlyIf
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.restrictions.remarks import remark
from duelhall.text.lower.statements import statement, whole
from duelhall.text.lower.statics.standing import holding
from duelhall.text.phrases import Amendment, Rider, Riders
from duelhall.text.rewriting import changed, merge

negator = Meaning[Cards]("negator", "a card")
negator("#name", lambda name: Cards((Named(name),)))
negator("effect(of:#name)", lambda name: Cards((Named(name),)))

proof = Meaning[Rider]("proof")
proof("unaffected(subject:effect({=this|these}) by:{negator})", lambda word, by: _proof(by, word == "these"))
proof("negated(subject:effect(this) can not by:{negator})", lambda by: _proof(by))
proof("negated(subject:and(<this, of:effect> 1:activation 2:effect) can not)", lambda: _proof(Cards()))
proof("negated(subject:and(1:activation 2:effect of:effect(of:card(this))) can not)", lambda: _proof(Cards(), True))
proof(
    "{proof}(if:{condition})",
    lambda it, holds: changed(it, proof_against=merge(it.proof_against, Cards((OnlyIf(holds),)))),
)
statement("{proof}", lambda rider: rider)
statement(
    "negated(if:{condition} subject:and(of:card(this) 1:activation 2:effect) can not)",
    lambda holds: Rider("card", proof_against=Cards((OnlyIf(holds),))),
)
statement("also(1:{limit} 2:{proof})", lambda *both: Riders(both))


def _proof(against: Cards, of_each: bool = False) -> Rider:
    return Rider("each" if of_each else "last", proof_against=against)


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


statement(
    "used(subject:effect(each) can only often:once while:be(subject:card(this) object:face-up on:field))",
    Rider("each", Limit("stay")),
)
remark("remain(subject:effect object:negated {duration})", lambda until: Amendment(Apply, until=until))
statement(
    "placed([subject:card(this)] can only on:field by:effect(of:#name))",
    lambda _: whole(
        Continuous("", tuple(Prohibit(On(it, Each()), This()) for it in ("activated", "set")), ("hand", "spells"))
    ),
)
