// `compare`: random games in step with another program, as far as the first difference.
#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/text.hpp"
#include "tool/commands.hpp"
#include "tool/measure/uci.hpp"
#include "tool/system/child.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/stopwatch.hpp"
#include "tool/trace.hpp"

namespace tablerules::tool {
namespace {

using Actions = std::vector<int>;

std::string shown(const Json& json) { return detail::printable(dump(json), 200); }

// Languages with one type of number write 3 as 3.0.
bool is_whole(const Json& json) {
  return json.is_number() && json.get<double>() == std::trunc(json.get<double>());
}

bool is_text(const Json& json) { return json.is_string(); }

bool is_list_of(const Json& json, bool (*is_item)(const Json&)) {
  return json.is_array() && std::all_of(json.begin(), json.end(), is_item);
}

// Copying or printing a value recurses, so what lies absurdly deep is left out.
Json parse_answer(const std::string& line) {
  const auto keep = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    return depth <= limits::json_depth;
  };
  return Json::parse(line, keep, false);
}

// Why an answer is not a line of a trace, or nothing. What it says may still be wrong.
std::string flaw_in(const Json& answer) {
  if (answer.is_discarded()) return "this is not JSON";
  for (const char* key : {"to_move", "legal", "scores", "winners"}) {
    if (!answer.contains(key)) return fmt::format("it lacks \"{}\"", key);
  }
  if (!is_list_of(answer["legal"], is_text)) return "\"legal\" must be a list of texts";
  for (const char* key : {"scores", "winners"}) {
    if (!is_list_of(answer[key], is_whole))
      return fmt::format("\"{}\" must be a list of whole numbers", key);
  }
  const bool has_weights = answer.contains("weights") &&
                           answer["weights"].size() == answer["legal"].size() &&
                           is_list_of(answer["weights"], is_whole);
  if (answer["to_move"] == Json("chance") && !has_weights)
    return "chance needs a whole number in \"weights\" for each action";
  return "";
}

// A sentence for each, so that the order of the lists does not count.
std::vector<std::string> differences_between(const Json& ours, Json theirs) {
  std::vector<std::string> found;
  std::sort(theirs["winners"].begin(), theirs["winners"].end());
  for (const char* key : {"to_move", "scores", "winners"}) {
    if (ours[key] == theirs[key]) continue;
    found.push_back(fmt::format("{}: we have {}, and the engine {}", key, shown(ours[key]),
                                shown(theirs[key])));
  }
  std::map<std::string, std::size_t> unmatched;
  for (std::size_t at = 0; at < ours["legal"].size(); ++at)
    unmatched[detail::tidy(ours["legal"][at].get<std::string>())] = at;
  const std::map<std::string, std::size_t> legal = unmatched;
  const bool weigh = ours.contains("weights") && ours["to_move"] == theirs["to_move"];
  for (std::size_t at = 0; at < theirs["legal"].size(); ++at) {
    const std::string action = detail::tidy(theirs["legal"][at].get<std::string>());
    if (unmatched.erase(action) == 0) {
      found.push_back("legal: the engine lists " + quote(action) +
                      (legal.contains(action) ? " twice" : ", and we do not"));
    } else if (weigh && ours["weights"][legal.at(action)] != theirs["weights"][at]) {
      found.push_back(fmt::format("weights: for {} we have {}, and the engine {}", quote(action),
                                  shown(ours["weights"][legal.at(action)]),
                                  shown(theirs["weights"][at])));
    }
  }
  for (const auto& missing : unmatched)
    found.push_back("legal: we list " + quote(missing.first) + ", and the engine does not");
  return found;
}

// The steps of a game, and how the two sides differ after the last.
struct Trial {
  Actions actions;
  std::vector<std::string> differences;
};

// What tells an engine to begin a game there.
Json opening_message(const AnyState& start) {
  const AnyGame& game = start.game();
  Json message{{"game", game.title().name}, {"options", Json::object()}};
  for (const Option& option : game.options()) {
    if (option.stored) message["options"][option.name] = option.value;
  }
  if (start == game.start()) return message;
  message["state"] = Json::parse(to_json(start))["state"];
  if (const Result<std::string> text = start.position_text()) message["position"] = *text;
  return message;
}

class Rival {
 public:
  Rival(const Compare& command, const AnyState& start)
      : start_(start),
        child_(split_command(command.engine), std::chrono::seconds(command.timeout)) {}

  // Takes those of `script` that are legal, and then up to `most` steps at random.
  const Trial& play(const Actions& script, Rng* rng = nullptr, std::size_t most = 0) {
    trial_ = {};
    AnyState state = start_;
    check(state, opening_message(start_));
    const auto take = [&](int action) {
      if (!trial_.differences.empty() || !state.advance(action)) return false;
      trial_.actions.push_back(action);
      check(state, {{"apply", state.game().lexicon().action_text(action)}});
      return true;
    };
    for (const int action : script) take(action);
    while (trial_.actions.size() < most && take(state.random_action(*rng).value_or(-1))) continue;
    return trial_;
  }

  // If the engine has failed, this is how far the game had got.
  const Trial& last_trial() const { return trial_; }
  std::size_t positions() const { return positions_; }

 private:
  void check(const AnyState& state, const Json& message) {
    const std::string line = child_.ask(dump(message) + '\n');
    Json answer = parse_answer(line);
    const std::string flaw = flaw_in(answer);
    if (!flaw.empty()) throw BadInput("answered " + quote(line) + ", but " + flaw);
    trial_.differences = differences_between(trace_of(state), std::move(answer));
    ++positions_;
  }

  AnyState start_;
  Child child_;
  Trial trial_;
  std::size_t positions_ = 0;
};

// Seeks an earlier difference in other games, and then leaves out ever smaller runs of steps.
Trial shortened(Trial best, Rival& rival, Rng rng) {
  constexpr double most_seconds = 5;
  constexpr int other_games = 30;
  const Stopwatch stopwatch;
  const auto goes_on = [&] { return !best.actions.empty() && stopwatch.seconds() < most_seconds; };
  const auto improves = [&](const Trial& trial) {
    const bool better = !trial.differences.empty() && trial.actions.size() < best.actions.size();
    if (better) best = trial;
    return better;
  };
  try {
    for (int game = 0; game < other_games && goes_on(); ++game)
      improves(rival.play({}, &rng, best.actions.size() - 1));
    for (std::size_t run = best.actions.size() / 2; run > 0; run = run > 8 ? run / 2 : run - 1) {
      for (std::size_t from = 0; from + run <= best.actions.size() && goes_on();) {
        Actions fewer = best.actions;
        const auto first = fewer.begin() + static_cast<std::ptrdiff_t>(from);
        fewer.erase(first, first + static_cast<std::ptrdiff_t>(run));
        if (!improves(rival.play(fewer))) from += run > 8 ? run : 1;
      }
    }
  } catch (const BadInput&) {
    return best;  // the difference stands, whatever else is wrong with the engine
  }
  return best;
}

void print_as_record(const AnyState& start, const Trial& trial) {
  constexpr std::size_t most_shown = 10;
  Record record(start);
  for (const int action : trial.actions) must(record.append(action));
  print(must(record.text()));
  for (std::size_t at = 0; at < std::min(trial.differences.size(), most_shown); ++at) {
    // JSON's own escapes leave Unicode's line breaks, which would end the comment.
    print("# " +
          (detail::is_one_line(trial.differences[at]) ? trial.differences[at]
                                                      : "(a text with a line break)") +
          '\n');
  }
  if (trial.differences.size() > most_shown)
    print(fmt::format("# and {} more\n", trial.differences.size() - most_shown));
  flush_output();
}

// How they disagree, or nothing.
std::string play_in_step(const Compare& command, const Record& source) {
  Rival rival(command, source.start());
  for (std::uint64_t number = 0; number < command.games; ++number) {
    Rng rng = Rng::stream(command.seed, number, Player::chance);
    try {
      if (rival.play(source.actions(), &rng, SIZE_MAX).differences.empty()) continue;
    } catch (const BadInput& failure) {
      if (interrupted()) return "interrupted";
      print_as_record(source.start(), rival.last_trial());
      return fmt::format("in game {}, at the end of the record shown, the engine {}", number,
                         failure.what());
    }
    const std::size_t steps = rival.last_trial().actions.size();
    const Trial shortest = shortened(rival.last_trial(), rival, rng);
    print_as_record(source.start(), shortest);
    return fmt::format(
        "the engine differs in game {} after {} steps, and in the record shown after {}: {}",
        number, steps, shortest.actions.size(), shortest.differences.front());
  }
  print(fmt::format("no difference in {} games and {} positions\n", command.games,
                    rival.positions()));
  return "";
}

}  // namespace

void run(const Compare& command) {
  if (command.engine.empty() && command.uci.empty())
    throw BadCommandLine("compare needs --engine or --uci; see --help");
  if (command.uci.empty() && command.games == 0)
    throw BadCommandLine("--games must be 1 or more, or else nothing is compared");
  const Record source = load(command.source);
  if (!command.uci.empty()) return compare_by_uci(command, source);
  if (!source.text()) {
    throw BadInput(
        "an engine takes each step for the lowest seat, and this journal has a bid "
        "ahead of its turn");
  }
  const std::string disagreement = play_in_step(command, source);
  if (!disagreement.empty()) throw BadInput(disagreement);
}

}  // namespace tablerules::tool
