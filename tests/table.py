"""For tests that read like play: invent some cards, lay them out, make moves by name, and look at the table."""

from dataclasses import dataclass
from itertools import count

from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Seat, State
from duelhall.engine.play.setup import lay, lay_monster
from duelhall.formats.duel import Duel
from duelhall.formats.scry.rules import Scry
from duelhall.formats.scry.settings import Settings as ScrySettings
from duelhall.formats.scry.start import first_memory
from duelhall.formats.solitaire.horde import HordeState
from duelhall.formats.solitaire.rules import Solitaire
from duelhall.formats.solitaire.settings import Settings
from duelhall.formats.solitaire.start import raise_shields
from duelhall.text import compile_card

_passcodes = count(900_000_001)


def monster(name, atk=1000, defense=1000, level=4, attribute="EARTH", text="", kinds="", race="Warrior", **more):
    """`kinds` is words such as "tuner", or "xyz effect". Without any, text makes it an Effect Monster."""
    words = set(kinds.split())
    if not words & {"normal", "effect", "fusion", "synchro", "xyz", "link", "ritual"}:
        words.add("effect" if text else "normal")
    return Card(
        next(_passcodes), name, frozenset({"monster", *words}), text, attribute, race, level, atk, defense, **more
    )


def spell(name, text, kind="normal"):
    return Card(next(_passcodes), name, frozenset({"spell", kind}), text)


def trap(name, text, kind="normal"):
    return Card(next(_passcodes), name, frozenset({"trap", kind}), text)


FILLER = tuple(monster(f"Filler {number}", 100, 100, 12) for number in range(10))


@dataclass
class Side:
    """A monster is a card in Attack Position, or `(card, position, *materials)`. Decks are top first."""

    hand: tuple = ()
    monsters: tuple = ()
    spells: tuple = ()
    deck: tuple = FILLER
    grave: tuple = ()
    banished: tuple = ()
    extra: tuple = ()
    lp: int = 8000
    by_hand: bool = False


def lay_out(sides, seed="test", assisted=False):
    def script(card):
        compiled = compile_card(card)
        assert compiled.automatic or assisted, compiled.unread
        return compiled

    state = State(seed, [Seat(f"Seat {seat}", side.lp, by_hand=side.by_hand) for seat, side in enumerate(sides)])
    for seat, side in enumerate(sides):
        for place in ("hand", "spells", "deck", "grave", "banished", "extra"):
            lay(state, seat, place, map(script, getattr(side, place)))
        for entry in side.monsters:
            card, position, *materials = entry if isinstance(entry, tuple) else (entry, "attack")
            lay_monster(state, seat, script(card), position, map(script, materials))
    return state


def duel(*sides, seed="test"):
    """Seat 0's Main Phase, in a turn that has a Battle Phase."""
    state = lay_out(sides if len(sides) > 1 else [*sides, Side()], seed, any(side.by_hand for side in sides))
    state.turn, state.phase = 3, "main1"
    return Table(Game(Duel(), state))


def solitaire(you=None, horde=None, shields=(), seed="test", watcher=None, **settings):
    """The player's Main Phase, in a turn that has a Battle Phase. `end()` lets the Horde play."""
    you, horde = you or Side(), horde or Side(deck=())
    horde.deck = (*shields, *horde.deck)
    state = lay_out([you, horde], seed, you.by_hand)
    state.turn, state.phase, state.memory = 3, "main1", HordeState()
    raise_shields(state, len(shields))
    return Table(Game(Solitaire(Settings.parse({"shields": len(shields), **settings})), state, watcher))


def scry(*sides, seed="test", phase="main1", **settings):
    """Seat 0's first action of turn 1. Sides that are not given, up to four, are empty."""
    sides = [*sides, *(Side() for _ in range(settings.pop("players", 4) - len(sides)))]
    rules = Scry(ScrySettings.parse(settings))
    state = lay_out(sides, seed, any(side.by_hand for side in sides))
    state.phase, state.memory = phase, first_memory(len(sides), rules.settings, opener=0)
    return Table(Game(rules, state))


def _name(thing):
    return thing if isinstance(thing, str) else thing.name


class Table:
    """Each move first passes any response windows that stand before it. Cards are given as cards, or by name."""

    def __init__(self, game):
        self.game = game

    @property
    def question(self):
        return self.game.question

    def _index(self, verb, card, taken=()):
        for index, option in enumerate(self.question.options):
            named = card is None or _name(card) in (option.piece and option.piece.card.name, option.value)
            if verb in (None, option.verb) and named and index not in taken:
                return index
        return None

    def wait(self):
        """Passes until something other than a response is asked."""
        while self.question and self.question.kind == "chain":
            self.game.answer(range(self.question.least))
        return self

    def do(self, verb, card=None):
        self.wait()
        index = self._index(verb, card)
        assert index is not None, f"cannot {verb} {card and _name(card)}: {self.offered()}"
        self.game.answer([index])
        return self

    def activate(self, card):
        """As a move, or in the first window that offers it."""
        while self.question.kind == "chain" and self._index("activate", card) is None:
            self.game.answer(range(self.question.least))
        index = self._index("activate", card)
        assert index is not None, f"{_name(card)} was never offered: {self.offered()}"
        self.game.answer([index])
        return self

    def decline(self):
        self.game.answer([])
        return self

    def pick(self, *cards):
        """Cards or labels, all at once or one at a time, as the question asks."""
        self.wait()
        picks = []
        for card in cards:
            index = self._index(None, card, picks)
            assert index is not None, f"{_name(card)} is not among {self.offered()}"
            picks.append(index)
            if self.question.most == 1:
                self.game.answer([picks.pop()])
        if picks:
            self.game.answer(picks)
        return self

    def number(self, value):
        self.game.answer([value])
        return self

    def attack(self, attacker, target=None):
        if self.wait().game.state.phase == "main1":
            self.do("battle")
        self.do("attack", attacker)
        if self.question and self.question.purpose == "attack":
            index = self._index("player" if target is None else "card", target)
            assert index is not None, f"cannot attack {target and _name(target)}: {self.offered()}"
            self.game.answer([index])
        return self

    def name_player(self, seat, verb="player"):
        self.wait().game.answer([[(it.verb, it.seat) for it in self.question.options].index((verb, seat))])
        return self

    def end(self):
        return self.do("end")

    def offered(self):
        return [(it.verb, it.piece.card.name if it.piece else it.value) for it in self.question.options]

    def can(self, verb, card=None):
        return self._index(verb, card) is not None

    def is_offered(self, card):
        """Passes windows until the card is offered, or until something else is asked."""
        while self.question and self.question.kind == "chain":
            if self.can("activate", card):
                return True
            self.game.answer(range(self.question.least))
        return False

    def piece(self, card):
        """The copy on the field, if there is one."""
        copies = [piece for piece in self.game.state.pieces if piece.card.name == _name(card)]
        return max(copies, key=lambda piece: piece.on_field)

    def names(self, seat, place):
        return [piece.card.name for piece in self.game.pile(seat, place)]

    def place(self, card):
        return self.piece(card).place

    def position(self, card):
        piece = self.piece(card)
        assert piece.place == "monsters", piece
        return "set" if not piece.face_up else "defense" if piece.defending else "attack"

    def stats(self, card):
        now = self.game.now(self.piece(card))
        return now.atk, now.defense

    def lp(self, seat):
        return self.game.state.seats[seat].lp

    @property
    def winners(self):
        return self.game.outcome and self.game.outcome.winners
