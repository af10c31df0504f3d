"""Scenes, endings, and what becomes of a hero who loses a fight."""

from tenfold.core.turn import HERO, Turn
from tenfold.world import describe, fights, people, scripts, things
from tenfold.world.records import ADVENTURE, ATTITUDE, CAME_FROM, ENDING, SCENES
from tenfold.world.truth import is_true


def advance_scenes(turn: Turn, changed: set[str]) -> None:
    """Go through the scenes in file order until none changes. Those in `changed` have had their go."""
    scenes = turn.get(ADVENTURE).scenes
    count = -1
    while count != len(changed):
        count = len(changed)
        for id, scene in scenes.items():
            if id in changed or turn.get(ENDING):
                continue
            stage = turn.get(SCENES, id)
            if not stage and is_true(turn, scene.when):
                changed.add(id)
                turn.put(SCENES, id, "running" if scene.until is not None else "" if scene.repeat else "over")
                scripts.run(turn, scene.start if scene.until is not None else scene.start + scene.finish)
            elif stage == "running" and is_true(turn, scene.until is None or scene.until):
                changed.add(id)
                turn.put(SCENES, id, "" if scene.repeat else "over")
                scripts.run(turn, scene.finish)
                fights.settle(turn)
                turn.rules.end_scene(turn)


def find_ending(turn: Turn) -> None:
    if not turn.get(ENDING):
        endings = turn.get(ADVENTURE).endings
        turn.put(ENDING, "", next((id for id, ending in endings.items() if is_true(turn, ending.when)), ""))


def conclude(turn: Turn) -> None:
    """If the story is over, say so."""
    if id := turn.get(ENDING):
        ending = turn.get(ADVENTURE).endings[id]
        describe.show_text(turn, ending.text)
        turn.emit("won" if ending.win else "ended")
    elif turn.rules.is_dead(turn, HERO):
        turn.emit("died")


def lose_fight(turn: Turn) -> None:
    """The hero is beaten but alive. The victors' `defeat` script runs, or else they are thrown out."""
    victors = fights.threats(turn)
    script = next(filter(None, (things.person(turn, id).defeat for id in victors)), None)
    fights.stop(turn)
    if script:
        scripts.run(turn, script)
    elif victors and (way_back := turn.get(CAME_FROM)):
        turn.emit("thrown_out", things=victors)
        scripts.arrive(turn, way_back)
    elif victors:
        turn.emit("left_lying", things=victors)
    for id in fights.threats(turn):
        if id in victors and turn.get(ATTITUDE, id) == "hostile":
            people.set_attitude(turn, id, "wary")
