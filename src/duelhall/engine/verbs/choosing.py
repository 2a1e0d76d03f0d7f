"""Verbs that work on cards: finding the cards, and asking where there is a choice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from duelhall.effects.actions import CardAction
from duelhall.effects.amounts import CountFor, LastAmount
from duelhall.effects.selections import All, Choose, Excavated, Extreme, It, Paid, Several, Targets, This, Top
from duelhall.effects.terms import Selection, Term
from duelhall.effects.traits import Among
from duelhall.engine.in_force import affects
from duelhall.engine.meaning import against_each, find, matching, value_of
from duelhall.engine.questions import Flow, ask_cards
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb

C = TypeVar("C", bound=CardAction)

Accepts = Callable[[Piece], bool]

NO_LIMIT = 999


class CardVerb(Verb[C]):
    purpose = "choose"
    peeks = False
    """Whether the player's own face-down cards count for what they are."""
    takes_away = False
    """Whether, as a cost, it leaves the cards unavailable to the rest of the effect."""

    def accepts(self, use: Use, action: C, piece: Piece) -> bool:
        return True

    def room(self, use: Use, action: C) -> int:
        """How many cards it could take at most."""
        return NO_LIMIT

    def apply(self, use: Use, action: C, pieces: list[Piece]) -> Flow[list[Piece]]:
        """Returns the cards that it worked on."""
        raise NotImplementedError

    def candidates(self, use: Use, action: C) -> list[Piece]:
        return candidates(use, action.cards, lambda piece: self.accepts(use, action, piece), self.peeks)

    def possible(self, use: Use, action: C) -> bool:
        accepts: Accepts = lambda piece: self.accepts(use, action, piece)  # noqa: E731
        return enough(use, action.cards, accepts, self.room(use, action), self.peeks)

    def perform(self, use: Use, action: C) -> Flow[bool]:
        accepts: Accepts = lambda piece: self.accepts(use, action, piece)  # noqa: E731
        picked = yield from pick(use, action.cards, self.purpose, accepts, self.room(use, action), self.peeks)
        reached = [piece for piece in picked if affects(use, piece)]
        lives = {piece: piece.life for piece in reached}
        searched = not (isinstance(action.cards, Top | It) or use.excavated)
        from_deck = {it.owner for it in picked if it.place == "deck" and searched}
        use.it = (yield from self.apply(use, action, reached)) if reached else []
        if use.paying:
            use.paid = [*use.paid, *use.it]
        elif use.piece in use.it and use.piece.life != lives.get(use.piece, use.piece.life):
            use.life = use.piece.life  # An effect that moves its own card goes on calling it "this card".
        self.after_search(use, action, from_deck)
        return bool(use.it)

    def after_search(self, use: Use, action: C, seats: set[int]) -> None:
        for seat in sorted(seats):
            use.game.rules.shuffle(use.game.state, seat)


def candidates(use: Use, selection: Selection, accepts: Accepts, peek: bool = False) -> list[Piece]:
    if isinstance(selection, Choose | All):
        # A Spell or Trap that is on its way to the GY is not there for its own effect to pick.
        passing = use.piece if use.is_card and not use.piece.book.lasts else None
        return [piece for piece in matching(use, selection.cards, peek) if piece is not passing and accepts(piece)]
    return [piece for piece in find(use, selection) if accepts(piece)]


def enough(use: Use, selection: Selection, accepts: Accepts, room: int = NO_LIMIT, peek: bool = False) -> bool:
    if room == 0:
        return False
    if isinstance(selection, Several):
        known = [part for part in selection.parts if isinstance(part, Choose | This) and not is_unknown_yet(use, part)]
        needed = sum(value_of(use, part.count) if isinstance(part, Choose) else 1 for part in known)
        distinct = {piece for part in known for piece in candidates(use, part, accepts, peek)}
        needs = [part for part in selection.parts if not isinstance(part, All)]
        if not needs:
            return any(enough(use, part, accepts, room, peek) for part in selection.parts)
        each = all(enough(use, part, accepts, room, peek) for part in needs)
        return each and min(len(distinct), room) >= needed
    if is_unknown_yet(use, selection):
        return True
    found = candidates(use, selection, accepts, peek)
    if isinstance(selection, Top):
        return len(found) >= max(value_of(use, selection.count), 1)
    if not isinstance(selection, Choose):
        return bool(found)
    count = len({use.game.now(piece).name for piece in found}) if selection.different_names else len(found)
    most = value_of(use, selection.count if selection.most is None else selection.most)
    return most > 0 and min(count, room) >= value_of(use, selection.count)


def is_unknown_yet(use: Use, words: Term | int) -> bool:
    """Before an effect resolves, words that point back at its earlier parts cannot be judged."""
    if use.resolving or isinstance(words, int):
        return False
    if isinstance(words, This):
        return use.foreseen and use.piece in use.it and use.piece not in use.leaving
    # Looking ahead tells which cards "it" will be, but not where they will be by then.
    read_only = use.foreseen and not isinstance(words, It) and not any(it == Among(It()) for it in words.walk())
    return any(
        isinstance(term, LastAmount | Excavated)
        or (isinstance(term, It | CountFor) and not read_only)
        or (isinstance(term, Paid) and not use.paid)
        or (isinstance(term, Targets) and not use.targets)
        for term in words.walk()
    )


def pick(
    use: Use, selection: Selection, purpose: str, accepts: Accepts, room: int = NO_LIMIT, peek: bool = False
) -> Flow[list[Piece]]:
    if isinstance(selection, Several):
        picked: list[Piece] = []
        for part in selection.parts:
            picked.extend(
                (yield from pick(use, part, purpose, lambda it: it not in picked and accepts(it), room, peek))
            )
        return picked
    if isinstance(selection, Extreme) and selection.cards.whose == "opponent" and len(sides := against_each(use)) > 1:
        extremes: list[Piece] = []
        for side in sides:
            extremes += yield from pick(side, selection, purpose, accepts, room, peek)
        return extremes
    found = candidates(use, selection, accepts, peek)
    if isinstance(selection, Choose):
        return (yield from choose(use, selection, purpose, found, room))
    most = 1 if isinstance(selection, Extreme) and not selection.every else room
    return (yield from ask_cards(use.seat, purpose, found, most, most, use)) if most else []


def choose(use: Use, choice: Choose, purpose: str, found: Sequence[Piece], room: int = NO_LIMIT) -> Flow[list[Piece]]:
    game = use.game
    least = value_of(use, choice.count)
    most = min(least if choice.most is None else value_of(use, choice.most), room)
    if use.affordable and least == 1 == most:
        found = [piece for piece in found if use.affordable(piece)]
    if min(len(found), most) < least or most == 0:
        return []
    if choice.random:
        game.declaring = False
        return game.state.random("chance").sample(list(found), least)
    chooser = use.player(choice.chooser)
    if not choice.different_names:
        return (yield from ask_cards(chooser, purpose, found, least, most, use))
    picked: list[Piece] = []
    while found and len(picked) < most:
        if not (one := (yield from ask_cards(chooser, purpose, found, int(len(picked) < least), 1, use))):
            break
        picked += one
        found = [piece for piece in found if game.now(piece).name != game.now(one[0]).name]
    return picked
