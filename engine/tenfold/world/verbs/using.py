"""Lights, food, and the verb `use`."""

from tenfold.adventure.terms import NOWHERE
from tenfold.core.events import Refusal
from tenfold.core.intents import Intent
from tenfold.core.state import View
from tenfold.core.turn import Turn
from tenfold.world import things
from tenfold.world.records import OPENABLE
from tenfold.world.verbs.base import Verb, verb
from tenfold.world.verbs.handling import keeper


@verb("light", "switch on", "extinguish", "switch off")
class Switch(Verb):
    @property
    def on(self) -> bool:
        return self.intent.verb in ("light", "switch on")

    def check(self, view: View) -> Refusal | None:
        if not things.is_(view, self.what, "light"):
            return Refusal("no_switch" if "switch" in self.intent.verb else "not_a_light", what=self.what)
        if things.is_(view, self.what, "lit") == self.on:
            return Refusal("already", what=self.what, state="lit" if self.on else "out")
        owner = keeper(view, self.what)
        return Refusal("kept", what=self.what, who=owner) if owner else None

    def perform(self, turn: Turn) -> None:
        things.make(turn, self.what, "lit", self.on)
        turn.emit("lit" if self.on else "put_out", what=self.what)


@verb("eat")
class Eat(Verb):
    def check(self, view: View) -> Refusal | None:
        return None if things.is_(view, self.what, "edible") else Refusal("not_edible", what=self.what)

    def perform(self, turn: Turn) -> None:
        things.move(turn, self.what, NOWHERE)
        turn.emit("eaten", what=self.what)


@verb("use")
class Use(Verb):
    """Does whatever the thing is plainly for."""

    def redirect(self, view: View) -> Intent | None:
        def is_(state: str) -> bool:
            return things.is_(view, self.other or self.what, state)

        if self.other:
            swapped = "unlock" if is_("locked") else None
            direct = "put in" if is_("container") else "put on" if is_("supporter") else None
            if swapped:
                return self.instead(swapped, what=self.other, other=self.what)
            return self.instead(direct) if direct else None
        uses = {
            "lit": "extinguish",
            "light": "light",
            "worn": "take off",
            "wearable": "wear",
            "edible": "eat",
            "door": "enter",
            "closed": "open",
            OPENABLE: "close",
        }
        return next((self.instead(use) for state, use in uses.items() if is_(state)), None)

    def check(self, view: View) -> Refusal | None:
        return Refusal("use_how", what=self.what)
