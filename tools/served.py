"""Count the printed cards that each term, lowering case and production serves, rarest first.

Terms and cases are counted over the automatic cards, and productions over all. Each alternative counts apart: one of
`a|b` or `<a, b>`, or an `[x]` that is present. A rule of rewording counts as a production for each head that it takes.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from unittest.mock import patch

from corpus import printed_cards
from duelhall.cards.card import Card
from duelhall.effects.script import Script
from duelhall.effects.terms import Term, kinds_in
from duelhall.text.compiler import read_card
from duelhall.text.lower.cases import MEANINGS, Case
from duelhall.text.lower.patterns import Choice, Shape
from duelhall.text.passages import passages
from duelhall.text.reading import Reader
from duelhall.text.syntax import NoParse, parse_materials, parse_sentence, parser, rewording, sentence
from duelhall.text.syntax.building import build
from duelhall.text.syntax.grammar import RULES
from duelhall.text.syntax.items import Item
from duelhall.text.syntax.parser import Grammar
from duelhall.text.syntax.productions import Production, alternatives
from duelhall.text.syntax.tree import Phrase

RARE = 2

Served = dict[str, list[str]]
"""The names of the cards that each thing serves."""


def _counted(things: Iterable[str], uses: Iterable[tuple[Card, Iterable[str]]]) -> Served:
    served: Served = defaultdict(list, {thing: [] for thing in things})
    for card, used in uses:
        for thing in set(used):
            served[thing].append(card.name)
    return served


# Terms


def by_term(scripts: Iterable[Script]) -> Served:
    """A term that is only a base of others is left out."""
    uses = ((it.card, [kind.__name__ for effect in it.effects for kind in kinds_in(effect)]) for it in scripts)
    return _counted((kind.__name__ for kind in _leaves(Term)), uses)


def _leaves(kind: type[Term]) -> Iterator[type[Term]]:
    if not kind.__subclasses__() and kind.__module__.startswith("duelhall.effects."):
        yield kind
    for each in kind.__subclasses__():
        yield from _leaves(each)


# Lowering cases

Branch = tuple[int, int | str]
"""As `Found.branches` has it."""


def by_case(cards: Iterable[Card]) -> tuple[Served, list[Script]]:
    """With the scripts of the automatic cards."""
    names = {case: _names_in(case) for meaning in MEANINGS.values() for case in meaning.cases}
    scripts, uses = [], []
    for card in cards:
        if (script := read_card(card, reader := Reader(card))).automatic:
            found = [each for taken in reader.taken for each in taken.walk()]
            used = [name for it in found for branch in (None, *it.branches) if (name := names[it.case].get(branch))]
            scripts.append(script)
            uses.append((card, used))
    return _counted((name for each in names.values() for name in each.values()), uses), scripts


def _names_in(case: Case) -> dict[Branch | None, str]:
    """The case itself is under `None`, unless every use of it is a use of an alternative."""
    whole = f"{case.meaning}: {case.notation}"
    branches = dict(_branches(case.shape))
    names: dict[Branch | None, str] = {
        (at, which): f"{whole}  at {at}: {which + 1 if isinstance(which, int) else which}" for at, which in branches
    }
    return names if any(branches.values()) else {None: whole, **names}


def _branches(pattern: Shape | Choice, needed: bool = True) -> Iterator[tuple[Branch, bool]]:
    """Each alternative, and whether it is one of several of which some must be taken."""
    if isinstance(pattern, Choice):
        for number, branch in enumerate(pattern.branches):
            if branch:
                yield (pattern.at, number), needed and all(pattern.branches)
                for part in branch:
                    yield from _branches(part, False)
        return
    for several in ([f"{role}:" for role in pattern.roles], pattern.words):
        yield from (((pattern.at, one), needed) for one in several if len(several) > 1)
    for part in pattern.parts:
        yield from _branches(part, needed)


# Productions


def by_production(cards: Iterable[Card]) -> Served:
    traced = Grammar(RULES)
    choices = (chosen for rule, forms in RULES.items() for form in forms for chosen in _choices(rule, form))
    names = dict(zip(traced.productions, choices, strict=True))
    for production in names:
        object.__setattr__(production, "passes_on", False)  # Or it would leave no trace.
    used: list[str] = []
    making: dict[Item, tuple[Production, tuple[Item, ...]]] = {}

    readings: dict[tuple[str, tuple[str, ...]], tuple[object, list[str]]] = {}

    def names_in(item: Item) -> Iterator[str]:
        if item in making:
            production, found = making[item]
            yield from names[production]
            for part in found:
                yield from names_in(part)

    def building(production: Production, found: tuple[Item, ...]) -> Item | None:
        if item := build(production, found):
            making[item] = production, found
        return item

    def noting(rule: str, words: tuple[str, ...]) -> object:
        if (rule, words) not in readings:
            making.clear()
            found, _ = reading = traced.parse(rule, words)
            readings[rule, words] = reading, [*names_in(found)] if isinstance(found, Item) else []
        used.extend(readings[rule, words][1])
        return readings[rule, words][0]

    def uses(card: Card) -> list[str]:
        used.clear()
        text = "" if card.is_monster and "normal" in card.kinds else card.text
        for passage in (*passages(text), *passages(card.pendulum_text)):
            for words in filter(None, (passage.sentence, *(it for bullet in passage.bullets for it in bullet))):
                is_materials = card.in_extra_deck and text.startswith(words) and not words.endswith((".", ".)"))
                before = len(used)
                try:
                    (parse_materials if is_materials else parse_sentence)(words)
                except NoParse:
                    del used[before:]
        return used

    rewordings = {head: [_Noted(head, rule, used) for rule in rules] for head, rules in rewording.RULES.items()}
    things = [name for each in names.values() for name in each]
    things += [rule.name for rules in rewordings.values() for rule in rules]
    with (
        patch.object(parser, "build", building),
        patch.object(sentence, "_read", noting),
        patch.dict(rewording.RULES, rewordings),
    ):
        return _counted(things, ((it, uses(it)) for it in cards))


class _Noted:
    """A rule of rewording that puts its name in `used` whenever it changes a phrase."""

    def __init__(self, head: str, rule: rewording.Rule, used: list[str]) -> None:
        self.name, self.rule, self.used = f"rewording: {rule.__name__}  at {head}", rule, used

    def __call__(self, phrase: Phrase) -> Phrase:
        if (said := self.rule(phrase)) != phrase:
            self.used.append(self.name)
        return said


def _choices(rule: str, form: str) -> Iterator[list[str]]:
    """For each production of the form, the names of the alternatives that it takes."""
    elements = [alternatives(element) for element in form.partition("=>")[0].split()]
    whole = f"{rule}: {form}"
    itself = [] if any(len(each) > 1 and all(each) for each in elements) else [whole]
    for chosen in product(*elements):
        yield itself + [f"{whole}  at {at}: {it}" for at, it in enumerate(chosen) if it and len(elements[at]) > 1]


def rare_share(*tables: Served) -> float:
    counts = [len(cards) for table in tables for cards in table.values()]
    return sum(count <= RARE for count in counts) / len(counts)


def show(what: str, served: Served, most: int | None) -> None:
    for name, cards in sorted(served.items(), key=lambda item: (len(item[1]), item[0])):
        if most is None or len(cards) <= most:
            print(f"{len(cards):6}  {name:30}  {'; '.join(cards[:3])}")
    print(f"Of {len(served):,} {what}, {rare_share(served):.1%} serve {RARE} cards or fewer.\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, metavar="N", help="list only what serves at most N cards")
    asked = parser.parse_args()
    cards = printed_cards()
    cases, scripts = by_case(cards)
    show("terms", by_term(scripts), asked.most)
    show("lowering cases", cases, asked.most)
    show("productions", forms := by_production(cards), asked.most)
    print(f"Of cases and productions together, {rare_share(cases, forms):.1%}.")


if __name__ == "__main__":
    main()
