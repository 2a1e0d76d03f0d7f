"""Oaths: what a player may not do in the whole turn of an effect, and so may not have done before it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from duelhall.effects.selections import All, Each, Targets
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import kinds_in, per_term
from duelhall.effects.triggers import On
from duelhall.engine.continuous import lingering
from duelhall.engine.model.events import Event
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query import find, has_traits
from duelhall.engine.query.event_patterns import answers

_DEEDS = ("summoned", "set", "activated", "drew", "phase", "attack")
"""An oath against any other event binds only from its activation on."""


def has_broken(use: Use, oath: Prohibit) -> bool:
    """One that speaks of the target is judged with each card that could be it."""
    on, pieces = oath.on, use.game.state.pieces
    if Targets in kinds_in(oath) and not use.targets:
        return False
    if (on.event not in _DEEDS and on.destinations != ("hand",)) or isinstance(on.other, Each):
        return False
    deeds = [it for it in use.game.state.history if it.kind == on.event and it.seat == use.seat]
    deeds = [it for it in deeds if answers(use, _whatever_the_card(oath), it)]
    doers = [None if deed.card is None else _as_then(use, pieces[deed.card], deed) for deed in deeds]
    cards = on.card if oath.cards is None else oath.cards
    if cards is None:
        return bool(deeds)
    if isinstance(cards, All):
        return any(piece and has_traits(use, piece, cards.cards, peek=True) for piece in doers)
    # What a card did before it last moved, another card did.
    return any(deed.card == it.id and deed.card_life == it.life for it in find(use, cards) for deed in deeds)


def _as_then(use: Use, piece: Piece, deed: Event) -> Piece:
    """One that has moved since the deed is judged by the Summon that it had then."""
    summons = (it for it in use.game.state.history if it.kind == "summoned" and it.card == piece.id)
    ways = [it.tags for it in summons if deed.before and it.card_life == deed.before.life != piece.life]
    return piece.but(ways=ways[-1]) if ways else piece


@per_term
def _whatever_the_card(oath: Prohibit) -> On:
    """The cards may have moved since, so they are judged apart."""
    return replace(oath.on, card=None, player="both")


def swear(use: Use, oaths: Iterable[Prohibit]) -> None:
    for oath in oaths:
        named = oath.cards is not None and not isinstance(oath.cards, All)
        lingering.leave(use, oath, THIS_TURN, find(use, oath.cards) if oath.cards and named else None)


def release(link: Use, oaths: Sequence[Prohibit]) -> None:
    """An activation that is negated binds its player to nothing."""
    state = link.game.state
    state.lingering = [
        each
        for each in state.lingering
        if not (each.source == (link.piece.id, link.life) and each.stamp > link.stamp and each.term in oaths)
    ]
    link.game.changed()
