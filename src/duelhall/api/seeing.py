"""The engine's view for one seat, turned into the API's data."""

from collections.abc import Iterable
from dataclasses import replace

from duelhall.api.shapes import Card, Link, Move, Side, View
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Piece
from duelhall.engine.play.view.building import Viewer
from duelhall.engine.play.view.shapes import PieceView, SeatView
from duelhall.engine.play.view.vantage import Vantage
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.view import horde_view
from duelhall.text import compile_card


class Look:
    """Good for one question. It learns of cards through the same exit as the browser's table."""

    def __init__(self, game: Game, seat: int, secret: bytes, shown: Iterable[Piece]) -> None:
        self._game, self._seat = game, seat
        self._viewer = Viewer(Vantage(seat, secret))
        self._viewer.vantage.show(shown)

    def view(self, legal_moves: tuple[Move, ...]) -> View:
        """`legal_moves` is empty unless this seat is asked."""
        game = self._game
        seen, question = self._viewer.view(game), game.question if legal_moves else None
        sides = tuple(self._side(seat, side) for seat, side in enumerate(seen.seats))
        in_battle = {card.id: card for side in sides for card in side.monsters + side.shields}
        about = question and (question.about or (question.use.piece if question.use else None))
        names = self._viewer.vantage.met
        return View(
            seat=self._seat,
            turn=seen.turn,
            acting=seen.acting,
            phase=seen.phase,
            sides=sides,
            opponents=tuple(game.rules.opponents(game, self._seat)),
            chain=tuple(
                Link(seat=it.seat, name=names[it.card].name, effect=it.text, targets=tuple(it.targets))
                for it in seen.chain
            ),
            attacker=in_battle.get(seen.attack.attacker) if seen.attack else None,
            attacked=in_battle.get(seen.attack.target or "") if seen.attack else None,
            question=question.purpose if question else "",
            about=self.offered(about) if about else None,
            legal_moves=legal_moves,
        )

    def offered(self, piece: Piece) -> Card:
        """A card in a question to this seat, which may be looking through its own Deck."""
        seen = self._viewer.piece(self._game, piece)
        if piece.place == "deck" and piece.controller == self._seat:
            seen = replace(seen, card=self._viewer.vantage.meet(piece.card))
        return self._card(seen, piece.controller, "shields" if piece.role == "shield" else piece.place)

    def _side(self, seat: int, side: SeatView) -> Side:
        def cards(pile: Iterable[PieceView], place: str) -> tuple[Card, ...]:
            return tuple(self._card(piece, seat, place) for piece in pile)

        return Side(
            name=side.name,
            lp=side.lp,
            deck_size=side.deck,
            hand_size=side.hand_size,
            extra_size=side.extra_size,
            hand=cards(side.hand, "hand"),
            extra=cards(side.extra, "extra"),
            monsters=cards(side.monsters, "monsters"),
            spells=cards(side.spells, "spells"),
            grave=cards(side.grave, "grave"),
            banished=cards(side.banished, "banished"),
            shields=cards(self._shields(seat), "shields"),
        )

    def _shields(self, seat: int) -> list[PieceView]:
        game = self._game
        if not isinstance(game.rules, Solitaire) or seat != len(game.state.seats) - 1:
            return []
        return [shield.piece for shield in horde_view(game, game.rules, self._viewer).shields if shield.piece]

    def _card(self, seen: PieceView, seat: int, place: str) -> Card:
        back = Card(
            id=seen.id,
            seat=seat,
            place=place,
            face_up=seen.face_up,
            position=seen.position,
            counters=tuple(name for name, count in (seen.counters or {}).items() for _ in range(count)),
            materials=tuple(self._card(material, seat, "materials") for material in seen.materials),
        )
        if seen.card is None:
            return back
        printed = self._viewer.vantage.met[seen.card]
        now = seen.monster or printed
        return replace(
            back,
            name=printed.name,
            text=f"{printed.pendulum_text}\n{printed.text}".strip(),
            kinds=frozenset(printed.kinds),
            attribute=now.attribute,
            monster_type=now.monster_type,
            level=now.size if seen.monster or printed.is_monster else None,
            atk=now.atk,
            defense=now.defense,
            automatic=compile_card(printed).automatic,
        )
