"""The committed description of the C ABI, which libabigail writes and compares."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from generating.header import PATH, ROOT, Header

DESCRIPTION = ROOT / "capi/tablerules.abi"


def is_kept(header: Path = PATH) -> bool:
    """Whether the header at most adds functions and constants. Any other change is printed."""
    flags = ["--no-added-syms", "--no-architecture", "--no-default-suppression"]
    return _on_outline(header, "abidiff", *flags, DESCRIPTION)


def refresh(header: Path = PATH) -> None:
    flags = ["--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed"]
    if not _on_outline(
        header, "abidw", *flags, "--type-id-style", "hash", "--out-file", DESCRIPTION
    ):
        sys.exit("abidw failed")


def has_other_names() -> bool:
    """The description's text varies with the compiler, so it is stale only if its names are."""
    described = re.findall(r"<elf-symbol name='(\w+)'", DESCRIPTION.read_text(encoding="utf-8"))
    return set(described) != _definitions(PATH.read_text(encoding="utf-8")).keys()


def _definitions(text: str) -> dict[str, str]:
    """Constants are not symbols, so each becomes an array whose length is its value plus 65536."""
    header = Header(text)
    return {function.name: f"{function.prototype} {{}}" for function in header.functions} | {
        f"tbr_constant_{name}": f"TBR_API char tbr_constant_{name}[{name} + 65536];"
        for name in header.constants
        if name != "TBR_ABI_VERSION"  # that one rises
    }


def _on_outline(header: Path, *command: str | Path) -> bool:
    """Gives the command a library with no code in it, which builds at once and shows no C++."""
    text = header.read_text(encoding="utf-8")
    linker = f"-Wl,-soname,libtablerules.so.1,--version-script={ROOT / 'capi/tablerules.map'}"
    flags = ["-g", "-w", "-shared", "-fPIC", linker, "-o", "outline.so", "tablerules.c"]
    with tempfile.TemporaryDirectory() as folder:
        source = "\n".join([text, *_definitions(text).values()])
        Path(folder, "tablerules.c").write_text(source, encoding="utf-8")
        try:
            subprocess.run([os.environ.get("CC", "cc"), *flags], cwd=folder, check=True)
            return subprocess.run([*command, Path(folder, "outline.so")]).returncode == 0
        except FileNotFoundError as missing:
            sys.exit(f"{missing.filename} was not found; this needs a C compiler and abigail-tools")
