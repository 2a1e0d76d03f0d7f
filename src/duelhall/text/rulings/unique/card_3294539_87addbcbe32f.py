# Crimson Blade Dragon

from duelhall.effects.actions import Apply, OneOf, Select, Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.decks import Summonable
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("synchro",)),)),
    optional=True,
    action=Sequence(
        Select(
            Choose(
                Cards((WithStat("level", ">=", 8), MONSTER, Non(Summonable())), places=("deck", "grave"), whose="you")
            )
        ),
        (
            Step("and", OneOf((ToHand(Yours(Mention())), SpecialSummon(Mention())), ())),
            Step("and if you do", Apply((Negate(Mention()),))),
        ),
    ),
    punctuated=True,
)
