"""Cards that are banished, and come back."""

from duelhall.effects.actions import Banish, Later
from duelhall.effects.banishing import BanishedByThis, ReturnToField
from duelhall.effects.selections import All
from duelhall.effects.terms import Action, Cards, Selection
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.grammar.joining import deed
from duelhall.text.grammar.selections import definite, this_card
from duelhall.text.grammar.verbs.verb import verb
from duelhall.text.parsing.rules import Rule
from duelhall.text.phrases import ThisIn, Touched
from duelhall.text.rewriting import joined, merge, placed

EXILED = Cards((Among(BanishedByThis()),), ("banished",))

back = Rule[tuple[On, bool]]("coming back", "a time")
back("until the End Phase [of this turn] | until the end of this turn", (On("phase", tags=("end",)), False))
back("until the End Phase of the next turn", (On("phase", tags=("end",)), True))
back(
    "until <the|{whose}> next {=standby|end} Phase",
    lambda whose, phase: (On("phase", player=whose or "both", tags=(phase,)), True),
)
back("until the Standby Phase of the next turn", (On("phase", tags=("standby",)), True))


@deed.reads("banish {source} {coming back} | remove {source} from play {coming back}")
def _for_a_time(cards: Selection, time: tuple[On, bool]) -> Action:
    return joined(Banish(placed(cards)), "and if you do", Later(time[0], ReturnToField(Touched()), next_turn=time[1]))


definite("the {head} [that was] banished by this [card's] effect", lambda noun: All(merge(noun, EXILED)))
this_card("this card banished by <this|its> effect", ThisIn(EXILED))
verb(
    "return <those|the> banished {head} to the field [{as they stood}]",
    lambda *_: ReturnToField(BanishedByThis()),
)
Rule[None]("as they stood")("in the same [battle] positions [<they|it> was in]", None)
