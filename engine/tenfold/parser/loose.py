"""`grammar/loose.yaml` and `grammar/thesaurus.yaml`, which explain their fields."""

from functools import cache
from typing import NamedTuple

from tenfold.lexicon import read_data, words_of


class Loose(NamedTuple):
    """Each table is turned about, to run from an entry on the right to the names on the left."""

    plainer: dict[str, tuple[str, ...]]
    kindred: dict[str, tuple[str, ...]]
    wholes: dict[str, tuple[str, ...]]
    skills: dict[str, tuple[str, ...]]
    orders: dict[str, tuple[str, ...]]
    formulas: dict[tuple[str, ...], str]
    declining: frozenset[tuple[str, ...]]
    lead_ins: frozenset[tuple[str, ...]]
    rallying: frozenset[tuple[str, ...]]
    adjectives: frozenset[str]
    portions: frozenset[str]
    piloting: frozenset[str]
    bracing: frozenset[str]
    abuse: frozenset[str]
    manners: frozenset[str]
    endearments: frozenset[str]
    deeds: frozenset[str]
    pockets: frozenset[str]
    money: frozenset[str]
    paying: frozenset[str]
    indefinites: frozenset[str]
    finite: frozenset[str]
    subjects: frozenset[str]

    def is_of_the_body(self, word: str) -> bool:
        return "person" in self.wholes.get(word, ())


@cache
def loose() -> Loose:
    data = read_data("loose.yaml")[0] | read_data("thesaurus.yaml")[0]
    tables = [_inverse(data.pop(name)) for name in ("plainer", "kindred", "parts", "skills", "orders")]
    formulas = {words_of(phrase): verbs[0] for phrase, verbs in _inverse(data.pop("formulas")).items()}
    declining, lead_ins, rallying = (
        frozenset(map(words_of, _listed(data.pop(name)))) for name in ("declining", "lead_ins", "rallying")
    )
    plainer, kindred, wholes, skills, orders = tables
    return Loose(
        plainer,
        kindred,
        wholes,
        skills,
        orders,
        formulas,
        declining,
        lead_ins,
        rallying,
        **{name: frozenset(_listed(text)) for name, text in data.items()},
    )


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


def _inverse(table: dict[str, str]) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for keys, entries in table.items():
        shared = tuple(_listed(keys))
        for entry in _listed(entries):
            found[entry] = found[entry] + shared if entry in found else shared
    return found
