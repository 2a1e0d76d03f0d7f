"""Sentences that restrict a card's other effects, and those in brackets."""

from duelhall.effects.actions import Apply, Destroy, Reveal, SetCard
from duelhall.effects.conditions import Exists, Is
from duelhall.effects.script import Limit, OnlyOne, TreatedAs
from duelhall.effects.statics import Decree, Mark
from duelhall.effects.terms import FIELD, Cards, Condition, Trait, Who
from duelhall.effects.traits import Named
from duelhall.text.grammar.conditions import controlled, located
from duelhall.text.grammar.joining import excepting
from duelhall.text.grammar.sentences.sentence import REMINDER, sentence, statement
from duelhall.text.grammar.statics.subjects import Statics
from duelhall.text.parsing.rules import Rule, Unclear
from duelhall.text.phrases import Amendment, Rider, Sentence, Whole
from duelhall.text.rewriting import changed, merge

frequency = Rule[Limit]("frequency", "how often")
frequency("once per turn", Limit(by_name=True))
frequency("twice per turn", Limit(times=2, by_name=True))
frequency("[up to] thrice per turn", Limit(times=3, by_name=True))
frequency("once per Duel", Limit("duel", by_name=True))

which = Rule[str]("which effects")
which("<this|the|the previous> effect", "last")
which("each effect", "each")
which("each of <the following|these> effects", "following")
which("each of the <preceding|previous> effects", "preceding")

SHARED = Limit(by_name=True, group="one effect")

statement("you can only use {which effects} of {name} {frequency}", lambda scope, _, limit: Rider(scope, limit))
statement(
    "you can only use 1 <{name} effect|effect of {name}> per turn , and only once that turn",
    lambda _: Rider("each", SHARED),
)
statement(
    "you can only use 1 of <the following|these> effects of {name} per turn , and only once that turn",
    lambda _: Rider("following", SHARED),
)
statement(
    "you can only activate 1 {name} per {=turn|duel}",
    lambda _, per: Rider("card", Limit(per, by_name=True, activations=True)),
)
statement(
    "you can only activate this effect of {name} {frequency}",
    lambda _, limit: Rider("last", changed(limit, activations=True)),
)
statement("you can only Special Summon {name} {frequency} this way", lambda _, limit: Rider("procedure", limit))
statement("<this effect can only be used|you can only use this effect> once per turn", Rider("last", Limit()))
statement(
    "<this effect can only be used|you can only use this effect> once while this card is face-up on the field",
    Rider("last", Limit("stay")),
)

that_turn = Rule[str]("that turn")
that_turn(
    "[during] the [same] turn <you activate|you use> this effect | [during] the turn this effect is activated", "last"
)
that_turn("[during] the [same] turn you activate this card | [during] the turn this card is activated", "card")


@statement.reads("{static} {that turn} [(but you can [Normal] Set)] [{but not}]")
def _oath(statics: Statics, scope: str, exception: Trait | None) -> Rider:
    sworn = excepting(Apply(statics), exception)
    # Sworn for the whole turn, not declaring an attack is the same as not attacking.
    parts = (changed(it, declaring_only=False) if isinstance(it, Mark) else it for it in sworn.walk())
    oaths = tuple(part for part in parts if isinstance(part, Mark | Decree))
    if len(oaths) != len(statics) or not all(oath.rule.startswith(("cannot", "no battle phase")) for oath in oaths):
        raise Unclear("this is not something to do without")
    return Rider("card" if scope == "card" else "last", oaths=oaths)


requirement = Rule[Condition]("requirement")
requirement("{definite} must be {state}", Is)
requirement("{name} must be {location}", lambda name, place: Exists(merge(Cards((Named(name),)), place)))
requirement("you must [also] control {presences}", lambda what: located(what, controlled("you")))
requirement("you must [also] have {presences}", lambda what: located(what, Cards(whose="you")))
statement(
    "{requirement} to activate [{=and to resolve}] this effect",
    lambda condition, too: Rider("last", condition=condition, on_resolution_too=bool(too)),
)

remark = Rule[Sentence]("remark", "a remark")
remark("this card is <always|also> treated as a {name} <card|monster>", lambda name: Whole((TreatedAs("", name),)))
remark("this card is not treated as a {name} card", lambda name: Whole((TreatedAs("", name, negative=True),)))
remark(
    "<this card|this card's name> is always treated as {name}",
    lambda name: Whole((TreatedAs("", name, whole_name=True),)),
)
remark("you can only gain this effect once per turn", REMINDER)
remark("you do not use {name}", lambda _: REMINDER)
sentence("({remark} [.]) [.]", lambda remark: remark)

remark("if the target is Set , reveal it", Amendment(Destroy, "reveal"))
remark(
    "additions now subtract , and subtractions now add , instead . "
    "Multiplications and divisions , including halving/doubling , are not affected",
    REMINDER,
)

statement("<it|that card> can be activated this turn", Amendment(SetCard, "usable at once"))
statement("return <the cards|them> to the Deck in the same order", Amendment(Reveal, "nothing new"))


@statement.reads(
    "{forbidden} activate <{=cards or effects}|{plain noun} [effects]> in response to this {=card|effect} 's activation"
)
def _unanswerable(who: Who, cards: Cards | str, scope: str) -> Rider:
    barred = changed(Cards() if isinstance(cards, str) else cards, whose=who)
    return Rider("card" if scope == "card" else "last", unanswerable=barred)


statement(
    "you can only control 1 [face-up] {name}",
    lambda name: Whole((OnlyOne("", Cards((Named(name),), FIELD, "you")),)),
)
statement(
    "there can only be 1 [face-up] {name} on the field",
    lambda name: Whole((OnlyOne("", Cards((Named(name),), FIELD)),)),
)
