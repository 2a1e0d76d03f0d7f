"""Where the companion differs from Solitaire at the table. The Horde itself does not."""

from collections.abc import Sequence

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece, State, Where
from duelhall.engine.operations import handling
from duelhall.engine.play import turns
from duelhall.formats.solitaire.companion import paper, pauses
from duelhall.formats.solitaire.companion.deeds import PLAYER
from duelhall.formats.solitaire.horde import STORM, SWARM, horde_seat, newest
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings

_ON_THE_TABLE: tuple[Where, ...] = ("hand", "deck", "extra")
"""The player's piles that are not kept here."""


class Companion(Solitaire):
    def __init__(self, settings: Settings, on_paper: bool) -> None:
        super().__init__(settings)
        self.on_paper = on_paper
        """Whether the Horde is on paper too."""

    # The player says what happened, in place of choosing a move

    def step(self, game: Game) -> Flow[None]:
        for place in _ON_THE_TABLE:
            for piece in list(game.pile(PLAYER, place)):
                handling.put(game, piece, "nowhere")
        return pauses.attend(game, super().step(game))

    def act(self, game: Game) -> Flow[None]:
        if game.state.acting == PLAYER:
            report = yield from pauses.ask("your turn")
            yield from turns.move_on(game, "end") if report.deed.type == "end" else pauses.hear(game, report)
            return
        # No window follows a Swarm or Storm card, but each is a beat. On paper, naming the Swarm's first card is.
        roles = (STORM,) if self.on_paper else (SWARM, STORM)
        before = [newest(game, role) for role in roles]
        yield from super().act(game)
        if [newest(game, role) for role in roles] != before:
            yield from pauses.pause(game, "omen")

    def draws(self, game: Game, seat: int) -> bool:
        return False

    def zones_worth_asking(self, game: Game, seat: int, monster: Piece, free: Sequence[int]) -> Sequence[int]:
        return free[:1] if seat == PLAYER else super().zones_worth_asking(game, seat, monster, free)

    # A paper Horde is shuffled by hand

    def shuffle(self, state: State, seat: int) -> None:
        super().shuffle(state, seat)
        if self.on_paper and seat != PLAYER and state.memory:
            paper.lose_track(state, state.seats[seat].piles["deck"])

    def after_moving(self, game: Game, pieces: Sequence[Piece], sent_to: Where) -> None:
        super().after_moving(game, pieces, sent_to)
        returned = [piece for piece in pieces if piece.owner == horde_seat(game) and piece.place == "deck"]
        if self.on_paper and len(returned) > 1:
            paper.lose_track(game.state, returned)
