"""What holds for a time, and for how long."""

from typing import Literal

from duelhall.cards.card import Attribute
from duelhall.effects.selections import All
from duelhall.effects.terms import Action, Amount, Cards, Condition, Selection, Stat, Static, SummonWay, Term, Who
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

    original: bool = False


class Become(CardStatic):
    name: str | None = None
    monster_type: str | None = None
    attribute: Attribute | None = None
    tuner: bool = False
    normal: bool = False
    """It is treated as a Normal Monster."""
    also: bool = False
    """It has the Attribute besides its own."""


class Resemble(CardStatic):
    """Takes a feature of the model, as it is when this is applied. With no model, it takes the one declared."""

    feature: Literal["name", "type", "attribute"]
    model: Selection | None = None
    original: bool = False


MarkRule = Literal[
    # Effects
    "negated", "unaffected", "unaffected by activated effects", "cannot be targeted", "cannot activate",
    "can be activated from the hand",
    # Attacks
    "cannot attack", "cannot attack directly", "must attack", "can attack directly", "extra attacks",
    "extra attacks on monsters", "attacks each monster", "attacks again in a row", "attacks these first",
    "attacks only these", "cannot be attacked", "does not prevent direct attacks",
    # The battle damage that it inflicts
    "piercing", "inflicts no battle damage", "double battle damage", "half battle damage",
    "inflicts its original ATK past monsters", "inflicts half damage past monsters",
    # The battle damage that its controller takes
    "no battle damage to its controller", "takes double battle damage", "takes half battle damage",
    "passes battle damage on", "shares battle damage", "echoes battle damage",
    # Position and control
    "turned to attack", "turned to defense", "cannot change position", "cannot change control", "controlled",
    # Tributes and materials
    "cannot be tributed", "cannot be tributed for a summon", "cannot be tributed by effects",
    "can be tributed only for a summon", "must be tributed", "counts as two tributes", "cannot be fusion material",
    "cannot be synchro material", "cannot be xyz material", "cannot be link material",
    # Leaving
    "cannot be destroyed by battle", "cannot be destroyed by effects", "cannot be destroyed untargeted",
    "cannot be banished", "banished on leaving the field", "banished instead of the grave",
]  # fmt: skip

MATERIAL_BARS: dict[SummonWay, MarkRule] = {
    "fusion": "cannot be fusion material",
    "synchro": "cannot be synchro material",
    "xyz": "cannot be xyz material",
    "link": "cannot be link material",
}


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
    during: Condition | None = None
    """Of the time for which it is applied, the part in which it holds: "during their next turn"."""
    in_grave: bool = False
    """Applied to a card on the field, it goes on holding once that is sent to the GY."""
    shared: bool = False
    """Its `times` are counted for all the cards together."""


def binds(static: Static) -> bool:
    """Whether, when applied, it holds for the cards that are there then, and not for whichever fit later."""
    if not isinstance(static, CardStatic):
        return False
    if not isinstance(cards := static.cards, All) or cards.currently:
        return True
    if isinstance(static, Mark) and not any(isinstance(trait, Among) for trait in cards.cards.traits):
        return static.rule == "negated" and not static.ongoing
    return not isinstance(static, AttackCost | InsteadOfDestruction | Defeats)


PlayerRule = Literal[
    # Playing cards
    "cannot normal summon", "cannot tribute summon", "cannot flip summon", "cannot special summon",
    "cannot pendulum summon", "cannot set", "extra normal summon", "cannot activate cards", "cannot activate effects",
    # Moving cards
    "no normal draw", "cannot draw", "cannot add from the Deck", "cannot banish", "no hand limit",
    # Battle
    "no battle phase", "one attacker", "chooses attack targets", "boosts reversed",
    # Damage
    "no battle damage", "half battle damage", "double battle damage", "no damage from the next battle",
    "passes battle damage on", "no effect damage", "half effect damage", "double effect damage", "effect damage heals",
]  # fmt: skip


class Decree(Static):
    """A rule that holds for a player. "cannot activate effects" takes in the activation of cards too."""

    player: Who
    rule: PlayerRule
    cards: Cards | None = None
    """The cards that it concerns, if not all. "except Dragons" is `Non(...)`."""
    but_itself: bool = False
    """ "You cannot Summon other monsters": it does not bind the effect that it belongs to."""
    during: Condition | None = None
    """As for a `Mark`."""


class CountedAttacks(CardStatic):
    """It can attack as often as the count, or with `extra` so many times besides its first."""

    count: Amount
    extra: bool = False
    on_monsters: bool = False


class AttackCost(CardStatic):
    """Its controller must do this to declare an attack with it."""

    cost: Action


class InsteadOfDestruction(CardStatic):
    """If one of the cards would be destroyed, the action is done instead. The cards in danger are `GIVEN`."""

    action: Action
    by: Literal["battle", "effect", "either"] = "either"
    optional: bool = False
    once_per_turn: bool = False
    source: Cards | None = None
    """The cards whose effects it concerns, if not all."""


class Defeats(CardStatic):
    """The marks hold for each monster that one of the cards destroys by battle, from damage calculation on."""

    fate: tuple[Mark, ...]
    foe: Cards | None = None


class Reaction(Static):
    """Done as soon as the event happens, with no chain: a Spell Counter placed, or a maintenance cost."""

    on: On
    action: Action
    condition: Condition | None = None


class SelfDestruct(Static):
    """This card is destroyed, with no chain, whenever the condition holds."""

    condition: Condition


class Unnegatable(Static):
    """The continuous effect that this is a part of holds even if its card is negated."""


class Until(Term):
    """The end of the `count`th such time. With `next`, the current turn does not count."""

    time: Literal[
        "turn", "standby", "battle", "damage step", "damage calculation", "this card leaves", "turn begins",
        "no longer so",
    ]  # fmt: skip
    """With "no longer so", a rule lasts until its `during` first fails."""
    whose: Who = "both"
    next: bool = False
    count: int = 1


THIS_TURN = Until("turn")
