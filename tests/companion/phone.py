"""Someone with the companion beside their cards, by way of the same desk that the routes use."""

from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.formats.solitaire.companion import deeds
from duelhall.server.companion.desk import Desk
from duelhall.server.companion.messages import NewCompanion, Saying, SearchedCard, TypedMonster
from duelhall.server.story.words import plain
from tests.table import FILLER


class Known(Catalog):
    def __init__(self, cards):
        self.cards = {card.passcode: card for card in cards}

    def by_passcode(self, passcode):
        return self.cards.get(passcode)


class Phone:
    """Every call reads the game from its file, so every test is also one of saving."""

    def __init__(self, home, horde=FILLER, known=(), paper=None, **settings):
        self.desk = Desk(home, Known([*horde, *known]), lambda _: Deck("Test Horde", tuple(horde)))
        setup = NewCompanion(None if paper else "test", {"shields": 0, **settings}, paper or 0)
        self.id = self.desk.create(setup).id
        self.path = home / "companion" / f"{self.id}.sqlite"
        self.now = self.desk.standing(self.id)

    def say(self, deed, *names, card=None):
        ids = [name if name in self.ids else self.piece(name).id for name in names]
        if hasattr(card, "kinds"):
            card = SearchedCard(card.passcode)
        deed = deeds.Plain(deed) if isinstance(deed, str) else deed
        self.now = self.desk.say(self.id, Saying(self.now.number, deed, ids, card))
        return self

    def add(self, atk, defense=0, position="attack"):
        """It is then called by its numbers: "1800/0"."""
        return self.say(deeds.Add(position), card=TypedMonster(atk, defense))

    def undo(self):
        self.now = self.desk.undo(self.id, self.now.number)
        return self

    def until(self, occasion):
        while self.occasion not in (occasion, None):
            self.say("next")
        return self

    def round(self):
        return self.say("end").until("your turn")

    @property
    def occasion(self):
        return self.now.cue and self.now.cue.occasion

    @property
    def told(self):
        return " ".join(map(plain, self.now.told))

    @property
    def lp(self):
        return self.now.scene.view.seats[0].lp

    @property
    def shields(self):
        return self.now.scene.horde.shields

    @property
    def ids(self):
        return [piece.id for piece in self._pieces()]

    def name(self, piece):
        return next((card.name.removeprefix("Monster ") for card in self.now.cards if card.key == piece.card), None)

    def names(self, seat, place="monsters"):
        return sorted(self.name(piece) or "?" for piece in getattr(self.now.scene.view.seats[seat], place))

    def piece(self, name):
        return next(piece for piece in self._pieces() if self.name(piece) == name)

    def stats(self, name):
        monster = self.piece(name).monster
        return monster.atk, monster.defense

    def _pieces(self):
        seats = self.now.scene.view.seats
        shields = [shield.piece for shield in self.shields if shield.piece]
        return [*(it for seat in seats for it in seat.monsters), *shields, *seats[1].grave]
