"""What a card does that its text takes for granted."""

from duelhall.effects.actions import Equip, PlaceCounters, SpecialSummon, Tie
from duelhall.effects.script import Activated, Effect, HoldsCounters, Plan
from duelhall.effects.selections import Choose, It, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.rewriting import changed, holds, joined, merge


def equipping(text: str, monster: Cards) -> Activated:
    target = Choose(merge(Cards((Showing("face-up"),)), monster, Cards(places=("monsters",))))
    return Activated(text, "card", (Plan(Equip(This(), Targets()), targets=(target,)),))


def has_a_monster(activation: Activated) -> bool:
    plan = activation.plans[0]
    summons = holds(plan, SpecialSummon) and len(activation.plans) == 1
    return summons or (plan.action is None and len(plan.targets) == 1)


def counters_held(effects: list[Effect], most: dict[str, int]) -> list[HoldsCounters]:
    """A card that puts Spell Counters on itself is one that can hold them."""
    placings = [term for effect in effects for term in effect.walk() if isinstance(term, PlaceCounters)]
    spell = ["Spell" for each in placings if each.counter == "Spell" and each.cards == This()]
    return [HoldsCounters("", counter, most.get(counter)) for counter in dict.fromkeys((*most, *spell))]


def tying(activation: Activated) -> Activated:
    """A Continuous Card that speaks of "that monster" must remember it."""
    (plan,) = activation.plans
    tie = Tie(It() if plan.action else Targets(must_still_fit=True))
    action = joined(plan.action, "and if you do", tie) if plan.action else tie
    return changed(activation, plans=(changed(plan, action=action),))
