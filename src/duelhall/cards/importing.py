"""Filling the card store from a file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from duelhall.cards import store
from duelhall.cards.merging import merge
from duelhall.cards.record import Batch, Record
from duelhall.cards.sources.files import read_file
from duelhall.home import data_folder

Progress = Callable[[str, float | None], None]
"""Told the stage in plain words, and the fraction of it that is done, where that is known."""
Owed = Mapping[str, bool]
"""Whether each source of a download failed. One that has never been reached is asked again at the next start."""

_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Report:
    added: int
    changed: int
    aliases_added: int
    stored: int
    """Cards in the store now."""
    notes: tuple[str, ...] = ()
    """What the user should know: a source that failed, records that were left out."""

    @property
    def summary(self) -> str:
        return (
            f"The card store holds {self.stored:,} cards: {self.added:,} new, {self.changed:,} changed, "
            f"and {self.aliases_added:,} new other passcodes."
        )


def quietly(stage: str, done: float | None) -> None:
    """The progress of someone who is not watching."""


def import_file(path: Path, folder: Path | None = None, progress: Progress | None = None, label: str = "") -> Report:
    """Merges a card database or a table of aliases into the store, which stays as it was if this fails.

    `label` is what messages call the file, if not by its name.
    """
    tell, label = progress or quietly, label or path.name
    batch = read_file(path, label, lambda done: tell(f"Reading {label}", done))
    return save([batch], folder or data_folder(), tell)


def save(
    batches: Sequence[Batch], folder: Path, progress: Progress, notes: Sequence[str] = (), owed: Owed | None = None
) -> Report:
    progress("Saving the cards", None)
    try:
        report = _save(batches, folder, notes, owed or {})
    except store.DamagedStoreError:
        notes = [*notes, f"The old store was damaged, and is now {store.set_aside(folder)}."]
        report = _save(batches, folder, notes, owed or {})
    progress("Saving the cards", 1.0)
    return report


def _save(batches: Sequence[Batch], folder: Path, notes: Sequence[str], owed: Owed) -> Report:
    with store.rewrite(folder) as contents:
        before, aliases_before = dict(contents.records), set(contents.aliases)
        for batch in batches:
            merge(contents, batch)
        for source, failed in owed.items():
            if not failed:
                contents.owed.discard(source)
            elif not before:
                contents.owed.add(source)
    after = contents.records
    return Report(
        added=len(after.keys() - before.keys()),
        changed=sum(after[passcode].card != before[passcode].card for passcode in after.keys() & before.keys()),
        aliases_added=len(contents.aliases.keys() - aliases_before),
        stored=len(after),
        notes=(*notes, *_shortfalls(batches, list(after.values()))),
    )


def _shortfalls(batches: Sequence[Batch], stored: list[Record]) -> list[str]:
    notes = []
    if unreadable := [reason for batch in batches for reason in batch.unreadable]:
        more = f"; and {len(unreadable) - _MOST_NAMED:,} more" if len(unreadable) > _MOST_NAMED else ""
        notes.append(f"Left out, as unreadable: {'; '.join(unreadable[:_MOST_NAMED])}{more}.")
    if missing := sum(batch.missing for batch in batches):
        notes.append(f"That was one page of a longer reply; {missing:,} cards are on its other pages.")
    guesses = [r.card for r in stored if not r.kinds_known and "effect" in r.card.kinds and not r.card.in_extra_deck]
    if guesses:
        notes.append(
            f"Monsters marked neither Normal nor Effect ({len(guesses):,}, such as {guesses[0].name}) count as Effect "
            "Monsters until `duelhall cards update` reaches YGOPRODeck."
        )
    return notes
