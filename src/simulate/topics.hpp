// What a detailed run keeps count of: each kind of action and event, and each value of a player's
// arguments. Stored totals hold their numbers, so a new topic may only go at the end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules::detail {

// When in a game something happened: Details has three figures for each topic.
enum Period : std::uint8_t { whole_game, first_half, second_half, periods };

class Topics {
 public:
  struct Topic {
    bool is_event;
    const KindInfo* kind;
    const Parameter* parameter = nullptr;  // or none, for the kind as a whole
    int value = 0;
  };

  // The game must outlive this.
  explicit Topics(const AnyGame& game) {
    const Lexicon& lexicon = game.lexicon();
    std::vector<bool> is_players(lexicon.actions().kinds().size());
    for (int id = 0; id < game.facts().player_ids; ++id)
      is_players[kind_of(lexicon.action_row(id))] = true;
    for (const KindInfo& kind : lexicon.actions().kinds()) {
      actions_.push_back(add(kind, false, is_players[actions_.size()]));
    }
    for (const KindInfo& kind : lexicon.events().kinds()) {
      events_.push_back(add(kind, true, subject_of(kind).has_value()));
      events_.back().subject = subject_of(kind);
    }
  }

  const std::vector<Topic>& all() const { return topics_; }

  // These call use(topic) for each that the row belongs to.
  void of_action(const Row& row, auto use) const { visit(actions_[kind_of(row)], row, use); }
  void of_event(const Row& row, auto use) const { visit(events_[kind_of(row)], row, use); }

  // Whom an event happens to: its argument "player", or else chance.
  Player subject(const Row& event) const {
    const std::optional<std::size_t> argument = events_[kind_of(event)].subject;
    return argument ? static_cast<Player>(event.arguments[*argument]) : Player::chance;
  }

 private:
  struct Argument {
    std::size_t index;
    std::size_t first_topic;
    Range values;
  };
  struct Kind {
    std::size_t topic;
    std::vector<Argument> arguments{};
    std::optional<std::size_t> subject{};
  };

  static std::size_t kind_of(const Row& row) { return static_cast<std::size_t>(row.kind); }

  static std::optional<std::size_t> subject_of(const KindInfo& event) {
    for (std::size_t index = 0; index < event.parameters.size(); ++index) {
      if (event.parameters[index].name == "player") return index;
    }
    return std::nullopt;
  }

  // An event's numbers are mostly amounts, which are not worth a topic each.
  Kind add(const KindInfo& info, bool is_event, bool by_argument) {
    Kind kind{topics_.size()};
    topics_.push_back({is_event, &info});
    for (std::size_t index = 0; by_argument && index < info.parameters.size(); ++index) {
      const Parameter& parameter = info.parameters[index];
      if (is_event && (parameter.domain.names.empty() || index == subject_of(info))) continue;
      kind.arguments.push_back({index, topics_.size(), parameter.domain});
      for (int value = parameter.domain.min; value <= parameter.domain.max; ++value) {
        topics_.push_back({is_event, &info, &parameter, value});
      }
    }
    return kind;
  }

  static void visit(const Kind& kind, const Row& row, auto use) {
    use(kind.topic);
    for (const auto& [index, first_topic, values] : kind.arguments) {
      const int value = row.arguments[index];
      if (values.contains(value)) use(first_topic + static_cast<std::size_t>(value - values.min));
    }
  }

  std::vector<Topic> topics_;
  std::vector<Kind> actions_;
  std::vector<Kind> events_;
};

}  // namespace tablerules::detail
