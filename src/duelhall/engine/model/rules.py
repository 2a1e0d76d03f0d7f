"""The named places where a format may differ. Those that need the rest of the engine are the `MasterRule`'s to fill."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from duelhall.effects.script import Effect
from duelhall.effects.terms import Position
from duelhall.engine.model.battle import Battle
from duelhall.engine.model.current import Current
from duelhall.engine.model.events import Event
from duelhall.engine.model.in_force import InForce
from duelhall.engine.model.questions import Flow, Option, Question, nothing
from duelhall.engine.model.state import EXTRA_MONSTER_ZONES, Phase, Piece, State, Where
from duelhall.engine.model.use import Use

if TYPE_CHECKING:
    from duelhall.engine.model.game import Game


class Rules(ABC):
    """It holds only settings: whatever changes in a game belongs in `State.memory`."""

    zone_order: Sequence[int] = (0, 1, 2, 3, 4)
    """The zones of each row, in the order in which they are filled."""
    pendulum_zones: Sequence[int] = (0, 4)
    normal_summon_positions: Sequence[Position] = ("attack",)
    after_a_skipped_battle: Phase = "end"
    first_turn_with_a_draw = 2

    lends_effects = False
    """Whether `lent_effects` is ever to be asked."""

    # Effects

    @abstractmethod
    def apply_effects(self, game: Game, in_force: InForce) -> None:
        """Works out the effects in force."""

    @abstractmethod
    def collect_triggers(self, game: Game, events: Sequence[Event]) -> None:
        """Notes the effects that these events set off."""

    def lent_effects(self, game: Game) -> Mapping[Piece, tuple[Effect, ...]]:
        """The cards that play by other effects than their printed ones."""
        return {}

    # The turn

    @abstractmethod
    def step(self, game: Game) -> Flow[None]:
        """Plays from one quiet point to the next."""

    @abstractmethod
    def end_early(self, game: Game) -> Flow[None]:
        """Takes the acting player past their Main and Battle Phases."""

    @abstractmethod
    def act(self, game: Game) -> Flow[None]:
        """One step of an open Main Phase or Battle Step."""

    @abstractmethod
    def draw_for_turn(self, game: Game) -> Flow[None]: ...

    @abstractmethod
    def has_normal_summon(self, game: Game, seat: int, monster: Piece) -> bool: ...

    def instinct(self, game: Game, question: Question) -> Sequence[int] | None:
        """The answer, if the format itself plays the seat that is asked."""
        return None

    def has_battle_phase(self, game: Game, seat: int) -> bool:
        return game.state.turn > 1

    def is_live(self, game: Game, piece: Piece) -> bool:
        """Whether a Set Trap or Quick-Play Spell may be activated yet."""
        return piece.arrived < game.state.turn

    def first_to_respond(self, game: Game) -> int:
        """Who is asked first in a window with no chain."""
        return game.state.acting

    def pass_the_turn(self, game: Game) -> None:
        game.state.acting = game.round_from(game.state.acting + 1)[0]

    def judge(self, game: Game) -> None:
        """Ends the game if someone has lost."""
        seats = game.state.seats
        for seat in seats:
            if seat.lp == 0 or seat.decked_out:
                winners = [number for number, each in enumerate(seats) if each.lp and not each.decked_out]
                game.end(winners, "deck out" if seat.lp else "life points")

    # The players

    def is_turn_of(self, game: Game, seat: int) -> bool:
        return seat == game.state.acting

    def side_of(self, game: Game, seat: int) -> Sequence[int]:
        """The seat and its team-mates."""
        return (seat,)

    def opponents(self, game: Game, seat: int) -> Sequence[int]:
        return game.round_from(seat)[1:]

    def opponents_apart(self, game: Game, seat: int) -> Sequence[int]:
        """The opponents, if they are judged one by one in conditions and amounts. Empty if they count as one."""
        return ()

    def opponents_for(self, use: Use) -> Sequence[int | None]:
        """What "your opponent" may mean in the plan about to be activated: one seat, or None for all of them."""
        return (None,)

    def has_lp(self, game: Game, seat: int) -> bool:
        return True

    def draws(self, game: Game, seat: int) -> bool:
        return True

    # The field

    def facing(self, game: Game, seat: int) -> int | None:
        """The seat across the table, with which this one shares the Extra Monster Zones."""
        return 1 - seat if len(game.state.seats) == 2 else None

    def column(self, piece: Piece) -> int | None:
        """Of a card on the field, from its controller's left. The Field Zone is in none."""
        if piece.place == "monsters" and piece.zone in EXTRA_MONSTER_ZONES:
            return (1, 3)[EXTRA_MONSTER_ZONES.index(piece.zone)]
        return piece.zone if piece.zone in self.zone_order else None

    def columns_cross(self, game: Game, seat: int, other: int) -> bool:
        """Whether one's leftmost column is the other's rightmost."""
        return other in self.opponents(game, seat)

    @abstractmethod
    def main_monster_zones(
        self, game: Game, seat: int, leaving: Sequence[Piece] = (), placing: bool = True
    ) -> list[int]:
        """The free ones, once the `leaving` cards have gone; likewise the next two.

        A change of control is not `placing`, and so escapes limits on how many monsters a player may bring in.
        """

    @abstractmethod
    def monster_zones(self, game: Game, seat: int, monster: Piece, leaving: Sequence[Piece] = ()) -> list[int]: ...

    @abstractmethod
    def spell_zones(self, game: Game, seat: int, piece: Piece | None, leaving: Sequence[Piece] = ()) -> list[int]:
        """For a monster, the Pendulum Zones; for None, any but the Field Zone."""

    def zones_worth_asking(self, game: Game, seat: int, monster: Piece, free: Sequence[int]) -> Sequence[int]:
        """The zones to offer for a monster. Only arrows or columns can make one better than the first."""
        matters = any(piece.card.arrows for piece in (monster, *game.pile(seat, "monsters")))
        return free if matters or game.waiting.columns_matter(seat, monster) else free[:1]

    # Cards

    def shuffle(self, state: State, seat: int) -> None:
        state.random(f"deck {seat}").shuffle(state.seats[seat].piles["deck"])

    def redirect(self, game: Game, piece: Piece, sent_to: Where, usual: Where) -> Where:
        """Where a card goes, given where it was sent and where the usual rules would put it."""
        return usual

    def after_moving(self, game: Game, pieces: Sequence[Piece], sent_to: Where) -> None:
        """Called once cards have moved together, before anything has seen them."""
        return

    def is_of_type(self, monster: Current, monster_types: Sequence[str]) -> bool:
        return monster.monster_type in monster_types

    def adjust_original_stats(self, game: Game, in_force: InForce) -> None:
        """Changes to stats that come before all effects."""
        return

    def adjust_final_stats(self, game: Game, in_force: InForce) -> None:
        """Changes to stats that come after all effects."""
        return

    # Battle

    def open_to_attack(self, game: Game, seat: int) -> Sequence[Piece]:
        return game.pile(seat, "monsters")

    def guards(self, game: Game, seat: int) -> Sequence[Piece]:
        """The monsters that keep a player from being attacked directly."""
        return game.pile(seat, "monsters")

    @abstractmethod
    def attack_targets(self, game: Game, attacker: Piece) -> list[Option]: ...

    @abstractmethod
    def direct_hit(self, game: Game, attack: Battle) -> Flow[None]:
        """Damage calculation with no monster in the way."""

    def damage_step_starts(self, game: Game, attack: Battle) -> Flow[None]:
        return nothing(None)
