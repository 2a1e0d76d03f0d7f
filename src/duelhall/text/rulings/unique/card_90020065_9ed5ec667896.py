# Jigen Bakudan
from duelhall.effects.actions import Damage, Destroy, Tribute
from duelhall.effects.amounts import Half, Plus, StatOf
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import Compare
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, LastMoved
from duelhall.effects.triggers import On
from duelhall.effects.turns import Tallied, Tally
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER, joined

# A Set monster counts too, by its printed ATK.
_WERE_SET = All(Cards((Among(Bound("destroyed")), LastMoved(On("moved", tags=("face-down",)))), ("grave",)))
_BLAST = joined(
    Destroy(All(Cards((MONSTER,), ("monsters",), "you")), binding="destroyed"),
    "and if you do",
    Damage(Half(Plus(StatOf("atk", Bound("destroyed")), StatOf("atk", _WERE_SET, original=True)))),
)
READING = Whole(
    (
        Activated("", "trigger", (Plan(Tally()),), ("monsters",), (On("flipped", This()),), optional=False),
        Activated(
            "",
            "trigger",
            (Plan(_BLAST, Tribute(This())),),
            ("monsters",),
            (On("phase", player="you", tags=("standby",)),),
            optional=False,
            condition=Compare(Tallied(), ">", 0),
        ),
    )
)
