"""Help with the commands, and with the rules."""

from tenfold.core.intents import Intent
from tenfold.session.reply import Output
from tenfold.session.sitting import Sitting, command
from tenfold.teach import help, lookup


@command("help")
def show_help(sitting: Sitting, intent: Intent, out: Output) -> None:
    out.show(help.overview(sitting.stage.rules))


@command("rules")
def show_rules(sitting: Sitting, intent: Intent, out: Output) -> None:
    rules = sitting.stage.rules
    out.show(*(lookup.look_up(rules, intent.text) if intent.text else [lookup.index(rules)]))
