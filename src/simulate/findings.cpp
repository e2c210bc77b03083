// A finding must be large enough to matter, and too large for luck among all the figures of its
// kind. docs/reports.md lists the thresholds.
#include "simulate/findings.hpp"

#include <algorithm>
#include <cmath>

#include "simulate/statistics.hpp"

namespace tablerules::detail {
namespace {

std::string percent(double rate) {
  const long tenths = std::lround(1000 * rate);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + '%';
}

std::string so_many_of(double part, std::uint64_t whole) {
  return std::to_string(std::llround(part)) + " of " + std::to_string(whole);
}

class Finder {
 public:
  explicit Finder(const Report& report)
      : report_(report), even_((1 - report.draws.rate) / report.game.players()) {
    for (const Report::Usage& usage : report.usage) components_ += usage.components.size();
  }

  std::vector<Report::Finding> find() && {
    find_cut_short();
    if (report_.game.facts().payoff_kind != PayoffKind::shared) {
      // Unless each bot has every seat in turn, a seat's wins are its bot's.
      if (report_.sides.size() == 1 || report_.plan.rotate) find_seats_and_order();
      if (report_.sides.size() == 1) find_starts();
      if (report_.sides.size() > 1) find_bots();
      find_runaway_leader();
      for (const Report::Usage& usage : report_.usage) find_overpaid(usage);
    }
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

  // Names whoever is furthest ahead, and gives everyone's share.
  bool find_edge(const char* kind, const std::vector<Rival>& rivals) {
    double luck = 1;
    const Rival* best = &rivals.front();
    std::string shares;
    for (const Rival& each : rivals) {
      if (each.rate * best->even > best->rate * each.even) best = &each;
      if (std::abs(each.rate - each.even) >= each.even / 25)
        luck = std::min(luck, luck_of(each.rate, each.trials, each.even));
      shares += each.name + (shares.empty() ? " wins " : " ") + percent(each.rate) + ", ";
    }
    return add({kind, best->name, best->name + " has an edge",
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
    find_edge("seat", seats);
    if (!order.empty()) find_edge("order", order);
  }

  void find_starts() {
    if (report_.starts.empty()) return;
    std::vector<Rival> starts;
    const Report::Start* favourite = &report_.starts.front();
    for (const Report::Start& start : report_.starts) {
      starts.push_back({quote(start.action), start.takers.wins.rate, start.takers.players, even_});
      if (start.taken_first.rate > favourite->taken_first.rate) favourite = &start;
    }
    if (!find_edge("start", starts)) return;
    const Report::Share& wins = favourite->takers.wins;
    const auto beats_it = [&](const Report::Start& each) {
      return each.takers.wins.low > wins.high;
    };
    if (favourite->taken_first.low <= 0.5 ||
        std::none_of(report_.starts.begin(), report_.starts.end(), beats_it)) {
      return;
    }
    add({"first_pick", quote(favourite->action), "the first to choose passes over the best start",
         "it takes " + quote(favourite->action) + " in " + percent(favourite->taken_first.rate) +
             " of the games, which wins " + percent(wins.rate)},
        findings_.back().luck, 1);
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
    if (find_edge("bot", bots) && !report_.plan.rotate)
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

  void find_overpaid(const Report::Usage& usage) {
    double all_wins = 0;
    std::uint64_t all_holders = 0;
    for (const Report::Component& each : usage.components) {
      all_wins += each.holders.wins.games;
      all_holders += each.holders.players;
    }
    for (const Report::Component& each : usage.components) {
      const auto& [holders, wins] = each.holders;
      const std::uint64_t others = all_holders - holders;
      if (holders == 0 || others < holders) continue;
      const double usual = std::max((all_wins - wins.games) / static_cast<double>(others), even_);
      if (wins.rate * (1 - usual) < 1.75 * usual * (1 - wins.rate)) continue;
      const std::string figures = percent(wins.rate) + " of " + std::to_string(holders) +
                                  " times, against " + percent(usual) + " for any other " +
                                  usage.argument + ". It was " + uses_of(usage, each);
      // The others' rate is an estimate too, so the two count as fewer trials of a known one.
      add({"overpaid", each.name, each.name + " looks overpaid",
           usage.is_event
               ? "a player with " + quote(usage.got_by) + " for it wins " + figures
               : "a player who takes it by " + quote(usage.got_by) + " in the first half wins " +
                     figures + ". This is no proof of cause"},
          luck_of(wins.rate, holders - holders * holders / all_holders, usual), components_);
    }
  }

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
    const double presence =
        chances / static_cast<double>(usage.components.size()) / static_cast<double>(usage.games);
    for (const Report::Component& each : usage.components) {
      if (each.chances == 0 && presence > 0.5) {
        add({"dead", each.name, each.name + " is dead",
             "it never came up in " + std::to_string(usage.games) + " games"},
            luck_of(0, usage.games, presence), components_);
      } else if (each.chances > 0 && each.uses.rate < usual / 5) {
        add({"dead", each.name, each.name + (each.uses.games == 0 ? " is dead" : " is nearly dead"),
             "it was " + uses_of(usage, each) + ", against " + percent(usual) + " for the mean " +
                 usage.argument},
            luck_of(each.uses.rate, each.chances, usual), components_);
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

std::vector<Report::Finding> findings_of(const Report& report) { return Finder(report).find(); }

}  // namespace tablerules::detail
