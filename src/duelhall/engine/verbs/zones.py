"""Choosing zones."""

from duelhall.effects.zones import ChooseZones
from duelhall.engine import zones
from duelhall.engine.questions import Flow, Option, Question, ask_number, ask_one
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, verb


@verb(ChooseZones)
class ChoosingZones(Verb[ChooseZones]):
    def possible(self, use: Use, action: ChooseZones) -> bool:
        return len(self._unused(use, action)) >= action.count

    def perform(self, use: Use, action: ChooseZones) -> Flow[bool]:
        unused = self._unused(use, action)
        most = min(action.most or action.count, len(unused))
        count = yield from ask_number(use.seat, "how many zones", min(action.count, most), most, use)
        for _ in range(count):
            zone = yield from ask_one(Question("zone", use.seat, action.row, unused, about=use.piece))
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
