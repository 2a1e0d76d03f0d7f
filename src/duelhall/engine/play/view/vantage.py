"""The one exit: whatever a viewer learns of a card, they learn here."""

from collections.abc import Iterable
from hashlib import blake2b

from duelhall.cards.card import Card
from duelhall.engine.model.state import Piece
from duelhall.engine.play.view.keys import card_key
from duelhall.engine.play.view.shapes import CardKey, PieceId


class Vantage:
    """What one seat, or with None a spectator, knows of the cards. The `secret` never leaves the server."""

    def __init__(self, viewer: int | None, secret: bytes) -> None:
        self.viewer = viewer
        self.met: dict[CardKey, Card] = {}
        """Every card that has been named to this viewer: the only ones whose facts they may be sent."""
        self._secret = secret
        self._ids: dict[tuple[int, ...], PieceId] = {}
        self._shown: set[tuple[int, int]] = set()

    def id_of(self, piece: Piece) -> PieceId:
        """A card that was seen in a Deck, or in another's hand, is not known again when it comes out face-down."""
        is_lost = piece.place == "deck" or (piece.controller != self.viewer and piece.is_among_others)
        return self._hashed((piece.id, piece.hidings, is_lost))

    def id_of_back(self, piece: Piece, clock: int) -> PieceId:
        """For an unseen card that is offered out of such a pile. It leads to no sighting, and to no later offer."""
        return self._hashed((piece.id, piece.hidings, True, clock))

    def id_of_departed(self, stamp: int) -> PieceId:
        """For a card that has since moved: it leads to no piece."""
        return self._hashed((-1, stamp, False))

    def _hashed(self, what: tuple[int, ...]) -> PieceId:
        if (found := self._ids.get(what)) is None:
            found = self._ids[what] = blake2b(repr(what).encode(), key=self._secret, digest_size=6).hexdigest()
        return found

    def knows(self, piece: Piece) -> bool:
        if piece.place == "nowhere" or piece.revealed or (piece.face_up and piece.place != "deck"):
            return True
        is_own = piece.controller == self.viewer and piece.place not in ("deck", "aside")
        return is_own or (piece.id, piece.life) in self._shown

    def show(self, pieces: Iterable[Piece]) -> None:
        """Until they move, or until `forget`."""
        self._shown.update((piece.id, piece.life) for piece in pieces)

    def forget(self) -> None:
        """When the effect that showed them is over, and at each quiet point: a position alone says what all see."""
        self._shown.clear()

    def card_of(self, piece: Piece) -> CardKey | None:
        return self.meet(piece.card) if self.knows(piece) else None

    def meet(self, card: Card) -> CardKey:
        """For a card that the caller knows to be no secret from this viewer."""
        key = card_key(card)
        self.met[key] = card
        return key
