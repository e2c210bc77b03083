// Written by scripts/generate. Do not edit.

export const TBR_ABI_VERSION = 3;
export const TBR_NUL_TERMINATED = -1;
export const TBR_MAX_PLAYERS = 8;
export const TBR_HIDDEN = -32768;
export const TBR_UNBOUNDED = -1;
export const TBR_ROW_SIZE = 8;
export const TBR_OK = 0;
export const TBR_BAD_ARGUMENT = 1;
export const TBR_UNKNOWN_GAME = 2;
export const TBR_BAD_OPTION = 3;
export const TBR_BAD_NOTATION = 4;
export const TBR_ILLEGAL_MOVE = 5;
export const TBR_BAD_RECORD = 6;
export const TBR_BAD_SNAPSHOT = 7;
export const TBR_NEWER_FORMAT = 8;
export const TBR_OVER_LIMIT = 9;
export const TBR_SHORT_BUFFER = 10;
export const TBR_OUT_OF_MEMORY = 11;
export const TBR_INTERNAL_ERROR = 12;
export const TBR_CHANCE = -1;
export const TBR_OVER = -2;
export const TBR_SPECTATOR = -3;
export const TBR_REFEREE = -4;
export const TBR_WHOEVER = -5;
export const TBR_ACTIONS = 0;
export const TBR_EVENTS = 1;
export const TBR_REFUSALS = 2;
export const TBR_PROMPTS = 3;
export const TBR_BY_SEAT = 0;
export const TBR_RELATIVE = 1;
export const TBR_PAYOFF_ZERO_SUM = 0;
export const TBR_PAYOFF_GENERAL = 1;
export const TBR_PAYOFF_SHARED = 2;
export const TBR_SNAPSHOT_SCHEMA = 0;
export const TBR_VIEW_SCHEMA = 1;
export const TBR_EVENT_SCHEMA = 2;
export const TBR_DERIVED_SCHEMA = 3;
export const TBR_COMPONENTS_SCHEMA = 4;
export const TBR_MAX_BATCH_GAMES = 65536;

// The offset of each field.
export const tbr_error = {
  size: 0,
  status: 4,
  line: 8,
  code: 12,
  message: 76,
  sizeof: 1100,
};
export const tbr_facts = {
  size: 0,
  players: 4,
  player_ids: 8,
  chance_ids: 12,
  max_moves: 16,
  max_events: 20,
  min_score: 24,
  max_score: 28,
  max_player_steps: 32,
  max_chance_steps: 36,
  observation_size: 40,
  has_secrets: 44,
  sizeof: 48,
};
export const tbr_run = {
  size: 0,
  threads: 4,
  seed: 8,
  first: 16,
  count: 24,
  rotate: 32,
  reserved: 36,
  sizeof: 40,
};
export const tbr_batch_plan = {
  size: 0,
  games: 4,
  seed: 8,
  threads: 16,
  rotate: 20,
  turn_limit: 24,
  frame: 28,
  sizeof: 32,
};
export const tbr_batch_arrays = {
  size: 0,
  observations_capacity: 4,
  masks_capacity: 8,
  to_move_capacity: 12,
  rewards_capacity: 16,
  terminated_capacity: 20,
  truncated_capacity: 24,
  last_observations_capacity: 28,
  observations: 32,
  masks: 36,
  to_move: 40,
  rewards: 44,
  terminated: 48,
  truncated: 52,
  last_observations: 56,
  sizeof: 60,
};

export interface Functions {
  tbr_abi_version(): number;
  tbr_version(out: number, capacity: number, length: number, error: number): number;
  tbr_game_names(out: number, capacity: number, length: number, error: number): number;
  tbr_game_new(name: number, name_length: number, options: number, options_length: number, game: number, error: number): number;
  tbr_game_free(game: number): void;
  tbr_game_facts(game: number, facts: number, error: number): number;
  tbr_game_payoff(game: number, kind: number, least: number, most: number, error: number): number;
  tbr_game_describe(game: number, out: number, capacity: number, length: number, error: number): number;
  tbr_game_schema(game: number, document: number, out: number, capacity: number, length: number, error: number): number;
  tbr_action_parse(game: number, text: number, text_length: number, action: number, error: number): number;
  tbr_action_text(game: number, action: number, out: number, capacity: number, length: number, error: number): number;
  tbr_action_row(game: number, action: number, row: number, error: number): number;
  tbr_action_from_row(game: number, row: number, action: number, error: number): number;
  tbr_row_text(game: number, vocabulary: number, row: number, out: number, capacity: number, length: number, error: number): number;
  tbr_row_json(game: number, vocabulary: number, row: number, out: number, capacity: number, length: number, error: number): number;
  tbr_row_from_json(game: number, vocabulary: number, text: number, text_length: number, row: number, error: number): number;
  tbr_row_label(game: number, vocabulary: number, row: number, names: number, names_length: number, out: number, capacity: number, length: number, error: number): number;
  tbr_row_message(game: number, vocabulary: number, row: number, names: number, names_length: number, out: number, capacity: number, length: number, error: number): number;
  tbr_game_messages(game: number, out: number, capacity: number, length: number, error: number): number;
  tbr_state_new(game: number, state: number, error: number): number;
  tbr_state_from_json(text: number, text_length: number, state: number, error: number): number;
  tbr_state_to_json(state: number, out: number, capacity: number, length: number, error: number): number;
  tbr_state_from_position(game: number, text: number, text_length: number, state: number, error: number): number;
  tbr_state_position_text(state: number, out: number, capacity: number, length: number, error: number): number;
  tbr_state_free(state: number): void;
  tbr_state_game(state: number, game: number, error: number): number;
  tbr_state_equal(state: number, other: number, equal: number, error: number): number;
  tbr_state_hash(state: number, hash: number, error: number): number;
  tbr_state_to_move(state: number, mover: number, error: number): number;
  tbr_state_waiting_for(state: number, seats: number, error: number): number;
  tbr_state_prompt(state: number, row: number, error: number): number;
  tbr_state_legal(state: number, seat: number, actions: number, capacity: number, count: number, error: number): number;
  tbr_state_weights(state: number, seat: number, weights: number, capacity: number, count: number, error: number): number;
  tbr_state_count(state: number, seat: number, count: number, error: number): number;
  tbr_state_nth(state: number, seat: number, n: number, action: number, error: number): number;
  tbr_state_random_action(state: number, seat: number, rng: number, action: number, error: number): number;
  tbr_state_check(state: number, seat: number, action: number, refusal: number, error: number): number;
  tbr_state_apply(state: number, seat: number, action: number, next: number, error: number): number;
  tbr_state_events(state: number, seat: number, action: number, viewer: number, rows: number, capacity: number, count: number, error: number): number;
  tbr_state_scores(state: number, scores: number, capacity: number, count: number, error: number): number;
  tbr_state_winners(state: number, seats: number, error: number): number;
  tbr_state_returns(state: number, returns: number, capacity: number, count: number, error: number): number;
  tbr_state_picture(state: number, out: number, capacity: number, length: number, error: number): number;
  tbr_state_svg(state: number, out: number, capacity: number, length: number, error: number): number;
  tbr_state_observe(state: number, viewer: number, frame: number, cells: number, capacity: number, count: number, error: number): number;
  tbr_state_perft(state: number, depth: number, threads: number, nodes: number, error: number): number;
  tbr_view_new(state: number, viewer: number, view: number, error: number): number;
  tbr_view_from_json(text: number, text_length: number, view: number, error: number): number;
  tbr_view_to_json(view: number, out: number, capacity: number, length: number, error: number): number;
  tbr_view_free(view: number): void;
  tbr_view_game(view: number, game: number, error: number): number;
  tbr_view_viewer(view: number, viewer: number, error: number): number;
  tbr_view_equal(view: number, other: number, equal: number, error: number): number;
  tbr_view_hash(view: number, hash: number, error: number): number;
  tbr_view_to_move(view: number, mover: number, error: number): number;
  tbr_view_waiting_for(view: number, seats: number, error: number): number;
  tbr_view_prompt(view: number, row: number, error: number): number;
  tbr_view_legal(view: number, actions: number, capacity: number, count: number, error: number): number;
  tbr_view_check(view: number, action: number, refusal: number, error: number): number;
  tbr_view_picture(view: number, out: number, capacity: number, length: number, error: number): number;
  tbr_view_svg(view: number, out: number, capacity: number, length: number, error: number): number;
  tbr_view_observe(view: number, frame: number, cells: number, capacity: number, count: number, error: number): number;
  tbr_view_scores(view: number, scores: number, capacity: number, count: number, error: number): number;
  tbr_view_winners(view: number, seats: number, error: number): number;
  tbr_view_derived(view: number, out: number, capacity: number, length: number, error: number): number;
  tbr_view_preview(view: number, action: number, rows: number, capacity: number, count: number, cost: number, complete: number, error: number): number;
  tbr_cursor_new(state: number, cursor: number, error: number): number;
  tbr_cursor_free(cursor: number): void;
  tbr_cursor_set(cursor: number, state: number, error: number): number;
  tbr_cursor_to_state(cursor: number, state: number, error: number): number;
  tbr_cursor_peek(cursor: number): number;
  tbr_cursor_legal(cursor: number, seat: number, actions: number, capacity: number, count: number, error: number): number;
  tbr_cursor_advance(cursor: number, seat: number, action: number, error: number): number;
  tbr_cursor_advance_to_decision(cursor: number, rng: number, steps: number, error: number): number;
  tbr_cursor_advance_to_end(cursor: number, rng: number, steps: number, error: number): number;
  tbr_rng_secure(rng: number, error: number): number;
  tbr_rng_new(seed: bigint, rng: number, error: number): number;
  tbr_rng_stream(seed: bigint, game: bigint, mover: number, rng: number, error: number): number;
  tbr_rng_clone(rng: number, clone: number, error: number): number;
  tbr_rng_free(rng: number): void;
  tbr_rng_save(rng: number, saved: number, error: number): number;
  tbr_rng_restore(rng: number, saved: bigint, error: number): number;
  tbr_rng_below(rng: number, bound: number, number: number, error: number): number;
  tbr_recall_new(game: number, viewer: number, recall: number, error: number): number;
  tbr_record_recall(record: number, viewer: number, recall: number, error: number): number;
  tbr_recall_free(recall: number): void;
  tbr_recall_remember(recall: number, row: number, error: number): number;
  tbr_recall_events(recall: number, rows: number, capacity: number, count: number, error: number): number;
  tbr_sampler_new(view: number, sampler: number, error: number): number;
  tbr_sampler_with_recall(view: number, recall: number, sampler: number, error: number): number;
  tbr_sampler_free(sampler: number): void;
  tbr_sampler_draw(sampler: number, rng: number, state: number, error: number): number;
  tbr_add_bot(name: number, name_length: number, file: number, file_size: number, error: number): number;
  tbr_network_describe(file: number, file_size: number, out: number, capacity: number, length: number, error: number): number;
  tbr_search_new(view: number, bot: number, bot_length: number, rng: number, search: number, error: number): number;
  tbr_search_with_recall(view: number, recall: number, bot: number, bot_length: number, rng: number, search: number, error: number): number;
  tbr_search_free(search: number): void;
  tbr_search_limit_memory(search: number, bytes: bigint, error: number): number;
  tbr_search_run(search: number, iterations: number, left: number, error: number): number;
  tbr_search_run_for(search: number, milliseconds: number, left: number, error: number): number;
  tbr_search_best(search: number, action: number, error: number): number;
  tbr_search_stats(search: number, out: number, capacity: number, length: number, error: number): number;
  tbr_search_hint(search: number, names: number, names_length: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_new(start: number, record: number, error: number): number;
  tbr_record_parse(text: number, text_length: number, record: number, error: number): number;
  tbr_record_free(record: number): void;
  tbr_record_append(record: number, seat: number, action: number, error: number): number;
  tbr_record_text(record: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_start(record: number, state: number, error: number): number;
  tbr_record_end(record: number, state: number, error: number): number;
  tbr_record_actions(record: number, actions: number, capacity: number, count: number, error: number): number;
  tbr_record_add_note(record: number, key: number, key_length: number, value: number, value_length: number, error: number): number;
  tbr_record_notes(record: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_ticket(record: number, seat: number, ticket: number, error: number): number;
  tbr_record_append_with_ticket(record: number, seat: number, action: number, ticket: number, note: number, note_length: number, error: number): number;
  tbr_record_truncate(record: number, steps: number, error: number): number;
  tbr_record_fair_undo(record: number, seat: number, steps: number, error: number): number;
  tbr_record_journal(record: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_journal_since(record: number, since: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_recover(text: number, text_length: number, record: number, error: number): number;
  tbr_record_step_count(record: number, steps: number, error: number): number;
  tbr_record_steps(record: number, since: number, cells: number, capacity: number, count: number, error: number): number;
  tbr_record_step_note(record: number, step: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_state_at(record: number, steps: number, state: number, error: number): number;
  tbr_record_events(record: number, viewer: number, since: number, cells: number, capacity: number, count: number, error: number): number;
  tbr_record_review(record: number, seats: number, iterations: number, names: number, names_length: number, out: number, capacity: number, length: number, error: number): number;
  tbr_record_prepare_review(record: number, seats: number, iterations: number, pieces: number, left: number, error: number): number;
  tbr_simulate(start: number, bots: number, bots_length: number, run: number, totals: number, error: number): number;
  tbr_simulate_in_detail(start: number, bots: number, bots_length: number, run: number, totals: number, error: number): number;
  tbr_simulate_record(start: number, bots: number, bots_length: number, run: number, record: number, error: number): number;
  tbr_record_totals(record: number, bots: number, bots_length: number, run: number, totals: number, error: number): number;
  tbr_totals_free(totals: number): void;
  tbr_totals_add(totals: number, other: number, sum: number, error: number): number;
  tbr_totals_digest(totals: number, digest: number, error: number): number;
  tbr_totals_to_json(totals: number, out: number, capacity: number, length: number, error: number): number;
  tbr_totals_from_json(text: number, text_length: number, totals: number, error: number): number;
  tbr_totals_report(totals: number, game: number, bots: number, bots_length: number, run: number, out: number, capacity: number, length: number, error: number): number;
  tbr_batch_new(start: number, seats: number, seats_length: number, plan: number, batch: number, error: number): number;
  tbr_batch_clone(batch: number, clone: number, error: number): number;
  tbr_batch_free(batch: number): void;
  tbr_batch_save(batch: number, out: number, capacity: number, length: number, error: number): number;
  tbr_batch_restore(text: number, text_length: number, threads: number, batch: number, error: number): number;
  tbr_batch_games(batch: number, games: number, error: number): number;
  tbr_batch_state(batch: number, slot: number, state: number, error: number): number;
  tbr_batch_game_number(batch: number, slot: number, number: number, error: number): number;
  tbr_batch_observe(batch: number, arrays: number, error: number): number;
  tbr_batch_step(batch: number, actions: number, count: number, arrays: number, error: number): number;
  tbr_encoding_new(game: number, encoding: number, error: number): number;
  tbr_encoding_free(encoding: number): void;
  tbr_encoding_describe(encoding: number, out: number, capacity: number, length: number, error: number): number;
  tbr_encoding_features(encoding: number, view: number, features: number, capacity: number, count: number, error: number): number;
  tbr_encoding_mask(encoding: number, view: number, mask: number, capacity: number, count: number, error: number): number;
  tbr_encoding_compact(encoding: number, view: number, action: number, compact: number, error: number): number;
  tbr_encoding_expand(encoding: number, view: number, compact: number, action: number, error: number): number;
}
