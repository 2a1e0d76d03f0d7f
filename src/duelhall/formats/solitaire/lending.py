"""Settings under which a card plays by other effects than its printed ones."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from duelhall.effects.script import Activated, Continuous, Effect, Script
from duelhall.effects.terms import Place
from duelhall.engine.game import Game
from duelhall.engine.playbook import playbook
from duelhall.engine.state import Piece
from duelhall.formats.solitaire.horde import ATTACHED, SHIELD, aside, horde_seat
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card

_ASIDE = (cast(Place, "aside"),)


def refresh(game: Game, settings: Settings) -> None:
    """Gives each of the Horde's cards the effects that it has now. Derived from the state, so nothing is saved."""
    if settings.siege_boost != "effects" and settings.shield_effects == "off" and not settings.waived_costs:
        return
    attached: dict[int | None, tuple[Script, ...]] = {}
    for piece in aside(game, ATTACHED) if settings.siege_boost == "effects" else ():
        attached[piece.host] = (*attached.get(piece.host, ()), _printed(piece, settings, game))
    changed = False
    for piece in game.state.pieces:
        if piece.owner == horde_seat(game) and "token" not in piece.card.kinds:
            is_shield = settings.shield_effects == "on" and piece.role == SHIELD and piece.face_up
            book = playbook(_merged(_printed(piece, settings, game), attached.get(piece.id, ()), is_shield))
            changed |= book is not piece.book
            piece.book = book
    if changed:
        game.reindex()


def _printed(piece: Piece, settings: Settings, game: Game) -> Script:
    script = compile_card(piece.card)
    waived = piece.controller == horde_seat(game) and settings.waives(piece.card.name)
    return _without_costs(script) if waived else script


@lru_cache(maxsize=1024)
def _without_costs(script: Script) -> Script:
    def free(effect: Effect) -> Effect:
        if not isinstance(effect, Activated):
            return effect
        return replace(effect, plans=tuple(replace(plan, cost=None) for plan in effect.plans))

    return replace(script, effects=tuple(map(free, script.effects)))


@lru_cache(maxsize=4096)
def _merged(own: Script, attached: tuple[Script, ...], is_shield: bool) -> Script:
    if is_shield:
        return replace(own, effects=tuple(replace(it, places=_ASIDE) for it in _from_the_field(own)))
    gained = tuple(effect for script in attached for effect in _from_the_field(script))
    return replace(own, effects=own.effects + gained) if gained else own


def _from_the_field(script: Script) -> list[Activated | Continuous]:
    return [it for it in script.effects if isinstance(it, Activated | Continuous) and "monsters" in it.places]
