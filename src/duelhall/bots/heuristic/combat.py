"""Which attacks pay, and which way a monster should face."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache

from duelhall.bots.heuristic.card_values import A_CARD
from duelhall.bots.heuristic.outlook import A_GUARD, Outlook
from duelhall.bots.heuristic.own_effects import battle_gain, strikes_back
from duelhall.bots.sight import Offer, Seen
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.script import Activated, Script
from duelhall.effects.selections import Battler, Targets, This
from duelhall.effects.summary import summary
from duelhall.effects.summary.changes import StatChange, Supply
from duelhall.effects.summary.groups import Temporary, Together
from duelhall.effects.terms import Cards, per_term

_TYPICAL = ((600, 800), (1000, 1200), (1200, 900), (1400, 1500), (900, 1900))
"""The ATK and DEF of hidden cards, until the opponents have shown some of their own."""


class Combat:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.sight = outlook, outlook.sight
        self._best: dict[Seen, float] = {}

    def best_attack(self, attacker: Seen) -> float:
        if "no attacks" in attacker.qualities:
            return 0
        if (best := self._best.get(attacker)) is None:
            values = [self.attack(attacker, target) for target in self.sight.targets(attacker)]
            best = self._best[attacker] = max(values, default=0) - self.outlook.risk(attacker)
        return best

    def attack(self, attacker: Seen, offer: Offer) -> float:
        outlook, target = self.outlook, offer.card
        if target is None:
            assert offer.seat is not None
            return outlook.clash(attacker, offer.seat, None, attacker.atk) if attacker.atk or self._no_lp(offer) else 0
        if target.script is None:
            return self._blind(attacker, target)
        gain, against = battle_gain(attacker, attacking=True), battle_gain(target, attacking=False)
        value = outlook.clash(attacker, target.controller, target, attacker.atk + gain, against)
        if value > 0 and target.place == "monsters":
            value += outlook.opening(attacker, target) - strikes_back(target.script) * outlook.standing(attacker)
        elif value <= 0 and not against:
            for gain, price in self._tricks(attacker, target):
                value = max(value, outlook.clash(attacker, target.controller, target, attacker.atk + gain) - price)
        if value > 0 and target.place == "aside":
            return value + max(target.atk, target.defense) - attacker.atk / 2
        # The weakest monster that wins does the job, and leaves the others free for harder ones.
        return value * 20_000 / (10_000 + 5 * attacker.atk) if value > 0 else value

    def _no_lp(self, offer: Offer) -> bool:
        return offer.seat is not None and self.sight.lp(offer.seat) is None

    def _blind(self, attacker: Seen, target: Seen) -> float:
        """Against a hidden card, which is taken to be like those that its player has shown."""
        atk, outlook, (atks, defenses, toughnesses) = attacker.atk, self.outlook, self._samples
        if target.place == "aside":
            broken, lost = bisect_right(toughnesses, atk), len(atks) - bisect_right(atks, atk)
            return (broken * A_GUARD - lost * outlook.standing(attacker)) / len(atks)
        prize = outlook.standing(target) * outlook.concern(target.controller) + outlook.opening(attacker, target)
        walls = defenses[bisect_left(defenses, atk) :]
        recoil = outlook.lp_change(attacker.controller, atk - sum(walls) / len(walls)) if walls else 0
        return prize + (recoil - prize) * len(walls) / len(atks)

    @cached_property
    def _samples(self) -> tuple[list[int], list[int], list[int]]:
        """Their ATK, their DEF, and the higher of the two, each from the lowest up."""
        shown = [card for seat in self.sight.opponents for card in self.sight.last_buried(seat, 20)]
        stats = [*_TYPICAL, *[(it.atk or 0, it.defense or 0) for it in shown if "monster" in it.kinds]]
        atks, defenses = zip(*stats, strict=True)
        return sorted(atks), sorted(defenses), sorted(map(max, stats))

    @cached_property
    def _tricksters(self) -> list[Seen]:
        sight = self.sight
        cards = (*sight.pile(sight.seat, "hand"), *sight.pile(sight.seat, "spells"))
        return [card for card in cards if card.script and _battle_boosts(card.script)]

    def _tricks(self, attacker: Seen, target: Seen) -> Iterator[tuple[int, float]]:
        """The ATK that the bot could add in the middle of this battle, each way with its price."""
        sight = self.sight
        for card in (attacker, *self._tricksters):
            for effect, boost in _battle_boosts(card.script) if card.script else ():
                if not _is_ready(effect, card) or (isinstance(boost.cards, This) and card is not attacker):
                    continue
                if all(sight.prospect(card).fits(attacker, phrase) for phrase in _asked_of_its_monster(effect)):
                    spends = summary(effect).courses[0].spends
                    paid = (it.amount for it in spends if isinstance(it, Supply) and it.what == "lp")
                    lp = sum(amount for amount in paid if isinstance(amount, int))
                    price = -self.outlook.lp_change(sight.seat, -lp) if card is attacker else A_CARD
                    yield boost.amount if isinstance(boost.amount, int) else target.atk, price

    def wants_to_attack(self, monster: Seen) -> bool:
        """Whether it belongs in Attack Position. It may still be in the hand."""
        if monster.atk >= self.outlook.threat and (monster.atk >= monster.defense or not self.outlook.theirs):
            return True
        return self.sight.battle_ahead and self.best_attack(monster) > self.outlook.exposure(monster)


@per_term
def _asked_of_its_monster(effect: Activated) -> list[Cards]:
    tested = [term.fits for term in effect.walk() if isinstance(term, Is)]
    return tested + [choice.cards for choice in summary(effect).courses[0].targets]


def _is_ready(effect: Activated, card: Seen) -> bool:
    if effect.kind != "card":
        return card.place in effect.places
    assert card.script
    return not card.face_up and (card.place == "spells") == ("trap" in card.script.card.kinds)


@lru_cache(maxsize=4096)
def _battle_boosts(script: Script) -> tuple[tuple[Activated, StatChange], ...]:
    fast = not script.card.kinds.isdisjoint(("trap", "quick-play"))
    return tuple(
        (effect, change)
        for effect in script.effects
        if isinstance(effect, Activated) and (effect.kind == "quick" or (effect.kind == "card" and fast))
        if isinstance(result := summary(effect).courses[0].result, Temporary | Together)
        for change in result.parts
        if isinstance(change, StatChange) and change.how == "gains" and "atk" in change.stats
        if isinstance(change.cards, This | Targets | Battler) and isinstance(change.amount, int | StatOf)
    )
