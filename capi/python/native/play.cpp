// The single steps of searches, simulations and perft. Python code strings
// those steps together, so that Ctrl-C is answered between them.
#include <nanobind/stl/tuple.h>

#include "lists.hpp"

namespace tablerules::python {
namespace {

struct Search {
  Owned<tbr_search> handle;
};

struct Totals {
  Owned<tbr_totals> handle;

  const tbr_totals* get() const { return handle.get(); }
};

// All of a simulation but its range.
struct Run {
  std::string bots;
  std::uint64_t seed;
  bool rotate;

  tbr_run range(std::uint64_t first = 0, std::uint64_t count = 1, int threads = 1) const {
    return {sizeof(tbr_run), threads, seed, first, count, rotate ? 1 : 0, 0};
  }
};

void bind_search(nb::module_& module) {
  nb::class_<Search>(module, "Search")
      .def(
          "__init__",
          [](Search* place, const View& view, std::string_view bot, Rng& rng,
             const Recall* recall) {
            const int length = length_of(bot);
            new (place)
                Search{recall == nullptr ? own(tbr_search_free, tbr_search_new, view.get(),
                                               bot.data(), length, rng.get())
                                         : own(tbr_search_free, tbr_search_with_recall, view.get(),
                                               recall->get(), bot.data(), length, rng.get())};
          },
          "view"_a, "bot"_a, "rng"_a, "recall"_a.none() = nb::none(), WithoutGil())
      .def(
          "run",
          [](Search& it, Int<"iterations"> slice) {
            return get<int>(tbr_search_run, it.handle.get(), slice);
          },
          "iterations"_a, WithoutGil())
      .def(
          "run_for",
          [](Search& it, double milliseconds) {
            return get<int>(tbr_search_run_for, it.handle.get(), milliseconds);
          },
          "milliseconds"_a, WithoutGil())
      .def(
          "limit_memory",
          [](Search& it, Int<"memory"> bytes) {
            call(tbr_search_limit_memory, it.handle.get(), bytes);
          },
          "memory"_a)
      .def("stats",
           [](const Search& it) { return parse_json(get_text(tbr_search_stats, it.handle.get())); })
      .def(
          "hint",
          [](const Search& it, const Names& names) {
            const std::string lines = lines_of(names);
            return parse_json(
                get_text(tbr_search_hint, it.handle.get(), lines.data(), length_of(lines)));
          },
          "names"_a)
      .def("best", [](const Search& it) { return get<int>(tbr_search_best, it.handle.get()); });
}

void bind_totals(nb::module_& module) {
  const auto to_json = [](const Totals& it) { return get_text(tbr_totals_to_json, it.get()); };
  const auto from_json = [](std::string_view text) {
    return Totals{own(tbr_totals_free, tbr_totals_from_json, text.data(), length_of(text))};
  };
  const auto digest = [](const Totals& it) {
    return get<std::uint64_t>(tbr_totals_digest, it.get());
  };
  nb::class_<Totals> type(module, "Totals",
                          "What a range of games came to. Ranges add up with +, unless they share "
                          "a game or differ in more than their seed.");
  type.def_prop_ro("digest", digest, "A hash of every game's moves and scores.")
      .def("to_json", to_json, "One line of JSON, for sending between machines.")
      .def_static("from_json", from_json, "text"_a, "Reads what to_json() wrote.")
      .def(
          "__add__",
          [](const Totals& a, const Totals& b) {
            return Totals{own(tbr_totals_free, tbr_totals_add, a.get(), b.get())};
          },
          nb::is_operator());
  // As in C++, totals are equal that counted the same, whoever played.
  const auto counts = [=](const Totals& it) {
    nb::object json = parse_json(to_json(it));
    for (const char* key : {"format", "origin", "survey"}) json.attr("pop")(key, nb::none());
    return json;
  };
  make_value(
      type, [=](const Totals& a, const Totals& b) { return counts(a).equal(counts(b)); }, digest);
  make_picklable(type, to_json, from_json);
}

void bind_run(nb::module_& module) {
  nb::class_<Run>(module, "Run")
      .def(
          "__init__",
          [](Run* place, std::string_view bots, Uint64<"seed"> seed, bool rotate) {
            new (place) Run{std::string(bots), seed, rotate};
          },
          "bots"_a, "seed"_a, "rotate"_a)
      .def(
          "totals",
          [](const Run& run, const State& start, Uint64<"first"> first, Uint64<"count"> count,
             Int<"threads"> threads, bool details) {
            const tbr_run range = run.range(first, count, threads);
            return Totals{own(tbr_totals_free, details ? tbr_simulate_in_detail : tbr_simulate,
                              start.get(), run.bots.data(), length_of(run.bots), &range)};
          },
          "start"_a, "first"_a, "count"_a, "threads"_a, "details"_a, WithoutGil())
      .def(
          "record",
          [](const Run& run, const State& start, Uint64<"number"> number) {
            const tbr_run range = run.range(number);
            return Record{{start.game, own(tbr_record_free, tbr_simulate_record, start.get(),
                                           run.bots.data(), length_of(run.bots), &range)}};
          },
          "start"_a, "number"_a, WithoutGil())
      .def(
          "totals_of",
          [](const Run& run, const Record& record, Uint64<"number"> number) {
            const tbr_run range = run.range(number);
            return Totals{own(tbr_totals_free, tbr_record_totals, record.get(), run.bots.data(),
                              length_of(run.bots), &range)};
          },
          "record"_a, "number"_a)
      .def(
          "report",
          [](const Run& run, const Game& game, const Totals& totals) {
            const tbr_run range = run.range();
            return parse_json(get_text(tbr_totals_report, totals.get(), game.get(), run.bots.data(),
                                       length_of(run.bots), &range));
          },
          "game"_a, "totals"_a);
}

// Each played game is a hash, its decisions and a bit for each winner.
Data standings(const State& start, std::string_view names, Uint64<"seed"> seed,
               Uint64<"games"> games,
               const std::vector<std::tuple<std::int64_t, int, std::uint32_t>>& played) {
  std::vector<tbr_match_game> all;
  all.reserve(played.size());
  for (const auto& [hash, decisions, winners] : played)
    all.push_back({static_cast<std::uint64_t>(hash), decisions, winners});
  const tbr_run run = Run{"", seed, false}.range(0, games);
  return parse_json(get_text(tbr_tournament, start.get(), names.data(), length_of(names), &run,
                             all.data(), capacity_of(all.size())));
}

}  // namespace

void bind_play(nb::module_& module) {
  bind_recalls(module);
  bind_records(module);
  bind_search(module);
  bind_totals(module);
  bind_run(module);
  module.def("standings", standings, "start"_a, "names"_a, "seed"_a, "games"_a, "played"_a);
  module.def(
      "perft",
      [](const State& state, Int<"depth"> depth, Int<"threads"> threads) {
        return get<std::uint64_t>(tbr_state_perft, state.get(), depth, threads);
      },
      "state"_a, "depth"_a, "threads"_a, WithoutGil());
}

}  // namespace tablerules::python
