"""A small world for tests of the verbs and of scripts."""

from tests.table import Table, written


def house(things=None, hall=None, yard=None, **more):
    """A hall, with a yard to the north. Things are in the hall unless they say otherwise."""
    rooms = {"hall": {"exits": {"north": "yard"}, **(hall or {})}, "yard": {"exits": {"south": "hall"}, **(yard or {})}}
    placed = {id: {"in": "hall", **thing} for id, thing in (things or {}).items()}
    options = {key: more.pop(key) for key in ("seed",) if key in more}
    adventure = {"title": "House", "start": "hall", "rooms": rooms | more.pop("rooms", {}), "things": placed, **more}
    return Table(written(adventure), **options)
