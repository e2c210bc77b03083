// Simulations, their totals and reports, and ratings.
#include <vector>

#include "boundary.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/ratings.hpp"
#include "tablerules/runtime/report.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

Plan plan_in(const char* bots, int bots_length, const tbr_run* run) {
  const tbr_run& given = sized(TBR_NEED(run), "run");
  Plan plan{.seed = given.seed, .rotate = given.rotate != 0};
  std::string unnamed;
  for (const std::string_view bot : split(text_in(bots, bots_length, "bots"), ',')) {
    const std::size_t sign = bot.starts_with("own") ? bot.find('=') : bot.npos;
    unnamed.append(plan.names.empty() ? "" : ",").append(bot.substr(0, sign));
    plan.names.push_back(sign == bot.npos ? "" : detail::printable(bot.substr(sign + 1), 200));
  }
  plan.bots = must(detail::parse_line_up(unnamed));
  return plan;
}

Totals play_run(decltype(simulate_in_detail)* play, const tbr_state* start, const char* bots,
                int bots_length, const tbr_run* run) {
  const Plan plan = plan_in(bots, bots_length, run);
  return must(
      play(TBR_OPEN(start), plan, run->first, run->count, run->threads == 0 ? 1 : run->threads));
}

}  // namespace

tbr_status tbr_simulate(const tbr_state* start, const char* bots, int32_t bots_length,
                        const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return give_handle(totals, error,
                     [&] { return play_run(simulate, start, bots, bots_length, run); });
}

tbr_status tbr_simulate_in_detail(const tbr_state* start, const char* bots, int32_t bots_length,
                                  const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return give_handle(totals, error,
                     [&] { return play_run(simulate_in_detail, start, bots, bots_length, run); });
}

tbr_status tbr_simulate_record(const tbr_state* start, const char* bots, int32_t bots_length,
                               const tbr_run* run, tbr_record** record, tbr_error* error) {
  return give_handle(record, error, [&] {
    const Plan plan = plan_in(bots, bots_length, run);
    return must(simulate_one(TBR_OPEN(start), plan, run->first)).record;
  });
}

tbr_status tbr_record_totals(const tbr_record* record, const char* bots, int32_t bots_length,
                             const tbr_run* run, tbr_totals** totals, tbr_error* error) {
  return give_handle(totals, error, [&] {
    const Plan plan = plan_in(bots, bots_length, run);
    return must(totals_of(TBR_OPEN(record), plan, run->first));
  });
}

void tbr_totals_free(tbr_totals* totals) { delete totals; }

tbr_status tbr_totals_add(const tbr_totals* totals, const tbr_totals* other, tbr_totals** sum,
                          tbr_error* error) {
  return give_handle(sum, error, [&] {
    Totals both = TBR_OPEN(totals);
    both += TBR_OPEN(other);
    must(both.conflict());
    return both;
  });
}

tbr_status tbr_totals_digest(const tbr_totals* totals, uint64_t* digest, tbr_error* error) {
  return give(digest, error, [&] { return TBR_OPEN(totals).digest; });
}

tbr_status tbr_totals_to_json(const tbr_totals* totals, char* out, int32_t capacity,
                              int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] { return to_json(TBR_OPEN(totals)); });
}

tbr_status tbr_totals_from_json(const char* text, int32_t text_length, tbr_totals** totals,
                                tbr_error* error) {
  return give_handle(totals, error,
                     [&] { return must(totals_from_json(file_in(text, text_length, "text"))); });
}

tbr_status tbr_totals_report(const tbr_totals* totals, const tbr_game* game, const char* bots,
                             int32_t bots_length, const tbr_run* run, char* out, int32_t capacity,
                             int32_t* length, tbr_error* error) {
  return give_text(out, capacity, length, error, [&] {
    const Plan plan = plan_in(bots, bots_length, run);
    return to_json(must(make_report(TBR_OPEN(game), plan, TBR_OPEN(totals))));
  });
}

tbr_status tbr_ratings(const tbr_match* matches, int32_t matches_count, double* ratings,
                       int32_t capacity, int32_t* count, tbr_error* error) {
  return guard(error, [&] {
    const Buffer out(ratings, capacity, count, error);
    std::vector<Pairing> pairings;
    for (const tbr_match& each : array_in(matches, matches_count, "matches")) {
      if (each.first < 0 || each.second < 0) fail_argument("a bot's number", "is negative");
      pairings.push_back({static_cast<std::size_t>(each.first),
                          static_cast<std::size_t>(each.second), each.first_seats,
                          each.second_seats, each.games, each.first_wins});
    }
    std::vector<double> figures;
    for (const auto [rating, low, high] : must(elo_ratings(pairings)))
      figures.insert(figures.end(), {rating, low, high});
    return out.put(figures);
  });
}
