import re
from pathlib import Path

from tenfold import Game

ROOT = Path(__file__).parent.parent


def test_the_transcript_is_real():
    typed, shown = re.search(r"```text\n> (.*?)\n(.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.S).groups()
    game = Game("fog-bell", rules="skyless", seed=4)
    for line in ("tips off", "w", "take kipper", "e", "n", "n", "give kipper to goat", "take key", "n", "u"):
        game.send(line)
    assert shown in game.send(typed).text


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))]
    assert links and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
