# Galaxy-Eyes Solflare Dragon

from duelhall.effects.actions import Destroy, Discard, OneOf
from duelhall.effects.conditions import During
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, SummonedBy
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("main1", "main2"), whose="opponent"),), quick=True),
    optional=True,
    cost=OneOf(
        (
            Discard(
                Several(
                    (
                        Choose(Cards((InArchetype("Photon"),), places=("hand",), whose="you")),
                        Choose(Cards((InArchetype("Galaxy"),), places=("hand",), whose="you")),
                    )
                )
            ),
            Discard(Choose(Cards((Named("Galaxy-Eyes Photon Dragon"),), places=("hand",), whose="you"))),
        ),
        (),
    ),
    targets=(Choose(Cards((SummonedBy(("special",)), MONSTER), places=("monsters",), whose="opponent")),),
    action=Destroy(Mention()),
    punctuated=True,
)
