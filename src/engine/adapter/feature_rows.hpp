// A batch's features and compact masks, straight from its states.
#pragma once

#include <algorithm>

#include "engine/adapter/encoder_of.hpp"
#include "engine/adapter/marking.hpp"
#include "engine/adapter/run_writer.hpp"
#include "tablerules/core/detail/speed.hpp"

namespace tablerules::detail {

// Without secrets that is the position itself, and no copy.
template <class Rules>
decltype(auto) seen_by([[maybe_unused]] const Rules& rules,
                       const typename Rules::Position& position, [[maybe_unused]] Player viewer) {
  if constexpr (HasSecrets<Rules>) {
    return sight(rules, position, viewer);
  } else {
    return position;
  }
}

// As Stepper::mark_legal. Out of line, so that the menus are compiled once for all its callers.
template <class Rules>
TABLERULES_FLATTEN [[gnu::noinline]] void mark_places(const Game<Rules>& game,
                                                      const typename Knowledge<Rules>::Sight& seen,
                                                      Player viewer, std::uint8_t* zeros,
                                                      std::span<const int> places) {
  Unseal::with_menu(game, &seen, viewer, [&](const auto& menu) {
    if (places.empty()) return mark_ids(game, menu, zeros);
    const int* const place =
        places.data() + std::ptrdiff_t{game.facts().player_ids} * to_int(viewer);
    menu.for_each([&](auto move, int /*weight*/) { zeros[place[game.id_unchecked(move)]] = 1; });
  });
}

template <class Vectors, class Rules>
void write_features(const Rules& rules, const auto& seen, Player viewer,
                    std::span<const Scale> scales, std::span<float> row) {
  RunWriter<Rules, Vectors, float> fields(rules, row.data(), to_int(side_of(viewer)),
                                          scales.data());
  if (!scales.empty()) fields("", seen);
  if constexpr (requires { &OwnEncoding<Rules>::features; }) {
    const std::span<float> rest(fields.end(), row.data() + row.size());
    if (!scales.empty()) std::fill(rest.begin(), rest.end(), 0.0F);
    FeatureWriter own(rest);
    write_own_features(rules, seen, viewer, own);
  }
}

// As Stepper::encode. In one pass, so that the rules list the moves while memory takes the
// features.
template <class Vectors, class Rules>
void write_rows(const Game<Rules>& game, std::span<const Turn> turns, std::span<const Scale> scales,
                std::span<float> features, [[maybe_unused]] std::span<const int> places,
                std::span<std::uint8_t> masks) {
  const std::size_t width = features.size() / turns.size();
  const std::size_t actions = masks.size() / turns.size();
  // A game's own features begin as zeros. Where it has no others, one long fill is quickest.
  if (scales.empty()) std::fill(features.begin(), features.end(), 0.0F);
  std::fill(masks.begin(), masks.end(), std::uint8_t{0});
  for (std::size_t row = 0; row < turns.size(); ++row) {
    const Player viewer = is_seat(turns[row].viewer) ? turns[row].viewer : Player::spectator;
    const auto& state = unbox<typename Game<Rules>::State>(*turns[row].state);
    const auto& seen = seen_by(game.rules(), *state, viewer);
    if (width > 0) {
      write_features<Vectors>(game.rules(), seen, viewer, scales,
                              features.subspan(row * width, width));
    }
    if (actions == 0) continue;
    if constexpr (HasOwnActions<OwnEncoding<Rules>>) {
      mark_own_actions(game, seen, viewer, masks.subspan(row * actions, actions));
    } else {
      mark_places(game, seen, viewer, &masks[row * actions], places);
    }
  }
}

}  // namespace tablerules::detail
