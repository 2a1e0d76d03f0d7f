import base64
import struct
import zlib
from collections import Counter
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.importing import import_file
from duelhall.cards.lists import name_from_file, read_deck, read_horde, to_ydk, to_ydke
from duelhall.errors import DuelhallError
from tests.cards.invented import write_json, yugi

MAIN = {"Moss Knight": 3, "Orla, the Tide Warden": 2, "Tinker's Gift - Spark": 1, "9 Lantern Eels": 1}
PASSCODES = [11110000] * 3 + [22220000] * 2 + [3330000, 44440000, 66660000]
TYPED = """Main Deck:
3 Moss Knight
2 Orla, the Tide Warden
1 Tinker's Gift - Spark
1 9 Lantern Eels
Extra Deck:
1 Gale Colossus
Side Deck:
2 Paper Kite #1
"""
YDK = "#created by me\n#main\n{}\n#extra\n66660000\n!side\n77770000\n77770000".format(
    "\n".join(map(str, PASSCODES[:-1]))
)
ROWS = [(count, name) for name, count in (MAIN | {"Gale Colossus": 1}).items()]


def packed(passcodes):
    return struct.pack(f"<{len(passcodes)}I", *passcodes)


def omega(main, side, tail=b""):
    raw = zlib.compress(bytes([len(main), len(side)]) + packed(main + side) + tail, wbits=-15)
    return base64.b64encode(raw).decode()


def each(pattern, side="Side Deck", before=""):
    lines = [pattern.format(count=count, name=name) for count, name in ROWS]
    return before + "\n".join([*lines, side, pattern.format(count=2, name="Paper Kite #1")])


def piles(reading):
    return [dict(Counter(c.name for c in pile)) for pile in (reading.deck.main, reading.deck.extra, reading.deck.side)]


def faults(reading):
    return [problem for problem in reading.problems if problem.kind != "warning"]


LINK = "ydke://" + "".join(
    base64.b64encode(packed(part)).decode() + "!" for part in (PASSCODES[:-1], PASSCODES[-1:], [77770000] * 2)
)
OMEGA = omega(PASSCODES, [77770000] * 2)
XML = '<deck name="x"><main>{}</main><side>{}</side></deck>'.format(
    "".join(f'<card id="1" passcode="{passcode:08}">?</card>\n' for passcode in PASSCODES),
    '<card id="9" passcode="">Paper Kite #1</card>' * 2,
)
PARTS = LINK.removeprefix("ydke://")
ORNAMENTS = "\n#pickup\n11110000#\n22220000#\n0#\n#case\n1080001#\n#protector\n1070001#\n#mate\n1000001#\n#new\n5#\n"
PILES = [Counter(PASSCODES[:-1]), Counter(PASSCODES[-1:]), Counter([77770000] * 2)]


def from_bits(bits):
    bits += "0" * (-len(bits) % 8)
    return base64.b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode()


MYCARD = from_bits(f"{4:08b}{1:04b}{1:04b}" + "".join(f"{n:02b}{it:027b}" for pile in PILES for it, n in pile.items()))
BY_PILE = ";".join(from_bits("".join(f"{it:027b}{n:02b}" for it, n in pile.items())) for pile in PILES)
DEFLATED = zlib.compress(b"".join(packed([*pile.elements(), 0]) for pile in PILES) + b"Mine", wbits=-15)
ADDRESSES = [
    f"https://ygoprodeck.com/deckbuilder/?y={quote(PARTS + 'Mine', safe='')}&utm_source=chat",
    f"ygoprodeck.com/deckbuilder/?ydke={PARTS}Mine",
    f"https://ygoprodeck.com/card-database/deck-prices/?e={quote(base64.b64encode(DEFLATED), safe='')}",
    f"http://deck.example.org?ygotype=deck&v=1&d={MYCARD.rstrip('=').replace('+', '-').replace('/', '_')}&name=Mine",
    "http://deck.example.org/?ygotype=deck&v=0&name=Mine&main=11110000*3_22220000*2_3330000_44440000"
    "&extra=66660000&side=77770000*2",
    f"https://yugiohdeck.github.io/#{BY_PILE}:Mine",
]
CURLY = TYPED.replace("'", "’").replace(" - ", " – ")
SAME_DECK = {
    "typed": TYPED,
    "ydk": YDK,
    "ydk in capitals, padded": YDK.upper().replace("3330000", "03330000"),
    "ydk with remarks": YDK.replace("\n22220000", "\n# Orla's #2\n\n22220000 --2 of these, I think"),
    "ydk with trailing text": YDK.replace("3330000", "3330000 the best one").replace("!side", "!"),
    "ydk with a link in a comment": "# was ydke://AQAAAA==!!!\n" + YDK,
    "ydk with a title": "My best one\n" + YDK,
    "ydk by a Russian": YDK.replace("by me", "by Дуэлянт").encode("cp1251"),
    "ydk with names in GBK": YDK.replace("0\n", "0 --苔藓骑士\n").encode("gbk"),
    "a comment in another code page than the names": "# 決闘者\n".encode("cp932") + CURLY.encode(),
    "ydk from MDPro3": YDK + ORNAMENTS,
    "ydk from MDPro3, with no marks": YDK + "\n#pickup\n11110000\n#case\n1080001",
    "ydk with a remark on Field Spells": YDK.replace("\n3330000", "\n#field\n3330000"),
    "entities": TYPED.replace("'", "&#039;").replace(" - ", " &ndash; ").replace("2 Orla", "2&nbsp;Orla"),
    "entities twice over, in a table": each("{name};{count}").replace("'", "&amp;#x27;"),
    "headings in German": TYPED.replace("Main Deck", "Hauptdeck\nMonsterkarten (5)").replace("e Deck", "e-Deck"),
    "headings and counts in Japanese": each("{name}　{count}枚", "サイドデッキ(2枚)", before="モンスター\n"),
    "link": LINK,
    "link, percent-encoded": quote(LINK, safe=""),
    "link in a redirection": f"https://out.example.org/?to={quote(quote(LINK, safe=''), safe='')}&from=chat",
    "link with Markdown's escapes": LINK.replace("!", "\\!").replace("=", "\\="),
    "link with entities and break marks": LINK.replace("/", "&#x2F;").replace("=", "\u200b="),
    "link that a browser took for a site": f"http://ydke//{PARTS}",
    "omega, percent-encoded in an address": f"https://decks.example.org/view?code={quote(OMEGA, safe='')}",
    **{f"address {at}": f"Look ({address})." for at, address in enumerate(ADDRESSES)},
    **{f"passed on {at}": f"https://example.org/?to={quote(it, safe='')}" for at, it in enumerate(ADDRESSES)},
    "link in a message": f"Hi! Try this: <{LINK}>. It's good!",
    "link wrapped in a reply": "> " + "\r\n> ".join(LINK[at : at + 20] for at in range(0, len(LINK), 20)),
    "omega": OMEGA,
    "omega with more after it": omega(PASSCODES, [77770000] * 2, b"cover"),
    "omega in a message": f"Here you go: {OMEGA} have fun",
    "omega wrapped": f"My deck:\n{OMEGA[:20]}\n{OMEGA[20:]}\n",
    "xml": XML,
    "xml in UTF-16": f'<?xml version="1.0" encoding="UTF-16"?>\n{XML}'.encode("utf-16"),
    "cp1252": CURLY.encode("cp1252"),
    "UTF-16": CURLY.encode("utf-16"),
    "BOM and CRLF": CURLY.replace("\n", "\r\n").encode("utf-8-sig"),
    "bare CR": TYPED.replace("\n", "\r"),
    "capitals": TYPED.upper(),
    "non-breaking spaces": TYPED.replace(" ", "\u00a0"),
    "title and comments": "Sam's pile, v2\n\n// it's #1\n" + TYPED.replace("Knight", "Knight # Sam's #1 pick\n;;\n"),
    "labelled title": "Deck: Moss Knight\n" + TYPED,
    "markdown": "# Mine\n```text\n" + each("- **{count}x** {name}", "## Side Deck (2 cards)") + "\n```\nTotal: 10",
    "one line": "Main (8): " + ", ".join(f"{count}x {name}" for count, name in ROWS) + "\nSide: 2x Paper Kite #1",
    "bare names": "My Deck\n" + "".join(f"{name}\n" * n for n, name in ROWS) + "SIDE" + "\nPaper Kite #1" * 2,
    "counted passcodes": "3x 11110000\n22220000 x2\n1 3330000\n44440000;1\n66660000\n!side\n2 77770000",
    "header": each('"{name}";{count};', before="sep=;\nCard Name;Qty;Notes\n"),
    "padded by a spreadsheet": each('"{name}",{count};;', "Side Deck;;", before="Name,Qty;;\n"),
    "padded, with no header": each("{count},{name}\t\t"),
    "a cell of several lines": each('"{name}",{count},"Good,\n2 or\nmore"', before="Name,Qty,Notes\n"),
    "a row of totals": each('"{name}";{count};', before="Name;Qty;ID\n") + "\nTotal;10;412345678",
    "ydk as quoted cells": "\n".join(f'"{line}"' for line in YDK.split("\n")),
    "section column": "Deck,Count,Name\n"
    + "".join(f'Main,{count},"{name}"\n' for count, name in ROWS)
    + "Side,2,Paper Kite #1\nTotal,10,",
    **{
        pattern: each(pattern)
        for pattern in (
            "{count}x {name}", "x{count} {name}", "{count} × {name}", "{name} x{count}", "{name} ({count})",
            "{name} {count}", "{name}: {count}", "{name} - {count}", "• {count} {name}", "{count}. {name}",
            "{count}\t{name}", "{name}\t{count}", "{count};{name}", "{name};{count};;", "{name},{count}",
            "{count},{name}", '"{name}","{count}"', "| {count} | {name} |", "{count} {name} (a note)",
            '"{count} {name}"', "\t{count} {name}",
        )
    },
}  # fmt: skip


@pytest.mark.parametrize("form", SAME_DECK)
def test_the_same_deck_however_it_is_saved(catalog, form):
    reading = read_deck(SAME_DECK[form], catalog)
    assert piles(reading) == [MAIN, {"Gale Colossus": 1}, {"Paper Kite #1": 2}]
    assert faults(reading) == []


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_names_its_deck(catalog, address):
    assert read_deck(address, catalog).deck.name == "Mine"


@pytest.mark.parametrize("pluses", range(1, 20))
def test_a_link_whose_pluses_became_spaces(catalog, pluses):
    link = f"ydke://{base64.b64encode(packed([11110000, 22220000, 62 << 24] * pluses)).decode()}!!!"
    assert read_deck(link.replace("+", " "), catalog) == read_deck(link, catalog) and link.count("+") == pluses


@pytest.mark.parametrize(
    "line",
    [
        "1000 Moss Knight", "1,000 Moss Knight", "1000: Moss Knight", "Moss Knight 1000", "Moss Knight (1000)",
        "Moss Knight - 1000", "1000;Moss Knight", "Moss Knight,1000", "Name,Qty\nMoss Knight,1000", "1000 11110000",
        "1000x 11110000", "11110000,1000", "1000 Moss Knight (11110000)", "1000xMoss Knight",
        "Moss Knight;1.000", 'Name,Qty\n"Moss Knight","1,000"',
    ],
)  # fmt: skip
def test_a_count_as_long_as_a_passcode(catalog, line):
    reading = read_horde(f"{line}\n1 Kumo", catalog)
    assert (piles(reading)[0], reading.problems) == ({"Moss Knight": 1000, "Kumo": 1}, [])


def test_a_passcode_as_short_as_a_count(catalog, tmp_path):
    import_file(write_json(tmp_path / "short.json", [yugi(2500, "Clock")]))
    reading = read_horde("2500 Clock\nClock (2500)\n2500\n2500 Kumo", catalog)
    assert (piles(reading)[0], reading.problems) == ({"Clock": 3, "Kumo": 2500}, [])
    assert read_deck("Kumo 2024\n\n3 Kumo", catalog).deck.name == "Kumo 2024"


@pytest.mark.parametrize(
    ("text", "main"),
    [
        ("9 Lantern Eels", {"9 Lantern Eels": 1}),
        ("44440000,9 Lantern Eels,Normal Monster,2", {"9 Lantern Eels": 2}),
        ("Reed Piper 2", {"Reed Piper 2": 1}),
        ("3 Reed Piper 2", {"Reed Piper 2": 3}),
        ("Reed Piper x2", {"Reed Piper": 2}),
        ("Reed Piper;2", {"Reed Piper": 2}),
        ("Reed Piper\t2", {"Reed Piper": 2}),
        ("Reed Piper (2)", {"Reed Piper": 2}),
        ("1. Kumo\n2. Ku-Mo\n3. 2x Moss Knight", {"Kumo": 1, "Ku-Mo": 1, "Moss Knight": 2}),
        ("Kumo, Orla, the Tide Warden, Kumo", {"Kumo": 2, "Orla, the Tide Warden": 1}),
        ("2 Kumo · 1 Moss\nKnight · 3\nReed Piper [55550000].", {"Kumo": 2, "Moss Knight": 1, "Reed Piper": 3}),
        ("2 cafe sign “open” and shut", {'Café Sign "Open" & Shut': 2}),
    ],
)
def test_numbers_and_commas_that_belong_to_a_name(catalog, text, main):
    reading = read_deck(text, catalog)
    assert (piles(reading)[0], faults(reading)) == (main, [])


def test_an_unknown_card_is_named_with_its_line_and_the_rest_is_kept(catalog):
    reading = read_deck(TYPED.replace("Orla, the Tide Warden", "Orla, the Tied Warden"), catalog)
    (problem,) = faults(reading)
    assert (problem.kind, problem.line, problem.nearest[0], problem.copies) == (
        "unknown",
        3,
        "Orla, the Tide Warden",
        2,
    )
    assert problem.message.startswith('Line 3: no card is named "Orla, the Tied Warden"')
    assert len(reading.deck.main) == 5 and not reading.needs_store


@pytest.mark.parametrize(
    ("line", "kind", "says", "card"),
    [
        ("11150000", "guessed", "slip for 11110000", "Moss Knight"),
        ("11110001", "guessed", "another printing", "Moss Knight"),
        ("# Moss Knight\n100200300", "guessed", "so the name", "Moss Knight"),
        ("1 Kumo [11110000]", "guessed", "not Kumo", "Moss Knight"),
        ("1 Orla", "guessed", "short for", "Orla, the Tide Warden"),
        ("1 Reed", "unknown", "Reed Piper; Reed Piper 2", None),
        ("11159000", "skipped", "Nearest: Moss Knight", None),
        ("Name;Count\nMoss Knight;", "guessed", "count is empty", "Moss Knight"),
        ("910003001", "skipped", "simulator's own", None),
        ("Moss Knight;2;3", "unknown", "several numbers", None),
        ("88880001", "skipped", "Token made by Seed Scatter", None),
        ("0", "skipped", '"0"', None),
        ("none", "skipped", '"none"', None),
        ("0 Moss Knight", "skipped", "count of 0", None),
    ],
)
def test_nothing_is_dropped_or_swapped_in_silence(catalog, line, kind, says, card):
    reading = read_deck(f"12340000\n!side\n{line}", catalog)
    (problem,) = faults(reading)
    assert (problem.kind, problem.line) == (kind, 3 + line.count("\n")) and says in problem.message
    assert piles(reading) == [{"Kumo": 1}, {}, {card: 1} if card else {}]


def test_an_unknown_passcode_is_missing_from_a_main_deck_but_only_left_out_of_a_side_deck():
    reading = read_deck("11159000\n!side\n11159001\n0", Catalog.open())
    assert [it.kind for it in faults(reading)] == ["unknown", "skipped", "skipped"]


def test_a_card_that_only_rules_tokens_out_makes_none(catalog, tmp_path):
    import_file(write_json(tmp_path / "a.json", [yugi(9000000, "Bow", "Fairy / Effect", "2 monsters, except Tokens")]))
    assert piles(read_deck("9000001", catalog))[0] == {"Bow": 1}


def test_a_line_that_reads_two_ways_says_so(catalog):
    counted = read_deck("Moss Knight 3\nReed Piper 2", catalog)
    assert piles(counted)[0] == {"Moss Knight": 3, "Reed Piper": 2}
    assert "also the name of a card" in faults(counted)[0].message
    titled = read_deck("Moss Knight\n\n3 Kumo\n2 Ku-Mo", catalog)
    assert (titled.deck.name, len(titled.deck.main)) == ("Moss Knight", 5)
    assert "read as the title" in faults(titled)[0].message
    assert "read as a title" in faults(read_deck("Moss Night\n\nKumo\nKu-Mo", catalog))[0].message


def test_size_copies_and_bans_only_warn(catalog):
    reading = read_deck("4 Moss Knight\n16 Gale Colossus\n!side\n2 Tinker's Gift - Spark", catalog)
    assert {problem.kind for problem in reading.problems} == {"warning"}
    assert [problem.message for problem in reading.problems] == [
        "The Main Deck has 4 cards; the rules ask for 40 to 60.",
        "The Extra Deck has 16 cards; the rules allow 15.",
        "Moss Knight is allowed 3 copies, and the deck has 4.",
        "Gale Colossus is allowed 3 copies, and the deck has 16.",
        "Tinker's Gift - Spark is Limited to 1 copy, and the deck has 2.",
    ]


def test_a_horde_is_one_pile(catalog):
    horde = read_horde("100 Moss Knight\nExtra:\n20 Gale Colossus\nSide:\n1 Kumo", catalog, "Big")
    assert (horde.deck.name, len(horde.deck.main), horde.deck.extra, horde.problems) == ("Big", 121, (), [])
    (warning,) = read_horde(TYPED, catalog).problems
    assert "fewer than 100" in warning.message


@pytest.mark.parametrize("form", ["typed", "ydk", "link", "omega", "xml", "bare names"])
def test_a_deck_that_needs_the_store_says_so(form):
    reading = read_deck(SAME_DECK[form], Catalog.open())
    assert reading.needs_store and "need the card store" in reading.problems[0].message


NO_DECKS = {
    "it is empty": b" \n",
    "not plain text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d",
    "no cards were found": "Dear Sam,\nsee you on Friday.",
    "link is cut off": LINK[:-1],
    "the deck in this address is cut off": ADDRESSES[3][:-20],
    "names a page, and holds no cards": "https://decks.example.org/deck/moss-knights-512345",
    "more than 10,000 cards, which": "20000 Moss Knight",
    "Main Deck's part": "ydke://AQA!!!",
    "Omega code, but it is cut off": omega(list(range(10**7, 10**8, 2_345_678)), [])[:-9],
    "at most 75": omega([1] * 76, []),
    "XML is cut off": XML[:-40],
    "defines entities": '<?xml version="1.0"?><!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>',
    "nested more than 20 deep": "<deck>" + "<a>" * 21,
    "more than 30,000 lines": "1" + "\n" * 30_000 + "1",
    "unpacks to more than 1 MB": f"duelhall:cards/1/{base64.urlsafe_b64encode(zlib.compress(bytes(2**20))).decode()}!",
    "more than 10,000 cards": "99999999x Moss Knight",
    "Line 1 is longer than": b"#" * 900_000,
    "Line 2 is longer than": "Kumo\n" + "a, " * 5000,
    "too large": b"1" * 1_000_001,
}


@pytest.mark.parametrize("cause", NO_DECKS)
def test_what_is_no_deck_is_refused_with_its_cause(catalog, cause):
    with pytest.raises(DuelhallError, match=cause):
        read_deck(NO_DECKS[cause], catalog)


def test_names_from_files():
    assert [name_from_file(name) for name in ("Mine.ydk.TXT", "v1.2.ydk", "Mine.horde.doc")] == ["Mine", "v1.2", "Mine"]


quick = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@quick
@given(st.data())
def test_a_written_deck_reads_back(catalog, data):
    cards = list(catalog.all())
    main = data.draw(st.lists(st.sampled_from([card for card in cards if not card.in_extra_deck]), min_size=1))
    extra = data.draw(st.lists(st.sampled_from([card for card in cards if card.in_extra_deck])))
    deck = Deck("Mine", tuple(main), tuple(extra), tuple(data.draw(st.lists(st.sampled_from(cards)))))
    assert read_deck(to_ydk(deck), catalog, "Mine").deck == read_deck(to_ydke(deck), catalog, "Mine").deck == deck


@quick
@given(
    st.binary().map(lambda comment: comment.translate(None, b"\0\r\n")),
    st.sampled_from(["utf-8", "utf-8-sig", "cp1252"]),
)
def test_the_bytes_of_a_comment_never_matter(catalog, comment, encoding):
    for text in (YDK, CURLY):
        data = f"#created by @\n{text}".encode(encoding).replace(b"@", comment)
        assert read_deck(data, catalog).deck == read_deck(text, catalog).deck


SCRAPS = [*'\n\n\t ,;|"#!x()[]·:.0123²٣', "Kumo", "Side", "Name", "Qty", "11110000", "ydke://", "<deck>", "<card>"]


@settings(quick, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join))
def test_any_input_gives_a_reading_or_our_own_error(catalog, data):
    try:
        reading = read_deck(data, catalog)
    except DuelhallError as error:
        assert str(error).isprintable()
    else:
        assert any(piles(reading)) or faults(reading)
