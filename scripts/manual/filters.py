"""Our sources as the documentation tools take them."""

import re


def c_or_cpp(header: str) -> str:
    """Doxygen reads only comments that are marked for it, and ours are plain."""
    text = _for_users(re.sub(r"(?s)/\* (.*?)\s*\*/(?=\n)", _as_line_comments, header))
    text = re.sub(r"// *(NOLINT|clang-format|namespace).*", "", text)
    text = re.sub(r"(?m)(^//.*\n)+(?=#if|#include|#pragma push)", "", text)
    text = re.sub(r"(?<=>)\((\w+)\)(?=\()", r" \1", text)  # as in optional<Refusal>(check)(move)
    text = re.sub(r"// .*", _escaped, text)
    text = re.sub(r"(?m)(^ *//   .*\n)+", _as_sample, text)
    text = re.sub(r"(?<=\n\n)( *)// ((?:.*\n *//)*.*)\n\n", _as_heading, text)
    text = re.sub(r"(?m)^( *)//", r"\1///", f"// @file\n{text}")
    return re.sub(r"(?<=[;,] ) *//(?= )", "///<", text)


def csharp(source: str) -> str:
    """Doxygen does not know a primary constructor, or a namespace without braces."""
    source = re.sub(r"(readonly struct \w+)\(.*?\)", r"\1", source)
    return re.sub(r"(?ms)^(namespace [\w.]+);(.*)", r"\1 {\2}", source)


def typescript(source: str) -> str:
    """The constructor that follows overloads is only their body."""
    source = re.sub(r"(?m)^  constructor.*;\n(?=  constructor)", r"\g<0>/** @ignore */", source)
    return source.replace("@internal", "@ignore")


def python(page: str) -> str:
    """A type goes by its public name, without what the stub says only to a type checker."""
    page = re.sub(r"Annotated\[([\w.]*NDArray\[[\w.]+\]), dict\(.*?\)\]", r"\1", page)
    return re.sub(r"tablerules\._\w+\.", "tablerules.", page)


def _for_users(text: str) -> str:
    """Nothing in `detail` shows, but for a base whose members a public class inherits."""
    bases = re.findall(r": public detail::(\w+)", text)

    def only_bases(namespace: re.Match[str]) -> str:
        classes = re.finditer(r"(?ms)^class (\w+) \{.*?^\};\n", namespace[0])
        return "".join(each[0] for each in classes if each[1] in bases)

    text = re.sub(
        r"(?m)^(?://.*\n)*(namespace [\w:]*detail) \{(?s:.*?)^\}  // \1$", only_bases, text
    )
    text = re.sub(r"(?m)^(?:\S.*\n)*(?:class|struct) (?:std|detail)::(?s:.*?)^\};", "", text)
    text = re.sub(r"(?m)^ *// For the library's own use.*\n(?: +\S.*\n)+", "", text)
    text = re.sub(r"(?m)^ *\w+\(detail::Blank(?s:.*?)(?:\{\}|\);)$", "", text)
    text = text.replace(": public detail::", ": public ").replace(" protected:", " private:")
    text = re.sub(r'(?m)^#include ".*', "", text)
    return re.sub(r"(?:\w+::)*\bdetail::\w+", "unspecified", text)


def _as_line_comments(comment: re.Match[str]) -> str:
    return "// " + re.sub(r"\n *\*", "\n//", comment[1])


def _escaped(comment: re.Match[str]) -> str:
    if comment[0].startswith("//   "):
        return comment[0]
    return re.sub(r"(`.*?`)|[\\@<>#&%]", lambda each: each[1] or "\\" + each[0], comment[0])


def _as_sample(lines: re.Match[str]) -> str:
    return "//\n" + lines[0].replace("//   ", "//       ") + "//\n"


def _as_heading(comment: re.Match[str]) -> str:
    """A lone comment begins a section, which its first few words name, or else is the file's."""
    named = re.fullmatch(r"(?s)([\w, ]{1,60})(?:[.:]\s*(.*))?", comment[2])
    if not named:
        return f"// @file\n{comment[0]}"
    about = (named[2] or "").removeprefix("// ")
    return f"{comment[1]}// @name {named[1]}\n// {about[:1].upper()}{about[1:]}\n\n"
