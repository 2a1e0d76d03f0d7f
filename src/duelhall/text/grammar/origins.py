"""How a monster came to the field, and what was used for that."""

from duelhall.effects.actions import Damage, If, May, SpecialSummon, SummonTokens
from duelhall.effects.amounts import Count, StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.script import Activated
from duelhall.effects.selections import All, It, This
from duelhall.effects.summons import MadeOf, MadeWith, MaterialsInGrave, ThisWay, WhenEachIsDestroyed
from duelhall.effects.terms import Action, Cards, Selection, Trait
from duelhall.effects.traits import Among, SummonedBy
from duelhall.effects.triggers import On
from duelhall.text.grammar.amounts import counted, quantity
from duelhall.text.grammar.conditions import fact
from duelhall.text.grammar.events import Events, event, moved, summon_cause
from duelhall.text.grammar.joining import actions, deed
from duelhall.text.grammar.normal_summons import THIS_WAY
from duelhall.text.grammar.nouns import singular
from duelhall.text.grammar.selections import definite, every
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import circumstance
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Lead, Mention, Revision, Sentence
from duelhall.text.rewriting import each_phrase, joined, merge, substitute

# "This way"


def this_one(*traits: Trait) -> Selection:
    return All(Cards((Among(This()), *traits)))


clause(
    "{=when|if} [this card is] [{way}] Summoned this way",
    lambda word, _: Lead(triggers=(On("summoned", this_one(ThisWay())),), when=word == "when"),
)
clause("if [Special] Summoned this way , {during}", lambda time: Lead(conditions=(time, THIS_WAY)))
circumstance("if [Special] Summoned this way", THIS_WAY)
fact("{definite} was [{way}] Summoned <this way|by its own effect>", lambda card, _: Is(card, THIS_WAY.fits))
summon_cause("this way", moved(other=This()))

# Tributes and materials

using = Rule[Cards]("using")
using("<by Tributing|using> [a|at least 1] {plain noun} [as [a] [{way}] material]", lambda noun, _: noun)

event(
    "this card is {way} Summoned [successfully] {using} | you {way} Summon this card {using}",
    lambda way, cards: (On("summoned", this_one(MadeWith(cards)), tags=(way,)),),
)
event(
    "<a {plain noun} is Tribute Summoned|you Tribute Summon a {plain noun}> by Tributing this card",
    lambda monster: moved(card=This(), other=All(monster), tags=("tributed", "tribute", "normal")),
)
fact(
    "{definite} was {way} Summoned {using}",
    lambda card, way, cards: Is(card, Cards((SummonedBy((way,)), MadeWith(cards)))),
)

its_summon = Rule[Selection]("its summon")
its_summon("for {possessive} [{way}] Summon", lambda card, _: card)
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


@actions.reads("if all [of] the {used for a summon} is in your GY , you can Special Summon <all of them|them all>")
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
    "[all] [the] {head} that was Special Summoned <by this effect|this way>",
    lambda noun: Mention(noun, plural=True, done="summoned"),
)


def _when_destroyed(action: Action, why: Events | None = None) -> Action:
    if why and (len(why) > 1 or why != moved(tags=why[0].tags)):
        raise Unclear("a Token cannot tell who destroyed it")
    return WhenEachIsDestroyed(On("moved", It(), tags=("destroyed", *(why[0].tags if why else ()))), action)


deed(
    "<each time|when|if> 1 [of them] is destroyed , its controller takes {number} damage",
    lambda amount: _when_destroyed(Damage(amount, "you")),
)


@statement.reads("<when|if> <the|a> {name} is destroyed [{cause}] , {verb}")
def _when_the_token_goes(name: str, why: Events | None, action: Action) -> Sentence:
    def revise(effect: Activated) -> Activated:
        made = effect.plans[0].action
        if len(effect.plans) > 1 or not isinstance(made, SummonTokens) or made.token.name != singular(name):
            raise Unclear("the effect before it makes no such Token")
        return substitute(effect, made, joined(made, "and if you do", _when_destroyed(action, why)))

    return Revision(revise)
