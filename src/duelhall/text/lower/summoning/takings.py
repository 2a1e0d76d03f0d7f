"""Which cards a Summon takes as its materials, and what becomes of them."""

from functools import reduce
from typing import Any, NamedTuple, cast

from duelhall.effects.group_rules import Including, OneEach
from duelhall.effects.materials import Fate
from duelhall.effects.selections import Choose, MaterialsOf, This
from duelhall.effects.terms import Cards, GroupRule, Selection
from duelhall.effects.traits import Among
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import as_noun
from duelhall.text.phrases import ThisIn
from duelhall.text.rewriting import MONSTER, either, merge
from duelhall.text.unclear import Unclear


class Sum(NamedTuple):
    """What the cards of a Ritual Summon must come to."""

    exactly: bool
    levels: int | None = None
    """Unless it is the monster's own."""
    stat: Any = "level"


class Taking(NamedTuple):
    """Which cards a Summon takes, and what becomes of them."""

    cards: Cards
    go: Fate = "grave"
    number: int | None = None
    rules: tuple[GroupRule, ...] = ()
    exactly: bool = True
    total: "Sum | None" = None


def including(taking: Taking, card: Selection) -> Taking:
    return taking._replace(rules=(*taking.rules, Including(as_noun(card))))


stock = Meaning[Taking]("materials taken", "materials")
stock("{noun}([only])", Taking, order=1)
stock("{noun}(count:#number)", lambda noun, count: Taking(noun, number=count), order=1)
stock("{noun}(count:#number(or-more))", lambda noun, least: Taking(noun, rules=(Including(Cards(), least),)))
stock("material([of:it] [the|only] [fusion] [that:mentioned(on:it)])", Taking(Cards((MONSTER,))))
stock("{materials taken}(including:{described})", including, order=-1)


@stock.case("{materials taken}({qualifier+})", order=2)
def _such_as(taking: Taking, said: Said) -> Taking:
    if not said.phrase.role and said.phrase.sort == "trait":
        raise Unclear("this says what it is used for, and not what it is")
    return taking._replace(cards=merge(taking.cards, said.meaning))


@stock.case("and([only] 1:{slots} 2:{slots})", order=-2)
def _one_of_each(these: tuple[Cards, ...], those: tuple[Cards, ...]) -> Taking:
    sorts = these + those
    return Taking(reduce(either, sorts), number=len(sorts), rules=(OneEach(sorts),))


@stock.case("{chosen}", order=3)
def _under_rules(choice: Choose) -> Taking:
    """Its rules keep the number within bounds."""
    if not any(isinstance(it, OneEach) and len(it.options) == (choice.most or choice.count) for it in choice.rules):
        raise Unclear("it does not say how many cards")
    return Taking(choice.cards, number=None if choice.most else cast("int", choice.count), rules=choice.rules)


@stock.case("and(1:{definite} 2:{noun}.plural)")
def _this_and_others(card: Selection, others: Cards) -> Taking:
    if not isinstance(card, ThisIn):
        raise Unclear("it does not say where this card is")
    return including(Taking(either(merge(as_noun(card), Cards(whose="you")), others)), card)


def goes(taking: Taking, fate: Fate) -> Taking:
    return taking._replace(go=fate)


_HAND = Cards((), ("hand",), "you")
taking = Meaning[Taking]("taking of materials", "a way to use materials")
"""A clause."""
taking("use([only] object:{materials taken})", lambda it: it)
taking("send(object:{materials taken} to:gy)", lambda it: it)
taking("banish(object:{materials taken})", lambda it: goes(it, "banished"))
taking("banish(object:{materials taken} state:face-down)", lambda it: goes(it, "banished face-down"))
taking("discard(object:{materials taken})", lambda it: goes(it._replace(cards=merge(it.cards, _HAND)), "discarded"))
taking("shuffle(object:{materials taken} into:deck([of:you]))", lambda it: goes(it, "deck"))
taking("place(object:{materials taken} on:bottom(of:deck) in:order(any))", lambda it: goes(it, "bottom"))
taking("tribute(object:{materials taken} [as:tribute])", lambda it: goes(it, "tributed"))
taking(
    "detach(object:material(a) from:card(this))",
    Taking(Cards((Among(MaterialsOf(This())),), ("materials",), "you"), "detached"),
)
taking("destroy(object:{materials taken})", lambda it: goes(it, "destroyed"))
taking("{taking of materials}(as:{any material})", lambda it, _: it)

means = Meaning[Taking]("means of a summon")
"""In its role."""
means("using:{materials taken}", lambda it: it)
means("by:{taking of materials}", lambda it: it)
