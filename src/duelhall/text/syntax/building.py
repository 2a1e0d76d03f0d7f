"""Makes a phrase of what a production has found, if its parts can go together."""

from duelhall.text.syntax.attaching import attachment
from duelhall.text.syntax.doubts import NEVER
from duelhall.text.syntax.grouping import group
from duelhall.text.syntax.items import Item, implied_entry, word_item
from duelhall.text.syntax.productions import Production


def build(production: Production, found: tuple[Item, ...]) -> Item | None:
    given, start, end = production.given, found[0].start, found[-1].end
    if (head := found[production.head] if production.has_its_head else _head(production, found)) is None:
        return None
    cost, filled, parts, mark = head.cost + production.cost, head.filled, head.parts, head.mark
    for place, label in production.dependents if production.joint is None else ():
        part = found[place]
        part_role = part.role if label is None else label
        cost += part.cost + attachment(head, part, part_role, production.mark)
        if cost == NEVER:
            return None
        filled |= {part_role}
        if part_role != part.role or production.mark:
            part = part.as_role(part_role, production.mark)
        parts += (part,)
    if not production.dependents:
        mark = production.mark or mark
    for implied in [_implied(each, start) for each in production.implied]:
        parts += (implied,)
        if implied.role in head.entry.needs and implied.word != "which":
            filled |= {implied.role}
    word, sort, form, role = head.word, head.sort, head.form, head.role
    if given:
        if (marks := _as_a_relative_clause(production, head, filled)) is None:
            return None
        filled |= marks
        if form == "past" and given.get("form") == "finite":
            parts += (_implied("past", head.at),)
        word, sort = given.get("word", word), given.get("sort", sort)
        form, role = given.get("form", form), given.get("role", role)
    if production.naming is not None:
        role = found[production.naming].word
        cost += found[production.naming].cost
    return Item(cost, start, end, head.at, word, sort, form, role, head.entry, filled, parts, mark)


def _head(production: Production, found: tuple[Item, ...]) -> Item | None:
    if production.joint is not None:
        (one, _), (other, _) = production.dependents
        return group(production.rule, found[one], found[production.joint], found[other])
    word = production.given.get("word") or found[production.head].word
    return word_item(implied_entry(word, production.given.get("sort", "")), found[0].start, found[-1].end)


def _implied(notation: str, at: int) -> Item:
    role, _, word = notation.rpartition(":")
    return word_item(implied_entry(word, "adverb"), at, at).as_role(role)


def _as_a_relative_clause(production: Production, head: Item, filled: frozenset[str]) -> set[str] | None:
    """With a `gap` its noun is its object; one `of-a-time` is a whole clause; a `movable` one can stand apart."""
    if "gap" in production.given:
        lacks_its_object = "object" in head.entry.own and "object" not in filled and head.entry.word not in ("be", "do")
        return {"object", "gap"} if lacks_its_object else None
    if "of-a-time" in production.given:
        return {"of a time"} if "subject" in filled else None
    return {"movable"} if "movable" in production.given else set()
