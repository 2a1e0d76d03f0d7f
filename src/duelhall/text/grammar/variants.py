"""Verbs and sentences that differ from the usual ones in a detail."""

from duelhall.effects.actions import (
    Apply,
    By,
    ChangePosition,
    Damage,
    Destroy,
    FlipFaceUp,
    If,
    May,
    OneOf,
    SpecialSummon,
    Tribute,
)
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All, Extreme
from duelhall.effects.terms import Cards, Selection
from duelhall.effects.traits import Showing, WithStat
from duelhall.text.grammar.joining import actions, deed, done_by
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import said_of, static
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Amendment, ThisIn
from duelhall.text.rewriting import joined, merge, placed
from duelhall.text.shorthand import FlipQuietly, NegateAsItResolves, SendOffTheField, SummonAsIfBy

# Positions

no_flip_effects = Rule[None]("no flip effects")
no_flip_effects("Flip [monsters'] effects are not activated [at this time]", None)
verb(
    "<change {every} to face-up Defense Position|flip {every} face-up> ({no flip effects})",
    lambda cards, _: FlipQuietly(placed(_face_down(cards))),
)
statement("{no flip effects}", lambda _: Amendment(FlipFaceUp, only=True, becomes=FlipQuietly))

to_defense = Rule[None]("to defense")
to_defense("from face-up Attack Position to face-up Defense Position", None)
verb(
    "change this card [you control] {to defense}",
    lambda _: ChangePosition(ThisIn(Cards((Showing("attack"),), ("monsters",))), "defense"),
)


def _face_down(cards: Selection) -> Selection:
    if not isinstance(cards, All) or Showing("face-down") not in cards.cards.traits:
        raise Unclear("only a face-down monster is flipped")
    return cards


# Moves and Summons

if_it_left = Rule[None]("if it left")
if_it_left("if it left the field by this effect", None)
actions(
    "send {definite} to the GY , also , after that , {if it left} , {actions}",
    lambda card, _, then: joined(SendOffTheField(card), "then", then),
)
remark(
    "this [Special Summon] is treated as a Special Summon <with|by> {name}",
    lambda name: Amendment(SpecialSummon, (("name", name),), only=True, becomes=SummonAsIfBy),
)
verb("Tribute {chosen} (for no effect)", lambda cards: Tribute(placed(cards, ("monsters",), "you")))


# Choices

deed(
    "destroy {every+words} [,] or {every+words}",
    lambda *groups: OneOf(tuple(Destroy(placed(it.meaning)) for it in groups), tuple(it.words for it in groups)),
)
actions("its controller can {verb+words}", lambda said: May(done_by("its controller", said), "its controller"))
actions("{deed} if {condition} at resolution", lambda action, condition: If(condition, action))
deed(
    "the turn player must {verb} , and if they do , inflict damage to their opponent equal to {amount}",
    lambda action, amount: By("turn player", joined(action, "and if you do", Damage(amount))),
)


remark("if it 's a tie , you get to choose", Amendment(Extreme))

# What holds

deed("{static} while <it|they> is on the field", Apply)
static("negate the first {intercepted}", lambda on: (BeforeResolving(on, NegateAsItResolves(), once=True),))
static(
    "{owned} {predicates} if their {stat} is {compared} {amount}",
    lambda noun, predicate, *bound: said_of(All(merge(noun, Cards((WithStat(*bound),)))), predicate),
)
