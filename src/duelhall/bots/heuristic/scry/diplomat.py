"""Alliances: with another player who is behind, against one who is running away with the game."""

from collections.abc import Sequence

from duelhall.bots.heuristic.scry.race import Race
from duelhall.bots.notes import Notes
from duelhall.bots.sight import Ask

_CLEAR_LEAD, _WELL_BEHIND = 2500, 2000
_TURNS_BETWEEN_OFFERS = 2


class Diplomat:
    """Remembers its offers, so that it pesters nobody."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def answer(self, ask: Ask, race: Race) -> Sequence[int] | None:
        """None where the question is not about alliances, or there is nothing to do about them."""
        if ask.purpose == "alliance":
            verb = "yes" if _is_welcome(race, race.shared.acting) else "no"
            return [index for index, offer in ask.offers.items() if offer.verb == verb]
        # An alliance made in the last turn only ties the bot's hands, and one ended then never lapses.
        if ask.kind != "move" or not race.shared.turns_left:
            return None
        partners: dict[int, int] = {}
        for index, offer in ask.offers.items():
            if offer.verb == "part" and offer.seat is not None and _may_be_the_one_to_beat(race, offer.seat):
                return [index]
            if offer.verb == "ally" and offer.seat is not None and offer.seat not in self._notes.asked_to_ally:
                partners[offer.seat] = index
        is_time = race.sight.turn >= self._notes.next_offer and race.shared.turns_left > 1
        return self._offer(race, partners) if partners and is_time else None

    def _offer(self, race: Race, partners: dict[int, int]) -> Sequence[int] | None:
        lead, own = max(race.scores), race.scores[race.sight.seat]
        behind = [seat for seat in partners if lead - race.scores[seat] >= _CLEAR_LEAD and _is_a_match(race, seat)]
        if lead - own < _CLEAR_LEAD or not behind:
            return None
        partner = max(behind, key=race.force)
        self._notes.asked_to_ally.append(partner)
        self._notes.next_offer = race.sight.turn + _TURNS_BETWEEN_OFFERS
        return [partners[partner]]


def _is_welcome(race: Race, seat: int) -> bool:
    """Only if both are well behind someone else, with time to catch up. Otherwise it must stay free to attack."""
    pair = max(race.scores[seat], race.scores[race.sight.seat])
    return race.shared.turns_left > 1 and max(race.scores) - pair >= _WELL_BEHIND and _is_a_match(race, seat)


def _is_a_match(race: Race, seat: int) -> bool:
    """A truce with a weaker field would spare only them."""
    return race.force(seat) >= race.force(race.sight.seat)


def _may_be_the_one_to_beat(race: Race, ally: int) -> bool:
    """By the time that the alliance has lapsed. In the last turn, anyone may."""
    return race.shared.turns_left == 1 or all(race.scores[ally] >= race.scores[seat] for seat in race.rivals)
