// The library's JSON documents. Their keys are as it writes them.
import type { Games } from "./generated/games.js";

/** The four sorts of row. */
export type Vocabulary = "actions" | "events" | "refusals" | "prompts";

/** A row as data, with null for what the viewer may not see. */
export type RowData = {
  readonly kind: string;
  readonly [parameter: string]: string | number | null | undefined;
};

/** One gene, space or card. Its other keys are its table's figures. */
export type ComponentRow = {
  /** Its name in the notation and in views. */
  readonly name: string;
  /** Its number in a row's cells. */
  readonly value: number;
  /** Its name for people. */
  readonly label: string;
  /** A line for a tooltip. */
  readonly help: string;
  readonly [figure: string]: unknown;
};

type ByName<T> = { readonly [name: string]: T };

/**
 * Each game's types by its name, such as `Catalog["goofspiel"]["event"]`. A class's parameter `N` is
 * that name, or `string` for any game.
 */
export interface Catalog extends Games {
  readonly [name: string]: {
    readonly action: RowData;
    readonly event: RowData;
    readonly refusal: RowData;
    readonly prompt: RowData;
    readonly components: ByName<readonly ComponentRow[]>;
    readonly derived: ByName<unknown>;
    readonly fields: ByName<unknown>;
    readonly openFields: ByName<unknown>;
  };
}

/** One of a kind's parameters. */
export interface Parameter {
  readonly name: string;
  /** Whether its value is a seat. */
  readonly seat: boolean;
  /** Whether it may be hidden from a viewer. */
  readonly secret: boolean;
  readonly min: number;
  readonly max: number;
  /** The name of each value from `min` on, unless it is a plain number. */
  readonly names?: readonly string[];
}

/** A kind of action, event, refusal or prompt. */
export interface Kind {
  readonly code: string;
  readonly wording: string;
  readonly parameters: readonly Parameter[];
}

/** One of a game's options, with the value that it has. */
export interface OptionInfo {
  readonly name: string;
  readonly type: "number" | "choice" | "flag" | "list";
  readonly value: boolean | number | string | readonly (number | string)[];
  readonly help: string;
  readonly min?: number;
  readonly max?: number;
  /** What a choice may be. */
  readonly names?: readonly string[];
}

/** A named run of cells in an observation. */
export interface ObservationField {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
  /** Its shape, outermost first. */
  readonly dimensions: readonly number[];
  readonly min: number;
  readonly max: number;
}

/** What a game says of itself. */
export interface Description {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The revision of its rules. */
  readonly rules: number;
  readonly facts: ByName<number | boolean>;
  readonly options: readonly OptionInfo[];
  readonly actions: readonly Kind[];
  readonly events: readonly Kind[];
  readonly refusals: readonly Kind[];
  readonly prompts: readonly Kind[];
  readonly observation: readonly ObservationField[];
  readonly lesson: string;
  /** What chance's seat is called. */
  readonly chance: string;
  /** What to say at set-up about parts that are not the printed game's. It may be empty. */
  readonly notice: string;
  readonly components: ByName<readonly ComponentRow[]>;
  /** By a kind's code and then a parameter's name, the table of components that holds its values. */
  readonly tables: { readonly [V in Vocabulary]: ByName<ByName<string>> };
  /** By an action's code, the wording of its button. */
  readonly labels: ByName<string>;
  readonly payoff: {
    readonly kind: "zero-sum" | "general" | "shared";
    readonly min: number;
    readonly max: number;
  };
}

/** Text to show as it is, parts to join, or a sentence to look up and fill with its values. */
export type Message =
  | string
  | readonly Message[]
  | {
      readonly id: string;
      readonly context?: string;
      /** It comes with `count`. */
      readonly plural?: string;
      readonly count?: number;
      readonly values?: { readonly [name: string]: Message };
    };

type Entry = { readonly label: Message; readonly help: Message };

/** A game's own text, as messages. */
export interface Messages {
  readonly title: Message;
  readonly summary: Message;
  readonly lesson: Message;
  readonly notice: Message;
  readonly chance: Message;
  /** What to call each seat. */
  readonly seats: readonly Message[];
  readonly options: ByName<Entry & { readonly choices?: ByName<Message> }>;
  /** By table, and then by name. */
  readonly components: ByName<ByName<Entry>>;
}

/** The action that a search likes best, and why. */
export interface Hint {
  readonly action: number;
  /** In English. It does not name the action, and may be empty. */
  readonly text: string;
  readonly message: Message;
}

/** A move that was clearly worse than another, by what its seat knew. */
export interface Mistake {
  /** The number of steps before it. */
  readonly step: number;
  readonly seat: number;
  readonly action: number;
  readonly better: number;
  /** From 0, the worst ending, to 1, the best. */
  readonly value: number;
  readonly better_value: number;
  /** A sentence in English that names both moves. */
  readonly text: string;
  readonly message: Message;
}

/** Where a game was won and lost. */
export interface Review {
  /** After each number of steps, each seat's chance to win. */
  readonly chances: readonly (readonly number[])[];
  /** Up to three for each seat, by seat and then the costliest first. */
  readonly mistakes: readonly Mistake[];
  /** SVG without text, which stretches to fit any box. */
  readonly graph: string;
}
