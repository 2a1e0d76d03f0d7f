"""Auto, Always, Off and Hold: where the game stops for a player, and what it offers them there."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from duelhall.effects.amounts import Count
from duelhall.effects.by_hand import ByHand, Cue
from duelhall.effects.conditions import During, Exists
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Prohibit, Reaction
from duelhall.effects.summary import summary
from duelhall.effects.terms import Term
from duelhall.effects.triggers import On
from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Option, Question
from duelhall.engine.model.use import Use
from duelhall.server.asking import placing, urgency
from duelhall.server.messages import Preferences

EffectKey = tuple[int, int, str]
"""One effect of one card, for as long as that card stays where it is."""

_PLAYS = ("activated", "would be summoned", "summoned")


def effect_key(option: Option) -> EffectKey | None:
    return (option.piece.id, option.piece.life, str(option.value)) if option.piece else None


def unasked_answer(
    game: Game, question: Question, preferences: Preferences, muted: Collection[EffectKey] = ()
) -> Sequence[int] | None:
    """What to answer for the player, or None if they must be asked."""
    if question.kind in ("move", "tools", "number") or question.any_name:
        return None
    if len(question.options) == question.least or _are_all_alike(question):
        return range(question.least)
    if question.kind == "zone" and not preferences.every_placing:
        return placing.plain_zone(game, question)
    if question.purpose == "rush" and not (preferences.every_rush or _hand_is_counted(game, question.seat)):
        return [0]
    if question.kind != "chain":
        return None
    options = question.options
    forced = [index for index, option in enumerate(options) if question.least and is_mandatory(option)]
    rest = [option for index, option in enumerate(options) if index not in forced and effect_key(option) not in muted]
    others = replace(question, options=rest)
    return forced if len(forced) == question.least and not _stops(game, others, preferences) else None


def is_mandatory(option: Option) -> bool:
    use = option.use
    return use is not None and use.ability is not None and bool(use.events) and not use.ability.effect.optional


def _are_all_alike(question: Question) -> bool:
    """So many of one card's copies in the player's own Deck: whichever they take, it is the same."""
    if question.kind != "cards" or question.least != question.most:
        return False
    pieces = [option.piece for option in question.options]
    kinds = {(piece.card, piece.place, piece.controller) if piece else None for piece in pieces}
    return pieces[0] is not None and kinds == {(pieces[0].card, "deck", question.seat)}


def _hand_is_counted(game: Game, seat: int) -> bool:
    """By a card in plain sight, since everyone sees who is asked. Otherwise more cards are only better."""
    in_sight = [*game.pile(seat, "grave"), *(it for it in game.state.pieces if it.on_field and it.face_up)]
    scripts = (it.book.script for it in in_sight)
    return any(_counts_a_hand(term) for it in scripts for each in (*it.effects, *it.outlines) for term in each.walk())


def _counts_a_hand(term: Term) -> bool:
    match term:
        case Exists(cards) | Count(All(cards)):
            return cards.places == ("hand",) and not cards.traits
    return False


def offered(game: Game, question: Question, preferences: Preferences) -> list[int]:
    """The indexes of the options worth showing. The hand tools can do whatever is left out."""
    everything = list(range(len(question.options)))
    if question.kind not in ("move", "chain"):
        return everything
    shown = [index for index in everything if _is_shown(question, question.options[index], preferences)]
    return shown or everything


def _is_shown(question: Question, option: Option, preferences: Preferences) -> bool:
    use = option.use
    if not option.by_hand:
        return True
    if use is None:
        return question.kind == "move" or preferences.hold or preferences.respond == "always"
    return not _is_last_resort(use) or (preferences.hold and _could_work_from_there(use))


def _is_last_resort(use: Use) -> bool:
    return use.ability is not None and use.ability.is_last_resort


def _could_work_from_there(use: Use) -> bool:
    piece = use.piece
    named = (not it.places or piece.place in it.places for it in piece.book.script.outlines if it.kind != "card")
    return use.is_card or piece.on_field or piece.place == "hand" or any(named)


def _stops(game: Game, question: Question, preferences: Preferences) -> bool:
    uses = [option.use for option in question.options if option.use and not _is_last_resort(option.use)]
    if preferences.hold or any(use.ability and use.ability.effect.kind == "trigger" for use in uses):
        return True
    if preferences.respond == "off":
        return False
    return any(preferences.respond == "always" or _suits(game, question, use, preferences.own_cards) for use in uses)


def _suits(game: Game, question: Question, use: Use, own_cards: bool) -> bool:
    if use.events:
        return own_cards or not _spoils_own_play(game, use)
    if own_cards and game.chain:
        return True
    if urgency.can_wait(game, use):
        return False
    if _opponent_acted(game, question):
        return True
    if _summons_are_due(game, question) and _awaits_summons(use):
        return True
    if game.chain:
        return False
    if game.battle and game.battle.step:
        # One stop in a battle: the last at which the effect could be used.
        last = "damage calculation" if "damage calculation" in _times(use) else "before damage calculation"
        return game.battle.step == last
    if question.purpose != "phase":
        return False
    phase = game.state.phase
    return (phase == "end" and _is_their_turn(game, use.seat)) or (phase != "battle" and phase in _times(use))


def _is_their_turn(game: Game, seat: int) -> bool:
    return any(game.rules.is_turn_of(game, other) for other in game.rules.opponents(game, seat))


def _summons_are_due(game: Game, question: Question) -> bool:
    """The last window before an opponent's Main Phase."""
    return question.purpose == "phase" and game.state.phase == "standby" and _is_their_turn(game, question.seat)


def _awaits_summons(use: Use) -> bool:
    """It profits by an opponent's Summons to come, or forbids them, so after the first it is late."""
    assert use.ability
    if use.ability.by_hand:
        return any(isinstance(it, ByHand) and it.awaits_summons for it in use.ability.effect.walk())
    patterns = [it.on for it in use.ability.effect.walk() if isinstance(it, Reaction | Prohibit)]
    return any(on.event == "summoned" and on.player != "you" for on in patterns)


def _opponent_acted(game: Game, question: Question) -> bool:
    opponents = game.rules.opponents(game, question.seat)
    if game.chain:
        return game.chain[-1].seat in opponents
    # An attack that one response has not stopped may need another.
    if (battle := game.battle) and battle.seat in opponents and not battle.in_damage_step:
        return battle.stands(battle.attacker) and not battle.stopped and not battle.attacker.defending
    return question.purpose == "respond" and any(
        event.kind in ("summoned", "attack") and event.seat in opponents for event in game.timing
    )


def _spoils_own_play(game: Game, use: Use) -> bool:
    """An effect that only helps, or that waits for its own side's play, is made for this moment."""
    assert use.ability
    effect, opponents = use.ability.effect, game.rules.opponents(game, use.seat)
    if any(event.seat in opponents or event.kind not in _PLAYS for event in use.events):
        return False
    negates = any(isinstance(it, Cue) and "negate" in it.tool.lower() for it in effect.walk())
    return bool(negates or summary(effect).harms) and not any(map(_is_about_own_side, effect.triggers))


def _is_about_own_side(on: On) -> bool:
    return on.player == "you" or any(isinstance(it, This) or getattr(it, "whose", None) == "you" for it in on.walk())


def _times(use: Use) -> set[str]:
    """The phases and steps that the effect's condition names."""
    condition = use.ability.effect.condition if use.ability else None
    terms = condition.walk() if condition else ()
    return {time for term in terms if isinstance(term, During) for time in term.times}
