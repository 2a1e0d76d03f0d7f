"""What the Forge's routes do with a card that is being written."""

from collections.abc import Iterable

from duelhall.builder.fits import fit
from duelhall.builder.library import Library
from duelhall.cards import custom
from duelhall.cards.card import MONSTER_TYPES, Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.custom import Design, Rewording, Writing
from duelhall.errors import DuelhallError
from duelhall.formats.solitaire.settings import Settings
from duelhall.server.facts import card_info
from duelhall.server.forge import messages
from duelhall.server.forge.examples import EXAMPLES
from duelhall.server.messages import CardInfo
from duelhall.text import compile_card


class CardEditor:
    def __init__(self, catalog: Catalog, library: Library) -> None:
        self._catalog, self._library = catalog, library

    def overview(self) -> messages.ForgeOverview:
        own = self._catalog.own.read()
        cards = [*own.cards.values(), *filter(None, map(self._catalog.by_passcode, own.rewordings))]
        printed = self._catalog.as_printed()
        deleted = [
            it.writing for it in own.deleted if isinstance(it.writing, Design) or printed.by_passcode(it.passcode)
        ]
        return messages.ForgeOverview(
            _by_name(cards),
            _by_name(map(self._sketch, deleted)),
            own.faults,
            [messages.ForgeExample(label, design) for label, design in EXAMPLES.items()],
            [*MONSTER_TYPES],
            custom.LONGEST_NAME,
            custom.LONGEST_TEXT,
        )

    def own_card(self, passcode: int) -> CardInfo | None:
        """The user's card or rewording as it now is, by any passcode that it has had."""
        found = self._catalog.own.read().known_as.get(passcode)
        return card_info(self._sketch(found.writing)) if found and not found.deleted else None

    def wordings(self, passcode: int) -> messages.Wordings:
        printed, in_lists = self._printed(passcode), []
        for list_id, sheet in self._library.holding(passcode):
            carried = (it for it in sheet.writings if isinstance(it, Rewording) and it.passcode == passcode)
            if rewording := next(carried, None):
                in_lists.append(messages.ListWording(list_id, sheet.title, card_info(self._sketch(rewording))))
        return messages.Wordings(card_info(printed), in_lists)

    def drop_wording(self, passcode: int, list_id: str) -> None:
        """That list then plays the card as the user's others do."""
        with self._library.editing:
            if sheet := dict(self._library.holding(passcode)).get(list_id):
                self._library.save(sheet.with_card(passcode, self._printed(passcode)), list_id)

    def preview(self, work: messages.ForgeWork) -> messages.ForgePreview:
        card = self._sketch(work.writing)
        script = compile_card(card)
        snags = [messages.ForgeSnag(it.sentence[: it.offset], it.words, it.reason) for it in script.unread]
        faults = self._faults(card, work.replacing)
        poor_fit = fit(card, Settings()).reason if script.automatic and not faults else ""
        return messages.ForgePreview(card_info(card), snags, faults, poor_fit)

    def finished(self, work: messages.ForgeWork) -> Card:
        card = self._sketch(work.writing)
        if faults := self._faults(card, work.replacing):
            raise DuelhallError(faults[0])
        return card

    def save(self, work: messages.ForgeWork) -> messages.ForgedCard:
        own = self._catalog.own
        with self._library.editing:
            if (current := self._changed_meanwhile(work)) and current != self._sketch(work.writing):
                return messages.ForgedCard(card_info(current), [], saved=False)
            card = self.finished(work)
            writing = custom.writing_of(card)
            assert writing
            old = own.read().latest(work.replacing or 0) if card.origin == "custom" else None
            # The lists come first: if one cannot be written, saving again finishes the job.
            lists = self._library.replace_card(old.passcode, card) if old and old != card else []
            own.save(writing, old.passcode if old else None)
        return messages.ForgedCard(card_info(card), lists, saved=True)

    def _changed_meanwhile(self, work: messages.ForgeWork) -> Card | None:
        own = self._catalog.own.read()
        if isinstance(work.writing, Design):
            card = own.latest(work.replacing or 0)
            return card if card and card.passcode != work.replacing else None
        rewording = own.rewordings.get(work.writing.passcode)
        card = self._sketch(rewording) if rewording else None
        return card if card and card_info(card).key != work.seen else None

    def delete(self, passcode: int) -> None:
        with self._library.editing:
            if card := self._catalog.own.read().latest(passcode):
                # A list that has it by name alone is given its text.
                self._library.replace_card(card.passcode, card)
            self._catalog.own.delete(passcode)

    def restore(self, passcode: int) -> None:
        if not (found := self._catalog.own.read().known_as.get(passcode)):
            raise DuelhallError("That card has been deleted for good.")
        self.save(messages.ForgeWork(found.writing, found.passcode))

    def erase(self, passcode: int) -> None:
        self._catalog.own.erase(passcode)

    def _sketch(self, writing: Writing) -> Card:
        if isinstance(writing, Rewording):
            return custom.reworded(self._printed(writing.passcode), writing)
        return custom.sketched(writing)

    def _printed(self, passcode: int) -> Card:
        if card := self._catalog.as_printed().by_passcode(passcode):
            return card
        raise DuelhallError(f"No printed card has the passcode {passcode}.")

    def _faults(self, card: Card, replacing: int | None) -> list[str]:
        if card.origin != "custom":
            return []
        faults, namesake = custom.faults(card), self._catalog.by_name(card.name)
        edited = self._catalog.own.read().latest(replacing or 0)
        if namesake and namesake.origin != "custom":
            faults.append(f"{namesake.name} is a printed card. Give yours another name, or reword that one.")
        elif namesake and namesake != edited and (edited or namesake != card):
            faults.append(f"You have a card named {namesake.name} already.")
        return faults


def _by_name(cards: Iterable[Card]) -> list[CardInfo]:
    return [card_info(card) for card in sorted(cards, key=lambda card: card.name.casefold())]
