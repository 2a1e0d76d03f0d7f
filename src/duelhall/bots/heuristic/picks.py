"""What each answer is worth, for the questions that come up in the course of a move."""

from collections.abc import Callable

from duelhall.bots.heuristic.judge import Judge
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.sight import Ask, Offer, Seen
from duelhall.effects import actions
from duelhall.effects.script import Plan
from duelhall.effects.selections import It

_VERBS: dict[str, type[actions.CardAction]] = {
    "destroy": actions.Destroy, "send to the GY": actions.SendToGrave, "discard": actions.Discard,
    "banish": actions.Banish, "add to the hand": actions.ToHand, "return to the Deck": actions.ToDeck,
    "special summon": actions.SpecialSummon, "pendulum summon": actions.SpecialSummon, "set": actions.SetCard,
    "normal summon": actions.NormalSummon, "take control": actions.TakeControl, "equip": actions.Equip,
    "attach": actions.Attach, "place a counter": actions.PlaceCounters, "flip": actions.FlipFaceUp,
    "change position": actions.ChangePosition,
}  # fmt: skip


def scorer(ask: Ask, moves: Moves) -> Callable[[Offer], float]:
    outlook, about = moves.outlook, ask.about
    if ask.purpose in ("attack", "replay") and about:
        if about.controller != outlook.sight.seat:
            return lambda offer: _steering(outlook, about, offer)
        return lambda offer: moves.combat.attack(about, offer)
    if ask.kind == "choice":
        return lambda offer: _choice(ask, moves, offer)
    on_card = _card_scorer(ask, outlook)

    def score(offer: Offer) -> float:
        if offer.card:
            return on_card(offer.card)
        return _naming(ask, outlook, offer.seat) if offer.verb == "player" and offer.seat is not None else 0

    return score


def _steering(outlook: Outlook, attacker: Seen, offer: Offer) -> float:
    """Of another's attack, where an effect lets the bot choose its target."""
    if (target := offer.card) is None:
        return outlook.clash(attacker, offer.seat or 0, None, attacker.atk)
    return outlook.clash(attacker, target.controller, target, attacker.atk) if target.script else 0


def _naming(ask: Ask, outlook: Outlook, seat: int) -> float:
    """The opponent whom the effect is best aimed at; other things being equal, the one who is ahead."""
    prospect, lead = ask.effect, (outlook.sight.lp(seat) or 0) / 1000
    return lead + (
        Judge(outlook, prospect.against(seat)).effect(prospect.effect) if prospect and prospect.effect else 0
    )


def _card_scorer(ask: Ask, outlook: Outlook) -> Callable[[Seen], float]:
    prospect = ask.effect
    if prospect is None and ask.purpose == "pendulum summon":
        return outlook.standing
    if prospect:
        judge, plan = Judge(outlook, prospect), prospect.plan or Plan()
        if ask.purpose == "target" and plan.targets:
            index = _target_asked_for(ask, judge, plan)
            return lambda card: judge.with_target(plan, index, card)
        if ask.purpose in ("choose", "reveal"):
            return lambda card: _with_selected(judge, plan, card)
        if verb := _VERBS.get(ask.purpose):
            action = next((term for term in plan.walk() if isinstance(term, verb)), None)
            if action is None and verb in (actions.SpecialSummon, actions.ToHand):
                action = verb(It())
            if action:
                return lambda card: judge.on_card(action, card)
    # Tributes, materials, the hand limit: whatever is picked is lost.
    return lambda card: -outlook.side(card.controller) * outlook.held(card)


def _target_asked_for(ask: Ask, judge: Judge, plan: Plan) -> int:
    if len(plan.targets) > 1:
        offered = {offer.card for offer in ask.offers.values()}
        for index, choice in enumerate(plan.targets):
            if offered.issubset(judge.cards(choice)):
                return index
    return 0


def _with_selected(judge: Judge, plan: Plan, card: Seen) -> float:
    judge.selected = card
    # Where the effect says no more, a strong card of its own is the likeliest to gain by it.
    return judge.outcome(plan) + judge.outlook.side(card.controller) * card.atk / 1000


def _choice(ask: Ask, moves: Moves, offer: Offer) -> float:
    about, prospect = ask.about, ask.effect
    if ask.purpose == "position" and about:
        attacks = about.controller == moves.sight.seat and about.script and moves.combat.wants_to_attack(about)
        return float((offer.value == "attack") == bool(attacks or about.atk >= moves.outlook.threat))
    if prospect and ask.purpose == "may":
        if offer.verb == "no":
            return 0
        options = [term for term in (prospect.plan or Plan()).walk() if isinstance(term, actions.May)]
        return max((Judge(moves.outlook, prospect).action(it.action) for it in options), default=1)
    if prospect and prospect.effect and ask.purpose == "option":
        judge = Judge(moves.outlook, prospect)
        for term in prospect.effect.walk():
            if isinstance(term, Plan) and term.text == offer.value:
                return judge.plan(term)
            if isinstance(term, actions.OneOf) and offer.value in term.labels:
                return judge.action(term.actions[term.labels.index(offer.value)])
    if ask.purpose == "call":
        return 0
    # The engine lists the usual answer first: yes, face-up, without Tributing.
    return float(offer is next(iter(ask.offers.values())))
