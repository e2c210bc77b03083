"""The Godot addon: one archive, with each platform's library, to unpack in a project."""

import json
import re
import shutil
from pathlib import Path

from dist import binaries, library, third_party
from dist.release import HOST, OUT, ROOT, VERSION, WORK, Platform, Trial, say
from processes import expect_equal, run

ENGINE = ROOT / "build/godot"
ADDON = "addons/tablerules"


def library_name(platform: Platform) -> str:
    """As the addon's own list has it, which is what Godot goes by."""
    system, processor = platform.name.split("-")
    system = {"win": "windows", "osx": "macos"}.get(system, system)
    processor = processor.replace("x64", "x86_64")
    listed = (ROOT / "capi/godot/addon/tablerules.gdextension").read_text("utf-8")
    [name] = re.findall(rf'^{system}\.{processor} = "(.+)"$', listed, re.MULTILINE)
    return str(name)


def build(platforms: list[Platform]) -> Path:
    run(ROOT / "scripts/godot", "engine", ENGINE)
    folder = WORK / "godot"
    shutil.rmtree(folder, ignore_errors=True)
    addon = shutil.copytree(ROOT / "capi/godot/addon", folder / ADDON)
    for platform in platforms:
        say(f"{platform.name}: building the Godot addon")
        built = library.build(platform, "tablerules_godot", TABLERULES_GODOT=ENGINE / "godot")
        name = library_name(platform)
        third_party.copy(built / "godot" / ADDON / name, addon / name)
    shutil.copy(ROOT / "LICENSE", addon)
    linked = ("Boost", "fmt", "nlohmann_json", *third_party.RUNTIMES)
    (addon / third_party.NOTICES).write_text(third_party.notices(*linked), "utf-8")
    return Path(shutil.make_archive(str(OUT / f"tablerules-{VERSION}-godot"), "zip", folder))


def try_out(platforms: list[Platform], archive: Path, trial: Trial) -> None:
    """The only Godot here is the host's, so the other libraries are only read."""
    project = shutil.copytree(ROOT / "tests/godot/addon", trial.scratch / "project")
    shutil.unpack_archive(archive, project)
    for platform in platforms:
        file = project / ADDON / library_name(platform)
        binaries.check_portable(platform, file)
        exported = binaries.exports(file)
        if file.suffix == ".dylib":  # where zig's linker cannot hide the C ABI
            exported = {name for name in exported if not name.startswith("tbr_")}
        expect_equal(f"exported by {file}", exported, {"tablerules_godot_init"})
    if HOST in platforms:
        godot = (ENGINE / "godot", "--headless", "--no-header", "--path", project)
        run(*godot, "--import")
        expected = {game: [trial.native.digest(game)] * 2 for game in trial.native.games()}
        expect_equal("the addon's digests", json.loads(run(*godot, "--", "digests")), expected)


def make(platforms: list[Platform], trial: Trial) -> None:
    try_out(platforms, build(platforms), trial)
