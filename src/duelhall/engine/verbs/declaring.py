"""Declaring a name, a Type, an Attribute or a type of card, and the cards that then fit."""

from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.terms import kinds_in
from duelhall.engine.current import Current
from duelhall.engine.meaning.asking import TRAITS
from duelhall.engine.questions import Flow, ask_label, ask_name
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, verb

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


@TRAITS.add
def _as_declared(trait: AsDeclared, use: Use, piece: Piece, now: Current) -> bool:
    # Before the effect is activated, whatever would make it work may still be declared.
    if use.ability and not use.declared and not use.resolving and use.plan and Declare in kinds_in(use.plan):
        return True
    said = use.declared or tuple(map(str, use.piece.noted("declared")))
    if any(each in (now.name, now.attribute) or (each.istitle() and each.lower() in now.kinds) for each in said):
        return True
    types = [each for each in said if each in MONSTER_TYPES]
    return bool(types) and "monster" in now.kinds and use.game.rules.is_of_type(now, types)
