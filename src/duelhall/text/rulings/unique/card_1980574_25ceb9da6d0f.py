# Hop Ear Squadron

from duelhall.effects.actions import Sequence, SpecialSummon, Step, SummonWithMaterials
from duelhall.effects.conditions import During
from duelhall.effects.group_rules import Including
from duelhall.effects.selections import Choose, Several, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind, Showing
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(conditions=(During(("main1", "main2"), "opponent"),), quick=True),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "you")),),
    action=Sequence(
        SpecialSummon(ThisIn(Cards(places=("hand",), whose="you"))),
        (
            Step(
                "and if you do",
                SummonWithMaterials(
                    "synchro",
                    Cards((OfKind(("synchro",)), MONSTER), ("extra",), "you"),
                    Cards((Among(Several((This(), Mention(Cards((MONSTER,)))))), Showing("face-up")), ("monsters",)),
                    (Including(Cards((Among(This()),))), Including(Cards((Among(Mention(Cards((MONSTER,)))),)))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
