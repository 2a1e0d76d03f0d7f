"""The words of a battle: who is in it, how it began, and what came of it."""

from typing import Any

from duelhall.effects.actions import Apply, Equip
from duelhall.effects.amounts import StatOf
from duelhall.effects.battle import (
    AbleToAttack,
    BeganDamageStep,
    Doomed,
    HasAttacked,
    LoseOwnGains,
)
from duelhall.effects.chains import PreviousEffectUsed
from duelhall.effects.conditions import Compare, During, Exists, Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Battler, Equipped, EventCard, Foe, This
from duelhall.effects.statics import THIS_TURN, Reaction, Until
from duelhall.effects.terms import Amount, Cards, Condition, Selection
from duelhall.effects.traits import Among, Fitting, Non, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import both, controlled, fact, happened, located
from duelhall.text.grammar.durations import in_turns_to_come
from duelhall.text.grammar.events import active, battle, event, suffered
from duelhall.text.grammar.nouns import having, particular
from duelhall.text.grammar.selections import definite
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import REMINDER, statement
from duelhall.text.grammar.sentences.standing import holding, standing
from duelhall.text.grammar.statics.battle import defeats
from duelhall.text.grammar.statics.stats import scaled
from duelhall.text.grammar.statics.subjects import Statics, mark, said_of
from duelhall.text.grammar.words import player
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Battling, Lead, Mention, Sentence, Sequel, Standing, ThisIn
from duelhall.text.rewriting import MONSTER, merge, substitute

DAMAGE_STEP = During(("damage step",))
ON_THE_FIELD = Cards(places=("monsters",))

# Who is in it

player("the attacking player", "turn player")
definite("the monster this card is equipped to", Equipped())
definite("your attacked monster", Battler("target"))
definite("the monster {definite} attacked", Foe)
particular("that did not <declare an attack|attack> this turn", having(Non(HasAttacked())))
particular("that <declared an attack|attacked> this turn", having(HasAttacked()))
particular("that can attack", having(AbleToAttack()))
particular(
    "that battles [with] {definite} during their turn",
    lambda card: having(Among(Foe(card)), Fitting(Cards(whose="turn player"))),
)
fact(
    "{player} controls {presences} after this card's first attack",
    lambda who, what: both(Is(This(), having(HasAttacked())), located(what, controlled(who))),
)

definite("your targeted monster", Mention(Cards((MONSTER,), whose="you"), target=True))
active("declares an attack that targets {described}", lambda target: (On("attack", other=target),))
battle(
    "{described} attacks a monster <with|that has> [a] {more or less} ATK",
    lambda card, how: Battling(
        card, "attacking", All(Cards((MONSTER, WithStat("atk", how, StatOf("atk", Battler("attacker"))))))
    ),
)

# How it began

began = Rule[Cards]("began", "“at the start of the Damage Step”")
began("{=face-up|face-down} at the start of the Damage Step", lambda side: having(BeganDamageStep(side)))
began("in {=attack|defense} Position at the start of the Damage Step", lambda side: having(BeganDamageStep(side)))

clause(
    "{=when|if} {battle} [,] and was {began}",
    lambda word, battle, how: Lead(conditions=(battle, Is(battle.card, how)), when=word == "when"),
)
fact(
    "{definite} was {passives} this turn and was {began}",
    lambda card, events, how: both(happened(suffered(card, events)), Is(card, how)),
)


@battle.reads("{described} attacks {indefinite}")
def _on_a_set_monster(card: Selection, foe: Cards) -> Battling:
    """It counts as one to the end of the battle, though it is turned over on the way."""
    if Showing("face-down") not in foe.traits:
        raise Unclear("it does not say when in the battle")
    return Battling(card, "attacking", All(substitute(foe, Showing("face-down"), BeganDamageStep("face-down"))))


clause(
    "if this {=attack|defense} Position card battled [{described}] , at the end of the Damage Step",
    lambda side, foe: Lead(
        triggers=(On("damage step ends", This(), foe),), conditions=(Is(This(), having(BeganDamageStep(side))),)
    ),
)


clause(
    "if this face-down Defense Position card <is|was> attacked [by {described}] , {moment}",
    lambda foe, moment: Lead(
        triggers=(On(moment, This(), foe, tags=("attacked",)),),
        conditions=(Is(This(), having(BeganDamageStep("face-down"))),),
    ),
)


@statement.reads(
    "when {described} attacks this card in face-down Defense Position , <it|this card> becomes "
    "an Equip <Spell Card|Card> "
    "equipped to {definite} [(no damage calculation is conducted)]"
)
def _clinging(attacker: Selection, monster: Selection) -> Sentence:
    on = On("before damage calculation", This(), attacker, tags=("attacked",))
    lead = Lead(triggers=(on,), conditions=(Is(This(), having(BeganDamageStep("face-down"))),))
    return Ability(lead, action=Equip(This(), monster), punctuated=True)


# When in it

clause("at damage calculation", Lead(conditions=(During(("damage calculation",)),)))
clause("once per Battle Phase", Lead(limits=(Limit(),), conditions=(During(("battle",)),)))
# With no trigger, an effect in the Battle Phase can only be a fast one.
clause("once per Battle Phase", Lead(limits=(Limit(),), conditions=(During(("battle",)),), quick=True))
clause("<when|if> {battle} , during the Damage Step", lambda it: Lead(conditions=(it, DAMAGE_STEP), quick=True))
clause(
    "while an attack involving {indefinite} is occurring",
    lambda noun: Lead(conditions=(Battling(All(noun), "either"),)),
)
remark("if attacked , this effect resolves after damage calculation", REMINDER)
event(
    "{player} takes battle damage from {whose} direct attack",
    lambda who, whose: (On("damage", All(Cards(whose=whose)), player=who, tags=("by battle", "direct")),),
)


@standing.reads("<if|when> {battle} , {static} during the Damage Step only , also {piercing}")
def _stronger_and_piercing(battle: Battling, statics: Statics, _: None) -> Standing:
    return Standing(statics + said_of(battle.card, mark("piercing")), (battle, DAMAGE_STEP))


holding(
    "{scaling} the {stats} of {whose} attacking monsters",
    lambda scale, stats, whose: Standing(
        said_of(All(Cards((MONSTER, HasAttacked(under_this=True)), whose=whose)), scaled(stats, scale))
    ),
)

# What came of it


def _doomed(card: Selection) -> Cards:
    return merge(card.cards if isinstance(card, All) else having(Among(card)), having(Doomed()))


event(
    "{described} destroys {indefinite} by battle , after damage calculation",
    lambda winner, loser: (On("after damage calculation", winner, All(_doomed(All(loser)))),),
)
clause(
    "after damage calculation , {=when|if} {definite} is destroyed by battle [with {described}]",
    lambda word, card, foe: Lead(
        triggers=(On("after damage calculation", card, foe),),
        conditions=(Is(card, having(Doomed())),),
        when=word == "when",
    ),
)
clause(
    "{=when|if} {battle} [,] and is still on the field",
    lambda word, it: Lead(conditions=(it, _still_there(it.card)), when=word == "when"),
)
clause(
    "if {indefinite} that battled {definite} is not destroyed",
    lambda foe, card: Lead(conditions=(Battling(card, "either", All(merge(foe, ON_THE_FIELD))),)),
)


def _still_there(card: Selection) -> Condition:
    if isinstance(card, All | ThisIn):
        raise Unclear("it is not clear which card is meant")
    return Exists(merge(having(Among(card)), ON_THE_FIELD))


@clause.reads("if the ATK of a monster that attacks {definite} is {compared} {quantity}")
def _measured_against(card: Selection, comparison: Any, amount: Amount) -> Lead:
    """Old wording leaves unsaid that the battle is fought first."""
    on = On("damage step ends", card, tags=("attacked",))
    return Lead(triggers=(on,), conditions=(Compare(StatOf("atk", Battler("attacker")), comparison, amount),))


@holding.reads("{indefinite} that battles {definite} {predicates} {window}")
def _marked_by_the_battle(foe: Cards, card: Selection, predicate: Statics, until: Until) -> Standing:
    action = in_turns_to_come(said_of(EventCard(other=True), predicate), until)
    return Standing((Reaction(On("damage calculation", card, All(foe)), action),))


statement(
    "the effects of {plain noun} destroyed by these attacks cannot activate and are negated",
    lambda foe: Sequel(Apply(defeats((foe, Mention(target=True)), "cannot activate", "negated"), THIS_TURN)),
)


event(
    "{definite} successfully attacks your opponent ['s LP] directly",
    lambda card: (On("damage", card, player="opponent", tags=("by battle", "direct")),),
)


@holding.reads("if {definite} battles {indefinite} , {static} during the Battle Phase only")
def _for_the_rest_of_the_phase(card: Selection, foe: Cards, statics: Statics) -> Standing:
    meant = [part for each in statics for part in each.walk() if isinstance(part, Mention)]
    if len(meant) != 1 or meant[0].noun is None or meant[0].noun.whose != foe.whose:
        raise Unclear("it is not clear which card is meant")
    action = substitute(Apply(statics, Until("battle")), meant[0], Foe(card))
    attacks = (On("attack", card, All(foe)), On("attack", All(foe), card))
    return Standing(tuple(Reaction(on, action) for on in attacks))


statement(
    "if this card attacks , this increased ATK returns to 0 , after damage calculation",
    Standing((Reaction(On("after damage calculation", This(), tags=("attacking",)), LoseOwnGains()),)),
)


clause("if you do , {moment}", lambda moment: Lead(triggers=(On(moment, This()),), conditions=(PreviousEffectUsed(),)))
clause(
    "then , during {whose} next Standby Phase",
    lambda whose: Lead(limits=(Limit("stay"),), conditions=(During(("standby",), whose), Is(Equipped(), Cards()))),
)
