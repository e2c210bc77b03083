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
  Sampler(const Rules& rules, const Sight& sight, Player viewer, const Recall<Rules>& recall = {})
      : sight_(sight), viewer_(viewer) {
    // During set-up, the view forgets nothing.
    if (recall.blank() || sight.step < Step::move) {
      even_.emplace(rules, sight, viewer);
    } else if (auto flow = FlowTracer::trace(rules, sight, viewer, recall.events())) {
      recalled_.emplace(rules.deck, *std::move(flow));
    }
  }

  bool fits() const { return even_ ? even_->fits() : recalled_ && recalled_->fits(); }
  bool gave_up() const { return even_ ? even_->gave_up() : recalled_ && !recalled_->fits(); }

  Position draw(const Rules& rules, auto& engine) const {
    PerSpot<Pile> cards;
    if (even_) cards = even_->draw(rules.deck, engine);
    if (recalled_) cards = recalled_->draw(rules.deck, engine);
    return laid_out(rules, sight_, viewer_, cards);
  }

 private:
  Sight sight_;
  Player viewer_;
  std::optional<EvenDeal> even_;
  std::optional<RecalledDeal> recalled_;
};

}  // namespace tablerules::jelly_monster_lab::detail
