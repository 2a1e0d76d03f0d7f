"""Swarm, Siege and Storm: how the Horde Summons, one monster to a step."""

from duelhall.engine.continuous.prohibiting import forbidden
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.operations import handling
from duelhall.engine.operations.arrival import announce
from duelhall.engine.play import chain
from duelhall.engine.play.summons import inherent
from duelhall.formats.solitaire import materials, stance
from duelhall.formats.solitaire.deck import top_card
from duelhall.formats.solitaire.horde import (
    ATTACHED,
    STORM,
    SWARM,
    Procedure,
    aside,
    horde_seat,
    memory,
    players_monsters,
)
from duelhall.formats.solitaire.setting_off import hand_over, set_off
from duelhall.formats.solitaire.settings import Settings

MOST_FREE_ACTIVATIONS = 1000
"""Spells that put each other back on the Deck must not hold the table."""

_FIXED: dict[str, list[Procedure]] = {
    "siege-only": ["siege"],
    "swarm-then-siege": ["swarm", "siege"],
    "siege-then-swarm": ["siege", "swarm"],
    "siege-swarm": ["siege-swarm"],
}


def step(game: Game, settings: Settings) -> Flow[None]:
    remembered = memory(game)
    if remembered.stage == "deciding":
        remembered.procedures = chosen(game, settings)
        remembered.stage = "summoning"
        remembered.waves_run += 1
    if remembered.swarm_due:
        yield from _swarm_on(game, settings)
    elif not remembered.procedures and remembered.waves_run < (settings.waves or (horde_seat(game) + 1) // 2):
        remembered.stage = "deciding"
    elif not remembered.procedures:
        _judge_arrivals_again(game)
        remembered.stage = "fighting"
    elif remembered.procedures.pop(0) == "siege":
        yield from _siege(game, settings)
    else:
        yield from _open_swarm(game, settings)
    if not remembered.swarm_due:
        _end_procedure(game)


def chosen(game: Game, settings: Settings) -> list[Procedure]:
    return called_for(settings, len(players_monsters(game)) > len(game.pile(horde_seat(game), "monsters")))


def called_for(settings: Settings, outnumbered: bool) -> list[Procedure]:
    return list(_FIXED.get(settings.procedure, ["swarm" if outnumbered else "siege"]))


def why(game: Game, settings: Settings) -> str:
    """To be asked before the procedure's Spells change the count."""
    if settings.procedure != "adaptive":
        return ""
    yours, its = len(players_monsters(game)), len(game.pile(horde_seat(game), "monsters"))
    return (
        f"You have {yours or 'no'} monster{'s' * (yours != 1)} to its {its}: " if yours or its else "No monsters yet: "
    )


def _size(piece: Piece) -> str:
    kinds = piece.card.kinds
    return f"{'Rank' if 'xyz' in kinds else 'Link' if 'link' in kinds else 'Level'} {piece.card.size}"


def _opener(game: Game, settings: Settings) -> Flow[Piece | None]:
    """A procedure needs a monster to open it. Spells and Traps that come up first are free activations."""
    turned_up = 0
    while (card := (yield from top_card(game, settings, "to open"))) and not card.card.is_monster:
        yield from set_off(game, card)
        if (turned_up := turned_up + 1) >= MOST_FREE_ACTIVATIONS:
            return None
    return card


def _open_swarm(game: Game, settings: Settings) -> Flow[None]:
    reason = why(game, settings)
    if card := (yield from _opener(game, settings)):
        handling.put(game, card, "aside", face_up=True, role=SWARM)
        count = memory(game).swarm_due = card.card.size
        words = f"{reason}Swarm! {{0}} is {_size(card)}, so {count} more."
        game.tell("swarm", horde_seat(game), words, card, amount=count)


def _swarm_on(game: Game, settings: Settings) -> Flow[None]:
    remembered = memory(game)
    card = yield from top_card(game, settings, "to swarm")
    remembered.swarm_due -= 1
    remembered.swarm_summoned += 1
    if card is None:
        remembered.swarm_due = 0
    elif not card.card.is_monster:
        yield from set_off(game, card)
    elif not game.rules.main_monster_zones(game, horde_seat(game)):
        remembered.swarm_due = 0
        _storm(game, settings, card)
    else:
        yield from _summon(game, settings, card, besieges=settings.procedure == "siege-swarm")


def _siege(game: Game, settings: Settings) -> Flow[None]:
    reason = why(game, settings)
    if card := (yield from _opener(game, settings)):
        game.tell("siege", horde_seat(game), f"{reason}Siege!")
        if game.rules.main_monster_zones(game, horde_seat(game)):
            yield from _summon(game, settings, card, besieges=True)
        else:
            _storm(game, settings, card)


def _storm(game: Game, settings: Settings, piece: Piece) -> None:
    handling.put(game, piece, "aside", face_up=True, role=STORM)
    card = piece.card
    gift = f"{card.attribute} monsters gain {card.atk or 0} ATK and {card.defense or 0} DEF"
    effect = {
        "on": f"Its {gift}.",
        "everyone": f"All {gift}.",
        "matched": f"While the Swarm card is {card.attribute}, its {gift}.",
        "off": "It gives nothing in this game.",
    }[settings.storm]
    game.tell("storm", horde_seat(game), f"No room for {{0}}: Storm! {effect}", piece)


def _summon(game: Game, settings: Settings, monster: Piece, besieges: bool) -> Flow[None]:
    seat = horde_seat(game)
    if forbidden(game, "summoned", seat, monster, None, ("special",)):
        handling.put(game, monster, "grave")
        game.tell("move", seat, "{0} may not be Summoned, and goes to the GY.", monster)
        return
    lurks = stance.has_flip_effect(monster)
    arrival = inherent.Arrival(
        monster, seat, game.rules.main_monster_zones(game, seat)[0], "set" if lurks else "attack"
    )
    if (yield from inherent.arrive(game, seat, [arrival], ("special",))):
        taken = (yield from _take_cards(game, settings, monster)) if besieges and settings.siege_boost != "off" else []
        leftovers = [card for card in taken if card.place == "grave"]
        supplied = yield from materials.supply(game, settings, monster, besieges, leftovers)
        monster.defending = lurks or stance.arrives_defending(game, monster)
        announce(game, seat, [monster])
        if taken and not lurks:
            kept = sum(card.role == ATTACHED for card in taken)
            attributes = " or ".join(game.now(monster).attributes)
            words = f"{{0}} takes {len(taken)} card{'s' * (len(taken) != 1)}, and keeps {kept or 'none'}"
            words += f": the {attributes} one{'s' * (kept != 1)}." if kept else "."
            game.tell("siege", seat, words, monster, *taken, amount=kept)
        if supplied and not lurks:
            game.tell("note", seat, f"{{0}} gets {len(supplied)} Xyz material{'s' * (len(supplied) != 1)}.", monster)
        if game.watcher and not lurks:
            game.tell("position", seat, stance.reason(game, monster), monster)
    yield from chain.window(game)
    if monster.place == "monsters" and monster.face_up and not monster.book.script.automatic:
        yield from hand_over(game, monster)
        yield from chain.window(game, only_if_triggered=True)


def _take_cards(game: Game, settings: Settings, monster: Piece) -> Flow[list[Piece]]:
    taken: list[Piece] = []
    while len(taken) < monster.card.size and (card := (yield from top_card(game, settings, "to besiege"))):
        taken.append(card)
        if card.card.is_monster and card.card.attribute in game.now(monster).attributes:
            handling.put(game, card, "aside", face_up=True, host=monster, role=ATTACHED)
        else:
            handling.put(game, card, "grave")
    return taken


def _end_procedure(game: Game) -> None:
    memory(game).swarm_summoned = 0
    for role in (SWARM, STORM):
        for older in aside(game, role)[:-1]:
            handling.put(game, older, "grave")


def _judge_arrivals_again(game: Game) -> None:
    """A new Storm card may have changed their stats. This is how they arrive, and no change of position."""
    seat = horde_seat(game)
    for monster in game.pile(seat, "monsters"):
        is_new = monster.arrived == game.state.turn and monster.face_up
        is_misplaced = is_new and monster.defending != stance.arrives_defending(game, monster)
        if is_misplaced and not _was_turned(game, monster) and handling.turn(game, monster):
            game.tell("position", seat, stance.reason(game, monster), monster)


def _was_turned(game: Game, monster: Piece) -> bool:
    """The player's effect on a monster's position is not undone."""
    return any(event.kind == "position changed" and event.card == monster.id for event in game.state.history)
