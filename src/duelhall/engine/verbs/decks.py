"""Digging in Decks, and looking at hidden cards."""

from duelhall.effects.decks import Arrange, ForEach, KeepWatch, Shown, Summonable, TakeIntoHand, TopUntil, Unearthed
from duelhall.engine import lingering, moving
from duelhall.engine.current import Current
from duelhall.engine.meaning import fits, has_traits, value_of
from duelhall.engine.meaning.asking import SELECTIONS, TRAITS
from duelhall.engine.questions import Flow, Option, Question, nothing
from duelhall.engine.state import Piece
from duelhall.engine.summons.arrival import may_special_summon
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import CardVerb
from duelhall.engine.verbs.registry import Verb, perform, verb


@SELECTIONS.add
def _top_until(selection: TopUntil, use: Use) -> list[Piece]:
    deck = use.game.pile(use.player(selection.whose), "deck")[::-1]
    depths = [depth for depth, piece in enumerate(deck, 1) if has_traits(use, piece, selection.fits)]
    count = value_of(use, selection.count)
    return deck[: depths[count - 1]] if 0 < count <= len(depths) else []


@SELECTIONS.add
def _shown(selection: Shown, use: Use) -> list[Piece]:
    return [piece for piece in dict.fromkeys(use.shown) if fits(use, piece.but(face_up=True), selection.cards)]


@TRAITS.add
def _summonable(trait: Summonable, use: Use, piece: Piece, now: Current) -> bool:
    if trait.special:
        return may_special_summon(use.game, use.seat, use.game.state.pieces[piece.id], "effect", by=use)
    card = piece.card
    barred = any({"normal", "set"} <= set(limit.forbidden) and not limit.unless for limit in piece.book.summon_limits)
    return card.is_monster and not (barred or card.in_extra_deck or card.kinds & {"ritual", "token"})


@verb(Arrange)
class Arranging(CardVerb[Arrange]):
    purpose = "return to the Deck"
    takes_away = True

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
                moving.send(game, [piece], "deck", use.seat, (use.why,), use.piece, bottom=action.bottom)
        return pieces

    def after_search(self, use: Use, action: Arrange, seats: set[int]) -> None:
        """A shuffle would undo it."""


@verb(KeepWatch)
class KeepingWatch(Verb[KeepWatch]):
    def perform(self, use: Use, action: KeepWatch) -> Flow[bool]:
        lingering.leave(use, action.reaction, action.until)
        return nothing(True)


@SELECTIONS.add
def _unearthed(selection: Unearthed, use: Use) -> list[Piece]:
    return [piece for piece, life in use.excavated[-1:] if piece.life == life]


@verb(ForEach)
class OneByOne(CardVerb[ForEach]):
    def apply(self, use: Use, action: ForEach, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            use.bind(action, [piece])
            yield from perform(use, action.action)
        return pieces


@verb(TakeIntoHand)
class TakingIntoHand(CardVerb[TakeIntoHand]):
    purpose = "add to the hand"

    def accepts(self, use: Use, action: TakeIntoHand, piece: Piece) -> bool:
        return use.game.rules.draws(use.game, use.seat) and not piece.card.in_extra_deck

    def apply(self, use: Use, action: TakeIntoHand, pieces: list[Piece]) -> Flow[list[Piece]]:
        for piece in pieces:
            use.game.tell("reveal", use.seat, "{seat} takes {0}.", piece, shown_to=(use.seat, piece.controller))
            moving.relocate(use.game, piece, "hand", use.seat)
        return nothing(pieces)
