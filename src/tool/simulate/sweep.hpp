// The runs of `simulate`: one, or one for each combination of the values that it sweeps.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tool/commands.hpp"
#include "tool/simulate/workload.hpp"

namespace tablerules::tool {

// Each run's game is made when it is needed, since its tables are large.
class Sweep {
 public:
  explicit Sweep(const Simulate& command);

  std::size_t size() const { return settings_.size(); }
  const std::vector<Setting>& settings(std::size_t run) const { return settings_[run]; }
  Workload workload(std::size_t run) const;

  // Where among a run's settings its bots are, and its forced choice. The rest are options.
  std::optional<std::size_t> bots_at() const { return bots_at_; }
  std::optional<std::size_t> choice_at() const { return choice_at_; }
  Player chooser(std::size_t run) const { return before_choice(settings_[run]).to_move(); }

  // The run that this one is compared with: the first with the same bots, or else the very first.
  std::size_t baseline(std::size_t run) const;

  // What was played, so that it can be played again.
  std::vector<std::string> notes() const;

 private:
  AnyState position(const std::vector<Setting>& settings) const;
  AnyState before_choice(const std::vector<Setting>& settings) const;

  const Simulate& command_;
  std::optional<Record> record_;  // unless the source is a game's name
  std::optional<std::size_t> bots_at_;
  std::optional<std::size_t> choice_at_;
  std::vector<std::vector<Setting>> settings_;
};

// "players=3 cards=5".
std::string label_of(std::span<const Setting> settings);

}  // namespace tablerules::tool
