# Blackwing - Gofu the Vague Shadow

from duelhall.cards.card import Card
from duelhall.effects.actions import Apply, Sequence, Step, SummonTokens
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("special",), origins=("hand",)),), when=True),
    optional=True,
    action=Sequence(
        SummonTokens(
            Card(
                0,
                "Vague Shadow Token",
                frozenset({"monster", "normal", "token"}),
                attribute="DARK",
                monster_type="Winged Beast",
                size=1,
                atk=0,
                defense=0,
            ),
            count=2,
        ),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        Prohibit(On("moved", card=Each(), tags=("tributed",)), cards=Mention(plural=True)),
                        Prohibit(On("moved", card=Each(), tags=("material", "synchro")), cards=Mention(plural=True)),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
