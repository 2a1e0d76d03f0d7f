# Borrelend Dragon

from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(quick=True),
    optional=True,
    targets=(
        Choose(Cards((OfKind(("effect",)), MONSTER), places=("monsters",))),
        Choose(Cards((InArchetype("Rokket"), MONSTER), places=("grave",), whose="you")),
    ),
    action=Sequence(
        Apply((Negate(Mention(Cards((MONSTER,), places=("monsters",)))),)),
        (Step("and if you do", SpecialSummon(Mention(Cards((Other(), MONSTER), places=("grave",), whose="you")))),),
    ),
    punctuated=True,
)
