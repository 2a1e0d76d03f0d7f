"""Where Solitaire differs from the Master Rule."""

from collections.abc import Sequence

from duelhall.effects.script import Effect
from duelhall.engine.model.battle import Battle
from duelhall.engine.model.game import Game
from duelhall.engine.model.in_force import InForce
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece, Where
from duelhall.engine.play import turns
from duelhall.engine.play.master_rule import MasterRule
from duelhall.formats.solitaire import instincts, lending, procedures, shields, team
from duelhall.formats.solitaire.horde import (
    ATTACHED,
    SHIELD,
    STORM,
    SWARM,
    aside,
    horde_seat,
    is_a_player,
    memory,
    newest,
    players,
)
from duelhall.formats.solitaire.settings import Settings


class Solitaire(MasterRule):
    zone_order = (2, 1, 3, 0, 4)

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.lends_effects = lending.applies(settings)

    def lent_effects(self, game: Game) -> dict[Piece, tuple[Effect, ...]]:
        return lending.lent(game, self.settings) if self.lends_effects else {}

    # The Horde's turn

    def step(self, game: Game) -> Flow[None]:
        if game.state.acting in memory(game).out and game.state.phase != "end":
            turns.enter(game, "end")
        return turns.step(game)

    def act(self, game: Game) -> Flow[None]:
        state = game.state
        if state.phase == "main1" and state.acting == horde_seat(game) and memory(game).stage != "fighting":
            return procedures.step(game, self.settings)
        return turns.take_move(game)

    def instinct(self, game: Game, question: Question) -> Sequence[int] | None:
        return instincts.answer(game, question) if question.seat == horde_seat(game) else None

    def pass_the_turn(self, game: Game) -> None:
        remembered = memory(game)
        remembered.stage, remembered.waves_run, remembered.used = "deciding", 0, []
        game.state.acting = team.next_seat(game)

    # Teams

    def has_battle_phase(self, game: Game, seat: int) -> bool:
        return game.state.turn > horde_seat(game) or seat == horde_seat(game)

    def side_of(self, game: Game, seat: int) -> Sequence[int]:
        return (seat,) if seat == horde_seat(game) else range(horde_seat(game))

    def opponents(self, game: Game, seat: int) -> Sequence[int]:
        return players(game) if seat == (horde := horde_seat(game)) else (horde,)

    judge = staticmethod(team.judge)

    # It has no LP, no hand and no Extra Deck

    def has_lp(self, game: Game, seat: int) -> bool:
        return is_a_player(game, seat)

    def draws(self, game: Game, seat: int) -> bool:
        return is_a_player(game, seat)

    def redirect(self, game: Game, piece: Piece, sent_to: Where, usual: Where) -> Where:
        if usual not in ("hand", "extra") or piece.owner != horde_seat(game):
            return usual
        return "grave" if sent_to == "grave" else "deck"

    def after_moving(self, game: Game, pieces: Sequence[Piece], sent_to: Where) -> None:
        if len(pieces) < 2 or sent_to == "deck":
            return
        seat = horde_seat(game)
        if (returned := sum(piece.owner == seat and piece.place == "deck" for piece in pieces)) > 1:
            deck = game.pile(seat, "deck")
            deck[-returned:] = game.state.random("horde").sample(deck[-returned:], returned)

    # Siege and Storm

    def adjust_original_stats(self, game: Game, in_force: InForce) -> None:
        for piece in aside(game, ATTACHED):
            assert piece.host is not None
            in_force.depends_on.update((piece.id, piece.host))
            card, monster = piece.card, game.state.pieces[piece.host]
            in_force.edit(monster).gain(piece.id, "Siege", card.atk or 0, card.defense or 0, original=True)

    def adjust_final_stats(self, game: Game, in_force: InForce) -> None:
        roles = (STORM, SWARM) if self.settings.storm == "matched" else (STORM,)
        in_force.open_to.append(lambda piece: piece.role in roles)
        in_force.depends_on.update([piece.id for piece in game.state.seats[-1].piles["aside"] if piece.role in roles])
        if not (storm := self.storm_in_force(game)):
            return
        card, seats = storm.card, game.round_from(0) if self.settings.storm == "everyone" else [horde_seat(game)]

        def gains(piece: Piece) -> bool:
            stands = piece.place == "monsters" and piece.face_up and piece.controller in seats
            return stands and card.attribute in game.now(piece).attributes

        in_force.open_to.append(gains)
        for seat in seats:
            for monster in filter(gains, game.pile(seat, "monsters")):
                now = in_force.edit(monster)
                now.atk, now.defense = max(now.atk, 0), max(now.defense, 0)
                now.gain(storm.id, "Storm", card.atk or 0, card.defense or 0)

    def storm_in_force(self, game: Game) -> Piece | None:
        """The Storm card, if there is one and it gives its boost."""
        storm = newest(game, STORM)
        if storm and self.settings.storm == "matched":
            swarm = newest(game, SWARM)
            return storm if swarm and swarm.card.attribute == storm.card.attribute else None
        return None if self.settings.storm == "off" else storm

    # Shields

    def attack_targets(self, game: Game, attacker: Piece) -> list[Option]:
        options = super().attack_targets(game, attacker)
        if options and options[-1].seat == horde_seat(game) and (in_the_way := aside(game, SHIELD)):
            options[-1:] = [game.plain_moves["card", shield] for shield in in_the_way]
        return options

    def damage_step_starts(self, game: Game, attack: Battle) -> Flow[None]:
        return shields.turn_up(game, attack)

    def direct_hit(self, game: Game, attack: Battle) -> Flow[None]:
        if attack.defender == horde_seat(game):
            return shields.strike(game, attack, self.settings)
        return super().direct_hit(game, attack)
