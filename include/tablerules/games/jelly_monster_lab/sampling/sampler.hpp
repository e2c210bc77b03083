// The way back from a view, and what its viewer recalls, to a whole position.
#pragma once

#include <optional>
#include <utility>

#include "tablerules/core/recall.hpp"
#include "tablerules/games/jelly_monster_lab/sampling/even_deal.hpp"
#include "tablerules/games/jelly_monster_lab/sampling/recalled_deal.hpp"

namespace tablerules::jelly_monster_lab::detail {

class Rules::Sampler {
 public:
  class Finder;

  Sampler(const Rules& rules, const Sight& sight, Player viewer)
      : sight_(sight), viewer_(viewer), even_(std::in_place, rules, sight, viewer) {}
  Sampler(const Rules& rules, const Sight& sight, Player viewer, const Recall<Rules>& recall);

  bool fits() const { return even_ ? even_->fits() : recalled_ && recalled_->fits(); }
  bool gave_up() const { return even_ ? even_->gave_up() : recalled_ && !recalled_->fits(); }

  Position draw(const Rules& rules, auto& engine) const {
    PerSpot<Pile> cards;
    if (even_) cards = even_->draw(rules.deck, engine);
    if (recalled_) cards = recalled_->draw(rules.deck, engine);
    return laid_out(rules, sight_, viewer_, cards);
  }

 private:
  Sampler(const Sight& sight, Player viewer) : sight_(sight), viewer_(viewer) {}

  Sight sight_;
  Player viewer_;
  std::optional<EvenDeal> even_;
  std::optional<RecalledDeal> recalled_;
};

// Makes a sampler that agrees with a recall, in steps so short that a search may take them between
// frames.
class Rules::Sampler::Finder {
 public:
  Finder(const Rules& rules, const Sight& sight, Player viewer, const Recall<Rules>& recall)
      : sampler_(sight, viewer) {
    // During set-up, the view forgets nothing.
    if (recall.blank() || sight.step < Step::move) {
      sampler_.even_.emplace(rules, sight, viewer);
    } else if (auto flow = FlowTracer::trace(rules, sight, viewer, recall.events())) {
      pasts_.emplace(rules.deck, *std::move(flow));
    }
  }

  // False once there is no more to do.
  bool step() { return pasts_ && pasts_->step(); }

  Sampler take() {
    if (pasts_) sampler_.recalled_ = pasts_->take();
    return std::move(sampler_);
  }

 private:
  Sampler sampler_;
  std::optional<PastFinder> pasts_;
};

inline Rules::Sampler::Sampler(const Rules& rules, const Sight& sight, Player viewer,
                               const Recall<Rules>& recall)
    : Sampler([&] {
        Finder finder(rules, sight, viewer, recall);
        while (finder.step()) continue;
        return finder.take();
      }()) {}

}  // namespace tablerules::jelly_monster_lab::detail
