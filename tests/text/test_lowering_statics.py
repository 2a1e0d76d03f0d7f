"""What holds for cards and players, from its tree to its meaning."""

import pytest

from canonical import canonical
from duelhall.effects.actions import Apply, Destroy
from duelhall.effects.amounts import EventAmount, Half
from duelhall.effects.patterns import ATTACKS, IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.selections import All, Each, Equipped, This
from duelhall.effects.statics import THIS_TURN, Amend, Boost, Prohibit, Replace, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.lower import lower, meanings
from duelhall.text.phrases import Ability, Mention, Standing
from duelhall.text.rewriting import MONSTER
from duelhall.text.syntax import parse_sentence


def readings(words, kind):
    found = lower(meanings.sentence, parse_sentence(words)).readings
    return [canonical(each.value) for each in found if isinstance(each.value, kind)]


@pytest.mark.parametrize(
    ("words", "statics"),
    [
        (
            "Cannot be destroyed by battle or card effects.",
            (Prohibit(IS_DESTROYED_BY_BATTLE, This()), Prohibit(IS_DESTROYED_BY_EFFECT, This())),
        ),
        (
            "The equipped monster gains 70 ATK and cannot attack.",
            (Boost(Equipped(), ("atk",), 70), Prohibit(ATTACKS, Equipped())),
        ),
        (
            "Monsters you control gain 70 DEF, except this card.",
            (Boost(All(Cards((MONSTER, Non(Among(This()))), ("monsters",), "you")), ("def",), 70),),
        ),
        (
            "Your opponent cannot Flip Summon from the GY.",
            (Prohibit(On("summoned", player="opponent", tags=("flip",), origins=("grave",))),),
        ),
        (
            "Halve any battle damage you take from attacks involving this card.",
            (Replace(On("damage", other=Each(), tags=("by battle",)), Amend(Half(EventAmount())), This()),),
        ),
        (
            "If the equipped monster would be destroyed by battle, you can destroy this card instead.",
            (Replace(IS_DESTROYED_BY_BATTLE, Destroy(This()), Equipped(), optional=True),),
        ),
    ],
)
def test_what_holds_while_a_card_stays(words, statics):
    assert readings(words, Standing)[0] == canonical(Standing(statics))


@pytest.mark.parametrize(
    ("words", "static", "until"),
    [
        ("It cannot be destroyed by that battle.", Prohibit(IS_DESTROYED_BY_BATTLE, Mention()), Until("damage step")),
        (
            "They cannot attack directly this turn.",
            Prohibit(On("attack", Each(), tags=("direct",)), Mention(plural=True)),
            THIS_TURN,
        ),
    ],
)
def test_what_an_effect_applies(words, static, until):
    assert readings(words, Ability)[0].action == canonical(Apply((static,), until))


def test_a_time_after_a_last_restriction_is_its_alone():
    words = "It gains 70 ATK, also you cannot Flip Summon, while this card is face-up on the field."
    done = readings(words, Ability)[0].action
    assert (done.first.until, done.rest[0].action.until) == (None, Until("this card leaves"))


@pytest.mark.parametrize(
    "words",
    [
        "This card cannot be destroyed by that battle.",
        "You cannot Flip Summon the turn you Summon this way.",
        "You take no battle damage from battles involving 2 monsters.",
        "You cannot activate the Pendulum Effect of Dragon monsters.",
    ],
)
def test_what_is_doubtful_does_not_stand(words):
    assert not readings(words, Standing)
