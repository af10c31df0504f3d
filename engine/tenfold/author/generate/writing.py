"""Writing a story out as YAML that an author would be content to take over."""

import textwrap
from typing import Any

import yaml

from tenfold.author.generate.story import Story

_WIDTH = 92
_TOP = ("format", "title", "author", "rules", "start", "intro", "flags", "heroes")
_FIRST = ("name", "aka", "pronoun", "in", "is", "key", "grade", "attitude", "temper", "tags", "here", "text")
_STEPS = ("if", "say", "note", "refuse", "reveal", "reward", "harm", "heal")
_SECTIONS = ("heroes", "rooms", "things", "people")


def as_yaml(story: Story) -> str:
    blocks = [f"# Generated from seed {story.seed} and the {story.theme} theme. It is yours to edit.\n"]
    for key, value in _ordered(story.adventure, _TOP).items():
        if key in _SECTIONS:
            entries = (textwrap.indent(dump({id: _ordered(entity, _FIRST)}), "  ") for id, entity in value.items())
            blocks.append(f"\n{key}:\n" + "\n".join(entries))
        else:
            blocks.append(("\n" if key == "intro" or isinstance(value, dict) else "") + dump({key: value}))
    return "".join(blocks)


def _ordered(tree: dict[str, Any], first: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in (dict.fromkeys(first) | tree).items() if value not in (None, [])}


class _Dumper(yaml.SafeDumper):
    """Prose in wrapped blocks, short collections on one line, and lists indented under their keys."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str) and (len(data) > _WIDTH or "\n" in data or '"' in data):
            paragraphs = (textwrap.fill(each, _WIDTH, break_on_hyphens=False) for each in data.split("\n\n"))
            return self.represent_scalar("tag:yaml.org,2002:str", "\n\n".join(paragraphs) + "\n", "|")
        node: yaml.Node = super().represent_data(data)
        if isinstance(node, yaml.MappingNode):
            node.value = [(yaml.ScalarNode(k.tag, " ".join(k.value.split())), each) for k, each in node.value]
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = _is_brief(data)
        return node


def _is_brief(data: Any) -> bool:
    """A few words, and no prose."""
    values = list(data.values() if isinstance(data, dict) else data)
    step = isinstance(data, dict) and not data.keys().isdisjoint(_STEPS)
    return not step and all(not isinstance(each, dict | list) and str(each).count(" ") < 3 for each in values)


def dump(tree: dict[str, Any]) -> str:
    text: str = yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=200)
    return text if not text.startswith("{") else f"{text[1:-2]}\n"
