"""What holds for a time, and for how long."""

from typing import Literal

from duelhall.cards.card import Attribute
from duelhall.effects.selections import All
from duelhall.effects.terms import (
    Action,
    Amount,
    Cards,
    Condition,
    Place,
    Quantity,
    Selection,
    Stat,
    Static,
    Term,
    Who,
)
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
    kept_on_summon: bool = False
    """Applied to a monster in the hand, it goes on holding once that is Summoned or Set."""
    ongoing: bool = False
    """As for a `Negate`. Only a ruling sets it, or the next."""
    outlasts_negation: bool = False
    """Of the monster that gave it to itself."""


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
    archetype: str | None = None
    """It is of this one too."""
    ability: Literal["toon", "spirit"] | None = None


class Resemble(CardStatic):
    """Takes a feature of the model, as it is when this is applied. With no model, it takes the one declared."""

    feature: Literal["name", "type", "attribute"]
    model: Selection | None = None
    original: bool = False
    also: bool = False
    """As for a `Become`."""


Alteration = Boost | SetStat | SwapStats | Become | Resemble
"""A change to a card's stats or features."""


class BoostsReversed(Static):
    """Every gain of ATK or DEF is a loss, and every loss a gain."""


class Negate(CardStatic):
    """Its effects are negated."""

    ongoing: bool = False
    """Applied to `All(...)`, it takes in later arrivals too: "negate all Trap effects this turn"."""
    in_grave: bool = False
    """Applied to a card on the field, it goes on holding once that is sent to the GY."""


class Controlled(CardStatic):
    """It is under the control of this card's player."""


class KeptInPosition(CardStatic):
    position: Literal["attack", "defense"]


class Prohibit(Static):
    """No event that fits the pattern can happen.

    With `cards`, this is an effect on those cards, each of which is `Each()` in the pattern. Without, it is a rule
    for the players, from which no card is immune.
    """

    on: On
    cards: Selection | None = None
    times: int | None = None
    """It stops only the first so many each turn: for each card, or with `shared` for all of them together."""
    shared: bool = False
    ever: bool = False
    """The `times` are not counted afresh each turn."""
    but_itself: bool = False
    """ "You cannot Summon other monsters": it does not bind the effect that it belongs to."""
    in_grave: bool = False
    """As for a `Negate`."""
    of_the_player: bool = False
    """It is the cards' player who "cannot", so none of them is immune."""


class Toll(Prohibit):
    """It can happen all the same, if its player pays so many LP first."""

    lp: int = 0


class Amend(Term):
    """The event happens all the same, but for what is given here."""

    amount: Amount | None = None
    """`EventAmount()` is what it would have been."""
    destination: Place | None = None
    player: Literal["other", "both"] | None = None
    """Who takes the damage: the player of its source instead, or as well."""
    by: Action | None = None
    """This takes the card to its place."""
    bottom: bool = False
    """Of the Deck."""
    shuffled: bool = False


class Replace(Static):
    """An event that fits the pattern is amended, or gives way to an action, to which its cards are `GIVEN`."""

    on: On
    instead: Action | Amend
    cards: Selection | None = None
    """As for a `Prohibit`."""
    optional: bool = False
    times: int | None = None
    """Only the first so many times each turn."""
    only_one: bool = False
    """Of several cards in danger, it saves one."""


class Attacks(CardStatic):
    """It can attack as often as the count, or with `extra` so many times besides its first."""

    count: Amount
    extra: bool = False
    on_monsters: bool = False


class AttackCost(CardStatic):
    """Its controller must do this to declare an attack with it."""

    cost: Action


class Defeats(CardStatic):
    """The `fate` holds for each monster that one of the cards destroys by battle, from damage calculation on."""

    fate: tuple[Static, ...]
    foe: Cards | None = None


class Reaction(Static):
    """Done as soon as the event happens, with no chain: a Spell Counter placed, or a maintenance cost."""

    on: On
    action: Action
    condition: Condition | None = None


class SelfDestruct(Static):
    """This card is destroyed, with no chain, whenever the condition holds."""

    condition: Condition
    sent: bool = False
    """It is only sent to the GY."""


class Unnegatable(Static):
    """The continuous effect that this is a part of holds even if its card is negated."""


class Until(Term):
    """The end of the `count`th such time. With `next`, the current turn does not count."""

    time: Literal[
        "turn", "standby", "battle", "damage step", "damage calculation", "this card leaves", "turn begins",
        "no longer so", "chain", "main phase", "phase", "duel",
    ]  # fmt: skip
    """With "no longer so", a rule lasts until its `during` first fails."""
    whose: Who = "both"
    next: bool = False
    count: int = 1
    never_this_turn: bool = False
    """Even if it is said in the Draw Phase, with this turn's Standby Phase still to come."""


THIS_TURN = Until("turn")


def subject_of(static: Static) -> Selection | None:
    """The cards that it is an effect on."""
    return static.cards if isinstance(static, (CardStatic, Prohibit, Replace)) else None


def binds(static: Static) -> bool:
    """Whether, when applied, it holds for the cards that are there then, and not for whichever fit later."""
    if (cards := subject_of(static)) is None:
        return False
    if not isinstance(cards, All) or cards.currently or any(isinstance(it, Among) for it in cards.cards.traits):
        return True
    if isinstance(static, Negate | Boost):
        return not static.ongoing
    return isinstance(static, Alteration) or counted(static) is not None


def counted(static: Static) -> Quantity | None:
    """The number of attacks that it gives, if that depends on the game."""
    return static.count if isinstance(static, Attacks) and not isinstance(static.count, int) else None
