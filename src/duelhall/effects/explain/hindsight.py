"""What has happened to a card, and the variants of some verbs."""

from duelhall.effects import hindsight, variants
from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import explain_amount, explain_selection, qualifier
from duelhall.effects.explain.timing import explain_event
from duelhall.effects.explain.words import listed
from duelhall.effects.triggers import On


def _past(on: On) -> str:
    return explain_event(on).replace(" is ", " was ", 1)


qualifier.register(hindsight.LastMoved, lambda it: f"that came there when {_past(it.on)}")
qualifier.register(hindsight.FollowedItsMonster, lambda it: f"that lost its monster when {_past(it.on)}")
explain_amount.register(hindsight.TimesHappened, lambda it: f"how often this turn {listed(map(_past, it.events))}")
explain_action.register(
    hindsight.SummonBack, lambda it: f"Special Summon {explain_selection(it.cards)} where and as it stood"
)
explain_action.register(
    variants.FlipQuietly, lambda it: f"flip {explain_selection(it.cards)} face-up (this triggers nothing)"
)
explain_action.register(
    variants.SummonAsIfBy, lambda it: f'Special Summon {explain_selection(it.cards)} as if by "{it.name}"'
)
explain_action.register(variants.SendOffTheField, lambda it: f"send {explain_selection(it.cards)} to the GY")
explain_action.register(variants.SetBack, lambda it: f"turn {explain_selection(it.cards)} back face-down")
