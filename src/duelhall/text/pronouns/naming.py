"""What each verb can bind, and the names that it is bound under."""

from collections.abc import Iterator
from itertools import count
from typing import Any, Literal, NamedTuple, TypeVar

from duelhall.effects import actions
from duelhall.effects.bindings import GIVEN, name_of
from duelhall.effects.decks import ForEach
from duelhall.effects.declaring import ChooseNumber
from duelhall.effects.pendulums import ToExtraDeck
from duelhall.effects.remembering import Remember
from duelhall.effects.script import Plan
from duelhall.effects.statics import Defeats, Replace
from duelhall.effects.summons import TributeMaterials
from duelhall.effects.terms import Action, Term
from duelhall.text.phrases import Sort
from duelhall.text.rewriting import changed, with_parts

T = TypeVar("T", bound=Term)


class Yield(NamedTuple):
    """What a verb leaves to be spoken of."""

    word: str
    """For its name."""
    cards: bool = True
    amount: Sort | None = None


_YIELDS: dict[type[Action], Yield] = {
    actions.CardAction: Yield("affected"),
    actions.Apply: Yield("affected", amount="gained ATK"),
    actions.Destroy: Yield("destroyed"),
    actions.SendToGrave: Yield("sent"),
    actions.Discard: Yield("discarded"),
    actions.Tribute: Yield("Tributed"),
    TributeMaterials: Yield("Tributed"),
    actions.Banish: Yield("banished"),
    actions.ToHand: Yield("added"),
    actions.ToDeck: Yield("returned"),
    ToExtraDeck: Yield("added"),
    actions.Draw: Yield("drawn"),
    actions.Reveal: Yield("revealed"),
    actions.Select: Yield("chosen"),
    actions.SetCard: Yield("Set"),
    actions.SwapControl: Yield("swapped"),
    **dict.fromkeys(
        (actions.SpecialSummon, actions.SummonTokens, actions.SummonAsMonster, actions.SummonWithMaterials,
         actions.NormalSummon, actions.FusionSummon, actions.RitualSummon),
        Yield("Summoned"),
    ),
    **dict.fromkeys(
        (actions.NegateActivation, actions.NegateEffect, actions.NegateSummon, actions.NegateAttack),
        Yield("negated"),
    ),
    actions.Detach: Yield("detached", amount="number"),
    actions.RemoveCounters: Yield("emptied", amount="number"),
    actions.Damage: Yield("damage", False, "damage"),
    actions.GainLP: Yield("gain", False, "damage"),
    actions.LoseLP: Yield("loss", False, "payment"),
    actions.PayLP: Yield("payment", False, "payment"),
    actions.Chance: Yield("result", False, "result"),
    Remember: Yield("number", False, "number"),
    ChooseNumber: Yield("number", False, "number"),
    actions.DeclareLevel: Yield("Level", False, "result"),
}  # fmt: skip
_SERIAL = count(1)


def yield_of(action: Action) -> Yield | None:
    return next((_YIELDS[kind] for kind in type(action).__mro__ if kind in _YIELDS), None)


def fresh(word: str) -> str:
    """A name like no other. `tidied` shortens it."""
    return f"{word} {next(_SERIAL)}"


class Naming(NamedTuple):
    deed: Literal["binds", "uses", "its"]
    name: str
    term: Term


def namings(term: Any) -> Iterator[Naming]:
    """Where names are bound and used, in the order in which the effect is carried out."""
    if isinstance(term, tuple):
        for part in filter(None, term):
            yield from namings(part)
    if not isinstance(term, Term):
        return
    if name := name_of(term):
        yield Naming("uses", name, term)
    if not {"its controller", "its owner"}.isdisjoint(it for it in vars(term).values() if isinstance(it, str)):
        yield Naming("its", "", term)
    before: tuple[object, ...] = tuple(vars(term).values())
    within: object = ()
    name = getattr(term, "binding", "")
    match term:
        case Plan(action, cost, targets):
            before = (cost, targets, action)
        case actions.Chance():
            before, within = (), term.outcomes
        case ForEach(cards, inner):
            before, within = (cards,), inner
        case Defeats():
            before, within, name = before[:1], before[1:], GIVEN.name
        case Replace(on, instead, cards):
            before, within, name = (cards, on, term.during), instead, GIVEN.name
    yield from namings(before)
    if name:
        yield Naming("binds", name, term)
    yield from namings(within)


def tidied(effect: T) -> T:
    """Without the bindings that nothing speaks of, and with short names for the rest."""
    needed: set[int] = set()
    binders: list[Naming] = []
    for naming in namings(effect):
        if naming.deed == "binds":
            binders.append(naming)
        elif naming.deed == "uses":
            needed |= {id(it.term) for it in binders if it.name == naming.name}
        else:
            needed |= {id(it.term) for it in [it for it in binders if _binds_cards(it.term)][-1:]}
    names = {GIVEN.name: GIVEN.name}
    for binder in binders:
        if id(binder.term) in needed and binder.name not in names:
            word = binder.name.partition(" ")[0]
            earlier = sum(name.partition(" ")[0] == word for name in names.values())
            names[binder.name] = f"{word} {earlier + 1}" if earlier else word

    def tidy(term: Any) -> Any:
        result = with_parts(term, tidy)
        if isinstance(term, Action) and term.binding:
            return changed(result, binding=names[term.binding] if id(term) in needed else "")
        return changed(result, name=names[term.name]) if name_of(term) in names else result

    return tidy(effect) if binders else effect


def _binds_cards(term: Term) -> bool:
    return isinstance(term, Action) and (given := yield_of(term)) is not None and given.cards


def renamed(term: T, old: str, new: str) -> T:
    term = with_parts(term, lambda part: renamed(part, old, new))
    if isinstance(term, Action) and term.binding == old:
        return changed(term, binding=new)
    return changed(term, name=new) if name_of(term) == old else term
