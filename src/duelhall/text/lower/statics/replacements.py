"""Something else happens instead of a card's destruction, or of its move."""

from duelhall.effects.actions import Apply, Banish, ChangePosition, Equip, RemoveCounters, ToDeck, ToHand
from duelhall.effects.amounts import Count
from duelhall.effects.bindings import GIVEN
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT, LEAVES_THE_FIELD
from duelhall.effects.selections import All, Choose, This, Top
from duelhall.effects.statics import Amend, Defeats, Negate, Replace
from duelhall.effects.terms import Action, Cards, Condition, Place, Selection, Static, Who
from duelhall.effects.traits import OwnedBy
from duelhall.effects.triggers import On
from duelhall.effects.zones import PlaceFaceUp
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.clauses.joining import JOINS
from duelhall.text.lower.meanings import action, sentence, statics
from duelhall.text.lower.nouns.amounts import times
from duelhall.text.lower.statics.escapes import Danger
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.subjects import ITSELF, Statics
from duelhall.text.phrases import Lead, Mention, Other, Sequel, Standing
from duelhall.text.rewriting import MONSTER, changed, joined, merge, placed, substitute, without
from duelhall.text.unclear import Unclear

_ALL_BUT_THE_GRAVE: tuple[Place, ...] = ("hand", "deck", "extra", "monsters", "spells", "materials")
_BANISHED = Amend(destination="banished")
_DESTROYED = On("moved", ITSELF, tags=("destroyed",), any_tag=("by battle", "by effect"))

# Destruction

rescue = Meaning[Action]("rescue", "something to do")


rescue("{action}", lambda done: done, order=1)


@rescue.case("{action}(<for-each:they, for-each:{noun}(those)>)")
def _for_each_in_danger(done: Action, _: Cards | None) -> Action:
    counted = next((it for it in done.walk() if isinstance(it, RemoveCounters | Top | Choose)), None)
    if counted is None or not isinstance(counted.count, int):
        raise Unclear("this cannot be done for each card")
    each = changed(counted, count=times(counted.count, Count(GIVEN)))
    return each if isinstance(each, Action) else substitute(done, counted, each)


instead = Meaning[Action]("done instead", "something to do")
instead("{rescue}(instead)", lambda done: done)
instead("{=and-if-you-do|then}(1:{done instead} 2:{action})", lambda word, it, more: joined(it, JOINS[word], more))
instead("and(1:{action} 2:{done instead})", lambda first, rest: joined(first, "and", rest))

peril = Meaning[tuple[Danger, tuple[Condition, ...]]]("peril")
peril("{danger}", lambda danger: (danger, ()))
peril("{danger}({circumstance})", lambda danger, holds: (danger, (holds,)), order=1)

one_of_them = Meaning[None]("one of them")
one_of_them("{noun}(some:1 those)", lambda _: None)
one_of_them("destroy(object:{one of them})", lambda _: None)

guard = Meaning[Standing]("guard")
guard("{done instead}(if:{peril})", lambda done, peril: _instead(done, *peril))
guard(
    "{rescue}(instead-of:{one of them} if:{peril})",
    lambda done, _, peril: _each_rule(_instead(done, *peril), only_one=True),
)
guard(
    "{done instead}(if:{harm}(would))",
    lambda done, harm: Standing(tuple(Replace(on, done) for on in harm)),
)
guard("{guard}(subject:you can)", lambda it: _each_rule(it, optional=True), order=-1)
guard("{guard}(often:once(per:turn))", lambda it: _each_rule(it, times=1), order=-1)
guard("{guard}({timing})", lambda it, time: _at_that_time(it, time), order=2)
holding("{guard}", lambda it: it)


def _each_rule(standing: Standing, **fields: object) -> Standing:
    return changed(standing, statics=tuple(changed(it, **fields) for it in standing.statics))


def _at_that_time(standing: Standing, time: Lead) -> Standing:
    if time != Lead(conditions=time.conditions):
        raise Unclear("nothing here starts a chain")
    return changed(standing, conditions=standing.conditions + time.conditions)


def _instead(done: Action, danger: Danger, conditions: tuple[Condition, ...]) -> Standing:
    cards, threats = placed(danger[0]), danger[1]
    if isinstance(cards, All) and This() not in done.walk():
        for mention in [part for part in done.walk() if isinstance(part, Mention)]:
            done = substitute(done, mention, GIVEN)
        # The cards in danger are never there to be picked, which is all that "other" says.
        for noun in [part for part in done.walk() if isinstance(part, Cards) and Other() in part.traits]:
            done = substitute(done, noun, without(noun, Other()))
    if threats == (IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT):
        threats = (_DESTROYED,)
    return Standing(tuple(Replace(on, done, cards) for on in threats), conditions)


@holding.case(
    "{action}(if:destroyed(subject:card(this [face-up]) <in:monster-zone, while:be(in:monster-zone)>) subject:you can"
    " instead-of:send(object:it to:gy))"
)
def _instead_of_the_grave(done: Action) -> Standing:
    if not isinstance(done, Equip | PlaceFaceUp) or done.cards != Mention():
        raise Unclear("this does not keep the card on the field")
    falls = On("moved", ITSELF, tags=("destroyed",), origins=("monsters",), destinations=("grave",))
    return Standing((Replace(falls, Amend(by=changed(done, cards=This())), This(), optional=True),))


# A Spell or Trap that does not go to the GY once it has resolved

spared = Meaning[Action]("spared the grave")
spared("set(object:card(this) [state:face-down])", ChangePosition(This(), "set"))


@spared.case("{action}", order=1)
def _put_elsewhere(done: Action) -> Action:
    if not isinstance(done, Banish | ToDeck | ToHand) or done.cards != This():
        raise Unclear("only this card can be spared the GY so")
    return done


action("{spared the grave}(instead-of:send(object:it to:gy))", lambda done: done)
sentence(
    "sentence(effect:{spared the grave}(after:activation instead-of:send(object:it to:gy)))",
    lambda done: Sequel(done, "after that"),
)

# Banished instead


def _banished_on_leaving(card: Selection) -> Statics:
    return (Replace(LEAVES_THE_FIELD, _BANISHED, card),)


statics("banished(subject:{every} when:leave(subject:it object:field))", lambda it: _banished_on_leaving(placed(it)))
statics("banish(if:leave(subject:{definite} would object:field) object:it instead)", _banished_on_leaving)
action(
    "banish(object:{definite} when:leave(subject:it|they object:field))",
    lambda card: Apply(_banished_on_leaving(card)),
)


@statics.case("banished(subject:{noun}(any that:sent(to:gy([of:{player}]))) instead)")
def _banished_instead(noun: Cards, whose: Who | None) -> Statics:
    noun = merge(noun, Cards((OwnedBy(whose),) if whose else (), _ALL_BUT_THE_GRAVE))
    such = changed(noun, places=())
    sent = On("moved", All(such) if such != Cards() else None, origins=noun.places, destinations=("grave",))
    return (Replace(sent, _BANISHED),)


# The monsters that a card destroys by battle

victor = Meaning[Selection]("victor", "a monster")
victor("destroyed(by:battle(with:{described}))", lambda card: card)
victor("destroy(subject:{described} [past] by:battle)", lambda card: card)

Defeated = tuple[Cards, Selection]
defeated = Meaning[Defeated]("defeated", "a monster destroyed by battle")
defeated("{noun}([a|any] that:{victor})", lambda foe, winner: (foe, winner))


def _defeats(beaten: Defeated, fate: Static) -> Statics:
    foe, winner = beaten
    return (Defeats(placed(winner), (fate,), None if foe == Cards((MONSTER,)) else foe),)


statics(
    "negate|negated(object|subject:effect(of:{defeated} [in:gy(including)]))",
    lambda beaten: _defeats(beaten, Negate(GIVEN, in_grave=True)),
    order=-1,
)
statics("banish|banished(object|subject:{defeated})", lambda beaten: _defeats(beaten, *_banished_on_leaving(GIVEN)))
