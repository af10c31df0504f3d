"""The command, run as a user would run it."""

import json
import subprocess
import sys

from tests.table import written


def tenfold(*arguments, lines=""):
    command = [sys.executable, "-m", "tenfold", *map(str, arguments)]
    done = subprocess.run(command, input=lines.encode(), capture_output=True, check=False, timeout=60)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_json_gives_one_line_for_the_opening_and_one_for_each_line(saves):
    status, out, _ = tenfold(
        "play", "fog-bell", "--json", "--dice", "9", lines="\ufeffN\r\n\nqqq\nn. climb pipe\nwest\n"
    )
    replies = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [reply["status"] for reply in replies] == ["done", "done", "unknown", "unknown", "done", "refused"]
    assert (replies[4]["room"], replies[4]["turn"], replies[4]["rolls"][0]["face"]) == ("belfry", 3, 9)
    assert replies[4]["people"]["corvane"] == {"hits": 3, "wounds": 3, "conditions": []}
    assert not saves.exists()


def test_piped_play_is_a_plain_transcript():
    _, out, _ = tenfold("play", "fog-bell", lines="take list\nquit\nlook\n")
    assert "> take list\nYou take the passenger list." in out
    assert "\x1b" not in out
    assert "> look" not in out


def test_exit_statuses():
    faulty = written("title: T\nstart: hal\nrooms: {hall: {}}\n")
    assert tenfold("check", "fog-bell")[0] == 0
    assert tenfold("check", faulty)[:2] == (
        1,
        f"{faulty}:2:8: error: there is no room 'hal'; did you mean 'hall'?\nFound 1 error.\n",
    )
    assert tenfold("play", "fog-bel")[::2] == (1, "there is no adventure or file 'fog-bel'; did you mean 'fog-bell'?\n")
    assert tenfold("play", "fog-bell", "--dice", "seven")[0] == 2
    assert tenfold("rules", "simple10", "frobnicate")[0] == 1


def test_list_and_rules():
    assert "fog-bell" in [each["id"] for each in json.loads(tenfold("list", "--json")[1])]
    assert "Recharge: 1" in tenfold("rules", "Simple10", "backstab")[1]


def test_the_menu_continues_the_latest_save():
    tenfold("play", "fog-bell", lines="n\nsave here\n")
    out = tenfold(lines="1\n")[1]
    assert "1. Continue The Fog Bell" in out
    assert "The Causeway\n" in out


def test_only_the_ruleset_in_play_is_imported():
    code = "import sys, tenfold; tenfold.Game('fog-bell'); print([m for m in sys.modules if 'skyless' in m])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
