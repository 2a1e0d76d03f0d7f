"""What a card was before it moved, and what has happened to it."""

from duelhall.effects.actions import By, Damage, If, Select
from duelhall.effects.amounts import StatOf, Times, TimesHappened
from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.bindings import CountFor
from duelhall.effects.conditions import CameBy, Compare, During
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Action, Amount, Cards, Selection, Stat, Term
from duelhall.effects.traits import Among, FollowedItsMonster, LastMoved, Sharing
from duelhall.effects.triggers import On
from duelhall.text.grammar.amounts import counted, quantity
from duelhall.text.grammar.events import Events, event, moved, overlay, suffered
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.nouns import measure, particular
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.times import later
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Counterpart, Lead, Mention, Sentence, Touched
from duelhall.text.rewriting import changed, contains, joined, merge, substitute, with_parts
from duelhall.text.shorthand import SummonBack

# As it was on the field

back_then = Rule[str]("back then", example="on the field")
back_then("[when it was|while it was] on the field", "on the field")
back_then("while face-up on the field", "face-up")

quantity(
    "the [combined|total] {stat} [that] {brief} had {back then}",
    lambda stat, card, then: StatOf(stat, card, last_known=then),
)


@quantity.reads("{possessive} {stat} on the field")
def _had(card: Selection, stat: Stat) -> Amount:
    if not isinstance(card, Mention) or not card.done:
        raise Unclear("the card may not have left the field")
    return StatOf(stat, card, last_known="on the field")


def _as_it_was(likeness: Cards, card: Selection) -> Cards:
    def then(term: Term) -> Term:
        if isinstance(term, Sharing):
            return changed(term, cards=card, last_known=True)
        return (
            changed(term, cards=card, last_known="on the field") if isinstance(term, StatOf) else with_parts(term, then)
        )

    return with_parts(likeness, then)


# A face-down monster has its printed facts anyway.
face_down = Rule[None]("if face-down")
face_down("(its original <Attribute [/ Level]|Type|Level> , if face-down)", None)
measure(
    "{likeness} [that|as] {brief} had {back then} [{if face-down}]",
    lambda likeness, card, *_: _as_it_was(likeness, card),
)
measure(
    "{likeness} , but {likeness} than , the Attribute / Level {brief} had {back then} [{if face-down}]",
    lambda one, other, card, *_: _as_it_was(merge(one, other), card),
)
measure(
    "{likeness} [that|as] {brief} had in the <hand|GY>",
    lambda likeness, card: substitute(likeness, Counterpart(), card),
)

as_it_stood = Rule[None]("as it stood")
as_it_stood("in the same [battle] position [it was in when destroyed]", None)
verb("Special Summon {definite} to the same field it was on , {as it stood}", lambda card, _: SummonBack(card))

# How it came to where it is

particular("[,] that was destroyed by battle", Cards((LastMoved(On("moved", tags=("destroyed", "by battle"))),)))


def _after_its_monster(events: Events) -> Events:
    if any(on.event != "moved" for on in events):
        raise Unclear("the monster has not left the field")
    fates = suffered(All(Cards()), events)
    cards = (All(Cards((Among(This()), FollowedItsMonster(fate)))) for fate in fates)
    return tuple(On("moved", card, tags=("lost its monster",), destinations=("grave",)) for card in cards)


event(
    "this card is <destroyed|sent to the GY> because the equipped monster <is|was> {passives}"
    "| the equipped monster is {passives} [,] and this card is sent to the GY",
    _after_its_monster,
)


@statement.reads("during your next Standby Phase : {offer}")
def _once_it_is_banished(ability: Ability) -> Sentence:
    if not contains(ability, BanishedByThis):
        raise Unclear("it does not say after what")
    conditions = (During(("standby",), "you"), CameBy(On("moved", This(), destinations=("banished",)), "you"))
    return changed(ability, lead=Lead(conditions=conditions), punctuated=True)


# How often

counted(
    "{plain noun} you discarded or Tributed from your hand or field this turn",
    lambda noun: TimesHappened(
        moved(card=All(merge(noun, Cards(whose="you"))), any_tag=("discarded", "tributed"), origins=("hand", *FIELD))
    ),
)


@counted.reads("{plain noun} [that was] destroyed [{causes}] this turn")
def _destroyed_this_turn(noun: Cards, why: Events | None) -> Amount:
    return TimesHappened(overlay(moved(card=All(noun), tags=("destroyed",)), why))


later("during the End Phase of the turn this card <is|was> activated", (On("phase", tags=("end",)), False))

# Whose it was


@deed.reads("inflict {number} damage to its owner for each card {done}")
def _to_each_owner(number: int, done: str) -> Action:
    return joined(
        Select(Mention(plural=True, done=done)), "and if you do", Damage(Times(number, CountFor(Touched())), "both")
    )


@deed.reads("the owner of <the|that> {done} {head} [selects and] {verb}")
def _by_each_owner(done: str, noun: Cards, action: Action) -> Action:
    theirs = By("both", If(Compare(CountFor(Touched()), ">", 0), action))
    return joined(Select(Mention(noun, done=done)), "and if you do", theirs)
