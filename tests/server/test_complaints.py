"""A player says that a card went wrong: the game goes back, the card is played by hand, and a report replays it."""

from random import Random

import pytest

from duelhall.cli.reproduce import reproduce
from duelhall.engine.operations import life_points
from duelhall.engine.play.view.keys import card_key
from duelhall.errors import DuelhallError
from duelhall.server.faults.reports import Reports, read
from duelhall.server.games.recounting import ASKS_OTHERWISE
from duelhall.server.messages import Complaint
from tests.server.party import Party, seated_at
from tests.server.sitting import staged
from tests.server.test_faults import GUARD, MEDIC, SPRING, TONIC
from tests.server.test_room_games import play, start
from tests.table import Side, monster, spell

SMITE = spell("Smite", "Target 1 monster on the field; destroy it.")
BANNER = monster("Banner", 1000, text="All Warrior monsters you control gain 300 ATK.")


def about(card, page=None):
    """With a page, about the last line there that names the card."""
    lines = [at for at, line in enumerate(page.log) if card.name in line] if page else [None]
    return Complaint(card_key(card), lines[-1])


def told(home, fault, capsys):
    reproduce(Reports(home).find(fault.report))
    return capsys.readouterr().out


@pytest.fixture
def stingy(monkeypatch):
    """Until its `undo`, an effect gives a tenth of the LP that it should."""
    gain = life_points.gain
    with monkeypatch.context() as patch:
        patch.setattr(life_points, "gain", lambda game, seat, amount, *rest: gain(game, seat, amount // 10, *rest))
        yield patch


def test_the_play_is_undone_and_the_report_tells_whether_it_still_goes_so(home, stingy, capsys):
    you = staged(home, hand=[TONIC, GUARD])
    before = you.update.scene.view.seats[0].lp
    you.pick("activate"), you.pick("summon")
    played = you.log
    update = you.send(about(TONIC, you))
    assert (update.fault.card, update.fault.remedy, update.notice) == ("Tonic", "assisted", None)
    assert (you.log, update.scene.view.seats[0].lp) == ([], before)
    you.reopen()
    assert you.pick("Activate by hand").prompt.title == "Carry out Tonic"

    said = told(home, update.fault, capsys)
    assert "You gain 50 LP." in played
    assert "".join(f"  {line}\n" for line in played) in said
    assert "8050 LP, 0 in hand. On the field: Guard (1000/1000)." in said
    assert said.endswith("That is just what happened then.\n")
    stingy.undo()
    now, then = told(home, update.fault, capsys).split("That is not what happened then")
    assert ("You gain 500 LP." in now, "You gain 50 LP." in then) == (True, True)


def test_it_goes_back_past_the_questions_that_the_card_asked(home):
    you = staged(home, hand=[GUARD, SMITE], theirs=[MEDIC])
    you.pick("summon"), you.pick("activate"), you.pick("card", "Medic")
    assert (you.send(about(SMITE, you)).notice, you.log, you.prompt.kind) == (None, ["You Summon Guard."], "move")


def test_a_card_that_only_stands_there_takes_back_the_last_move(home, capsys):
    you = staged(home, hand=[TONIC, GUARD], field=[BANNER])
    you.pick("activate")
    kept = you.log
    you.pick("summon")
    update = you.send(about(BANNER))
    assert (you.log, update.scene.view.seats[0].monsters[0].monster.atk) == (kept, 1000)
    assert "Banner (1300/1000), Guard (1300/1000)" in told(home, update.fault, capsys)


def test_a_card_of_the_hordes_takes_its_turn_back(home, capsys):
    you = staged(home, field=[GUARD], horde=[monster("Caller", level=2), MEDIC, MEDIC, MEDIC])
    you.pick("end")
    update = you.send(about(MEDIC, you))
    assert (update.scene.view.turn, update.notice, you.log) == (3, None, [])
    assert "the effect of Medic" in told(home, update.fault, capsys)
    you.pick("end")
    assert [line for line in you.log if "Medic" in line]
    assert not [line for line in you.log if "the effect of Medic" in line]


def test_a_lost_game_is_taken_up_again(home):
    folly = spell("Folly", "You take 8000 damage.")
    you = staged(home, hand=[folly])
    assert you.pick("activate").result
    assert (you.send(about(folly, you)).result, you.games.is_finished(you.id)) == (None, False)


def test_what_cannot_be_complained_of_changes_nothing(home):
    you = staged(home, hand=[TONIC, GUARD], deck=[SMITE])
    you.pick("summon")
    for complaint, cause in [
        (about(SMITE), "not seen"),
        (about(BANNER), "not seen"),
        (about(GUARD), "does nothing by itself"),
        *((Complaint(card_key(TONIC), line), "has gone back") for line in (-1, 0, 1)),
    ]:
        with pytest.raises(DuelhallError, match=cause):
            you.send(complaint)
    assert (you.reopen().fault, you.log, list(home.glob("faults/*"))) == (None, ["You Summon Guard."], [])


def test_in_company_nothing_is_done_until_the_others_agree(home, capsys):
    party = seated_at(home, Side(hand=[TONIC, GUARD]), Side(hand=[MEDIC]), seats=2)
    ann, bob = party.people
    party.do(lambda: party.room._deliver(party.room.table.remark(lambda _: "A remark.")))
    ann.pick("activate")
    played = bob.log
    bob.send(about(TONIC, bob))
    assert (ann.update.undo.wrong.card, ann.update.undo.wrong.first_undone) == ("Tonic", "You activate Tonic.")
    ann.say("decline")
    assert (bob.log, bob.update.fault, list(home.glob("faults/*"))) == (played, None, [])
    assert bob.cards[card_key(TONIC)].automatic

    bob.send(about(TONIC, bob)), ann.say("agree")
    assert (bob.log, ann.update.fault.card) == (["A remark."], "Tonic")
    said = told(home, bob.update.fault, capsys)
    assert "  Ann activates Tonic.\n  Ann gains 500 LP.\n" in said
    party.restart()
    assert "Activate by hand" in [choice.label for choice in ann.prompt.choices]


def test_a_hidden_card_is_named_to_nobody_else(home):
    party = seated_at(home, Side(hand=[GUARD]), Side(spells=[SPRING]), seats=2)
    (ann, bob), watcher = party.people, party.page()
    with pytest.raises(DuelhallError, match="not seen"):
        ann.send(about(SPRING))
    with pytest.raises(DuelhallError, match="watching"):
        watcher.send(about(SPRING))
    bob.send(about(SPRING)), ann.say("agree")
    assert [page.update.fault.card for page in (ann, bob, watcher)] == [None, "Spring", None]
    heard = repr([ann.heard, watcher.heard])
    assert ("Spring" in heard, card_key(SPRING) in heard) == (False, False)


def test_a_report_opens_as_notepad_saves_it_and_one_that_makes_no_sense_is_refused(home, capsys):
    you = staged(home, hand=[TONIC])
    you.pick("activate")
    fault = you.send(about(TONIC, you)).fault
    path, whole = Reports(home).find(fault.report), told(home, fault, capsys)
    text = path.read_text(encoding="utf-8")
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_text(text, encoding=encoding)
        assert told(home, fault, capsys) == whole
    for right, wrong in [('"complaint":{"seat":0', '"complaint":{"seat":7'), ('"format":"solitaire"', '"format":"go"')]:
        path.write_text(text.replace(right, wrong), encoding="utf-8")
        with pytest.raises(DuelhallError, match="is damaged"):
            reproduce(path)


@pytest.mark.parametrize("settings", [{"format": "scry", "seats": 3}, {"format": "horde", "seats": 2}])
def test_at_any_point_of_a_real_game_it_goes_back_and_the_report_plays_through(home, monkeypatch, settings):
    monkeypatch.setenv("DUELHALL_SEED", "0")
    party, random = Party(home, people=2, decks="dealt", **settings), Random(0)
    ann, bob = party.people
    start(party)
    for _ in range(2):
        suspects = []
        while not suspects:
            assert not ann.update.result
            play(party, random, moves=random.randint(8, 25))
            named = [(span.card, at) for at, line in enumerate(ann.lines) for span in line.spans if span.card]
            suspects = [(key, at) for key, at in named if ann.cards[key].understood]
        key, line = random.choice(suspects[-4:])
        name = ann.cards[key].name
        ann.send(Complaint(key, line)), bob.say("agree")
        assert (ann.update.fault.card, ann.update.fault.remedy) == (name, "assisted")
        assert not any(it.book.script.automatic for it in party.game.state.pieces if it.card.name == name)
        assert ASKS_OTHERWISE not in read(Reports(home).find(ann.update.fault.report)).complaint.lines
    play(party, random, moves=40)
