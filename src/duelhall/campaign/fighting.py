"""One fight of a run: Solitaire, with keepsakes and a house rule beside the field, and a Deck that comes back."""

from collections.abc import Iterable
from dataclasses import dataclass

from duelhall.campaign import lore
from duelhall.campaign.mustering import Muster
from duelhall.campaign.run import Run
from duelhall.cards.card import Card
from duelhall.effects.script import Effect
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece, Seat, State
from duelhall.engine.operations import handling, moving
from duelhall.engine.play.setup import Player, deal, lay, seat_players
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.solitaire import lending
from duelhall.formats.solitaire.horde import SHIELD, HordeState, aside
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import HORDE_NAME, raise_shields
from duelhall.formats.solitaire.trap_monsters import as_horde_card
from duelhall.text import compile_card

PLAYER, HORDE = 0, 1
RULE = "rule"
"""The role of a keepsake or a house rule, which lies `aside`."""
SECOND_WIND = 100
"""The LP that it costs to have no card to draw, for each turn so far. Since the price grows, no fight drags on."""

_MOST_FALLEN = 2


class FightRules(Solitaire):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.lends_effects = True

    def lent_effects(self, game: Game) -> dict[Piece, tuple[Effect, ...]]:
        in_play = (piece for seat in game.state.seats for piece in rules_of(seat))
        lent = {piece: lending.from_aside(piece.book.own.script.effects, "spells") for piece in in_play}
        return super().lent_effects(game) | lent

    def draw_for_turn(self, game: Game) -> Flow[None]:
        if game.state.acting == PLAYER and not game.pile(PLAYER, "deck"):
            self._second_wind(game)
        return super().draw_for_turn(game)

    def _second_wind(self, game: Game) -> None:
        price = SECOND_WIND * _own_turns(game)
        for piece in list(game.pile(PLAYER, "grave")):
            handling.put(game, piece, "deck")
        moving.shuffle(game, PLAYER)
        handling.move_lp(game, PLAYER, -price)
        game.changed()
        game.tell("note", PLAYER, f"Second wind! For {price} LP, your GY is shuffled into a new Deck.")
        self.judge(game)

    def judge(self, game: Game) -> None:
        game.state.seats[PLAYER].decked_out = False
        super().judge(game)


def lay_out(rules: FightRules, run: Run, horde: Muster) -> State:
    """For the place where the run stands."""
    foe = run.here.foe
    assert foe
    players = [Player("You", [*map(compile_card, run.deck)]), Player(HORDE_NAME, [])]
    state = seat_players(rules, players, f"{run.random('game').getrandbits(128):x}")
    state.memory, state.seats[PLAYER].lp = HordeState(), run.lp
    lay(state, HORDE, "deck", (as_horde_card(compile_card(card)) for card in (*horde.shields, *horde.deck)))
    deal(state, PLAYER, OPENING_HAND)
    raise_shields(state, len(horde.shields))
    fury = lore.rule_card("Fury", f"Monsters you control gain {foe.fury} ATK.") if foe.fury else None
    lay_rules(state, PLAYER, (lore.keepsakes()[name] for name in run.keepsakes))
    lay_rules(state, HORDE, filter(None, (foe.rule, fury)))
    return state


def rules_of(seat: Seat) -> list[Piece]:
    return [piece for piece in seat.piles["aside"] if piece.role == RULE]


def lay_rules(state: State, seat: int, cards: Iterable[Card]) -> None:
    for piece in lay(state, seat, "aside", map(compile_card, cards)):
        piece.role, piece.face_up = RULE, True


@dataclass(frozen=True, slots=True)
class Aftermath:
    won: bool
    lp: int
    turns: int
    """The player's own."""
    fallen: list[Card]


def aftermath(game: Game) -> Aftermath:
    player = game.state.seats[PLAYER]
    destroyed = [it.card for it in player.piles["grave"] if it.card.is_monster and "destroyed" in it.moved_how]
    fallen = sorted(destroyed, key=lambda card: -(card.atk or 0))[:_MOST_FALLEN]
    won = game.outcome is not None and PLAYER in game.outcome.winners
    return Aftermath(won, player.lp, _own_turns(game), fallen)


def _own_turns(game: Game) -> int:
    return (game.state.turn + 1) // 2


def unseen(game: Game) -> tuple[int, ...]:
    """It changes whenever the player learns something by chance: a draw, a Shield, a coin, or how it all ends."""
    state = game.state
    hidden = sum(not piece.face_up for piece in (*aside(game, SHIELD), *game.pile(HORDE, "monsters")))
    decks = (len(seat.piles["deck"]) for seat in state.seats)
    return (*decks, hidden, sum(state.streams.values()), int(state.outcome is not None))
