"""Whether the later steps of an effect will be possible once the earlier ones are done."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from duelhall.effects import actions
from duelhall.effects.actions import By, CardAction, Draw, ToDeck, ToHand
from duelhall.effects.bindings import bound_in, names_in
from duelhall.effects.conditions import Exists
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import All, Choose, Several, Top, Totalling
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Action, Cards, Place, Selection, Term, kinds_in
from duelhall.effects.traits import Non
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Binding, Use
from duelhall.engine.operations.performing import VERBS, possible
from duelhall.engine.operations.verbs.choosing import CardVerb, candidates, is_unknown_yet, totalling
from duelhall.engine.query import value_of
from duelhall.engine.query.evaluation import holds

MOST_WAYS_TRIED = 60

_INCIDENTAL = (actions.May, actions.If, actions.Damage, actions.GainLP, actions.LoseLP, actions.Later)
"""As a later step, none of these keeps an effect from being activated."""


def ways_through(use: Use, first: Action, rest: Sequence[Action]) -> Iterator[tuple[Piece, ...]]:
    """The cards for each way of doing `first` that leaves the rest possible."""
    # Choosing a card is of no use unless some card could meet the condition that follows.
    test = rest[0].condition if isinstance(first, actions.Select) and rest and isinstance(rest[0], actions.If) else None
    if test and not use.resolving and not any(holds(_after(use, first, way), test) for way in ways_of(use, first)):
        return
    rest = [part for at, part in enumerate(rest) if _must_be_possible(part, (first, *rest[:at]))]
    verb = VERBS[type(first.action if isinstance(first, By) else first)]
    takes_away = isinstance(verb, CardVerb) and verb.takes_away
    for way in ways_of(use, first) if rest else [()]:
        leaving = (*use.leaving, *way) if takes_away else use.leaving
        ahead = _after(use, first, way)
        ahead.resolving, ahead.foreseen, ahead.leaving, ahead.affordable = False, way, leaving, None
        if (
            all(possible(ahead, part) for part in rest)
            and _decks_suffice(ahead, first, rest)
            and _zones_suffice(ahead, first, rest)
        ):
            yield way


def _after(use: Use, step: Action, way: Sequence[Piece]) -> Use:
    ahead = use.but()
    if names := bound_in(step):
        ahead.rebind(names, Binding(way, by="foresight"))
    return ahead


def _goes_on_from(earlier: Sequence[Action], term: Term) -> bool:
    return any(name in bound_in(step) for name in names_in(term) for step in earlier)


def ways_of(use: Use, action: Action) -> list[tuple[Piece, ...]]:
    """The least groups of cards that an action could work on: one empty group where that cannot be told."""
    if isinstance(action, By):
        each = [ways_of(use.but(seat=seat), action.action)[0] for seat in use.players(action.player)]
        return [tuple(piece for way in each for piece in way)]
    verb = VERBS[type(action)]
    if not (isinstance(action, CardAction) and isinstance(verb, CardVerb)):
        return [()]

    def groups(cards: Selection) -> list[tuple[Piece, ...]]:
        # Nobody knows what the top of a Deck holds.
        if is_unknown_yet(use, cards) or isinstance(cards, Top):
            return [()]
        found = candidates(use, cards, lambda piece: verb.accepts(use, action, piece), verb.peeks)
        if isinstance(cards, Totalling):
            return list(islice(totalling(use, cards, found), MOST_WAYS_TRIED))
        if isinstance(cards, Choose):
            least = value_of(use, cards.count)
            ways = list(islice(combinations(found, least), MOST_WAYS_TRIED))
            # What a cost buys may depend on how many are paid, so one group of each greater size is tried too.
            most = min(value_of(use, cards.most), len(found)) if use.paying and cards.most else least
            return (
                [*ways[: MOST_WAYS_TRIED // 2], *(tuple(found[:n]) for n in range(least + 1, most + 1))]
                if most > least
                else ways
            )
        return [tuple(found)]

    parts = action.cards.parts if isinstance(action.cards, Several) else (action.cards,)
    ways = (tuple(piece for group in each for piece in group) for each in product(*map(groups, parts)))
    return list(islice((way for way in ways if len(set(way)) == len(way)), MOST_WAYS_TRIED)) or [()]


def is_a_guess(action: Action) -> bool:
    """A name is declared of cards in a hand. Right or wrong, its player must be able to see it through."""
    hidden = isinstance(action, actions.If) and isinstance(action.condition, Exists) and action.otherwise is not None
    return hidden and AsDeclared in kinds_in(action)


def _must_be_possible(part: Action, earlier: Sequence[Action]) -> bool:
    deed = part.action if isinstance(part, By) else part
    if is_a_guess(deed):
        return True
    if isinstance(deed, actions.Apply):
        return any(isinstance(it, Boost) and isinstance(it.cards, All) for it in deed.statics) and not _summons(earlier)
    if isinstance(deed, _INCIDENTAL) or (
        isinstance(getattr(deed, "cards", None), All) and _goes_on_from(earlier, deed)
    ):
        return False
    # What an opponent's hand holds cannot be known beforehand.
    if any(
        isinstance(it, Cards) and it.traits and it.places == ("hand",) and it.whose == "opponent" for it in part.walk()
    ):
        return False
    if (
        _summons(earlier)
        and Non not in kinds_in(deed)
        and (isinstance(deed, actions.Tribute) or _takes_own_monster(deed))
    ):
        return False
    if isinstance(getattr(deed, "cards", None), All) and any(isinstance(step, actions.Apply) for step in earlier):
        return False
    if isinstance(deed, actions.SpecialSummon):
        return not (
            _goes_on_from(earlier, deed.cards) and isinstance(deed.cards, Choose) and isinstance(earlier[-1], ToHand)
        )
    # Cards that an earlier step brings may be the very ones that this step needs.
    filled: set[Place] = set()
    for term in (term for action in earlier for term in action.walk()):
        filled |= {"hand"} if isinstance(term, Draw | ToHand) else {"deck"} if isinstance(term, ToDeck) else set()
    if any(isinstance(term, Draw) for term in part.walk()):
        return "deck" not in filled
    return "hand" not in filled or not any(isinstance(it, Cards) and it.places == ("hand",) for it in part.walk())


def _takes_own_monster(deed: Action) -> bool:
    """The monster just Summoned may be the one."""
    cards = deed.cards if isinstance(deed, actions.SendToGrave | actions.Destroy | actions.Banish) else None
    return isinstance(cards, Choose) and cards.cards.whose == "you" and "monsters" in cards.cards.places


def _summons(steps: Sequence[Action]) -> bool:
    return any(isinstance(step, actions.SpecialSummon | actions.SummonTokens) for step in steps)


def _decks_suffice(use: Use, first: Action, rest: Sequence[Action]) -> bool:
    """Drawing and milling in one effect take from the same Deck."""
    taken = [
        value_of(use, term.count)
        for part in (first, *rest)
        for term in (part, getattr(part, "cards", None))
        if (isinstance(term, Draw) and term.player == "you") or (isinstance(term, Top) and term.whose == "you")
        if isinstance(term.count, int)
    ]
    return len(taken) < 2 or sum(taken) <= len(use.game.pile(use.seat, "deck"))


def _zones_suffice(use: Use, first: Action, rest: Sequence[Action]) -> bool:
    """Each of an effect's Summons from outside the Extra Deck needs a Main Monster Zone of its own."""
    summons = [
        part
        for part in (first, *rest)
        if isinstance(part, actions.SpecialSummon | actions.SummonTokens) and part.to == "you"
        if not any(isinstance(it, Cards) and "extra" in it.places for it in part.walk())
    ]
    return len(summons) < 2 or len(summons) <= len(use.game.rules.main_monster_zones(use.game, use.seat, use.leaving))
