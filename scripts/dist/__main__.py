"""./dev dist [PACKAGE...] [PLATFORM...]"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import dist
from comparing import Tool
from dist import godot, javascript, nuget, sdist, sdk, wheels
from dist.release import OUT, PLATFORMS, ROOT, Platform, Trial, say
from processes import CheckError

PACKAGES = ["sdk", "wheels", "sdist", "nuget", "godot", "npm", "web"]


def jobs(platforms: list[Platform]) -> Iterator[tuple[str, Callable[[Trial], None]]]:
    """Each builds what it is named for, and tries it."""
    for platform in platforms:
        yield f"sdk {platform.name}", partial(sdk.make, platform)
        if platform.name.startswith("linux"):
            yield f"wheels {platform.name}", partial(wheels.make, platform)
    yield "sdist", sdist.make
    yield "nuget", partial(nuget.make, platforms)
    yield "godot", partial(godot.make, platforms)
    yield "npm", javascript.make_package
    yield "web", javascript.make_table


def main() -> int:
    names = [*PACKAGES, *(platform.name for platform in PLATFORMS)]
    parser = argparse.ArgumentParser("./dev dist", description=dist.__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(names)}; default all")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the native build")
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part not in names:
            parser.error(
                f"there is no package or platform {part!r}; choose from {', '.join(names)}"
            )
    packages = [name for name in PACKAGES if name in arguments.parts] or PACKAGES
    platforms = [each for each in PLATFORMS if each.name in arguments.parts] or PLATFORMS

    os.environ.pop("PYTHONPATH", None)  # which found this package, and is not for the trials
    OUT.mkdir(parents=True, exist_ok=True)
    native = Tool(arguments.build.resolve() / "bin/tablerules")
    failed = False
    for name, make in jobs(platforms):
        if name.split()[0] in packages:
            try:
                with tempfile.TemporaryDirectory() as scratch:
                    make(Trial(native, Path(scratch)))
                say(f"{name}: done")
            except (CheckError, OSError) as failure:
                print(f"{name}: FAILED: {failure}", file=sys.stderr, flush=True)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
