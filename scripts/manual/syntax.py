"""What the readers of C++, C# and TypeScript share, over tree-sitter's syntax trees."""

import re
import textwrap

import tree_sitter
from tree_sitter import Node


class Source:
    """A file and its tree. `masks` are for what the grammar trips on: each keeps its length."""

    def __init__(self, text: str, grammar: object, masks: dict[str, str] | None = None) -> None:
        self.bytes = text.encode()
        for old, new in (masks or {}).items():
            text = text.replace(old, new.ljust(len(old)))
        parser = tree_sitter.Parser(tree_sitter.Language(grammar))
        self.root = parser.parse(text.encode()).root_node

    def text(self, node: Node, until: Node | None = None) -> str:
        """A node as it is written, or its part before `until`."""
        text = self.bytes[node.start_byte : (until.start_byte if until else node.end_byte)].decode()
        before = self.bytes[node.start_byte - node.start_point.column : node.start_byte]
        return textwrap.dedent(" " * (len(before) - len(before.lstrip())) + text).strip()

    def field(self, node: Node, name: str) -> str:
        found = node.child_by_field_name(name)
        return self.text(found) if found else ""

    def comment_before(self, node: Node) -> str:
        lines: list[str] = []
        while (before := node.prev_sibling) and before.type.endswith("comment"):
            lines.insert(0, uncommented(self.text(before)))
            node = before
        return "\n".join(lines)


def uncommented(comment: str) -> str:
    """A comment without its marks."""
    return re.sub(r"^ *(?:///?|/\*\*?|\*(?!/)) ?| ?\*/$", "", comment, flags=re.M).rstrip()


def child(node: Node, *types: str) -> Node | None:
    """The first child that has one of these types."""
    return next((each for each in node.children if each.type in types), None)
