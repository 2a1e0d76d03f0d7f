# Kashtira Shangri-Ira
from duelhall.effects.actions import OneOf
from duelhall.effects.conditions import During, Not
from duelhall.effects.script import Activated, Continuous, Plan
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OwnedBy
from duelhall.effects.triggers import On
from duelhall.effects.zones import ChooseZones, ZonesClosed
from duelhall.text.phrases import Whole

_TAKEN = On("moved", All(Cards((OwnedBy("opponent"),), whose="opponent")), tags=("unseen",), destinations=("banished",))
READING = Whole(
    (
        Activated(
            "",
            "trigger",
            (Plan(OneOf(tuple(ChooseZones(row, "both", 1) for row in ("monsters", "spells")), ())),),
            ("monsters",),
            (_TAKEN,),
            condition=Not(During(("damage step",))),
        ),
        Continuous("", (ZonesClosed(),), ("monsters",)),
    )
)
