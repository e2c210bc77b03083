import {
  c,
  cells,
  ERROR,
  int,
  int32,
  intAt,
  memory,
  must,
  OUT,
  oneOf,
  readText,
  withInts,
  withRoom,
  withText,
} from "./boundary.js";
import { badArgument, TableRulesError } from "./errors.js";
import { TBR_ROW_SIZE, TBR_UNBOUNDED, tbr_facts } from "./generated/native.js";
import { Handle, textOf } from "./handle.js";
import { games, states } from "./pools.js";
import { State } from "./position.js";
import { idOf, Row } from "./row.js";
import type {
  Catalog,
  Description,
  Message,
  Messages,
  ObservationField,
  OptionInfo,
} from "./types.js";

/** An action's id, or its text in the game's notation. */
export type Action = number | string;

/** Options by name, or as text such as "players=3; cards=8". Any left out has its default. */
export type Options = string | { readonly [name: string]: OptionInfo["value"] };

/** The documents that have a JSON Schema. */
export type Document = "snapshot" | "view" | "event" | "derived" | "components";

/** A game's sizes and bounds. */
export interface Facts {
  readonly players: number;
  /** This many action ids, from 0, are the players'. */
  readonly playerIds: number;
  /** This many after them are chance's. */
  readonly chanceIds: number;
  /** The most actions in one list. */
  readonly maxMoves: number;
  /** The most events from one step. */
  readonly maxEvents: number;
  readonly minScore: number;
  readonly maxScore: number;
  /** How the returns at an end are related. */
  readonly payoffKind: Description["payoff"]["kind"];
  readonly minPayoff: number;
  readonly maxPayoff: number;
  /** The most steps that the players take in one game. */
  readonly maxPlayerSteps: number;
  /** The most steps that chance takes, or null if there is no bound. */
  readonly maxChanceSteps: number | null;
  /** The number of cells in an observation. */
  readonly observationSize: number;
  /** Whether a view ever lacks part of the state. */
  readonly hasSecrets: boolean;
}

function optionsText(options: Options): string {
  if (typeof options === "string") return options;
  if (typeof options !== "object" || options === null) {
    throw badArgument("options", "text or an object", options);
  }
  const settings = Object.entries(options).map(([name, value]) => {
    const text = [value].flat().join(" ");
    const separator = /[;,\r\n]/.exec(name + text) ?? /[=:]/.exec(name);
    if (!separator) return `${name}=${text}`;
    const why = `the option "${name}" may not hold ${JSON.stringify(separator[0])}`;
    throw new TableRulesError("bad-option", why, name);
  });
  return settings.join(";");
}

/** A game with its options. It never changes. */
export class Game<N extends string = string> {
  /** The name for programs, such as "turn-the-tide". */
  readonly name: N;
  /** @internal */
  readonly handle: Handle;
  #description: Description | undefined;
  #facts: Facts | undefined;

  /** @param name One of `Library.gameNames`. */
  constructor(name: N, options: Options = "") {
    const settings = optionsText(options);
    this.name = name;
    this.handle = Handle.of(games, () =>
      withText(name, "name", (...named) =>
        withText(settings, "options", (...set) =>
          int(c.tbr_game_new(...named, ...set, OUT, ERROR)),
        ),
      ),
    );
  }

  /** The name for people. */
  get title(): string {
    return this.describe().title;
  }

  /** How to play, in a few paragraphs. */
  get lesson(): string {
    return this.describe().lesson;
  }

  /** The game's own text as messages for your own gettext. It is read afresh, so keep it. */
  get messages(): Messages {
    return JSON.parse(textOf(c.tbr_game_messages, this.handle.pointer));
  }

  /** The number of seats. */
  get players(): number {
    return this.facts.players;
  }

  /** A table for each type of value, in the order of the values. */
  get components(): Catalog[N]["components"] {
    return this.describe().components;
  }

  /** The fields of an observation, in order. */
  get observationLayout(): readonly ObservationField[] {
    return this.describe().observation;
  }

  /** The game's sizes and bounds. */
  get facts(): Facts {
    this.#facts ??= withRoom(tbr_facts.sizeof, (at) => {
      const { payoff } = this.describe();
      memory.setUint32(at + tbr_facts.size, tbr_facts.sizeof, true);
      must(c.tbr_game_facts(this.handle.pointer, at, ERROR));
      const fact = (name: keyof typeof tbr_facts) => intAt(at + tbr_facts[name]);
      return {
        players: fact("players"),
        playerIds: fact("player_ids"),
        chanceIds: fact("chance_ids"),
        maxMoves: fact("max_moves"),
        maxEvents: fact("max_events"),
        minScore: fact("min_score"),
        maxScore: fact("max_score"),
        payoffKind: payoff.kind,
        minPayoff: payoff.min,
        maxPayoff: payoff.max,
        maxPlayerSteps: fact("max_player_steps"),
        maxChanceSteps:
          fact("max_chance_steps") === TBR_UNBOUNDED ? null : fact("max_chance_steps"),
        observationSize: fact("observation_size"),
        hasSecrets: fact("has_secrets") !== 0,
      };
    });
    return this.#facts;
  }

  /** Whether it is the game of that name, whose types it then has. */
  is<M extends string>(name: M): this is Game<M> {
    return (this.name as string) === name;
  }

  /** Whether the name and every option are the same. */
  equals(other: Game): boolean {
    return (this as Game) === other || this.start().equals(other.start());
  }

  /** The state in which the game begins. */
  start(): State<N> {
    const make = () => int(c.tbr_state_new(this.handle.pointer, OUT, ERROR));
    return new State(Handle.of(states, make), this);
  }

  /** The position that is written in the game's own short form, such as FEN. */
  parsePosition(text: string): State<N> {
    const game = this.handle.pointer;
    return withText(text, "text", (...given) =>
      this.stateGiven(c.tbr_state_from_position(game, ...given, OUT, ERROR)),
    );
  }

  /** @internal The state of this game that a call put at OUT. */
  stateGiven(status: number): State<N> {
    return State.given(status, this);
  }

  /** The title, options, vocabularies, components and labels. Every call gives the same object. */
  describe(): Description {
    this.#description ??= JSON.parse(textOf(c.tbr_game_describe, this.handle.pointer));
    return this.#description as Description;
  }

  /** The JSON Schema of one of this game's documents. */
  schema(document: Document): object {
    const which = oneOf(
      ["snapshot", "view", "event", "derived", "components"],
      document,
      "document",
    );
    const game = this.handle.pointer;
    return JSON.parse(readText((...out) => c.tbr_game_schema(game, which, ...out, ERROR)));
  }

  /** The id of an action that is written in the game's notation. */
  parseAction(text: string): number {
    const game = this.handle.pointer;
    return withText(text, "text", (...given) =>
      int(c.tbr_action_parse(game, ...given, OUT, ERROR)),
    );
  }

  /** An action in the game's notation. */
  actionText(action: number): string {
    const id = int32(action, "action");
    return readText((...out) => c.tbr_action_text(this.handle.pointer, id, ...out, ERROR));
  }

  /** What to put on an action's button. `names` has one for each seat, or none. */
  actionLabel(action: Action, names: readonly string[] = []): string {
    return this.actionRow(action).label(names);
  }

  /** That label as a message for your own gettext. */
  actionMessage(action: Action, names: readonly string[] = []): Message {
    return this.actionRow(action).message(names);
  }

  /** An action as its kind and arguments. */
  actionRow(action: Action): Row<Catalog[N]["action"]> {
    const id = idOf(action, { game: this });
    return new Row(this, "actions", cells(c.tbr_action_row(this.handle.pointer, id, OUT, ERROR)));
  }

  /** The id of the action whose row has this code and these arguments. */
  actionId(code: Catalog[N]["action"]["kind"], ...values: number[]): number {
    const kind = this.describe().actions.findIndex(
      (each) => each.code === code && each.parameters.length === values.length,
    );
    if (kind < 0) {
      const why = `${this.name} has no action "${code}" with ${values.length} argument(s)`;
      throw new TableRulesError("bad-argument", why);
    }
    const row = Object.assign(new Array<number>(TBR_ROW_SIZE).fill(0), [kind, ...values]);
    return withInts(row, "an argument", (at) =>
      int(c.tbr_action_from_row(this.handle.pointer, at, OUT, ERROR)),
    );
  }
}
