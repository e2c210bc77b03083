"""The npm package and the web table, which scripts/js builds. They gain the licences of what their
WebAssembly holds."""

import filecmp
import shutil
from pathlib import Path

from comparing import check_digests
from dist import third_party
from dist.release import OUT, ROOT, VERSION, WORK, Trial
from processes import expect_equal, run

BUILD = ROOT / "build"
SCRIPT = ROOT / "scripts/js"


def js(*command: str | Path) -> str:
    return run(SCRIPT, *command).decode().strip()


def with_notices(built: Path, name: str) -> Path:
    folder = WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(built, folder)
    shutil.copy(ROOT / "LICENSE", folder)
    emscripten = Path(js("run", "em-config", "EMSCRIPTEN_ROOT"))
    runtime = {
        "emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
    }
    text = third_party.notices("Boost", "fmt", "nlohmann_json", "libcxx", "libcxxabi", **runtime)
    (folder / third_party.NOTICES).write_text(text, "utf-8")
    return folder


def make_package(trial: Trial) -> None:
    js("package")
    folder = with_notices(BUILD / "js/package", "npm")
    js("run", "npm", "pack", "--offline", "--pack-destination", OUT, folder)

    tarball = OUT / f"tablerules-{VERSION}.tgz"
    js("run", "npm", "install", "--offline", "--no-audit", "--prefix", trial.scratch, tarball)
    program = shutil.copy(ROOT / "tests/install/digest/digest.mjs", trial.scratch)
    check_digests(trial.native, "the npm package", SCRIPT, "run", "node", program)


def make_table(trial: Trial) -> None:
    js("web")
    name = f"tablerules-{VERSION}-web"
    with_notices(BUILD / "web", name)
    archive = shutil.make_archive(str(OUT / name), "zip", WORK, name)

    # tests/web plays build/web in a browser, so the archive must hold just that.
    shutil.unpack_archive(archive, trial.scratch)
    [table] = trial.scratch.iterdir()
    files = sorted(file.name for file in (BUILD / "web").iterdir())
    same, _, _ = filecmp.cmpfiles(BUILD / "web", table, files, shallow=False)
    expect_equal("the table's files", same, files)
