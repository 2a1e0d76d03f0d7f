"""Digging in Decks, and looking at hidden cards."""

from duelhall.effects.decks import Arrange, ForEach, Summonable
from duelhall.engine.model.current import Current
from duelhall.engine.model.questions import Flow, Option, Question
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import moving
from duelhall.engine.operations.arrival import may_special_summon
from duelhall.engine.operations.performing import perform, verb
from duelhall.engine.operations.verbs.cards import is_as_good_as_gone
from duelhall.engine.operations.verbs.choosing import CardVerb
from duelhall.engine.query.evaluation import TRAITS


@TRAITS.add
def _summonable(trait: Summonable, use: Use, piece: Piece, now: Current) -> bool:
    if trait.special:
        game, monster = use.game, use.game.state.pieces[piece.id]
        has_a_zone = use.resolving or bool(game.rules.monster_zones(game, use.seat, monster, use.leaving))
        return has_a_zone and may_special_summon(game, use.seat, monster, "effect", by=use)
    card = piece.card
    barred = any({"normal", "set"} <= set(limit.forbidden) and not limit.unless for limit in piece.book.summon_limits)
    return card.is_monster and not (barred or card.in_extra_deck or card.kinds & {"ritual", "token"})


@verb(Arrange)
class Arranging(CardVerb[Arrange]):
    purpose = "return to the Deck"
    takes_away = True

    def accepts(self, use: Use, action: Arrange, piece: Piece) -> bool:
        return not is_as_good_as_gone(use, piece)

    def apply(self, use: Use, action: Arrange, pieces: list[Piece]) -> Flow[list[Piece]]:
        game, left, ordered = use.game, list(pieces), []
        while len(left) > 1:
            picks = yield Question("cards", use.seat, "order", [Option("card", piece) for piece in left], use=use)
            ordered.append(left.pop(picks[0]))
        # The first chosen ends up uppermost.
        for piece in (ordered + left)[:: 1 if action.bottom else -1]:
            if piece.place == "deck":
                moving.relocate(game, piece, "deck", bottom=action.bottom)
            else:
                yield from moving.send(game, [piece], "deck", use.seat, (use.why,), use.piece, bottom=action.bottom)
        return pieces

    def after_search(self, use: Use, action: Arrange, seats: set[int]) -> None:
        """A shuffle would undo it."""


@verb(ForEach)
class OneByOne(CardVerb[ForEach]):
    def apply(self, use: Use, action: ForEach, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            use.bind(action, [piece])
            yield from perform(use, action.action)
        return pieces
