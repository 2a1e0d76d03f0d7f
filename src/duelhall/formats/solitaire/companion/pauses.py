"""Where the game stops for the player, and what it does with the questions that paper cards make idle."""

from collections.abc import Sequence
from typing import Literal, get_args

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece
from duelhall.engine.operations.settling import settle
from duelhall.engine.play import chain
from duelhall.formats.solitaire.companion import deeds, doing, paper
from duelhall.formats.solitaire.companion.deeds import PLAYER, Pause, Report
from duelhall.formats.solitaire.horde import Need

Occasion = Literal["your turn", "omen", "summon", "attack", "turned up", "aftermath", "effect", "assisted"]
NEEDS: tuple[Need, ...] = get_args(Need)


def attend(game: Game, flow: Flow[None], report: Report | None = None) -> Flow[None]:
    """Runs a rule, with pauses in place of the player's response windows. `report` is the one that began it."""
    try:
        question = next(flow)
        while True:
            question = flow.send((yield from _put(game, question, report)))
    except StopIteration:
        return


def _put(game: Game, question: Question, report: Report | None) -> Flow[Sequence[int]]:
    if question.seat != PLAYER or isinstance(question, Pause):
        return (yield question)
    if question.purpose in NEEDS and question.about:
        yield from _have_named(game, question.purpose, question.about)
        return [0]
    if question.kind == "tools":
        yield from pause(game, "assisted", question.about)
        return [len(question.options) - 1]
    if question.kind == "chain":
        if not question.least and question.purpose != "trigger" and (occasion := _occasion(game)):
            yield from pause(game, occasion, game.chain[-1].piece if game.chain else None)
        # Only a monster taken from the Horde has effects to offer. It uses those that it must.
        return range(question.least)
    if question.purpose == "attack" and report:
        aims = [aim_of(option) for option in question.options]
        if report.pieces[1:] in aims:
            return [aims.index(report.pieces[1:])]
    return (yield question)


def aim_of(target: Option) -> tuple[int, ...]:
    """How a report names an attack's target: by nothing, if it is the Horde itself."""
    return (target.piece.id,) if target.piece else ()


def _occasion(game: Game) -> Occasion | None:
    """Why this window is worth a tap, if it is."""
    if game.chain:
        return "effect" if game.chain[-1].seat != PLAYER else None
    kinds = {event.kind for event in game.timing}
    if attack := game.battle:
        shown_at = "before damage calculation" if attack.target else "damage step starts"
        foe = attack.target or attack.struck
        if foe and attack.stands(foe) and foe.stamp > attack.stamp and shown_at in kinds:
            return "turned up"
    if game.state.acting == PLAYER:
        return None
    if "attack" in kinds:
        return "attack"
    if any(event.kind in ("summoned", "set") and event.seat != PLAYER for event in game.timing):
        return "summon"
    return "aftermath" if kinds & {"damage step ends", "resolved"} else None


def ask(purpose: str, about: Piece | None = None) -> Flow[Report]:
    question = Pause("choice", PLAYER, purpose, [Option("done")], about=about)
    yield question
    assert question.report
    return question.report


def pause(game: Game, occasion: Occasion, about: Piece | None = None) -> Flow[None]:
    """Takes reports until the player goes on."""
    while (report := (yield from ask(occasion, about))).deed.type != "next":
        timing = game.timing, game.timing_moment
        yield from hear(game, report)
        game.timing, game.timing_moment = timing


def hear(game: Game, report: Report) -> Flow[None]:
    yield from attend(game, _with_consequences(game, report), report)


def _with_consequences(game: Game, report: Report) -> Flow[None]:
    yield from doing.carry_out(game, report)
    yield from settle(game)
    game.rules.judge(game)
    if not game.chain:
        yield from chain.window(game, only_if_triggered=True)


def _have_named(game: Game, need: str, piece: Piece) -> Flow[None]:
    while piece.place != "nowhere":
        report = yield from ask(need, piece)
        if not isinstance(report.deed, deeds.Recount):
            return paper.name(game, piece, report.card)
        yield from doing.carry_out(game, report)
    return None
