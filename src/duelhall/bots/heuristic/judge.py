"""What an effect would do for the bot, read from the typed vocabulary."""

from collections.abc import Sequence

from duelhall.bots.heuristic import lasting
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.heuristic.worth import A_CARD, REMOVAL, THE_GAME, body, in_hand
from duelhall.bots.sight import Prospect, Seen
from duelhall.effects import actions, amounts, banishing, bargains, battle, declaring, turns
from duelhall.effects.script import Activated, Continuous, Plan
from duelhall.effects.selections import All, Choose, Equipped, Extreme, It, Paid, Several, Targets, Tied
from duelhall.effects.statics import CardStatic
from duelhall.effects.terms import Action, Amount, Selection, Static, Who
from duelhall.effects.traits import Among

_A_GUESS = 1000
"""For an amount that is not known until the effect resolves."""
_MORE_TO_COME = 300
"""A card that stays on the field was put in the deck to suit the cards that will follow it."""
_AN_OPENING = 900
"""For each monster that clearing the other side lets through."""


class Judge:
    """Walks one effect as it would resolve, making each choice as its chooser would."""

    def __init__(self, outlook: Outlook, prospect: Prospect) -> None:
        self.outlook, self.prospect = outlook, prospect
        self.targets: dict[int, list[Seen]] = {}
        self.it: list[Seen] = prospect.it
        self.paid: list[Seen] = prospect.paid
        self.selected: Seen | None = None
        """Stands for the choice of any `Select` or `Reveal`."""
        self.last_damage: int | None = None

    def effect(self, effect: Activated) -> float:
        return max(self.plan(plan) for plan in effect.plans)

    def plan(self, plan: Plan) -> float:
        self.it, self.targets, self.last_damage = [], {}, None
        value = self.action(plan.cost)
        self.paid = self.it
        for index, choice in enumerate(plan.targets):
            found = [card for card in self.cards(choice) if card not in self.paid]
            if not found:
                return min(value, 0)
            self.targets[index] = self._pick(choice, {it: self.with_target(plan, index, it) for it in found})
        return value + self.outcome(plan)

    def with_target(self, plan: Plan, index: int, target: Seen) -> float:
        self.targets[index] = [target]
        return self.outcome(plan)

    def outcome(self, plan: Plan) -> float:
        """Of the action, and of the card's staying on the field if that is what it does."""
        self.it = []
        value = self.action(plan.action)
        effect, script = self.prospect.effect, self.prospect.card.script
        if effect and effect.kind == "card" and script:
            for other in script.effects:
                if isinstance(other, Continuous) and "spells" in other.places:
                    value += sum(self._static(static, lasts=True) for static in other.statics)
                    value += 0 if plan.targets else _MORE_TO_COME
                elif isinstance(other, Activated) and "spells" in other.places and not plan.targets:
                    value += 2 * _MORE_TO_COME
        return value

    # Actions

    def action(self, action: Action | None) -> float:
        outlook = self.outlook
        match action:
            case None | actions.ShuffleDeck():
                return 0
            case actions.CardAction():
                return self._card_action(action)
            case actions.Sequence(first, rest):
                return self.action(first) + sum(self.action(step.action) for step in rest)
            case actions.May(inner, player):
                return (max if self._side(player) > 0 else min)(0, self.action(inner))
            case actions.If(_, inner, otherwise):
                return 0.7 * self.action(inner) + 0.3 * self.action(otherwise)
            case actions.OneOf(options):
                return (max if self._side("you") > 0 else min)(self.action(option) for option in options)
            case actions.Chance(outcomes=outcomes):
                return sum(self.action(outcome) for outcome in outcomes) / max(len(outcomes), 1)
            case actions.By(player, inner):
                return sum(self._by(seat, inner) for seat in self._players(player))
            case actions.Later(action=inner):
                return 0.6 * self.action(inner)
            case actions.Apply(statics, until):
                return sum(self._static(static, lasts=until is None) for static in statics)
            case actions.Draw(count, player):
                return sum(self._draw(seat, self.amount(count, 1)) for seat in self._players(player))
            case actions.Damage(amount, player) | actions.LoseLP(amount, player):
                self.last_damage = damage = self.amount(amount)
                return sum(outlook.lp_change(seat, -damage) for seat in self._players(player))
            case actions.GainLP(amount, player):
                return sum(outlook.lp_change(seat, self.amount(amount)) for seat in self._players(player))
            case actions.PayLP(amount):
                return outlook.lp_change(self.prospect.seat, -self.amount(amount))
            case actions.Win():
                return self._side("you") * THE_GAME
            case actions.SummonTokens(token, count, _, to):
                return self._side(to) * self.amount(count, 1) * (500 + body(token.atk or 0, token.defense or 0))
            case actions.FusionSummon(monster, materials) | actions.RitualSummon(monster, materials):
                best = max((self.arriving(card) for card in self.cards(All(monster))), default=0)
                cheapest = sorted(outlook.held(card) for card in self.cards(All(materials)))[:2]
                return self._side("you") * (best + A_CARD - sum(cheapest))
            case actions.SwapControl(one, other):
                return sum(self._card_action(actions.Banish(cards)) for cards in (one, other))
            case actions.Detach() | actions.RemoveCounters():
                return -200 * self._side("you")
            case actions.NegateAttack():
                attack = outlook.sight.attack
                self.it = [attack.attacker] if attack else []
                return outlook.stopping
            case actions.EndBattlePhase():
                return outlook.stopping_the_rest
            case actions.NegateActivation() | actions.NegateEffect():
                return self._negation()
            case actions.NegateSummon():
                return -2 * A_CARD if outlook.sight.my_turn else 2 * A_CARD
        return self._rare_action(action)

    def _rare_action(self, action: Action) -> float:
        match action:
            case bargains.Unless(player, price, inner):
                paid = sum(self._by(seat, price) for seat in self._players(player))
                return (max if self._side(player) > 0 else min)(paid, self.action(inner))
            case actions.SummonAsMonster(monster):
                return self._side("you") * body(monster.atk or 0, monster.defense or 0)
            case actions.SummonWithMaterials():
                return self._side("you") * A_CARD / 2
            case battle.RedirectAttack() | battle.Retarget():
                return self.outlook.stopping / 2
            case turns.Skip(phase, player, count):
                return -self._side(player) * count * A_CARD * (phase != "standby")
            case turns.GiveUpDraw():
                return -self._side("you") * A_CARD
            case declaring.Declare() | turns.Tally():
                return 0
        if isinstance(held := getattr(action, "action", None), Action):
            return 0.6 * self.action(held)
        # An effect is printed on a card because it helps.
        return 100 * self._side("you")

    def _by(self, seat: int, action: Action) -> float:
        own = self.prospect
        self.prospect = own.done_by(seat)
        value = self.action(action)
        self.prospect = own
        return value

    def _draw(self, seat: int, count: int) -> float:
        sight, side = self.outlook.sight, self.outlook.side(seat)
        if sight.lp(seat) is None:
            return 0
        return side * (count * A_CARD if sight.count(seat, "deck") > count + 1 else -3 * A_CARD)

    def _negation(self) -> float:
        link = next((it for it in reversed(self.outlook.sight.chain) if it.card is not self.prospect.card), None)
        self.it = []
        if link is None or link.plan is None or self.outlook.side(link.seat) > 0:
            return -3 * A_CARD
        # Its plan is judged by its action alone: a negation within it would lead back here.
        if any(isinstance(it, actions.NegateActivation | actions.NegateEffect) for it in link.plan.walk()):
            return 2 * A_CARD
        return max(0.6 * A_CARD, 400 - Judge(self.outlook, link).outcome(link.plan))

    def _static(self, static: Static, lasts: bool) -> float:
        if not isinstance(static, CardStatic):
            return lasting.for_players(self.outlook, static, self._players(getattr(static, "player", "you")), lasts)
        effect = self.prospect.effect
        can_wait = effect is not None and (effect.kind == "quick" or _is_fast_card(self.prospect.card))
        scores = {}
        for card in self.cards(static.cards):
            self.it = [card]
            amount = self.amount(getattr(static, "amount", 0))
            scores[card] = lasting.for_card(self.outlook, static, card, amount, lasts, can_wait)
        self.it = self._pick(static.cards, scores)
        return sum(scores[card] for card in self.it)

    # Verbs that work on cards

    def _card_action(self, action: actions.CardAction) -> float:
        selection = action.cards
        if isinstance(action, actions.Select | actions.Reveal) and self.selected:
            self.it = [self.selected]
            return 0
        value, taken = 0.0, []
        for part in selection.parts if isinstance(selection, Several) else (selection,):
            scores = {card: self.on_card(action, card) for card in self.cards(part) if self._is_there(part, card)}
            picked = self._pick(part, scores)
            value += sum(scores[card] for card in picked)
            taken += picked
        self.it = taken
        if isinstance(action, (*REMOVAL, actions.TakeControl)):
            value += self._opening(taken)
        return value

    def _opening(self, taken: Sequence[Seen]) -> float:
        outlook = self.outlook
        cleared = {it.controller for it in outlook.theirs} - {it.controller for it in outlook.theirs if it not in taken}
        through = sum(monster not in taken for monster in outlook.attackers)
        return _AN_OPENING * through * max(map(outlook.concern, cleared), default=0)

    def _is_there(self, selection: Selection, card: Seen) -> bool:
        """A Spell or Trap cannot pick itself, and the cost has taken its cards away."""
        if not isinstance(selection, Choose | All):
            return True
        effect = self.prospect.effect
        return card not in self.paid and not (card is self.prospect.card and effect and effect.kind == "card")

    def on_card(self, action: actions.CardAction, card: Seen) -> float:
        outlook = self.outlook
        side, held, attack = outlook.side(card.controller), outlook.held(card), outlook.sight.attack
        stops = outlook.stopping if attack and card is attack.attacker else 0
        match action:
            case actions.Destroy() if "cannot be destroyed by effects" in card.marks:
                return 0
            case actions.ToHand():
                kept = in_hand(card.script) if card.script else A_CARD
                if card.script and card.script.card.in_extra_deck:
                    kept = 0
                elif card.place == "monsters":
                    kept = min(kept, 0.3 * held)
                return outlook.side(card.owner) * kept - side * held + stops
            case actions.SendToGrave() if card.place == "deck":
                return side * (150 + card.atk / 20 if card.script else -20)
            case actions.SpecialSummon(to=to):
                taken_from = side * held * (0.6 if card.place == "hand" else 1)
                return self._side(to) * self.arriving(card) - taken_from
            case banishing.ReturnToField():
                return outlook.side(card.owner) * A_CARD
            case actions.NormalSummon() | actions.SetCard():
                return self._side("you") * (A_CARD + card.atk / 4)
            case actions.TakeControl(until=until, give=give):
                gains = self._side("opponent" if give else "you")
                if gains == side:
                    return 0
                if until is None:
                    return gains * (held + outlook.standing(card)) + stops
                return gains * (self.arriving(card) * 0.7 if outlook.sight.battle_ahead else 0) + stops
            case actions.ChangePosition(to=to):
                return stops + self._turning(card, to)
            case actions.Equip() | actions.Attach() if card is not self.prospect.card and card.place == "monsters":
                return -side * held + stops
            case actions.PlaceCounters() | actions.Attach() | actions.FlipFaceUp():
                return 150 * side
            case actions.Equip():
                return 0 if card is self.prospect.card else 300 * side
        return -side * held + stops if isinstance(action, REMOVAL) else 0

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
        match selection:
            case Targets(index) if self.targets:
                return [it for number, group in self.targets.items() if index in (None, number) for it in group]
            case Equipped() | Tied() if self.targets:
                return self.targets[min(self.targets)]
            case It():
                return self.it
            case Paid():
                return self.paid
            case All(phrase) | Choose(phrase):
                for trait in phrase.traits:
                    if isinstance(trait, Among) and isinstance(trait.cards, Targets | It | Paid):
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
            case amounts.LastAmount() if self.last_damage is not None:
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
        if who in ("its controller", "its owner") and (cards := self.it or self.cards(Targets())):
            return [cards[0].owner if who == "its owner" else cards[0].controller]
        return self.prospect.players(who)

    def _side(self, who: Who) -> int:
        return self.outlook.side(next(iter(self._players(who)), self.prospect.seat))


def _is_fast_card(card: Seen) -> bool:
    return card.script is not None and not card.script.card.kinds.isdisjoint(("trap", "quick-play"))
