"""How the Horde answers the questions that the engine asks every seat."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, Question
from duelhall.engine.model.state import Piece
from duelhall.formats.solitaire import judging, stance

T = TypeVar("T")


def answer(game: Game, question: Question) -> Sequence[int]:
    options = list(question.options)
    if question.kind == "move":
        return [options.index(_move(game, question.seat, options))]
    if question.purpose in ("attack", "replay") and question.about:
        if question.about.controller != question.seat:
            return [options.index(_any(game, _lowest(options, lambda option: -_toughness(game, option))))]
        prey = _prey(game, question.about, options)
        return [options.index(_any(game, prey))] if prey else range(question.least)
    match question.kind:
        case "chain":
            return _respond(game, question)
        case "cards":
            return judging.picks(game, question)
        case "number":
            return [question.most]
    return [options.index(_any(game, _sensible(game, question, options)))]


def _respond(game: Game, question: Question) -> Sequence[int]:
    uses = {index: option.use for index, option in enumerate(question.options) if option.use}
    wanted = [
        index for index, use in uses.items() if (use.ability and not use.ability.effect.optional) or judging.takes(use)
    ]
    if not wanted:
        return []
    judging.remember(uses[chosen := _any(game, wanted)])
    return [chosen]


def _sensible(game: Game, question: Question, options: list[Option]) -> list[Option]:
    """Of a position, a plan, a zone, or yes and no."""
    use = question.use
    if question.purpose == "position" and question.about:
        wanted = "defense" if stance.arrives_defending(game, question.about) else "attack"
        return [option for option in options if option.value == wanted] or options
    if options[0].verb == "yes":
        helps = question.purpose == "instead" or bool(use and use.plan and judging.only_helps(use, use.plan))
        return [options[0 if helps else 1]]
    plans = use.ability.effect.plans if use and use.ability and question.purpose == "option" else ()
    good = [plan.text for plan in plans if use and judging.only_helps(use, plan)]
    return [option for option in options if option.value in good] or options


def _move(game: Game, seat: int, options: list[Option]) -> Option:
    by_verb = {option.verb: option for option in options}
    if game.state.phase == "battle":
        attacks = {option.piece: option for option in options if option.verb == "attack" and option.piece}
        hunters = [it for it in attacks if _prey(game, it, game.rules.attack_targets(game, it))]
        if not hunters and "end" in by_verb:
            if attacks:
                game.tell("note", seat, "The Horde holds back: it sees nothing that it can beat.")
            return by_verb["end"]
        return attacks[_any(game, _lowest(hunters or list(attacks), lambda it: game.now(it).atk))]
    for option in options:
        if option.use and judging.takes(option.use):
            judging.remember(option.use)
            return option
    for option in options if game.state.phase == "main1" else ():
        if option.verb == "position" and option.piece and stance.wants_to_turn(game, option.piece):
            # Its reason would give away what a face-down monster is.
            if option.piece.face_up:
                game.tell("position", seat, stance.reason(game, option.piece), option.piece)
            return option
    ready = any(not monster.defending for monster in game.pile(seat, "monsters"))
    return by_verb["battle" if ready and "battle" in by_verb else "end"]


def _prey(game: Game, hunter: Piece, targets: Sequence[Option]) -> list[Option]:
    """The legal targets that it likes best, all equally."""
    monsters = [(option, option.piece) for option in targets if option.piece]
    if hidden := [option for option, monster in monsters if not monster.face_up]:
        return hidden
    atk = game.now(hunter).atk
    beatable = [
        (option, stat)
        for option, monster in monsters
        if atk > (stat := stance.battle_stat(game, monster)) or (atk == stat and not monster.defending)
    ]
    players = [option for option in targets if option.piece is None]
    return [option for option, _ in _lowest(beatable, lambda pair: pair[1])] or players


def _toughness(game: Game, target: Option) -> int:
    """For when an effect lets the Horde say what a player's monster attacks."""
    return stance.battle_stat(game, target.piece) if target.piece and target.piece.on_field else -1


def _lowest(items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    least = min(map(key, items), default=0)
    return [item for item in items if key(item) == least]


def _any(game: Game, tied: Sequence[T]) -> T:
    return tied[0] if len(tied) == 1 else game.state.random("horde").choice(tied)
