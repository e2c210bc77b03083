// Deals the cards that a viewer has not seen, evenly over the deals that fit its view.
//
// Unseen cards are of three sorts: a whole buoy, a half, or none. What is public about a hand, its
// size and its buoys, depends only on how many it has of each. So the deals are counted hand by
// hand over the numbers of each sort still left, and a draw walks those counts. Nothing is
// rejected, so it is as quick when one deal fits as when 10^38 do.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "tablerules/games/turn_the_tide/sampling/deal_count.hpp"
#include "tablerules/games/turn_the_tide/view.hpp"

namespace tablerules::turn_the_tide::detail {

class Rules::Sampler {
 public:
  Sampler(const Rules& rules, const Sight& sight, Player viewer)
      : known_{sight, sight.hands, {}, {}}, unseen_(undealt(sight.hands)) {
    if (sight.step == Step::play) hidden_bids_ = sight.afloat - sight.waiting;
    if (is_seat(viewer)) {
      if (sight.bid) place_bid(known_, viewer, *sight.bid);
      hidden_bids_.erase(viewer);
    }
    for (const Player player : rules.everyone) gaps_.push_back(gap_in(rules, sight, player));
    if (sight.step == Step::deal) return;
    counts_.resize(gaps_.size() * slots_a_hand);
    deals_ = count_deals(0, sizes(by_sort(unseen_)));
  }

  // Once the deal is over. It is at most 60! / 12!^5, which is just under 2^128.
  DealCount deals() const { return deals_; }

  bool fits() const {
    if (known_.step != Step::deal) return deals_ != DealCount{};
    int missing = 0;
    for (const Gap& gap : gaps_) missing += (std::max)(gap.cards, 0);
    return missing <= unseen_.size();
  }

  Position draw(const Rules& /*rules*/, auto& engine) const {
    Position p = known_;
    known_.step == Step::deal ? deal_freely(p, engine) : deal_by_counts(p, engine);
    for (const Player player : hidden_bids_) {
      const CardSet cards = playable(p, player);  // empty only in a forged view
      if (!cards.empty()) place_bid(p, player, random_element(engine, cards));
    }
    return p;
  }

 private:
  using Sorts = std::array<int, 3>;  // numbers of wholes, halves and blanks

  // What the unseen part of a hand must add up to.
  struct Gap {
    int cards = 0;
    Range half_buoys;
  };

  static constexpr std::size_t slots_a_hand = std::size_t{13} * 25;

  static std::array<CardSet, 3> by_sort(CardSet cards) {
    return {cards & whole_buoy_cards, cards & half_buoy_cards,
            cards - whole_buoy_cards - half_buoy_cards};
  }
  static Sorts sizes(const std::array<CardSet, 3>& pools) {
    return {pools[0].size(), pools[1].size(), pools[2].size()};
  }

  static Gap gap_in(const Rules& rules, const Sight& s, Player player) {
    const int size = std::clamp(s.dealt - to_int(player) * rules.hand_size, 0, rules.hand_size);
    const int cards = size - s.hands[player].size();
    const int missing = 2 * s.starting_buoys[player] - half_buoys(s.hands[player]);
    return {cards, {missing, missing + 1}};
  }

  static std::uint64_t choose(int n, int k) {
    static constexpr auto triangle = [] {
      std::array<std::array<std::uint32_t, 25>, 25> rows{};
      for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row][0] = 1;
        for (std::size_t i = 1; i <= row; ++i)
          rows[row][i] = rows[row - 1][i - 1] + rows[row - 1][i];
      }
      return rows;
    }();
    return triangle[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
  }

  // Calls use(taken, rest, ways) for each mix of sorts that fills the hand.
  void for_each_mix(std::size_t hand, const Sorts& left, auto use) const {
    const auto [cards, range] = gaps_[hand];
    for (int wholes = 0; wholes <= (std::min)(left[0], cards); ++wholes) {
      const int most = (std::min)({range.max - 2 * wholes, left[1], cards - wholes});
      const int least = (std::max)({range.min - 2 * wholes, 0, cards - wholes - left[2]});
      for (int halves = least; halves <= most; ++halves) {
        const int blanks = cards - wholes - halves;
        use(Sorts{wholes, halves, blanks},
            Sorts{left[0] - wholes, left[1] - halves, left[2] - blanks},
            choose(left[0], wholes) * choose(left[1], halves) * choose(left[2], blanks));
      }
    }
  }

  // At a given hand, the blanks left follow from the other two numbers.
  static std::size_t slot(std::size_t hand, const Sorts& left) {
    return hand * slots_a_hand + static_cast<std::size_t>(left[0] * 25 + left[1]);
  }

  DealCount count_deals(std::size_t hand, const Sorts& left) {
    if (hand == gaps_.size()) return DealCount{1};
    std::optional<DealCount>& count = counts_[slot(hand, left)];
    if (!count) {
      DealCount sum;
      for_each_mix(hand, left, [&](const Sorts& /*taken*/, const Sorts& rest, std::uint64_t ways) {
        sum += count_deals(hand + 1, rest) * ways;
      });
      count = sum;
    }
    return *count;
  }

  DealCount counted(std::size_t hand, const Sorts& left) const {
    return hand == gaps_.size() ? DealCount{1} : counts_[slot(hand, left)].value_or(DealCount{});
  }

  Sorts draw_sorts(std::size_t hand, const Sorts& left, auto& engine) const {
    const DealCount ticket = DealCount::random_below(engine, counted(hand, left));
    DealCount passed;
    Sorts chosen{};
    for_each_mix(hand, left, [&](const Sorts& taken, const Sorts& rest, std::uint64_t ways) {
      if (ticket < passed) return;
      passed += counted(hand + 1, rest) * ways;
      chosen = taken;
    });
    return chosen;
  }

  // During the deal no buoys are shown, so any cards will do.
  void deal_freely(Position& p, auto& engine) const {
    CardSet pool = unseen_;
    for (std::size_t hand = 0; hand < gaps_.size(); ++hand) {
      give(p, hand, gaps_[hand].cards, pool, engine);
    }
  }

  void deal_by_counts(Position& p, auto& engine) const {
    std::array pools = by_sort(unseen_);
    for (std::size_t hand = 0; hand < gaps_.size(); ++hand) {
      if (gaps_[hand].cards == 0) continue;
      const Sorts taken = draw_sorts(hand, sizes(pools), engine);
      for (std::size_t sort = 0; sort < pools.size(); ++sort)
        give(p, hand, taken[sort], pools[sort], engine);
    }
  }

  static void give(Position& p, std::size_t hand, int cards, CardSet& pool, auto& engine) {
    for (; cards > 0; --cards) {
      const Card card = random_element(engine, pool);
      pool.erase(card);
      p.hands[static_cast<Player>(hand)].insert(card);
    }
  }

  Position known_;
  CardSet unseen_;
  PlayerSet hidden_bids_;
  List<Gap, 5> gaps_;
  std::vector<std::optional<DealCount>> counts_;
  DealCount deals_;
};

}  // namespace tablerules::turn_the_tide::detail
