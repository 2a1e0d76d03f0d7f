"""Tries each limit on lists under a cap on memory and time, and what ten times the size costs below them.

Run `python benchmarks/lists.py`, on a system that has `resource`. It needs the shared folder, as the tests do.
"""

import base64
import json
import os
import resource
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from duelhall.builder.files import read_sheet
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.importing import import_file
from duelhall.cards.lists import carrying, to_ydk, to_ydke
from duelhall.cards.lists.packing import pack
from duelhall.errors import DuelhallError

SHARED = Path(os.environ.get("DUELHALL_SHARED", Path(__file__).resolve().parents[2] / "shared"))
MOST_MEMORY = 600 * 2**20
MOST_SECONDS = 300
REFUSED_WITHIN, READ_WITHIN = 1, 10


def bomb(megabytes: int, wbits: int = 15) -> bytes:
    packer = zlib.compressobj(9, wbits=wbits)
    return b"".join(packer.compress(b" " * 10**6) for _ in range(megabytes)) + packer.flush()


def code(carried: object) -> str:
    return f"1 Raigeki\nduelhall:cards/1/{pack(json.dumps(carried).encode())}!"


def past_the_limits() -> dict[str, str]:
    packed, spell = base64.urlsafe_b64encode(bomb(700)).decode(), {"name": "Moth", "kinds": ["spell", "normal"]}
    return {
        "a file of 50 MB": "1 Raigeki\n" * 5_000_000,
        "a Horde link that unpacks to 700 MB": f"duelhall:horde/1/{packed}",
        "custom cards that unpack to 700 MB": f"duelhall:cards/1/{packed}!",
        "an Omega code that unpacks to 700 MB": base64.b64encode(bomb(700, -15)).decode(),
        "a count of 999,999,999": "999999999x Raigeki",
        "a ydke:// link of 150,000 cards": f"ydke://{'AQAAAAEAAAABAAAA' * 50_000}!!!",
        "29,000 lines of cards": "1 Raigeki\n" * 29_000,
        "900,000 lines": "1" + "\n" * 900_000 + "1",
        "one line of 1 MB": '1 "a, ' * 160_000,
        "XML nested 300,000 deep": "<deck>" + "<a>" * 300_000,
        "XML entities": '<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><deck>&b;</deck>',
        "JSON nested 400,000 deep": f"duelhall:cards/1/{pack(b'[' * 400_000)}!",
        "20,000 custom cards": code([spell] * 20_000),
        "20,000 codes": code([]) * 20_000,
        "a custom name of 900,000 characters": code([spell | {"name": "x" * 900_000}]),
        "a custom text of 900,000 characters": code([spell | {"text": "x" * 900_000}]),
    }


def by_size(catalog: Catalog) -> dict[str, Callable[[int], str]]:
    cards = [card for card in catalog.all() if card.passcode < 10**8]

    def custom(size: int) -> str:
        count = size * carrying.MOST_CARRIED // 10_000
        return code([{"name": f"Moth {at}", "kinds": ["spell", "normal"], "text": "x " * 900} for at in range(count)])

    return {
        ".ydk": lambda size: to_ydk(Deck("", tuple(cards[:size]))),
        "ydke://": lambda size: to_ydke(Deck("", tuple(cards[:size]))),
        "typed": lambda size: "".join(f"1x {card.name}\n" for card in cards[:size]),
        "table": lambda size: "".join(f"{card.passcode};{card.name};Rare;1\n" for card in cards[:size]),
        "XML": lambda size: "<deck>" + "".join(f'<card passcode="{it.passcode}"/>' for it in cards[:size]) + "</deck>",
        "unknown names": lambda size: "".join(f"1 No such card, {at} of them\n" for at in range(size)),
        "long lines": lambda size: (
            "1 Raigeki\n" + "".join(f'1 {at} ( "a x: - ' * 120 + "\n" for at in range(size // 20))
        ),
        "custom cards": custom,
    }


def read(text: str, catalog: Catalog) -> tuple[float, str]:
    """The processor time, and the refusal if there is one."""
    data, started, refusal = text.encode(), time.process_time(), ""
    try:
        read_sheet(data, catalog, "horde")
    except DuelhallError as error:
        refusal = str(error)
    return time.process_time() - started, refusal


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    met = []
    with TemporaryDirectory() as home:
        import_file(SHARED / "cards/cards.json.gz", Path(home))
        catalog = Catalog.open(Path(home))
        print(f"Past the limits, with {MOST_MEMORY // 2**20} MB. Target: refused within {REFUSED_WITHIN} s")
        for what, text in past_the_limits().items():
            taken, refusal = read(text, catalog)
            met.append(bool(refusal) and taken <= REFUSED_WITHIN)
            print(f"  {what:<38}{taken:6.2f} s  {'' if met[-1] else 'MISSED  '}{refusal[:70]}")
        print(f"Sizes 100, 1,000 and 9,999. Target: ten times for each step, and {READ_WITHIN} s")
        for what, write in by_size(catalog).items():
            times = [
                min(read(write(size), catalog)[0] for _ in range(runs))
                for size, runs in ((100, 5), (1000, 2), (9999, 1))
            ]
            steps = [times[1] / times[0], times[2] / times[1]]
            # A straight line costs ten times, give or take the noise of one run.
            met.append(max(steps) <= 12 and times[2] <= READ_WITHIN)
            figures = "".join(f"{it:8.3f} s" for it in times) + "".join(f"{it:6.1f}x" for it in steps)
            print(f"  {what:<16}{figures}{'' if met[-1] else '  MISSED'}")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
