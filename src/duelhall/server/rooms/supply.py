"""What a room is stocked from: the cubes, decks and Hordes, built in and the host's own."""

from contextlib import suppress
from functools import lru_cache

from duelhall.cards import builtin
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.cards.lists import CubeReading, name_from_file
from duelhall.cards.shelf import Saved
from duelhall.draft.packs import USUAL_PACKS
from duelhall.errors import DuelhallError
from duelhall.formats.scry import settings as scry
from duelhall.formats.solitaire import settings as solitaire
from duelhall.server.compiling import AssistedCounts
from duelhall.server.hall import Hall, described
from duelhall.server.hall_messages import AssistedCount
from duelhall.server.rooms.messages import CubeChoice, CubeSummary, RoomOptions, RoomSettings

_MOST_PROBLEMS = 50
_YOUR_OWN = "Your own"


class Supply:
    def __init__(self, hall: Hall) -> None:
        self.hall, self._counts = hall, AssistedCounts()
        self._read = lru_cache(maxsize=4)(self._read_anew)

    def options(self, for_host: bool) -> RoomOptions:
        cubes = [CubeChoice(it.id, it.name, it.blurb, True, len(it.cards)) for it in builtin.cubes()]
        for saved in self.hall.shelf.list() if for_host else ():
            if saved.use == "cube":
                with suppress(DuelhallError):
                    cubes.append(self._choice(saved))
        return RoomOptions(
            defaults=RoomSettings(cube=builtin.cubes()[0].id, horde=builtin.hordes()[0].id),
            cubes=cubes,
            decks=self.hall.decks(own=for_host),
            hordes=[horde for horde in self.hall.hordes() if for_host or horde.built_in],
            scry_settings=described(scry.DESCRIPTIONS, scry.Settings().as_dict()),
            horde_settings=described(solitaire.DESCRIPTIONS, solitaire.Settings().as_dict()),
        )

    def _choice(self, saved: Saved) -> CubeChoice:
        """A cube is not read until it is chosen, unless it is so small that the store may have lacked its cards."""
        size = saved.main if saved.main >= 4 * USUAL_PACKS.picks else len(self.cube(saved.id, extra_deck=True)[0])
        return CubeChoice(saved.id, saved.name, _YOUR_OWN, False, size)

    def cube(self, cube_id: str, extra_deck: bool = False) -> tuple[tuple[Card, ...], CubeSummary]:
        if built_in := _built_in(cube_id):
            reading = CubeReading(Deck(built_in.name, built_in.cards), [])
        else:
            whole = self._read(cube_id, self.hall.shelf.original(cube_id), self.hall.catalog.revision)
            reading = whole if extra_deck else whole.without_extra_deck()
        return reading.cards, CubeSummary(
            id=cube_id,
            name=reading.name,
            blurb=built_in.blurb if built_in else _YOUR_OWN,
            built_in=built_in is not None,
            size=len(reading.cards),
            left_out=reading.left_out,
            problems=[problem.message for problem in reading.problems[:_MOST_PROBLEMS]],
            needs_store=reading.needs_store,
        )

    def _read_anew(self, cube_id: str, *_depends_on: object) -> CubeReading:
        return self.hall.shelf.load_cube(cube_id, self.hall.catalog, extra_deck=True)

    def assisted(self, cube_id: str, extra_deck: bool) -> AssistedCount:
        """As far as it has got."""
        cards = self.cube(cube_id, extra_deck)[0]
        return AssistedCount(0, len(cards), len(cards)) if _built_in(cube_id) else self._counts.so_far(cards)

    def add_cube(self, file_name: str, data: bytes) -> CubeSummary:
        return self.cube(self.hall.shelf.save_cube(name_from_file(file_name), data, self.hall.catalog))[1]

    def delete_cube(self, cube_id: str) -> None:
        if _built_in(cube_id):
            raise DuelhallError("A built-in cube cannot be deleted.")
        self.hall.shelf.delete(cube_id)

    def deck(self, deck_id: str, for_host: bool) -> Deck:
        if not for_host and all(deck.id != deck_id for deck in builtin.decks()):
            raise DuelhallError("There is no such built-in deck. To bring your own, paste it or choose its file.")
        return self.hall.read(deck_id).deck


def _built_in(cube_id: str) -> builtin.BuiltInCube | None:
    return next((cube for cube in builtin.cubes() if cube.id == cube_id), None)
