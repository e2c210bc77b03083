#include "tablerules/runtime/report.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "simulate/components.hpp"
#include "simulate/findings.hpp"
#include "simulate/line_up.hpp"
#include "simulate/statistics.hpp"
#include "simulate/topics.hpp"

namespace tablerules {
namespace {

using detail::outcome_of;
using detail::share_of_counts;
using detail::wins_of;

// Stops at the largest number, so that totals from outside cannot add up by wrapping round.
std::uint64_t sum_of(const Counts& counts) {
  std::uint64_t sum = 0;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    sum += std::min(counts[index], std::numeric_limits<std::uint64_t>::max() - sum);
  }
  return sum;
}

bool could_win(std::uint64_t units, std::uint64_t players) {
  return units / whole_win + (units % whole_win == 0 ? 0 : 1) <= players;
}

bool could_win(const Counts& units, const Counts& players) {
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (!could_win(units[index], players[index])) return false;
  }
  return true;
}

bool survey_fits(const AnyGame& game, const Totals& totals) {
  const detail::Survey& survey = totals.survey;
  for (std::size_t topic = 0; topic < std::max(survey.uses.size(), survey.chances.size());
       ++topic) {
    if (survey.uses[topic] > survey.chances[topic] || survey.chances[topic] > survey.sampled)
      return false;
  }
  return survey.games <= totals.games && survey.cut_short <= survey.games &&
         survey.sampled <= survey.games && could_win(sum_of(survey.order_wins), survey.games) &&
         sum_of(survey.openers) <= survey.games &&
         survey.openers.size() <= static_cast<std::size_t>(game.facts().player_ids) &&
         could_win(survey.starter_wins, survey.starters) &&
         could_win(survey.last_wins, survey.starters) &&
         could_win(survey.holder_wins, survey.holders);
}

bool details_fit(const AnyGame& game, const Totals& totals) {
  const detail::Details& details = totals.details;
  if (details == detail::Details{}) return true;
  if (!could_win(details.wins, details.players)) return false;
  const std::size_t topics = detail::Topics(game).all().size();
  return details.games > 0 && details.games <= totals.games &&
         sum_of(details.lead_changes) == details.games && details.led_games <= details.games &&
         could_win(details.leader_wins, details.led_games) && details.times.size() <= topics &&
         details.players.size() <= topics * detail::periods;
}

// What is wrong with the totals, or nothing.
Fault misfit(const AnyGame& game, const Totals& totals) {
  const Facts& facts = game.facts();
  const auto adds_up = [](const Counts& counts, int size, std::uint64_t sum) {
    return counts.size() <= static_cast<std::size_t>(size) && sum_of(counts) == sum;
  };
  if (!survey_fits(game, totals)) return "survey";
  if (totals == Totals{}) return {};
  if (totals.scores.size() != static_cast<std::size_t>(facts.players)) return "number of seats";
  for (const Counts& scores : totals.scores) {
    if (!adds_up(scores, facts.max_score - facts.min_score + 1, totals.games)) return "scores";
  }
  const std::uint64_t won = totals.games - totals.draws;
  if (totals.draws > totals.games || won > std::numeric_limits<std::uint64_t>::max() / whole_win ||
      !adds_up(totals.seat_wins, facts.players, won * whole_win) ||
      !adds_up(totals.bot_wins, facts.players, won * whole_win)) {
    return "wins";
  }
  if (!adds_up(totals.lengths, facts.max_player_steps + 1, totals.games)) return "lengths";
  std::uint64_t decisions = 0;
  for (int id = 0; id < facts.player_ids; ++id) {
    decisions += totals.actions[static_cast<std::size_t>(id)];
  }
  if (!adds_up(totals.actions, game.lexicon().action_ids(), totals.steps) ||
      decisions != totals.decisions) {
    return "actions";
  }
  if (!details_fit(game, totals)) return "details";
  return totals.events.size() > game.lexicon().events().kinds().size() ? "events" : Fault{};
}

std::optional<Error> check_totals(const AnyGame& game, const Plan& plan, const Totals& totals) {
  if (auto error = totals.conflict()) return error;
  const std::string name(game.title().name);
  for (const detail::Conditions& played : totals.origin.conditions) {
    auto asked = detail::conditions_of(game.title(), game.options(), game.players(), plan);
    asked.start = played.start;  // a report does not name it
    if (const auto what = difference(played, asked)) {
      return Error{Cause::bad_argument, "the totals do not fit " + name +
                                            " as the report has it; the two differ in " + *what};
    }
  }
  const Fault fault = misfit(game, totals);
  if (fault.empty()) return std::nullopt;
  return Error{Cause::bad_argument, "the totals do not fit " + name +
                                        " with these options, in their " + std::string(fault)};
}

std::uint64_t seed_of(const Totals& totals, std::uint64_t planned) {
  const std::vector<detail::GameRange>& ranges = totals.origin.ranges;
  const auto is_planned = [&](const detail::GameRange& range) { return range.seed == planned; };
  const bool may_be_planned =
      ranges.empty() || std::any_of(ranges.begin(), ranges.end(), is_planned);
  return may_be_planned ? planned : ranges.front().seed;
}

// counts[0] is the number of games with the value `origin`.
Report::Spread spread_of(const Counts& counts, int origin) {
  const std::uint64_t games = sum_of(counts);
  Report::Spread spread;
  if (games == 0) return spread;
  std::uint64_t seen = 0;
  double sum = 0;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const int value = origin + static_cast<int>(index);
    if (seen == 0) spread.min = value;
    if (seen < games - games / 2) spread.median = value;
    spread.max = value;
    seen += counts[index];
    sum += value * static_cast<double>(counts[index]);
    if (seen > 0) spread.games.push_back(counts[index]);
  }
  spread.mean = sum / static_cast<double>(games);

  double squares = 0;
  double gap = spread.min - spread.mean;
  for (const std::uint64_t count : spread.games) {
    squares += gap * gap * static_cast<double>(count);
    gap += 1;
  }
  if (games > 1) spread.deviation = std::sqrt(squares / static_cast<double>(games - 1));
  return spread;
}

std::vector<Report::Side> sides_of(const std::vector<Bot>& bots, const Totals& totals) {
  std::vector<Report::Side> sides;
  for (const Bot bot : bots) {
    const auto is_bot = [&](const Report::Side& side) { return side.bot == bot; };
    if (std::any_of(sides.begin(), sides.end(), is_bot)) continue;
    int seats = 0;
    std::uint64_t units = 0;
    for (std::size_t place = 0; place < bots.size(); ++place) {
      if (bots[place] != bot) continue;
      seats += 1;
      units += totals.bot_wins[place];
    }
    sides.push_back({bot, seats, wins_of(units, totals.games)});
  }
  return sides;
}

// The actions of one kind have the given ids.
Report::Action action_of(const AnyGame& game, Range ids, const Counts& counts) {
  const Lexicon& lexicon = game.lexicon();
  const KindInfo& kind = lexicon.actions().kind_of(lexicon.action_row(ids.min));
  const auto count_of = [&](int id) { return counts[static_cast<std::size_t>(id)]; };

  Report::Action action{{std::string(kind.code)}, ids.min >= game.facts().player_ids};
  for (int id = ids.min; id <= ids.max; ++id) action.count += count_of(id);
  for (std::size_t index = 0; index < kind.parameters.size() && !action.chance; ++index) {
    const Parameter& parameter = kind.parameters[index];
    std::vector<Report::Tally> values;
    for (const std::string& name : parameter.domain.names) values.push_back({name});
    if (values.empty()) continue;
    for (int id = ids.min; id <= ids.max; ++id) {
      const int value = lexicon.action_row(id).arguments[index] - parameter.domain.min;
      values[static_cast<std::size_t>(value)].count += count_of(id);
    }
    action.arguments.push_back({std::string(parameter.name), std::move(values)});
  }
  return action;
}

std::vector<Report::Action> actions_of(const AnyGame& game, const Counts& counts) {
  const Lexicon& lexicon = game.lexicon();
  std::vector<Report::Action> actions;
  for (int first = 0, next = 1; first < lexicon.action_ids(); ++next) {
    if (next == lexicon.action_ids() ||
        lexicon.action_row(next).kind != lexicon.action_row(first).kind) {
      actions.push_back(action_of(game, {first, next - 1}, counts));
      first = next;
    }
  }
  return actions;
}

Report::Details details_of(const AnyGame& game, const Totals& totals) {
  const detail::Details& counted = totals.details;
  Report::Details details{counted.games, spread_of(counted.lead_changes, 0),
                          outcome_of(counted.led_games, counted.leader_wins)};
  const detail::Topics topics(game);
  const auto games = static_cast<double>(counted.games);
  for (const auto& [is_event, kind, parameter, value] : topics.all()) {
    const std::size_t index = details.topics.size();
    const auto outcome = [&](detail::Period period) {
      const std::size_t at = index * detail::periods + period;
      return outcome_of(counted.players[at], counted.wins[at]);
    };
    Report::Topic topic{is_event, std::string(kind->code)};
    if (parameter != nullptr) {
      topic.argument = parameter->name;
      topic.value = parameter->domain.text(value);
    }
    topic.per_game = static_cast<double>(counted.times[index]) / games;
    const double squares =
        static_cast<double>(counted.squares[index]) - games * topic.per_game * topic.per_game;
    if (games > 1) topic.deviation = std::sqrt(std::max(squares, 0.0) / (games - 1));
    topic.ever = outcome(detail::whole_game);
    topic.early = outcome(detail::first_half);
    topic.late = outcome(detail::second_half);
    details.topics.push_back(std::move(topic));
  }
  for (int id = 0; id < game.facts().player_ids; ++id) {
    if (counted.offered[static_cast<std::size_t>(id)] == 0) continue;
    topics.of_action(game.lexicon().action_row(id),
                     [&](std::size_t topic) { details.topics[topic].was_offered = true; });
  }
  for (std::size_t topic = 0; topic < details.topics.size(); ++topic)
    details.topics[topic].was_offered |= totals.survey.chances[topic] > 0;
  return details;
}

// Unless the order is always that of the same seats, whose wins say it all.
std::vector<Report::Share> order_of(const AnyGame& game, const Totals& totals) {
  std::vector<std::uint64_t> by_seat;
  std::vector<std::uint64_t> by_order;
  std::vector<Report::Share> order;
  for (std::size_t place = 0; place < static_cast<std::size_t>(game.players()); ++place) {
    by_seat.push_back(totals.seat_wins[place]);
    by_order.push_back(totals.survey.order_wins[place]);
    order.push_back(wins_of(by_order.back(), totals.survey.games));
  }
  if (totals.survey.games == 0 ||
      std::is_permutation(by_seat.begin(), by_seat.end(), by_order.begin())) {
    order.clear();
  }
  return order;
}

// The seats share out starts if they begin with one kind of action, which has few values, and no
// two ever take the same. The last seat may get what is left without being asked.
std::vector<Report::Start> starts_of(const AnyGame& game, const detail::Survey& survey) {
  if (survey.clashes > 0 || survey.openers.size() == 0 || game.players() < 2) return {};
  const Lexicon& lexicon = game.lexicon();
  const auto seats = static_cast<std::size_t>(game.players());
  const int kind = lexicon.action_row(to_int(survey.openers.size()) - 1).kind;
  std::vector<std::size_t> ids;
  std::uint64_t taken = 0;
  for (int id = 0; id < game.facts().player_ids; ++id) {
    if (lexicon.action_row(id).kind == kind)
      taken += survey.starters[ids.emplace_back(static_cast<std::size_t>(id))];
  }
  const bool one_is_left = seats > 2 && ids.size() == seats && taken == (seats - 1) * survey.games;
  if (!one_is_left && (ids.size() > 2 * seats || taken != seats * survey.games)) return {};

  std::vector<Report::Start> starts;
  for (const std::size_t id : ids) {
    const std::uint64_t takers = one_is_left ? survey.games : survey.starters[id];
    std::uint64_t wins = survey.starter_wins[id];
    if (one_is_left) wins += survey.order_wins[seats - 1] - survey.last_wins[id];
    if (takers == 0 || !could_win(wins, takers)) continue;
    starts.push_back({lexicon.actions().text(lexicon.action_row(to_int(id))),
                      outcome_of(takers, wins), share_of_counts(survey.openers[id], survey.games)});
  }
  return starts;
}

std::string sixteen_digits(std::uint64_t number) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[number >> shift & 15U];
  return text;
}

}  // namespace

Result<Report> make_report(const AnyGame& game, const Plan& plan, const Totals& totals) {
  const Result<Plan> seated = detail::for_every_seat(plan, game);
  if (!seated) return seated.error();
  if (auto error = check_totals(game, *seated, totals)) return *error;

  Report report{game, *seated, totals.games, totals.steps, totals.decisions};
  report.plan.seed = seed_of(totals, plan.seed);
  report.digest = sixteen_digits(totals.digest);
  for (std::size_t seat = 0; seat < seated->bots.size(); ++seat) {
    report.wins.push_back(wins_of(totals.seat_wins[seat], totals.games));
    report.scores.push_back(totals.games == 0
                                ? Report::Spread{}
                                : spread_of(totals.scores[seat], game.facts().min_score));
  }
  report.sides = sides_of(seated->bots, totals);
  report.draws = share_of_counts(totals.draws, totals.games);
  report.length = spread_of(totals.lengths, 0);
  if (totals.decisions > 0) {
    report.branching = static_cast<double>(totals.choices) / static_cast<double>(totals.decisions);
  }
  report.actions = actions_of(game, totals.actions);
  std::size_t index = 0;
  for (const KindInfo& kind : game.lexicon().events().kinds()) {
    if (kind.tallied) report.events.push_back({std::string(kind.code), totals.events[index]});
    ++index;
  }
  if (totals.details.games > 0) report.details = details_of(game, totals);
  report.surveyed = totals.survey.games;
  report.cut_short = share_of_counts(totals.survey.cut_short, report.surveyed);
  report.order = order_of(game, totals);
  report.starts = starts_of(game, totals.survey);
  if (totals.survey.sampled > 0) report.usage = detail::Components(game).usage(totals);
  report.findings = detail::findings_of(report, totals);
  return report;
}

}  // namespace tablerules
