// The hidden cards, dealt so as to agree with all of a viewer's events.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "tablerules/games/jelly_monster_lab/sampling/retracing.hpp"

namespace tablerules::jelly_monster_lab::detail {

// Finding a past takes long, so a few are found at the start. A draw keeps the essentials of one,
// and lets the rivals choose all their other cards afresh, at random.
class RecalledDeal {
 public:
  RecalledDeal(const Deck& deck, CardFlow flow) : flow_(std::move(flow)) {
    const int heaps = to_int(flow_.heaps.size());
    const int wanted = std::clamp(heaps_retraced / heaps, 1, most_pasts);
    Rng rng;
    // A bad start is common and a fresh one cheap, so the effort begins small, and doubles.
    int effort = std::clamp(heaps, 1, all_effort / effort_a_heap) * effort_a_heap;
    for (int left = all_effort, failures = 0; left > 0 && to_int(pasts_.size()) < wanted;) {
      Retracing retracing(deck, flow_, Filling(flow_.heaps.size()), rng.fork());
      const int allowed = (std::min)(effort, left);
      const bool mended = retracing.mend_all(allowed);
      left -= allowed - retracing.effort_left();
      if (mended) {
        pasts_.push_back({retracing.essentials(), present(retracing.cards())});
      } else if (++failures > 1 && !pasts_.empty()) {
        break;
      } else {
        effort = 2 * allowed;
      }
    }
  }

  bool fits() const { return !pasts_.empty(); }

  PerSpot<Pile> draw(const Deck& deck, auto& engine) const {
    const Past& past =
        pasts_[static_cast<std::size_t>(random_below(engine, to_int(pasts_.size())))];
    const std::uint64_t high = tablerules::detail::random_word(engine);
    Retracing retracing(deck, flow_, past.essentials,
                        Rng(high << 32 | tablerules::detail::random_word(engine)));
    // Chance may have left a valid experiment in a lab that was checked.
    const bool mended = retracing.mend_checks(effort_a_heap_in_a_draw * to_int(flow_.heaps.size()));
    return mended ? present(retracing.cards()) : past.present;
  }

 private:
  struct Past {
    Filling essentials;
    PerSpot<Pile> present;
  };

  static constexpr int most_pasts = 8;
  static constexpr int heaps_retraced = 1000;   // so a long game has fewer pasts
  static constexpr int all_effort = 7'000'000;  // about half a second
  static constexpr int effort_a_heap = 1500;
  static constexpr int effort_a_heap_in_a_draw = 20;

  PerSpot<Pile> present(const Filling& filling) const {
    PerSpot<Pile> cards;
    for (const Spot spot : all_spots) cards[spot] = filling[flow_.present[spot]];
    return cards;
  }

  CardFlow flow_;
  std::vector<Past> pasts_;
};

}  // namespace tablerules::jelly_monster_lab::detail
