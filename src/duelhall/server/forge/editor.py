"""What the Forge's routes do with a card that is being written."""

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
        return messages.ForgeOverview(
            [card_info(card) for card in sorted(cards, key=lambda card: card.name.casefold())],
            own.faults,
            [messages.ForgeExample(label, design) for label, design in EXAMPLES.items()],
            [*MONSTER_TYPES],
            custom.LONGEST_NAME,
            custom.LONGEST_TEXT,
        )

    def printed(self, passcode: int) -> CardInfo:
        return card_info(self._printed(passcode))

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
        card, own, old = self.finished(work), self._catalog.own, work.replacing
        writing = custom.writing_of(card)
        assert writing
        own.save(writing)
        lists = []
        if isinstance(writing, Design) and old != card.passcode and old in own.read().cards:
            lists = self._library.replace_card(old, card)
            own.delete(old)
        return messages.ForgedCard(card_info(card), lists)

    def delete(self, passcode: int) -> None:
        if card := self._catalog.own.read().cards.get(passcode):
            # A list that has it by name alone is given its text.
            self._library.replace_card(passcode, card)
        self._catalog.own.delete(passcode)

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
        if namesake and namesake.origin != "custom":
            faults.append(f"{namesake.name} is a printed card. Give yours another name, or reword that one.")
        elif namesake and namesake.passcode not in (card.passcode, replacing):
            faults.append(f"You have a card named {namesake.name} already.")
        return faults
