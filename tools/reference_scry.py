"""The reference adapter's extension for the recorded SCRY games."""

from collections.abc import Sequence

from duelhall.effects.script import Script
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Seat, State
from duelhall.engine.play.setup import lay, lay_monster
from duelhall.formats.scry import alliances, rows
from duelhall.formats.scry.actions import phase_of
from duelhall.formats.scry.memory import memory
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.settings import Settings
from duelhall.formats.scry.start import first_memory
from duelhall.text import compile_card
from reference_adapter import PILES, Duel, Json, _moves, _name, _option, blank, corpus


class RecordedScry(Scry):
    def shuffle(self, state: State, seat: int) -> None:
        """Leaves the Deck as it is."""


def start(position: list[Json], live: list[str], settings: Json | None) -> "ScryDuel":
    def script(name: str) -> Script:
        return compile_card(corpus()[name]) if name in live else blank(name)

    rules = RecordedScry(Settings.parse(settings or {}))
    state = State("recorded", [Seat(str(seat), side["lp"]) for seat, side in enumerate(position)])
    state.memory = first_memory(len(position), rules.settings, opener=0)
    for seat, side in enumerate(position):
        for place in PILES:
            lay(state, seat, place, map(script, side[place]))
        front, back = side["monsters"], side.get("back", [])
        for offset, monsters in ((0, front), (rows.OTHER_ROW, back)):
            for column, (name, stance, *materials) in enumerate(monsters):
                lay_monster(state, seat, script(name), stance, map(script, materials)).zone = offset + column
        free = [*rows.COLUMNS[len(back) :], *(rows.OTHER_ROW + column for column in rows.COLUMNS[len(front) :])]
        for piece, zone in zip(lay(state, seat, "spells", map(script, side["spells"])), free, strict=False):
            piece.zone = zone
    return ScryDuel(Game(rules, state, rewindable=False))


class ScryDuel(Duel):
    def prompt(self) -> Json:
        question, outcome = self.game.question, self.game.outcome
        if question is None:
            assert outcome
            return {"kind": "over", "winner": sorted(outcome.winners)}
        if question.kind == "move":
            return {"kind": "move", "options": _moves(question.options[index] for index in self._moves())}
        if question.kind == "cards":
            options = [_option(option) for option in question.options]
            return {
                "kind": "cards",
                "player": question.seat,
                "options": options,
                "min": question.least,
                "max": question.most,
            }
        return super().prompt()

    def answer(self, value: int | Sequence[int] | None) -> None:
        is_move = self.game.question is not None and self.game.question.kind == "move"
        super().answer(self._moves()[value] if is_move and isinstance(value, int) else value)

    def _moves(self) -> list[int]:
        assert self.game.question
        return [index for index, option in enumerate(self.game.question.options) if option.verb not in alliances.VERBS]

    def _skip_what_the_adapter_chooses(self) -> None:
        while (question := self.game.question) and (question.kind == "zone" or question.purpose in ("counters", "row")):
            self.game.answer([0])

    def state(self) -> Json:
        game = self.game
        state = super().state() | {
            "turn": game.state.turn,
            "acting": game.state.acting,
            "point": int(memory(game).point),
        }
        for seat in game.round_from(0):
            state[f"{seat} phase"] = phase_of(game, seat)
            state[f"{seat} back"] = [_name(it) for it in game.pile(seat, "monsters") if it.zone >= rows.OTHER_ROW]
        return state
