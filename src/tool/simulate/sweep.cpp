#include "tool/simulate/sweep.hpp"

#include <algorithm>
#include <utility>

#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/report.hpp"
#include "tablerules/runtime/text.hpp"
#include "tool/json.hpp"
#include "tool/simulate/record_folder.hpp"
#include "tool/system/failure.hpp"

namespace tablerules::tool {
namespace {

std::string notation_of(const AnyGame& game, int action) {
  return game.lexicon().actions().text(game.lexicon().action_row(action));
}

AnyGame with_changes(const AnyGame& game, std::vector<Setting> changes) {
  for (const Option& option : game.options()) {
    const auto is_it = [&](const Setting& change) { return change.key == option.name; };
    if (std::none_of(changes.begin(), changes.end(), is_it))
      changes.push_back({option.name, option.value});
  }
  return must(AnyGame::create(game.title().name, changes));
}

// A record's last position under other options. If it cannot stand under them, its steps may. A
// set-up is always played again, since options such as a starting purse act only there.
AnyState carried_over(const Record& record, const std::vector<Setting>& changes) {
  const AnyGame& old = record.start().game();
  const AnyGame game = with_changes(old, changes);
  const bool from_opening = record.start() == old.start();
  const auto is_decision = [](const Record::Step& step) { return is_seat(step.seat); };
  std::string why = "with " + label_of(changes);
  if (!from_opening || std::any_of(record.steps().begin(), record.steps().end(), is_decision)) {
    Json snapshot = Json::parse(to_json(record.end()));
    for (const Setting& change : changes) snapshot["options"][change.key] = change.value;
    const Result<AnyState> position = state_from_json(dump(snapshot));
    if (position) return *position;
    why += ", " + position.error().message;
    if (!from_opening) throw BadInput(why);
  }
  AnyState state = game.start();
  for (const Record::Step& step : record.steps()) {
    const Result<AnyState> next = state.apply(notation_of(old, step.action), step.seat);
    if (!next) throw BadInput(why.append("; in the record, ").append(next.error().message));
    state = *next;
  }
  return state;
}

}  // namespace

Sweep::Sweep(const Simulate& command) : command_(command), settings_(1) {
  if (command.sweeps.empty() || !is_game(command.source.name)) record_ = load(command.source);
  if (command.sweeps.empty()) return;
  const AnyGame game = record_ ? record_->start().game() : load_game(command.source.name, {});

  std::vector<Setting> firsts;
  std::vector<std::vector<std::string>> values;
  for (const std::string& sweep : command.sweeps) {
    const std::size_t sign = std::min(sweep.find('='), sweep.size());
    const std::string key = detail::as_name(sweep.substr(0, sign));
    const bool is_option = std::any_of(game.options().begin(), game.options().end(),
                                       [&](const Option& option) { return option.name == key; });
    if (key == "bots" && !is_option) bots_at_ = firsts.size();
    if (key == "choice" && !is_option) choice_at_ = firsts.size();
    if (sign + 1 == sweep.size() || (sign == sweep.size() && choice_at_ != firsts.size())) {
      throw BadCommandLine("--sweep takes KEY=A,B,C or \"choice\", not " + quote(sweep));
    }
    for (const Setting& earlier : firsts) {
      if (earlier.key == key) throw BadCommandLine("--sweep names " + quote(key) + " twice");
    }
    for (const std::string& setting : command.source.settings) {
      if (detail::as_name(setting.substr(0, setting.find('='))) != key) continue;
      throw BadCommandLine("--set and --sweep both name " + quote(key));
    }
    std::vector<std::string>& its = values.emplace_back();
    for (const std::string_view value :
         split(std::string_view(sweep).substr(std::min(sign + 1, sweep.size())), ',')) {
      its.push_back(detail::tidy(value));
    }
    firsts.push_back({key, its.empty() ? "" : its.front()});
  }
  if (bots_at_ && !command.bots.empty()) throw BadCommandLine("--bots and --sweep both name bots");
  if (choice_at_ && values[*choice_at_].empty()) {
    const AnyState state = before_choice(firsts);
    for (const int action : state.legal_actions())
      values[*choice_at_].push_back(notation_of(state.game(), action));
  }

  // The last sweep's values vary fastest.
  constexpr std::size_t most_runs = 1000;
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (at > 0 && size() * values[at].size() > most_runs) {
      throw BadCommandLine("the grid has more than " + std::to_string(most_runs) + " runs");
    }
    for (const std::vector<Setting>& earlier : std::exchange(settings_, {})) {
      for (const std::string& value : values[at])
        settings_.emplace_back(earlier).push_back({firsts[at].key, value});
    }
  }
}

AnyState Sweep::position(const std::vector<Setting>& settings) const {
  std::vector<Setting> changes;
  for (std::size_t at = 0; at < settings.size(); ++at) {
    if (at != bots_at_ && at != choice_at_) changes.push_back(settings[at]);
  }
  if (record_) return changes.empty() ? record_->end() : carried_over(*record_, changes);
  std::vector<std::string> options = command_.source.settings;
  for (const Setting& change : changes) options.push_back(change.key + '=' + change.value);
  return start_of(load_game(command_.source.name, options), command_.source);
}

// Any luck that comes first is drawn once, so that every game has the same choices.
AnyState Sweep::before_choice(const std::vector<Setting>& settings) const {
  AnyState state = position(settings);
  Rng rng(command_.seed);
  state.advance_to_decision(rng);
  if (state.to_move() == Player::over) throw BadInput("the game is over, so there is no choice");
  return state;
}

Workload Sweep::workload(std::size_t run) const {
  const std::vector<Setting>& its = settings_[run];
  const AnyState start =
      choice_at_ ? must(before_choice(its).apply(its[*choice_at_].value)) : position(its);
  std::string bots = bots_at_ ? its[*bots_at_].value : command_.bots;
  if (bots_at_) std::replace(bots.begin(), bots.end(), ' ', ',');
  const Plan plan{command_.seed, must(Bot::parse_list(bots)), command_.rotate};
  const std::string& records = command_.records;
  return {start,
          must(make_report(start.game(), plan, {})).plan,  // with a bot for each seat
          command_.first,
          command_.games,
          its.empty() || records.empty() ? records : run_folder(records, run),
          command_.details || !command_.html.empty()};
}

std::size_t Sweep::baseline(std::size_t run) const {
  if (!bots_at_) return 0;
  std::size_t first = 0;
  while (settings_[first][*bots_at_].value != settings_[run][*bots_at_].value) ++first;
  return first == run ? 0 : first;
}

std::vector<std::string> Sweep::notes() const {
  const Workload first = workload(0);
  const std::vector<Bot>& bots = first.plan.bots;
  std::string line_up = bots.front().name();
  if (std::count(bots.begin(), bots.end(), bots.front()) == std::ssize(bots)) {
    line_up += " in every seat";
  } else {
    for (const Bot& bot : std::span(bots).subspan(1)) line_up += ", " + bot.name();
    line_up += command_.rotate ? ", rotated" : ", by seat";
  }
  if (bots_at_) line_up = command_.rotate ? "as swept, rotated" : "as swept";

  std::vector<std::string> notes{
      "Games: " + std::to_string(first.games) + (size() > 1 ? " each" : "") + ", from number " +
          std::to_string(first.first) + " of seed " + std::to_string(command_.seed),
      "Bots: " + line_up};
  if (detail::tidy(command_.source.name) != first.start.game().title().name)
    notes.push_back("From: " + detail::printable(command_.source.name));
  if (choice_at_) {
    const bool luck_first = position(settings_[0]).to_move() == Player::chance;
    notes.push_back("Choice: seat " + std::to_string(to_int(chooser(0))) + "'s" +
                    (luck_first ? ", after one draw of the luck that comes before it" : ""));
  }
  return notes;
}

std::string label_of(std::span<const Setting> settings) {
  std::string label;
  for (const Setting& setting : settings) {
    label += (label.empty() ? "" : " ") + setting.key + '=' + setting.value;
  }
  return label;
}

}  // namespace tablerules::tool
