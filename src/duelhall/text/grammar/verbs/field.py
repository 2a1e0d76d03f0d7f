"""Verbs for cards on the field: positions, control, equips and materials."""

from duelhall.effects.actions import (
    Attach,
    ChangePosition,
    Detach,
    Equip,
    FlipFaceUp,
    PlaceScale,
    Select,
    SetCard,
    SwapControl,
    TakeControl,
)
from duelhall.effects.amounts import CountersOn
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import FIELD, Action, Cards, Selection
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Mention, Touched
from duelhall.text.rewriting import MONSTER, joined, merge, placed


@verb.reads("Set {source} [to your <field|Spell & Trap Zone>]")
def _set(cards: Selection) -> Action:
    if isinstance(cards, Choose) and MONSTER in cards.cards.traits:
        raise Unclear("only a Spell or Trap is Set by an effect")
    return SetCard(cards)


turning = Rule[str]("turning", "a battle position")
turning("face-up Defense Position", "face-up defense")
turning("{position}", lambda position: position)

verb("<change|flip|switch> {cards} <to|into> {turning}", lambda cards, to: ChangePosition(placed(cards), to))
verb("place {source} [face-up] in your Pendulum Zone", PlaceScale)
verb("Set this card face-down instead of sending it to the GY", ChangePosition(This(), "set"))
verb("flip {cards} face-down", lambda cards: ChangePosition(placed(cards), "set"))
verb(
    "change {possessive} battle position | change the battle position of {cards}",
    lambda cards: ChangePosition(placed(cards), "other"),
)
verb("flip {cards} face-up", lambda cards: FlipFaceUp(placed(cards)))
verb("<take|gain> control of {cards} [{duration}]", lambda cards, until: TakeControl(placed(cards), until))
verb("give control of {cards} to your opponent", lambda cards: TakeControl(placed(cards, FIELD, "you"), give=True))
verb(
    "switch control of <them|those [2] <monsters|targets>|both <monsters|targets>>",
    SwapControl(Mention(target=True, index=0), Mention(target=True, index=1)),
)
verb("switch control of {group} <and|with> {group}", SwapControl)
verb(
    "equip {source} to {group} [as an Equip <Card|Spell [Card]>]", lambda cards, monster: Equip(cards, placed(monster))
)
verb("equip {group} with {source}", lambda monster, cards: Equip(cards, placed(monster)))
verb("attach {source} to {group} [as [a] [face-up] material]", lambda cards, holder: Attach(cards, placed(holder)))
verb("detach {how many} [of its] materials from {definite}", lambda number, holder: Detach(holder, *number))
verb("detach {how many} of {possessive} materials", lambda number, holder: Detach(holder, *number))
verb(
    "detach all [of its] materials from {definite} | detach all [of] {possessive} materials",
    lambda holder: Detach(holder, CountersOn(None, holder)),
)
verb(
    "detach {how many} materials from <{indefinite}|{noun}>",
    lambda number, holders: Detach(placed(All(holders)), *number),
)
verb(
    "each player chooses 1 {plain noun} they control and switches control of <them|those monsters> [with each other]",
    lambda noun: joined(
        SwapControl(
            Choose(merge(noun, Cards((), FIELD, "you"))),
            Choose(merge(noun, Cards((), FIELD, "opponent")), chooser="opponent"),
        ),
        "and if you do",
        Select(Touched()),
    ),
)
