// Written by scripts/generate. Do not edit.

/** The types of each game by its name. A file from tablerules.generate adds one. */
export interface Games {
  readonly "blob-ball": {
    readonly action:
      | Readonly<{ kind: "move"; character: string; space: string }>
      | Readonly<{ kind: "lift" }>
      | Readonly<{ kind: "carry"; space: string }>
      | Readonly<{ kind: "carry-goal" }>
      | Readonly<{ kind: "end" }>
      | Readonly<{ kind: "card"; card: number }>
      | Readonly<{ kind: "direction"; direction: string }>
      | Readonly<{ kind: "distance"; distance: number }>;
    readonly event:
      | Readonly<{ kind: "turn-began"; turn: number; player: number }>
      | Readonly<{ kind: "moved"; player: number; character: string; from: string; to: string }>
      | Readonly<{ kind: "carried"; player: number; from: string; to: string }>
      | Readonly<{ kind: "went-along"; player: number; character: string; to: string }>
      | Readonly<{ kind: "carried-out"; player: number; from: string }>
      | Readonly<{ kind: "passed"; player: number }>
      | Readonly<{ kind: "lift-tried"; player: number }>
      | Readonly<{ kind: "free-war"; player: number }>
      | Readonly<{ kind: "card-drawn"; side: string; card: number; total: number }>
      | Readonly<{ kind: "deck-restored"; side: string }>
      | Readonly<{ kind: "war-tied"; total: number }>
      | Readonly<{ kind: "war-won"; side: string }>
      | Readonly<{ kind: "lifted"; player: number }>
      | Readonly<{ kind: "dropped"; player: number }>
      | Readonly<{ kind: "slipped"; direction: string }>
      | Readonly<{ kind: "bounced"; distance: number; from: string; to: string }>
      | Readonly<{ kind: "bounced-out"; distance: number; from: string }>
      | Readonly<{ kind: "scored"; player: number }>
      | Readonly<{ kind: "time-up"; turns: number }>
      | Readonly<{ kind: "side-taken"; player: number; side: string; bonus: number }>;
    readonly refusal:
      | Readonly<{ kind: "no-such-move" }>
      | Readonly<{ kind: "other-game" }>
      | Readonly<{ kind: "game-over" }>
      | Readonly<{ kind: "no-such-seat" }>
      | Readonly<{ kind: "not-your-turn"; player: number }>
      | Readonly<{ kind: "chance-to-move" }>
      | Readonly<{ kind: "player-to-move" }>
      | Readonly<{ kind: "wrong-step" }>
      | Readonly<{ kind: "already-moved"; character: string }>
      | Readonly<{ kind: "already-there"; character: string; space: string }>
      | Readonly<{ kind: "too-far"; rank: string; speed: number; space: string; distance: number }>
      | Readonly<{ kind: "already-holding" }>
      | Readonly<{ kind: "too-few-to-lift"; count: number }>
      | Readonly<{ kind: "not-holding" }>
      | Readonly<{ kind: "already-carried" }>
      | Readonly<{ kind: "blob-already-there"; space: string }>
      | Readonly<{ kind: "too-far-to-carry"; speed: number; space: string; distance: number }>
      | Readonly<{ kind: "goal-too-far"; speed: number; rows: number }>
      | Readonly<{ kind: "card-gone"; side: string; card: number }>;
    readonly prompt:
      | Readonly<{ kind: "over" }>
      | Readonly<{ kind: "action"; left: number }>
      | Readonly<{ kind: "card"; side: string }>
      | Readonly<{ kind: "direction" }>
      | Readonly<{ kind: "distance"; direction: string }>;
    readonly components: {
      readonly rank: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly speed: number;
        readonly carrying_speed: number;
        readonly war_bonus: number;
      }>;
      readonly character: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly rank: string;
        readonly speed: number;
        readonly carrying_speed: number;
        readonly war_bonus: number;
      }>;
      readonly space: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly x: number;
        readonly y: number;
        readonly neighbours: ReadonlyArray<string>;
        readonly rows_to_goal: ReadonlyArray<number>;
      }>;
      readonly direction: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly dx: number;
        readonly dy: number;
      }>;
      readonly distance: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly copies: number;
      }>;
      readonly card: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
      }>;
    };
    readonly derived: {
      readonly turn: number;
      readonly turns: number;
      readonly moved: ReadonlyArray<string>;
      readonly crews: ReadonlyArray<ReadonlyArray<string>>;
      readonly war_bonuses: ReadonlyArray<number>;
      readonly carrying_speeds: ReadonlyArray<number>;
      readonly lift_odds: number;
    };
    readonly fields: {
      readonly step: string;
      readonly turns_played: number;
      readonly player: number;
      readonly actions_left: number;
      readonly ready: ReadonlyArray<string>;
      readonly carried: boolean;
      readonly blob: string;
      readonly holder: number | null;
      readonly teams: ReadonlyArray<{
        readonly [name: string]: string;
      }>;
      readonly decks: ReadonlyArray<ReadonlyArray<number>>;
      readonly physics_deck: ReadonlyArray<number>;
      readonly free_war: boolean;
      readonly war: {
        readonly sides: ReadonlyArray<string>;
        readonly lifter_card: number | null;
        readonly defender_card: number | null;
      };
      readonly direction: string | null;
      readonly scorer: number | null;
    };
    readonly openFields: {
      readonly step: string;
      readonly turns_played: number;
      readonly player: number;
      readonly actions_left: number;
      readonly ready: ReadonlyArray<string>;
      readonly carried: boolean;
      readonly blob: string;
      readonly holder: number | null;
      readonly teams: ReadonlyArray<{
        readonly [name: string]: string;
      }>;
      readonly decks: ReadonlyArray<ReadonlyArray<number>>;
      readonly physics_deck: ReadonlyArray<number>;
      readonly free_war: boolean;
      readonly war: {
        readonly sides: ReadonlyArray<string>;
        readonly lifter_card: number | null;
        readonly defender_card: number | null;
      };
      readonly direction: string | null;
      readonly scorer: number | null;
    };
  };
  readonly goofspiel: {
    readonly action:
      | Readonly<{ kind: "bid"; card: number }>
      | Readonly<{ kind: "prize"; card: number }>;
    readonly event:
      | Readonly<{ kind: "prize-turned"; prize: number }>
      | Readonly<{ kind: "bid-made"; player: number; card: number | null }>
      | Readonly<{ kind: "bid-revealed"; player: number; card: number }>
      | Readonly<{ kind: "prize-won"; player: number; prize: number }>
      | Readonly<{ kind: "prize-tied"; prize: number }>;
    readonly refusal:
      | Readonly<{ kind: "no-such-move" }>
      | Readonly<{ kind: "other-game" }>
      | Readonly<{ kind: "game-over" }>
      | Readonly<{ kind: "no-such-seat" }>
      | Readonly<{ kind: "not-your-turn"; player: number }>
      | Readonly<{ kind: "chance-to-move" }>
      | Readonly<{ kind: "player-to-move" }>
      | Readonly<{ kind: "wrong-step" }>
      | Readonly<{ kind: "already-bid"; card: number }>
      | Readonly<{ kind: "prize-gone"; card: number }>;
    readonly prompt:
      | Readonly<{ kind: "over" }>
      | Readonly<{ kind: "prize" }>
      | Readonly<{ kind: "bid"; prize: number }>;
    readonly components: {
      readonly card: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly points: number;
      }>;
    };
    readonly derived: {
      readonly round: number;
      readonly rounds: number;
      readonly has_bid: ReadonlyArray<number>;
      readonly points_left: number;
    };
    readonly fields: {
      readonly prize: number | null;
      readonly prizes: ReadonlyArray<number>;
      readonly hands: ReadonlyArray<ReadonlyArray<number>>;
      readonly waiting: ReadonlyArray<number>;
      readonly scores: ReadonlyArray<number>;
      readonly bid: number | null;
    };
    readonly openFields: {
      readonly prize: number | null;
      readonly prizes: ReadonlyArray<number>;
      readonly hands: ReadonlyArray<ReadonlyArray<number>>;
      readonly waiting: ReadonlyArray<number>;
      readonly scores: ReadonlyArray<number>;
      readonly bids: ReadonlyArray<number | null>;
    };
  };
  readonly "jelly-monster-lab": {
    readonly action:
      | Readonly<{ kind: "go"; place: string }>
      | Readonly<{ kind: "drop"; card: string }>
      | Readonly<{ kind: "pass" }>
      | Readonly<{ kind: "keep"; card: string }>
      | Readonly<{ kind: "done" }>
      | Readonly<{ kind: "lab"; lab: string }>
      | Readonly<{ kind: "part"; part: string }>
      | Readonly<{ kind: "draw"; experiment: string }>;
    readonly event:
      | Readonly<{ kind: "lab-placed"; lab: string; slot: number }>
      | Readonly<{ kind: "part-dealt"; lab: string; part: string | null }>
      | Readonly<{ kind: "experiment-drawn"; player: number; experiment: string | null }>
      | Readonly<{ kind: "lab-entered"; player: number; lab: string }>
      | Readonly<{ kind: "center-entered"; player: number }>
      | Readonly<{ kind: "lay-down"; player: number }>
      | Readonly<{ kind: "stood-up"; player: number }>
      | Readonly<{ kind: "lab-checked"; player: number; owner: number; lab: string }>
      | Readonly<{ kind: "experiment-achieved"; player: number; experiment: string | null; lab: string; score: number | null }>
      | Readonly<{ kind: "trail-laid"; player: number; lab: string }>
      | Readonly<{ kind: "hand-added"; player: number; cards: number; lab: string }>
      | Readonly<{ kind: "card-kept"; player: number; card: string | null; lab: string }>
      | Readonly<{ kind: "cards-left"; player: number; cards: number; lab: string }>
      | Readonly<{ kind: "card-dropped"; player: number; card: string | null; lab: string }>
      | Readonly<{ kind: "passed"; player: number }>
      | Readonly<{ kind: "target-reached"; target: number }>
      | Readonly<{ kind: "out-of-turns"; turns: number }>
      | Readonly<{ kind: "score-revealed"; player: number; score: number }>
      | Readonly<{ kind: "card-found"; player: number; card: string | null; lab: string }>
      | Readonly<{ kind: "lab-forgotten"; player: number; lab: string }>;
    readonly refusal:
      | Readonly<{ kind: "no-such-move" }>
      | Readonly<{ kind: "other-game" }>
      | Readonly<{ kind: "game-over" }>
      | Readonly<{ kind: "no-such-seat" }>
      | Readonly<{ kind: "not-your-turn"; player: number }>
      | Readonly<{ kind: "chance-to-move" }>
      | Readonly<{ kind: "player-to-move" }>
      | Readonly<{ kind: "wrong-step" }>
      | Readonly<{ kind: "already-there" }>
      | Readonly<{ kind: "not-adjacent"; lab: string; from: string }>
      | Readonly<{ kind: "own-trail"; lab: string }>
      | Readonly<{ kind: "lying-down" }>
      | Readonly<{ kind: "no-room-to-draw" }>
      | Readonly<{ kind: "not-locked"; place: string }>
      | Readonly<{ kind: "must-drop" }>
      | Readonly<{ kind: "not-in-hand"; card: string }>
      | Readonly<{ kind: "not-in-lab"; lab: string; card: string }>
      | Readonly<{ kind: "hand-full" }>
      | Readonly<{ kind: "lab-taken"; lab: string }>
      | Readonly<{ kind: "part-gone"; part: string }>
      | Readonly<{ kind: "experiment-gone"; experiment: string }>;
    readonly prompt:
      | Readonly<{ kind: "over" }>
      | Readonly<{ kind: "lab"; slot: number }>
      | Readonly<{ kind: "part"; lab: string }>
      | Readonly<{ kind: "draw"; player: number }>
      | Readonly<{ kind: "go" }>
      | Readonly<{ kind: "drop"; lab: string }>
      | Readonly<{ kind: "pass" }>
      | Readonly<{ kind: "keep"; lab: string; room: number }>;
    readonly components: {
      readonly part: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly copies: number;
      }>;
      readonly experiment: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly parts: ReadonlyArray<string>;
        readonly lab: string;
        readonly points: number;
      }>;
      readonly card: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly copies: number;
        readonly part: string | null;
        readonly experiment: string | null;
      }>;
      readonly lab: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly experiments: ReadonlyArray<string>;
      }>;
      readonly place: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
      }>;
      readonly slot: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly x: number;
        readonly y: number;
        readonly neighbours: ReadonlyArray<number>;
      }>;
    };
    readonly derived: {
      readonly max_turns: number;
      readonly target: number;
      readonly target_reached: boolean;
      readonly hand_limit: number;
      readonly center_size: number;
      readonly neighbours: {
        readonly [name: string]: ReadonlyArray<string>;
      };
      readonly unknown: {
        readonly [name: string]: number;
      };
    };
    readonly fields: {
      readonly step: string;
      readonly player: number;
      readonly turns: number;
      readonly ring: ReadonlyArray<string | null>;
      readonly meeples: ReadonlyArray<string>;
      readonly lying: ReadonlyArray<number>;
      readonly trails: {
        readonly [name: string]: number | null;
      };
      readonly lab_sizes: {
        readonly [name: string]: number;
      };
      readonly hand_sizes: ReadonlyArray<number>;
      readonly achieved_sizes: ReadonlyArray<number>;
      readonly center_size: number;
      readonly undealt_size: number;
      readonly known: {
        readonly [name: string]: ReadonlyArray<string>;
      };
      readonly hand: ReadonlyArray<string>;
      readonly achieved: ReadonlyArray<string>;
      readonly scores: ReadonlyArray<number>;
    };
    readonly openFields: {
      readonly step: string;
      readonly player: number;
      readonly turns: number;
      readonly ring: ReadonlyArray<string | null>;
      readonly meeples: ReadonlyArray<string>;
      readonly lying: ReadonlyArray<number>;
      readonly trails: {
        readonly [name: string]: number | null;
      };
      readonly labs: {
        readonly [name: string]: ReadonlyArray<string>;
      };
      readonly unseen: {
        readonly [name: string]: ReadonlyArray<string>;
      };
      readonly hands: ReadonlyArray<ReadonlyArray<string>>;
      readonly achieved: ReadonlyArray<ReadonlyArray<string>>;
    };
  };
  readonly "primordial-soup": {
    readonly action:
      | Readonly<{ kind: "start"; space: number }>
      | Readonly<{ kind: "place"; amoeba: number; space: string }>
      | Readonly<{ kind: "drift" }>
      | Readonly<{ kind: "move" }>
      | Readonly<{ kind: "stay" }>
      | Readonly<{ kind: "go"; direction: string }>
      | Readonly<{ kind: "carry"; colour: number }>
      | Readonly<{ kind: "follow" }>
      | Readonly<{ kind: "eat"; meal: string }>
      | Readonly<{ kind: "eat-from"; meal: string; host: number }>
      | Readonly<{ kind: "starve" }>
      | Readonly<{ kind: "attack"; player: number; amoeba: number }>
      | Readonly<{ kind: "defend" }>
      | Readonly<{ kind: "escape" }>
      | Readonly<{ kind: "again" }>
      | Readonly<{ kind: "pay" }>
      | Readonly<{ kind: "lose"; gene: string }>
      | Readonly<{ kind: "buy"; gene: string }>
      | Readonly<{ kind: "upgrade"; gene: string }>
      | Readonly<{ kind: "pass" }>
      | Readonly<{ kind: "environment"; card: string }>
      | Readonly<{ kind: "first"; player: number }>
      | Readonly<{ kind: "roll"; face: number }>;
    readonly event:
      | Readonly<{ kind: "round-began"; round: number }>
      | Readonly<{ kind: "phase-began"; phase: string }>
      | Readonly<{ kind: "environment-turned"; card: string; drift: string; ozone: number }>
      | Readonly<{ kind: "first-chosen"; player: number }>
      | Readonly<{ kind: "start-taken"; player: number; space: number }>
      | Readonly<{ kind: "passed"; player: number }>
      | Readonly<{ kind: "bp-gained"; player: number; amount: number; bp: number }>
      | Readonly<{ kind: "bp-paid"; player: number; amount: number; bp: number }>
      | Readonly<{ kind: "cubes-added"; space: string; count: number; colour: number }>
      | Readonly<{ kind: "rolled"; player: number; amoeba: number; face: number }>
      | Readonly<{ kind: "placed"; player: number; amoeba: number; space: string }>
      | Readonly<{ kind: "damaged"; player: number; amoeba: number; damage: number }>
      | Readonly<{ kind: "died"; player: number; amoeba: number; space: string }>
      | Readonly<{ kind: "drifted"; player: number; amoeba: number; direction: string }>
      | Readonly<{ kind: "move-began"; player: number; amoeba: number }>
      | Readonly<{ kind: "second-leg-began"; player: number; amoeba: number }>
      | Readonly<{ kind: "followed"; player: number; amoeba: number }>
      | Readonly<{ kind: "hopped"; player: number; amoeba: number; from: string; to: string }>
      | Readonly<{ kind: "stayed"; player: number; amoeba: number; space: string }>
      | Readonly<{ kind: "cube-carried"; player: number; colour: number; from: string; to: string }>
      | Readonly<{ kind: "ate"; player: number; amoeba: number; meal: string; space: string }>
      | Readonly<{ kind: "host-tapped"; player: number; amoeba: number; host: number }>
      | Readonly<{ kind: "starved"; player: number; amoeba: number; space: string }>
      | Readonly<{ kind: "devoured"; player: number; amoeba: number; space: string }>
      | Readonly<{ kind: "attacked"; player: number; amoeba: number; victim_player: number; victim_amoeba: number; attempt: number }>
      | Readonly<{ kind: "duel-began"; player: number; amoeba: number; duel: number }>
      | Readonly<{ kind: "duel-won"; player: number; amoeba: number }>
      | Readonly<{ kind: "escape-began"; player: number; amoeba: number }>
      | Readonly<{ kind: "attempt-failed"; player: number; amoeba: number }>
      | Readonly<{ kind: "defect-found"; player: number; excess: number }>
      | Readonly<{ kind: "gene-lost"; player: number; gene: string }>
      | Readonly<{ kind: "gene-bought"; player: number; gene: string }>
      | Readonly<{ kind: "gene-upgraded"; player: number; gene: string; advanced: string }>
      | Readonly<{ kind: "climbed"; player: number; from: number; to: number }>
      | Readonly<{ kind: "game-won"; player: number }>;
    readonly refusal:
      | Readonly<{ kind: "no-such-move" }>
      | Readonly<{ kind: "other-game" }>
      | Readonly<{ kind: "game-over" }>
      | Readonly<{ kind: "no-such-seat" }>
      | Readonly<{ kind: "not-your-turn"; player: number }>
      | Readonly<{ kind: "chance-to-move" }>
      | Readonly<{ kind: "player-to-move" }>
      | Readonly<{ kind: "wrong-step" }>
      | Readonly<{ kind: "needs-gene"; gene: string }>
      | Readonly<{ kind: "no-bp" }>
      | Readonly<{ kind: "card-gone"; card: string }>
      | Readonly<{ kind: "start-taken"; space: number }>
      | Readonly<{ kind: "already-on-board"; amoeba: number }>
      | Readonly<{ kind: "space-taken"; space: string }>
      | Readonly<{ kind: "division-cost"; cost: number; bp: number }>
      | Readonly<{ kind: "own-amoeba-there"; space: string }>
      | Readonly<{ kind: "not-adjacent"; space: string }>
      | Readonly<{ kind: "blocked"; direction: string; space: string }>
      | Readonly<{ kind: "not-offered"; direction: string }>
      | Readonly<{ kind: "no-such-cube"; space: string; colour: number }>
      | Readonly<{ kind: "own-colour" }>
      | Readonly<{ kind: "not-a-meal"; meal: string }>
      | Readonly<{ kind: "not-a-hosted-meal"; meal: string }>
      | Readonly<{ kind: "meal-missing"; space: string; meal: string }>
      | Readonly<{ kind: "own-host" }>
      | Readonly<{ kind: "host-absent"; host: number; space: string }>
      | Readonly<{ kind: "host-without-bp"; host: number }>
      | Readonly<{ kind: "not-starving"; space: string }>
      | Readonly<{ kind: "already-attacked" }>
      | Readonly<{ kind: "self-attack" }>
      | Readonly<{ kind: "own-victim" }>
      | Readonly<{ kind: "out-of-reach"; player: number; amoeba: number }>
      | Readonly<{ kind: "armored"; player: number }>
      | Readonly<{ kind: "already-tried"; reaction: string }>
      | Readonly<{ kind: "gene-not-held"; gene: string }>
      | Readonly<{ kind: "gene-held"; gene: string }>
      | Readonly<{ kind: "sold-out"; gene: string }>
      | Readonly<{ kind: "gene-cost"; gene: string; price: number; bp: number }>
      | Readonly<{ kind: "advanced-gene"; gene: string }>
      | Readonly<{ kind: "superseded"; gene: string; advanced: string }>
      | Readonly<{ kind: "no-upgrade"; gene: string }>
      | Readonly<{ kind: "just-bought"; gene: string }>
      | Readonly<{ kind: "on-the-ladder"; player: number }>;
    readonly prompt:
      | Readonly<{ kind: "over" }>
      | Readonly<{ kind: "environment" }>
      | Readonly<{ kind: "first" }>
      | Readonly<{ kind: "start" }>
      | Readonly<{ kind: "place" }>
      | Readonly<{ kind: "open"; amoeba: number; space: string }>
      | Readonly<{ kind: "feed"; amoeba: number; space: string }>
      | Readonly<{ kind: "defect"; excess: number }>
      | Readonly<{ kind: "buy"; bp: number }>
      | Readonly<{ kind: "divide"; cost: number }>
      | Readonly<{ kind: "strike" }>
      | Readonly<{ kind: "react"; amoeba: number; attacker: number }>
      | Readonly<{ kind: "duel"; player: number; amoeba: number }>
      | Readonly<{ kind: "second-attempt"; player: number; amoeba: number }>
      | Readonly<{ kind: "roll"; player: number; amoeba: number }>
      | Readonly<{ kind: "go"; amoeba: number; space: string }>
      | Readonly<{ kind: "second-leg"; amoeba: number; space: string }>
      | Readonly<{ kind: "carry"; left: number; from: string; to: string }>
      | Readonly<{ kind: "follow"; amoeba: number; to: string }>;
    readonly components: {
      readonly gene: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly price: number;
        readonly mutation: number;
        readonly relief: number;
        readonly copies: number;
        readonly counts_as: number;
        readonly upgrades: ReadonlyArray<string>;
        readonly upgrade: string | null;
      }>;
      readonly space: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly x: number;
        readonly y: number;
        readonly neighbours: ReadonlyArray<string>;
      }>;
      readonly amoeba: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
      }>;
      readonly rung: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
      }>;
      readonly direction: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly dx: number;
        readonly dy: number;
      }>;
      readonly face: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly offers: ReadonlyArray<string>;
      }>;
      readonly card: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly drift: string;
        readonly ozone: number;
        readonly copies: number;
      }>;
      readonly colour: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly cubes: number;
      }>;
      readonly meal: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly cubes: ReadonlyArray<number>;
      }>;
      readonly phase: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
      }>;
    };
    readonly derived: {
      readonly round: number;
      readonly rounds: number;
      readonly finish: number;
      readonly environment: string | null;
      readonly pool: {
        readonly [name: string]: number;
      };
      readonly reserve: ReadonlyArray<number>;
      readonly mutation: ReadonlyArray<number>;
      readonly amoebas: ReadonlyArray<number>;
      readonly climb: ReadonlyArray<number>;
      readonly fatal_damage: ReadonlyArray<number>;
      readonly division_cost: ReadonlyArray<number>;
    };
    readonly fields: {
      readonly phase: string;
      readonly step: string;
      readonly turn: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly attacked: boolean;
        readonly excess: number;
        readonly bought: ReadonlyArray<string>;
      };
      readonly fight: {
        readonly attacker: {
          readonly player: number | null;
          readonly amoeba: number | null;
        };
        readonly victim: {
          readonly player: number | null;
          readonly amoeba: number | null;
        };
        readonly origin: string | null;
        readonly attempt: number;
        readonly tried: ReadonlyArray<string>;
        readonly fled: string | null;
        readonly duel: number;
        readonly roll: number | null;
      };
      readonly trip: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly leg_left: boolean;
        readonly offered: ReadonlyArray<string>;
      };
      readonly hop: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly from: string | null;
        readonly carried: number;
      };
      readonly drift: string;
      readonly ozone: number;
      readonly deck: ReadonlyArray<string>;
      readonly tribes: ReadonlyArray<{
        readonly ladder: number;
        readonly bp: number;
        readonly genes: ReadonlyArray<string>;
        readonly spaces: {
          readonly [name: string]: string | null;
        };
        readonly damage: {
          readonly [name: string]: number;
        };
      }>;
      readonly cubes: {
        readonly [name: string]: ReadonlyArray<number>;
      };
    };
    readonly openFields: {
      readonly phase: string;
      readonly step: string;
      readonly turn: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly attacked: boolean;
        readonly excess: number;
        readonly bought: ReadonlyArray<string>;
      };
      readonly fight: {
        readonly attacker: {
          readonly player: number | null;
          readonly amoeba: number | null;
        };
        readonly victim: {
          readonly player: number | null;
          readonly amoeba: number | null;
        };
        readonly origin: string | null;
        readonly attempt: number;
        readonly tried: ReadonlyArray<string>;
        readonly fled: string | null;
        readonly duel: number;
        readonly roll: number | null;
      };
      readonly trip: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly leg_left: boolean;
        readonly offered: ReadonlyArray<string>;
      };
      readonly hop: {
        readonly player: number | null;
        readonly amoeba: number | null;
        readonly from: string | null;
        readonly carried: number;
      };
      readonly drift: string;
      readonly ozone: number;
      readonly deck: ReadonlyArray<string>;
      readonly tribes: ReadonlyArray<{
        readonly ladder: number;
        readonly bp: number;
        readonly genes: ReadonlyArray<string>;
        readonly spaces: {
          readonly [name: string]: string | null;
        };
        readonly damage: {
          readonly [name: string]: number;
        };
      }>;
      readonly cubes: {
        readonly [name: string]: ReadonlyArray<number>;
      };
    };
  };
  readonly "turn-the-tide": {
    readonly action:
      | Readonly<{ kind: "play"; card: number }>
      | Readonly<{ kind: "deal"; card: number }>
      | Readonly<{ kind: "tide"; tide: number }>;
    readonly event:
      | Readonly<{ kind: "dealt"; player: number; card: number | null }>
      | Readonly<{ kind: "round-begun"; round: number }>
      | Readonly<{ kind: "buoys-taken"; player: number; buoys: number }>
      | Readonly<{ kind: "tide-drawn"; tide: number }>
      | Readonly<{ kind: "bid-made"; player: number; card: number | null }>
      | Readonly<{ kind: "bid-revealed"; player: number; card: number }>
      | Readonly<{ kind: "tide-taken"; player: number; tide: number }>
      | Readonly<{ kind: "buoy-lost"; player: number; left: number }>
      | Readonly<{ kind: "went-out"; player: number }>
      | Readonly<{ kind: "scored"; player: number; points: number }>
      | Readonly<{ kind: "hand-passed"; giver: number; taker: number }>
      | Readonly<{ kind: "card-found"; player: number; card: number | null }>;
    readonly refusal:
      | Readonly<{ kind: "no-such-move" }>
      | Readonly<{ kind: "other-game" }>
      | Readonly<{ kind: "game-over" }>
      | Readonly<{ kind: "no-such-seat" }>
      | Readonly<{ kind: "not-your-turn"; player: number }>
      | Readonly<{ kind: "chance-to-move" }>
      | Readonly<{ kind: "player-to-move" }>
      | Readonly<{ kind: "wrong-step" }>
      | Readonly<{ kind: "not-in-hand"; card: number }>
      | Readonly<{ kind: "already-played"; card: number }>
      | Readonly<{ kind: "already-dealt"; card: number }>
      | Readonly<{ kind: "tide-gone"; tide: number }>;
    readonly prompt:
      | Readonly<{ kind: "over" }>
      | Readonly<{ kind: "deal"; player: number }>
      | Readonly<{ kind: "tide" }>
      | Readonly<{ kind: "play"; low: number; high: number }>;
    readonly components: {
      readonly card: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly half_buoys: number;
      }>;
      readonly tide: ReadonlyArray<{
        readonly name: string;
        readonly value: number;
        readonly label: string;
        readonly help: string;
        readonly copies: number;
      }>;
    };
    readonly derived: {
      readonly round: number;
      readonly rounds: number;
      readonly trick: number;
      readonly tricks: number;
      readonly hand_size: number;
      readonly cards_to_deal: number;
      readonly starting_buoys: ReadonlyArray<number>;
      readonly out: ReadonlyArray<number>;
      readonly has_bid: ReadonlyArray<number>;
      readonly highest_water: ReadonlyArray<number>;
      readonly hands_seen: ReadonlyArray<number>;
      readonly unplayed: ReadonlyArray<ReadonlyArray<number>>;
      readonly played: ReadonlyArray<ReadonlyArray<number>>;
      readonly never_shown: ReadonlyArray<ReadonlyArray<number>>;
    };
    readonly fields: {
      readonly step: string;
      readonly rounds_done: number;
      readonly tricks_done: number;
      readonly scores: ReadonlyArray<number>;
      readonly afloat: ReadonlyArray<number>;
      readonly waiting: ReadonlyArray<number>;
      readonly buoys: ReadonlyArray<number>;
      readonly water: ReadonlyArray<number>;
      readonly low_tide: number | null;
      readonly high_tide: number | null;
      readonly tide_pile: ReadonlyArray<number>;
      readonly played: ReadonlyArray<number>;
      readonly revealed: ReadonlyArray<number>;
      readonly dealt: number;
      readonly starting_buoys: ReadonlyArray<number>;
      readonly hands: ReadonlyArray<ReadonlyArray<number>>;
      readonly bid: number | null;
    };
    readonly openFields: {
      readonly step: string;
      readonly rounds_done: number;
      readonly tricks_done: number;
      readonly scores: ReadonlyArray<number>;
      readonly afloat: ReadonlyArray<number>;
      readonly waiting: ReadonlyArray<number>;
      readonly buoys: ReadonlyArray<number>;
      readonly water: ReadonlyArray<number>;
      readonly low_tide: number | null;
      readonly high_tide: number | null;
      readonly tide_pile: ReadonlyArray<number>;
      readonly played: ReadonlyArray<number>;
      readonly revealed: ReadonlyArray<number>;
      readonly hands: ReadonlyArray<ReadonlyArray<number>>;
      readonly bids: ReadonlyArray<number | null>;
    };
  };
}
