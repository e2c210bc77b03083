"""digest.py GAME: what tests/cross/digest.c prints, through the installed wheel."""

import sys

import tablerules

try:
    game = tablerules.load(sys.argv[1])
except tablerules.Error as error:
    print(error)
    sys.exit(1)
print(tablerules.simulate(game, 20, seed=7, threads=2)["digest"])
