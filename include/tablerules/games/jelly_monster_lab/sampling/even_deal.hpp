// The hidden cards, dealt from a view alone.
#pragma once

#include <cstddef>
#include <optional>

#include "tablerules/core/dealer.hpp"
#include "tablerules/games/jelly_monster_lab/sampling/score_search.hpp"
#include "tablerules/games/jelly_monster_lab/sampling/spots.hpp"

namespace tablerules::jelly_monster_lab::detail {

// Deals the cards that the viewer cannot place, evenly, into the gaps that the counts leave. The
// exception is a finished game, whose achieved piles are searched for: any that fit can come up,
// but not equally often.
class EvenDeal {
 public:
  EvenDeal(const Rules& rules, const Sight& sight, Player viewer)
      : sight_(sight), others_(rules.everyone) {
    for (const Lab lab : all_labs) known_[in(lab)] = sight.known[lab];
    if (is_seat(viewer)) {
      others_.erase(viewer);
      known_[held_by(viewer)] = sight.hand;
      known_[achieved_by(viewer)] = Pile(rules.deck.cards(sight.achieved));
    }
    dealer_ = dealer_around(rules.deck, known_);
    if (!dealer_.fits() || sight.step != Step::over) return;

    ScoreSearch search = score_search(rules.deck, Rng());
    achieved_ = search.find(tallies(), ScoreSearch::thorough);
    gave_up_ = search.gave_up();
  }

  bool fits() const { return dealer_.fits() && (sight_.step != Step::over || achieved_); }
  bool gave_up() const { return gave_up_; }

  PerSpot<Pile> draw(const Deck& deck, auto& engine) const {
    PerSpot<Pile> cards = known_;
    const auto give = [&](Card card, Spot spot) { cards[spot] += card; };
    if (!achieved_) {
      dealer_.deal(engine, give);
      return cards;
    }
    // A fresh search only adds variety: the first one's piles stand by.
    const Rng rng(tablerules::detail::random_word(engine));
    const AchievedPiles piles =
        score_search(deck, rng).find(tallies(), ScoreSearch::brief).value_or(*achieved_);
    std::size_t pile = 0;
    for (const Player player : others_)
      cards[achieved_by(player)] = Pile(deck.cards(piles[pile++]));
    dealer_around(deck, cards).deal(engine, give);
    return cards;
  }

 private:
  // Nothing if more copies are placed than the game has.
  static std::optional<Pile> unplaced(const Deck& deck, const PerSpot<Pile>& placed) {
    Pile rest = deck.all();
    for (const Spot spot : all_spots) {
      if (!rest.contains(placed[spot])) return std::nullopt;
      rest -= placed[spot];
    }
    return rest;
  }

  Dealer<Card, Spot> dealer_around(const Deck& deck, const PerSpot<Pile>& placed) const {
    const std::optional<Pile> hidden = unplaced(deck, placed);
    PerSpot<int> gaps = sizes_of(sight_);
    PerSpot<CardSet> allowed;
    int all_gaps = 0;
    for (const Spot spot : all_spots) {
      all_gaps += gaps[spot] -= placed[spot].size();
      allowed[spot] = cards_for(deck, spot);
    }
    if (!hidden || hidden->size() != all_gaps) return {};
    const auto dealer = [&](const PerSpot<CardSet>& cards) {
      return Dealer<Card, Spot>(
          *hidden, all_spots, [&](Spot spot) { return gaps[spot]; },
          [&](Card card, Spot spot) { return cards[spot].contains(card); });
    };

    // A lab holds only parts until it is visited, and a hand only experiments until its first turn.
    PerSpot<CardSet> as_played = allowed;
    for (const Lab lab : all_labs) {
      if (!sight_.trails[lab]) as_played[in(lab)] = allowed[Spot::undealt];
    }
    for (const Player player : others_) {
      const bool waits = sight_.meeples[player] == Place::center && sight_.turns <= to_int(player);
      if (waits) as_played[held_by(player)] = allowed[Spot::center];
    }
    // A position that was set up by hand need not be so.
    auto usual = dealer(as_played);
    if (usual.fits()) return usual;
    return dealer(allowed);
  }

  ScoreSearch score_search(const Deck& deck, Rng rng) const {
    return {deck, deck.experiments_in(unplaced(deck, known_).value_or(Pile{})), rng};
  }

  Tallies tallies() const {
    Tallies all;
    for (const Player player : others_)
      all.push_back({sight_.achieved_sizes[player], sight_.scores[player]});
    return all;
  }

  Sight sight_;
  PlayerSet others_;
  PerSpot<Pile> known_;
  Dealer<Card, Spot> dealer_;
  std::optional<AchievedPiles> achieved_;  // of the others, in a finished game
  bool gave_up_ = false;
};

}  // namespace tablerules::jelly_monster_lab::detail
