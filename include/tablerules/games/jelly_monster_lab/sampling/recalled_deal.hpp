// The hidden cards, dealt so as to agree with all of a viewer's events.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "tablerules/games/jelly_monster_lab/sampling/retracing.hpp"

namespace tablerules::jelly_monster_lab::detail {

struct Past {
  Filling essentials;
  PerSpot<Pile> present;
};

// Finding a past takes long, so a few are found at the start. A draw keeps the essentials of one,
// and lets the rivals choose all their other cards afresh, at random.
struct RecalledDeal {
  CardFlow flow;
  std::vector<Past> pasts{};

  bool fits() const { return !pasts.empty(); }

  PerSpot<Pile> draw(const Deck& deck, auto& engine) const {
    constexpr int effort_a_heap = 20;
    const Past& past = pasts[static_cast<std::size_t>(random_below(engine, to_int(pasts.size())))];
    const std::uint64_t high = tablerules::detail::random_word(engine);
    Retracing retracing(deck, flow, past.essentials, effort_a_heap * to_int(flow.heaps.size()),
                        Rng(high << 32 | tablerules::detail::random_word(engine)));
    // Chance may have left a valid experiment in a lab that was checked.
    while (retracing.step()) continue;
    return retracing.is_mended() ? retracing.present() : past.present;
  }
};

// Finds those pasts, a step at a time.
class PastFinder {
 public:
  PastFinder(const Deck& deck, CardFlow flow)
      : deck_(deck),
        deal_{std::move(flow)},
        effort_(std::clamp(heaps(), 1, all_effort / effort_a_heap) * effort_a_heap) {}
  PastFinder(const PastFinder&) = delete;  // its retracing refers to its flow
  PastFinder& operator=(const PastFinder&) = delete;

  // False once it has enough, or gives up.
  bool step() {
    const int allowed = (std::min)(effort_, left_);
    if (!retracing_) retracing_.emplace(deck_, deal_.flow, allowed, rng_.fork());
    if (retracing_->step()) return true;

    left_ -= allowed - retracing_->effort_left();
    if (retracing_->is_mended()) {
      deal_.pasts.push_back({retracing_->essentials(), retracing_->present()});
    } else if (++failures_ > 1 && deal_.fits()) {
      return false;
    } else {
      effort_ = 2 * allowed;
    }
    retracing_.reset();
    const int wanted = std::clamp(heaps_retraced / heaps(), 1, most_pasts);
    return left_ > 0 && to_int(deal_.pasts.size()) < wanted;
  }

  RecalledDeal take() { return std::move(deal_); }

 private:
  static constexpr int most_pasts = 8;
  static constexpr int heaps_retraced = 1000;   // so a long game has fewer pasts
  static constexpr int all_effort = 7'000'000;  // about half a second
  static constexpr int effort_a_heap = 1500;

  int heaps() const { return to_int(deal_.flow.heaps.size()); }

  const Deck& deck_;
  RecalledDeal deal_;
  Rng rng_;
  std::optional<Retracing> retracing_;
  int effort_;  // for a try. A bad start is common and a fresh one cheap, so it begins small.
  int left_ = all_effort;
  int failures_ = 0;
};

}  // namespace tablerules::jelly_monster_lab::detail
