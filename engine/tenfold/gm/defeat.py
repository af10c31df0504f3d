"""Losing a fight leads somewhere: robbed, and then captured, rescued or thrown out."""

from collections.abc import Callable, Sequence

from tenfold.core.turn import HERO, Turn
from tenfold.world import insight, people, scripts, things, trade
from tenfold.world.records import ADVENTURE, ATTITUDE, CAME_FROM, PLACE, SEEN, VISITED, Made

_NO_USE_FOR_MONEY = ("beast", "mindless", "construct", "undead", "spirit", "elemental")
_NEARBY = 6  # rooms: as far as anyone will carry the hero


def consequences(turn: Turn, victors: Sequence[str]) -> None:
    captors = [id for id in victors if not insight.has_tag(turn, id, *_NO_USE_FOR_MONEY)]
    if robber := next((id for id in captors if people.temper_of(turn, id) in ("cunning", "cowardly")), None):
        _rob(turn, robber)
    if captors and (cell := _nearest(turn, lambda room: insight.has_tag(turn, room, "cell"))):
        turn.emit("captured", things=captors)
        scripts.arrive(turn, cell)
    elif refuge := _nearest(turn, lambda room: turn.get(VISITED, room) and bool(_friends_in(turn, room))):
        turn.emit("rescued_by", who=_friends_in(turn, refuge)[0])
        scripts.arrive(turn, refuge)
    elif way_back := turn.get(CAME_FROM):
        turn.emit("thrown_out", things=victors)
        scripts.arrive(turn, way_back)
    else:
        turn.emit("left_lying", things=victors)


def _rob(turn: Turn, robber: str) -> None:
    """The robber keeps what is taken, so it can be won back. Nothing that the story needs is taken."""
    needed = turn.get(ADVENTURE).needed
    loot = [id for id in things.contents(turn, HERO) if trade.worth(turn, id) and id != turn.rules.in_hand(turn, HERO)]
    loot = [id for id in loot if needed.isdisjoint((id, *things.within(turn, id)))]
    if coins := trade.purse(turn) // 2:
        trade.add_money(turn, -coins)
        purse = Made(
            "thing", "stolen purse", text=f"It holds {trade.money(turn, coins)}.", tags=(trade.CASH,), price=coins
        )
        loot.append(things.create(turn, purse, HERO))
    for id in loot:
        things.move(turn, id, robber)
        turn.put(SEEN, id, True)
    if loot:
        turn.emit("robbed", who=robber, things=loot)


def _nearest(turn: Turn, goal: Callable[[str], bool]) -> str | None:
    here = turn.get(PLACE, HERO)
    steps = insight.route(turn, lambda room: room != here and goal(room), known=False, within=_NEARBY)
    return steps[-1][1].to if steps else None


def _friends_in(turn: Turn, room: str) -> list[str]:
    able = [id for id in people.people_in(turn, room) if people.is_alert(turn, id)]
    friends = [id for id in able if turn.get(ATTITUDE, id) in ("friendly", "loyal") and turn.get(SEEN, id)]
    safe = not any(people.side(turn, id) == people.FOES for id in able)
    return [id for id in friends if safe and not insight.has_tag(turn, id, "beast")]
