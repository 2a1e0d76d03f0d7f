"""Alliances: made and ended by what they do to the bot's chance of winning."""

from collections.abc import Sequence
from math import exp

from duelhall.bots.heuristic.scry.race import Race
from duelhall.bots.notes import Notes
from duelhall.bots.sight import Ask

Allies = Sequence[int | None]

_A_NEWCOMER, _BLOCKED = 1200, 0.5
"""Each turn's new monsters add so much to a seat's attacks, and a field stops this share of its own strength."""
_LANDING = 0.5
"""The share of the attacks that nothing else comes between."""
_WORTH_ASKING = 0.08
_TURNS_BETWEEN_OFFERS = 2


class Diplomat:
    """Remembers its offers, so that it pesters nobody."""

    worth_offering = _WORTH_ASKING

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def answer(self, ask: Ask, race: Race) -> Sequence[int] | None:
        """None where the question is not about alliances, or there is nothing to do about them."""
        seat, left = race.sight.seat, race.shared.turns_left
        if ask.purpose == "alliance":
            verb = "yes" if gains(race, seat, race.shared.acting)[seat] > 0 else "no"
            return [index for index, offer in ask.offers.items() if offer.verb == verb]
        # An alliance that is ended in the last turn never lapses.
        if ask.kind != "move" or not left:
            return None
        partners: dict[int, int] = {}
        for index, offer in ask.offers.items():
            if offer.verb == "part" and offer.seat is not None and gains(race, seat, offer.seat)[seat] < -_WORTH_ASKING:
                return [index]
            if offer.verb == "ally" and offer.seat is not None and offer.seat not in self._notes.asked_to_ally:
                partners[offer.seat] = index
        return self._offer(race, partners) if partners and self.may_offer(race) else None

    def may_offer(self, race: Race) -> bool:
        return race.sight.turn >= self._notes.next_offer

    def _offer(self, race: Race, partners: dict[int, int]) -> Sequence[int] | None:
        """Only to a player who would gain by it too."""
        seat = race.sight.seat
        each = {other: gains(race, seat, other) for other in partners}
        welcome = [other for other in each if each[other][seat] > self.worth_offering and each[other][other] > 0]
        if not welcome:
            return None
        partner = max(welcome, key=lambda other: each[other][seat])
        self._notes.asked_to_ally.append(partner)
        self._notes.next_offer = race.sight.turn + _TURNS_BETWEEN_OFFERS
        return [partners[partner]]


def gains(race: Race, one: int, other: int) -> list[float]:
    """What an alliance of these two adds to each seat's chance of winning, as a share of that chance."""
    apart, together = list(race.shared.allies), list(race.shared.allies)
    apart[one] = apart[other] = None
    together[one], together[other] = other, one
    return [new / old - 1 for new, old in zip(_chances(race, together), _chances(race, apart), strict=True)]


def _chances(race: Race, allies: Allies) -> list[float]:
    """After two more turns, in which each shares out its attacks among its opponents by how likely they are to win."""
    lps, forces = [float(lp) for lp in race.lps], [race.force(seat) for seat in race.seats]
    for _ in range(min(race.shared.turns_left + 1, 2)):
        odds = _odds(race, lps, forces)
        for seat in race.seats:
            foes = [other for other in race.seats if other not in (seat, allies[seat])]
            for foe in foes:
                through = max(forces[seat] + _A_NEWCOMER - _BLOCKED * forces[foe], 0)
                lps[foe] -= _LANDING * through * odds[foe] / sum(odds[it] for it in foes)
    return _odds(race, lps, forces)


def _odds(race: Race, lps: Sequence[float], forces: Sequence[int]) -> list[float]:
    scores = [lp + race.force_counts * force for lp, force in zip(lps, forces, strict=True)]
    odds = [exp(max((score - max(scores)) / race.blur, -30)) for score in scores]
    return [each / sum(odds) for each in odds]
