# Harpie Lady Phoenix Formation
from duelhall.effects.actions import Damage, Destroy
from duelhall.effects.amounts import Count, StatOf, Whichever
from duelhall.effects.bindings import Bound
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, Choose, Extreme, Targets
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Either, Named
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import ANYWHERE, MONSTER, joined

_HARPIES = Count(All(Cards((Either((Named("Harpie Lady"), Named("Harpie Lady Sisters"))),), FIELD, "you")))
_THEIRS = Cards((MONSTER,), ("monsters",), "opponent")
READING = Ability(
    Lead(conditions=(Compare(_HARPIES, ">=", 3),)),
    targets=(Choose(_THEIRS, Whichever(_HARPIES, Count(All(_THEIRS)), higher=False)),),
    action=joined(
        Destroy(Targets(), binding="destroyed"),
        "and if you do",
        Damage(
            StatOf(
                "atk",
                Extreme(Cards((Among(Bound("destroyed")),), ANYWHERE), "atk", highest=True, original=True),
                original=True,
            )
        ),
    ),
    punctuated=True,
)
