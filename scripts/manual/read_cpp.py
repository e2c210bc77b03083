"""The public declarations of a C or C++ header, with its plain comments."""

import re
from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Node

from manual.entries import Entry
from manual.syntax import Source, child, uncommented

MASKS = {" = {},": " = 0 ,", " = {})": " = 0 )", ">(check)(": "> check (", "TABLERULES_INLINE ": ""}
CLASSES = ("class_specifier", "struct_specifier")
NAMES = ("identifier", "type_identifier", "field_identifier", "operator_name")
DECLARATIONS = {
    *CLASSES,
    *("alias_declaration", "concept_definition", "declaration", "enum_specifier"),
    *("field_declaration", "friend_declaration", "function_definition", "type_definition"),
}
PRIVATE = "For the library's own use"


def read_cpp(text: str) -> list[Entry]:
    text = re.sub(
        r"^TBR_API ([^;]*)", lambda call: call[1].replace("\n" + " " * 8, "\n"), text, flags=re.M
    )
    header = Header(text, tree_sitter_cpp.language(), MASKS)
    return header.entries(header.root)


class Header(Source):
    def entries(self, scope: Node, *, public: bool = True, prefix: str = "") -> list[Entry]:
        """A comment goes with the declarations under it, as far as a blank line or a class."""
        found: list[Entry] = []
        last_row = -2
        for node in flattened(scope):
            inner = untemplated(node)
            gap = node.start_point.row - last_row
            if node.type == "access_specifier":
                public = self.text(node) == "public"
            if not public or inner.type not in {"comment", "namespace_definition"} | DECLARATIONS:
                continue
            last = found[-1] if found and gap <= 1 and found[-1].members is None else None
            last_row = node.end_point.row
            if node.type == "namespace_definition":
                found += self._namespace(node, prefix)
                last_row = -2
            elif node.type == "comment" and trails(node):
                if last and gap == 0:
                    last.code += "  " + self.text(node)
                else:
                    last_row = -2
            elif node.type == "comment":
                words = uncommented(self.text(node))
                if last and not last.code:
                    last.comment += "\n" + words
                else:
                    found.append(Entry(comment=words))
            else:
                new = self._declaration(node, inner, prefix)
                if last and (not last.code or new.members is None):
                    last.names += new.names
                    last.code = f"{last.code}\n{new.code}".strip()
                    last.members = new.members
                else:
                    found.append(new)
        return [entry for entry in found if is_for_users(entry)]

    def _namespace(self, node: Node, prefix: str) -> list[Entry]:
        parts = self.field(node, "name").split("::")
        body = node.child_by_field_name("body")
        if "detail" in parts or not body:
            return []
        inner = "" if parts[0] == "tablerules" else f"{prefix}{parts[-1]}::"
        entries = self.entries(body, prefix=inner)
        if inner and entries and entries[0].code:
            entries[0].code = f"// namespace {inner[:-2]}\n{entries[0].code}"
        return entries

    def _declaration(self, node: Node, inner: Node, prefix: str) -> Entry:
        names = [prefix + name for name in self._names(inner)]
        body = inner.child_by_field_name("body")
        if inner.type in CLASSES and (not body or self.field(inner, "name").startswith("std::")):
            return Entry()
        if inner.type in CLASSES and body and has_functions(body):
            members = self.entries(body, public=inner.type == "struct_specifier")
            return Entry(names, self.text(node, body), members=self._inherited(inner) + members)
        if inner.type == "function_definition" and body:
            return Entry(
                names, self.text(node, child(inner, "field_initializer_list") or body) + ";"
            )
        code = self.text(node).removesuffix(";")
        if inner.type == "declaration" and code.count("\n") > 3:  # a table
            code = re.sub(r"(?s)\{.*", "{...}", code)
        return Entry(names, code + ";")

    def _names(self, node: Node) -> list[str]:
        if node.type in NAMES:
            return [self.text(node)]
        body = node.child_by_field_name("body")
        if node.type == "enum_specifier" and body and not node.child_by_field_name("name"):
            return [self.field(each, "name") for each in body.children if each.type == "enumerator"]
        inner = node.child_by_field_name("declarator") or node.child_by_field_name("name")
        if node.type == "reference_declarator":
            inner = node.named_children[-1]
        elif node.type == "field_declaration" and not inner:
            inner = node.child_by_field_name("type")
        return self._names(inner) if inner else []

    def _inherited(self, node: Node) -> list[Entry]:
        """A base in `detail` has no entry, so its members are shown as those of its heirs."""
        bases = child(node, "base_class_clause")
        hidden = re.findall(r"detail::(\w+)", self.text(bases)) if bases else []
        return [
            entry
            for base in classes_under(self.root)
            if self.field(base, "name") in hidden and (body := base.child_by_field_name("body"))
            for entry in self.entries(body, public=False)
            if self.field(base, "name") not in entry.names
        ]


def is_for_users(entry: Entry) -> bool:
    hidden = entry.comment.startswith((PRIVATE, "NOLINT")) or "detail::Blank" in entry.code
    return bool(entry.code or entry.comment) and not hidden


def trails(comment: Node) -> bool:
    """Whether it has code before it on its line."""
    before = comment.prev_sibling
    return before is not None and before.end_point > (comment.start_point.row, 0)


def flattened(scope: Node) -> Iterator[Node]:
    """The children, with those of include guards and `extern "C"` in their place."""
    for node in scope.named_children:
        if node.type in ("preproc_ifdef", "linkage_specification", "declaration_list"):
            yield from flattened(node)
        else:
            yield node


def untemplated(node: Node) -> Node:
    wraps = node.type in ("template_declaration", "friend_declaration")
    if wraps and node.named_children[-1].type in DECLARATIONS:
        return untemplated(node.named_children[-1])
    nested = node.child_by_field_name("type") if node.type == "field_declaration" else None
    if nested and nested.type in CLASSES and not node.child_by_field_name("declarator"):
        return nested
    return node


def has_functions(body: Node) -> bool:
    """Or else the struct is plain data, and is shown whole."""
    return any(
        node.type == "access_specifier"
        or (node.type == "function_definition" and node.child_by_field_name("body"))
        for node in map(untemplated, body.named_children)
    )


def classes_under(node: Node) -> Iterator[Node]:
    for each in node.named_children:
        if each.type in CLASSES:
            yield each
        elif each.type in ("namespace_definition", "declaration_list"):
            yield from classes_under(each)
