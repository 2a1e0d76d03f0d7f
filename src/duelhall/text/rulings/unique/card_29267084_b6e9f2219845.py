# Shadow Spell

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.patterns import ATTACKS, CHANGES_ITS_POSITION
from duelhall.effects.selections import Choose
from duelhall.effects.statics import Boost, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(on_activation=True),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",), whose="opponent")),),
    action=Sequence(
        Apply((Boost(Mention(), ("atk",), 700, loses=True),)),
        (Step("also", Apply((Prohibit(ATTACKS, cards=Mention()), Prohibit(CHANGES_ITS_POSITION, cards=Mention())))),),
    ),
    punctuated=True,
)
