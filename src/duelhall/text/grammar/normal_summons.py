"""Normal Summons out of the ordinary: other Tributes, more of them in a turn, Geminis and Spirits."""

from duelhall.effects.actions import Apply, May, NormalSummon
from duelhall.effects.amounts import Half
from duelhall.effects.conditions import During, Is, Not
from duelhall.effects.decks import Summonable
from duelhall.effects.script import Continuous, Limit, TributeRule
from duelhall.effects.selections import All, This
from duelhall.effects.statics import THIS_TURN, Become, Boost, Reaction, Until
from duelhall.effects.summons import (
    FewerTributes,
    GainGeminiEffects,
    NeedsTributes,
    NewlyArrived,
    OpenToTurnPlayer,
    StandsForTributes,
    SummonedAgain,
    ThisWay,
    TributesMustBe,
)
from duelhall.effects.terms import FIELD, Action, Cards, Condition, Static
from duelhall.effects.traits import Non
from duelhall.effects.triggers import On
from duelhall.text.grammar.conditions import happened
from duelhall.text.grammar.events import suffered
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.nouns import particular
from duelhall.text.grammar.sentences.leads import clause
from duelhall.text.grammar.sentences.riders import remark
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.sentences.standing import holding
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Ability, Amendment, Bullets, Granting, Lead, Mention, Standing, Whole
from duelhall.text.rewriting import changed, placed, substitute
from duelhall.text.shorthand import Decree, GainNormalSummon, KeptOnSummon, Mark, SummonWithoutTributes

THIS_WAY = Is(This(), Cards((ThisWay(),)))

# A monster's own rule of Tributes

normal_summon = Rule[bool]("normal summon")
"""Whether a Set will do too."""
normal_summon("Normal Summon [{=/ Set|or Set}] this card", bool)
normal_summon("Tribute Summon this card", True)
normal_summon(
    "<Tribute|Normal> Summon <(but not Set) this card [face-up]|this card <face-up|in [face-up] Attack Position>>",
    False,
)

tribute_rule = Rule[TributeRule]("tribute rule")
tribute_rule("{normal summon} without Tributing", lambda or_set: TributeRule("", 0, or_set=or_set))
tribute_rule("{normal summon} with {number} Tribute", lambda or_set, count: TributeRule("", count, or_set=or_set))
tribute_rule(
    "{normal summon} by Tributing {number} {noun}",
    lambda or_set, count, noun: TributeRule("", count, or_set=or_set, cards=noun),
)
tribute_rule(
    "Tribute {number} {noun} to {normal summon}",
    lambda count, noun, or_set: TributeRule("", count, or_set=or_set, cards=noun),
)


@statement.reads("[{proviso} ,] you can {tribute rule} [, but {resolution}]")
def _other_tributes(condition: Condition | None, rule: TributeRule, price: Action | None) -> Whole:
    if rule.cards and (rule.cards.whose == "opponent" or not set(rule.cards.places) <= {"monsters"}):
        raise Unclear("only your own monsters on the field can be Tributed so")
    rule = changed(rule, condition=condition)
    if price is None:
        return Whole((rule,))
    if not isinstance(price, Apply):
        raise Unclear("only something that lasts can come with a Summon")
    if price.until is None:
        this_way = Is(This(), Cards((ThisWay(tributed=rule.tributes > 0),)))
        return Whole((rule, Continuous("", price.statics, ("monsters",), this_way)))
    return Whole((rule, Continuous("", (Reaction(On("summoned", This(), This()), price),), ("monsters",))))


statement(
    "[this card] requires {number} Tributes to Normal Summon [{=/ Set|or Set}]",
    lambda count, or_set: Whole((TributeRule("", count, required=True, or_set=bool(or_set)),)),
)
statement(
    "if you Tribute Summon this card , <the|all [the]> Tributes must be <{adjectives}|[a] {plain noun}>",
    lambda cards: Whole((TributesMustBe("", cards),)),
)

statement(
    "must be Normal Summoned [{=/ Set|or Set}] by Tributing {number} {plain noun}",
    lambda or_set, count, cards: Whole((TributeRule("", count, required=True, or_set=bool(or_set), cards=cards),)),
)
holding(
    "if you Tribute Summon a {plain noun} , you can treat this [1] <monster|card> as 2 Tributes",
    lambda monster: Standing((Mark(This(), "counts as two tributes", monster),)),
)

# Other monsters' Tributes

discount = Rule[int | None]("discount")
discount("without Tributing", None)
discount("for {number} less Tribute", lambda fewer: fewer)

holding(
    "{player} can Normal Summon {noun} {discount}",
    lambda who, cards, fewer: Standing((FewerTributes(who, cards, fewer),)),
)
statement(
    "once , {proviso} , you can Normal Summon 1 {noun} {discount}",
    lambda condition, cards, fewer: Standing((FewerTributes("you", cards, fewer, once=True),), (condition,)),
)
deed(
    "{duration} , you can Normal Summon {noun} {discount}",
    lambda until, cards, fewer: Apply((FewerTributes("you", cards, fewer),), until),
)

tributes_needed = Rule[None]("tributes needed")
tributes_needed("the number of required Tributes", None)
statement(
    "if you Tribute Summon a {plain noun} face-up , you can Tribute this card instead , if {quantity} is "
    "equal to or greater than {tributes needed}",
    lambda cards, amount, _: Standing((StandsForTributes(cards, substitute(Half(amount), Mention(), This()).amount),)),
)

# More Normal Summons

deed(
    "you can conduct 2 Normal Summons/Sets this turn , not just 1",
    GainNormalSummon((Decree("you", "extra normal summon"),), THIS_TURN),
)
deed(
    "<during your Main Phase this turn , you can Normal Summon 1 {noun}|you can Normal Summon 1 {noun} "
    "during your Main Phase this turn> [,] "
    "{besides the usual} ({once only})",
    lambda noun, *_: GainNormalSummon((Decree("you", "extra normal summon", noun),), THIS_TURN),
)
Rule[None]("besides the usual")("in addition to your Normal Summon/Set", None)
Rule[None]("once only")("you can only gain this effect once per turn", None)
holding(
    "you can Normal Summon/Set 1 monster {besides the usual}",
    Standing((Decree("you", "extra normal summon"),)),
)
particular("[,] that can be Normal Summoned/Set", Cards((Summonable(),)))
particular("that cannot be Normal Summoned/Set", Cards((Non(Summonable()),)))
statement(
    "{cost} to activate this card ; {resolution}",
    lambda cost, action: Ability(Lead(on_activation=True), cost=cost, action=action, punctuated=True),
)


@deed.reads("{static} [{duration}] (even after <they|it> is Summoned [/ Set])")
def _even_after(statics: tuple[Static, ...], until: Until | None) -> Action:
    if not all(isinstance(it, Boost) and it.stats == ("level",) for it in statics):
        raise Unclear("only a change of Level can outlast a Summon")
    kept = tuple(KeptOnSummon(**vars(it)) for it in statics)
    if not isinstance(cards := kept[0].cards, All):
        return Apply(kept, until)
    arrival = On("moved", All(Cards(cards.cards.traits)), destinations=("hand",))
    later = Apply(tuple(changed(it, cards=NewlyArrived(cards.cards)) for it in kept), THIS_TURN)
    return Apply((Reaction(arrival, later), *kept), until)


verb(
    "Normal Summon [{=/ Set|or Set}] {chosen}",
    lambda or_set, cards: NormalSummon(placed(cards, ("hand",), "you"), bool(or_set)),
)

deed("immediately after this effect resolves , you can {tribute summon}", May)
particular("that requires {number} Tributes", lambda count: Cards((NeedsTributes(count),)))
verb(
    "immediately after this effect resolves , Normal Summon {chosen} [,] without Tributing",
    lambda cards: SummonWithoutTributes(placed(cards, ("hand",), "you")),
)
statement(
    "during the Main Phase : the turn player can activate <these|1 of these> effects",
    Ability(Lead(conditions=(OpenToTurnPlayer(),)), optional=True, action=Bullets(on_activation=True), punctuated=True),
)


remark(
    "this is <their|your> 1 Normal Summon/Set for <that|this> turn",
    Amendment(SummonWithoutTributes, (("spends", True),)),
)

# Geminis

AS_NORMAL = (Become(This(), normal=True),)


@statement.reads("this card is treated as a Normal Monster while [{=face-up}] {location}")
def _as_normal(_: str | None, where: Cards) -> Whole:
    elsewhere = tuple(place for place in where.places if place not in FIELD)
    effects = [Continuous("", AS_NORMAL, elsewhere)] if elsewhere else []
    if "monsters" in where.places:
        effects.append(Continuous("", AS_NORMAL, ("monsters",), Not(SummonedAgain())))
    return Whole(tuple(effects))


effect_monster = Rule[None]("effect monster")
effect_monster("<becomes|be treated as|is treated as> an Effect Monster", None)

statement(
    "while this card is <face-up|a Normal Monster> on the field , you can Normal Summon it to have it "
    "{effect monster} with <this|these> effects",
    Granting(SummonedAgain()),
)
deed(
    "{subject} {effect monster} [,] and gains <its|their> effects",
    lambda cards, _: GainGeminiEffects(placed(cards)),
)

# Wordings of the effects that Geminis gain

holding(
    "{often} , if this card would be destroyed by battle , it is not destroyed",
    lambda times: Standing((Mark(This(), "cannot be destroyed by battle", times=times),)),
)
clause(
    "once [,] while this card is face-up on the field",
    Lead(limits=(Limit("stay"),), conditions=(Is(This(), Cards(places=FIELD)),)),
)
clause(
    "if {player} activates {activations}",
    lambda who, events: Lead(triggers=tuple(changed(on, event="resolved", player=who) for on in events)),
)

# Spirits

statement(
    "{verb} during the End Phase of the turn [that] <it|this card> is {passives}",
    lambda action, events: Ability(
        Lead(conditions=(During(("end",)), happened(suffered(This(), events)))), action=action, punctuated=True
    ),
)
