"""The words that announce a bulleted list, and the results of a coin or die."""

from duelhall.effects.actions import Chance, If, OneOf
from duelhall.effects.chains import AtActivation
from duelhall.effects.conditions import Not
from duelhall.effects.terms import Action, Condition, Selection
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.meanings import action, sentence
from duelhall.text.lower.statements import statement
from duelhall.text.phrases import Amendment, Basis, Bullets, Mention, Outcome, Sentence, ThatAmount
from duelhall.text.unclear import Unclear

listed = Meaning[None]("listed", "a list of effects")
listed("effect(these|this|following)", None)
listed("effect(appropriate [these])", None)

action("{=activate|apply}(object:{listed}(some:1))", lambda verb, _: Bullets(on_activation=verb == "activate"))
action("apply(object:{listed}.!plural)", lambda _: Bullets(on_activation=False))
action("apply(object:{listed}.plural [simultaneously])", lambda _: Bullets(on_activation=False, every="also"))
action("apply(object:{listed}.plural in-sequence)", lambda _: Bullets(on_activation=False, every="after that"))
action(
    "activate(object:{listed}(some:1)"
    " aside:use(but subject:you can only object:effect(each [these] of:#name) often:once(per:turn)))",
    lambda *_: Bullets(on_activation=True, each_once=True),
)

action("apply(object:{listed} {duration})", lambda _, until: Bullets(on_activation=False, every="also", until=until))
action(
    "choose(subject:opponent object:{listed}(some:1) [purpose:apply(subject:you)])",
    lambda _: Bullets(False, chooser="opponent"),
)
all_in_turn = Meaning[Condition]("all in turn")
all_in_turn("apply(if:{condition} subject:you can <object:effect(both), object:they(any)> in-sequence)", lambda it: it)
action(
    "or(1:apply(object:{listed}(some:1)) 2:{all in turn})",
    lambda _, condition: Bullets(on_activation=False, all_if=condition),
)
statement("{all in turn}", lambda condition: Amendment(OneOf, meaning="all in turn", condition=condition))
statement(
    "choose(unless:{condition} subject:opponent object:effect)",
    lambda condition: Amendment(OneOf, meaning="they choose", condition=Not(condition)),
)
action("activate(object:effect(appropriate))", Bullets(on_activation=True, basis=Basis(number=ThatAmount("number"))))
action("activate(object:or(1:one(count:1) 2:{listed}(both)) simultaneously)", lambda _: Bullets(True, every="any"))
action("{action}(skipping-the-rest)", lambda done: done)
action("append(if:{condition})", lambda held: If(AtActivation(held), Bullets(on_activation=False, every="after that")))
action("and|then(1:roll(object:die) 2:apply(object:{listed} based-on:result))", lambda _: Chance(6), order=-1)


@action.case("{action}(to:{definite})", order=7)
def _applied_to(listing: Action, card: Selection) -> Action:
    """The effects of the list name the card again."""
    if not isinstance(listing, Bullets) or not isinstance(card, Mention):
        raise Unclear("it is not clear what is applied to this card")
    return listing


results = Meaning[tuple[int, ...]]("results", "a number")
results("#number", lambda one: (one,))
results("or(1:{results} 2:{results})", lambda some, others: some + others)


@sentence.case(
    "sentence(heading:{=heads|tails} colon effect:{action})",
    "sentence(effect:{action}(if:be(subject:result object:{=heads|tails})))",
    order=-1,
)
def _by_the_coin(*said: str | Action) -> Sentence:
    done = next(it for it in said if isinstance(it, Action))
    return Outcome((1 + ("tails" in said),), done, 2)


sentence(
    "sentence(effect:{action}(if:call(subject:you object:it state:{=correct|wrong})))",
    lambda done, how: Outcome((1 + (how == "wrong"),), done, 2, called=True),
    order=-1,
)
sentence("sentence(heading:{results} colon effect:{action})", lambda rolled, done: Outcome(rolled, done, 6), order=-1)
sentence(
    "sentence(effect:{action}(if:be(subject:result object:{results})))",
    lambda done, rolled: Outcome(rolled, done, 6),
    order=-1,
)
