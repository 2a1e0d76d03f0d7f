# Grand Horn of Heaven

from duelhall.effects.actions import Destroy, Draw, NegateSummon, Sequence, Step
from duelhall.effects.conditions import During
from duelhall.effects.triggers import On
from duelhall.effects.turns import EndMainPhase
from duelhall.text.phrases import EVENTS_PLAYER, Ability, Lead, Touched

READING = Ability(
    Lead(
        triggers=(On("would be summoned", player="opponent", tags=("special",)),),
        when=True,
        conditions=(During(("main1", "main2"), "opponent"),),
    ),
    action=Sequence(
        NegateSummon(),
        (Step("and if you do", Destroy(Touched())), Step("then", Draw(1, EVENTS_PLAYER)), Step("then", EndMainPhase())),
    ),
    punctuated=True,
)
