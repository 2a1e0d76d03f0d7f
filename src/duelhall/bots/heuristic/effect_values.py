"""What an effect would do for the bot now: its summary, weighed against the position."""

from collections.abc import Sequence

from duelhall.bots.heuristic import lasting_values
from duelhall.bots.heuristic.card_values import A_CARD, THE_GAME, body, in_hand
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.sight import Prospect, Seen
from duelhall.effects import amounts
from duelhall.effects.bindings import BoundAmount, names_in
from duelhall.effects.script import Activated, Continuous
from duelhall.effects.selections import All, Choose, Extreme, Several, Targets
from duelhall.effects.summary import Course, changes, course_of, groups, summary
from duelhall.effects.summary.groups import Outcome
from duelhall.effects.summary.references import referent, target_number
from duelhall.effects.terms import Amount, Selection, Who
from duelhall.effects.traits import Among

_A_GUESS = 1000
"""For an amount that is not known until the effect resolves."""
_MORE_TO_COME = 300
"""A card that stays on the field was put in the deck to suit the cards that will follow it."""
_AN_OPENING = 900
"""For each monster that clearing the other side lets through."""
_OF_THE_CHAIN = ("activation", "effect", "damage")


class Judge:
    """Walks one effect as it would resolve, making each choice as its chooser would."""

    def __init__(self, outlook: Outlook, prospect: Prospect) -> None:
        self.outlook, self.prospect = outlook, prospect
        self.targets: dict[int, list[Seen]] = {}
        self.bound = prospect.bound
        self.taken: list[Seen] = []
        """What the change in hand, or else the last one, takes."""
        self.spent: list[Seen] = prospect.spent
        self.selected: Seen | None = None
        """Stands for the choice of any `Picking`."""
        self.last_damage: int | None = None

    def effect(self, effect: Activated) -> float:
        return max(map(self.course, summary(effect).courses))

    def course(self, course: Course) -> float:
        self.taken, self.targets, self.last_damage = [], {}, None
        value = self.value(course.cost)
        self.spent = self.taken
        for index, choice in enumerate(course.targets):
            found = [card for card in self.cards(choice) if card not in self.spent]
            if not found:
                return min(value, 0)
            self.targets[index] = self._pick(choice, {it: self.with_target(course, index, it) for it in found})
        return value + self.result(course)

    def with_target(self, course: Course, index: int, target: Seen) -> float:
        self.targets[index] = [target]
        return self.result(course)

    def result(self, course: Course) -> float:
        """With the card's staying on the field, if that is what it does."""
        self.taken = []
        value = self.value(course.result)
        effect, script = self.prospect.effect, self.prospect.card.script
        if effect and effect.kind == "card" and script:
            for other in script.effects:
                if isinstance(other, Continuous) and "spells" in other.places:
                    value += sum(self.value(it.result) for it in summary(other).courses)
                    value += 0 if course.targets else _MORE_TO_COME
                elif isinstance(other, Activated) and "spells" in other.places and not course.targets:
                    value += 2 * _MORE_TO_COME
        return value

    def value(self, outcome: Outcome, lasts: bool = True) -> float:
        if isinstance(outcome, groups.Group):
            return self._group(outcome) if outcome.parts else 0
        value = self._change(outcome, lasts)
        if outcome.binding:
            self.bound[outcome.binding] = self.taken if isinstance(outcome, changes.CardChange | changes.Stop) else []
        return value

    def _change(self, outcome: changes.Change, lasts: bool) -> float:
        match outcome:
            case changes.StatChange() | changes.CardQuality():
                return self._lasting(outcome, lasts)
            case changes.CardChange():
                return self._on_cards(outcome)
            case changes.Supply():
                return self._supply(outcome)
            case changes.Stop(what):
                return self._stop(what)
            case changes.PlayerQuality(player, quality):
                return lasting_values.for_players(self.outlook, quality, self._players(player), lasts)
            case changes.NewMonsters(player, monster, count):
                each = 500 * outcome.are_tokens + body(monster.atk or 0, monster.defense or 0)
                return self._side(player) * self.amount(count, 1) * each
            case changes.MaterialSummon():
                return self._side("you") * self._material_summon(outcome)
            case changes.Trade(one, other):
                return sum(self._on_cards(changes.Sending(cards, "banished")) for cards in (one, other))
            case changes.Drain():
                return -200 * self._side("you")
        return 0

    def _group(self, group: groups.Group) -> float:
        parts = group.parts
        match group:
            case groups.Temporary():
                return sum(self.value(part, lasts=False) for part in parts)
            case groups.Elective(_, player):
                return (max if self._side(player) > 0 else min)(0, sum(map(self.value, parts)))
            case groups.Choice(_, player):
                return (max if self._side(player) > 0 else min)(map(self.value, parts))
            case groups.Branches():
                return 0.7 * self.value(parts[0]) + 0.3 * self.value(parts[1])
            case groups.Luck():
                return sum(map(self.value, parts)) / len(parts)
            case groups.DoneBy(_, player):
                return sum(self._by(seat, part) for seat in self._players(player) for part in parts)
            case groups.Delayed():
                return 0.6 * sum(map(self.value, parts))
            case groups.Recurring():
                # Its events are yet to come, but an effect is printed on a card because it helps.
                return 200 * self._side("you")
        return sum(map(self.value, parts))

    def _by(self, seat: int, outcome: Outcome) -> float:
        own = self.prospect
        self.prospect = own.done_by(seat)
        value = self.value(outcome)
        self.prospect = own
        return value

    def _supply(self, supply: changes.Supply) -> float:
        if supply.what == "lp":
            amount = self.amount(supply.amount)
            if supply.sign < 0:
                self.last_damage = amount
            return sum(self.outlook.lp_change(seat, supply.sign * amount) for seat in self._players(supply.player))
        count = supply.sign * self.amount(supply.amount, 1)
        if supply.what == "cards":
            return sum(self._draw(seat, count) for seat in self._players(supply.player))
        return self._side(supply.player) * count * (THE_GAME if supply.what == "the duel" else A_CARD)

    def _material_summon(self, summon: changes.MaterialSummon) -> float:
        if not summon.needs_an_effect:
            return A_CARD / 2
        best = max(map(self.arriving, self.cards(All(summon.monster))), default=0)
        cheapest = sorted(map(self.outlook.held, self.cards(All(summon.materials))))[:2]
        return best + A_CARD - sum(cheapest)

    def _stop(self, what: changes.Stopped) -> float:
        outlook = self.outlook
        match what:
            case "attack":
                attack = outlook.sight.attack
                self.taken = [attack.attacker] if attack else []
                return outlook.stopping
            case "aim":
                return outlook.stopping / 2
            case "battle phase":
                return outlook.stopping_the_rest
            case "summon":
                return -2 * A_CARD if outlook.sight.my_turn else 2 * A_CARD
        return self._negation()

    def _draw(self, seat: int, count: int) -> float:
        sight, side = self.outlook.sight, self.outlook.side(seat)
        if sight.lp(seat) is None:
            return 0
        return side * (count * A_CARD if sight.count(seat, "deck") > count + 1 else -3 * A_CARD)

    def _negation(self) -> float:
        link = next((it for it in reversed(self.outlook.sight.chain) if it.card is not self.prospect.card), None)
        self.taken = []
        if link is None or link.plan is None or self.outlook.side(link.seat) > 0:
            return -3 * A_CARD
        course = course_of(link.plan)
        # Weighing a negation within it would lead back here.
        if any(isinstance(it, changes.Stop) and it.what in _OF_THE_CHAIN for it in course.changes):
            return 2 * A_CARD
        return max(0.6 * A_CARD, 400 - Judge(self.outlook, link).result(course))

    # Changes to cards

    def _lasting(self, change: changes.StatChange | changes.CardQuality, lasts: bool) -> float:
        outlook, effect = self.outlook, self.prospect.effect
        can_wait = effect is not None and (effect.kind == "quick" or _is_fast_card(self.prospect.card))
        scores = {}
        for card in self.cards(change.cards):
            if isinstance(change, changes.CardQuality):
                scores[card] = lasting_values.for_card(outlook, change.quality, card, lasts)
            else:
                self.taken = [card]
                amount = self.amount(change.amount)
                scores[card] = lasting_values.for_stats(outlook, change, card, amount, lasts, can_wait)
        self.taken = self._pick(change.cards, scores)
        return sum(scores[card] for card in self.taken)

    def _on_cards(self, change: changes.CardChange) -> float:
        selection = change.cards
        if self.selected and isinstance(change, changes.Picking):
            self.taken = [self.selected]
            return 0
        value, taken = 0.0, []
        for part in selection.parts if isinstance(selection, Several) else (selection,):
            scores = {card: self.on_card(change, card) for card in self._still_there(part)}
            picked = self._pick(part, scores)
            value += sum(scores[card] for card in picked)
            taken += picked
        self.taken = taken
        if isinstance(change, changes.Sending | changes.ControlChange):
            value += self._opening(taken)
        return value

    def _opening(self, taken: Sequence[Seen]) -> float:
        outlook = self.outlook
        if not outlook.attackers or set(taken).isdisjoint(outlook.theirs):
            return 0
        cleared = {it.controller for it in outlook.theirs} - {it.controller for it in outlook.theirs if it not in taken}
        if not cleared:
            return 0
        return _AN_OPENING * sum(it not in taken for it in outlook.attackers) * max(map(outlook.concern, cleared))

    def _still_there(self, selection: Selection) -> list[Seen]:
        """A Spell or Trap cannot pick itself, and the cost has taken its cards away."""
        cards, effect = self.cards(selection), self.prospect.effect
        if not isinstance(selection, (Choose, All)):
            return cards
        gone = (*self.spent, self.prospect.card) if effect and effect.kind == "card" else self.spent
        return [card for card in cards if card not in gone]

    def on_card(self, change: changes.CardChange, card: Seen) -> float:
        outlook = self.outlook
        side, held, attack = outlook.side(card.controller), outlook.held(card), outlook.sight.attack
        stops = outlook.stopping if attack and card is attack.attacker else 0
        match change:
            case changes.Sending(_, to, destroys):
                if destroys and "survives effects" in card.qualities:
                    return 0
                if to == "grave" and card.place == "deck":
                    return side * (150 + card.atk / 20 if card.script else -20)
                kept = outlook.side(card.owner) * _back_in_hand(card, held) if to == "hand" else 0
                return kept - side * held + stops
            case changes.Arrival(_, "summoned", player):
                taken_from = side * held * (0.6 if card.place == "hand" else 1)
                return self._side(player) * self.arriving(card) - taken_from
            case changes.Arrival(_, "returned"):
                return outlook.side(card.owner) * A_CARD
            case changes.Arrival(_, "played", player):
                return self._side(player) * (A_CARD + card.atk / 4)
            case changes.ControlChange(_, player, lasts):
                if (gains := self._side(player)) == side:
                    return 0
                if lasts:
                    return gains * (held + outlook.standing(card)) + stops
                return gains * (self.arriving(card) * 0.7 if outlook.sight.battle_ahead else 0) + stops
            case changes.Turning(_, position):
                return stops + self._turning(card, position)
            case changes.Joining() if card is not self.prospect.card and card.place == "monsters":
                return -side * held + stops
            case changes.Stocking() | changes.Flipping() | changes.Joining(as_material=True):
                return 150 * side
            case changes.Joining():
                return 0 if card is self.prospect.card else 300 * side
        return 0

    def arriving(self, monster: Seen) -> float:
        return self.outlook.standing(monster) + self.outlook.breakthrough(monster.atk)

    def _turning(self, card: Seen, to: str) -> float:
        outlook = self.outlook
        if outlook.side(card.controller) > 0:
            return -150
        lies_down = to in ("defense", "set") or (to == "other" and not card.defending)
        stat = card.defense if lies_down else card.atk
        exposed = outlook.attackers and card.script and stat < outlook.best_atk
        return 0.7 * outlook.held(card) if exposed and not outlook.beats(outlook.best_atk, card) else 0

    # Nouns

    def cards(self, selection: Selection) -> list[Seen]:
        """Like the engine's, but with the choices that this walk has made so far."""
        match referent(selection):
            case "targets" if self.targets:
                wanted = target_number(selection)
                return [it for number, group in self.targets.items() if wanted in (None, number) for it in group]
            case "its monster" if self.targets:
                return self.targets[min(self.targets)]
            case "bound":
                return self.bound.get(names_in(selection)[0], [])
        if isinstance(selection, All | Choose):
            for trait in selection.cards.traits:
                if isinstance(trait, Among) and referent(trait.cards) not in (None, "its monster"):
                    return self.cards(trait.cards)
        return self.prospect.cards(selection)

    def _pick(self, selection: Selection, scores: dict[Seen, float]) -> list[Seen]:
        if isinstance(selection, Extreme) and not selection.every:
            return sorted(scores, key=lambda card: -scores[card])[:1]
        if not isinstance(selection, Choose):
            return list(scores)
        least = self.amount(selection.count, 1)
        if selection.random:
            middle = max(0, (len(scores) - least) // 2)
            return sorted(scores, key=scores.__getitem__)[middle : middle + least]
        side = self._side(selection.chooser)
        ranked = sorted(scores, key=lambda card: -side * scores[card])
        most = least if selection.most is None else self.amount(selection.most, 1)
        return ranked[:least] + [card for card in ranked[least:most] if side * scores[card] > 0]

    def amount(self, amount: Amount, guess: int = _A_GUESS) -> int:
        match amount:
            case int():
                return amount
            case BoundAmount() if self.last_damage is not None:
                return self.last_damage
            case amounts.Count(cards):
                return len(self.cards(cards))
            case amounts.StatOf("atk", cards):
                return sum(card.atk for card in self.cards(cards))
            case amounts.StatOf("def", cards):
                return sum(card.defense for card in self.cards(cards))
            case amounts.StatOf(_, cards):
                return sum(card.level for card in self.cards(cards))
            case amounts.LifePoints(whose):
                return sum(self.outlook.sight.lp(seat) or 8000 for seat in self._players(whose)[:1])
            case amounts.Times(one, other):
                return self.amount(one, 1) * self.amount(other, 1)
            case amounts.Half(whole):
                return self.amount(whole, guess) // 2
            case amounts.Plus(one, other):
                return self.amount(one, guess) + self.amount(other, guess)
            case amounts.Difference(one, other):
                return abs(self.amount(one, guess) - self.amount(other, guess))
        return guess

    def _players(self, who: Who) -> Sequence[int]:
        if who in ("its controller", "its owner") and (cards := self.taken or self.cards(Targets())):
            return [cards[0].owner if who == "its owner" else cards[0].controller]
        return self.prospect.players(who)

    def _side(self, who: Who) -> int:
        return self.outlook.side(next(iter(self._players(who)), self.prospect.seat))


def _back_in_hand(card: Seen, held: float) -> float:
    if card.script and card.script.card.in_extra_deck:
        return 0
    kept = in_hand(card.script) if card.script else A_CARD
    return min(kept, 0.3 * held) if card.place == "monsters" else kept


def _is_fast_card(card: Seen) -> bool:
    return card.script is not None and not card.script.card.kinds.isdisjoint(("trap", "quick-play"))
