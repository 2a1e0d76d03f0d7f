"""How often an effect can be used, and how many of a card there can be."""

from typing import Any

from duelhall.effects.conditions import And, During, Not
from duelhall.effects.script import Limit, OnlyOne, SummonLimit
from duelhall.effects.selections import This
from duelhall.effects.terms import FIELD, Cards, Condition, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.statements import statement, whole
from duelhall.text.phrases import Rider, Riders, Sentence, Upgrade
from duelhall.text.rewriting import changed, merge
from duelhall.text.unclear import Unclear

_TIMES = {"once": 1, "twice": 2, "thrice": 3}

ONE_IN_A_CHAIN = Limit("chain", by_name=True, group="one in a chain")

frequency = Meaning[Limit]("frequency", "how often")
frequency(
    "{=once|twice|thrice}([up-to] per:{=turn|duel|chain})", lambda word, per: Limit(per, _TIMES[word], by_name=True)
)

frequency("times(count:#number(up-to) per:turn)", lambda times: Limit(times=times, by_name=True))

which = Meaning[Any]("which effects", "an effect of this card")
which("effect([this|previous])", "last")
which("effect(each [pendulum])", "each")
which("effect.!plural(following)", "next")
which("effect.plural(these)", "following")
which("effect(each these)", "following")
which("effect(each previous)", "preceding")

limit = Meaning[Rider]("limit")
statement("{limit}", lambda rider: rider)


@limit.case("{=use|activate|apply}(subject:you can [only] object:{which effects}(of:#name) often:{frequency})")
def _by_name(verb: str, scope: Any, _: str, often: Limit) -> Rider:
    return Rider(scope, changed(often, activations=verb == "activate"))


limit("used(subject:{which effects}(of:#name) can only often:{frequency})", lambda scope, _, often: Rider(scope, often))
limit(
    "activate(subject:you can only object:#name(count:1) per:{=turn|duel})",
    lambda _, per: Rider("card", Limit(per, by_name=True, activations=True)),
)
limit(
    "activate(subject:you can only object:#name often:{frequency})",
    lambda _, often: Rider("card", changed(often, activations=True)),
)
limit(
    "summon(subject:you can only way:special object:#name often:{frequency} this-way)",
    lambda _, often: Rider("procedure", often),
)

# Its methods are the only ways in which such a monster can be Summoned.
statement(
    "summon(subject:you can only way:special object:#name often:once(per:turn) this-way"
    " no-matter-which-method-you-use)",
    lambda _: whole(SummonLimit("", once_per_turn=True)),
)
limit(
    "activate(subject:you can not object:{which effects}([of:#name]) in:chain(same))",
    lambda scope, name: Rider(scope, changed(ONE_IN_A_CHAIN, by_name=bool(name))),
)
limit(
    "activate(subject:you can only object:effect(count:1 kind:monster(other #name)) during:turn(that:{its use}))",
    lambda name, scope: Rider(scope, Limit(times=2, by_name=True, as_name=name, group=name)),
)

one_of = Meaning[Any]("one of the effects")
one_of("effect(count:1 #name)", lambda _: "each")
one_of("effect(some:1 these of:#name)", lambda _: "following")
limit(
    "use(subject:you can only object:{one of the effects} per:turn only-once-that-turn)",
    lambda scope: Rider(scope, Limit(by_name=True, group="one effect")),
)

using = Meaning[None]("using this effect")
using("use|activate(subject:you can object:effect(this))", None)
using("used|activated(subject:effect(this) can)", None)

limit(
    "{using this effect}(only often:{frequency})",
    lambda _, often: Rider("last", changed(often, by_name=often.per == "duel")),
)


@limit.case("{using this effect}(only often:once while:{stay})")
def _once_while_it_stays(_: None, card: Selection) -> Rider:
    if card != This():
        raise Unclear("it is not clear which card is meant")
    return Rider("last", Limit("stay"))


# With a word more, of the same effects

limit("{limit}(during:{period})", lambda first, time: changed(first, condition=time))
limit("{limit}(except(during:{period}))", lambda first, time: changed(first, condition=Not(time)))

statement(
    "and(1:{limit} 2:activate(subject:you can not object:one(count:1(more-than)) in:chain(same)))",
    lambda first: Riders((first, Rider(first.scope, ONE_IN_A_CHAIN))),
)
statement(
    "and(1:{limit} 2:activate(subject:you can only object:they) {proviso})",
    lambda first, condition: changed(first, condition=condition),
)

# Sooner, or more often

upgrade = Meaning[Upgrade]("upgrade")
upgrade("{using this effect}(during:turn(of:player(either)))", lambda _: Upgrade())
upgrade("{using this effect}(often:{frequency})", lambda _, often: _more_often(often))
upgrade("be(subject:this object:quick-effect)", Upgrade())


def _more_often(often: Limit) -> Upgrade:
    if often.per != "turn" or often.times == 1:
        raise Unclear("it does not say how much more often")
    return Upgrade(times=often.times)


@statement.case("{upgrade}([{proviso}])")
def _upgraded(better: Upgrade, condition: Condition | None) -> Sentence:
    if better.times and not condition:
        raise Unclear("it does not say when")
    return changed(better, condition=condition)


# One at a time

statement(
    "control(subject:you can only object:{noun}(count:1 [face-up]))",
    lambda noun: whole(OnlyOne("", merge(noun, Cards((), FIELD, "you")))),
)


statement(
    "exist(can only subject:{noun}(count:1 [face-up] on:field))",
    lambda noun: whole(OnlyOne("", merge(noun, Cards((), FIELD)))),
)


statement(
    "but(1:{upgrade}({proviso}) 2:activated(subject:card(this) can not during:damage-step))",
    lambda better, holds: changed(better, condition=And((holds, Not(During(("damage step",)))))),
)


limit(
    "activate(subject:you can object:#name(count:#number(up-to)) per:turn)",
    lambda _, times: Rider("card", Limit(times=times, by_name=True, activations=True)),
)
