"""Declarations, and the words that point back at them."""

from duelhall.cards.card import ATTRIBUTES
from duelhall.effects.actions import Apply, Banish, By, DeclareLevel, Discard, If, OneOf, Reveal, Select
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Exists, Is, Not
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Become, Until
from duelhall.effects.terms import FIELD, Action, Cards, Selection
from duelhall.effects.traits import Sharing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import fact, presence, state
from duelhall.text.grammar.costs import price
from duelhall.text.grammar.decks import HAND
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.nouns import head, particular
from duelhall.text.grammar.selections import chosen, every, indefinite
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import Statics, static
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import Sequel, ThatAmount, Touched
from duelhall.text.rewriting import MONSTER, changed, joined, merge, somewhere
from duelhall.text.shorthand import Mark, NegateAsItResolves

DECLARED = Cards((AsDeclared(),))

sorts = Rule[tuple[str, ...]]("types of card", "“Monster, Spell, or Trap”")
sorts(
    "{=Monster|Spell|Trap|Ritual|Fusion|Synchro|Xyz|Pendulum|Link} [{or} {types of card}]",
    lambda one, _, others: (one, *(others or ())),
)

declaration = Rule[Action]("declaration", "“declare”", "declare 1 card name")
declaration("<declare|declaring> 1 card name", Declare("card name"))
declaration("<declare|declaring> 1 <Monster Type|Type of monster>", Declare("Monster Type"))
declaration("<declare|declaring> 1 [monster] Attribute", Declare("Attribute"))
declaration(
    "<declare|declaring> 1 <[monster] card type|type of card> ({types of card})",
    lambda among: Declare("type of card", among),
)
verb("{declaration}", lambda action: action)
price("{declaration}", lambda action: action)
verb("declare <a|1> monster Level from {number} to {number}", DeclareLevel)

particular("<of|with> <that [declared]|the declared> <[Monster] Type|Attribute>", DECLARED)
particular("with the declared name", DECLARED)
head("declared card", DECLARED)
indefinite("that Type of monster", merge(DECLARED, Cards((MONSTER,))))
presence("the declared card {location}", lambda place: Exists(merge(DECLARED, place)))
state("the declared card", DECLARED)
state("the same Level as the one declared [by your opponent]", Cards((WithStat("level", "==", ThatAmount("result")),)))
fact("the declared card is {location}", lambda place: Exists(merge(DECLARED, place)))
every("all copies of the declared card", All(DECLARED))


@deed.reads("change the Attribute of {definite} [{duration}]")
def _to_any_attribute(card: Selection, until: Until | None) -> Action:
    return OneOf(tuple(Apply((Become(card, attribute=it),), until) for it in ATTRIBUTES), ATTRIBUTES)


def _about_the_declared(place: Cards, action: Action, otherwise: Action | None) -> Action:
    """ "That card" and "it" are the one that was declared, which nobody has in hand as yet."""
    return If(Exists(merge(DECLARED, place)), action, otherwise)


actions(
    "if that card is {location} , {player} must discard all copies of it , otherwise {deed}",
    lambda place, who, otherwise: _about_the_declared(place, By(who, Discard(All(merge(DECLARED, HAND)))), otherwise),
)
actions(
    "if {player} has the declared card {location} , banish that 1 card",
    lambda _, place: _about_the_declared(place, Banish(Choose(merge(DECLARED, place))), None),
)
statement(
    "if {player} does not have the declared card {location} , {resolution}",
    lambda _, __, action: Sequel(action, "otherwise"),
)
actions(
    "your opponent chooses {chosen} and calls the card type ({types of card}) , and if they call it "
    "{=right|wrong} , {actions}",
    lambda cards, among, how, then: joined(
        joined(Select(changed(cards, chooser="opponent")), "and", By("opponent", Declare("type of card", among))),
        "and",
        joined(
            Reveal(Touched()),
            "also",
            If(Is(Touched(), DECLARED) if how == "right" else Not(Is(Touched(), DECLARED)), then),
        ),
    ),
)


def _namesakes_negated(card: Selection, noun: Cards) -> Statics:
    namesake = merge(noun, Cards((Sharing("name", card),)))
    activated = BeforeResolving(On("activated", All(namesake)), NegateAsItResolves())
    return activated, Mark(All(merge(namesake, Cards(places=FIELD))), "negated", ongoing=True)


static(
    "<{possessive} effects are negated|negate {possessive} effects> , as well as the activated effects and effects on "
    "the field of {plain noun} with the same original name",
    _namesakes_negated,
)
chosen("1 of that declared card {location}", lambda place: Choose(merge(DECLARED, place)))
static(
    "negate the effects of all {noun} while they are on the field",
    lambda noun: (Mark(All(somewhere(noun)), "negated", ongoing=True),),
)
