"""`duelhall deck`."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duelhall.cli.options import AsJson
from duelhall.cli.output import say
from duelhall.errors import DuelhallError

if TYPE_CHECKING:
    from duelhall.cards.catalog import Catalog
    from duelhall.cards.deck import Deck
    from duelhall.cards.lists import Reading
    from duelhall.formats.solitaire.settings import Settings

app = typer.Typer(help="Read deck lists.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A .ydk, a link or code, DuelingBook XML or a typed list; - for stdin.")],
    as_json: AsJson = False,
    horde: Annotated[
        str | None, typer.Option(metavar="FILE", help="The Horde to advise against: a file, a link, an id or a name.")
    ] = None,
    one_pile: Annotated[bool, typer.Option("--one-pile", help="Read it as one pile, with no copy limits.")] = False,
) -> None:
    """Show a deck's cards and problems, with advice for Solitaire. The status is 1 if a card is unknown."""
    from duelhall.builder.advice import advise
    from duelhall.cards.catalog import Catalog
    from duelhall.cli.files import fail_if_unknown, read_list
    from duelhall.text import compile_card

    catalog = Catalog.open()
    reading = read_list(file, catalog, horde=one_pile)
    deck = reading.deck
    foe, settings = _foe(horde, catalog)
    # Advice on the few cards that were found would only mislead.
    is_deck = not (one_pile or reading.needs_store)
    advice = [it.message for it in advise(deck, foe.main, settings)] if is_deck else []
    assisted = [card.name for card in dict.fromkeys(deck.cards) if not compile_card(card).automatic]
    if as_json:
        print(json.dumps(_as_json(reading, assisted) | {"advice": advice}))
    else:
        _show(reading, assisted)
        if advice:
            say(f"\nAdvice for Solitaire against {foe.name}")
        for point in advice:
            say(f"  {point}")
    if reading.needs_store:
        raise DuelhallError("This list needs the card store: run `duelhall cards update`.")
    fail_if_unknown(reading.problems)


def _foe(horde: str | None, catalog: "Catalog") -> tuple["Deck", "Settings"]:
    from duelhall.cards import builtin
    from duelhall.formats.solitaire.settings import Settings

    if horde is None:
        # The usual case needs nothing of the user's shelf, which is slow to load.
        default = builtin.hordes()[0]
        return default.deck, Settings.parse(default.settings)
    from duelhall.cli.named_hordes import find_horde

    found = find_horde(horde, catalog)
    return found.deck, Settings.parse(found.settings)


def _as_json(reading: "Reading", assisted: list[str]) -> dict[str, list[str]]:
    return {
        "main": [card.name for card in reading.deck.main],
        "extra": [card.name for card in reading.deck.extra],
        "side": [card.name for card in reading.deck.side],
        "problems": [problem.message for problem in reading.problems],
        "assisted": assisted,
        "custom": sorted({card.name for card in reading.deck.cards if card.origin == "custom"}),
        "reworded": sorted({card.name for card in reading.deck.cards if card.origin == "reworded"}),
    }


def _show(reading: "Reading", assisted: list[str]) -> None:
    from duelhall.cli.card_facts import mark

    deck = reading.deck
    say(deck.name)
    for title, pile in (("Main", deck.main), ("Extra", deck.extra), ("Side", deck.side)):
        if pile:
            say(f"\n{title} Deck ({len(pile)})")
        for card, copies in Counter(pile).items():
            say(f"  {copies} {card.name}{mark(card)}{'  (assisted)' if card.name in assisted else ''}")
    if assisted:
        say(f"\nAssisted cards: {len(assisted)}. You carry out their effects by hand; the others are automatic.")
    say("\nProblems" if reading.problems else "\nNo problems.")
    for problem in reading.problems:
        say(f"  {problem.message}")
