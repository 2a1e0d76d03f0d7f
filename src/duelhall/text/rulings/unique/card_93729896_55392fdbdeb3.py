# Nightmare Throne
from duelhall.effects.actions import May, Sequence, SpecialSummon, Step, ToHand
from duelhall.effects.amounts import Plus, StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, Each, EventCard
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InArchetype, OnlyIf, Showing, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours
from duelhall.text.rewriting import MONSTER

_LEVEL = StatOf("level", Each(), original=True)
_BESIDE = Either(tuple(WithStat("level", "==", Plus(_LEVEL, step), original=True) for step in (1, -1)))
_ONE_APART = OnlyIf(Is(EventCard(), Cards((_BESIDE,))))
READING = Ability(
    Lead(
        (Limit(),),
        (
            On(
                "moved",
                All(Cards((Showing("face-up"), InArchetype("Yubel"), MONSTER), ("monsters",), "you")),
                tags=("by effect",),
                origins=("monsters", "spells"),
            ),
        ),
    ),
    optional=True,
    action=Sequence(
        ToHand(Yours(Choose(Cards((InArchetype("Yubel"), MONSTER, _ONE_APART), ("deck", "grave", "banished"), "you")))),
        (Step("then", May(SpecialSummon(Mention(), ignoring_conditions=True))),),
    ),
    punctuated=True,
)
