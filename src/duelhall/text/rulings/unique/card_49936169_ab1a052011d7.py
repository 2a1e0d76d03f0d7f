# U.A. Locker Room

from duelhall.effects.actions import Draw, Reveal, Sequence, Step, ToDeck
from duelhall.effects.amounts import Count
from duelhall.effects.selections import ANY_NUMBER, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InArchetype
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        Reveal(
            Choose(
                Cards((Either((InArchetype("U.A."), InArchetype("F.A."))), MONSTER), places=("hand",), whose="you"),
                most=ANY_NUMBER,
            )
        ),
        (
            Step("and", ToDeck(Mention(plural=True))),
            Step("then", Draw(Count(Mention(Cards(), plural=True, done="shuffled")))),
        ),
    )
)
