// The blob's bounce, after physics has won a war: a direction, and then a distance.
#pragma once

#include <algorithm>

#include "tablerules/core/bag.hpp"
#include "tablerules/games/blob_ball/turn.hpp"

namespace tablerules::blob_ball::detail {

// Seven hearts: the ace, jack, queen and king count 1, and the 2, 3 and 4 their number.
inline constexpr auto distance_cards = [] {
  BagOf<Distance, distance_values.max + 1, 4> cards;
  for (const int distance : {1, 1, 1, 1, 2, 3, 4}) cards += static_cast<Distance>(distance);
  return cards;
}();

inline auto direction_menu() {
  return each<moves::Direction>(Set<Direction, std::uint8_t>::of({0, 7}));
}
inline auto distance_menu() { return drawn_from<moves::Distance>(distance_cards); }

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
