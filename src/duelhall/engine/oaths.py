"""Oaths: what a player may not do in the whole turn of an effect, and so may not have done before it."""

from duelhall.effects.selections import All
from duelhall.effects.statics import Decree, Mark
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import Tag
from duelhall.engine.meaning import find, has_traits
from duelhall.engine.use import Use

_BREAKS: dict[str, tuple[str, Tag | None]] = {
    "cannot normal summon": ("summoned", "normal"),
    "cannot flip summon": ("summoned", "flip"),
    "cannot special summon": ("summoned", "special"),
    "cannot pendulum summon": ("summoned", "pendulum"),
    "cannot set": ("set", None),
    "cannot activate cards": ("activated", "card"),
    "cannot activate effects": ("activated", None),
    "cannot draw": ("drew", "by effect"),
    "no battle phase": ("phase", "battle"),
    "cannot attack": ("attack", None),
    "cannot attack directly": ("attack", "direct"),
}
"""The event that breaks each. An oath that is not here binds only from its activation on."""


def has_broken(use: Use, oath: Mark | Decree) -> bool:
    kind, tag = _BREAKS.get(oath.rule, ("", None))
    state = use.game.state
    deeds = [it for it in state.history if it.kind == kind and it.seat == use.seat and (tag is None or tag in it.tags)]
    if isinstance(oath, Decree) and oath.cards and oath.cards.places:
        deeds = [deed for deed in deeds if deed.before and deed.before.place in oath.cards.places]
    pieces = [None if deed.card is None else state.pieces[deed.card] for deed in deeds]
    if isinstance(oath, Decree):
        return any(it is None or has_traits(use, it, oath.cards or Cards(), peek=True) for it in pieces)
    if isinstance(oath.cards, All):
        return any(piece and has_traits(use, piece, oath.cards.cards, peek=True) for piece in pieces)
    return any(piece.attacked for piece in find(use, oath.cards) if piece in pieces)
