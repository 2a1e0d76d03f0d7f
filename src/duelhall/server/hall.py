"""Before the game: the decks and Hordes to choose from, and starting a game with them."""

import os
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from duelhall.builder.advice import warnings_before_a_game
from duelhall.builder.library import Library
from duelhall.builder.sheet import changed
from duelhall.cards import builtin
from duelhall.cards.artwork import Artwork
from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists import Reading, name_from_file
from duelhall.cards.shelf import Saved, Shelf
from duelhall.engine.play.setup import Player
from duelhall.errors import DuelhallError
from duelhall.formats.duel import OPENING_HAND
from duelhall.formats.options import Description
from duelhall.formats.solitaire import odds
from duelhall.formats.solitaire.difficulty import DEFAULT, DIFFICULTIES
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.formats.solitaire.start import new_game
from duelhall.server import hall_messages as messages
from duelhall.server.appraising import Appraiser
from duelhall.server.facts import card_info
from duelhall.server.games.saved_games import SavedGames
from duelhall.server.games.solitaire import SolitaireMatch
from duelhall.server.messages import GameSummary, NewGame, SettingValue
from duelhall.server.saves import damage
from duelhall.text import compile_card

_WHOLE_DECK = 40


class Hall:
    def __init__(self, home: Path) -> None:
        self.catalog, self.shelf, self.games = Catalog.open(home), Shelf(home), SavedGames(home)
        self.library, self._home = Library(self.shelf, self.catalog), home
        self.artwork, self.appraiser = Artwork(home), Appraiser()

    def home(self, store: messages.StoreStatus) -> messages.Home:
        unfinished, troubles = self.games.survey()
        return messages.Home(
            decks=self.decks(),
            hordes=self.hordes(),
            difficulties=[
                messages.Difficulty(it.id, it.name, it.blurb, it.horde, it.settings.as_dict()) for it in DIFFICULTIES
            ],
            default_difficulty=DEFAULT.id,
            settings=described(DESCRIPTIONS, Settings().as_dict()),
            unfinished=unfinished,
            store=store,
            notices=[*damage.notices(self._home), *troubles],
        )

    def hordes(self) -> list[messages.HordeSummary]:
        return [
            messages.HordeSummary(
                it.id,
                it.deck.name,
                it.blurb,
                len(it.deck.main),
                [*map(card_info, it.faces)],
                it.built_in,
                changed(it.settings),
            )
            for it in self.library.hordes()
        ]

    # Decks

    def decks(self, own: bool = True) -> list[messages.DeckSummary]:
        built_in = [self._summary(deck.id, self.read(deck.id)) for deck in builtin.decks()]
        return built_in + [self._saved_summary(saved) for saved in self.shelf.list() if own and saved.use == "deck"]

    def add_deck(self, file_name: str, data: bytes) -> messages.DeckDetail:
        return self.deck(self.shelf.save(name_from_file(file_name), data, self.catalog))

    def deck(self, deck_id: str) -> messages.DeckDetail:
        return self.detail(deck_id, self.read(deck_id))

    def detail(self, deck_id: str, reading: Reading) -> messages.DeckDetail:
        deck = reading.deck
        problems = [messages.DeckProblem(it.message, it.line, list(it.nearest)) for it in reading.problems]
        summary = self._summary(deck_id, reading)
        summary.assisted = sum(not compile_card(card).automatic for card in deck.main + deck.extra)
        return messages.DeckDetail(summary, _entries(deck.main), _entries(deck.extra), _entries(deck.side), problems)

    def delete_deck(self, deck_id: str) -> None:
        if _built_in(deck_id):
            raise DuelhallError("A built-in deck cannot be deleted.")
        self.shelf.delete(deck_id)

    def read(self, deck_id: str) -> Reading:
        built_in = _built_in(deck_id)
        return Reading(built_in.deck, []) if built_in else self.shelf.load(deck_id, self.catalog)

    def _saved_summary(self, saved: Saved) -> messages.DeckSummary:
        """A list that was whole when it was saved is not read again until it is chosen."""
        try:
            if saved.main >= _WHOLE_DECK and saved.cover and (cover := self.catalog.by_passcode(saved.cover)):
                return messages.DeckSummary(
                    saved.id, saved.name, "", False, card_info(cover), saved.main, None, False, True
                )
            return self._summary(saved.id, self.read(saved.id))
        except DuelhallError as error:
            return messages.DeckSummary(saved.id, saved.name, str(error), False, None, 0, 0, False, playable=False)

    def _summary(self, deck_id: str, reading: Reading) -> messages.DeckSummary:
        deck, built_in = reading.deck, _built_in(deck_id)
        cards = deck.main + deck.extra
        cover = built_in.cover if built_in else max(deck.main or cards, key=lambda it: it.atk or 0, default=None)
        return messages.DeckSummary(
            id=deck_id,
            name=deck.name,
            blurb=built_in.blurb if built_in else "",
            built_in=built_in is not None,
            cover=card_info(cover) if cover else None,
            size=len(deck.main),
            assisted=None,
            needs_store=reading.needs_store,
            playable=len(deck.main) >= OPENING_HAND,
        )

    # Games

    def outlook(self, choices: NewGame) -> messages.Outlook:
        reading, (horde, settings) = self.read(choices.deck), self._horde(choices)
        deck, warnings = reading.deck, []
        if missing := sum(problem.copies for problem in reading.problems if problem.kind == "unknown"):
            warnings.append(f"{missing} of this deck’s cards could not be found, and will be left out.")
        if len(deck.main) < OPENING_HAND:
            warnings.append(f"A deck needs {OPENING_HAND} Main Deck cards to fill a hand.")
        elif not any(card.is_monster for card in deck.main):
            warnings.append("This deck has no monsters to attack with.")
        warnings += warnings_before_a_game(deck, horde.main, settings)
        chance = odds.unbreakable_chance(deck, horde.main, settings.shields)
        return messages.Outlook(chance, odds.strongest_atk(deck), warnings)

    def new_game(self, choices: NewGame) -> GameSummary:
        deck, (horde, settings) = self.read(choices.deck).deck, self._horde(choices)
        player = Player("You", [*map(compile_card, deck.main)], [*map(compile_card, deck.extra)], by_hand=True)
        scripts = [*map(compile_card, horde.main)]
        seed = new_seed()
        self.artwork.expect((*deck.cards, *horde.main), public=False)
        # Every setting is saved, so that a later change of a default leaves this game as it is.
        match = SolitaireMatch(NewGame(choices.deck, choices.horde, settings.as_dict()), deck.name, horde.name)
        table = self.games.create(match, lambda watcher: new_game([player], scripts, settings, seed, watcher))
        summary = match.summary(table.id, table.game)
        assert summary
        return summary

    def _horde(self, choices: NewGame) -> tuple[Deck, Settings]:
        horde = self.library.horde(choices.horde)
        return horde.deck, Settings.parse(changed(horde.settings) | choices.settings)


def new_seed() -> str:
    return os.environ.get("DUELHALL_SEED") or secrets.token_hex(16)


def described(settings: Sequence[Description], defaults: Mapping[str, SettingValue]) -> list[messages.Setting]:
    return [
        messages.Setting(
            it.key,
            it.label,
            defaults[it.key],
            [messages.SettingChoice(choice.value, choice.label, choice.meaning) for choice in it.choices],
        )
        for it in settings
    ]


def _built_in(deck_id: str) -> builtin.BuiltInDeck | None:
    return next((deck for deck in builtin.decks() if deck.id == deck_id), None)


def _entries(cards: Sequence[Card]) -> list[messages.DeckEntry]:
    return [messages.DeckEntry(card_info(card), copies) for card, copies in Counter(cards).items()]
