# Homunculus the Alchemic Being

from duelhall.effects.actions import Apply, OneOf
from duelhall.effects.script import Limit
from duelhall.effects.selections import This
from duelhall.effects.statics import Become
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=OneOf(
        (
            Apply((Become(This(), attribute="EARTH"),)),
            Apply((Become(This(), attribute="WATER"),)),
            Apply((Become(This(), attribute="FIRE"),)),
            Apply((Become(This(), attribute="WIND"),)),
            Apply((Become(This(), attribute="LIGHT"),)),
            Apply((Become(This(), attribute="DARK"),)),
            Apply((Become(This(), attribute="DIVINE"),)),
        ),
        (),
    ),
    punctuated=True,
)
