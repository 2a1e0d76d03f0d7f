"""Choosing zones, and putting cards in the Spell & Trap Zones."""

from duelhall.effects.zones import CanBeSetAsSpell, ChooseZones, PlaceFaceUp, Rearrange, SetAsSpell
from duelhall.engine.model.questions import Flow, Option, Question, ask_number, ask_one
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.operations import placing
from duelhall.engine.operations.field_limits import rivals
from duelhall.engine.operations.performing import Verb, verb
from duelhall.engine.operations.verbs.choosing import NO_LIMIT, CardVerb
from duelhall.engine.query import zones


@verb(ChooseZones)
class ChoosingZones(Verb[ChooseZones]):
    def possible(self, use: Use, action: ChooseZones) -> bool:
        return len(self._unused(use, action)) >= action.count

    def perform(self, use: Use, action: ChooseZones) -> Flow[bool]:
        unused = self._unused(use, action)
        most = min(action.most or action.count, len(unused))
        count = yield from ask_number(use.seat, "how many zones", min(action.count, most), most, use)
        for _ in range(count):
            zone = yield from ask_one(Question("zone", use.seat, "close a zone", unused, about=use.piece))
            unused = [each for each in unused if each is not zone]
            use.piece.note(f"{zones.CHOSEN} {zone.seat} {action.row}", zone.value)
        use.game.changed()
        use.game.tell("note", use.seat, f"{{0}} takes {count} zone{'s' * (count != 1)}.", use.piece)
        return count > 0

    def _unused(self, use: Use, action: ChooseZones) -> list[Option]:
        game = use.game
        return [
            Option("zone", seat=seat, value=zone)
            for seat in use.players(action.whose)
            for zone in zones.free(game, seat, action.row, game.rules.zone_order)
        ]


@verb(PlaceFaceUp)
class PlacingFaceUp(CardVerb[PlaceFaceUp]):
    purpose = "place"

    def accepts(self, use: Use, action: PlaceFaceUp, piece: Piece) -> bool:
        if action.as_spell:
            suits = piece.card.is_monster and "token" not in piece.card.kinds
        else:
            suits = not piece.card.kinds.isdisjoint(("field", "continuous"))
        side = self._side(use, action, piece)
        free = use.game.rules.spell_zones(use.game, side, None if action.as_spell else piece, use.leaving)
        return suits and piece.place != "spells" and bool(free) and not rivals(use.game, side, piece)

    def room(self, use: Use, action: PlaceFaceUp) -> int:
        if action.to != "you":
            return NO_LIMIT
        return max(len(use.game.rules.spell_zones(use.game, use.seat, None, use.leaving)), 1)

    def apply(self, use: Use, action: PlaceFaceUp, pieces: list[Piece]) -> Flow[list[Piece]]:
        placed = []
        for piece in pieces:
            if (yield from placing.place(use.game, [piece], self._side(use, action, piece), True, action.as_spell)):
                piece.note(zones.AS_SPELL)
                use.game.tell("note", use.seat, "{0} is placed on the field.", piece)
                placed.append(piece)
        use.game.changed()
        return placed

    def _side(self, use: Use, action: PlaceFaceUp, piece: Piece) -> int:
        return piece.owner if action.to == "its owner" else use.player(action.to)


@verb(SetAsSpell)
class SettingAsSpell(CardVerb[SetAsSpell]):
    purpose = "set"

    def accepts(self, use: Use, action: SetAsSpell, piece: Piece) -> bool:
        return CanBeSetAsSpell in piece.book.kinds and not piece.on_field

    def room(self, use: Use, action: SetAsSpell) -> int:
        return len(use.game.rules.spell_zones(use.game, use.seat, None, use.leaving))

    def apply(self, use: Use, action: SetAsSpell, pieces: list[Piece]) -> Flow[list[Piece]]:
        return placing.place(use.game, pieces, use.seat, face_up=False, any_zone=True, as_set=True)


@verb(Rearrange)
class Rearranging(CardVerb[Rearrange]):
    def accepts(self, use: Use, action: Rearrange, piece: Piece) -> bool:
        return piece.place == "monsters" and piece.controller == use.seat

    def possible(self, use: Use, action: Rearrange) -> bool:
        return len(self.candidates(use, action)) > 1

    def apply(self, use: Use, action: Rearrange, pieces: list[Piece]) -> Flow[list[Piece]]:
        options = [Option("zone", seat=use.seat, value=piece.zone) for piece in pieces]
        chosen = {}
        for piece in pieces:
            chosen[piece] = yield from ask_one(Question("zone", use.seat, "monsters", options, about=piece))
            options = [each for each in options if each is not chosen[piece]]
        for piece, zone in chosen.items():
            piece.zone = int(zone.value)
            piece.hidings += 1
        use.game.pile(use.seat, "monsters").sort(key=lambda piece: piece.zone)
        use.game.changed()
        use.game.tell("note", use.seat, "{0} rearranges the monsters.", use.piece)
        return pieces
