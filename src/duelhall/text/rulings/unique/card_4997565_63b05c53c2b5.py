# Number 3: Cicada King
from duelhall.effects.actions import Apply, ChangePosition, Detach, OneOf, Select, Sequence, Step
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.statics import Boost, Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(
        triggers=(On("activated", All(Cards((MONSTER,))), no_tag=("card",), origins=("monsters",)),),
        when=True,
        quick=True,
    ),
    cost=Detach(This()),
    targets=(Choose(Cards((Among(Mention(Cards((MONSTER,)))),), ("monsters", "spells", "grave", "banished"))),),
    action=Sequence(
        Apply((Negate(Mention()),)),
        (
            Step("then", Select(Choose(Cards((OfType(("Insect",)), MONSTER), ("monsters",))))),
            Step("and", OneOf((Apply((Boost(Touched(), ("def",), 500),)), ChangePosition(Touched(), "other")), ())),
        ),
    ),
    optional=True,
    punctuated=True,
)
