# Odin's Eye

from duelhall.effects.actions import Apply, Reveal, Sequence, Step
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, Several
from duelhall.effects.statics import THIS_TURN, Negate
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import THEY, Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(During(("standby",)),)),
    optional=True,
    targets=(Choose(Cards((InArchetype("Aesir"), MONSTER), places=("monsters",), whose="you")),),
    action=Sequence(
        Apply((Negate(Mention()),), until=THIS_TURN),
        (
            Step(
                "and if you do",
                Reveal(
                    Several(
                        (
                            All(Cards(places=("hand",), whose="opponent")),
                            All(Cards((Showing("face-down"),), places=FIELD, whose=THEY)),
                        )
                    ),
                    look=True,
                ),
            ),
        ),
    ),
    punctuated=True,
)
