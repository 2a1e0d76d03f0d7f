"""What holds for a time, and for how long."""

from typing import Literal

from duelhall.cards.card import Attribute
from duelhall.effects.selections import All
from duelhall.effects.terms import Action, Amount, Cards, Condition, Selection, Stat, Static, Term, Who
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On


class CardStatic(Static):
    """Holds for some cards. Monsters must be face-up for their stats or features to change."""

    cards: Selection


class Boost(CardStatic):
    """Gains, or with `loses` loses. "ATK/DEF" is two stats."""

    stats: tuple[Stat, ...]
    amount: Amount
    loses: bool = False


class SetStat(CardStatic):
    """Becomes. "Halved" is `Half(StatOf("atk", Each()))`."""

    stats: tuple[Stat, ...]
    amount: Amount
    original: bool = False


class SwapStats(CardStatic):
    """ATK and DEF are switched."""


class Become(CardStatic):
    name: str | None = None
    monster_type: str | None = None
    attribute: Attribute | None = None
    tuner: bool = False


MarkRule = Literal[
    "negated", "unaffected", "cannot be targeted", "cannot activate", "cannot be destroyed by battle",
    "cannot be destroyed by effects", "cannot attack", "cannot attack directly", "must attack", "can attack directly",
    "extra attacks", "extra attacks on monsters", "attacks each monster", "cannot be attacked", "piercing",
    "no battle damage to its controller", "inflicts no battle damage", "double battle damage", "half battle damage",
    "can be activated from the hand", "turned to attack", "turned to defense", "cannot change position",
    "cannot change control", "cannot be tributed", "cannot be tributed for a summon", "must be tributed",
    "counts as two tributes", "cannot be fusion material", "cannot be synchro material", "cannot be xyz material",
    "cannot be link material", "banished on leaving the field", "banished instead of the grave",
]  # fmt: skip


class Mark(CardStatic):
    """A rule that holds for each of the cards. Applied to `All(...)`, it takes in later arrivals too, but "negated"."""

    rule: MarkRule
    against: Cards | None = None
    """The other card that it concerns: whose effects, which attacker or attack target, what is being Summoned."""
    times: int | None = None
    """How many extra attacks, or how often each turn it escapes destruction."""
    declaring_only: bool = False
    """For "cannot attack": "cannot declare an attack" lets one that is already declared go on."""
    ongoing: bool = False
    """For "negated": it takes in later arrivals after all, as in "negate all Trap effects this turn"."""


def binds(static: Static) -> bool:
    """Whether, when applied, it holds for the cards that are there then, and not for whichever fit later."""
    if not isinstance(static, CardStatic):
        return False
    if not isinstance(cards := static.cards, All) or cards.currently:
        return True
    if isinstance(static, Mark) and not any(isinstance(trait, Among) for trait in cards.cards.traits):
        return static.rule == "negated" and not static.ongoing
    return not isinstance(static, AttackCost | InsteadOfDestruction)


PlayerRule = Literal[
    "cannot normal summon", "cannot flip summon", "cannot special summon", "cannot pendulum summon", "cannot set",
    "cannot activate cards", "cannot activate effects", "no battle phase", "no normal draw", "no battle damage",
    "no effect damage", "extra normal summon", "no hand limit", "boosts reversed",
]  # fmt: skip


class Decree(Static):
    """A rule that holds for a player. "cannot activate effects" takes in the activation of cards too."""

    player: Who
    rule: PlayerRule
    cards: Cards | None = None
    """The cards that it concerns, if not all. "except Dragons" is `Non(...)`."""
    but_itself: bool = False
    """ "You cannot Summon other monsters": it does not bind the effect that it belongs to."""


class AttackCost(CardStatic):
    """Its controller must do this to declare an attack with it."""

    cost: Action


class InsteadOfDestruction(CardStatic):
    """If one of the cards would be destroyed, the action is done instead."""

    action: Action
    by: Literal["battle", "effect", "either"] = "either"
    optional: bool = False


class Reaction(Static):
    """Done as soon as the event happens, with no chain: a Spell Counter placed, or a maintenance cost."""

    on: On
    action: Action
    condition: Condition | None = None


class SelfDestruct(Static):
    """This card is destroyed, with no chain, whenever the condition holds."""

    condition: Condition


class Until(Term):
    """The end of the `count`th such time. With `next`, the current turn does not count."""

    time: Literal["turn", "standby", "battle", "damage step", "damage calculation", "this card leaves"]
    whose: Who = "both"
    next: bool = False
    count: int = 1


THIS_TURN = Until("turn")
