"""Whether a report makes sense now. It never judges the player's own cards: only the paper knows those."""

from typing import NoReturn, get_args

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import IllegalAnswerError
from duelhall.engine.model.state import Piece
from duelhall.engine.operations.hand_tools.asking import MOST_POINTS
from duelhall.engine.operations.performing import possible
from duelhall.formats.solitaire.companion import deeds, doing
from duelhall.formats.solitaire.companion.deeds import PLAYER, Pause, Report
from duelhall.formats.solitaire.companion.pauses import NEEDS, aim_of
from duelhall.formats.solitaire.horde import horde_seat

MOST_PAPER_CARDS = 1000
NAMELESS_NEEDS = ("to besiege", "as material")
"""A card that only goes to the GY, or under an Xyz Monster, need not be named."""


def check(game: Game, pause: Pause, report: Report, on_paper: bool) -> None:
    """Raises `IllegalAnswerError`, with the reason."""
    deed = report.deed
    if len(set(report.pieces)) < len(report.pieces) or not all(
        0 <= it < len(game.state.pieces) for it in report.pieces
    ):
        _refuse("That card is not in this game, or is named twice.")
    pieces = [game.state.pieces[number] for number in report.pieces]
    if pause.purpose in NEEDS and deed.type not in ("name", "recount"):
        _refuse("First name the card that you turned up.")
    match deed:
        case deeds.Plain("name"):
            _naming(pause, report)
        case deeds.Plain("next") if pause.purpose == "your turn":
            _refuse("It is your turn: attack, or end it.")
        case deeds.Plain("attack" | "end") if pause.purpose != "your turn":
            _refuse("That must wait for your turn." if game.state.acting != PLAYER else "First finish this beat.")
        case deeds.Plain("attack"):
            _attack(game, pieces)
        case deeds.Add():
            _add(game, deed, report)
        case deeds.ChangeLP(change) if not 0 < abs(change) <= MOST_POINTS:
            _refuse(f"LP can change by 1 to {MOST_POINTS:,} at a time.")
        case deeds.Stop(what) if what not in stoppable(game):
            _refuse(f"There is no {'battle' if what == 'damage' else what} to stop just now.")
        case deeds.Recount() if not on_paper:
            _refuse("Only a paper Horde can be counted.")
        case deeds.Recount(cards) if not 0 <= cards <= MOST_PAPER_CARDS:
            _refuse(f"A paper Deck has 0 to {MOST_PAPER_CARDS:,} cards.")
        case deeds.Remove() | deeds.Take() | deeds.Turn() | deeds.Boost() | deeds.Mark() | deeds.Plain("restore"):
            if not pieces or (deed.type == "take" and len(pieces) > 1):
                _refuse("Say which monster you mean.")
            for piece in pieces:
                _on_piece(game, deed, piece)


def stoppable(game: Game) -> list[deeds.Stoppable]:
    use, attack = doing.your_card(game), None if game.state.battle_phase_over else game.battle
    declared = attack and not attack.in_damage_step
    can = {
        "attack": declared and possible(use, doing.STOPS["attack"]),
        "effect": use.answers is not None and not use.answers.negated,
        "battle phase": declared and game.state.acting != PLAYER,
        "damage": attack and attack.step != "damage step ends" and game.state.acting != PLAYER,
    }
    return [what for what in get_args(deeds.Stoppable) if can[what]]


def _refuse(reason: str) -> NoReturn:
    raise IllegalAnswerError(reason)


def _naming(pause: Pause, report: Report) -> None:
    card = report.card
    if pause.purpose not in NEEDS:
        _refuse("No card is being turned up.")
    if card is None and pause.purpose not in NAMELESS_NEEDS:
        _refuse("This card matters: find it by name, or type its numbers.")
    if card and card.is_monster and card.attribute is None and pause.purpose not in ("as a shield", "as material"):
        _refuse("A Horde monster needs its Attribute, for Sieges and Storms.")


def _attack(game: Game, pieces: list[Piece]) -> None:
    if not doing.may_attack(game):
        _refuse("There is no battle on the first turn." if game.state.turn == 1 else "You cannot battle now.")
    if not pieces or pieces[0] not in doing.attackers(game):
        _refuse("That monster cannot attack now.")
    if tuple(it.id for it in pieces[1:]) not in map(aim_of, game.rules.attack_targets(game, pieces[0])):
        _refuse(f"{pieces[0].card.name} cannot attack that.")


def _add(game: Game, deed: deeds.Add, report: Report) -> None:
    if report.card is None or not report.card.is_monster:
        _refuse("Only monsters are kept here. Your Spells and Traps stay on the table.")
    if "link" in report.card.kinds and deed.position != "attack":
        _refuse("A Link Monster is always in Attack Position.")
    free = doing.free_zones(game, horde_seat(game) if deed.for_horde else PLAYER)
    if not free or deed.zone not in (None, *free):
        _refuse("That zone is taken." if free else "Every Monster Zone is taken. Remove a monster first.")


def _on_piece(game: Game, deed: deeds.Deed, piece: Piece) -> None:
    in_its_grave = piece.place == "grave" and piece.owner != PLAYER
    if piece.place != "monsters" and not (in_its_grave and deed.type in ("remove", "take")):
        _refuse("That card is not a monster on the field.")
    match deed:
        case deeds.Remove("destroy" | "grave") if in_its_grave:
            _refuse("That card is in the GY already.")
        case deeds.Take() if not piece.card.is_monster:
            _refuse("Only a monster can be taken.")
        case deeds.Take() if not game.rules.main_monster_zones(game, horde_seat(game) - piece.controller):
            _refuse("There is no free Monster Zone for it.")
        case deeds.Turn(position) if position != "attack" and "link" in piece.card.kinds:
            _refuse("A Link Monster is always in Attack Position.")
        case deeds.Boost() if not piece.face_up:
            _refuse("A face-down monster's stats cannot change. Turn it face-up first.")
        case deeds.Boost(atk, defense) if not 0 < max(abs(atk), abs(defense)) <= MOST_POINTS:
            _refuse(f"ATK or DEF can change by 1 to {MOST_POINTS:,} at a time.")
