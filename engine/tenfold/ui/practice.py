"""The menu's lessons and practice arena."""

from tenfold import rules
from tenfold.adventure.model import Person
from tenfold.core.ruleset import Ruleset
from tenfold.session import arena, lessons, setup
from tenfold.ui.choices import Item, choose


def choose_lesson() -> str:
    """The ruleset to learn."""
    found = lessons.lessons()
    offers = [
        (Item(f"{rules.BLURBS[name][0]}, in {each.title}", rules.BLURBS[name][1]), name) for name, each in found.items()
    ]
    return choose("Which rules would you like to learn? Each takes about twenty minutes.", offers)


def choose_foes(book: Ruleset) -> list[Person]:
    foes: list[Person] = []
    while len(foes) < arena.MOST_FOES:
        offers: list[tuple[Item, Person | str]] = [(Item("Nobody else: begin"), "begin")] if foes else []
        offers += [(Item(f"A {foe.name}", f"{grade}, {foe.temper}"), foe) for grade, foe in arena.PARTNERS.items()]
        offers.append((Item("Someone from an adventure", "this may spoil a surprise"), "guest"))
        choice = choose("Who else?" if foes else "Who will you fight?", offers)
        if choice == "begin":
            break
        foes += [choice] if isinstance(choice, Person) else _guest(book)
    return foes


def _guest(book: Ruleset) -> list[Person]:
    stories = [(Item(each.title), each) for each in lessons.stories() if book.id in each.rules]
    cast = setup.prepare(choose("From which?", stories).path, book.id).adventure.people.values()
    return [choose("Who?", [(Item(each.name, each.grade), each) for each in cast])] if cast else []
