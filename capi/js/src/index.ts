// Exact and fast rules for tabletop games. The guide is docs/javascript.md.
export { Batch, type BatchArrays, type BatchPlan } from "./batch.js";
export { Encoding, type FeatureField } from "./encoding.js";
export { type Status, TableRulesError } from "./errors.js";
export { type Action, type Document, type Facts, Game, type Options } from "./game.js";
export type { Games } from "./generated/games.js";
export { init, Library } from "./library.js";
export { addBot, describeNetwork, type NetworkInfo } from "./network.js";
export { Cursor, Position, State } from "./position.js";
export { Recall } from "./recall.js";
export { Record } from "./record.js";
export { Rng } from "./rng.js";
export { Row } from "./row.js";
export { Sampler } from "./sampler.js";
export { type MoveStats, Search, type SearchOptions } from "./search.js";
export { type Frame, Seat } from "./seats.js";
export { type OwnBot, type Plan, Totals } from "./totals.js";
export type {
  Catalog,
  ComponentRow,
  Description,
  Hint,
  Kind,
  Message,
  Messages,
  Mistake,
  ObservationField,
  OptionInfo,
  Parameter,
  Review,
  RowData,
  Vocabulary,
} from "./types.js";
export { type Preview, View } from "./view.js";
