"""What each game's features and compact actions mean, for the tables on its page."""

OWN_FEATURES = {"blob-ball"}  # which are not its view's fields, though some have their names
REPEATS = ("tribes.1.", "tribes.2.", "tribes.3.")  # of the rows for seat 0

FEATURES = {
    "goofspiel": {
        "prize": "the prize that is being bid for",
        "prizes": "the prizes not yet turned up",
        "hands": "each seat's cards. A rival's still has its sealed bid.",
        "waiting": "the seats that have yet to bid",
        "scores": "each seat's points",
        "bid": "the viewer's own sealed bid",
    },
    "turn-the-tide": {
        "step": "`deal`, `tide`, `play` or `over`",
        "rounds_done": "the rounds that are finished",
        "tricks_done": "the tricks that are finished in this round",
        "scores": "each seat's points",
        "afloat": "the seats that are still in this round",
        "waiting": "the seats that have yet to play to this trick",
        "buoys": "each seat's buoys",
        "water": "the tide in front of each seat, or 0",
        "low_tide": "the lower tide on offer, or the only one drawn so far",
        "high_tide": "the higher tide on offer",
        "tide_pile": "how many of each tide are left to draw",
        "played": "the cards shown in this round",
        "revealed": "the cards shown in any round",
        "dealt": "how many cards have been dealt",
        "starting_buoys": "the buoys that each seat's hand begins a round with",
        "hands": "by seat, all of a hand that the viewer has held, or else its revealed cards",
        "bid": "the viewer's own sealed card",
        "playable": "for each seat, a flag for each card in `hands` that it has yet to play",
    },
    "jelly-monster-lab": {
        "step": "`ring`, `deal`, `first-draw`, `move`, `choose`, `draw` or `over`",
        "player": "the seat whose turn or draw it is",
        "turns": "the turns that are finished",
        "ring": "the lab in each place of the ring, from `a` to `f`",
        "meeples": "each seat's place, which is a lab or, last, the center",
        "lying": "the seats whose meeples lie down",
        "trails": "for each lab, the seat whose trail it has",
        "lab_sizes": "the number of cards in each lab",
        "hand_sizes": "the number of cards in each seat's hand",
        "achieved_sizes": "the number of experiments that each seat has achieved",
        "center_size": "the number of experiments in the center",
        "undealt_size": "the number of parts yet to be dealt",
        "known": "for each lab, the copies of each card that the viewer knows to be there; the "
        "parts come first, and then the experiments",
        "hand": "likewise in the viewer's hand",
        "achieved": "the viewer's achieved experiments",
        "scores": "each seat's points, or -1 while they are hidden",
    },
    "blob-ball": {
        "planes": "Planes of rows by columns, with the viewer's own line as the first row. The "
        "first 12 have a 1 for one own character each: the jacks, queens and kings in turn. The "
        "next 3 have 0.25 for each of the other team's jacks, queens and kings. The last has a 1 "
        "for the blob.",
        "to_blob": "for each own character and then each of the others, the columns and rows to "
        "the blob: 0.5 for none, and 0 or 1 for the whole field",
        "own_crew": "a flag for each own character on the blob",
        "other_crew": "likewise for the other team",
        "holder": "one-hot: the viewer or the other holds the blob",
        "scorer": "one-hot: the viewer or the other has scored",
        "turns_played": "as a share of `max-turns`",
        "step": "one-hot: `action`, `card`, `direction`, `distance` or `over`",
        "player": "one-hot: it is the viewer's turn or the other's",
        "actions_left": "one-hot, from 0",
        "ready": "a flag for each character that may still move in this turn",
        "carried": "1 if the blob has been carried in this turn",
        "own_deck": "a flag for each card left in the viewer's deck",
        "other_deck": "likewise in the other's",
        "physics_deck": "likewise in the physics deck",
        "free_war": "1 if this war or bounce is the one that closes the turn",
        "war.sides": "flags for the lifter, the defender and physics being in the war",
        "war.lifter_card": "one-hot: the card that the lifter has drawn",
        "war.defender_card": "likewise the defender",
        "direction": "one-hot: the bounce's, clockwise from north, which is away from the viewer",
    },
    "primordial-soup": {
        "phase": "the set-up, or one of a round's six phases",
        "step": "what is awaited, in the order of the snapshot's schema",
        "turn.player": "the seat whose turn it is",
        "turn.amoeba": "in phase 1, its amoeba",
        "turn.attacked": "that amoeba has attacked",
        "turn.excess": "the mutation points still to be paid off",
        "turn.bought": "the genes bought in this turn",
        "fight.attacker.player": "the attacker's seat",
        "fight.attacker.amoeba": "its amoeba",
        "fight.victim.player": "the victim's seat",
        "fight.victim.amoeba": "its amoeba",
        "fight.origin": "the space where the attack was made",
        "fight.attempt": "the first attempt or the second",
        "fight.tried": "whether the victim has tried to defend, and to escape",
        "fight.fled": "the space that it has fled",
        "fight.duel": "the first duel or the second",
        "fight.roll": "the attacker's roll",
        "trip.player": "the seat of the amoeba that drifts, moves or escapes",
        "trip.amoeba": "that amoeba",
        "trip.leg_left": "a second leg is left",
        "trip.offered": "whether the dice offer west, north, east, south and nowhere",
        "hop.player": "the seat of the amoeba that carries, or is asked to follow",
        "hop.amoeba": "that amoeba",
        "hop.from": "the space that it comes from",
        "hop.carried": "the cubes carried so far",
        "drift": "the current card's drift, west, north, east, south or none",
        "ozone": "the current card's ozone",
        "deck": "how many of each environment card are to come",
        "tribes.0.ladder": "the viewer's place on the ladder. The five `tribes` rows then repeat "
        "for each other seat.",
        "tribes.0.bp": "its biological points",
        "tribes.0.genes": "its genes",
        "tribes.0.spaces": "each of its amoebas' space, from `a1` to `e4`",
        "tribes.0.damage": "each one's damage",
        "cubes": "each space's cubes of each seat's colour",
    },
}

# Where they are not simply the ids.
ACTIONS = {
    "blob-ball": """They are the same on a field of any size.

| compact actions | are |
| --- | --- |
| 0 to 287 | `move`: 24 displacements for each character, in the order of the planes |
| 288 | `lift` |
| 289 to 312 | `carry`: the same 24 displacements |
| 313 | `carry goal` |
| 314 | `end` |

The displacements are the spaces within three steps. They are numbered row by row, from three rows \
towards the mover's own line to three rows away from it, and within a row from column `a` on.""",
    "primordial-soup": "They are the players' ids under [Actions](#actions), but every seat and "
    "colour in a move counts clockwise from the mover, whose own is 0. That goes for a meal's "
    "colours too.",
}
