// The blob's bounce, after physics has won a war: a direction, and then a distance.
#pragma once

#include <algorithm>

#include "tablerules/games/blob_ball/turn.hpp"

namespace tablerules::blob_ball::detail {

// Seven hearts, as a bag: the ace, jack, queen and king count 1, and the 2, 3 and 4 their number.
struct DistanceCards {
  static constexpr int ones = 4;

  static constexpr auto distinct() { return Set<Distance, std::uint8_t>::of(distance_values); }
  static constexpr int count(Distance distance) { return distance == Distance{1} ? ones : 1; }
  static constexpr int size() { return ones + distance_values.size() - 1; }
  static constexpr Distance nth(int n) {
    return static_cast<Distance>((std::max)(1, n - ones + 2));
  }
};

inline auto direction_menu() {
  return each<moves::Direction>(Set<Direction, std::uint8_t>::of({0, 7}));
}
inline auto distance_menu() { return drawn_from<moves::Distance>(DistanceCards{}); }

void slip(Position& p, Direction direction, auto& sink) {
  p.direction = direction;
  p.step = Step::distance;
  sink(events::Slipped{direction});
}

// The blob goes alone. The sides of the field stop it, but the ends do not.
void bounce(const Rules& rules, Position& p, Distance distance, auto& sink) {
  const Field& field = rules.field;
  const Point from = field.point(p.blob);
  const Point step = heading(*p.direction);
  const Point to{std::clamp(from.column + step.column * to_int(distance), 0, field.width - 1),
                 from.row + step.row * to_int(distance)};
  p.direction = {};

  if (to.row < 0 || to.row >= field.length) {
    sink(events::BouncedOut{distance, p.blob});
    return score_goal(p, to.row < 0 ? Player{1} : Player{0}, sink);
  }
  sink(events::Bounced{distance, p.blob, field.space(to)});
  place_blob(p, field.space(to));
  go_on(rules, p, sink);
}

}  // namespace tablerules::blob_ball::detail
