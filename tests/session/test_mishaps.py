"""Full disks, rival sessions, and bugs in the middle of a turn."""

import dataclasses
import errno
import io
import json
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tenfold import Game
from tenfold.cli.main import app
from tenfold.core.state import UNDO_DEPTH
from tenfold.core.turn import Turn
from tenfold.session import library, setup
from tenfold.session import saves as save_format
from tenfold.session.folder import SaveFolder
from tenfold.session.reply import Reply
from tenfold.ui import lines
from tenfold.world import story, things
from tenfold.world.records import Made

ROAD = Path(__file__).parents[1] / "fixtures" / "format-1" / "adventure.yaml"


@pytest.fixture(scope="module")
def stage():
    return setup.prepare(ROAD, "skyless")


def rooms_saved(stage, paths):
    return sorted(Game(stage, load=path).opening.room for path in paths)


def snapshot(game):
    return save_format.encode(game.stage, game._game)


def failing(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    ("owner", "step", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "mkdir", errno.EROFS), (Path, "replace", errno.EACCES)],
)
def test_a_failed_write_is_reported_and_spoils_nothing(stage, saves, monkeypatch, owner, step, code):
    game = Game(stage, autosave=True)
    game.send("w. save")
    before = {path: path.read_bytes() for path in saves.iterdir()}
    with monkeypatch.context() as disk:
        disk.setattr(owner, step, failing(code))
        reply = game.send("e")
        assert (reply.status, reply.room, os.strerror(code) in reply.text) == ("done", "road", True)
        assert not game.autosaved
        assert [os.strerror(code) in game.send(line).text for line in ("z", "quit")] == [False, True]
        assert {game.send(line).status for line in ("save", "transcript", "keep hero", "set tips off")} == {"refused"}
    assert {path: path.read_bytes() for path in saves.iterdir() if path.is_file()} == before
    assert ("working again" in game.send("look").text, game.autosaved) == (True, True)
    assert rooms_saved(stage, saves.glob("auto-*")) == ["road"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_an_adventure_whose_path_is_not_utf8_can_be_saved_and_found_again(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.yaml")
    path.write_bytes(ROAD.read_bytes())
    Game(path, autosave=True).send("w")
    assert [(entry.header.room, found) for entry, found in library.resumable(SaveFolder())] == [("barn", path)]


def test_a_game_too_big_to_load_does_not_replace_its_save(stage, monkeypatch):
    game = Game(stage)
    path = game.save()
    monkeypatch.setattr(save_format, "MAX_BYTES", path.stat().st_size + 1)
    assert "over the limit" in game.send("w. save").text
    assert rooms_saved(stage, [path]) == ["road"]


def test_two_sessions_that_continue_one_game_each_keep_their_own(stage, saves):
    Game(stage, autosave=True).send("wait")
    (slot,) = saves.glob("auto-*")
    one, other = (Game(stage, load=slot, autosave=True) for _ in range(2))
    assert "Another session" not in one.send("w").text
    assert "Another session" in other.send("e").text
    assert "Another session" not in one.send("wait").text + other.send("wait").text
    assert rooms_saved(stage, saves.glob("auto-*")) == ["barn", "well"]


def test_a_change_at_the_far_end_of_a_long_autosave_is_noticed(stage, saves):
    game = Game(stage, autosave=True)
    for _ in range(100):
        game.send("w. e. " * 10)
    (slot,) = saves.glob("auto-*")
    assert slot.stat().st_size > 70_000
    slot.write_bytes(slot.read_bytes() + b" ")
    assert "Another session" in game.send("wait").text


def test_a_new_game_sets_aside_the_save_whose_name_it_takes(stage, saves):
    Game(stage).send("w. save")
    assert "'earlier-quicksave'" in Game(stage).send("e. save").text
    game = Game(stage)
    assert "'earlier-quicksave-2'" in game.send("wait. save").text
    loaded = [game.send(line).room for line in ("load earlier-quicksave", "load earlier-quicksave-2", "load")]
    assert loaded == ["barn", "well", "road"]


def test_a_game_replaces_its_own_save_even_in_a_later_sitting(stage, saves):
    game = Game(stage, autosave=True)
    for line in ("w", "save", "e", "save", "e"):
        game.send(line)
    Game(stage, load=next(saves.glob("auto-*"))).send("save")
    assert rooms_saved(stage, saves.glob("*quicksave*")) == ["well"]


@pytest.mark.parametrize("name", ["../x", "..\\x", "a/../../x", "C:x", "..", "~", "nul", "COM1", "x" * 300])
def test_a_name_never_leads_out_of_the_saves_folder(stage, saves, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    statuses = [Game(stage).send(f"{verb} {name}").status for verb in ("save", "transcript")]
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(written) == statuses.count("done")
    assert all(path.parent == saves and not path.name.lower().startswith(("nul.", "com1.")) for path in written)


def test_the_draft_of_a_killed_process_is_swept_up_in_time(stage, saves):
    saves.mkdir()
    for name in ("old", "new"):
        (saves / f".tenfold-{name}.tmp").write_bytes(b"{")
    os.utime(saves / ".tenfold-old.tmp", (10**9, 10**9))
    Game(stage, autosave=True)
    assert [path.name for path in saves.iterdir()] == [".tenfold-new.tmp"]


@pytest.fixture
def bug(monkeypatch):
    """Any turn that ends at the well goes wrong."""
    conclude = story.conclude
    monkeypatch.setattr(story, "conclude", lambda turn: 1 / 0 if things.here(turn) == "well" else conclude(turn))


@pytest.mark.parametrize("line", ["e", "take coin. drop coin. e", "undo. e", "wait. restart. e", "wait. load. e"])
def test_a_bug_takes_back_its_whole_line(stage, saves, bug, line):
    game, twin = (Game(stage, seed=1, autosave=autosave) for autosave in (True, False))
    for each in ("save", "wait"):
        game.send(each)
        twin.send(each)
    reply = game.send_or_report(line)
    assert (reply.status, "ZeroDivisionError" in reply.text) == ("refused", True)
    assert [path.read_bytes() for path in saves.glob("auto-*")] == [snapshot(game)] == [snapshot(twin)]
    assert game.send("take coin. undo. undo").to_json() == twin.send("take coin. undo. undo").to_json()


def test_a_bug_in_plain_play_spares_even_a_full_undo_history(stage, bug):
    game = Game(stage, seed=1)
    for _ in range(UNDO_DEPTH // 2):
        game.text_for("take coin. drop coin")
    before = snapshot(game)
    assert "ZeroDivisionError" in game.text_for("take coin. wait. undo. undo. undo. wait. wait. e")
    assert snapshot(game) == before


def test_a_bug_leaves_an_open_question_open(stage, monkeypatch):
    game = Game(stage, dice="ask", seed=1)
    game.send("n. attack bandit")
    before, of = snapshot(game), Reply.of
    monkeypatch.setattr(Reply, "of", lambda view, out: 1 / 0 if out.rolls else of(view, out))
    assert (game.send_or_report("5").status, snapshot(game)) == ("question", before)


def test_a_report_replays_its_bug(stage, saves, bug):
    game = Game(stage)
    game.send("take coin")
    said = game.send_or_report("save here. e").text
    (report,) = (saves / "reports").iterdir()
    (saves / "here.format-1.json").unlink()
    replayed = CliRunner().invoke(app, ["replay", str(ROAD), str(report)])
    assert (str(report) in said, type(replayed.exception)) == (True, ZeroDivisionError)
    assert "coin" in Game(stage, load=report).opening.carrying
    assert not list(saves.glob("*.json"))


def test_play_goes_on_after_a_bug_that_cannot_be_reported(stage, saves, bug, monkeypatch, capsys):
    saves.write_bytes(b"a file is in the way")
    monkeypatch.setattr("sys.stdin", io.StringIO("e\nw\n"))
    lines.play_json(Game(stage))
    _, broken, after = map(json.loads, capsys.readouterr().out.splitlines())
    assert (broken["status"], "No report" in broken["text"], after["room"]) == ("refused", True, "barn")


def test_a_thing_that_the_ruleset_made_at_the_start_is_not_taken_for_lost(stage):
    turn = Turn(stage.new_state(), setup.GM)
    id = things.create(turn, Made("thing", "cudgel"), "road")
    armed = dataclasses.replace(stage, base=stage.base | turn.layer)
    game = Game(armed)
    game.send("take cudgel")
    assert id in Game(armed, load=game.save()).opening.carrying
