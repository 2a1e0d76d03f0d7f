"""Builds a phrase from a production's parts, if the lexicon allows it, and says what that reading costs.

Of two readings the cheaper is taken. The costs are these rules:

1. A modifier goes to the nearest word that takes its role and sort, and a member joins the nearest like itself.
2. But a verb's own roles go to the verb, however far off it is.
3. A modifier set off by a comma goes to the widest phrase that takes it.
4. A word is better read as part of a longer entry of the lexicon.
"""

from functools import cache
from typing import NamedTuple

from duelhall.text.syntax import vocabulary
from duelhall.text.syntax.lexicon import Entry, frame, noun
from duelhall.text.syntax.productions import Production
from duelhall.text.syntax.tokens import NAME

SET_OFF = 4
UNLIKE_MEMBERS = 6
_REPEATED = {"", "that", "with", "aside", "if", "in", "on", "except", "by", "during", "while", "for", "from", "as"}
_REPEATED |= {"often"}
_CAN_JOIN = [
    {"card", "effect", "material"}, {"card", "effect", "event"}, {"card", "pile"}, {"card", "player"},
    {"card", "counter"}, {"pile", "field", "zone", "end"}, {"stat", "feature", "effect", "quantity"}, {"stat", "lp"},
    {"time", "point"}, {"trait", "plain"}, {"damage", "event"},
]  # fmt: skip
_SUBORDINATE = {"if", "when", "while", "unless", "each-time", "because"}
_OF_A_SEQUENCE = {"", "subject", "until", "for", "during", "while"}
_OF_THE_WHOLE_SENTENCE = {"if", "when", "while", "unless", "until", "even-if", "each-time", "often"}
_JOIN_EFFECTS = {"also", "then", "and-if-you-do"}
_NEVER_FIRST = {"that", "whose", "compared", "including", "up-to"}
_OF_THE_OBJECT = frame(vocabulary.EXTRAPOSED)
_PLACING = {"in", "on", "from"}
_COUNTING = {"count", "some"}
_OF_CONTROL = {"currently", "not", "past", "also", "already", "specifically", "only"}


class Item(NamedTuple):
    """A reading of the tokens from `start` to `end`."""

    cost: float
    start: int
    end: int
    at: int
    """Where its head is."""
    word: str
    sort: str
    form: str
    role: str
    entry: Entry
    """Which says what it takes. A group takes what its first member does."""
    filled: frozenset[str]
    parts: tuple["Item", ...]
    mark: str
    production: Production | None


_NONE: frozenset[str] = frozenset()


def word_item(entry: Entry, start: int, end: int) -> Item:
    return Item(1, start, end, start, entry.word, entry.sort, entry.form, "", entry, _NONE, (), "", None)


@cache
def implied_entry(word: str, sort: str) -> Entry:
    """For a head that is not printed, or is no word of the lexicon."""
    if sort in vocabulary.NOUN_FRAMES:
        return noun(word, sort)
    roles = "subject:anything object:trait|plain|thing :adverb except:cards heading:anything|trait|plain"
    others = {
        "clause": f"{roles} {vocabulary.VERB_MODIFIERS} in:place|position on:field",
        "frequency": "count:quantity per:time|event :adverb",
        "exception": f"{vocabulary.VERB_MODIFIERS} {vocabulary.PASSIVE_ROLES} with:cards to:place as:anything",
    }
    return Entry("implied", word, sort, takes=frame(others.get(sort, "")))


def build(production: Production, found: tuple[Item, ...]) -> Item | None:
    given, start, end = production.given, found[0].start, found[-1].end
    if production.joint is not None:
        head = _group(production, found)
    elif production.head is None or production.steps[production.head].printed:
        word = given.get("word") or found[production.head or 0].word
        head = word_item(implied_entry(word, given.get("sort", "")), start, end)
    else:
        head = found[production.head]
    if head is None:
        return None
    cost, _, _, at, word, sort, form, role, entry, filled, parts, mark, _ = head
    cost += production.cost
    if production.joint is None:
        for place, label in production.dependents:
            part = found[place]
            part_role = part.role if label is None else label
            extra = _attachment(head, part, part_role, production.mark)
            if extra is None:
                return None
            cost += extra + part.cost + _noun_doubt(head, part, part_role)
            filled = filled | {part_role}
            if part_role != part.role or production.mark:
                part = part._replace(role=part_role, mark=production.mark or part.mark)
            parts += (part,)
    if not production.dependents:
        mark = production.mark or mark
    for each in production.implied:
        part_role, _, name = each.rpartition(":")
        parts += (word_item(implied_entry(name, "adverb"), start, start)._replace(role=part_role),)
    if given:
        if "gap" in given:
            if "object" in filled or "object" not in entry.own or entry.word in ("be", "do"):
                return None
            filled |= {"object", "gap"}
        if "of-a-time" in given:
            if "subject" not in filled:
                return None
            filled |= {"of a time"}
        if "movable" in given:
            filled |= {"movable"}
        if form == "past" and given.get("form") == "finite":
            parts += (word_item(implied_entry("past", "adverb"), at, at),)
        word, sort = given.get("word", word), given.get("sort", sort)
        form, role = given.get("form", form), given.get("role", role)
    if production.naming is not None:
        role = found[production.naming].word
        cost += found[production.naming].cost
    return Item(cost, start, end, at, word, sort, form, role, entry, filled, parts, mark, production)


def is_whole(item: Item) -> bool:
    """A list ends with a conjunction, and a verb has all that it needs."""
    if item.word == "comma" and item.sort != "clause":
        return False
    return item.entry.needs <= item.filled or "2" in item.filled


def _group(production: Production, found: tuple[Item, ...]) -> Item | None:
    (one_at, label), (other_at, _) = production.dependents
    one, joint, other = found[one_at], found[production.joint or 0], found[other_at]
    # Only of stats does a slash say something else than "or".
    word = "or" if joint.word == "/" and one.sort != "stat" else joint.word
    if word == "comma" and "2" in other.filled and other.word in ("and", "or", "and/or", "nor"):
        word = other.word
        joint = joint._replace(cost=min(joint.cost, 3))
    cost = one.cost + other.cost + joint.cost
    if not is_whole(other):
        return None
    if label is None:
        # Two modifiers. Where their roles differ, each keeps its own.
        if word == "comma" or not is_whole(one):
            return None
        alike = one.role == other.role
        if "of a time" in other.filled - one.filled:
            return None  # A whole clause is no second description of a card.
        cost += 10 * ((one.sort == "clause") != (other.sort == "clause") and "that" not in (one.role, other.role))
        cost += 30 * (not alike and bool({one.role, other.role} & {"that", "purpose"}) and _is_subordinate(one, other))
        cost += 25 * (not alike and _says_where(one) != _says_where(other))
        parts = (one._replace(role="1"), other._replace(role="2")) if alike else (one, other)
        role, sort = (one.role, one.sort) if alike else ("", "modifiers")
        return Item(cost, 0, 0, one.at, word, sort, "", role, one.entry, frozenset("12"), parts, "", None)
    entry, sort = one.entry, one.sort
    if sort == "clause":
        if production.rule == "verbs" and one.form != other.form:
            return None
        last = other.parts[0] if "2" in other.filled else other
        # A verb may share what it needs with the next: "negate and destroy it".
        if not is_whole(one) and not entry.needs <= one.filled | last.filled:
            return None
        cost += 15 * ("object" in one.filled and not other.parts and one.form != "passive")
        cost += 20 * (production.rule == "commands" and word == "otherwise")
        if production.rule in ("clauses", "commands") and "subject" not in last.filled:
            cost += _cost_of_sharing_a_subject(one, last)
    elif not is_whole(one):
        return None
    elif other.sort != sort:
        if not any(sort in each and other.sort in each for each in _CAN_JOIN):
            return None
        cost += 1 if production.rule == "head" else UNLIKE_MEMBERS * (5 if "card" in (sort, other.sort) else 1)
        cost -= 4 * UNLIKE_MEMBERS * ({sort, other.sort} == {"card", "effect"} and production.rule != "head")
        if other.sort in ("effect", "event") and sort == "card":
            entry, sort = other.entry, other.sort
    if sort == "card" and one.filled.isdisjoint(_COUNTING) != other.filled.isdisjoint(_COUNTING):
        cost += UNLIKE_MEMBERS
    if sort == "card":
        cost += 15 * (joint.word == "/" and production.rule == "nouns")
        # An adjective does not go with a name, and ", and this card" begins a clause.
        cost += 20 * (production.rule == "head" and other.word == NAME and one.word != NAME)
        cost += 12 * (word == "and" and joint.end - joint.start > 1 and _is_known(other) and other.word != NAME)
    cost += (joint.start - one.at) / (1 if sort != "clause" else 4)
    parts = (one._replace(role="1"), other._replace(role="2"))
    return Item(cost, 0, 0, one.at, word, sort, one.form, "", entry, frozenset("12"), parts, "", None)


def _is_subordinate(*modifiers: Item) -> bool:
    return any(each.role in _SUBORDINATE for each in modifiers)


def _cost_of_sharing_a_subject(one: Item, other: Item) -> int:
    subject = next((part.word for part in one.parts if part.role == "subject"), "you" if one.form == "base" else "")
    if subject == "you" and other.entry.form in ("present", "passive"):
        return 30
    if not other.parts and other.entry.form != "passive":
        return 15
    # In "is in the GY or banished", nobody banished anything.
    return 12 * (other.entry.form == "past" and "object" not in other.filled)


def _attachment(head: Item, part: Item, role: str, mark: str) -> float | None:
    """What it costs for the part to depend on this head, if it can."""
    entry, sort = head.entry, part.sort
    if sort == "modifiers":
        costs = [_attachment(head, each, each.role, mark) for each in part.parts]
        return None if None in costs else costs[0]
    if (role in head.filled and role not in _REPEATED) or not is_whole(part):
        return None
    distance = (part.start - head.at) / (100 if entry.word == "sentence" or sort == "adverb" else 1)
    if distance < 0 and role in _NEVER_FIRST:
        return None
    if part.word == NAME and entry.category == "implied" and entry.word == "monster":
        return None  # A name by itself is no archetype.
    if role == "kind" and _lists_whole_cards(part):
        return None
    if entry.word == "sentence" and (role == "except" or (sort == "exception" and "by" in part.filled)):
        distance += 10  # It is an exception to the trigger.
    if role in _PLACING and not mark and any(it.role == "while" and it.at > head.at for it in head.parts):
        return None  # A place does not reach back over a whole clause.
    if role == "except" and entry.word == "be" and "object" not in head.filled:
        return None
    if role == "object" and sort == "time" and "because" in head.filled:
        return None
    if entry.sort == "clause" and "2" in head.filled:
        # A sequence of clauses takes only what could concern them all.
        if not ((role in _OF_A_SEQUENCE and sort != "exception") or mark == "fronted") or sort not in entry.takes.get(
            role, _NONE
        ):
            return None
    elif _looks_back(head, role):
        return 0
    elif entry.category != "quality" and sort in entry.own.get(role, _NONE):
        if role == "object":
            return 0 if distance < 3 else 8
        return (SET_OFF - 1 if mark else 0) + (2 if role in head.filled else 0) + distance / 100
    elif sort not in entry.takes.get(role, _NONE):
        if _is_lent(head, role, sort):
            return -1 if role == "as" and part.word != "material" else distance / 2
        # An afterthought in brackets can follow any word.
        return distance + 100 if part.mark == "bracketed" and entry.category != "quality" else None
    elif _lacks_an_object_for(head, role, sort):
        return None
    if role == "during" and entry.word == "activate" and entry.form == "base" and "subject" not in head.filled:
        distance += 6  # "Sent there to activate its effect this turn".
    if role == "that":
        if (doubt := _relative_doubt(head, part)) is None:
            return None
        distance += doubt - 12 * (part.word == "control" and _is_known(head) and head.entry.category != "pronoun")
    if role == "after" and sort == "clause" and "except" in part.filled:
        return None
    misfit = sort == "clause" and role in _SUBORDINATE and (_commands(part) or part.word in _JOIN_EFFECTS)
    return _by_distance(head, role, sort, mark, distance) + 20 * misfit


def _lists_whole_cards(group: Item) -> bool:
    """In "a Trap Card, or monster effect" no effect of a Trap is spoken of."""
    if "2" not in group.filled:
        return False
    one, other = group.parts[:2]
    return (one.word in ("spell", "trap") and one.end - one.at > 1) or _lists_whole_cards(other)


def _commands(clause: Item) -> bool:
    """Or leaves out the subject of a verb in the past. Neither is done after "if"."""
    if "subject" in clause.filled:
        return False
    if "2" in clause.filled:
        one, other = clause.parts[:2]
        return _commands(one) or (other.form == "base" and _commands(other))
    return clause.entry.form in ("base", "past")


def _says_where(modifier: Item) -> bool:
    return modifier.role in _PLACING or (modifier.role == "that" and modifier.word in ("control", "banished", "be"))


def _looks_back(head: Item, role: str) -> bool:
    """As in "the Level it had on the field"."""
    return head.word == "have" and head.form == "past" and not head.parts and role in ("in", "on", "while", "when")


def _runs_on(relative: Item, role: str) -> bool:
    """Whether a relative clause has taken in the command that follows it."""
    if "2" not in relative.filled or relative.word in ("or", "and/or"):
        return False
    one, other = relative.parts[:2]
    return role == "whose" or (other.entry.form == "base" and one.entry.form != "base")


def _noun_doubt(head: Item, part: Item, role: str) -> int:
    """How unlikely the attachment is, for what it would make of a noun phrase."""
    if part.sort == "modifiers":
        return _noun_doubt(head, part.parts[0], part.parts[0].role)
    if role in ("that", "whose") and part.sort == "clause" and _runs_on(part, role):
        return 40
    placed = not part.filled.isdisjoint(_OF_THE_OBJECT)
    if head.sort == "clause":
        if role == "subject" and part.sort == "material" and head.word == "attach":
            return 30  # "Materials attached to it" have attached nothing.
        if role == "subject":
            return 30 * (part.sort == "card" and head.form == "base" and any(it.word == "then" for it in head.parts))
        taken = next((it.sort for it in head.parts if it.role == "object"), "")
        # An amount is nowhere: "in the GY" is of the card that it is taken from.
        nowhere = taken in ("damage", "lp", "stat", "comparison", "quantity") and part.sort != "event"
        stray = role in _PLACING and part.sort in ("pile", "field", "zone", "card")
        if role == "using" and _is_known(part) and "on" in part.filled:
            return -14  # It says where the material was.
        if role == "by" and head.word == "be" and "if" in head.filled:
            return 30
        if role == "except" and part.word == NAME and part.start < head.at:
            return 30
        return 30 * ((nowhere and stray) or (role == "as" and part.word == "material" and placed))
    if head.word == "opponent":
        return 30 * (role in _COUNTING or part.word in ("all", "any"))
    if part.word == "additional":
        return 30 * (head.sort == "pile")
    if role == "except":
        return 12 * (part.word == NAME and placed)
    if role == "that":
        has = part.word == "have" and "gap" not in part.filled
        return 15 * (head.sort == "field" or (head.sort in ("feature", "stat") and (has or part.word == "control")))
    if head.sort == "comparison":
        return 20 * (head.word == "different" and part.sort == "feature" and "of" not in part.filled)
    if part.sort == "trait" and not role:
        if head.entry.category == "implied" or (head.at == part.start and head.word == "monster"):
            return 10 * (part.word == NAME)
        # "Face-up" and the like go with the nearer of two places or unlike cards.
        words = {it.word for it in head.parts if it.role in ("1", "2")}
        return 15 * bool(
            words and (head.sort in ("pile", "field", "zone") or (NAME in words and not words <= {NAME, "or"}))
        )
    return 0


def _is_lent(head: Item, role: str, sort: str) -> bool:
    """By an adjective, as "same" lends its noun an "as"."""
    adjectives = (each for it in head.parts for each in (it, *it.parts) if each.entry.category == "quality")
    return any(sort in each.entry.own.get(role, _NONE) for each in adjectives)


def _lacks_an_object_for(head: Item, role: str, sort: str) -> bool:
    active = head.entry.category == "verb" and head.entry.form != "passive" and head.entry.word != "be"
    describes = role in _NEVER_FIRST or (role == "with" and sort in _OF_THE_OBJECT[role])
    return active and describes and "object" not in head.filled


def _by_distance(head: Item, role: str, sort: str, mark: str, distance: float) -> float:
    if sort == "trait" and "kind" in head.filled:
        return 5  # In "a Normal Trap effect" it is the Trap that is Normal.
    if mark == "set-off":
        nearest = head.entry.sort == "clause" and "2" not in head.filled and role in _OF_THE_OBJECT
        return SET_OFF - 1 + distance / 100 if nearest else SET_OFF - distance / 100
    if distance <= 0:
        return 0
    if role in ("in", "on") and head.entry.sort in ("stat", "feature"):
        return distance + 15
    # A card that is known already is seldom described, where an unknown one could be.
    return distance + 12 * (role in _OF_THE_OBJECT and _is_known(head))


def _relative_doubt(head: Item, relative: Item) -> int | None:
    """How unlikely it is that this clause is a relative one of this head, or None if it cannot be."""
    sort, verb, gapped = head.entry.sort, relative.entry, "gap" in relative.filled
    if sort == "clause":
        if "movable" not in relative.filled:
            return None
    elif ("of a time" in relative.filled and sort != "time") or (gapped and sort not in verb.own["object"]):
        return None
    if sort == "time" and any(part.word == "which" and part.role in ("to", "with") for part in relative.parts):
        return None
    doubt, past = 0, any(part.word == "past" for part in relative.parts)
    for part in relative.parts:
        doubt += 10 * (part.word == "also" and part.start > relative.at)
        # What follows a relative clause mostly concerns the main one, or the noun.
        if verb.word == "have" and gapped and verb.form == "past" and part.role in ("in", "on", "while", "when"):
            continue
        doubt += 40 * (part.role in _OF_THE_WHOLE_SENTENCE or part.sort == "point")
        doubt += 30 * (part.mark == "bracketed" or part.word == "instead")
        if verb.word in ("control", "mention") and "2" not in relative.filled:
            doubt += 30 * (part.role not in ("subject", "object", *verb.own) and part.word not in _OF_CONTROL)
        doubt += 20 * (verb.word in ("list", "equal", "use") and part.role in _PLACING - verb.own.keys())
        if part.role == "2" and part.word == "set":
            doubt += 20 * ("from" in part.filled) + 10 * ("in" in part.filled)
        doubt += 20 * (part.role == "during" and verb.form in ("base", "present") and not past)
        doubt += 10 * (part.mark == "set-off" or (gapped and part.role in _OF_THE_OBJECT and part.role not in verb.own))
        doubt += 20 * (verb.word in ("mention", "list") and not part.filled.isdisjoint(_OF_THE_OBJECT))
        # "Monsters sent to the GY" have sent nothing.
        bare = part.role == "subject" and part.entry.category == "noun" and not _is_known(part)
        bare = bare and (part.word != NAME or bool(part.parts))
        doubt += 20 * (bare and gapped and verb.form == "past")
    counts = head.word == "number" and "of" not in head.filled and verb.form == "passive"
    if sort != "clause" and not gapped and "subject" not in relative.filled and not counts:
        doubt += 20 * (sort not in verb.takes.get("subject", _NONE))
    return doubt


def _is_known(item: Item) -> bool:
    words = {"done" if part.entry.category == "participle" else part.word for part in item.parts}
    pointed_at = not words.isdisjoint(("this", "that", "those")) or {"the", "done"} <= words
    return item.entry.sort == "card" and (item.entry.category == "pronoun" or item.word == "one" or pointed_at)
