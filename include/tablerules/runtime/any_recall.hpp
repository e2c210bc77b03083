// What one viewer's events have told it, for samplers and bots. See core/recall.hpp.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tablerules/runtime/any_state.hpp"

namespace tablerules {

// It may begin at any step, and must then be told every event, in order. In a game whose views
// forget nothing that matters, it stays blank.
class AnyRecall {
 public:
  // Anyone but a seat at this table recalls as a spectator.
  AnyRecall(const AnyGame& game, Player viewer)
      : game_(game), viewer_(game.is_seat(viewer) ? viewer : Player::spectator) {}

  const AnyGame& game() const { return game_; }
  Player viewer() const { return viewer_; }

  // Those that it has kept. To save a recall, save these, and have a new one remember them.
  std::span<const Row> events() const { return events_; }

  // Events as the viewer was told them. An error changes nothing.
  std::optional<Error> remember(std::span<const Row> events) {
    std::vector<Row> kept;
    for (const Row& event : events) {
      if (!game_.lexicon().events().contains(event)) {
        return Error{Cause::bad_argument, "the row is not one of this game's events"};
      }
      if (game_.engine().recalls(event)) kept.push_back(event);
    }
    events_.insert(events_.end(), kept.begin(), kept.end());
    return std::nullopt;
  }

  friend bool operator==(const AnyRecall&, const AnyRecall&) = default;

 private:
  AnyGame game_;
  Player viewer_;
  std::vector<Row> events_;
};

}  // namespace tablerules
