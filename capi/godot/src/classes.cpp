// The addon's classes. Each row gives a signature, its help in the editor, and what it does.
#include <cinttypes>
#include <cstdio>

#include "modules.hpp"
#include "translation.hpp"
#include "values.hpp"

namespace tablerules::godot {
namespace {

using Game = const tbr_game*;
using State = const tbr_state*;
using View = const tbr_view*;
using Record = tbr_record*;
using Totals = const tbr_totals*;
using Encoding = const tbr_encoding*;
using Action = const Argument&;
using Words = const std::string&;

Class error_class() {
  return {
      "TableError",
      "RefCounted",
      "Why a call to tablerules failed.",
      "Get one from [member TableObject.error], or from a method such as [method "
      "TableState.check]. Printing it prints its message.",
      {
          property("get_status()", "The kind of failure: one of the constants below.",
                   [](const Cause& self) { return self->status; }),
          property("get_message()", "A sentence in English that names the cause.",
                   [](const Cause& self) { return self->message; }),
          property("get_code()",
                   "The refusal's code for an illegal move, or the key of a bad option.",
                   [](const Cause& self) { return self->code; }),
          property("get_line()", "The line of a bad record, from 1, or 0 where there are no lines.",
                   [](const Cause& self) { return self->line; }),
          property(
              "get_refusal()",
              "For an illegal move, the refusal's [code]kind[/code] and parameters, which [method "
              "TableGame.refusal_label] puts in the player's language. It is otherwise empty.",
              [](const Cause& self) { return Dictionary{Value::parse(self->refusal)}; }),
          function("create(status, message)",
                   "An error of your own, for a script that fails as these classes do.",
                   [](int status, Words message) {
                     return std::make_shared<const Failure>(Failure{status, message});
                   }),
          function(
              "last()",
              "The last failure on this thread of a method that returns a plain value, or null.",
              [] { return last_logged; }),
      },
      {
          {"BAD_ARGUMENT", TBR_BAD_ARGUMENT, "An argument is of the wrong type or out of range."},
          {"UNKNOWN_GAME", TBR_UNKNOWN_GAME, "No game has that name."},
          {"BAD_OPTION", TBR_BAD_OPTION, "The game has no such option, or refuses its value."},
          {"BAD_NOTATION", TBR_BAD_NOTATION, "The text is not an action of this game."},
          {"ILLEGAL_MOVE", TBR_ILLEGAL_MOVE, "The rules refuse the action."},
          {"BAD_RECORD", TBR_BAD_RECORD, "The text is not a valid record or journal."},
          {"BAD_SNAPSHOT", TBR_BAD_SNAPSHOT, "The input is not a valid snapshot, view or network."},
          {"NEWER_FORMAT", TBR_NEWER_FORMAT, "A later release wrote the text."},
          {"OVER_LIMIT", TBR_OVER_LIMIT, "The input is past a stated limit."},
          {"OUT_OF_MEMORY", TBR_OUT_OF_MEMORY, "Memory ran out."},
          {"INTERNAL_ERROR", TBR_INTERNAL_ERROR, "The library, or a module's game, has a bug."},
      }};
}

Class object_class() {
  return {
      "TableObject",
      "RefCounted",
      "What the classes of tablerules share: errors, and special seats.",
      "A method that returns one of these objects never returns null. If it fails, the object has "
      "an [member error], and so has every object made from it.\n"
      "A method that only checks or changes something returns a [TableError], or null on success.\n"
      "Any other method that fails logs the error, keeps it for [method TableError.last], and "
      "returns -1, false or an empty value.",
      {
          property("get_error()", "Why this object could not be made, or null.",
                   [](const Cause& self) { return self; }),
      },
      {
          {"CHANCE", TBR_CHANCE, "The mover who shuffles and rolls. Players' seats count from 0."},
          {"OVER", TBR_OVER, "The mover once the game has ended."},
          {"SPECTATOR", TBR_SPECTATOR, "The viewer who sees only what every player sees."},
          {"REFEREE", TBR_REFEREE, "The viewer who sees every secret."},
          {"WHOEVER", TBR_WHOEVER,
           "The lowest waiting seat, or chance. Never pass it for a remote player."},
          {"HIDDEN", TBR_HIDDEN, "A score that the viewer may not know."},
      }};
}

std::string label(Game game, int vocabulary, const Row& row, const Strings& names) {
  return translate(get_json(tbr_row_message, game, vocabulary, row.data(), names_in(names)));
}

// A hint or a mistake, with its text in the player's language.
Value translated(const Value& told) {
  if (!failed()) told.set("text", translate(told["message"]));
  return told;
}

using Seats = Typed<types::integers>;

// A number that is no seat sets the highest bit, which the library refuses.
std::uint32_t bits_of(const Seats& seats) {
  std::uint32_t bits = 0;
  for (const Value& seat : seats.value.elements()) {
    bits |= 1U << std::min<std::uint64_t>(static_cast<std::uint64_t>(seat.integer()), 31);
  }
  return bits;
}

Dictionary review(tbr_record* record, const Seats& seats, const Strings& names, int iterations) {
  const Value found =
      get_json(tbr_record_review, record, bits_of(seats), iterations, names_in(names));
  if (failed()) return {};
  for (const Value& mistake : found["mistakes"].elements()) translated(mistake);
  return {found};
}

template <int vocabulary>
constexpr auto row_label = [](Game game, const Dictionary& row, const Strings& names) {
  return label(game, vocabulary, row_in(game, vocabulary, row), names);
};

Dictionary components(Game game) {
  const Value tables = get_json(tbr_game_describe, game)["components"];
  const Value messages = get_json(tbr_game_messages, game)["components"];
  for (const Value& table : tables.keys()) {
    for (const Value& row : tables[table].elements()) {
      const Value words = messages[table][row["name"]];
      for (const char* key : {"label", "help"}) row.set(key, translate(words[key]));
    }
  }
  return {tables};
}

Class game_class() {
  return {
      "TableGame",
      "TableObject",
      "A game's rules, with its options.",
      "Get one from [method create]. An [code]action[/code] is an id, or its notation. "
      "[code]names[/code] has a name for each seat, or is empty. Labels, the title and the lesson "
      "are translated by the [TranslationServer].\n"
      "[codeblock]\n"
      "var state = TableGame.create(\"turn-the-tide\", {\"players\": 3}).start()\n"
      "var rng = TableRng.seeded(7)\n"
      "while not state.is_over():\n"
      "    state = state.apply(state.random_action(rng))\n"
      "print(state.scores())\n"
      "[/codeblock]",
      {
          function("create(name, options = {})",
                   "The game of that name, which is one of [method names].",
                   [](Words name, const Dictionary& options) {
                     return get(tbr_game_new, name, options_in(options));
                   }),
          function("names()", "The names of the games, with those of any loaded module.",
                   [] { return Strings{Value(get_text(tbr_game_names)).call("split", " ")}; }),
          function("version()", "The release of tablerules.", [] { return get_text(tbr_version); }),
          function("load_module(path)",
                   "Adds the games of a module that CMake's tablerules_add_game has built. It runs "
                   "the file's code, so never take the path from a save or a remote player. To "
                   "export a module in res://, name it in the preset's include filter.",
                   [](Words path) { load_module(path); }),
          function("add_bot(name, file)",
                   "From now on [param name] is a bot that plays by the network in these bytes of "
                   "a safetensors file, and \"name:N\" one that searches N iterations with it. To "
                   "export a file in res://, name it in the preset's include filter.",
                   [](Words name, const Bytes& file) { call(tbr_add_bot, name, bytes_in(file)); }),
          function("describe_network(file)",
                   "The [code]game[/code] and [code]options[/code] that such a file plays, its "
                   "[code]hash[/code], and the sizes of its [code]layers[/code].",
                   [](const Bytes& file) {
                     return Dictionary{get_json(tbr_network_describe, bytes_in(file))};
                   }),
          function("translate(message)",
                   "One of the library's messages in the player's language, such as the parsed "
                   "[code]tr:message[/code] of a text in [method TableView.svg].",
                   [](const Argument& message) { return translate(message.value); }),
          method("start()", "The state before anything has happened, even the deal.",
                 [](Game game) { return get(tbr_state_new, game); }),
          method("parse_position(text)",
                 "A state from the game's own short form, such as FEN, if it has one.",
                 [](Game game, Words text) { return get(tbr_state_from_position, game, text); }),
          method("name()", "The name that [method create] takes.",
                 [](Game game) {
                   // A snapshot has it too, and is far shorter than the description.
                   const Value name = get_json(tbr_state_to_json, get(tbr_state_new, game))["game"];
                   return failed() ? "" : name.text();
                 }),
          method("title()", "The name for people.",
                 [](Game game) { return translate(get_json(tbr_game_messages, game)["title"]); }),
          method("lesson()", "How to play, in a few paragraphs.",
                 [](Game game) { return translate(get_json(tbr_game_messages, game)["lesson"]); }),
          method("players()", "The number of seats.",
                 [](Game game) {
                   const int players = facts_of(game).players;
                   return failed() ? -1 : players;
                 }),
          method("describe()", "The game's facts, options, vocabularies and tables, in English.",
                 [](Game game) { return Dictionary{get_json(tbr_game_describe, game)}; }),
          method(
              "messages()",
              "The summary, the seats, the options and more, as messages for [method translate].",
              [](Game game) { return Dictionary{get_json(tbr_game_messages, game)}; }),
          method("components()",
                 "The rows of each table, such as the cards or the spaces. Each has a "
                 "[code]name[/code], a translated [code]label[/code] and [code]help[/code], and "
                 "the table's own figures.",
                 [](Game game) { return components(game); }),
          method("parse_action(text)",
                 "The id of an action in the game's notation. Give what a player types to [method "
                 "TableState.check] first.",
                 [](Game game, Words text) { return get(tbr_action_parse, game, text); }),
          method("action_text(action)", "The action's notation.",
                 [](Game game, Action action) {
                   return get_text(tbr_action_text, game, action_in(game, action));
                 }),
          method("action_row(action)",
                 "The action's [code]kind[/code], and then its parameters in order.",
                 [](Game game, Action action) {
                   return row_out(game, TBR_ACTIONS,
                                  get_row(tbr_action_row, game, action_in(game, action)));
                 }),
          method("action_id(row)", "The id of what [method action_row] gives.",
                 [](Game game, const Dictionary& row) {
                   return get(tbr_action_from_row, game, row_in(game, TBR_ACTIONS, row).data());
                 }),
          method("action_label(action, names = PackedStringArray())",
                 "What to put on the action's button.",
                 [](Game game, Action action, const Strings& names) {
                   return label(game, TBR_ACTIONS,
                                get_row(tbr_action_row, game, action_in(game, action)), names);
                 }),
          method("event_label(event, names = PackedStringArray())",
                 "The sentence for one of [method TableState.events].", row_label<TBR_EVENTS>),
          method("prompt_label(prompt, names = PackedStringArray())",
                 "The sentence for a [method TableView.prompt].", row_label<TBR_PROMPTS>),
          method("refusal_label(refusal, names = PackedStringArray())",
                 "The sentence for a [member TableError.refusal].", row_label<TBR_REFUSALS>),
      }};
}

// A failed position is over, so that a loop over it ends.
int mover(auto to_move, const auto* position) {
  const int seat = get(to_move, position);
  return failed() ? TBR_OVER : seat;
}

tbr_run run_of(std::uint64_t seed, std::int64_t first, std::int64_t count) {
  if (first < 0 || count < 0) fail({.message = "a number of games cannot be negative"});
  return {sizeof(tbr_run),
          1,
          seed,
          static_cast<std::uint64_t>(first),
          static_cast<std::uint64_t>(count),
          0,
          0};
}

Class state_class() {
  return {
      "TableState",
      "TableObject",
      "A position, with all of its secrets. It never changes.",
      "Get one from [method TableGame.start] or [method apply]. Draw the table from a [method "
      "view], which cannot show a secret by mistake. An [code]action[/code] is an id, or its "
      "notation.",
      {
          function("from_json(text)", "The state that [method to_json] wrote.",
                   [](Words text) { return get(tbr_state_from_json, text); }),
          method("to_json()", "A snapshot, with the game and its options.",
                 [](State state) { return get_text(tbr_state_to_json, state); }),
          method("position_text()", "What [method TableGame.parse_position] reads.",
                 [](State state) { return get_text(tbr_state_position_text, state); }),
          method("game()", "Its game.", [](State state) { return game_of(state); }),
          method("view(viewer)",
                 "What a seat, [constant TableObject.SPECTATOR] or [constant TableObject.REFEREE] "
                 "sees.",
                 [](State state, int viewer) { return get(tbr_view_new, state, viewer); }),
          method("equals(other)", "Whether the options and the positions are the same.",
                 [](State state, State other) { return get(tbr_state_equal, state, other) == 1; }),
          method("to_move()",
                 "The lowest waiting seat, [constant TableObject.CHANCE] or [constant "
                 "TableObject.OVER].",
                 [](State state) { return mover(tbr_state_to_move, state); }),
          method("is_over()", "Whether the game has ended. A state with an error has.",
                 [](State state) { return mover(tbr_state_to_move, state) == TBR_OVER; }),
          method("waiting_for()",
                 "The seats that may act now. There are several where bids are sealed.",
                 [](State state) { return seats_in(get(tbr_state_waiting_for, state)); }),
          method("prompt()", "The [code]kind[/code] of step that is next, and its parameters.",
                 [](State state) {
                   return row_out(game_of(state).get(), TBR_PROMPTS,
                                  get_row(tbr_state_prompt, state));
                 }),
          method("legal_actions(seat = WHOEVER)", "The ids of the seat's actions, in rising order.",
                 [](State state, int seat) { return get_list<int>(tbr_state_legal, state, seat); }),
          method(
              "weights(seat = WHOEVER)", "How likely each of chance's [method legal_actions] is.",
              [](State state, int seat) { return get_list<int>(tbr_state_weights, state, seat); }),
          method("random_action(rng, seat = WHOEVER)",
                 "Draws chance's action by weight, or a player's evenly.",
                 [](State state, tbr_rng* rng, int seat) {
                   return get(tbr_state_random_action, state, seat, rng);
                 }),
          method(
              "check(action, seat = WHOEVER)", "Why the action is refused, or null if it is legal.",
              [](State state, Action action, int seat) { legal_action_in(state, action, seat); }),
          method(
              "apply(action, seat = WHOEVER)",
              "The next state. If the action is refused, that has an [member TableObject.error].",
              [](State state, Action action, int seat) {
                return get(tbr_state_apply, state, seat, legal_action_in(state, action, seat));
              }),
          method(
              "events(action, viewer = SPECTATOR, seat = WHOEVER)",
              "What that step does, as the viewer may see it. Each event has a [code]kind[/code] "
              "and its parameters, which are null where hidden. For a step that is only being "
              "considered, use [method TableView.preview], which tells no secret.",
              [](State state, Action action, int viewer, int seat) {
                const int id = legal_action_in(state, action, seat);
                return events_out(game_of(state).get(),
                                  get_list<Row>(tbr_state_events, state, seat, id, viewer));
              }),
          method("scores()", "Each seat's score, even where the game hides it.",
                 [](State state) { return get_list<int>(tbr_state_scores, state); }),
          method("winners()",
                 "The seats that have won. There are none before the end, or after a draw.",
                 [](State state) { return seats_in(get(tbr_state_winners, state)); }),
          method("returns()", "Each seat's payoff, which is 0 until the end.",
                 [](State state) { return get_list<double>(tbr_state_returns, state); }),
          method("picture()", "The position drawn in text.",
                 [](State state) { return get_text(tbr_state_picture, state); }),
          method("svg()", "The position drawn as an SVG document.",
                 [](State state) { return get_text(tbr_state_svg, state); }),
          method("simulate(games, seed, bots = \"\")",
                 "Plays games from here, and returns when all are done. [param bots] is a list by "
                 "seat, such as \"hard,random\", or one bot for all, or empty for random play.",
                 [](State state, std::int64_t games, std::uint64_t seed, Words bots) {
                   const tbr_run run = run_of(seed, 0, games);
                   return get(tbr_simulate, state, bots, &run);
                 }),
      }};
}

Dictionary preview(View view, Action action) {
  const int id = legal_action_in(view, action);
  int cost = 0;
  int complete = 0;
  const auto events = get_list<Row>([&](int* rows, int capacity, int* count, tbr_error* error) {
    return tbr_view_preview(view, id, rows, capacity, count, &cost, &complete, error);
  });
  const Value result = Value::make(types::dictionary);
  result.set("events", Codec<Dictionaries>::to(events_out(game_of(view).get(), events)));
  result.set("cost", cost);
  result.set("complete", complete != 0);
  return {result};
}

Class view_class() {
  return {
      "TableView",
      "TableObject",
      "What one viewer knows of a position. It never changes.",
      "Get one from [method TableState.view]. It holds no secret of anyone else's, so it may be "
      "sent to that player, or given to a bot.",
      {
          function("from_json(text)", "The view that [method to_json] wrote.",
                   [](Words text) { return get(tbr_view_from_json, text); }),
          method("to_json()", "The view as text, with the game and its options.",
                 [](View view) { return get_text(tbr_view_to_json, view); }),
          method(
              "fields()",
              "The game's own fields, such as the hand. Each game's page in the manual lists them.",
              [](View view) { return Dictionary{get_json(tbr_view_to_json, view)["view"]}; }),
          method("derived()",
                 "The figures that follow from the fields by a rule, such as the round.",
                 [](View view) { return Dictionary{get_json(tbr_view_derived, view)}; }),
          method("game()", "Its game.", [](View view) { return game_of(view); }),
          method("viewer()", "Whose view it is.",
                 [](View view) { return get(tbr_view_viewer, view); }),
          method("equals(other)", "Whether the viewers and what they know are the same.",
                 [](View view, View other) { return get(tbr_view_equal, view, other) == 1; }),
          method("to_move()",
                 "The lowest waiting seat, [constant TableObject.CHANCE] or [constant "
                 "TableObject.OVER].",
                 [](View view) { return mover(tbr_view_to_move, view); }),
          method("is_over()", "Whether the game has ended. A view with an error has.",
                 [](View view) { return mover(tbr_view_to_move, view) == TBR_OVER; }),
          method("waiting_for()", "The seats that may act now.",
                 [](View view) { return seats_in(get(tbr_view_waiting_for, view)); }),
          method("prompt()", "The [code]kind[/code] of step that is next, and its parameters.",
                 [](View view) {
                   return row_out(game_of(view).get(), TBR_PROMPTS, get_row(tbr_view_prompt, view));
                 }),
          method("legal_actions()", "The ids of the viewer's actions, in rising order.",
                 [](View view) { return get_list<int>(tbr_view_legal, view); }),
          method("check(action)", "Why the viewer's action is refused, or null if it is legal.",
                 [](View view, Action action) { legal_action_in(view, action); }),
          method("preview(action)",
                 "What a legal action would do: its [code]events[/code] up to the first thing that "
                 "chance or a secret decides, its [code]cost[/code], and whether that is "
                 "[code]complete[/code].",
                 [](View view, Action action) { return preview(view, action); }),
          method("scores()", "Each seat's score, or [constant TableObject.HIDDEN].",
                 [](View view) { return get_list<int>(tbr_view_scores, view); }),
          method("winners()",
                 "The seats that have won. There are none before the end, or after a draw.",
                 [](View view) { return seats_in(get(tbr_view_winners, view)); }),
          method("picture()", "The view drawn in text.",
                 [](View view) { return get_text(tbr_view_picture, view); }),
          method("svg()",
                 "The view drawn as an SVG document. Godot's SVG loader drops its text, which "
                 "TableBoard draws.",
                 [](View view) { return get_text(tbr_view_svg, view); }),
      }};
}

Dictionaries steps(Record record, int since) {
  const std::vector<int> cells = get_list<int>(tbr_record_steps, record, since);
  const Value list = Value::make(types::array);
  for (std::size_t at = 0; at < cells.size(); at += 2) {
    const Value step = Value::make(types::dictionary);
    step.set("seat", cells[at]);
    step.set("action", cells[at + 1]);
    list.call("append", step);
  }
  return {list};
}

Dictionaries events(Record record, int viewer, int since) {
  const std::vector<int> cells = get_list<int>(tbr_record_events, record, viewer, since);
  std::vector<Row> rows;
  for (auto at = cells.begin(); at != cells.end();) {
    for (int left = *at++; left > 0; --left, at += TBR_ROW_SIZE) {
      std::copy_n(at, TBR_ROW_SIZE, rows.emplace_back().begin());
    }
  }
  return events_out(game_of(record).get(), rows);
}

Dictionary notes(Record record) {
  const Value all = Value::make(types::dictionary);
  for (const std::string& line : split(get_text(tbr_record_notes, record), "\n")) {
    const std::size_t colon = line.find(": ");
    all.set(line.substr(0, colon), line.substr(colon + 2));
  }
  return {all};
}

Class record_class() {
  return {
      "TableRecord",
      "TableObject",
      "A game in progress, with all of its steps and secrets.",
      "Get one from [method create] or [method parse]. It is what to save, and what undo works on.",
      {
          function("create(start)", "A record with no steps yet.",
                   [](State start) { return get(tbr_record_new, start); }),
          function("parse(text, recover = false)",
                   "Reads a record or a journal, from a [String] or from a file's bytes in UTF-8 "
                   "or UTF-16. [param recover] drops a journal's torn last line.",
                   [](const Argument& text, bool recover) {
                     return get(recover ? tbr_record_recover : tbr_record_parse, file_in(text));
                   }),
          method("append(action, seat = WHOEVER)",
                 "Takes a step, or says why it is refused. Seats may bid in any order.",
                 [](Record record, Action action, int seat) {
                   const int id = legal_action_in(get(tbr_record_end, record).get(), action, seat);
                   call(tbr_record_append, record, seat, id);
                 }),
          method("game()", "Its game.", [](Record record) { return game_of(record); }),
          method("start()", "The state before the first step.",
                 [](Record record) { return get(tbr_record_start, record); }),
          method("end()", "The state after the last step.",
                 [](Record record) { return get(tbr_record_end, record); }),
          method("state_at(steps)", "The state after that many steps.",
                 [](Record record, int count) { return get(tbr_record_state_at, record, count); }),
          method("step_count()", "The number of steps.",
                 [](Record record) { return get(tbr_record_step_count, record); }),
          method("steps(since = 0)",
                 "The [code]seat[/code] and [code]action[/code] of each step after the first "
                 "[param since].",
                 [](Record record, int since) { return steps(record, since); }),
          method(
              "events(viewer, since = 0)",
              "The events of the steps after the first [param since], as the viewer may see them.",
              [](Record record, int viewer, int since) { return events(record, viewer, since); }),
          method("recall(viewer)",
                 "What those events have told the viewer, for [method TableSearch.create].",
                 [](Record record, int viewer) {
                   return Owned<Recall>(
                       new Recall{game_of(record), get(tbr_record_recall, record, viewer)});
                 }),
          method("fair_undo(seat)",
                 "The steps to keep so as to take back the seat's last one. It is -1 if there is "
                 "none, if chance has acted since, or if anyone has been shown a secret.",
                 [](Record record, int seat) { return get(tbr_record_fair_undo, record, seat); }),
          method(
              "review(seats, names = PackedStringArray(), iterations = 0)",
              "Each seat's [code]chances[/code] to win after each step, their [code]graph[/code] "
              "as SVG, and the costliest [code]mistakes[/code] of these seats. It takes seconds, "
              "unless [method prepare_review] has done the work.",
              [](Record record, const Seats& seats, const Strings& names, int iterations) {
                return review(record, seats, names, iterations);
              }),
          method("prepare_review(seats, pieces, iterations = 0)",
                 "Does so many pieces of that work ahead, and gives the number left.",
                 [](Record record, const Seats& seats, int pieces, int iterations) {
                   return get(tbr_record_prepare_review, record, bits_of(seats), iterations,
                              pieces);
                 }),
          method("truncate(steps)", "Undoes all but the first steps.",
                 [](Record record, int count) { call(tbr_record_truncate, record, count); }),
          method("journal(since = -1)",
                 "The text to save. It only ever grows, and keeps what was undone. With [param "
                 "since], what it has gained since the record last came to have that many steps.",
                 [](Record record, int since) {
                   return since == -1 ? get_text(tbr_record_journal, record)
                                      : get_text(tbr_record_journal_since, record, since);
                 }),
          method("text()",
                 "The record, for people. It fails while a bid is ahead of its turn, so save the "
                 "[method journal].",
                 [](Record record) { return get_text(tbr_record_text, record); }),
          method("add_note(key, value)",
                 "Adds a line of your own to the header. The key begins with \"x-\".",
                 [](Record record, Words key, Words value) {
                   call(tbr_record_add_note, record, key, value);
                 }),
          method("notes()", "The last value that each key was given.",
                 [](Record record) { return notes(record); }),
          method(
              "totals(number, seed, bots = \"\")",
              "The totals of this finished game, as that game of a [method TableState.simulate].",
              [](Record record, std::int64_t number, std::uint64_t seed, Words bots) {
                const tbr_run run = run_of(seed, number, 1);
                return get(tbr_record_totals, record, bots, &run);
              }),
      }};
}

Class recall_class() {
  return {"TableRecall",
          "TableObject",
          "What a viewer's events have told it, where its views forget that.",
          "Get one from [method TableRecord.recall]. A client that has no record uses [method "
          "create], and must then tell it every event in order.",
          {
              function("create(game, viewer)", "A recall that has been told nothing.",
                       [](Game game, int viewer) {
                         auto own_game = game_of(get(tbr_state_new, game).get());
                         return Owned<Recall>(
                             new Recall{std::move(own_game), get(tbr_recall_new, game, viewer)});
                       }),
              method("remember(event)", "Tells it one event, as the viewer saw it.",
                     [](Recall* recall, const Dictionary& event) {
                       if (failed()) return;
                       call(tbr_recall_remember, recall->handle,
                            row_in(recall->game.get(), TBR_EVENTS, event).data());
                     }),
          }};
}

Class search_class() {
  return {
      "TableSearch",
      "TableObject",
      "A bot's decision, made a slice at a time.",
      "Get one from [method create], and call [method run_for] in each frame until nothing is "
      "left. How the thinking is sliced never changes the answer.",
      {
          function(
              "create(view, bot, rng, recall = null, memory = 0)",
              "Begins a decision for the viewer, who must be able to act. [param bot] is such as "
              "\"easy\", \"hard\", \"skill:60\", \"mcts:5000\" or an added one. It takes one draw "
              "from [param rng]. [param memory] caps the search, in bytes, unless it is 0.",
              [](View view, Words bot, tbr_rng* rng, const Recall* recall, std::int64_t memory) {
                auto search = recall == nullptr
                                  ? get(tbr_search_new, view, bot, rng)
                                  : get(tbr_search_with_recall, view, recall->handle, bot, rng);
                if (memory != 0) call(tbr_search_limit_memory, search, memory);
                return search;
              }),
          method("run_for(milliseconds)",
                 "Thinks for about that long, and returns the iterations that are left.",
                 [](tbr_search* search, double milliseconds) {
                   return get(tbr_search_run_for, search, milliseconds);
                 }),
          method("run(iterations = 2147483647)",
                 "Thinks for up to that many iterations, and returns those that are left.",
                 [](tbr_search* search, int iterations) {
                   return get(tbr_search_run, search, iterations);
                 }),
          method("best()", "The best action so far. It is always legal.",
                 [](tbr_search* search) { return get(tbr_search_best, search); }),
          method("hint(names = PackedStringArray())",
                 "The likeliest [code]action[/code] so far, and a [code]text[/code] that says why.",
                 [](tbr_search* search, const Strings& names) {
                   return Dictionary{
                       translated(get_json(tbr_search_hint, search, names_in(names)))};
                 }),
          method(
              "stats()",
              "Each [code]action[/code] that it has tried, the likeliest first, with its "
              "[code]visits[/code], its [code]value[/code] from 0 to 1, and the "
              "[code]probability[/code] that it is chosen.",
              [](tbr_search* search) { return Dictionaries{get_json(tbr_search_stats, search)}; }),
      }};
}

int size_in(Encoding encoding, const char* key) {
  const Value size = get_json(tbr_encoding_describe, encoding)[key];
  return failed() ? -1 : static_cast<int>(size.integer());
}

Class encoding_class() {
  return {
      "TableEncoding",
      "TableObject",
      "A game as a network takes it. It never changes.",
      "Get one from [method create], for a network that you run yourself. Its features are from 0 "
      "to 1, and both they and its compact actions are from the viewer's side of the table.",
      {
          function("create(game)", "The encoding of a game under its options.",
                   [](Game game) { return get(tbr_encoding_new, game); }),
          method("feature_size()", "The number of [method features].",
                 [](Encoding encoding) { return size_in(encoding, "feature_size"); }),
          method("action_count()", "The number of compact actions.",
                 [](Encoding encoding) { return size_in(encoding, "action_count"); }),
          method("layout()",
                 "The [code]name[/code], [code]offset[/code], [code]size[/code] and "
                 "[code]dimensions[/code] of each part of the features.",
                 [](Encoding encoding) {
                   return Dictionaries{get_json(tbr_encoding_describe, encoding)["features"]};
                 }),
          method("features(view)", "What the viewer knows.",
                 [](Encoding encoding, View view) {
                   return get_list<float>(tbr_encoding_features, encoding, view);
                 }),
          method("mask(view)", "1 for each compact action that the viewer may take, and else 0.",
                 [](Encoding encoding, View view) {
                   return get_list<std::uint8_t>(tbr_encoding_mask, encoding, view);
                 }),
          method("compact(view, action)", "The compact action for a legal id, or its notation.",
                 [](Encoding encoding, View view, Action action) {
                   return get(tbr_encoding_compact, encoding, view, legal_action_in(view, action));
                 }),
          method("expand(view, compact)", "The id for a legal compact action.",
                 [](Encoding encoding, View view, int compact) {
                   return get(tbr_encoding_expand, encoding, view, compact);
                 }),
      }};
}

Class rng_class() {
  return {
      "TableRng",
      "TableObject",
      "A generator of random numbers.",
      "Get one from [method secure] for real play, since a player can work a seed out from its own "
      "cards. One from [method seeded] gives the same numbers on every platform and in every "
      "binding.",
      {
          function("secure()",
                   "A generator that asks the operating system for every draw. It cannot be saved.",
                   [] { return get(tbr_rng_secure); }),
          function(
              "seeded(seed)",
              "A generator that repeats. A negative seed stands for the same 64 bits, unsigned.",
              [](std::uint64_t seed) { return get(tbr_rng_new, seed); }),
          function("stream(seed, game, mover)",
                   "The generator that [method TableState.simulate] gives to a seat, or to chance, "
                   "in the game of that number.",
                   [](std::uint64_t seed, std::uint64_t game, int seat) {
                     return get(tbr_rng_stream, seed, game, seat);
                   }),
          method("below(bound)", "An even draw from 0 to [param bound] - 1.",
                 [](tbr_rng* rng, int bound) { return get(tbr_rng_below, rng, bound); }),
          method("clone()", "A generator that goes on from here by itself.",
                 [](tbr_rng* rng) { return get(tbr_rng_clone, rng); }),
          method(
              "save()",
              "Where it has got to. This takes all 64 bits, which a number in JSON does not keep.",
              [](tbr_rng* rng) { return get(tbr_rng_save, rng); }),
          method("restore(saved)", "Goes back to where [method save] was called.",
                 [](tbr_rng* rng, std::uint64_t saved) { call(tbr_rng_restore, rng, saved); }),
      }};
}

Class totals_class() {
  return {
      "TableTotals",
      "TableObject",
      "The results of many games.",
      "Get one from [method TableState.simulate] or [method TableRecord.totals].",
      {
          method("add(other)", "The totals of both, which must have no game in common.",
                 [](Totals totals, Totals other) { return get(tbr_totals_add, totals, other); }),
          method("digest()",
                 "Sixteen hexadecimal digits that depend on every step, and are the same on every "
                 "platform.",
                 [](Totals totals) {
                   std::array<char, 17> digits{};
                   std::snprintf(digits.data(), digits.size(), "%016" PRIx64,
                                 get(tbr_totals_digest, totals));
                   return std::string(failed() ? "" : digits.data());
                 }),
          method("to_json()", "The totals as the tablerules command stores them.",
                 [](Totals totals) { return get_text(tbr_totals_to_json, totals); }),
      }};
}

}  // namespace

std::vector<Class> all_classes() {
  return {error_class(),    object_class(), game_class(),   state_class(),
          view_class(),     record_class(), recall_class(), search_class(),
          encoding_class(), rng_class(),    totals_class()};
}

}  // namespace tablerules::godot
