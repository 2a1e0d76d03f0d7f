"""Games of either format, at any table and under any settings, and ways to play them."""

from dataclasses import dataclass
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from duelhall.cards import builtin
from duelhall.engine.play.setup import Player
from duelhall.formats.scry import settings as scry_settings
from duelhall.formats.scry import start as scry
from duelhall.formats.solitaire import settings as solitaire_settings
from duelhall.formats.solitaire import start as solitaire
from duelhall.text import compile_card

quick = settings(
    max_examples=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=(Phase.explicit, Phase.generate, Phase.shrink),
)


@dataclass(frozen=True)
class Plan:
    """All that decides a game, small enough to read when it fails."""

    format: str
    players: int
    settings: dict
    seed: int
    answers: int

    def start(self):
        random = Random(self.seed)
        main = [card for card in builtin.pool() if not card.in_extra_deck and "token" not in card.kinds]
        lively = [card for card in main if not card.is_monster or "effect" in card.kinds]
        extra = [card for card in builtin.pool() if card.in_extra_deck]

        def some(cards, count):
            return [compile_card(card) for card in random.choices(cards, k=count)]

        players = [Player(f"P{it}", some(main, 4) + some(lively, 10), some(extra, 3)) for it in range(self.players)]
        if self.format == "scry":
            return scry.new_game(players, scry_settings.Settings.parse(self.settings), str(self.seed))
        horde = some(main, 20) + some(lively + extra, 8)
        return solitaire.new_game(players, horde, solitaire_settings.Settings.parse(self.settings), str(self.seed))

    def steps(self, game):
        """Yields the picks for each question, and gives them once the caller has had a look."""
        random = Random(self.seed)
        for _ in range(self.answers):
            if not game.question:
                return
            picks = any_answer(game.question, random)
            yield picks
            game.answer(picks)


def any_answer(question, random):
    if question.kind == "number":
        return [random.randint(question.least, question.most)]
    count = len(question.options)
    return random.sample(range(count), random.randint(question.least, min(question.most, count)))


def asked(game):
    question = game.question
    keys = question and [option.key for option in question.options]
    return question and (question.kind, question.seat, question.purpose, question.least, question.most, keys)


def _dials(descriptions):
    choices = {it.key: [choice.value for choice in it.choices] for it in descriptions}
    return st.fixed_dictionaries({key: st.sampled_from(values) for key, values in choices.items()})


@st.composite
def plans(draw):
    if (format_ := draw(st.sampled_from(("solitaire", "scry")))) == "scry":
        players, chosen = draw(st.integers(2, 6)), draw(_dials(scry_settings.DESCRIPTIONS))
        chosen |= {} if players in (4, 6) else {"teams": "off"}
    else:
        players, chosen = draw(st.integers(1, 6)), draw(_dials(solitaire_settings.DESCRIPTIONS))
    return Plan(format_, players, chosen, draw(st.integers(0, 10**6)), draw(st.sampled_from((80, 40, 120, 5))))
