"""Where SCRY differs from the Master Rule."""

from collections.abc import Sequence

from duelhall.engine.model.current import Current
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, ask_yes
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving, skipping
from duelhall.engine.play.master_rule import MasterRule
from duelhall.formats.scry import actions, alliances, opponents, rows
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.settings import Settings

RUSH_HAND = 3


class Scry(MasterRule):
    zone_order = rows.COLUMNS
    pendulum_zones = (0, 3)
    normal_summon_positions = ("attack", "defense")
    after_a_skipped_battle = "main2"
    first_turn_with_a_draw = 1

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    # The shared turn

    def is_turn_of(self, game: Game, seat: int) -> bool:
        return True

    def draw_for_turn(self, game: Game) -> Flow[None]:
        for seat in game.round_from(game.state.acting):
            if not skipping.has_normal_draw(game, seat):
                continue
            rush = min(RUSH_HAND - len(game.pile(seat, "hand")), len(game.pile(seat, "deck")))
            rushes = self.settings.rush_draw == "on" and rush > 1 and (yield from ask_yes(seat, "rush"))
            yield from moving.draw(game, seat, rush if rushes else 1)

    def act(self, game: Game) -> Flow[None]:
        return actions.act(game, self.settings)

    def end_early(self, game: Game) -> Flow[None]:
        return actions.drop_out(game)

    def has_battle_phase(self, game: Game, seat: int) -> bool:
        return game.state.turn > 1 or self.settings.first_turn_battle == "on"

    def has_normal_summon(self, game: Game, seat: int, monster: Piece) -> bool:
        return True

    def is_live(self, game: Game, piece: Piece) -> bool:
        return piece.stay <= memory(game).live_until

    def first_to_respond(self, game: Game) -> int:
        for event in reversed(game.timing):
            if event.kind in ("summoned", "attack"):
                return game.round_from(event.seat + 1)[0]
        return game.state.acting

    def pass_the_turn(self, game: Game) -> None:
        state, remembered = game.state, memory(game)
        if state.turn >= self.settings.turns:
            self._finish(game, "last turn")
        if self.settings.opener == "rotating":
            remembered.opener = game.round_from(remembered.opener + 1)[0]
        state.acting = remembered.opener
        remembered.phases, remembered.begun = ["main1"] * len(state.seats), [False] * len(state.seats)
        remembered.rounds, remembered.round_stirred = 0, False
        actions.fresh_action(game)
        alliances.let_lapse(game)

    # The end

    def judge(self, game: Game) -> None:
        if any(seat.lp == 0 for seat in game.state.seats):
            self._finish(game, "life points")

    def _finish(self, game: Game, reason: str) -> None:
        seats = game.state.seats
        totals = [sum(seats[mate].lp for mate in self.side_of(game, seat)) for seat in range(len(seats))]
        game.end([seat for seat, total in enumerate(totals) if total == max(totals)], reason)

    # Opponents

    def side_of(self, game: Game, seat: int) -> Sequence[int]:
        ally = memory(game).allies[seat]
        return sorted((seat, ally)) if self.settings.teams == "on" and ally is not None else (seat,)

    def opponents(self, game: Game, seat: int) -> Sequence[int]:
        ally = memory(game).allies[seat]
        return [other for other in game.round_from(seat)[1:] if other != ally]

    def opponents_apart(self, game: Game, seat: int) -> Sequence[int]:
        return self.opponents(game, seat)

    def opponents_for(self, use: Use) -> Sequence[int | None]:
        return opponents.meanings(use, each=self.settings.opponent == "each")

    # The field

    def facing(self, game: Game, seat: int) -> int | None:
        return None

    def column(self, piece: Piece) -> int | None:
        return piece.zone % rows.OTHER_ROW

    def columns_cross(self, game: Game, seat: int, other: int) -> bool:
        return True

    def main_monster_zones(
        self, game: Game, seat: int, leaving: Sequence[Piece] = (), placing: bool = True
    ) -> list[int]:
        if self.settings.orichalcos == "on":
            return rows.free(game, seat, "monsters", leaving, placing)
        return super().main_monster_zones(game, seat, leaving, placing)

    def zones_open_to(self, game: Game, seat: int, monster: Piece, leaving: Sequence[Piece]) -> list[int]:
        return self.main_monster_zones(game, seat, leaving)

    def spell_zones(self, game: Game, seat: int, piece: Piece | None, leaving: Sequence[Piece] = ()) -> list[int]:
        # A player still has only one Field Spell: a new one takes the place of the old.
        if piece and "field" in piece.card.kinds:
            older = [each.zone for each in game.pile(seat, "spells") if "field" in each.card.kinds]
            if older:
                return older
        if self.settings.orichalcos == "on":
            free = rows.free(game, seat, "spells", leaving)
        else:
            free = super().spell_zones(game, seat, None, leaving)
        if piece and piece.card.is_monster:
            return [zone for zone in free if zone in self.pendulum_zones]
        return sorted(free, key=lambda zone: (zone >= rows.OTHER_ROW) != memory(game).spell_in_front)

    def zones_worth_asking(self, game: Game, seat: int, monster: Piece, free: Sequence[int]) -> Sequence[int]:
        if len(worth := super().zones_worth_asking(game, seat, monster, free)) > 1:
            return worth
        return [*worth, *[zone for zone in free if zone >= rows.OTHER_ROW > worth[0]][:1]]

    def is_of_type(self, monster: Current, monster_types: Sequence[str]) -> bool:
        return self.settings.all_types == "on" or super().is_of_type(monster, monster_types)

    # Battle

    def guards(self, game: Game, seat: int) -> Sequence[Piece]:
        return rows.front_row(game, seat)

    def open_to_attack(self, game: Game, seat: int) -> Sequence[Piece]:
        return rows.front_row(game, seat) or game.pile(seat, "monsters")

    def attack_targets(self, game: Game, attacker: Piece) -> list[Option]:
        """A monster's further attacks belong to the action of its first, and lapse with it."""
        lapsed = attacker.attacked and attacker.id != memory(game).attacker
        return [] if lapsed else super().attack_targets(game, attacker)
