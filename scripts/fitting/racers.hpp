// Sparring partners for Blob Ball. Self-play never meets a player who just races for the blob and
// carries it straight, as people do, and so never learns to lie in wait for one.
#pragma once

#include <array>
#include <cstddef>

#include "tablerules/games/blob_ball/game.hpp"

namespace tablerules::fitting {

class Racer {
 public:
  explicit Racer(Rng& rng) : joining_(random_below(rng, 2) == 0 ? 250 : 350) {
    for (int& each : liking_) each = random_below(rng, 30);
  }

  // Its best move, and of equals any.
  BlobBall::Move operator()(const BlobBall& game, const BlobBall::State& state, Rng& rng) const {
    BlobBall::Move best{};
    int most = -1;
    for (const auto move : game.legal_moves(state)) {
      const int wish = 64 * appeal(game, state, move) + random_below(rng, 64);
      if (wish <= most) continue;
      most = wish;
      best = move;
    }
    return best;
  }

 private:
  int appeal(const BlobBall& game, const BlobBall::State& state, BlobBall::Move move) const {
    using namespace blob_ball;
    const Field& field = game.rules().field;
    if (move.is<moves::CarryGoal>()) return 1000;
    if (move.is<moves::Carry>())
      return 500 - field.rows_to_goal(state->player, move.as<moves::Carry>().space);
    if (move.is<moves::Lift>()) return 300;
    if (move.is<moves::End>()) return 0;

    const auto [character, to] = move.as<moves::Move>();
    const int left = field.distance(to, state->blob);
    if (left >= field.distance(state->teams[state->player][character], state->blob)) return -1;
    const int speed = blob_ball::detail::abilities(character).speed;
    const int liking = liking_[static_cast<std::size_t>(rank_of(character))];
    return liking + (left == 0 ? joining_ : 200 - 20 * ((left + speed - 1) / speed) - left);
  }

  int joining_;                  // above a lift's appeal, it gathers its crew before it lifts
  std::array<int, 3> liking_{};  // by rank
};

}  // namespace tablerules::fitting
