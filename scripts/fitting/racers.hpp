// Sparring partners for Blob Ball, who race for the blob as people do. Self-play alone meets only
// careful carriers, and so never learns to lie in wait. Some of these first gather a strong crew,
// or it would learn to do nothing else.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

#include "tablerules/games/blob_ball/game.hpp"

namespace tablerules::fitting {

class Racer {
 public:
  enum class Style { straight, gathering, queens };

  Racer(Style style, Rng& rng) : joining_(random_below(rng, 2) == 0 ? 250 : 350) {
    for (int& each : liking_) each = random_below(rng, 15);
    if (style == Style::gathering) wanted_bonus_ = 4 + random_below(rng, 9);
    if (style == Style::queens) liking_ = {never, 0, random_below(rng, 3) == 0 ? 0 : never};
  }

  // Its best move, and of equals any.
  BlobBall::Move operator()(const BlobBall& game, const BlobBall::State& state, Rng& rng) const {
    BlobBall::Move best{};
    int most = -1;
    for (const auto move : game.legal_moves(state)) {
      const int wish = 64 * appeal(game.rules().field, *state, move) + random_below(rng, 64);
      if (wish <= most) continue;
      most = wish;
      best = move;
    }
    return best;
  }

 private:
  using Field = blob_ball::Field;
  using Position = blob_ball::Position;

  static constexpr int never = -1000;

  int appeal(const Field& field, const Position& p, BlobBall::Move move) const {
    namespace moves = blob_ball::moves;
    if (move.is<moves::Move>()) return run_appeal(field, p, move.as<moves::Move>());
    if (move.is<moves::Carry>()) return carry_appeal(field, p, move.as<moves::Carry>().space);
    return move.is<moves::CarryGoal>() ? 1000 : move.is<moves::Lift>() ? 300 : 0;
  }

  // While its crew is too weak, it backs toward its own line.
  int carry_appeal(const Field& field, const Position& p, blob_ball::Space to) const {
    const int rows = field.rows_to_goal(p.player, to);
    const int bonus = blob_ball::detail::war_bonus(p.crews[p.player]);
    if (bonus >= wanted_bonus_ || rows <= 2) return 500 - rows;
    return rows > field.rows_to_goal(p.player, p.blob) && rows < field.length - 1 ? 400 : never;
  }

  int run_appeal(const Field& field, const Position& p, blob_ball::moves::Move move) const {
    const auto& able = blob_ball::detail::abilities(move.character);
    const int left = field.distance(move.space, p.blob);
    if (left >= field.distance(p.teams[p.player][move.character], p.blob)) return never;
    if (able.war_bonus == 0 && p.holder == p.player) return never;
    const int liking =
        liking_[static_cast<std::size_t>(blob_ball::detail::rank_of(move.character))];
    if (left == 0) return liking + joining_ + 15 * able.war_bonus;
    const int aside = std::abs(field.point(move.space).column - field.point(p.blob).column);
    return liking + 200 - 20 * ((left + able.speed - 1) / able.speed) - left - aside;
  }

  int joining_;  // above a lift's appeal, it brings in whom it can before it lifts
  int wanted_bonus_ = 0;
  std::array<int, 3> liking_{};  // by rank
};

}  // namespace tablerules::fitting
