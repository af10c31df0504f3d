"""The practice arena: any hero against any foes. It is never saved, and nothing won or lost there is kept."""

from collections.abc import Sequence
from pathlib import Path

from tenfold.adventure import conditions, steps
from tenfold.adventure.model import Adventure, Ending, Person, Room
from tenfold.core.ruleset import Ruleset
from tenfold.session.setup import Stage, staged

MOST_FOES = 8

#: A sparring partner of each grade.
PARTNERS = {
    "minion": Person(name="recruit", grade="minion", temper="reckless"),
    "standard": Person(name="guard", grade="standard", temper="reckless"),
    "veteran": Person(name="sergeant", grade="veteran", temper="cautious"),
    "elite": Person(name="duellist", aka=("duelist",), grade="elite", temper="cunning"),
    "boss": Person(name="champion", grade="boss", temper="cunning"),
}

_SASHES = ("red", "blue", "green", "yellow", "black", "white", "grey", "purple")
_INTRO = "The weapons are blunted, and a surgeon is asleep in the stands. Nothing that happens here is kept."
_YARD = "Raked sand inside a rope. The bout starts when you attack. 'odds' and 'advise' are free, and so is 'undo'."


def stage_for(rules: Ruleset, foes: Sequence[Person]) -> Stage:
    """Each foe brings their figures and temper, and leaves their story behind."""
    cast = {}
    for sash, foe in zip(_SASHES, foes, strict=False):
        twin = sum(other.name == foe.name for other in foes) > 1
        cast[sash] = Person(
            name=f"{sash} {foe.name}" if twin else foe.name,
            aka=(*foe.aka, "foe"),
            text=(steps.Say(f"A sparring partner in a {sash} sash."),),
            tags=foe.tags,
            states=tuple(state for state in foe.states if state == "plural"),
            place="arena",
            attitude="hostile",
            grade=foe.grade,
            temper=foe.temper,
            pronoun=foe.pronoun,
            blocks=foe.blocks,
            defeat=(steps.End("lost"),),
        )
    beaten = conditions.AllOf(tuple(conditions.Is(id, "defeated") for id in cast))
    adventure = Adventure(
        title="The Practice Arena",
        intro=(steps.Say(_INTRO),),
        start="arena",
        rooms={"arena": Room(name="Arena", text=(steps.Say(_YARD),))},
        people=cast,
        pacing=False,
        endings={
            "won": Ending(when=beaten, win=True, text=(steps.Say("The bout is yours. 'restart' for a rematch."),)),
            "lost": Ending(text=(steps.Say("They help you up and dust you off. 'restart' for a rematch."),)),
        },
    )
    return staged("arena", Path(), adventure, rules)
