// Which of a record's steps can be taken back with nothing gained by having taken them.
#include <algorithm>

#include "engine/twins.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/record.hpp"

namespace tablerules {
namespace {

// A step that would go otherwise in one world of twenty is missed twice in a million times.
constexpr int twins_tried = 256;

// A viewer learns from a step if it would have gone otherwise in some world that fits its view.
bool teaches(const AnyState& state, const Record::Step& step, Player viewer) {
  const Result<AnySampler> sampler = AnySampler::create(state.view(viewer));
  if (!sampler) return true;
  const AnyView seen = state.apply(step.action, step.seat)->view(viewer);
  Rng rng(0);
  for (int tried = 0; tried < twins_tried; ++tried) {
    AnyState twin = sampler->draw(rng);
    const auto action = detail::lookalike(state, step.seat, step.action, twin, viewer);
    if (!action || !twin.advance(*action, step.seat) || twin.view(viewer) != seen) return true;
  }
  return false;
}

}  // namespace

std::optional<std::size_t> Record::fair_undo(Player seat) const {
  if (seat == whoever) seat = end().to_move();
  const auto last = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) {
    return step.seat == seat || step.seat == Player::chance;
  });
  if (last == steps_.rend() || last->seat == Player::chance) return std::nullopt;
  const auto kept = static_cast<std::size_t>(steps_.rend() - last - 1);

  const AnyGame& game = start_.game();
  if (!game.facts().has_secrets) return kept;
  AnyState state = progress_at(kept).state;
  for (const Step& step : std::span(steps_).subspan(kept)) {
    for (const Player viewer : all_seats(game.players())) {
      if (teaches(state, step, viewer)) return std::nullopt;
    }
    state = state.apply(step.action, step.seat).value();
  }
  return kept;
}

}  // namespace tablerules
