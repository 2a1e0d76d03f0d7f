"""Effects that concern other effects: what those target and would do, and stopping them."""

from duelhall.effects.actions import (
    By,
    Chance,
    ChangePosition,
    Destroy,
    NegateActivation,
    NegateAttack,
    SpecialSummon,
)
from duelhall.effects.chains import (
    ActivationLimit,
    BeforeResolving,
    EarlyTrap,
    MustBeSetFirst,
    NegateSummonOrActivation,
    OpenHand,
    PreviousEffectUsed,
    SetOffBy,
    Sheltered,
    SoleTarget,
    Unstoppable,
    Would,
)
from duelhall.effects.selections import All, Choose, Targets, This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import FIELD, Action, Cards, Position, Selection, Trait
from duelhall.effects.traits import Among, Either, Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import condition
from duelhall.text.grammar.events import Events, aim, event, moved, overlay
from duelhall.text.grammar.joining import deed, done_by
from duelhall.text.grammar.selections import group
from duelhall.text.grammar.sentences.abilities import body
from duelhall.text.grammar.sentences.riders import that_turn
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.statics.players import ban, forbidden
from duelhall.text.grammar.statics.subjects import static
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Lead, Mention, Sentence, Standing, ThisIn, Touched, Whole
from duelhall.text.rewriting import changed, joined, merge, somewhere
from duelhall.text.shorthand import (
    AtTheNextAttack,
    CannotBeNegated,
    Decree,
    NegateAsItResolves,
    OfTheSameSort,
    TurnDamageBack,
)

# What an activation is aimed at


def _noun(card: Selection) -> Cards:
    if isinstance(card, All):
        return card.cards
    return merge(Cards((Among(This()),)), card.where) if isinstance(card, ThisIn) else Cards((Among(card),))


def _alone(noun: Cards) -> Selection:
    return All(merge(somewhere(noun), Cards((SoleTarget(),))))


targeted = Rule[Selection]("targeted", "a card", "this card")
targeted("<exactly|only> 1 {noun} [(and no other cards)] | 1 {noun} [(and no other cards)]", _alone)
targeted("{this card} (and no other cards)", lambda card: _alone(_noun(card)))
targeted("this 1 card", _alone(_noun(This())))
aim("that targets {targeted}", lambda card: moved(other=card))


# What it would do

purpose = Rule[Trait]("purpose", "“that would”")
purpose("that would destroy {number} or more {noun}", lambda least, noun: Would("destroy", somewhere(noun), least))
purpose("that destroys {indefinite}", lambda noun: Would("destroy", somewhere(noun)))
purpose("that includes the effect of destroying 1 {noun}", lambda noun: Would("destroy", somewhere(noun), most=1))
purpose("that [would] inflict damage to you", Would("damage you"))
purpose("that <[would] Special Summon|includes an effect that Special Summons> a monster", Would("special summon"))
purpose("that activates when {event}", lambda events: Either(tuple(map(SetOffBy, events))))


def _for_a_purpose(events: Events, trait: Trait) -> Events:
    """The trait is one of the activated card's."""
    return tuple(changed(on, card=All(merge(_noun(on.card) if on.card else None, Cards((trait,))))) for on in events)


event("{activations} [,] is activated {purpose} | {activations} {purpose} is activated", _for_a_purpose)
event(
    "{player} activates {activations} [,] {purpose}",
    lambda who, events, trait: _for_a_purpose(overlay(moved(player=who), events), trait),
)

# Stopping it

verb("negate the Summon or activation | negate the activation or Summon", NegateSummonOrActivation())
verb("negate the Spell/Trap activation | negate the activation of their Spell Card", NegateActivation())
verb(
    "negate the activation [,] and [if you do ,] <return it to its original position|Set that card face-down>",
    joined(NegateActivation(), "and if you do", ChangePosition(Mention(), "set")),
)
deed("your opponent takes the damage instead", TurnDamageBack())
condition("this effect was activated [this turn] [(and was not negated)]", PreviousEffectUsed())


@statement.reads("negate the activation [and the effect] of {activations} {purpose} and destroy it")
def _countering(events: Events, trait: Trait) -> Sentence:
    action = joined(NegateActivation(), "and if you do", Destroy(Mention()))
    return Ability(Lead(triggers=_for_a_purpose(events, trait), when=True), action=action)


deed(
    "the player whose effect activation was negated {verb+words}",
    lambda said: done_by("its controller", said),
)

intercepted = Rule[On]("intercepted", "an effect")


@intercepted.reads("[any|a|the] {effects} that targets <{described}|{targeted}>")
def _aimed(source: Cards, target: Selection) -> On:
    if isinstance(target, ThisIn):
        target = All(_noun(target))
    card = All(Cards(source.traits)) if source.traits else None
    return On("activated", card, target, source.whose)


intercepted(
    "the effects of <any|a> {plain noun} that targets <{described}|{targeted}>",
    _aimed,
)
intercepted(
    "any [card] effect that would move a card <in|from> the GY to <a different|another> place",
    On("activated", All(Cards((Would("take from the grave", Cards(places=("grave",))),)))),
)


def _negating(destroys: bool) -> Action:
    return joined(NegateAsItResolves(), "and if you do", Destroy(Touched())) if destroys else NegateAsItResolves()


intercepted(
    "any card effect that changes Types or Attributes {location}",
    lambda place: On("activated", All(Cards((Would("change", place),)))),
)
intercepted("any {plain noun} effects {player} activates", lambda noun, who: On("activated", All(noun), player=who))
destroying = Rule[bool]("destroying")
destroying("[,] and [if you do ,] destroy <it|that <card|Spell|Trap> [Card]>", True)

static(
    "negate {intercepted} [when it resolves] [{destroying}]",
    lambda on, destroys: (BeforeResolving(on, _negating(bool(destroys))),),
)
static("negate the first {intercepted}", lambda on: (BeforeResolving(on, NegateAsItResolves(), once=True),))
holding("before resolving {intercepted} , {actions}", lambda on, action: Standing((BeforeResolving(on, action),)))


@holding.reads(
    "when resolving {intercepted} , roll a six-sided die and negate that effect if you roll a {results} [{destroying}]"
)
def _by_the_die(on: On, results: tuple[int, ...], destroys: bool | None) -> Standing:
    if not set(results) <= set(range(1, 7)):
        raise Unclear("a die has no such result")
    outcomes = tuple(_negating(bool(destroys)) if result in results else None for result in range(1, 7))
    return Standing((BeforeResolving(on, Chance(6, outcomes)),))


statement(
    "this card's activation and effect <cannot be negated|is unaffected by {name}>",
    lambda name: Whole((Unstoppable("", name),)),
)
static(
    "the activation and effects of {plain noun} activated on your field cannot be negated",
    lambda noun: (CannotBeNegated(merge(noun, Cards((), FIELD, "you"))),),
)
static("your GY is unaffected by {name}", lambda name: (Sheltered(name),))

# What may be activated

static(
    "{player} can only activate {number} {plain noun} each turn",
    lambda who, most, noun: (ActivationLimit(who, noun, most),),
)
static("you can activate 1 Trap Card the turn it was Set", (EarlyTrap(from_hand=False),))
static("activate 1 Trap Card from your hand", (EarlyTrap(from_hand=True),))
static(
    "both players must Set {plain noun} before activating them , and cannot activate them {until a turn has passed}",
    lambda noun, _: (MustBeSetFirst(noun),),
)
Rule[None]("until a turn has passed")("until their next turn [after Setting them]", None)
static("{player} must keep <their|your> hand revealed", lambda who: (OpenHand(who),))
forbidden("you and your opponent cannot", "both")
static(
    "{forbidden} play or Set [any] {plain noun}",
    lambda who, noun: (Decree(who, "cannot activate cards", noun), Decree(who, "cannot set", noun)),
)
ban("activate a new {plain noun}", lambda noun: (("cannot activate cards", noun),))
ban("activate other cards or effects", (("cannot activate effects", Cards((Non(Among(This())),))),))
that_turn("[during] the turn you activate this card's effect", "last")
group(
    "the same type of card ({types of card}) [{location}]",
    lambda _, place: Choose(merge(Cards((OfTheSameSort(),)), place)),
)


@body.reads("{resolution} by {cost}")
def _at_a_price(action: Action, cost: Action) -> Ability:
    if any(isinstance(term, SpecialSummon) for term in action.walk()):
        raise Unclear("this is a way to Summon the card, and not an effect")
    return Ability(optional=True, cost=cost, action=action)


verb(
    "negate the next attack this turn [from {indefinite}]",
    lambda noun: AtTheNextAttack(On("attack", noun and All(noun)), NegateAttack(), THIS_TURN),
)


@body.reads("each player targets 1 {noun} ; each player Special Summons the target from their GY [in {position}]")
def _a_target_each(noun: Cards, position: Position | None) -> Ability:
    own = changed(noun, whose="you")
    summon = SpecialSummon(All(merge(own, Cards((Among(Targets()),)))), position)
    return Ability(targets=(Choose(own, chooser="both"),), action=By("both", summon), punctuated=True)
