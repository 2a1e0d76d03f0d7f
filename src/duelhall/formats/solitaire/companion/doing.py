"""Carrying out a report. Each deed is one of the engine's own verbs, so the Horde's cards still see it."""

from collections.abc import Sequence
from dataclasses import replace

from duelhall.cards.card import Card
from duelhall.effects import actions
from duelhall.effects.bindings import GIVEN
from duelhall.effects.statics import THIS_TURN, Until
from duelhall.effects.terms import Action, SummonWay
from duelhall.engine.continuous import lingering
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import life_points, moving, turning
from duelhall.engine.operations.arrival import announce, put_on_field, special_summon
from duelhall.engine.operations.hand_tools import HAND_TERMS
from duelhall.engine.operations.performing import perform
from duelhall.engine.play import battle, turns
from duelhall.engine.play.attacks import can_attack
from duelhall.engine.query import find, zones
from duelhall.formats.solitaire.companion import deeds, paper
from duelhall.formats.solitaire.companion.cards import YOUR_CARD, as_players, script_of
from duelhall.formats.solitaire.companion.deeds import PLAYER, Report
from duelhall.formats.solitaire.horde import horde_seat

_UNTIL: dict[deeds.Lasting, Until | None] = {
    "this turn": THIS_TURN,
    "next turn": Until("turn", next=True),
    "for good": None,
}
_FATES: dict[str, Action] = {
    "destroy": actions.Destroy(GIVEN),
    "grave": actions.SendToGrave(GIVEN),
    "banish": actions.Banish(GIVEN),
    "bounce": actions.ToHand(GIVEN),
    "shuffle": actions.ToDeck(GIVEN),
}
STOPS: dict[deeds.Stoppable, Action] = {
    "attack": actions.NegateAttack(),
    "battle phase": actions.EndBattlePhase(),
    "effect": actions.NegateActivation(),
}


def your_card(game: Game, pieces: Sequence[Piece] = ()) -> Use:
    source = next(piece for piece in game.pile(PLAYER, "nowhere") if piece.card == YOUR_CARD)
    answers = game.chain[-1] if game.chain else None
    return Use(game, source, PLAYER, source.life, answers=answers, resolving=True).given(pieces)


def free_zones(game: Game, seat: int) -> list[int]:
    """Only the player's paper knows what may stand in an Extra Monster Zone, so it is simply their sixth."""
    extra = zones.free_extra_monster_zones(game, seat, ())[:1] if seat == PLAYER else []
    return game.rules.main_monster_zones(game, seat) + extra


def carry_out(game: Game, report: Report) -> Flow[None]:
    """For a report that `refusals` has let through."""
    pieces = [game.state.pieces[number] for number in report.pieces]
    use = your_card(game, pieces)
    game.next_moment()
    match deed := report.deed:
        case deeds.Add() if report.card:
            _add(game, deed, report.card)
        case deeds.Remove():
            yield from _remove(use, deed)
        case deeds.Turn(position):
            yield from turning.turn_to(game, pieces, [position] * len(pieces), ("by effect",))
        case deeds.Boost():
            _boost(use, deed)
        case deeds.Take(lasting):
            yield from _take(use, pieces[0], _UNTIL[lasting])
        case deeds.Mark(name, lasting):
            lingering.leave(use, HAND_TERMS[name], _UNTIL[lasting], pieces)
            game.tell("note", PLAYER, f"{{all}}: {name.lower()}.", *pieces)
        case deeds.ChangeLP(change):
            yield from (life_points.gain if change > 0 else life_points.lose)(game, PLAYER, abs(change), use.piece)
        case deeds.Stop("damage"):
            lingering.leave(use, HAND_TERMS["Take no battle damage"], THIS_TURN)
            game.tell("note", PLAYER, "You take no battle damage this turn.")
        case deeds.Stop(what):
            if not (yield from perform(use, STOPS[what])):
                game.tell("note", PLAYER, "It is unaffected, and goes on.")
        case deeds.Recount(cards):
            paper.recount(game, cards)
            game.tell("note", PLAYER, f"The Horde's Deck is counted: {cards}.")
        case deeds.Plain("restore"):
            _restore(use)
        case deeds.Plain("attack"):
            yield from _attack(game, pieces[0])


def _add(game: Game, deed: deeds.Add, card: Card) -> None:
    seat = horde_seat(game) if deed.for_horde else PLAYER
    monster = moving.create(game.state, script_of(card if deed.for_horde else as_players(card)), seat, "nowhere")
    ways: tuple[SummonWay, ...] = ("special",) if deed.for_horde or card.in_extra_deck else ("normal",)
    put_on_field(
        game, monster, seat, free_zones(game, seat)[0] if deed.zone is None else deed.zone, deed.position, ways
    )
    game.reindex()
    game.changed()
    announce(game, seat, [monster])


def _remove(use: Use, deed: deeds.Remove) -> Flow[None]:
    game, lives = use.game, {piece: piece.life for piece in find(use, GIVEN)}
    if deed.fate == "grave" and all(piece.controller == PLAYER for piece in lives):
        yield from moving.send(game, list(lives), "grave", PLAYER, ("as cost",))
    else:
        yield from perform(use, _FATES[deed.fate])
    if stayed := [piece for piece, was in lives.items() if piece.life == was]:
        game.tell("note", PLAYER, "{all} {is} protected, and stay" + "s" * (len(stayed) == 1) + ".", *stayed)


def _boost(use: Use, deed: deeds.Boost) -> None:
    for stat, amount in (("ATK", deed.atk), ("DEF", deed.defense)):
        if amount:
            lingering.leave(use, HAND_TERMS[stat], _UNTIL[deed.lasting], find(use, GIVEN), amount)
    for monster in find(use, GIVEN):
        use.game.tell("affect", PLAYER, "", use.piece, monster)


def _take(use: Use, monster: Piece, until: Until | None) -> Flow[None]:
    game, was = use.game, (monster.place, monster.controller)
    if monster.place == "monsters":
        yield from perform(use, actions.TakeControl(GIVEN, until, give=monster.controller == PLAYER))
    else:
        yield from special_summon(game, PLAYER, [monster], "attack", cause=use.piece)
    if (monster.place, monster.controller) == was:
        game.tell("note", PLAYER, "{0} is protected, and stays.", monster)


def _restore(use: Use) -> None:
    state, restored = use.game.state, {piece.id for piece in find(use, GIVEN)}
    state.lingering = [
        replace(each, bound=tuple(bond for bond in each.bound if bond[0] not in restored))
        if each.bound and each.source[0] == use.piece.id and not isinstance(each.term, actions.TakeControl)
        else each
        for each in state.lingering
    ]
    use.game.changed()
    use.game.tell("note", PLAYER, "Your cards no longer affect {all}.", *find(use, GIVEN))


def _attack(game: Game, attacker: Piece) -> Flow[None]:
    """Nobody with cards in their hands wants to tap through phases: the first attack opens the Battle Phase."""
    bond = attacker.bond
    if game.state.phase != "battle":
        turns.enter(game, "battle")
        yield from turns.begin_phase(game)
    if attacker.bond == bond and attacker in attackers(game):
        yield from battle.attack(game, attacker)


def may_attack(game: Game) -> bool:
    state = game.state
    is_open = state.phase == "battle" or (state.phase == "main1" and turns.may_enter_battle(game, PLAYER))
    return state.acting == PLAYER and is_open and not state.battle_phase_over


def attackers(game: Game) -> list[Piece]:
    return [monster for monster in game.pile(PLAYER, "monsters") if may_attack(game) and can_attack(game, monster)]
