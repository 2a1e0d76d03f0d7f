"""Real decks, as their authors saved them."""

import re

import pytest

from duelhall.cards.lists import read_deck
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared
SAMPLES = SHARED / "samples"


def sizes(deck):
    return len(deck.main), len(deck.extra), len(deck.side)


def test_every_passcode_of_every_ydk_is_a_card_or_a_named_problem(corpus):
    files = sorted(SAMPLES.glob("deck*/**/*.ydk"))
    assert len(files) > 220
    incomplete = set()
    for path in files:
        reading = read_deck(path.read_bytes(), corpus)
        listed = re.findall(r"(?m)^(?:\d+|none)", path.read_text(encoding="utf-8-sig"))
        left_out = [problem for problem in reading.problems if problem.kind in ("unknown", "skipped")]
        assert sum(sizes(reading.deck)) + sum(problem.copies for problem in left_out) == len(listed), path.name
        if any(problem.kind == "unknown" for problem in left_out):
            incomplete.add(path.stem)
    assert incomplete == {
        "anime-only-cards-yami-yugi",
        "edison-lightsworn",
        "edison-machina",
        "goat-warrior-goat-control",
        "old-prerelease-passcodes-cyberdark",
        "structure-52-cyber-strike",
    }


@pytest.mark.parametrize(
    ("name", "expected", "unknown"),
    [
        ("duelingbook-mermail.xml", (41, 15, 15), 0),
        ("omega-code.txt", (40, 3, 10), 0),
        ("text-3x-name-dueling-nexus.txt", (33, 14, 10), 7),
        ("text-curly-quotes-no-headings.txt", (40, 15, 0), 0),
        ("text-markdown-edison-names-and-passcodes.txt", (41, 15, 15), 0),
        ("text-markdown-monsters-spells-traps.txt", (40, 0, 0), 0),
        ("text-name-x3.txt", (40, 15, 15), 0),
        ("ydke-example.txt", (41, 15, 15), 0),
        ("ydke-modern.txt", (40, 15, 15), 0),
        ("ydke-tournament-bot.txt", (40, 3, 2), 0),
        ("ydke-wrapped-lines.txt", (40, 15, 15), 0),
    ],
)
def test_the_other_formats(corpus, name, expected, unknown):
    reading = read_deck((SAMPLES / "deck-oddities" / name).read_bytes(), corpus)
    assert sizes(reading.deck) == expected
    assert [problem.kind for problem in reading.problems if problem.kind != "warning"] == ["unknown"] * unknown


def test_a_mistyped_passcode_gives_the_card_that_was_meant(corpus):
    reading = read_deck((SAMPLES / "decks/classic/goat-monarch.ydk").read_bytes(), corpus)
    assert corpus.by_name("Premature Burial") in reading.deck.main
    assert "70828412" in reading.problems[0].message


def test_the_published_link(corpus):
    deck = read_deck("ydke://o6lXBZyFNAI=!viOnAg==!7ydRAA==!", corpus).deck
    assert deck.main + deck.extra + deck.side == tuple(map(corpus.by_passcode, [89631139, 36996508, 44508094, 5318639]))


@pytest.mark.parametrize("pattern", ["{}", "2 {}", "{} x2", "{}\t2"])
def test_every_awkward_real_name_reads_as_itself(corpus, pattern):
    awkward = [card.name for card in corpus.all() if re.search(r"\d$|^\W|^\d|[#(<;!?・]|\bx\b|,.*,", card.name)]
    reading = read_deck("Main:\n1 Sangan\n" + "\n".join(map(pattern.format, awkward)), corpus)
    copies = 1 if pattern == "{}" else 2
    found = sorted(card.name for card in reading.deck.main[1:] + reading.deck.extra)
    assert [problem.message for problem in reading.problems if problem.kind != "warning"] == []
    assert found == sorted(awkward * copies)
