# Double or Nothing!
from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf, Times
from duelhall.effects.conditions import And, During, Is
from duelhall.effects.selections import Battler, Choose, Each, EventCard, Targets
from duelhall.effects.statics import Attacks, SetStat, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_ATTACKING = And((During(("damage step",)), Is(Battler("attacker"), Cards((Among(Targets()),)))))
_DOUBLED = SetStat(Targets(), ("atk",), Times(StatOf("atk", Each()), 2), during=_ATTACKING)
READING = Ability(
    Lead(triggers=(On("attack negated"),), when=True),
    targets=(Choose(Cards((Among(EventCard()), Showing("face-up")), ("monsters",))),),
    action=Apply((Attacks(Targets(), 1, extra=True), _DOUBLED), Until("battle")),
    punctuated=True,
)
