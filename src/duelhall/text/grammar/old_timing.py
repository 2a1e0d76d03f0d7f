"""Old wordings that say when an effect happens after what it does, or within its subject."""

from duelhall.effects.actions import Apply, ChangePosition, Destroy, GainLP
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.script import Activated, Limit, Plan
from duelhall.effects.selections import All, Battler, Choose, Equipped, Targets, This
from duelhall.effects.statics import THIS_TURN, Boost, Until
from duelhall.effects.terms import Action, Amount, Cards, Stat
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.grammar.events import befalling, suffered
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.sentences.leads import together
from duelhall.text.grammar.sentences.sentence import statement
from duelhall.text.grammar.statics.subjects import Statics, said_of
from duelhall.text.parsing.rules import Unclear
from duelhall.text.phrases import Ability, Amendment, Lead, Mention, Sentence, Sequel, Whole
from duelhall.text.rewriting import equipping, somewhere

statement(
    "any {plain noun} that is {passives} is changed to {turning}",
    lambda noun, events, to: Ability(Lead(triggers=suffered(All(noun), events)), action=ChangePosition(Mention(), to)),
)
statement(
    "destroy any {plain noun} that {active}",
    lambda noun, events: Ability(Lead(triggers=befalling(All(noun), events)), action=Destroy(Mention())),
)
statement("{cost} {during}", lambda cost, time: Ability(Lead(conditions=(time,)), optional=True, cost=cost))
statement(
    "{lead} , you can activate this card's effect",
    lambda lead: Ability(together(lead, Lead(conditions=(Is(This(), Cards(places=("monsters",))),))), optional=True),
)
statement("you can {resolution} once per turn", lambda it: Ability(Lead(limits=(Limit(),)), optional=True, action=it))
statement("if you used this effect , {resolution}", lambda action: Sequel(action, "also"))
statement("the number of <monsters|cards> is applied when this card is activated", Amendment(Apply))


@deed.reads("{static} during the turn this card is activated")
def _for_its_turn(statics: Statics) -> Action:
    if not all(isinstance(it, Boost) for it in statics):
        raise Unclear("it may hold for the whole turn, or for the rest of it")
    return Apply(statics, THIS_TURN)


@statement.reads("increase your LP by the {stat} of 1 attacking monster")
def _by_an_attacker(stat: Stat) -> Sentence:
    target = Choose(Cards((Among(Battler("attacker")),), ("monsters",), "opponent"))
    lead = Lead(triggers=(On("attack", player="opponent"),), when=True)
    return Ability(lead, targets=(target,), action=GainLP(StatOf(stat, Targets(must_still_fit=True))))


@statement.reads(
    "the {stats} of a {plain noun} equipped with this card is {direction} by {amount} at each of its Standby Phases"
)
def _turn_by_turn(stats: tuple[Stat, ...], monster: Cards, loses: bool, amount: Amount) -> Sentence:
    change = Plan(Apply((Boost(Equipped(), stats, amount, loses),), Until("this card leaves")))
    on = On("phase", player="you", tags=("standby",))
    each_time = Activated("", "trigger", (change,), ("spells",), (on,), optional=False)
    return Whole((equipping("", monster), each_time))


statement(
    "target {noun} {predicates} [,] [{duration}]",
    lambda noun, predicate, until: Ability(
        targets=(Choose(somewhere(noun)),), action=Apply(said_of(Mention(target=True), predicate), until)
    ),
)
