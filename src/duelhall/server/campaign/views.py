"""A run, as its pages are told it."""

import datetime
from collections import Counter
from statistics import median_low

from duelhall.campaign import fighting, journey, lore, mustering, scoring
from duelhall.campaign.ranks import RANKS
from duelhall.campaign.run import ROWS_OF_AN_ACT, Foe, Option, Place, Run
from duelhall.campaign.supply import Supply
from duelhall.cards.builtin.lists import cards_named
from duelhall.formats.solitaire.settings import DESCRIPTIONS, Settings
from duelhall.server.campaign import messages
from duelhall.server.facts import card_info
from duelhall.server.hall_messages import DeckEntry
from duelhall.server.messages import CardInfo

_ALWAYS_SAID = ("procedure", "siege_boost", "storm")


def home(
    runs: dict[str, Run], sources: list[messages.CardSource], today: datetime.date, notices: list[str]
) -> messages.CampaignHome:
    won = scoring.highest_rank_won(runs.values())
    return messages.CampaignHome(
        starters=[_starter(it, won) for it in lore.starters().values()],
        burdens=[rank.burden for rank in RANKS.values()],
        open_rank=min(won + 1, len(RANKS)),
        sources=sources,
        today=today,
        daily_starter=journey.daily(today).starter,
        runs=[_summary(run_id, run) for run_id, run in runs.items()],
        notices=notices,
    )


def _starter(it: lore.Starter, won: int) -> messages.StartingDeck:
    [cover], cards = map(card_info, cards_named([it.cover])), [*map(card_info, it.deck)]
    return messages.StartingDeck(
        it.name, it.blurb, cover, _keepsake(it.keepsake), cards, it.opens_after, it.opens_after <= won
    )


def _summary(run_id: str, run: Run) -> messages.RunSummary:
    score = sum(scoring.score(run).values())
    return messages.RunSummary(run_id, run.starter, run.rank, run.daily, run.fights_won, run.lp, score, run.ended)


def standing(run: Run) -> str:
    return f"{len(run.path)}.{len(run.offers)}"


def run_view(run_id: str, run: Run) -> messages.RunView:
    rows = [[*map(_place, row)] for row in run.map]
    offers = [messages.RunOffer(it.kind, [_option(run, option) for option in it.options]) for it in run.offers[:1]]
    return messages.RunView(
        summary=_summary(run_id, run),
        at=standing(run),
        burdens=[RANKS[rank].burden for rank in range(2, run.rank + 1)],
        source=run.source.name,
        most_lp=run.burdens.lp,
        deck=[*map(card_info, run.deck)],
        keepsakes=[*map(_keepsake, run.keepsakes)],
        acts=[rows[first : first + ROWS_OF_AN_ACT] for first in range(0, len(rows), ROWS_OF_AN_ACT)],
        path=run.path,
        open_lanes=run.open_lanes,
        offer=offers[0] if offers else None,
        game=run.fight.game if run.fight else None,
        fights=[messages.RunFight(it.foe, it.game, it.won, it.turns, it.lp_lost) for it in run.fights],
        points=scoring.score(run),
        share=scoring.share_line(run),
        opened=_opened(run),
    )


def _opened(run: Run) -> list[str]:
    rank = scoring.highest_rank_won([run])
    ranks = [f"Rank {rank + 1}: {RANKS[rank + 1].burden}"] if rank and rank + 1 in RANKS else []
    return ranks + [f"The deck {it.name}" for it in lore.starters().values() if rank and it.opens_after == rank]


def _keepsake(name: str) -> CardInfo:
    return card_info(lore.keepsakes()[name])


def _place(place: Place) -> messages.RunPlace:
    return messages.RunPlace(place.kind, place.leads_to, _foe(place.foe) if place.foe else None)


def _foe(foe: Foe) -> messages.RunFoe:
    rule, prize = card_info(foe.rule) if foe.rule else None, _keepsake(foe.prize) if foe.prize else None
    attribute, shields = foe.dials.attributes[0], Settings.parse(foe.settings).shields
    return messages.RunFoe(foe.name, foe.band, foe.blurb, attribute, shields, foe.fury, rule, foe.gist, prize)


def _option(run: Run, option: Option) -> messages.RunOption:
    return messages.RunOption(
        card=card_info(option.card) if option.card else None,
        keepsake=_keepsake(option.keepsake) if option.keepsake else None,
        lp=min(option.lp, run.burdens.lp - run.lp),
        deed=option.deed,
        was_a_shield=option.was_a_shield,
        hindrance=journey.hindrance(run, option),
    )


def scouting(run: Run, foe: Foe, is_next: bool, supply: Supply) -> messages.Scouting:
    rules = _rules(Settings.parse(foe.settings))
    if foe.rule and foe is not run.map[-1][0].foe:
        rules.append(("If you win", f"You get back {run.burdens.healing} LP, and one of three keepsakes."))
    horde = sorted(mustering.ranks_of(foe, supply), key=lambda card: (-(card.atk or 0), card.name))
    return messages.Scouting(
        rules=rules,
        horde=[DeckEntry(card_info(card), copies) for card, copies in Counter(horde).items()],
        usual_atk=median_low(card.atk or 0 for card in horde if card.is_monster),
        toughest_shield=mustering.toughest_shield(run.deck),
        fallen=[*map(card_info, run.fallen if is_next else ())],
    )


def _rules(settings: Settings) -> list[tuple[str, str]]:
    values = settings.as_dict()
    said = (*_ALWAYS_SAID, *["shield_damage"] * (settings.shield_damage == "on"))
    rules = [
        # Only the first sentence: "Easier" and "Harder" are for someone who is choosing.
        (
            choice.label if it.key == "procedure" else f"{it.label} {choice.value}".removesuffix(" on"),
            f"{choice.meaning.partition('.')[0]}.",
        )
        for it in DESCRIPTIONS
        for choice in it.choices
        if it.key in said and choice.value == values[it.key]
    ]
    wind = f"With no card to draw, you reshuffle your GY, and pay {fighting.SECOND_WIND} LP for each turn so far."
    return [*rules, ("Second wind", wind)]
