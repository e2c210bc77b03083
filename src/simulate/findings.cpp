// A finding must be large enough to matter, and too large for luck among all the figures of its
// kind. docs/reports.md lists the thresholds.
#include "simulate/findings.hpp"

#include <algorithm>
#include <cmath>

#include "simulate/statistics.hpp"

namespace tablerules::detail {
namespace {

std::string decimal(double number) {
  const long tenths = std::lround(10 * number);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::string percent(double rate) { return decimal(100 * rate) + '%'; }

std::string so_many_of(double part, std::uint64_t whole) {
  return std::to_string(std::llround(part)) + " of " + std::to_string(whole);
}

class Finder {
 public:
  explicit Finder(const Report& report)
      : report_(report), even_((1 - report.draws.rate) / report.game.players()) {
    for (const Report::Usage& usage : report.usage) components_ += usage.components.size();
  }

  std::vector<Report::Finding> find(const Totals& totals) && {
    find_cut_short();
    if (find_repeats(totals)) return std::move(findings_);
    if (report_.game.facts().payoff_kind != PayoffKind::shared) {
      // Unless each bot has every seat in turn, a seat's wins are its bot's.
      if (report_.sides.size() == 1 || report_.plan.rotate) find_seats_and_order();
      if (report_.sides.size() == 1) find_starts();
      if (report_.sides.size() > 1) find_bots();
      find_runaway_leader();
      for (const Report::Usage& usage : report_.usage) find_overpaid_in_wins(usage);
    }
    for (const Report::Usage& usage : report_.usage) find_overpaid_in_points(usage);
    for (const Report::Usage& usage : report_.usage) find_dead(usage);
    return std::move(findings_);
  }

 private:
  // One of those among whom the wins should be shared evenly.
  struct Rival {
    std::string name;
    double rate;
    std::uint64_t trials;
    double even;
  };

  // `luck` is that of one figure among so many. A component can show in several ways, and is named
  // once, for the surest.
  bool add(Report::Finding finding, double luck, std::size_t figures) {
    finding.luck = luck * static_cast<double>(figures);
    if (finding.luck > Report::Finding::most_luck) return false;
    const auto earlier = std::find_if(findings_.begin(), findings_.end(), [&](const auto& each) {
      return each.kind == finding.kind && each.subject == finding.subject;
    });
    if (earlier == findings_.end()) {
      findings_.push_back(std::move(finding));
    } else if (finding.luck < earlier->luck) {
      *earlier = std::move(finding);
    }
    return true;
  }

  void find_cut_short() {
    if (report_.cut_short.rate < 0.01) return;
    add({"cut_short", "", "a limit on length cuts games short",
         so_many_of(report_.cut_short.games, report_.surveyed) + " games (" +
             percent(report_.cut_short.rate) + ") reach it before the rules end them"},
        0, 1);
  }

  // Totals cannot tell games apart. But copies of one game for each seating have one first action
  // and one length each, and make every count a multiple of their number.
  bool find_repeats(const Totals& totals) {
    const auto seatings =
        static_cast<std::uint64_t>(report_.plan.rotate ? report_.game.players() : 1);
    const auto values_in = [](const Counts& counts) {
      std::uint64_t values = 0;
      for (std::size_t at = 0; at < counts.size(); ++at) values += counts[at] > 0 ? 1U : 0U;
      return values;
    };
    const std::uint64_t copies = totals.games / seatings;
    if (copies < 5 || totals.steps != totals.decisions || totals.survey.games == 0 ||
        std::max(values_in(totals.lengths), values_in(totals.survey.openers)) > seatings) {
      return false;
    }
    for (std::size_t id = 0; totals.games % seatings == 0 && id < totals.actions.size(); ++id) {
      if (totals.actions[id] % copies != 0) return false;
    }
    return add({"repeats", "", "the games repeat",
                "they have no luck and the bots always choose alike, so the intervals mean "
                "nothing. A tournament varies the openings"},
               0, 1);
  }

  // The subject is whoever is furthest ahead. Among more than two that is less sure than the edge,
  // so the claim leaves it out.
  bool find_edge(const char* kind, const char* claim, const std::vector<Rival>& rivals) {
    double luck = 1;
    const Rival* best = &rivals.front();
    std::string shares;
    for (const Rival& each : rivals) {
      if (each.rate * best->even > best->rate * each.even) best = &each;
      if (std::abs(each.rate - each.even) >= each.even / 25)
        luck = std::min(luck, luck_of(each.rate, each.trials, each.even));
      shares += each.name + (shares.empty() ? " wins " : " ") + percent(each.rate) + ", ";
    }
    return add({kind, best->name, rivals.size() == 2 ? best->name + " has an edge" : claim,
                shares + "where " + percent(best->even) + " would be even"},
               luck, rivals.size());
  }

  void find_seats_and_order() {
    std::vector<Rival> seats;
    std::vector<Rival> order;
    for (const Report::Share& wins : report_.wins)
      seats.push_back({"seat " + std::to_string(seats.size()), wins.rate, report_.games, even_});
    for (const Report::Share& wins : report_.order)
      order.push_back({Report::place_in_order(order.size()), wins.rate, report_.surveyed, even_});
    find_edge("seat", "the seat gives an edge", seats);
    if (!order.empty()) find_edge("order", "the order of play gives an edge", order);
  }

  void find_starts() {
    if (report_.starts.empty()) return;
    std::vector<Rival> starts;
    const Report::Start* favourite = &report_.starts.front();
    for (const Report::Start& start : report_.starts) {
      starts.push_back({quote(start.action), start.takers.wins.rate, start.takers.players, even_});
      if (start.taken_first.rate > favourite->taken_first.rate) favourite = &start;
    }
    if (!find_edge("start", "the start gives an edge", starts)) return;
    const Report::Share& wins = favourite->takers.wins;
    const auto beats_it = [&](const Report::Start& each) {
      return each.takers.wins.low > wins.high;
    };
    if (std::none_of(report_.starts.begin(), report_.starts.end(), beats_it)) return;
    const double habit = favourite->taken_first.rate;
    add({"first_pick", quote(favourite->action), "the first to choose passes over the best start",
         "it takes " + quote(favourite->action) + " in " + percent(habit) +
             " of the games, which wins " + percent(wins.rate)},
        luck_of(habit, report_.surveyed, 1 / static_cast<double>(starts.size())), starts.size());
  }

  void find_bots() {
    std::vector<Rival> bots;
    for (const Report::Side& side : report_.sides) {
      const std::vector<Bot>& seated = report_.plan.bots;
      const auto place = static_cast<std::size_t>(
          std::find(seated.begin(), seated.end(), side.bot) - seated.begin());
      const std::vector<std::string>& names = report_.plan.names;
      const bool named = place < names.size() && !names[place].empty();
      bots.push_back({named ? names[place] : side.bot.name(), side.wins.rate, report_.games,
                      even_ * side.seats});
    }
    if (find_edge("bot", "the bots differ in strength", bots) && !report_.plan.rotate)
      findings_.back().evidence += ". The bots do not rotate, so it may be the seats";
  }

  // In any game, whoever leads is the likeliest to win.
  void find_runaway_leader() {
    constexpr double runaway = 0.9;
    if (!report_.details || report_.game.players() < 2) return;
    const auto& [games, wins] = report_.details->halfway_leader;
    if (wins.rate <= runaway) return;
    add({"leader", "", "games are decided by half way",
         "the leader then wins " + percent(wins.rate) + " of " + std::to_string(games)},
        luck_of(wins.rate, games, runaway), 1);
  }

  void find_overpaid_in_wins(const Report::Usage& usage) {
    double all_wins = 0;
    double all_holders = 0;
    for (const Report::Component& each : usage.components) {
      all_wins += each.holders.wins.games;
      all_holders += static_cast<double>(each.holders.players);
    }
    for (const Report::Component& each : usage.components) {
      const auto& [holders, wins] = each.holders;
      const double others = all_holders - static_cast<double>(holders);
      if (holders == 0 || 2 * others < all_holders) continue;
      const double usual = std::max((all_wins - wins.games) / others, even_);
      if (wins.rate * (1 - usual) < 1.75 * usual * (1 - wins.rate)) continue;
      const std::string figures = percent(wins.rate) + " of " + std::to_string(holders) +
                                  " times, against " + percent(usual) + " for any other " +
                                  usage.argument + ". It was " + uses_of(usage, each);
      // The others' rate is an estimate too, so the two count as fewer trials of a known one.
      const double trials = static_cast<double>(holders) * others / all_holders;
      add({"overpaid", each.name, each.name + " looks overpaid",
           usage.is_event
               ? "a player with " + quote(usage.got_by) + " for it wins " + figures
               : "a player who takes it by " + quote(usage.got_by) + " in the first half wins " +
                     figures + ". This is no proof of cause"},
          luck_of(wins.rate, trials, usual), components_);
    }
  }

  // Where a component is first got and then put to use, a harder one may fairly pay more. So points
  // are weighed by how often they are earned.
  void find_overpaid_in_points(const Report::Usage& usage) {
    double yields = 0;
    std::size_t paying = 0;
    for (const Report::Component& each : usage.components) {
      yields += each.points * each.uses.rate;
      paying += each.points > 0 ? 1U : 0U;
    }
    if (paying < 4 || usage.kind == usage.got_by) return;
    for (const Report::Component& each : usage.components) {
      const double yield = each.points * each.uses.rate;
      const double usual = (yields - yield) / static_cast<double>(paying - 1);
      if (yield <= 2 * usual) continue;
      add({"overpaid", each.name, each.name + " looks overpaid",
           "it pays " + decimal(each.points) + " points, and was " + uses_of(usage, each) +
               ". That is " + decimal(yield) + " points a chance, against " + decimal(usual) +
               " for any other " + usage.argument},
          luck_of(each.uses.rate, each.chances, 2 * usual / each.points), paying);
    }
  }

  // Components differ by design, so a rate must be surely below a part of the usual one.
  void find_dead(const Report::Usage& usage) {
    double rates = 0;
    double chances = 0;
    int offered = 0;
    for (const Report::Component& each : usage.components) {
      rates += each.uses.rate;
      chances += static_cast<double>(each.chances);
      offered += each.chances > 0 ? 1 : 0;
    }
    if (offered < 3) return;
    const double usual = rates / offered;
    const double least = usual / (usage.is_event ? 3 : 6);  // players' choices are more uneven
    const auto games = static_cast<double>(usage.games);
    const double presence = chances / static_cast<double>(usage.components.size()) / games;
    for (const Report::Component& each : usage.components) {
      const std::string claim = each.name + (each.uses.games == 0 ? " is dead" : " is nearly dead");
      const double seen = static_cast<double>(each.chances) / games;
      if (presence > 0.5 && seen < presence / 50) {
        add({"dead", each.name, claim,
             "there was a chance to use it (" + quote(usage.kind) + ") in " +
                 so_many_of(seen * games, usage.games) + " games"},
            luck_of(seen, usage.games, presence / 50), components_);
      }
      if (each.uses.rate < least) {
        add({"dead", each.name, claim,
             "it was " + uses_of(usage, each) + ", against " + percent(usual) + " for the mean " +
                 usage.argument},
            luck_of(each.uses.rate, each.chances, 2 * least), components_);
      }
    }
  }

  static std::string uses_of(const Report::Usage& usage, const Report::Component& component) {
    return "used (" + quote(usage.kind) + ") in " +
           so_many_of(component.uses.games, component.chances) + " games " +
           (usage.is_event ? "where it came up" : "where it was on offer");
  }

  const Report& report_;
  double even_;  // a seat's share of the wins
  std::size_t components_ = 0;
  std::vector<Report::Finding> findings_;
};

}  // namespace

std::vector<Report::Finding> findings_of(const Report& report, const Totals& totals) {
  return Finder(report).find(totals);
}

}  // namespace tablerules::detail
