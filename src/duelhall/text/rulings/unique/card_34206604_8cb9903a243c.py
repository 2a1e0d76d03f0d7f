# Magical Scientist

from duelhall.effects.actions import Apply, Later, Sequence, Step, ToDeck
from duelhall.effects.selections import Each
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import MONSTER

READING = Sequel(
    Sequence(
        Apply(
            (
                Prohibit(
                    On("attack", card=Each(), tags=("direct",)), cards=Mention(Cards((OfKind(("fusion",)), MONSTER)))
                ),
            )
        ),
        (Step("also", Later(On("phase", tags=("end",)), ToDeck(Mention(Cards((OfKind(("fusion",)), MONSTER)))))),),
    )
)
