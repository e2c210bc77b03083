"""Prints the native tool's digests of the networks' games, for a binding to print the same."""

import json
import os
import subprocess
from pathlib import Path

SETTINGS = {"blob-ball": "--set=width=5 --set=length=5 --set=max-turns=40", "goofspiel": ""}

for game, settings in SETTINGS.items():
    tool = os.environ["TABLERULES"], f"--bot=league={Path(__file__).with_name(game)}.safetensors"
    words = f"simulate {game} {settings} --games=6 --seed=7 --bots=league,league:8 --json"
    print("digest", game, json.loads(subprocess.check_output([*tool, *words.split()]))["digest"])
