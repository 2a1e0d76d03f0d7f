"""Declaring a name, a Type, an Attribute, a type of card or a column."""

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES
from duelhall.effects.columns import KeepColumn
from duelhall.effects.declaring import Declare
from duelhall.engine.model.questions import Flow, ask_label, ask_name, nothing
from duelhall.engine.model.use import Use
from duelhall.engine.operations.performing import Verb, verb
from duelhall.engine.query.columns import column_of

_LABELS: dict[str, tuple[str, ...]] = {
    "Monster Type": MONSTER_TYPES,
    "Attribute": ATTRIBUTES,
    "type of card": ("Monster", "Spell", "Trap"),
}


@verb(Declare)
class Declaring(Verb[Declare]):
    def perform(self, use: Use, action: Declare) -> Flow[bool]:
        purpose = f"declare {action.what}"
        if labels := action.among or _LABELS.get(action.what):
            said = labels[(yield from ask_label(use.seat, purpose, labels, use))]
        else:
            said = yield from ask_name(use.seat, purpose, _names_known(use), use)
        use.declared = (said,)
        if use.piece.on_field and use.piece.life == use.life:
            use.piece.notes = tuple(note for note in use.piece.notes if note[0] != "declared")
            use.piece.note("declared", said)
            use.game.changed()
        use.game.tell("note", use.seat, "{seat} declares " + said.replace("{", "{{").replace("}", "}}") + ".")
        return True


def _names_known(use: Use) -> list[str]:
    """Others' cards that lie face-up, and then the seat's own. Bots and the Horde guess among these."""
    pieces = [it for it in use.game.state.pieces if "token" not in it.card.kinds]
    seen = {it.book.printed.name for it in pieces if it.face_up and it.owner != use.seat}
    own = {it.book.printed.name for it in (use.piece, *pieces) if it.owner == use.seat or it is use.piece}
    return [*sorted(seen), *sorted(own - seen)]


@verb(KeepColumn)
class KeepingColumn(Verb[KeepColumn]):
    def perform(self, use: Use, action: KeepColumn) -> Flow[bool]:
        column = column_of(use, use.piece)
        use.declared = (column,) if column else ()
        return nothing(column is not None)
