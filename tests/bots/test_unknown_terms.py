"""The vocabulary of effects grows, and the bots must make something of every word in it."""

from duelhall.bots.heuristic.judge import Judge
from duelhall.bots.heuristic.outlook import Outlook
from duelhall.bots.sight import Sight
from duelhall.draft.deeds import deed
from duelhall.effects.actions import Apply, CardAction, Damage
from duelhall.effects.selections import This
from duelhall.effects.terms import Action, Quantity, Static
from tests.table import Side, duel, monster


def judged(action):
    sight = Sight(duel(Side(monsters=[monster("Knight")])).game, 0)
    return Judge(Outlook(sight), sight.prospect(sight.pile(0, "monsters")[0])).action(action), deed(action)


def test_a_word_that_they_do_not_know_is_worth_little_and_never_less_than_nothing():
    class Hum(Action): ...

    class Polish(CardAction): ...

    class Glow(Static): ...

    for action in (Hum(), Polish(This()), Apply((Glow(),))):
        in_play, in_a_draft = judged(action)
        assert 0 <= in_play <= 200
        assert in_a_draft == 0


def test_an_unknown_word_is_judged_by_the_action_within_it():
    class Someday(Action):
        action: Action

    class Plenty(Quantity): ...

    assert min(judged(Someday(Damage(Plenty())))) > 0 > max(judged(Someday(Damage(Plenty(), "you"))))
