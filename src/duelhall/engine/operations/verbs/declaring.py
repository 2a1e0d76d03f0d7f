"""Declaring a name, a Type, an Attribute, a type of card or a column."""

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES
from duelhall.effects.columns import KeepColumn
from duelhall.effects.declaring import ChooseNumber, Declare
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.engine.model.questions import Flow, ask_label, ask_name, ask_number, nothing
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import Verb, verb
from duelhall.engine.query import has_traits, value_of
from duelhall.engine.query.columns import column_of
from duelhall.engine.query.evaluation import is_veiled, matching

_LABELS: dict[str, tuple[str, ...]] = {
    "Monster Type": MONSTER_TYPES,
    "Attribute": ATTRIBUTES,
    "type of card": ("Monster", "Spell", "Trap"),
}


@verb(Declare)
class Declaring(Verb[Declare]):
    def possible(self, use: Use, action: Declare) -> bool:
        return not action.of.places or bool(_found_there(use, action))

    def perform(self, use: Use, action: Declare) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        purpose = f"declare {action.what}"
        if labels := action.among or _found_there(use, action) or _LABELS.get(action.what):
            said = labels[(yield from ask_label(use.seat, purpose, labels, use))]
        else:
            archetype = next((it.name for it in action.of.traits if isinstance(it, InArchetype)), "")
            known = _names_known(use, action.of) or [archetype or use.piece.book.printed.name]
            said = yield from ask_name(use.seat, purpose, known, use, archetype)
        # An effect may declare a Type and an Attribute.
        use.declared = (*(it for it in use.declared if it in MONSTER_TYPES and action.what == "Attribute"), said)
        if use.piece.on_field and use.piece.life == use.life:
            use.piece.notes = tuple(note for note in use.piece.notes if note[0] != "declared")
            for each in use.declared:
                use.piece.note("declared", each)
            use.game.changed()
        use.game.tell("note", use.seat, "{seat} declares " + said.replace("{", "{{").replace("}", "}}") + ".")
        return True


def _found_there(use: Use, action: Declare) -> tuple[str, ...]:
    """The Types or Attributes of the face-up monsters from which one must be declared."""
    if not action.of.places:
        return ()
    shown = [use.game.now(it) for it in matching(use, action.of) if not is_veiled(it)]
    found = {value for it in shown for value in (it.monster_type, *it.attributes)}
    return tuple(label for label in _LABELS[action.what] if label in found)


def _names_known(use: Use, sort: Cards) -> list[str]:
    """Others' cards that lie face-up, and then the seat's own. Bots and the Horde guess among these."""
    pieces = [it for it in use.game.state.pieces if "token" not in it.card.kinds]
    pieces = [it for it in pieces if has_traits(use, it.but(place="hand"), sort)]
    seen = {it.book.printed.name for it in pieces if it.face_up and it.owner != use.seat}
    own = {it.book.printed.name for it in pieces if it.owner == use.seat or it is use.piece}
    return [*sorted(seen), *sorted(own - seen)]


@verb(ChooseNumber)
class ChoosingANumber(Verb[ChooseNumber]):
    def possible(self, use: Use, action: ChooseNumber) -> bool:
        return value_of(use, action.most) > 0

    def perform(self, use: Use, action: ChooseNumber) -> Flow[bool]:
        if not self.possible(use, action):
            return False
        use.bind(action, amount=(yield from ask_number(use.seat, "how many cards", 1, value_of(use, action.most), use)))
        return True


@verb(KeepColumn)
class KeepingColumn(Verb[KeepColumn]):
    def perform(self, use: Use, action: KeepColumn) -> Flow[bool]:
        column = column_of(use, use.piece)
        use.declared = (column,) if column else ()
        return nothing(column is not None)
