"""A room's draft: who is picked for and when, and what each seat sees of it."""

from collections.abc import Callable, Collection, Sequence

from duelhall.cards.builtin import Theme
from duelhall.cards.card import Card
from duelhall.draft import Draft, PickRefusedError, advise, pick_for
from duelhall.engine.play.view.keys import card_key
from duelhall.server.clock import Clock
from duelhall.server.rooms.decks import curve_view
from duelhall.server.rooms.messages import Drafter, DraftView, Pick, PickHint


class PickTimer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since: dict[int, tuple[int, float]] = {}
        """For each seat that holds a pack: the number of its pick, and when the pack came."""

    def restart(self) -> None:
        self._since.clear()

    def ends(self, draft: Draft, seat: int, seconds: int | None) -> float | None:
        if not seconds or not draft.pack(seat):
            self._since.pop(seat, None)
            return None
        number = draft.pick_number(seat)
        if self._since.get(seat, (0, 0))[0] != number:
            self._since[seat] = number, self._clock()
        return self._since[seat][1] + seconds

    def run_out(self, draft: Draft, seconds: int | None) -> list[int]:
        ends = {seat: self.ends(draft, seat, seconds) for seat in range(draft.seats)}
        return [seat for seat, end in ends.items() if end is not None and end <= self._clock()]


def pick(draft: Draft, seat: int, message: Pick) -> None:
    card = next((card for card in draft.pack(seat) if card_key(card) == message.card), None)
    if card is None and message.number == draft.pick_number(seat) and draft.pack(seat):
        raise PickRefusedError("That card is not in your pack.")
    draft.pick(seat, message.number, card or 0)


def pick_for_others(draft: Draft, late: Collection[int], bots: Collection[int], themes: Sequence[Theme]) -> None:
    """One pick for each who is late, and for bots as many as they can make."""
    for seat in late:
        pick_for(draft, seat, themes)
    while any(pick_for(draft, seat, themes) for seat in bots):
        pass


def draft_view(
    draft: Draft, seat: int | None, seconds: float | None, themes: Sequence[Theme], meet: Callable[[Card], str]
) -> DraftView:
    seats = range(draft.seats)
    # A spectator follows the slowest.
    followed = min(seats, key=draft.pick_number) if seat is None else seat
    picks, pack = ((), ()) if seat is None else (draft.picks(seat), draft.pack(seat))
    advice = advise(pack, picks, themes) if pack else None
    return DraftView(
        round=draft.round(followed),
        rounds=draft.packs.count,
        pick=(min(draft.pick_number(followed), draft.packs.picks) - 1) % draft.packs.size + 1,
        pack_size=draft.packs.size,
        passing=draft.passing(followed),
        number=draft.pick_number(followed),
        pack=[*map(meet, pack)],
        picks=[*map(meet, picks)],
        curve=curve_view(picks),
        seats=[Drafter(len(draft.picks(each)), draft.waiting(each)) for each in seats],
        seconds=seconds,
        picked_for_you=[] if seat is None else [*map(meet, draft.picked_for(seat))],
        hint=PickHint(meet(advice.card), advice.reason) if advice else None,
    )
