"""Terms that only the grammar writes. `spelling` turns each into the vocabulary of `effects`."""

from typing import Literal

from duelhall.effects.actions import (
    Apply,
    CardAction,
    ChangePosition,
    Equip,
    FlipFaceUp,
    Later,
    NormalSummon,
    PayLP,
    RemoveCounters,
    SendToGrave,
    SpecialSummon,
    SummonTokens,
)
from duelhall.effects.script import Effect, Procedure
from duelhall.effects.statics import Boost, CardStatic, Reaction, Until
from duelhall.effects.terms import Action, Amount, Cards, Selection, Static, SummonWay, Trait, Who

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
    in_grave: bool = False
    """Applied to a card on the field, it goes on holding once that is sent to the GY."""
    shared: bool = False
    """Its `times` are counted for all the cards together."""


PlayerRule = Literal[
    # Playing cards
    "cannot normal summon", "cannot tribute summon", "cannot flip summon", "cannot special summon",
    "cannot pendulum summon", "cannot set", "extra normal summon", "cannot activate cards", "cannot activate effects",
    # Moving cards
    "cannot draw", "cannot add from the Deck", "cannot banish",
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


class CountedAttacks(CardStatic):
    """It can attack as often as the count, or with `extra` so many times besides its first."""

    count: Amount
    extra: bool = False
    on_monsters: bool = False


class InsteadOfDestruction(CardStatic):
    """If one of the cards would be destroyed, the action is done instead. The cards in danger are `GIVEN`."""

    action: Action
    by: Literal["battle", "effect", "either"] = "either"
    optional: bool = False
    once_per_turn: bool = False
    source: Cards | None = None
    """The cards whose effects it concerns, if not all."""


class PayInSteps(PayLP):
    """Any multiple of the amount."""


class SummonBack(SpecialSummon):
    """To the field that it has just left, in the position that it had there."""


class ByTheCause(Action):
    """The player behind the event that set this off does the action, as its "you"."""

    action: Action


class FlipQuietly(FlipFaceUp):
    """No effect sees the flip."""


class SendOffTheField(SendToGrave):
    """It has worked even if the card is sent somewhere else instead."""


class SummonAsIfBy(SpecialSummon):
    """It counts as a Special Summon by the card of this name."""

    name: str = ""


class SetBack(ChangePosition):
    """A Spell or Trap lies face-down as if it had never been turned over."""


class TributeSummon(NormalSummon):
    pass


class SummonWithoutTributes(NormalSummon):
    """With `spends`, it is the turn's own Normal Summon."""

    spends: bool = False


class GainNormalSummon(Apply):
    """One more for this turn, which a player cannot gain twice."""


class KeptOnSummon(Boost):
    """Applied to a monster in the hand, it goes on holding once that is Summoned or Set."""


class SummonOath(Effect):
    """What its player does without, in the turn in which they follow this card's procedure."""

    decrees: tuple[Decree, ...]


class WaysBarred(Static):
    """The player cannot Summon in these ways."""

    player: Who
    ways: tuple[SummonWay, ...]


class SummonSomeTokens(SummonTokens):
    """As many as the player likes, up to the count."""


class LinkedProcedure(Procedure):
    """To a zone that a Link Monster points to."""


class WhenEachIsDestroyed(Later):
    """Waits for each of the bound cards that its event is of, whose controller then is the "you" of its own action."""


class NegateAsItResolves(Action):
    """In a `BeforeResolving`. It binds the negated card."""


class TurnDamageBack(Action):
    """The damage that the answered effect would inflict on this player goes to that effect's player."""


class CannotBeNegated(Static):
    """Neither the activation nor the effect of these cards."""

    cards: Cards


class OfTheSameSort(Trait):
    """A monster, a Spell or a Trap, as the card that set this effect off is."""


class AtTheNextAttack(Later):
    """It is of no use once this turn's Battle Phase is past."""


class HoldingAtLeast(Trait):
    counter: str
    count: int


class RemoveSomeCounters(RemoveCounters):
    """As many as the player likes, but at least the count."""


class NameCounters(Action):
    """In a cost: which counters it takes, where each effect of the list says how many."""

    holders: Selection
    counter: str


class RemoveThoseCounters(Action):
    count: int


class KeepWatch(Action):
    """For a time, the reaction is done to each card drawn."""

    reaction: Reaction
    until: Until


class Unearthed(Selection):
    """The last card that was excavated, if it is still there."""


class TakeIntoHand(CardAction):
    """Another player's card, which stays theirs."""


class EquipGiving(Equip):
    """The boost holds for the monster while each card stays equipped to it."""

    boost: Boost


class NoFaceDownMonsters(Static):
    """None can be Set or turned face-down."""


class InsteadOfTheGrave(Action):
    """Brings this destroyed card back to the field, so that it was never sent to the GY."""

    action: Action
