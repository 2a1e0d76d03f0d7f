# Void Trap Hole

from duelhall.effects.actions import Apply, Destroy, Sequence, Step
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import ANYWHERE, MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "summoned",
                card=All(Cards((MONSTER, WithStat("atk", ">=", 2000)))),
                player="opponent",
                any_tag=("special",),
            ),
        ),
        when=True,
    ),
    action=Sequence(
        Apply(
            (
                Negate(
                    Choose(
                        Cards(
                            (Among(Mention(Cards((MONSTER, WithStat("atk", ">=", 2000))), plural=True)),),
                            places=ANYWHERE,
                        )
                    )
                ),
            )
        ),
        (Step("and if you do", Destroy(Mention())),),
    ),
    punctuated=True,
)
