"""With the even pause, re-dealing all that a seat cannot see changes none of its messages, nor when they come."""

from random import Random

import pytest

from duelhall.cards import builtin
from duelhall.server.games.floor import IDLE_SECONDS
from tests.server.party import seated_at
from tests.table import Side, monster, spell, trap

GIANT, GUARD = monster("Giant", 2600), monster("Guard", 1000)
CANARY, DUD = monster("Canary", 4321, 1234, 12), spell("Dud", "Destroy all Dragon monsters in your GY.")
PIT = trap("Pit", "When your opponent Normal Summons a monster: Target that monster; destroy that target.")
BOLT = trap("Bolt", "Target 1 monster on the field; destroy it.")
JAR = trap("Jar", "Draw 1 card.")
FLASH = spell("Flash", "Target 1 monster on the field; destroy it.", "quick-play")
SNEAK = spell("Sneak", "Special Summon 1 monster from your Deck in face-down Defense Position.")
NUDGE = spell("Nudge", "Target 1 Set Spell/Trap your opponent controls; return that target to the hand.")
PAUSE = 3


def transcripts(home, sides, play, watchers):
    """What these seats and a spectator hear, with the time of each message."""
    party = seated_at(home, *sides, pause_seconds=PAUSE)
    pages, told = [*(party.people[seat] for seat in watchers), party.page()], []
    for page in pages:
        told.append(heard := [page.update])
        page.hear = lambda it, hear=page.hear, heard=heard: (heard.append((party.now, it)), hear(it))
    play(party)
    for page in pages:
        page.reload()
    return [repr(heard).replace(party.room.id, "") for heard in told]


def settle(party):
    """Until someone has a move. Whoever is asked to respond looks at their card, and lets the pause run out."""
    while not any(page.prompt and page.prompt.kind != "chain" for page in party.people):
        party.wait(PAUSE)


def test_holding_a_response_cannot_be_told_from_holding_none(home, same_ids):
    def play(party):
        ann, bob, *_ = party.people
        ann.pick("summon").pick("Attack Position")
        party.wait(1)
        if bob.prompt:
            asked.append(bob.pick("activate").prompt)
            party.wait(PAUSE - 1)
            bob.say("cancel").answer()
        else:
            party.wait(PAUSE - 1)
        settle(party)

    asked, told = [], []
    for hidden in (Side(hand=[FLASH], spells=[BOLT]), Side(hand=[CANARY], spells=[DUD])):
        sides = [Side(hand=[GIANT], monsters=[GUARD]), hidden, Side(spells=[PIT]), Side()]
        told.append(transcripts(home, sides, play, [0, 3]))
    assert len(asked) == 1
    assert told[0] == told[1]


def test_a_card_that_negates_summons_is_as_secret_in_the_hand_as_in_the_deck(home, same_ids):
    veto = trap("Veto", "When a monster would be Summoned: Negate the Summon.", "counter")

    def play(party):
        party.people[0].pick("summon").pick("Attack Position")
        settle(party)

    deals = (Side(hand=[veto], deck=[DUD]), Side(hand=[DUD], deck=[veto]))
    told = [transcripts(home, [Side(hand=[GIANT]), hidden], play, [0, 2]) for hidden in deals]
    assert told[0] == told[1]


def test_a_face_down_special_summon_shows_nothing_of_the_deck(home, same_ids):
    def play(party):
        ann = party.people[0].pick("activate")
        settle(party)
        if ann.prompt.kind == "cards":
            ann.answer(0)
        settle(party)
        assert party.people[1].log[-1] == "Ann Sets a face-down monster."

    told = [
        transcripts(home, [Side(hand=[SNEAK], deck=deck), Side(spells=[JAR])], play, [1, 2])
        for deck in ([GIANT, GUARD, DUD], [CANARY, DUD, DUD])
    ]
    assert told[0] == told[1]


def test_targeting_a_set_card_shows_nothing_of_it(home, same_ids):
    def play(party):
        party.people[0].pick("activate").answer(1)
        settle(party)
        assert party.people[2].log == ["Ann activates Nudge, on Bob’s card.", "Nudge returns a card to the hand."]

    told = [
        transcripts(home, [Side(hand=[NUDGE]), Side(spells=hidden)], play, [0, 2])
        for hidden in ([BOLT, JAR], [DUD] * 2)
    ]
    assert told[0] == told[1]


def test_being_passed_for_looks_like_passing(home, same_ids, monkeypatch):
    monkeypatch.setattr(Random, "uniform", lambda *_: IDLE_SECONDS[1])

    def play(party):
        ann = party.people[0].pick("main2")
        party.wait(IDLE_SECONDS[1])
        by_hand.append(bool(ann.prompt and ann.pick("pass")))

    by_hand = []
    told = [transcripts(home, [Side(hand=[card]), Side(hand=[GUARD])], play, [1]) for card in (GIANT, CANARY)]
    assert (by_hand, told[0]) == ([True, False], told[1])


@pytest.mark.parametrize("seed", range(2))
def test_a_whole_turn_against_any_hidden_cards_of_the_cube(home, same_ids, seed):
    """Seat 0 plays on. The others keep their cards hidden, and answer nothing."""
    cube = list(builtin.cubes()[0].cards)
    mine = Random(seed).sample([card for card in cube if not card.text and card.level <= 4], 8)

    def play(party):
        ann = party.people[0]
        while ann.update.scene.view.turn < 2 and not ann.update.result:
            page = next((page for page in party.people if page.prompt), None)
            if page is None or page.update.waiting.even_pause:
                party.wait(PAUSE)
            elif page.prompt.kind == "chain":
                page.answer()
            elif page.prompt.kind == "move":
                wanted = ("attack", "summon", "battle", "main2", "pass") if page is ann else ("main2", "pass")
                wanted = wanted if page.update.scene.scry.point else ("pass",)
                page.pick(next(verb for verb in wanted if verb in [choice.verb for choice in page.prompt.choices]))
            else:
                page.answer(0)
        assert any("directly" in line for line in ann.log)

    told = []
    for deal in range(2):
        pool = iter(Random(f"{seed}/{deal}").sample([card for card in cube if not card.is_monster], 27))
        others = [
            Side(**{place: [next(pool) for _ in range(3)] for place in ("hand", "spells", "deck")}) for _ in "123"
        ]
        told.append(transcripts(home, [Side(hand=mine[:2], deck=mine[2:]), *others], play, [0]))
    assert told[0] == told[1]
