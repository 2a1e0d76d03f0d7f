"""Whose a card is, and who brought an event about."""

from duelhall.effects.actions import By
from duelhall.effects.fates import ByTheCause, OwnedBy
from duelhall.engine.current import Current
from duelhall.engine.meaning.asking import TRAITS
from duelhall.engine.questions import Flow
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, perform, verb


@TRAITS.add
def _owned_by(trait: OwnedBy, use: Use, piece: Piece, now: Current) -> bool:
    return piece.owner in use.players(trait.whose)


@verb(ByTheCause)
class Blaming(Verb[ByTheCause]):
    def perform(self, use: Use, action: ByTheCause) -> Flow[bool]:
        return perform(use, By("that player", action.action))
