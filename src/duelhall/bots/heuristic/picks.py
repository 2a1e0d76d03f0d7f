"""What each answer is worth, for the questions that come up in the course of a move."""

from collections.abc import Callable, Iterator

from duelhall.bots.heuristic.effect_values import Judge
from duelhall.bots.heuristic.moves import Moves
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.sight import Ask, Offer, Seen
from duelhall.effects.script import Plan
from duelhall.effects.summary import Course, change_asked_for, course_of
from duelhall.effects.summary.groups import Choice, Elective, Group, groups_in

_NO_PLAN = Plan()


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
        judge, course = Judge(outlook, prospect), course_of(prospect.plan or _NO_PLAN)
        if ask.purpose == "target" and course.targets:
            index = _target_asked_for(ask, judge, course)
            return lambda card: judge.with_target(course, index, card)
        if ask.purpose in ("choose", "reveal"):
            return lambda card: _with_selected(judge, course, card)
        if change := change_asked_for(ask.purpose, prospect.plan):
            return lambda card: judge.on_card(change, card)
    # Tributes, materials, the hand limit: whatever is picked is lost.
    return lambda card: -outlook.side(card.controller) * outlook.held(card)


def _target_asked_for(ask: Ask, judge: Judge, course: Course) -> int:
    if len(course.targets) > 1:
        offered = {offer.card for offer in ask.offers.values()}
        for index, choice in enumerate(course.targets):
            if offered.issubset(judge.cards(choice)):
                return index
    return 0


def _with_selected(judge: Judge, course: Course, card: Seen) -> float:
    judge.selected = card
    # Where the effect says no more, a strong card of its own is the likeliest to gain by it.
    return judge.result(course) + judge.outlook.side(card.controller) * card.atk / 1000


def _choice(ask: Ask, moves: Moves, offer: Offer) -> float:
    about, prospect = ask.about, ask.effect
    if ask.purpose == "position" and about:
        attacks = about.controller == moves.sight.seat and about.script and moves.combat.wants_to_attack(about)
        return float((offer.value == "attack") == bool(attacks or about.atk >= moves.outlook.threat))
    if prospect and ask.purpose == "may":
        if offer.verb == "no":
            return 0
        electives = [it for it in _groups(prospect.plan or _NO_PLAN) if isinstance(it, Elective)]
        return max((Judge(moves.outlook, prospect).value(part) for it in electives for part in it.parts), default=1)
    if prospect and prospect.effect and ask.purpose == "option":
        judge = Judge(moves.outlook, prospect)
        for plan in prospect.effect.plans:
            if plan.text == offer.value:
                return judge.course(course_of(plan))
            for group in _groups(plan):
                if isinstance(group, Choice) and offer.value in group.labels:
                    return judge.value(group.parts[group.labels.index(offer.value)])
    if ask.purpose == "call":
        return 0
    # The engine lists the usual answer first: yes, face-up, without Tributing.
    return float(offer is next(iter(ask.offers.values())))


def _groups(plan: Plan) -> Iterator[Group]:
    course = course_of(plan)
    yield from groups_in(course.result)
    yield from groups_in(course.cost)
