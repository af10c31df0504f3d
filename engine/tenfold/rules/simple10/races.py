"""The races, each with its racial skills."""

from tenfold.core.hooks import modifier, reaction, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import afflict
from tenfold.core.turn import Turn
from tenfold.rules.simple10.book import AFTER, BOOK, INSTANT, Chapter, race
from tenfold.rules.simple10.checks import BONUS, MIN, TASK_TIER, Check, Rolled, passes
from tenfold.rules.simple10.harm import Falling
from tenfold.rules.simple10.sheet import HITS, WOUNDS, Capacity, Fighter

human = race("Human", "Builders of cities, found nearly everywhere.", aka=("Humans",))


@human.passive("Fickle Fortune")
@trigger(Rolled, stage=AFTER)
def fickle_fortune(turn: Turn, owner: Fighter, rolled: Rolled) -> None:
    """After a critical success, all your rolls have +1 next turn. Ours: an autocrit counts, and
    several criticals still give +1."""
    if rolled.crit:
        afflict(turn, owner, fortunate, turns=1, dormant=True)


@human.status("Fortunate")
@modifier(Check)
def fortunate(owner: Fighter, check: Check) -> Modifier:
    """+1 to all rolls for a turn, from Fickle Fortune."""
    return Modifier(BONUS, 1, fickle_fortune.name)


capra = race("Capra", "Small, goatlike wanderers with sure feet and iron stomachs.")


@capra.passive("Capracraft")
@modifier(Check)
def capracraft(owner: Fighter, check: Check) -> Modifier | None:
    """The Min is 1 lower for climbing and feats of agility. Ours: attacks and Stealth are neither."""
    return Modifier(MIN, -1) if "athletics" in check.about else None


drudge = race("Drudge", "Clever pack hunters, more beast than not.")


@drudge.passive("Heightened Senses")
@modifier(Check)
def heightened_senses(owner: Fighter, check: Check) -> Modifier | None:
    """+1 to every roll to see, hear, smell or search."""
    return Modifier(BONUS, 1) if "notice" in check.about else None


hork = race("Hork", "Stone-skinned giants from the high peaks.", aka=("Horks",))


@hork.passive("Stone Guts", slot=INSTANT, recharge=4)
@reaction(Falling)
def stone_guts(turn: Turn, owner: Fighter, falling: Falling) -> None:
    """When you are about to fall helpless, roll; a success leaves you standing on 1 hit. Ours: Min 6,
    whatever the tiers. It takes this turn's instant action, and cannot stop a fall that is the price
    of a skill."""
    if passes(turn, owner, stone_guts):
        turn.emit("stone_guts", who=owner)
        falling.cancelled = True


myrmid = race("Myrmid", "Soldiers for hire, grown inside their own armour.", aka=("Mymid",))


@myrmid.passive("Tough")
@modifier(Capacity)
def tough(owner: Fighter, capacity: Capacity) -> list[Modifier]:
    """One more hit and one more wound, and great strength. Ours: lifting, dragging and forcing are
    tasks of one tier lower."""
    return [Modifier(HITS, 1), Modifier(WOUNDS, 1)]


@tough.also
@modifier(Check)
def _strong(owner: Fighter, check: Check) -> Modifier | None:
    return Modifier(TASK_TIER, -1) if "might" in check.about else None


custom = Chapter("Custom Races", "racial")
custom.entry(
    "rule",
    "Custom Races",
    """A race is a name, a description and one racial skill. Ours: a hero file can rename any race
    with 'custom_race', and an adventure can define races of its own.""",
    aka=("Custom Race",),
)


@custom.passive("Born to It")
@modifier(Check)
def born_to_it(owner: Fighter, check: Check) -> Modifier | None:
    """Ours: +1 to the kinds of task that the adventure names for your race."""
    return Modifier(BONUS, 1) if check.about & set(owner.picks(born_to_it)) else None


BOOK.say("good", stone_guts="{who} {who:sway} like a tree in a gale, and {who:stay} up on 1 hit.")
