"""Something else happens instead of a card's destruction, or of its move."""

from duelhall.effects.actions import Apply, Equip, RemoveCounters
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
from duelhall.text.lower.meanings import action, statics
from duelhall.text.lower.nouns.amounts import times
from duelhall.text.lower.statics.immunities import Danger
from duelhall.text.lower.statics.standing import holding
from duelhall.text.lower.statics.subjects import ITSELF, Statics
from duelhall.text.phrases import Mention, Other, Standing
from duelhall.text.rewriting import MONSTER, changed, merge, placed, substitute, without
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


@holding.case("{rescue}(instead if:{danger}([while:{condition}]) [subject:you {=can}] [often:{=once}(per:turn)])")
def _instead(done: Action, danger: Danger, state: Condition | None, can: str | None, once: str | None) -> Standing:
    cards, threats = placed(danger[0]), danger[1]
    if isinstance(cards, All) and This() not in done.walk():
        for mention in [part for part in done.walk() if isinstance(part, Mention)]:
            done = substitute(done, mention, GIVEN)
        # The cards in danger are never there to be picked, which is all that "other" says.
        for noun in [part for part in done.walk() if isinstance(part, Cards) and Other() in part.traits]:
            done = substitute(done, noun, without(noun, Other()))
    if threats == (IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT):
        threats = (_DESTROYED,)
    saved = tuple(Replace(on, done, cards, bool(can), 1 if once else None) for on in threats)
    return Standing(saved, (state,) if state else ())


@holding.case(
    "{action}(if:destroyed(subject:card(this [face-up]) <in:monster-zone, while:be(in:monster-zone)>) subject:you can"
    " instead-of:send(object:it to:gy))"
)
def _instead_of_the_grave(done: Action) -> Standing:
    if not isinstance(done, Equip | PlaceFaceUp) or done.cards != Mention():
        raise Unclear("this does not keep the card on the field")
    falls = On("moved", ITSELF, tags=("destroyed",), origins=("monsters",), destinations=("grave",))
    return Standing((Replace(falls, Amend(by=changed(done, cards=This())), This(), optional=True),))


# Banished instead


def _banished_on_leaving(card: Selection) -> Statics:
    return (Replace(LEAVES_THE_FIELD, _BANISHED, card),)


statics("banish(if:leave(subject:{definite} would object:field) object:it instead)", _banished_on_leaving)
action(
    "banish(object:{definite} <when:leave(subject:it|they object:field), when:removed(subject:it from:field)>)",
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
victor("destroy(subject:{described} by|because-of:battle)", lambda card: card)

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
