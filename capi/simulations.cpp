// Simulations, their totals and reports, and ratings.
#include <vector>

#include "boundary.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/ratings.hpp"
#include "tablerules/runtime/report.hpp"
#include "tablerules/runtime/tournament.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

Result<Plan> plan_in(std::string_view bots, const tbr_run& run) {
  Plan plan{.seed = run.seed, .rotate = run.rotate != 0};
  std::string unnamed;
  for (const std::string_view bot : split(bots, ',')) {
    const std::size_t sign = bot.starts_with("own") ? bot.find('=') : bot.npos;
    unnamed.append(plan.names.empty() ? "" : ",").append(bot.substr(0, sign));
    plan.names.push_back(sign == bot.npos ? "" : detail::printable(bot.substr(sign + 1), 200));
  }
  TBR_LET(line_up, detail::parse_line_up(unnamed));
  plan.bots = std::move(line_up);
  return plan;
}

tbr_status play_run(decltype(simulate_in_detail)* play, const tbr_state* start, Text bots,
                    const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return TBR_CALL(start).text(bots).sized(run, "run").give_handle(totals, [&]() -> Result<Totals> {
    TBR_LET(plan, plan_in(bots, *run));
    return play(start->value, plan, run->first, run->count, run->threads == 0 ? 1 : run->threads);
  });
}

}  // namespace

tbr_status tbr_simulate(const tbr_state* start, const char* bots, int32_t bots_length,
                        const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return play_run(simulate, start, TBR_TEXT(bots), run, totals, error);
}

tbr_status tbr_simulate_in_detail(const tbr_state* start, const char* bots, int32_t bots_length,
                                  const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return play_run(simulate_in_detail, start, TBR_TEXT(bots), run, totals, error);
}

tbr_status tbr_simulate_record(const tbr_state* start, const char* bots, int32_t bots_length,
                               const tbr_run* run, tbr_record** record, tbr_error* error) {
  return TBR_CALL(start)
      .text(TBR_TEXT(bots))
      .sized(run, "run")
      .give_handle(record, [&]() -> Result<Record> {
        TBR_LET(plan, plan_in(TBR_TEXT(bots), *run));
        TBR_LET(played, simulate_one(start->value, plan, run->first));
        return std::move(played.record);
      });
}

tbr_status tbr_record_totals(const tbr_record* record, const char* bots, int32_t bots_length,
                             const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return TBR_CALL(record)
      .text(TBR_TEXT(bots))
      .sized(run, "run")
      .give_handle(totals, [&]() -> Result<Totals> {
        TBR_LET(plan, plan_in(TBR_TEXT(bots), *run));
        return totals_of(record->value, plan, run->first);
      });
}

void tbr_totals_free(tbr_totals* totals) { delete totals; }

tbr_status tbr_totals_add(const tbr_totals* totals, const tbr_totals* other, tbr_totals** sum,
                          tbr_error* error) {
  return TBR_CALL(totals, other).give_handle(sum, [&]() -> Result<Totals> {
    Totals both = totals->value;
    both += other->value;
    if (const Failure conflict = both.conflict()) return *conflict;
    return both;
  });
}

tbr_status tbr_totals_digest(const tbr_totals* totals, uint64_t* digest, tbr_error* error) {
  return TBR_CALL(totals).give(digest, [&] { return totals->value.digest; });
}

tbr_status tbr_totals_to_json(const tbr_totals* totals, char* out, int32_t capacity,
                              int32_t* length, tbr_error* error) {
  return TBR_CALL(totals).give_text(out, capacity, length, [&] { return to_json(totals->value); });
}

tbr_status tbr_totals_from_json(const char* text, int32_t text_length, tbr_totals** totals,
                                tbr_error* error) {
  return Call(error).file(TBR_TEXT(text)).give_handle(totals, [&] {
    return totals_from_json(TBR_TEXT(text));
  });
}

tbr_status tbr_totals_report(const tbr_totals* totals, const tbr_game* game, const char* bots,
                             int32_t bots_length, const tbr_run* run, char* out, int32_t capacity,
                             int32_t* length, tbr_error* error) {
  return TBR_CALL(totals, game)
      .text(TBR_TEXT(bots))
      .sized(run, "run")
      .give_text(out, capacity, length, [&]() -> Result<std::string> {
        TBR_LET(plan, plan_in(TBR_TEXT(bots), *run));
        TBR_LET(made, make_report(game->value, plan, totals->value));
        return to_json(made);
      });
}

tbr_status tbr_ratings(const tbr_match* matches, int32_t matches_count, double* ratings,
                       int32_t capacity, int32_t* count, tbr_error* error) {
  return Call(error)
      .array(matches, matches_count, "matches")
      .give_list(ratings, capacity, count, [&]() -> Result<std::vector<double>> {
        std::vector<Pairing> pairings;
        for (const tbr_match& each : span_of(matches, matches_count)) {
          if (each.first < 0 || each.second < 0)
            return bad_argument("a bot's number", "is negative");
          pairings.push_back({static_cast<std::size_t>(each.first),
                              static_cast<std::size_t>(each.second), each.first_seats,
                              each.second_seats, each.games, each.first_wins});
        }
        TBR_LET(rated, elo_ratings(pairings));
        std::vector<double> figures;
        for (const auto [rating, low, high] : rated)
          figures.insert(figures.end(), {rating, low, high});
        return figures;
      });
}

tbr_status tbr_tournament(const tbr_state* start, const char* names, int32_t names_length,
                          const tbr_run* run, const tbr_match_game* played, int32_t played_count,
                          char* out, int32_t capacity, int32_t* length, tbr_error* error) {
  return TBR_CALL(start)
      .text(TBR_TEXT(names))
      .sized(run, "run")
      .array(played, played_count, "played")
      .give_text(out, capacity, length, [&]() -> Result<std::string> {
        std::vector<std::string> bots;
        for (const std::string_view name : split(TBR_TEXT(names), '\n')) {
          if (std::count(bots.begin(), bots.end(), name) > 0)
            return bad_argument("names", "has " + quote(name) + " twice");
          if (bots.size() <= max_tournament_bots) bots.emplace_back(name);
        }
        std::vector<MatchGame> games;
        for (const tbr_match_game& each : span_of(played, played_count)) {
          if (each.winners >> max_players != 0) return bad_argument("a winner", "is not a seat");
          games.push_back({each.hash, each.decisions, PlayerSet::from_bits(each.winners)});
        }
        TBR_LET(standings,
                tournament_standings(start->value, bots.size(), run->count, run->seed, games));
        return to_json(standings, start->value.game(), run->seed, bots);
      });
}
