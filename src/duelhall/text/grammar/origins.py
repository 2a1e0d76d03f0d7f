"""How a monster came to the field, and what was used for that."""

from duelhall.effects.actions import Apply, Damage, If, May, SpecialSummon
from duelhall.effects.amounts import Count, StatOf
from duelhall.effects.conditions import Exists, Is
from duelhall.effects.selections import All, Each, PointedTo, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.summons import InLinkedZone, MadeOf, MadeWith, MaterialsInGrave, SummonedThrough, ThisWay
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Selection, Static, Trait
from duelhall.effects.traits import Among, Named, Sharing, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.grammar.amounts import counted, quantity
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.events import Events, event, moved, passive, summon_cause
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.normal_summons import THIS_WAY
from duelhall.text.grammar.nouns import particular, singular
from duelhall.text.grammar.selections import definite, every, this_card
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import circumstance
from duelhall.text.grammar.statics.subjects import said_of
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import (
    Lead,
    Mention,
    Sentence,
    Sequel,
    ThisIn,
    Touched,
)
from duelhall.text.rewriting import PUBLIC, each_phrase, merge, substitute
from duelhall.text.shorthand import WhenEachIsDestroyed

# "This way"


def this_one(*traits: Trait) -> Selection:
    return All(Cards((Among(This()), *traits)))


clause(
    "{=when|if} [this card is] [{way}] Summoned this way",
    lambda word, _: Lead(triggers=(On("summoned", this_one(ThisWay())),), when=word == "when"),
)
clause("if <[Special] Summoned this way|you do> , {during}", lambda time: Lead(conditions=(time, THIS_WAY)))
circumstance("if [Special] Summoned this way", THIS_WAY)
fact("{definite} was [{way}] Summoned <this way|by its own effect>", lambda card, _: Is(card, THIS_WAY.fits))
summon_cause("this way", moved(other=This()))
this_card(
    "this card [that was] Special Summoned by its [own] effect", ThisIn(merge(THIS_WAY.fits, Cards(places=FIELD)))
)

fact(
    "this card was Special Summoned by the effect of <{names}|a {plain noun}>",
    lambda cause: _through(cause if isinstance(cause, Cards) else Cards((cause,))),
)


def _through(cause: Cards) -> Condition:
    """Not said with `Is`, after which "it" would mean this card."""
    return Exists(Cards((Among(This()), SummonedThrough(cause)), PUBLIC))


# Where to

passive(
    "[{ways}] Summoned to <{=your}|a> zone this card points to",
    lambda ways, yours: (
        On("summoned", All(Cards((Among(PointedTo()),), whose="you" if yours else "both")), any_tag=ways or ()),
    ),
)
passive(
    "[{ways}] Summoned to a zone a Link Monster points to",
    lambda ways: (On("summoned", All(Cards((InLinkedZone(),))), any_tag=ways or ()),),
)
passive("Normal Summoned / Set", (On("summoned", tags=("normal",)), On("set", tags=("normal",))))

# Tributes and materials

using = Rule[Trait]("using")
using("<by Tributing|[by] using> [a|at least 1] {plain noun} [as [a] [{way}] material]", lambda noun, _: MadeWith(noun))
using("using a monster with its same name as material", MadeWith(Cards((Sharing("name", Each()),))))
using("using {number} or more [{way}] materials", lambda count, _: MadeWith(Cards(), count))
using("using {number} or more {plain noun} as [{way}] material", lambda count, noun, _: MadeWith(noun, count))
particular("that was {way} Summoned {using}", lambda way, trait: Cards((SummonedBy((way,)), trait)))

event(
    "this card is {way} Summoned [successfully] {using} | you {way} Summon this card {using}",
    lambda way, trait: (On("summoned", this_one(trait), tags=(way,)),),
)
event(
    "<a {plain noun} is Tribute Summoned|you Tribute Summon a {plain noun}> by Tributing this card",
    lambda monster: moved(card=This(), other=All(monster), tags=("tributed", "tribute", "normal")),
)
fact(
    "{definite} was {way} Summoned {using}",
    lambda card, way, trait: Is(card, Cards((SummonedBy((way,)), trait))),
)

its_summon = Rule[Selection]("its summon")
its_summon("for {possessive} [{way}] Summon", lambda card, _: card)
its_summon("for this Special Summon", This())
its_summon("for the [{way}] Summon of {definite} | to [{way}] Summon {definite}", lambda _, card: card)

used = Rule[Selection]("used for a summon")
used("[{way}] materials used {its summon}", lambda _, monster: MadeOf(monster))
used(
    "{plain noun} [that was] <used [as [{way}] material]|banished|Tributed|sent to the GY> {its summon}",
    lambda noun, _, monster: MadeOf(monster, noun),
)
counted("{used for a summon}", Count)
counted("{plain noun} Tributed", lambda noun: Count(MadeOf(This(), noun)))
quantity(
    "the <combined|total> [original] {stat} of [all] the {used for a summon}",
    lambda stat, cards: StatOf(stat, cards, original=True),
)


particular("that was used [as [a] [{way}] material] {its summon}", lambda _, monster: Cards((Among(MadeOf(monster)),)))
Rule[MadeOf]("all are there")(
    "<all [of] the {used for a summon} is|the {used for a summon} is all> in your GY", lambda cards: cards
)


@actions.reads("if {all are there} , you can Special Summon <all of them|them all>")
def _bring_them_back(cards: MadeOf) -> Action:
    return If(MaterialsInGrave(cards.monster), May(SpecialSummon(cards)))


# Cards that an effect has Summoned

every("as many of {whose} {noun} as possible", lambda whose, noun: All(merge(Cards(whose=whose), noun)))
every("as many {noun} as possible {particular}", lambda *noun: All(merge(*noun)))
verb(
    "Special Summon [,] from {areas} [,] {every} [{arrival}]",
    lambda area, cards, arrival: SpecialSummon(each_phrase(cards, lambda it: merge(it, area)), *(arrival or ())),
)
definite(
    "[all] [the] {plain noun} [that was] Special Summoned <by this effect|this way>",
    lambda noun: Mention(noun, plural=True, done="summoned"),
)


@statement.reads("{head} that was Special Summoned by this effect {predicates}")
def _those_summoned(_: Cards, said: tuple[Static, ...]) -> Sentence:
    return Sequel(Apply(said_of(Mention(plural=True, done="summoned"), said)), "also")


def _when_destroyed(action: Action, why: Events | None = None) -> Action:
    if why and (len(why) > 1 or why != moved(tags=why[0].tags)):
        raise Unclear("a Token cannot tell who destroyed it")
    return WhenEachIsDestroyed(On("moved", Touched(), tags=("destroyed", *(why[0].tags if why else ()))), action)


deed(
    "<each time|when|if> 1 [of them] is destroyed , its controller takes {number} damage",
    lambda amount: _when_destroyed(Damage(amount, "you")),
)


@statement.reads("<when|if> <the|a> {name} is destroyed [{cause}] , {verb}")
def _when_the_token_goes(name: str, why: Events | None, action: Action) -> Sentence:
    token = Mention(Cards((Named(singular(name)),)), done="summoned")
    return Sequel(substitute(_when_destroyed(action, why), Touched(), token))


deed(
    "{definite} cannot be {spared} during the turn <it|they> is Special Summoned",
    lambda cards, marks: Apply(said_of(cards, marks), THIS_TURN),
)
