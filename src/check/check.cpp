#include "tablerules/runtime/check.hpp"

#include <array>

#include "check/promises.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules {
namespace checks {
namespace {

enum class Role : std::uint8_t {
  plain,
  basic,      // if it is broken, the tests after it are not safe
  plays_out,  // it would not stop, in a game that does not end
};

struct Test {
  std::string_view name;
  std::string_view text;
  void (*run)(Trial& trial);  // throws a Breach
  Role role = Role::plain;
};

// The first plays the trial's games.
constexpr std::array tests{
    Test{"play", "games end, within their bounds", [](Trial& trial) { trial.play(); }},
    Test{"moves", "offer and refuse agree, on states and on views", test_moves, Role::basic},
    Test{"chance", "random moves follow the weights", test_chance},
    Test{"positions", "every position is sound, and its snapshot is whole", test_positions,
         Role::basic},
    Test{"results", "scores, winners and payoffs keep to what is declared", test_results},
    Test{"text", "records, snapshots, views and events read back", test_text},
    Test{"loading", "whatever loads is safe to play", test_loading},
    Test{"order", "seats that act at once may act in any order", test_order},
    Test{"events", "events tell a viewer nothing that its view does not keep", test_events},
    Test{"views", "a view holds nothing that its events hid", test_views},
    Test{"samples", "samples fit their view, and can be the truth", test_samples},
    Test{"secrets", "no answer to a viewer depends on a secret", test_secrets},
    Test{"observations", "observations fit their layout", test_observations},
    Test{"guide", "components and derived figures are whole", test_guide},
    Test{"messages", "every message has its values, and is in the template", test_messages},
    Test{"bots", "neither slices nor rivals' sealed moves change a bot's choice", test_bots,
         Role::plays_out},
    Test{"simulation", "a seed gives the same games, however they are split", test_simulation,
         Role::plays_out},
};

// A long record's last steps, from a snapshot. If that would not load, a whole record is of more
// use, unless it is endless.
Record abridged(const Record& whole) {
  constexpr std::size_t last_steps = 20;
  if (whole.steps().size() <= readable_steps) return whole;
  const AnyState from = whole.state_at(whole.steps().size() - last_steps).value();
  if (!state_from_json(to_json(from)) && whole.steps().size() < 100 * readable_steps) return whole;
  Record end(from);
  for (const Record::Step& step : std::span(whole.steps()).last(last_steps)) {
    end.append(step.action, step.seat);
  }
  return end;
}

}  // namespace
}  // namespace checks

std::vector<std::vector<Setting>> option_extremes(const AnyGame& game) {
  const std::vector<Option>& options = game.options();
  std::vector<Setting> given;
  given.reserve(options.size());
  for (const Option& option : options) given.push_back({option.name, option.value});

  std::vector<std::vector<Setting>> variants(3, given);
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (options[at].type == Option::Type::list) continue;
    const Domain& values = options[at].domain;
    variants[1][at].value = variants.emplace_back(given)[at].value = values.text(values.min);
    variants[2][at].value = variants.emplace_back(given)[at].value = values.text(values.max);
  }
  return variants;
}

struct GameCheck::Work {
  checks::Trial trial;
  std::size_t done = 0;
  bool is_safe = true;
};

GameCheck::GameCheck(const AnyGame& game, const CheckPlan& plan)
    : work_(std::make_unique<Work>(Work{checks::Trial(game, plan)})) {}

GameCheck::~GameCheck() = default;

std::optional<GameCheck::Promise> GameCheck::next() const {
  if (work_->done == checks::tests.size()) return std::nullopt;
  return Promise{checks::tests[work_->done].name, checks::tests[work_->done].text};
}

Verdict GameCheck::test_next() {
  checks::Trial& trial = work_->trial;
  if (!next()) return {};
  const checks::Test& test = checks::tests[work_->done++];
  if (!work_->is_safe || (test.role == checks::Role::plays_out && !trial.games_end())) return {};
  try {
    checks::shown_by([] { return std::nullopt; }, [&] { test.run(trial); });
    return {.tested = true};
  } catch (Breach& breach) {
    work_->is_safe = trial.is_played() && test.role != checks::Role::basic;
    if (breach.record) breach.record = checks::abridged(*breach.record);
    return {.tested = true, .breach = std::move(breach)};
  }
}

std::size_t GameCheck::games_played() const { return work_->trial.games().size(); }

}  // namespace tablerules
