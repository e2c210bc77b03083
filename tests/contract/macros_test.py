"""The headers compile after the macros that engines and platforms define."""

from compiler import ROOT, diagnostics

# As Unreal, windows.h and Qt have them. Those without parameters replace the bare word.
MACROS = """
#define check(condition) static_cast<void>(condition)
#define verify(condition) static_cast<void>(condition)
#define ensure(condition) (!!(condition))
#define require(condition, label) if (!(condition)) goto label
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define TEXT(text) L##text
#define PI (3.1415926535897932f)
#define near
#define far
#define small char
#define interface struct
#define IN
#define OUT
#define ERROR 0
#define slots
#define signals public
#define emit
#define foreach(variable, container) for (variable : container)
#define forever for (;;)
"""

# The standard library is not ours to mend, and an engine has read it before its own macros.
STANDARD = "algorithm chrono deque functional iostream limits memory queue random sstream valarray"


def test_every_header_compiles():
    headers = sorted(path.relative_to(ROOT / "include") for path in ROOT.glob("include/**/*.hpp"))
    user = ROOT / "tests/contract/under_macros.hpp"
    source = "".join(f"#include <{name}>\n" for name in STANDARD.split()) + MACROS
    source += "".join(f'#include "{name}"\n' for name in [*headers, "tablerules.h", user])
    said = diagnostics(source, f"-I{ROOT}/capi")
    assert not said, said
