"""Count the automatic printed cards that each term serves, rarest first."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator

from corpus import printed_cards
from duelhall.effects.script import Script
from duelhall.effects.terms import Term, kinds_in
from duelhall.text import compile_card

RARE = 2


def by_term(scripts: Iterable[Script]) -> dict[str, list[str]]:
    """The names of the cards that use each term of the vocabulary. One that is only a base of others is left out."""
    served: dict[str, list[str]] = defaultdict(list, {kind.__name__: [] for kind in _leaves(Term)})
    for script in scripts:
        for kind in frozenset().union(*map(kinds_in, script.effects)):
            served[kind.__name__].append(script.card.name)
    return served


def _leaves(kind: type[Term]) -> Iterator[type[Term]]:
    if not kind.__subclasses__() and kind.__module__.startswith("duelhall.effects."):
        yield kind
    for each in kind.__subclasses__():
        yield from _leaves(each)


def show(what: str, served: dict[str, list[str]], most: int | None) -> None:
    for name, cards in sorted(served.items(), key=lambda item: (len(item[1]), item[0])):
        if most is None or len(cards) <= most:
            print(f"{len(cards):6}  {name:30}  {'; '.join(cards[:3])}")
    rare = sum(len(cards) <= RARE for cards in served.values())
    print(f"{rare:,} of {len(served):,} {what} ({rare / len(served):.1%}) serve {RARE} cards or fewer.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, metavar="N", help="list only what serves at most N cards")
    asked = parser.parse_args()
    scripts = [script for script in map(compile_card, printed_cards()) if script.automatic]
    show("terms", by_term(scripts), asked.most)


if __name__ == "__main__":
    main()
