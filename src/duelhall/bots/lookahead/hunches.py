"""Which answers a search tries, and in what order."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from duelhall.bots.heuristic import picks
from duelhall.bots.heuristic.bot import is_a_move
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.lookahead.interruptions import interruptions_of, readiness
from duelhall.bots.lookahead.leads import A_BODY, Leads, standing, stature
from duelhall.bots.lookahead.scry.wary import wary_moves
from duelhall.bots.lookahead.steps import UNFORESEEN, is_planned, number_step, pick_of
from duelhall.bots.notes import Pick, Step
from duelhall.bots.sight import Ask, Offer, Seen, Sight
from duelhall.effects.script import Activated, Procedure, Script
from duelhall.effects.summary import change_asked_for, changes, course_of
from duelhall.effects.summary.references import referent
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import EXTRA_MONSTER_ZONES
from duelhall.engine.query import zones

_FREE, _THE_NORMAL_SUMMON = 2500.0, 800.0
"""What costs no Normal Summon and no materials is tried first, since it seldom shuts out anything else."""
_UNLIKELY = 3000.0
_MOST_ANSWERS = 8
_TO_THE_GRAVE = ("material", "tribute", "detach", "hand limit")


class Hunch(NamedTuple):
    liking: float
    """For a move, above zero if it looks better than stopping."""
    picks: tuple[int, ...]
    step: Step


class Hunches:
    """The heuristic bot's opinion of an option is asked once for a whole search."""

    def __init__(self, leads: Leads) -> None:
        self._leads = leads
        self._opinions: dict[tuple[str, str, Pick], float] = {}

    def at(self, game: Game, ask: Ask, sight: Sight, unknown: Collection[int]) -> list[Hunch]:
        """The best first. An imagined draw, which is `unknown`, is used only where nothing else will do."""
        assert game.question
        if ask.kind == "number":
            numbers = sorted({ask.most, ask.least, *range(ask.least, ask.most)[:_MOST_ANSWERS]}, reverse=True)
            return [Hunch(-100 * at, (it,), number_step(ask.purpose, it)) for at, it in enumerate(numbers)]
        options, is_a_play = game.question.options, is_a_move(ask)
        drawn = {index for index in ask.open if (piece := options[index].piece) and piece.id in unknown}
        offers = {index: it for index, it in ask.offers.items() if ask.kind != "move" or is_planned(it)}
        named = {index: pick_of(offer, sight.seat) for index, offer in offers.items()}
        like = self._liker(game, ask, sight)
        likings = {index: -2 * _UNLIKELY if index in drawn else like(offers[index], named[index]) for index in offers}
        ranked = sorted(likings, key=lambda index: -likings[index])
        if is_a_play and (ask.kind == "move" or len(ranked) - len(drawn) >= ask.least):
            ranked = [index for index in ranked if index not in drawn]
        purpose = UNFORESEEN if drawn and not is_a_play else ask.purpose
        found: dict[Step, Hunch] = {}
        for group in _groups(ranked, ask.least, ask.most, sum(likings[it] > 0 for it in ranked)):
            step = Step(purpose, tuple(named[index] for index in group))
            found.setdefault(step, Hunch(sum(likings[index] for index in group), group, step))
        return sorted(found.values(), key=lambda it: -it.liking)[: None if is_a_play else _MOST_ANSWERS]

    def _liker(self, game: Game, ask: Ask, sight: Sight) -> Callable[[Offer, Pick], float]:
        moves = cache(lambda: wary_moves(sight))
        scorer = cache(lambda: picks.scorer(ask, moves()))
        asker = ask.about or (ask.effect and ask.effect.card)
        why = asker.script.card.name if asker and asker.script else ""
        place = _destination(ask)

        def like(offer: Offer, pick: Pick) -> float:
            if ask.kind == "zone":
                return _zone(game, ask, offer)
            if (opinion := self._opinions.get(key := (ask.purpose, why, pick))) is None:
                opinion = self._opinions[key] = _opinion(moves(), offer) if is_a_move(ask) else scorer()(offer)
            if is_a_move(ask):
                return self._of_play(game, sight, offer, opinion)
            if ask.purpose == "position":
                return _UNLIKELY * (opinion - 1)
            return opinion + self._of_going(game, offer.card, place) if pick.is_own and offer.card else opinion

        return like

    def _of_play(self, game: Game, sight: Sight, offer: Offer, opinion: float) -> float:
        card = offer.card
        if card is None or (script := card.script) is None:
            return -_UNLIKELY
        if offer.effect and offer.effect.effect:
            return self._of_activation(script, offer.effect.effect, opinion)
        arrival = self._leads.on_arrival(script, "monsters", game)
        if offer.verb == "summon" and (opinion > 0 or arrival):
            return max(opinion, 0) / 4 + _THE_NORMAL_SUMMON + arrival - self._of_staying(card)
        if offer.verb != "special":
            return min(opinion, _THE_NORMAL_SUMMON)
        if card.place != "extra":
            is_for_others = any(isinstance(it, Procedure) and it.to != "you" for it in script.effects)
            return opinion if is_for_others else _FREE + A_BODY + arrival
        own = sorted(_material(it) for it in sight.pile(sight.seat, "monsters"))
        needed = min(script.card.size, 2) if offer.value in ("synchro", "xyz", "link") else 1
        gain = standing(script) + 0.6 * arrival - sum(own[:needed])
        return gain / 3 if gain > 0 else gain

    def _of_activation(self, script: Script, effect: Activated, opinion: float) -> float:
        """An interruption that leads nowhere is better kept for the other's turn."""
        gain = self._leads.of_effect(script, effect)
        if gain <= 0 and any(it.effect is effect for it in interruptions_of(script)):
            return opinion - _UNLIKELY / 2 * (effect.kind == "card")
        return _FREE + max(opinion, 0) / 2 + gain if gain > 0 or opinion > 0 else opinion

    def _of_going(self, game: Game, card: Seen, place: str | None) -> float:
        if place is None or (script := card.script) is None or place == card.place:
            return 0
        gain = self._leads.on_arrival(script, place, game) - self._of_staying(card)
        if place in ("hand", "spells"):
            return gain + sum(it.worth for it in interruptions_of(script)[:1]) / 2
        return gain + readiness(script) * (place == "monsters")

    def _of_staying(self, card: Seen) -> float:
        if (script := card.script) is None or card.place in ("deck", "extra"):
            return 0
        if card.place == "monsters":
            return readiness(script)
        return 0.5 * self._leads.next_turn(script, card.place) + 0.3 * sum(it.worth for it in interruptions_of(script))


def _opinion(moves: Moves, offer: Offer) -> float:
    if offer.effect:
        return moves.activation(offer.effect)
    return 0 if offer.card and offer.card.place == "extra" else moves.value(offer)


def _material(monster: Seen) -> float:
    return stature(monster.atk, monster.defense) + (readiness(monster.script) if monster.script else 0)


def _zone(game: Game, ask: Ask, offer: Offer) -> float:
    """The zones that only some monsters may take are left to those."""
    is_link = bool(ask.about and ask.about.script and ask.about.script.card.arrows)
    if offer.value in EXTRA_MONSTER_ZONES:
        return 0 if is_link else -_UNLIKELY
    is_linked = offer.seat is not None and offer.value in zones.linked(game, offer.seat, ())
    return -_UNLIKELY / 2 * (is_linked != is_link) - 100


def _destination(ask: Ask) -> str | None:
    """Where the cards that are picked will go."""
    plan = ask.effect.plan if ask.effect else None
    change = change_asked_for(ask.purpose, plan)
    if plan and ask.purpose == "target":
        moved = (it for it in course_of(plan).changes if isinstance(it, changes.Sending | changes.Arrival))
        change = next((it for it in moved if referent(it.cards) == "targets"), None)
    if isinstance(change, changes.Arrival):
        return "monsters" if change.how == "summoned" else "spells"
    if isinstance(change, changes.Sending):
        return change.to
    return "grave" if ask.purpose in _TO_THE_GRAVE else None


def _groups(ranked: list[int], least: int, most: int, liked: int) -> Iterator[tuple[int, ...]]:
    """The best few, the same with any one of them changed, and one more or fewer."""
    size = min(max(liked, least, 1), most, len(ranked))
    best = ranked[:size]
    if size >= least:
        yield tuple(best)
    for left_out in reversed(range(size)):
        for other in ranked[size:]:
            yield (*best[:left_out], *best[left_out + 1 :], other)
    for count in (size - 1, size + 1, least):
        if least <= count <= min(most, len(ranked)):
            yield tuple(ranked[:count])
