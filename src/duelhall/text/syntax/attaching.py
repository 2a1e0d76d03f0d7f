"""Whether one phrase can depend on another, and at what cost. Of two readings the cheaper is taken.

1. A modifier goes to the nearest word that takes its role and sort.
2. But a verb's own roles go to the verb, however far off it is.
3. A modifier set off by a comma goes to the widest phrase that takes it, or if it describes cards to the nearest verb.
4. A word is better read as part of a longer entry of the lexicon.

`doubts` has the exceptions.
"""

from duelhall.text.syntax import vocabulary
from duelhall.text.syntax.doubts import NEVER, OF_THE_OBJECT, attachment_doubt
from duelhall.text.syntax.items import NOTHING, Item
from duelhall.text.syntax.lexicon import frame

SET_OFF = 4
_REPEATED = {
    "", "that", "with", "aside", "if", "in", "on", "except", "by", "during", "while", "for", "from", "as", "often",
}  # fmt: skip
_OF_A_SEQUENCE = {"", "subject", "until", "for", "during", "while"}
_LENT = {role for roles in vocabulary.COMPARING.values() for role in frame(roles)}
_DESCRIBING = {"that", "whose", "compared", "including", "up-to"}


def has_room(head: Item, roles: set[str]) -> bool:
    """For a part in one of these roles, whatever that part may be."""
    entry = head.entry
    for role in roles:
        if (role in _REPEATED or role not in head.filled) and (role in entry.own or role in entry.takes):
            return True
    return False


def attachment(head: Item, part: Item, role: str, mark: str) -> float:
    if part.sort == "modifiers":
        costs = [attachment(head, each, each.role, mark) for each in part.parts]
        return NEVER if NEVER in costs else costs[0]
    if (role in head.filled and role not in _REPEATED) or not part.is_whole:
        return NEVER
    cost = _by_its_role(head, part, role, mark)
    return cost if cost == NEVER else cost + attachment_doubt(head, part, role, mark)


def _by_its_role(head: Item, part: Item, role: str, mark: str) -> float:
    entry, sort = head.entry, part.sort
    distance = (part.start - head.at) / (100 if entry.word == "sentence" or sort == "adverb" else 1)
    if distance < 0 and role in _DESCRIBING:
        return NEVER
    takes = sort in entry.takes.get(role, NOTHING)
    if entry.sort == "clause" and head.is_group:
        # A sequence of clauses takes only what could concern them all.
        of_both = mark == "fronted" or (mark == "set-off" and entry.form == "passive" and role in ("by", "purpose"))
        if not takes or not (of_both or (role in _OF_A_SEQUENCE and sort != "exception")):
            return NEVER
    elif entry.category != "quality" and sort in entry.own.get(role, NOTHING):
        if role == "object":
            return 0 if distance < 3 else 8
        return (SET_OFF - 1 if mark else 0) + (2 if role in head.filled else 0) + distance / 100
    elif not takes:
        if _is_lent(head, role, sort):
            return -1 if role == "as" and part.word != "material" else distance / 2
        # An afterthought in brackets can follow any word.
        return distance + 100 if part.mark == "bracketed" and entry.category != "quality" else NEVER
    elif _lacks_an_object_for(head, role, sort):
        return NEVER
    if mark == "set-off":
        nearest = entry.sort == "clause" and not head.is_group and role in OF_THE_OBJECT
        return SET_OFF - 1 + distance / 100 if nearest else SET_OFF - distance / 100
    return max(distance, 0)


def _is_lent(head: Item, role: str, sort: str) -> bool:
    """By an adjective, as "same" lends its noun an "as"."""
    if role not in _LENT:
        return False
    adjectives = (each for it in head.parts for each in (it, *it.parts) if each.entry.category == "quality")
    return any(sort in each.entry.own.get(role, NOTHING) for each in adjectives)


def _lacks_an_object_for(head: Item, role: str, sort: str) -> bool:
    if "object" in head.filled or not (role in _DESCRIBING or (role == "with" and sort in OF_THE_OBJECT[role])):
        return False
    return head.entry.category == "verb" and head.entry.form != "passive" and head.entry.word != "be"
