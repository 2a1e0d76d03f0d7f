"""An index of a game's cards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from duelhall.effects.chains import ActivatesFromHand, EarlyTrap, OpenHand
from duelhall.effects.columns import KeepColumn
from duelhall.effects.granting import CopyEffects, Eased, Grant
from duelhall.effects.script import Continuous
from duelhall.effects.statics import Reaction
from duelhall.effects.summons import Inherited, OpenToAll, OpenToTurnPlayer, ThisTurnOrLast
from duelhall.effects.terms import Action
from duelhall.effects.triggers import On
from duelhall.effects.turns import PhasesPassed
from duelhall.engine.model.playbook import TIMES_OF_THE_TURN, Ability
from duelhall.engine.model.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.model.use import Use

HEIR_OF = "heir of"
"""A monster's note: the id of a material whose effects it has."""


class Waiting:
    """The game's cards, indexed by what their effects wait for, and the effects whose wait is over."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.continuous_elsewhere: list[Piece] = []
        """Cards with a continuous effect that works off the field."""
        self.rules_read: set[str] = set()
        self.awaited: set[str] = set()
        """The kinds of event that must be heard as they happen. A timed trigger waits for its player's moment."""
        self.unique: list[Piece] = []
        self.has_pendulums = False
        self.opens_hands = False
        self.hastens_traps = False
        self.triggers_in_hand = False
        self.grants = False
        """Whether any card could gain another's effects."""
        self.bequeaths = False
        """Whether any could gain those of its materials."""
        self.borrowers: list[Piece] = []
        """Those that may have some already."""
        self.counting: list[tuple[Piece, On]] = []
        """Cards that ask how many phases have passed."""
        self.looking_back: list[Piece] = []
        """Cards that ask what happened in the turn before."""
        self.with_procedures: list[Piece] = []
        self.open_to_all: list[Piece] = []
        """Cards with an effect that other players can activate."""
        self.summon_negators: list[Piece] = []
        self.minding_columns: list[Piece] = []
        self._triggers: dict[str, list[tuple[Piece, Ability]]] = defaultdict(list)
        self._watching: dict[str, list[tuple[Piece, Ability]]] = defaultdict(list)
        """Those of them that what befalls another card can set off."""
        self._minding_itself: dict[str, set[int]] = defaultdict(set)
        """The cards that have any of the rest."""
        self.reactions: dict[str, list[tuple[Piece, Continuous, Reaction]]] = defaultdict(list)
        self.triggered: list[Use] = []
        """To go on the next chain."""
        self.due: list[tuple[Use, Action]] = []
        """To be done with no chain, as soon as the current action is over."""
        for piece in pieces:
            self.has_pendulums |= "pendulum" in piece.card.kinds
            if piece.book is not piece.book.own or (piece.notes and piece.noted(HEIR_OF)):
                self.borrowers.append(piece)
            if piece.book.kinds or piece.book is not piece.book.own:
                self._add(piece)

    def triggers_for(self, kind: str, cards: Iterable[int | None]) -> list[tuple[Piece, Ability]]:
        """At least those that an event might set off, when it befalls these cards."""
        return (self._watching if self._minding_itself[kind].isdisjoint(cards) else self._triggers)[kind]

    def columns_matter(self, seat: int, arriving: Piece) -> bool:
        """Whether the zone of a card could matter: to itself, to one that is in view, or to one in the seat's hand."""
        for piece in self.minding_columns:
            in_view = piece.on_field and piece.face_up
            in_reach = piece.controller == seat and piece.place in ("hand", "spells", "monsters")
            # A card that only marks its own column is no reason to ask about every other.
            if piece is arriving or ((in_view or in_reach) and KeepColumn not in piece.book.kinds):
                return True
        return False

    def _add(self, piece: Piece) -> None:
        book = piece.book
        if book.minds_columns:
            self.minding_columns.append(piece)
        if book.continuous_places:
            self.continuous_elsewhere.append(piece)
        self.rules_read |= book.rules_read
        if book.only_one:
            self.unique.append(piece)
        self.opens_hands |= OpenHand in book.kinds
        self.hastens_traps |= ActivatesFromHand in book.kinds or EarlyTrap in book.kinds
        self.grants |= book is not book.own or not book.kinds.isdisjoint((Inherited, Grant, CopyEffects, Eased))
        self.bequeaths |= Inherited in book.kinds
        if PhasesPassed in book.kinds:
            terms = (term for effect in book.script.effects for term in effect.walk())
            self.counting.append((piece, next(term.on for term in terms if isinstance(term, PhasesPassed))))
            self.awaited.add("phase")
        if ThisTurnOrLast in book.kinds:
            self.looking_back.append(piece)
        if OpenToTurnPlayer in book.kinds or OpenToAll in book.kinds:
            self.open_to_all.append(piece)
        if book.procedures:
            self.with_procedures.append(piece)
        if book.negates_summons:
            self.summon_negators.append(piece)
        for ability in book.triggers:
            self.awaited |= ability.awaits.difference(TIMES_OF_THE_TURN)
            self.triggers_in_hand |= "hand" in ability.effect.places
            for kind in ability.awaits:
                self._triggers[kind].append((piece, ability))
                if ability.awaits_itself:
                    self._minding_itself[kind].add(piece.id)
                else:
                    self._watching[kind].append((piece, ability))
        for effect, reaction in book.reactions:
            self.awaited.add(reaction.on.event)
            self.reactions[reaction.on.event].append((piece, effect, reaction))
