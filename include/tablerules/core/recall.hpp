// What one viewer's events have told it, for a game whose view forgets that. Such a game declares
//
//   static bool Rules::recalls(const Event&)                    which events are worth keeping
//   Rules::Sampler(rules, sight, viewer, const Recall<Rules>&)  draws that agree with them
//
// In any other game a recall stays blank.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

#include "tablerules/core/player.hpp"

namespace tablerules {
namespace detail {

template <class R>
concept HasRecall = requires(const typename R::Event& event) {
  { R::recalls(event) } -> std::same_as<bool>;
};

// Retracing costs more than the square of the events, so a bot takes only the latest, and a quick
// bot fewer than a slow one.
inline constexpr int longest_memory = 1000;

template <class Event>
std::span<const Event> fresh_in_mind(std::span<const Event> events, int iterations) {
  const auto kept = static_cast<std::size_t>((std::min)(100 + iterations, longest_memory));
  return events.last((std::min)(events.size(), kept));
}

}  // namespace detail

// It may begin at any step, and must then be told every event, in order.
template <class Rules>
class Recall {
 public:
  using Event = typename Rules::Event;

  Recall() = default;
  explicit Recall(Player viewer) : viewer_(is_seat(viewer) ? viewer : Player::spectator) {}

  Player viewer() const { return viewer_; }
  std::span<const Event> events() const { return events_; }
  bool blank() const { return events_.empty(); }

  // An event as the viewer was told it.
  void remember([[maybe_unused]] const Event& event) {
    if constexpr (detail::HasRecall<Rules>) {
      if (Rules::recalls(event)) events_.push_back(event);
    }
  }

  // As a sink, it drops what its viewer may not see.
  void operator()([[maybe_unused]] const auto& event) {
    if constexpr (detail::HasRecall<Rules>) remember(Event(event, viewer_));
  }

  friend bool operator==(const Recall&, const Recall&) = default;

 private:
  Player viewer_ = Player::spectator;
  std::vector<Event> events_;
};

}  // namespace tablerules
