"""Fuzz the deck readers or the card grammar: any input is to give a result, or our own error.

`python tools/fuzz.py lists` or `python tools/fuzz.py grammar`, with the `fuzz` extra installed. An input that fails is
written to a file, and `python tools/fuzz.py TARGET FILE` runs it again.
"""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["duelhall"]):
    from duelhall.builder import files, links
    from duelhall.builder.sheet import Sheet
    from duelhall.cards import builtin, custom
    from duelhall.cards.card import Card, Kind
    from duelhall.cards.catalog import Catalog
    from duelhall.cards.deck import Deck
    from duelhall.cards.importing import import_file
    from duelhall.cards.lists import carrying, read_cube, read_deck, to_ydk, to_ydke
    from duelhall.cards.lists.packing import pack, unpack
    from duelhall.effects.explain import explain
    from duelhall.errors import DuelhallError
    from duelhall.text import compile_card

Target = tuple[Callable[[bytes], None], list[bytes]]
"""What to run, and the inputs to start from. An input's first byte chooses how the rest is used."""

_KINDS = (
    "monster effect", "monster effect flip", "monster effect pendulum", "monster effect union", "monster effect gemini",
    "monster effect ritual", "monster effect fusion", "monster effect synchro", "monster effect xyz",
    "monster effect link", "spell normal", "spell quick-play", "spell continuous", "spell equip", "spell field",
    "spell ritual", "trap normal", "trap continuous", "trap counter",
)  # fmt: skip
_TYPED = (
    "My deck\n\nMain Deck (4):\n3x Battle Ox # it's good\n• 7 Colored Fish x2, 1 Raigeki\nSide:\nDark Hole (2)\n0\n",
    'sep=;\nName;Qty;ID;Section;Notes\n"Battle Ox";3;5053103;Main;"two\nlines"\nRaigeki;;;Side;\nTotal;3\n',
    '5053103,"Battle Ox",Normal Monster,1\r12580477,Raigeki,Spell,2\r',
    '<?xml version="1.0"?><deck name="x"><main><card id="1" passcode="05053103">Battle Ox</card></main></deck>',
    "My code:\nY2JcL+XLUPttPwOIBgA=",
)


def lists(home: Path) -> Target:
    # Any card in the store turns on the guessing of near misses.
    record = {"password": 11110000, "name": {"en": "Moss"}, "text": {}, "card_type": "Spell"}
    (home / "cards.json").write_text(json.dumps([record]), encoding="utf-8")
    import_file(home / "cards.json", home)
    catalog = Catalog.open(home)

    def run(data: bytes) -> None:
        way, given = data[0] % 8 if data else 0, data[1:]
        # No mutation of a packed code keeps its checksum, so what it holds is mutated instead.
        if way == 6:
            given = f"1 Raigeki\nduelhall:cards/1/{pack(given)}!".encode()
        elif way == 7:
            given = f"duelhall:horde/2/{pack(given)}".encode()
        try:
            if way < 4:
                reading = (read_cube if way == 3 else read_deck)(given, catalog)
                assert reading.deck.cards or reading.problems, "a list was read as nothing, in silence"
                assert all(problem.message.isprintable() for problem in reading.problems)
                return
            sheet = files.read_sheet(given, catalog, "deck" if way == 5 else "horde").sheet
        except DuelhallError:
            return
        if cards := sheet.deck(catalog).cards:
            again = files.read_sheet(files.write_sheet(sheet), catalog, sheet.use).sheet
            assert set(cards) <= set(again.deck(catalog).cards), "a card was lost in saving"

    moth = custom.forged(custom.Design("Ember Moth", ("monster", "effect"), "Gain 5 LP.", "FIRE", "Insect", 3, 9, 4))
    first, second, *_ = builtin.pool()
    deck = Deck("Mine", (moth, first, custom.reworded(second, custom.Rewording(second.passcode, "Draw 1 card."))))
    horde = Sheet("horde", "Mine", Sheet.of("horde", deck).lines, {"shields": 2})
    texts = (*_TYPED, to_ydk(deck), to_ydke(deck), files.write_sheet(horde), links.write_link(horde))
    seeds = [bytes([way]) + text.encode() for way in (0, 4) for text in texts]
    carried = json.dumps(carrying.as_json(horde.writings)).encode()
    return run, [*seeds, b"\6" + carried, b"\7" + unpack(links.write_link(horde).rpartition("/")[2])]


def grammar(home: Path) -> Target:
    kinds: list[frozenset[Kind]] = [frozenset(it.split()) for it in _KINDS]  # type: ignore[arg-type]
    words = sorted({word for card in builtin.pool() for word in card.text.split()})

    def run(data: bytes) -> None:
        chosen = kinds[data[0] % len(kinds) if data else 0]
        # A byte past ASCII, with the next, stands for a whole word, since few mutations of letters give one.
        rest = iter(data[1:])
        text = "".join(chr(it) if it < 128 else f" {words[(it * 256 + next(rest, 0)) % len(words)]} " for it in rest)
        text, _, pendulum_text = text.partition("\0")
        card = Card(0, "Ember Moth", chosen, text, "FIRE", "Insect", 4, 9, 4, pendulum_text=pendulum_text)
        script = compile_card(card)
        assert all(0 <= unread.offset <= len(unread.sentence) for unread in script.unread)
        explain(script)

    def seed(card: Card) -> bytes:
        nearest = min(kinds, key=lambda each: len(each ^ card.kinds))
        return bytes([kinds.index(nearest)]) + card.text.encode("ascii", "ignore")

    return run, [seed(card) for card in builtin.pool() if card.text]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=("lists", "grammar"))
    parser.add_argument("failed", nargs="?", type=Path, help="an input to run again")
    parser.add_argument("--seconds", type=int, default=600)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        run, seeds = {"lists": lists, "grammar": grammar}[given.target](Path(folder))
        if given.failed:
            run(given.failed.read_bytes())
            return
        (corpus := Path(folder, "corpus")).mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        flags = [f"-max_total_time={given.seconds}", "-max_len=2000", "-timeout=30", "-print_final_stats=1"]
        atheris.Setup([sys.argv[0], str(corpus), *flags], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
