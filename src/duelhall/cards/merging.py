"""How a source's cards join those already in the store. The order of imports makes no difference to who wins."""

from collections import defaultdict
from dataclasses import replace

from duelhall.cards import names, passcodes
from duelhall.cards.archetypes import Archetypes
from duelhall.cards.card import ABILITIES, Kind
from duelhall.cards.record import Batch, Record
from duelhall.cards.store import Contents

_NORMAL_OR_EFFECT: frozenset[Kind] = frozenset({"normal", "effect"})
# Dark Magician and Polymerization were each printed with two passcodes, and no source says which is the usual one.
_SECOND_PRINTINGS = {36996508: 46986414, 27847700: 24094653}


def merge(contents: Contents, batch: Batch) -> None:
    merger = _Merger(contents)
    for record in batch.records:
        merger.add(record)
    for other, main in batch.aliases.items():
        merger.add_alias(other, main)
    merger.shorten_aliases()
    for passcode, archetypes in batch.archetypes.items():
        merger.add_archetypes(passcode, archetypes)


class _Merger:
    def __init__(self, contents: Contents) -> None:
        self.records, self.aliases = contents.records, contents.aliases
        self.named: dict[tuple[str, bool], set[int]] = defaultdict(set)
        """The official cards, by name and by whether their passcode is a printed one."""
        self.pages: dict[int, set[int]] = defaultdict(set)
        self.others: dict[int, set[int]] = defaultdict(set)
        for record in self.records.values():
            self._index(record)
        for other, main in self.aliases.items():
            self.others[main].add(other)

    def add(self, new: Record) -> None:
        numbers = {new.card.passcode, *new.aliases}
        if usual := _SECOND_PRINTINGS.get(new.card.passcode):
            new = replace(new, card=replace(new.card, passcode=usual))
        merged = replace(new, aliases=(), prerelease=None)
        for passcode in self._same_card(new):
            merged = _combined(self._take(passcode), merged)
            numbers.add(passcode)
        main = merged.card.passcode
        self.records[main] = merged
        self._index(merged)
        self.aliases.pop(main, None)
        for other in numbers:
            if other not in self.records:
                self.aliases[other] = main
                self.others[main].add(other)

    def add_alias(self, other: int, main: int) -> None:
        if other == main:
            return
        if other in self.records and main in self.records:
            if not self._may_be_one(self.records[other], self.records[main]):
                return
            card = _combined(self._take(other), self._take(main))
            self.records[main] = replace(card, card=replace(card.card, passcode=main))
            self._index(self.records[main])
        self.aliases[other] = main

    def add_archetypes(self, passcode: int, archetypes: Archetypes) -> None:
        if record := self.records.get(main := self._follow(passcode)[0]):
            card = replace(record.card, archetypes=record.card.archetypes.joined(archetypes))
            self.records[main] = replace(record, card=card)

    def shorten_aliases(self) -> None:
        """Points each alias straight at its card, which may have been renumbered since."""
        for other in self.aliases:
            main, on_the_way = self._follow(self.aliases[other])
            self.aliases.update(dict.fromkeys((other, *on_the_way), main))

    def _follow(self, passcode: int) -> tuple[int, set[int]]:
        """Where its aliases lead, and those on the way."""
        seen = set()
        while passcode not in self.records and passcode in self.aliases and passcode not in seen:
            seen.add(passcode)
            passcode = self.aliases[passcode]
        return passcode, seen

    def _namesakes(self, record: Record) -> set[int]:
        return self.named[names.folded(record.card.name), passcodes.is_printed(record.card.passcode)]

    def _index(self, record: Record) -> None:
        if record.page:
            self.pages[record.page].add(record.card.passcode)
        if record.official:
            self._namesakes(record).add(record.card.passcode)

    def _take(self, passcode: int) -> Record:
        self._namesakes(record := self.records.pop(passcode)).discard(passcode)
        self.pages[record.page or 0].discard(passcode)
        return record

    def _same_card(self, new: Record) -> list[int]:
        """The stored cards that this one is: by passcode, alias or page, or by name if one has no passcode yet."""
        passcode = new.card.passcode
        linked = {self._follow(number)[0] for number in (passcode, *new.aliases)} | self.others[passcode]
        linked |= self.pages[new.page or 0]
        found = {n for n in linked if n in self.records and self._may_be_one(self.records[n], new)}
        if new.official:
            name = names.folded(new.card.name)
            found |= self.named[name, False] | (set() if passcodes.is_printed(passcode) else self.named[name, True])
        if new.source == "YGOPRODeck":  # Its other name is the one from before the card's release.
            drafts = {n for name in new.other_names for n in self.named[names.folded(name), False]}
            found |= {n for n in drafts if self.records[n].page is None}
        return sorted(found)

    @staticmethod
    def _may_be_one(old: Record, new: Record) -> bool:
        """YAML Yugi lists each card once, so no other source's alias can join two of its cards."""
        numbers = {old.card.passcode, new.card.passcode}
        if len(numbers) == 1 or old.card.name == new.card.name:
            return True
        if old.page and new.page:
            return old.page == new.page
        return not (old.source == new.source == "YAML Yugi" and all(map(passcodes.is_printed, numbers)))


def _combined(old: Record, new: Record) -> Record:
    best, rest = (old, new) if _claim_to_text(old) > _claim_to_text(new) else (new, old)
    card = best.card
    if rest.kinds_known and not best.kinds_known:
        card = replace(card, kinds=card.kinds - _NORMAL_OR_EFFECT | rest.card.kinds & _NORMAL_OR_EFFECT)
    if best.source == "YAML Yugi" != rest.source and card.is_monster and rest.official:
        card = replace(card, kinds=card.kinds | rest.card.kinds & ABILITIES)  # Its type lines lack the most words.
    if best.source == "EDOPro":  # Its databases hold no Forbidden & Limited List.
        card = replace(card, copies_allowed=rest.card.copies_allowed)
    passcode = max((old, new), key=_claim_to_number).card.passcode
    card = replace(card, passcode=passcode, konami_id=card.konami_id or rest.card.konami_id)
    card = replace(card, archetypes=card.archetypes.joined(rest.card.archetypes))
    return replace(
        best,
        card=card,
        kinds_known=best.kinds_known or rest.kinds_known,
        other_names=(best.other_names | rest.other_names | {rest.card.name}) - {card.name},
        page=best.page or rest.page,
    )


def _claim_to_text(record: Record) -> tuple[bool, bool]:
    """YAML Yugi's is the one that the compiler is verified against. And no draft replaces the released text."""
    return record.source == "YAML Yugi", passcodes.is_printed(record.card.passcode)


def _claim_to_number(record: Record) -> tuple[bool, bool, bool]:
    passcode = record.card.passcode
    return passcodes.is_printed(passcode), not passcodes.is_stand_in(passcode), record.source == "YAML Yugi"
