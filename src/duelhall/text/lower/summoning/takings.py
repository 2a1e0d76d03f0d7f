"""Which cards a Summon takes as its materials, and what becomes of them."""

from functools import reduce
from typing import Any, NamedTuple, cast

from duelhall.effects.group_rules import Including, OneEach
from duelhall.effects.materials import Fate
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards, GroupRule, Place, Selection
from duelhall.effects.triggers import On
from duelhall.text.lower.cases import Meaning, Said
from duelhall.text.lower.events.layers import Events, as_noun
from duelhall.text.lower.nouns.relatives import materials_of
from duelhall.text.phrases import ThisIn
from duelhall.text.rewriting import MONSTER, changed, either, merge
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
    total: Sum | None = None
    monster: Cards | None = None
    """Where it is named after its materials."""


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


fate = Meaning[Fate]("fate of materials")
"""A passive clause without its subject."""
fate("banished(state:face-down)", "banished face-down")
fate("placed(on:bottom(of:deck) in:order(any))", "bottom")
fate("tributed(as:tribute)", "tributed")

_PLACES: dict[Place, Fate] = {"grave": "grave", "banished": "banished", "deck": "deck"}


@fate.case("{move}", order=1)
def _as_it_moves(moves: Events) -> Fate:
    match moves:
        case (On(tags=("tributed" | "discarded" | "destroyed" as how,)) as on,) if on == On("moved", tags=(how,)):
            return how
        case (On(destinations=(place,)) as on,) if place in _PLACES and changed(on, card=None, destinations=()) == On(
            "moved"
        ):
            if on.card in (None, All(Cards(whose="you"))):
                return _PLACES[place]
    raise Unclear("materials do not go in this way")


taking = Meaning[Taking]("taking of materials", "a way to use materials")
"""A clause."""
taking("use([only] object:{materials taken})", lambda it: it)
taking("detach(object:material(a) from:card(this))", Taking(changed(materials_of(This()), whose="you"), "detached"))


@taking.case("{fate of materials:passive}(object:{materials taken})", order=1)
def _and_so_they_go(fate: Fate, it: Taking) -> Taking:
    return it._replace(go=fate, cards=merge(it.cards, Cards((), ("hand",), "you")) if fate == "discarded" else it.cards)


taking("{taking of materials}(as:{~any material})", lambda it: it)

means = Meaning[Taking]("means of a summon")
"""In its role."""
means("using:{materials taken}", lambda it: it)
means("by:{taking of materials}", lambda it: it)
