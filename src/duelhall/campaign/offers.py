"""What a win or a stop puts before the player."""

from duelhall.campaign import lore
from duelhall.campaign.run import Offer, Option, Run, StopKind
from duelhall.campaign.supply import Supply, has_company, worth
from duelhall.cards.card import Card

SHRINE_PRICE = 2000
COPY_PRICE = 500
SIP = 1000

_WORTHS = ((2.8, 4.6), (3.0, 5.4), (3.3, 6.5), (3.7, 10.0))
"""The least and the most, of the cards on offer in each act. A boss and the pedlar are one act ahead."""


def spoils(run: Run, shields: list[Card], supply: Supply) -> Offer:
    offered = _cards(run, supply, run.burdens.offered, run.act + (run.here.kind == "boss"), shields)
    return Offer("spoils", [*(Option(it, was_a_shield=True) for it in dict.fromkeys(shields)), *map(Option, offered)])


def hoard(run: Run) -> Offer:
    """An elite gives up the keepsake that it guarded, and a boss one of three."""
    prize = run.here.foe.prize if run.here.foe else None
    return Offer("hoard", [Option(keepsake=name) for name in ([prize] if prize else _keepsakes(run, 3))])


def stop(run: Run, kind: StopKind, supply: Supply) -> Offer:
    match kind:
        case "camp":
            options = [Option(lp=run.burdens.rest), Option(deed="remove")]
        case "pedlar":
            options = [Option(card, deed="remove") for card in _cards(run, supply, 4, run.act + 1, [])]
        case "shrine":
            options = [Option(keepsake=name, lp=-SHRINE_PRICE) for name in _keepsakes(run, 2)]
        case "spring":
            options = [Option(deed="copy", lp=-COPY_PRICE), Option(lp=SIP)]
    return Offer(kind, options)


def _cards(run: Run, supply: Supply, count: int, grade: int, besides: list[Card]) -> list[Card]:
    """About half are monsters. The Spells and Traps are of the next grade."""
    random = run.random("cards")

    def is_due(card: Card) -> bool:
        least, most = _WORTHS[min(grade + (not card.is_monster), len(_WORTHS) - 1)]
        return least <= worth(card) <= most and has_company(card, run.deck) and card not in besides

    spells = supply.draw(random, count // 2, lambda it: not it.is_monster and is_due(it))
    return supply.draw(random, count - len(spells), lambda it: it.is_monster and is_due(it)) + spells


def _keepsakes(run: Run, count: int) -> list[str]:
    guarded = [place.foe.prize for row in run.map[len(run.path) :] for place in row if place.foe]
    names = list(lore.keepsakes())
    run.random("keepsakes").shuffle(names)
    return [name for name in names if name not in (*run.keepsakes, *guarded)][:count]
