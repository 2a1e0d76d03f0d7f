"""What a room is stocked from: the cubes, decks and Hordes, built in and the host's own."""

from collections.abc import Sequence
from contextlib import suppress

from duelhall import draft
from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.cards.lists import CubeReading, name_from_file
from duelhall.errors import DuelhallError
from duelhall.formats.scry import settings as scry
from duelhall.formats.solitaire import settings as solitaire
from duelhall.server.hall import Hall, described
from duelhall.server.rooms.messages import CubeSummary, RoomOptions, RoomSettings

_MOST_PROBLEMS = 50


class Supply:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    def options(self, for_host: bool) -> RoomOptions:
        cubes = [self.cube(cube.id)[1] for cube in builtin.cubes()]
        for saved in self.hall.shelf.list() if for_host else ():
            if saved.use == "cube":
                with suppress(DuelhallError):
                    cubes.append(self.cube(saved.id)[1])
        return RoomOptions(
            defaults=RoomSettings(cube=builtin.cubes()[0].id, horde=builtin.hordes()[0].id),
            cubes=cubes,
            decks=self.hall.decks(own=for_host),
            hordes=[horde for horde in self.hall.hordes() if for_host or horde.built_in],
            scry_settings=described(scry.DESCRIPTIONS, scry.Settings().as_dict()),
            horde_settings=described(solitaire.DESCRIPTIONS, solitaire.Settings().as_dict()),
        )

    def cube(self, cube_id: str, extra_deck: bool = False) -> tuple[Sequence[Card], CubeSummary]:
        if built_in := next((cube for cube in builtin.cubes() if cube.id == cube_id), None):
            reading = CubeReading(Deck(built_in.name, built_in.cards), [])
        else:
            reading = self.hall.shelf.load_cube(cube_id, self.hall.catalog, extra_deck=extra_deck)
        return reading.cards, CubeSummary(
            id=cube_id,
            name=reading.name,
            blurb=built_in.blurb if built_in else "Your own",
            built_in=built_in is not None,
            size=len(reading.cards),
            assisted=0 if built_in else len(draft.assisted(reading.cards)),
            left_out=reading.left_out,
            problems=[problem.message for problem in reading.problems[:_MOST_PROBLEMS]],
            needs_store=reading.needs_store,
        )

    def add_cube(self, file_name: str, data: bytes) -> CubeSummary:
        return self.cube(self.hall.shelf.save_cube(name_from_file(file_name), data, self.hall.catalog))[1]

    def delete_cube(self, cube_id: str) -> None:
        if any(cube.id == cube_id for cube in builtin.cubes()):
            raise DuelhallError("A built-in cube cannot be deleted.")
        self.hall.shelf.delete(cube_id)

    def deck(self, deck_id: str, for_host: bool) -> Deck:
        if not for_host and all(deck.id != deck_id for deck in builtin.decks()):
            raise DuelhallError("There is no such built-in deck. To bring your own, paste it or choose its file.")
        return self.hall.read(deck_id).deck
