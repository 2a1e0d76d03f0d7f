# Doomkaiser Dragon/Assault Mode

from duelhall.effects.actions import Apply, Destroy, Later, Sequence, Step
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    Sequence(
        Apply((Negate(Mention(Cards((MONSTER,)), plural=True)),)),
        (Step("and", Later(On("phase", tags=("end",)), Destroy(Mention(plural=True)))),),
    )
)
