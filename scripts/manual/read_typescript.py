"""What a TypeScript file exports, with its doc comments. No member that is @internal is shown."""

import re
from collections.abc import Iterator

import tree_sitter_typescript
from tree_sitter import Node

from manual.entries import Entry
from manual.syntax import Source, child

MEMBERS = (
    *("abstract_method_signature", "method_definition", "method_signature"),
    *("pair", "public_field_definition"),
)


def read_typescript(text: str) -> list[Entry]:
    source = Source(text, tree_sitter_typescript.language_typescript())
    return [
        exported(source, declaration, comment_of(source, node))
        for node in source.root.named_children
        if node.type == "export_statement"
        and (declaration := node.child_by_field_name("declaration"))
    ]


def exported(source: Source, node: Node, comment: str) -> Entry:
    named = child(node, "variable_declarator") or node
    names = [source.field(named, "name")]
    value = child(named, "as_expression") or named
    if body := child(value, "class_body", "object"):
        code = source.text(node, body).removesuffix(" =")
        return Entry(names, code, comment, list(members(source, body)))
    return Entry(names, source.text(node, child(node, "statement_block")), comment)


def members(source: Source, body: Node) -> Iterator[Entry]:
    overloaded = set()  # the function after the overloads is only their body
    for node in body.named_children:
        if node.type not in MEMBERS:
            continue
        name = source.field(node, "name") or source.field(node, "key")
        comment = comment_of(source, node)
        code = name if node.type == "pair" else source.text(node, child(node, "statement_block"))
        if node.type == "method_signature":
            overloaded.add(name)
        elif name in overloaded:
            continue
        if not ("@internal" in comment or name.startswith("#") or code.startswith("private")):
            yield Entry([name], code, comment)


def comment_of(source: Source, node: Node) -> str:
    return re.sub(r"@param (\w+)", r"\n`\1`:", source.comment_before(node)).strip()
