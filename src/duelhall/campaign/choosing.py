"""How a bot chooses between fights. Its unit is a card's `worth`, and it knows no card or keepsake by name."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import mean

from duelhall.campaign import journey, lore
from duelhall.campaign.fighting import HORDE, PLAYER, FightRules, lay_rules
from duelhall.campaign.run import Option, Place, Run
from duelhall.campaign.supply import worth
from duelhall.cards.card import Card
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import Seat, State
from duelhall.engine.play.setup import lay, lay_monster
from duelhall.formats.solitaire.horde import HordeState
from duelhall.formats.solitaire.settings import Settings
from duelhall.text import compile_card

_ATK = 1 / 400
"""On top of a draft's rating: against a Horde, winning battles is nearly everything."""
_USUAL_ATK = 1500
_A_TRIBUTE = 1.5
_A_KEEPSAKE = 2
_A_THOUSAND_LP = 0.8
"""When half are gone."""
_BYSTANDER = Card(0, "Bystander", frozenset({"monster", "normal"}), size=4, atk=_USUAL_ATK, defense=_USUAL_ATK)
_SPENT = Card(0, "Spent", frozenset({"spell", "normal"}))


def best_lane(run: Run) -> int:
    health, row = run.lp / run.burdens.lp, run.map[len(run.path)]

    def appeal(place: Place) -> float:
        appeals = {"elite": health - 0.85, "camp": 2 - 2 * health, "shrine": health - 0.1, "pedlar": 0.6}
        return appeals.get(place.kind, 0)

    return max(run.open_lanes, key=lambda lane: appeal(row[lane]))


def any_choice(run: Run, random: Random) -> tuple[int | None, int]:
    """For `journey.choose`. It always takes something."""
    return random.choice([*_open_options(run)] or [None]), random.randrange(len(run.deck))


def best_choice(run: Run) -> tuple[int | None, int | None]:
    values, options = [_value(card, run.keepsakes) for card in run.deck], _open_options(run)
    usual = mean(values)

    def gain(option: Option) -> float:
        lp = min(option.lp, run.burdens.lp - run.lp)
        found = lp / 1000 * _A_THOUSAND_LP * run.burdens.lp / (2 * run.lp + min(lp, 0))
        if option.card:
            found += _value(option.card, run.keepsakes) - usual
        if option.keepsake:
            found += _A_KEEPSAKE + _ATK * sum(_boost(card, option.keepsake) for card in run.deck) / 2
        return found + {"remove": usual - min(values), "copy": max(values) - usual, None: 0}[option.deed]

    best = max(options, key=lambda at: gain(options[at]), default=None)
    if best is None or gain(options[best]) <= 0:
        return None, None
    return best, values.index(max(values) if options[best].deed == "copy" else min(values))


def _open_options(run: Run) -> dict[int, Option]:
    return {at: option for at, option in enumerate(run.offers[0].options) if not journey.hindrance(run, option)}


def _value(card: Card, keepsakes: Sequence[str]) -> float:
    if not card.is_monster:
        return worth(card) + _ATK * sum(_boost(_BYSTANDER, it) for it in keepsakes)
    atk = (card.atk or 0) + sum(_boost(card, it) for it in keepsakes)
    return worth(card) + _ATK * (atk - _USUAL_ATK) - _A_TRIBUTE * ((card.level > 4) + (card.level > 6))


@lru_cache(maxsize=16384)
def _boost(card: Card, keepsake: str) -> int:
    """How far the keepsake lifts this monster over a foe. The Horde's turn counts double: it attacks only to win."""
    return (_lift(card, keepsake, PLAYER) + 2 * _lift(card, keepsake, HORDE)) // 3 if card.is_monster else 0


def _lift(card: Card, keepsake: str, acting: int) -> int:
    """On a board from the middle of a fight."""
    state = State("", [Seat(""), Seat("")], turn=3, phase="main1", phase_begun=True, memory=HordeState())
    lay(state, PLAYER, "grave", map(compile_card, (_BYSTANDER, _BYSTANDER, _SPENT)))
    mine, _, foe = (
        lay_monster(state, seat, compile_card(it), "attack")
        for seat, it in ((PLAYER, card), (PLAYER, _BYSTANDER), (HORDE, _BYSTANDER))
    )
    lay_rules(state, PLAYER, [lore.keepsakes()[keepsake]])
    game = Game(FightRules(Settings()), state, rewindable=False)
    # Only now, or the Horde would play its turn.
    game.state.acting = acting
    game.changed()
    return game.now(mine).atk - (card.atk or 0) + _USUAL_ATK - game.now(foe).atk
