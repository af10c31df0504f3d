"""The one screen of `help`."""

from tenfold.core.events import Panel
from tenfold.core.ruleset import Ruleset


def overview(rules: Ruleset) -> Panel:
    spending = [("Spend", rules.spending_example)] if rules.spending_example else []
    return Panel(
        "Type what you want to do",
        (
            ("Move", "north, up, in (or n, u); go to ROOM, find THING, go back; exits, map"),
            ("Look", "look (l), examine THING (x), read, search, look under, listen"),
            ("Handle", "take, drop, open, unlock, put THING in THING, wear, light, climb; inventory (i)"),
            ("Talk", "talk to NAME, ask NAME about TOPIC, give or show THING to NAME; NAME, COMMAND"),
            ("Fight", "attack NAME, an ability's name, retreat, flee, yield, wait (z); battle"),
            *spending,
            ("Your hero", "sheet, abilities, journal, recap, rest; rules NAME explains any rule"),
            ("Learn", "why, odds COMMAND, what can I do, advise, hint, reference; tips off"),
            ("The game", "save NAME, load NAME, undo, transcript, settings, restart, quit"),
            ("Shortcuts", "it, all, again (g), oops WORD; join commands with 'then' or a full stop"),
        ),
    )
