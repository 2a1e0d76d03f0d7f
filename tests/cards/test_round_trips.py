"""Whatever Duelhall or a person writes a list as, it reads back the same."""

import csv
import io
from collections import Counter
from dataclasses import replace
from typing import get_args
from xml.sax.saxutils import escape

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from duelhall.builder.files import read_sheet, write_sheet
from duelhall.builder.links import write_link
from duelhall.builder.sheet import Sheet, SheetLine
from duelhall.cards import custom
from duelhall.cards.card import ATTRIBUTES, MONSTER_TYPES, Arrow
from duelhall.cards.deck import Deck
from duelhall.cards.lists import read_cube, read_deck, read_horde, to_ydk, to_ydke
from tests.cards.test_lists import omega

quick = settings(
    derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)

ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r", "\n\n"])
KINDS = st.sampled_from(["monster effect", "monster xyz pendulum", "monster link", "spell field", "trap counter"])
STATS = st.none() | st.integers(0, custom.HIGHEST_STAT)
DESIGNS = st.builds(
    custom.Design,
    name=st.text(max_size=50).map("Zz{}".format),
    kinds=KINDS.map(str.split).map(tuple),
    text=st.text(max_size=80).map("2 monsters\n{}".format),
    attribute=st.sampled_from(ATTRIBUTES),
    monster_type=st.sampled_from(MONSTER_TYPES),
    size=st.integers(1, 12),
    atk=STATS,
    defense=STATS,
    scale=st.integers(0, 13),
    pendulum_text=st.text(max_size=20),
    arrows=st.lists(st.sampled_from(get_args(Arrow)), min_size=1).map(tuple),
)


def draw_deck(data, cards):
    chosen, side = (data.draw(st.lists(st.sampled_from(cards), min_size=least, max_size=15)) for least in (2, 0))
    main, extra = ([it for it in chosen if it.in_extra_deck == is_extra] for is_extra in (False, True))
    return Deck("Mine", tuple(main), tuple(extra), tuple(side))


def piles(deck):
    return [Counter(pile) for pile in (deck.main, deck.extra, deck.side)]


def typed(data, deck):
    form = data.draw(
        st.sampled_from(["{0} {1}", "{0}x {1}", "{1} x{0}", "{1} ({0})", "• {0}\u00a0{1}", "{0}x {1} # Sam’s #1"])
    )
    spell = data.draw(st.sampled_from([str, str.upper, str.lower, lambda name: name.replace("'", "’")]))
    main, extra, side = ([form.format(n, spell(it.name)) for it, n in pile.items()] for pile in piles(deck))
    return "\n".join(["Sam’s deck", "", *main, "// it's #2", *extra, "Side Deck", *side])


def table(data, deck):
    order, written = data.draw(st.permutations(range(4))), io.StringIO()
    rows = [
        (it.name, n, it.passcode, part)
        for part, pile in zip(("Main", "Extra", "Side"), piles(deck), strict=True)
        for it, n in pile.items()
    ]
    header = [("Name", "Count", "Passcode", "Section")] * data.draw(st.booleans())
    quoting = data.draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    writer = csv.writer(written, delimiter=data.draw(st.sampled_from(",;\t")), quoting=quoting, lineterminator="\n")
    writer.writerows([row[at] for at in order] for row in header + rows)
    return written.getvalue()


def xml(_, deck):
    parts = {"main": deck.main, "side": deck.side, "extra": deck.extra}
    cards = {
        part: "\n".join(f'<card passcode="{it.passcode}">{escape(it.name)}</card>' for it in pile)
        for part, pile in parts.items()
    }
    return f"<deck>{''.join(f'<{part}>{listed}</{part}>' for part, listed in cards.items())}</deck>"


def as_omega(_, deck):
    return omega([it.passcode for it in deck.main + deck.extra], [it.passcode for it in deck.side])


@settings(quick, max_examples=80)
@given(st.data(), st.sampled_from([typed, table, xml, as_omega]), ENCODINGS, LINE_ENDS)
def test_a_list_as_people_save_it_is_the_same_deck_horde_and_cube(catalog, data, write, encoding, line_end):
    deck = draw_deck(data, [*catalog.all()])
    saved = write(data, deck).replace("\n", line_end).encode(encoding)
    reading = read_deck(saved, catalog)
    assert piles(reading.deck) == piles(deck)
    assert [it.message for it in reading.problems if it.kind != "warning"] == []
    assert Counter(read_horde(saved, catalog).deck.main) == Counter(deck.cards)
    assert set(read_cube(saved, catalog, extra_deck=True).cards) == set(deck.cards)


@quick
@given(st.data(), st.lists(DESIGNS, max_size=3), st.text(max_size=30))
def test_what_duelhall_writes_reads_back_with_its_custom_cards(catalog, data, designs, words):
    first, *others = catalog.all()
    worded = custom.reworded(first, custom.Rewording(first.passcode, words))
    deck = draw_deck(data, [*map(custom.forged, designs), worded, *others[:4]])
    for written in (to_ydk(deck), to_ydke(deck), write_sheet(Sheet.of("deck", deck))):
        assert piles(read_deck(written, catalog).deck) == piles(deck)
    horde = replace(Sheet.of("horde", Deck("Mine", deck.cards)), settings={"shields": data.draw(st.integers(6, 10))})
    for written in (write_sheet(horde), write_link(horde)):
        assert read_sheet(written, catalog, "horde").sheet == horde


SCRAPS = st.sampled_from([*'",;# x1', "ydke://", "<deck>", "duelhall:horde/", "duelhall:cards/1/", "Side"])


@quick
@given(st.lists(st.lists(SCRAPS, min_size=1, max_size=6).map("".join), min_size=3, max_size=3))
def test_no_title_or_unknown_name_loses_another_card(catalog, names):
    assume(all(map(str.strip, names)))
    known = SheetLine(11110000, "Moss Knight", 2)
    sheet = Sheet("horde", names[0], [SheetLine(0, names[1]), known, SheetLine(0, names[2])])
    assert known in read_sheet(write_sheet(sheet), catalog, "horde").sheet.lines
