# Cybernetic Hidden Technology

from duelhall.effects.actions import Destroy, SendToGrave
from duelhall.effects.selections import All, Battler, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Either, Fitting, MadeFrom, Named, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER, PUBLIC

READING = Ability(
    lead=Lead(triggers=(On("attack", card=All(Cards((MONSTER,), whose="opponent"))),), when=True),
    optional=True,
    cost=SendToGrave(
        Choose(
            Cards(
                (
                    Either(
                        (
                            Fitting(Cards((Named("Cyber Dragon"),), places=FIELD, whose="you")),
                            Fitting(
                                Cards(
                                    (OfKind(("fusion",)), MONSTER, MadeFrom("Cyber Dragon")),
                                    places=("monsters",),
                                    whose="you",
                                )
                            ),
                        )
                    ),
                ),
                places=FIELD,
                whose="you",
            )
        )
    ),
    targets=(Choose(Cards((Among(Battler("attacker")),), places=PUBLIC)),),
    action=Destroy(Mention(target=True)),
    punctuated=True,
)
