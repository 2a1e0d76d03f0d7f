"""All that a bot is given of a game: a read-only look from one seat, good for one question.

This is the only module of `bots` that touches the engine's pieces. What it hands out is built from an allow-list.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from duelhall.cards.card import Card
from duelhall.effects.script import Activated, Plan, Script
from duelhall.effects.selections import All, Choose, Extreme, Several, Top
from duelhall.effects.summary import Quality, outcome_of, quality_of
from duelhall.effects.summary.changes import Decision
from duelhall.effects.terms import Cards, Selection, Who
from duelhall.engine.model.current import Current
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, Question
from duelhall.engine.model.state import Phase, Piece, Where
from duelhall.engine.model.use import Use
from duelhall.engine.operations.materials import Way, material_groups
from duelhall.engine.play.redeal import redealt
from duelhall.engine.play.view.vantage import Vantage
from duelhall.engine.query import find, has_traits
from duelhall.formats.scry.actions import phase_of
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rules import Scry
from duelhall.formats.solitaire.horde import horde_seat
from duelhall.formats.solitaire.rules import Solitaire

_PRIVATE: tuple[Where, ...] = ("hand", "deck", "extra")
_MOST_GROUPS = 40
_PLAIN: frozenset[Quality] = frozenset()
_BY_HAND = Decision(by_hand=True)


@dataclass(slots=True, eq=False)
class Seen:
    """A card as it is now. Of a hidden one, only where and how it lies."""

    controller: int
    owner: int
    place: Where
    face_up: bool
    defending: bool
    script: Script | None = None
    """None if it is hidden."""
    atk: int = 0
    defense: int = 0
    level: int = 0
    qualities: frozenset[Quality] = _PLAIN
    """What the rules in force make of it, against every card."""
    has_attacked: bool = False


@dataclass(slots=True, eq=False)
class Offer:
    verb: str
    card: Seen | None
    seat: int | None
    value: str | int
    effect: Prospect | None


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: Seen
    defender: int
    target: Seen | None
    """A monster, or a card that the format puts in the way of a direct attack, which is `aside`."""
    step: str | None
    """Where the Damage Step has got to; None before it."""


@dataclass(slots=True)
class SharedTurn:
    """What SCRY adds, all of it public."""

    acting: int
    has_point: bool
    turns_left: int
    """After this one."""
    phases: tuple[Phase, ...]
    allies: tuple[int | None, ...]
    teams: bool
    to_act: tuple[int, ...]
    """The seats whose actions are still to come in this round."""
    is_stirred: bool
    """Someone has spent a point or changed phase in this round, so it will move nobody on."""


class Sight:
    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self._view = Vantage(seat, secret=b"")
        self._seen: dict[Piece, Seen] = {}
        self._pieces: dict[Seen, Piece] = {}
        self._piles: dict[tuple[int, Where], Sequence[Seen]] = {}
        self.seat = seat
        self.turn = game.state.turn
        self.phase: Phase = game.state.phase
        self.shared = _shared_turn(game)
        self.my_turn = self.shared.acting == seat if self.shared else game.rules.is_turn_of(game, seat)
        """In a shared turn: whether this is the seat's action."""
        self.opponents = tuple(game.rules.opponents(game, seat))

    @property
    def is_of_a_format(self) -> bool:
        """Solitaire or SCRY, and not a plain duel."""
        return isinstance(self._game.rules, Solitaire | Scry)

    def imagine(self, seed: str) -> Game:
        """A game that looks the same from this seat, to do with as one likes. The Horde's list is no secret."""
        game = self._game
        twin = redealt(game, self.seat, seed, (horde_seat(game),) if isinstance(game.rules, Solitaire) else ())
        for seat in twin.state.seats:
            seat.by_hand = False  # Bots play on, and need not be offered hand tools in every window.
        return twin

    def lp(self, seat: int) -> int | None:
        """None for a seat that has no LP to lose."""
        game = self._game
        return game.state.seats[seat].lp if game.rules.has_lp(game, seat) else None

    def count(self, seat: int, place: Where) -> int:
        return len(self._game.pile(seat, place))

    def pile(self, seat: int, place: Where) -> Sequence[Seen]:
        if (cards := self._piles.get((seat, place))) is None:
            cards = self._piles[seat, place] = self._all(self._game.pile(seat, place))
        return cards

    def last_buried(self, seat: int, count: int) -> list[Card]:
        """The newest cards of a GY, as they are printed."""
        return [piece.card for piece in self._game.pile(seat, "grave")[-count:]]

    @cached_property
    def battle_ahead(self) -> bool:
        """Whether the seat's monsters can still attack this turn."""
        game = self._game
        phase = self.shared.phases[self.seat] if self.shared else self.phase if self.my_turn else "end"
        return phase not in ("main2", "end") and game.rules.has_battle_phase(game, self.seat)

    @cached_property
    def attack(self) -> Attack | None:
        """The one under way, if it still stands."""
        battle = self._game.battle
        if battle is None or battle.stopped or not battle.stands(battle.attacker):
            return None
        target = battle.target or battle.struck
        return Attack(self._see(battle.attacker), battle.defender, self._maybe(target), battle.step)

    @cached_property
    def chain(self) -> list[Prospect]:
        return [Prospect(self, link) for link in self._game.chain]

    def targets(self, attacker: Seen) -> list[Offer]:
        """What one of the seat's monsters could attack, were it in Attack Position."""
        game = self._game
        return [self._offer(option) for option in game.rules.attack_targets(game, self._own(attacker))]

    def materials(self, monster: Seen, way: Way) -> list[list[Seen]]:
        """Some of the groups of the seat's monsters that could Summon this one from its Extra Deck."""
        pool = [piece for piece in self._game.pile(self.seat, "monsters") if piece.face_up]
        groups = material_groups(self._game, self.seat, self._own(monster), way, pool)
        return [self._all(group) for group in islice(groups, _MOST_GROUPS)]

    def prospect(self, card: Seen) -> Prospect:
        """For weighing any effect of one of the seat's own cards, whether or not it can be used now."""
        return Prospect(self, Use.of(self._game, self._own(card)))

    def _own(self, card: Seen) -> Piece:
        if card.controller != self.seat or card.script is None:
            raise ValueError("a bot may ask this only of its own cards")
        return self._pieces[card]

    def _knows(self, piece: Piece) -> bool:
        # The same rule as for a person at the table, who can also look at their deck list.
        return self._view.knows(piece) or (piece.place == "deck" and piece.owner == self.seat)

    def _see(self, piece: Piece) -> Seen:
        if seen := self._seen.get(piece):
            return seen
        if self._knows(piece):
            now = self._game.now(piece)
            seen = Seen(
                piece.controller, piece.owner, piece.place, piece.face_up, piece.defending, piece.book.script,
                now.atk, now.defense, now.level, qualities(now) if now.marks else _PLAIN, bool(piece.attacked),
            )  # fmt: skip
        else:
            seen = _back_of(piece)
        self._seen[piece], self._pieces[seen] = seen, piece
        return seen

    def _maybe(self, piece: Piece | None) -> Seen | None:
        return self._see(piece) if piece else None

    def _all(self, pieces: Iterable[Piece]) -> list[Seen]:
        cards = [*map(self._see, pieces)]
        for card in cards:
            if card.place == "deck":
                # A player knows what is in their Deck, but not its order.
                return sorted(cards, key=lambda it: it.script.card.name if it.place == "deck" and it.script else "")
        return cards

    def _offer(self, option: Option) -> Offer:
        card = self._see(option.piece) if option.piece else None
        return Offer(option.verb, card, option.seat, option.value, Prospect(self, option.use) if option.use else None)


class Prospect:
    """An effect that is on offer or under way, and which cards its words mean as far as the seat can tell."""

    def __init__(self, sight: Sight, use: Use) -> None:
        self._sight, self._use = sight, use
        self.card = sight._see(use.piece)
        self.seat = use.seat
        self.effect: Activated | None = use.ability.effect if use.ability else None
        self.plan: Plan | None = use.plan
        self._found: dict[int, tuple[Selection, list[Seen]]] = {}

    @property
    def bound(self) -> dict[str, list[Seen]]:
        """The cards that its cost and its actions have named so far."""
        return {name: self._sight._all(binding.cards) for name, binding in self._use.bindings.items()}

    @property
    def spent(self) -> list[Seen]:
        return self._sight._all(self._use.spent)

    def players(self, who: Who) -> Sequence[int]:
        return self._use.players(who)

    def done_by(self, seat: int) -> Prospect:
        """The same effect, with this seat as its "you"."""
        return self if seat == self.seat else Prospect(self._sight, replace(self._use, seat=seat, opponent=None))

    def against(self, seat: int) -> Prospect:
        """The same effect, with this seat as its "your opponent"."""
        return Prospect(self._sight, replace(self._use, opponent=seat))

    def aims(self) -> list[Prospect]:
        """An effect on offer, once for each opponent that its player could name."""
        rules, plans = self._use.game.rules, self.effect.plans if self.effect else (None,)
        seats = dict.fromkeys(seat for plan in plans for seat in rules.opponents_for(self._use.but(plan=plan)))
        return [self if seat is None else self.against(seat) for seat in seats] or [self]

    def cards(self, selection: Selection) -> list[Seen]:
        """For a `Choose`, all that could be chosen. Every card that the seat cannot see is taken to fit."""
        # By identity, since hashing a term walks all of it. The term is kept so that its id is not used again.
        if (known := self._found.get(id(selection))) is None:
            known = self._found[id(selection)] = selection, self._find(selection)
        return known[1]

    def _find(self, selection: Selection) -> list[Seen]:
        sight, use = self._sight, self._use
        if isinstance(selection, Several):
            return [card for part in selection.parts for card in self.cards(part)]
        if isinstance(selection, Top):
            # Only the plain kind: how far a dig would go tells what lies in the Deck.
            return [_back_of(piece) for piece in find(use, Top(selection.count, selection.whose))]
        found = find(use, selection)
        if isinstance(selection, All | Choose | Extreme):
            phrase = selection.cards
            if private := [place for place in phrase.places if place in _PRIVATE]:
                piles = [use.game.pile(seat, place) for seat in use.players(phrase.whose) for place in private]
                unseen = [piece for pile in piles for piece in pile if not sight._knows(piece)]
                found = [piece for piece in found if piece not in unseen] + unseen
        return sight._all(found)

    def fits(self, card: Seen, phrase: Cards) -> bool:
        """Whether a card has the phrase's traits, wherever it is. A hidden one never has."""
        return card.script is not None and has_traits(self._use, self._sight._pieces[card], phrase, peek=True)


class Ask:
    """The open question. `Question` says what the fields mean."""

    def __init__(self, sight: Sight, question: Question) -> None:
        self._sight, self._question = sight, question
        self.kind, self.purpose, self.least, self.most = question.kind, question.purpose, question.least, question.most
        self.options = len(question.options)
        automatic = [index for index, option in enumerate(question.options) if not option.by_hand]
        self.open = automatic if len(automatic) >= self.least else list(range(len(question.options)))
        """The indexes of the options that need no hand tools."""

    @cached_property
    def offers(self) -> dict[int, Offer]:
        """The `open` options, by index."""
        return {index: self._sight._offer(self._question.options[index]) for index in self.open}

    @property
    def about(self) -> Seen | None:
        return self._sight._maybe(self._question.about)

    @property
    def by_hand(self) -> bool:
        """Whether a hand tool is asking, as it may be when a bot stands in for someone who has left."""
        use = self._question.use
        if self.kind == "tools" or use is None:
            return self.kind == "tools"
        if use.plan:
            return outcome_of(use.plan.action) == _BY_HAND
        return use.resolving and use.ability is None and not use.piece.book.script.automatic

    @cached_property
    def effect(self) -> Prospect | None:
        return Prospect(self._sight, self._question.use) if self._question.use else None


def qualities(now: Current) -> frozenset[Quality]:
    return frozenset(quality for static in now.marks if (quality := quality_of(static)))


def _shared_turn(game: Game) -> SharedTurn | None:
    if not isinstance(game.rules, Scry):
        return None
    state, settings, remembered = game.state, game.rules.settings, memory(game)
    phases = tuple(phase_of(game, seat) for seat in range(len(state.seats)))
    left = settings.turns - state.turn
    order = game.round_from(remembered.opener)
    return SharedTurn(
        state.acting, remembered.point, left, phases, tuple(remembered.allies), settings.teams == "on",
        order[order.index(state.acting) + 1 :], remembered.round_stirred,
    )  # fmt: skip


def _back_of(piece: Piece) -> Seen:
    return Seen(piece.controller, piece.owner, piece.place, piece.face_up, piece.defending)
