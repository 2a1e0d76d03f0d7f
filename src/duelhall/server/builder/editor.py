"""What the builder's routes do."""

from collections import Counter
from dataclasses import replace
from urllib.parse import quote

from duelhall.builder import files, links
from duelhall.builder.advice import advise
from duelhall.builder.checking import check_horde
from duelhall.builder.fits import fit, has_a_cost
from duelhall.builder.generating import Dials, generate
from duelhall.builder.library import Library
from duelhall.builder.measures import charts
from duelhall.builder.merging import merge
from duelhall.builder.searching import PAGE, Index
from duelhall.builder.sheet import ListUse, Sheet, SheetLine, custom_cards
from duelhall.builder.words import counted
from duelhall.cards import builtin
from duelhall.cards.card import MONSTER_TYPES, Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import file_stem, legality, name_from_file, to_ydk, to_ydke
from duelhall.cards.shelf import NoSuchListError, Saved, Shelf
from duelhall.draft.packs import USUAL_PACKS
from duelhall.errors import DuelhallError
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.server.builder import messages
from duelhall.server.facts import card_info
from duelhall.server.hall_messages import Setting, SettingChoice
from duelhall.server.messages import CardInfo

_FULL_TABLE = 4
_SEARCH_SECONDS = 0.05


class ListEditor:
    def __init__(self, catalog: Catalog, shelf: Shelf) -> None:
        self._catalog, self._shelf = catalog, shelf
        self._library = Library(shelf, catalog)
        self._indexed: tuple[object, Index] | None = None

    # The shelf

    def overview(self) -> messages.BuilderOverview:
        built_in: list[tuple[ListUse, str, str, Deck, Card]] = [
            *(("horde", it.id, it.blurb, it.deck, it.faces[1]) for it in builtin.hordes()),
            *(("deck", it.id, it.blurb, it.deck, it.cover) for it in builtin.decks()),
            *(("cube", it.id, it.blurb, Deck(it.name, it.cards), it.cards[0]) for it in builtin.cubes()),
        ]
        items = [*map(self._item, self._shelf.list())] + [
            messages.ShelfItem(id_, use, deck.name, blurb, len(deck.main), True, card_info(cover), None)
            for use, id_, blurb, deck, cover in built_in
        ]
        usual = Settings().as_dict()
        settings = [
            Setting(it.key, it.label, usual[it.key], [SettingChoice(c.value, c.label, c.meaning) for c in it.choices])
            for it in DESCRIPTIONS
        ]
        known = self._catalog.stored or len(builtin.pool())
        return messages.BuilderOverview(
            items, [*map(self._item, self._shelf.deleted.list())], settings, [*MONSTER_TYPES], Dials(), known
        )

    def _item(self, saved: Saved) -> messages.ShelfItem:
        card = self._catalog.by_passcode(saved.cover) if saved.cover else None
        cover = card_info(card) if card else None
        return messages.ShelfItem(saved.id, saved.use, saved.name, "", saved.main, False, cover, saved.fault)

    def open(self, use: ListUse, list_id: str) -> messages.OpenedSheet:
        return self._opened(self._library.open(use, list_id))

    def read(self, use: ListUse, file_name: str, data: bytes) -> messages.OpenedSheet:
        return self._opened(files.read_sheet(data, self._catalog, use, name_from_file(file_name)))

    def _opened(self, reading: files.SheetReading) -> messages.OpenedSheet:
        sheet = reading.sheet.to_edit(self._catalog)
        known = dict.fromkeys(card for _, card in sheet.cards(self._catalog) if card)
        # Compiling a whole collection would take many seconds, and a row shows no text.
        outlines = [card_info(replace(card, text="", pendulum_text="")) for card in known]
        # Without the store, every card but the built-in ones has a problem, and the first says why.
        problems = reading.problems[:1] if reading.needs_store else reading.problems
        return messages.OpenedSheet(sheet, outlines, [it.message for it in problems], reading.has_settings)

    def refresh(self, edit: messages.EditedSheet) -> messages.RefreshedSheet:
        return messages.RefreshedSheet(self._opened(files.SheetReading(edit.sheet, [])), self._other_edit(edit))

    def save(self, edit: messages.EditedSheet) -> messages.SavedSheet:
        sheet = edit.sheet
        with self._library.editing:
            if edit.replacing and (other := self._other_edit(edit)):
                return messages.SavedSheet(edit.replacing, sheet.title, other)
            if not edit.replacing:
                sheet = replace(sheet, name=self._library.free_name(sheet, "copy" if edit.base else ""))
            return messages.SavedSheet(self._library.save(sheet, edit.replacing), sheet.title, None)

    def _other_edit(self, edit: messages.EditedSheet) -> messages.OtherEdit | None:
        if not (edit.replacing and edit.base):
            return None
        try:
            saved = self._library.open(edit.sheet.use, edit.replacing)
        except NoSuchListError:
            return None
        # What the Forge has changed since is no edit of the list.
        base, yours, theirs = (it.to_edit(self._catalog) for it in (edit.base, edit.sheet, saved.sheet))
        both, changes = merge(base, yours, theirs)
        return messages.OtherEdit(changes, self._opened(saved), both) if changes else None

    def delete(self, list_id: str) -> None:
        self._shelf.delete(list_id)

    def restore(self, list_id: str) -> None:
        self._shelf.restore(list_id)

    def erase(self, list_id: str) -> None:
        self._shelf.erase(list_id)

    def share(self, sheet: Sheet) -> messages.SharedSheet:
        if not sheet.lines:
            raise DuelhallError("There are no cards to share yet.")
        sheet, stem = sheet.to_share(self._catalog), file_stem(sheet.title)
        if sheet.use == "horde":
            link, file = links.write_link(sheet), files.write_sheet(sheet)
            return messages.SharedSheet(stem + files.SUFFIX, file, link, links.as_fragment(link), _carried(sheet))
        deck, notes = sheet.deck(self._catalog), _carried(sheet)
        link = to_ydke(deck)
        if missing := sheet.size - len(deck.cards):
            notes.append(
                f"The links leave out {counted(missing, 'card')} that your card store lacks. The file does not."
            )
        # A .ydk is what other programs read, but it has no room for counts or for cards that are unknown.
        is_whole = sheet.use != "collection" and not missing
        suffix, file = (".ydk", to_ydk(deck)) if is_whole else (".txt", files.write_sheet(sheet))
        fragment = f"{links.PAGE}{sheet.use}/ydke/{quote(link.removeprefix('ydke://'), '!=+')}"
        return messages.SharedSheet(stem + suffix, file, link, fragment, notes)

    # Cards

    def card(self, line: SheetLine) -> CardInfo:
        [(_, card)] = Sheet("deck", "", [line]).cards(self._catalog)
        if card is None:
            raise DuelhallError(f"No card has the passcode {line.passcode}.")
        return card_info(card)

    def search(self, request: messages.CardSearch) -> messages.FoundCards:
        settings, owned = Settings.parse(request.settings), self._collection(request.collection)
        most = min(max(request.most, 1), PAGE)
        cards, next_start = self._index().search(request.filter, settings, owned, request.start, most, _SEARCH_SECONDS)
        found = [
            messages.FoundCard(card_info(it), fit(it, settings).reason, owned[it] if owned else None) for it in cards
        ]
        return messages.FoundCards(found, next_start, 0 if next_start is None else most - len(found))

    def generate(self, request: messages.GenerateHorde) -> messages.OpenedSheet:
        settings = Settings.parse(request.settings)
        printed = [card for card in self._index().cards if card.origin != "custom"]
        kept = custom_cards(request.lines, self._catalog)
        generated = generate(request.dials, printed, settings, self._collection(request.collection), kept)
        sheet = Sheet.of("horde", Deck("", generated.cards), settings)
        return replace(self._opened(files.SheetReading(sheet, [])), notes=generated.notes)

    def _collection(self, list_id: str | None) -> Counter[Card] | None:
        return Counter(self._shelf.load(list_id, self._catalog).deck.main) if list_id else None

    def _index(self) -> Index:
        written = self._catalog.revision
        if self._indexed is None or self._indexed[0] != written:
            self._indexed = (written, Index([*self._catalog.all(), *self._catalog.custom_cards()]))
        return self._indexed[1]

    # Judging

    def review(self, request: messages.ReviewSheet) -> messages.SheetReview:
        sheet, deck = request.sheet, request.sheet.deck(self._catalog)
        review = messages.SheetReview(None, [], charts(deck.main), None, [], [], [])
        if sheet.use == "horde":
            settings = Settings.parse(sheet.settings)
            report = check_horde(deck.main, settings)
            costly = [card.name for card in dict.fromkeys(deck.main) if has_a_cost(card)]
            review = messages.SheetReview(
                report.fault, report.warnings, report.charts, report.expected, report.poor_fits, [], costly
            )
            if request.against and deck.main:
                foe = self._library.open("deck", request.against).sheet.deck(self._catalog)
                review.advice = advise(foe, deck.main, settings)
        elif sheet.use == "deck":
            review.warnings = [problem.message for problem in legality.deck_warnings(deck)]
            if len(deck.main) < OPENING_HAND:
                review.fault = f"A deck needs {OPENING_HAND} Main Deck cards to fill a hand."
            if request.against:
                horde = self._library.horde(request.against)
                review.advice = advise(deck, horde.deck.main, horde.settings)
        elif sheet.use == "cube":
            review.warnings = _cube_warnings(deck)
        if missing := sheet.size - len(deck.cards):
            review.warnings.append(f"Not in your card store, and left out of games: {counted(missing, 'card')}.")
        return review


def _carried(sheet: Sheet) -> list[str]:
    if not sheet.writings:
        return []
    cards = counted(len(sheet.writings), "custom or reworded card")
    return [f"It takes {cards} along to any Duelhall. Other programs know only printed cards, in their printed words."]


def _cube_warnings(cube: Deck) -> list[str]:
    drafted, needed = sum(not card.in_extra_deck for card in set(cube.main)), _FULL_TABLE * USUAL_PACKS.picks
    if drafted >= needed:
        return []
    return [f"{_FULL_TABLE} players with {USUAL_PACKS} need {needed} Main Deck cards, and this cube has {drafted}."]
