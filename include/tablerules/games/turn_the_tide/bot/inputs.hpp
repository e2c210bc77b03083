// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>

#include "tablerules/games/turn_the_tide/view.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::turn_the_tide::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

inline constexpr int zones = 10;  // of six cards each

// How many rivals have more water than a mark, and so how many will bid to be rid of it.
struct RivalInputs {
  explicit constexpr RivalInputs(InputList& list)
      : over_low(list.from(0, 3)), over_high(list.from(0, 3)), over_own(list.from(0, 3)) {}
  Inputs over_low, over_high, over_own;
};

struct SharedInputs : InputList {
  Inputs afloat = from(2, 5), trick = from(0, 11), basic = from(0, 1), buoys = from(0, 8);
  Inputs water = from(0, 12), above_rivals = from(-6, 6), weakest_rival = from(0, 3);
  Inputs low = from(1, 12), high = from(1, 12), low_over = from(-4, 4), high_over = from(-4, 4);
  Inputs zone = from(0, zones - 1);
};

inline constexpr struct PolicyInputs : SharedInputs {
  Inputs rival_water = from(0, 12), gap = from(0, 8), low_over_own = from(-4, 4);
  Inputs card = from(0, 19), share_above = from(0, 16), own_lower = from(0, 5),
         own_higher = from(0, 5);
  Inputs lower_flooding = from(0, 16), upper_flooding = from(0, 16);
  RivalInputs rivals{*this};
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs players = from(3, 5), rounds_left = from(0, 4), kept = from(-14, 8);
  int out = one(), kept_amount = one(), buoys_to_come = one(), lowest = one();
  RivalInputs rivals{*this};
} value_inputs;

class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules), p_(p), seat_(seat), hand_(p.hands[seat] - p.played) {
    // The cards that a rival may play, as far as this seat knows.
    const PlayerSet seen = hands_seen(rules, p, seat);
    CardSet unknown = all_cards;
    for (const Player player : seen) unknown -= p.hands[player];
    for (const Player rival : p.afloat - PlayerSet{seat}) {
      theirs_ |= (seen.contains(rival) ? p.hands[rival] : unknown) - p.played;
      rival_water_ = (std::max)(rival_water_, int{p.water[rival]});
      weakest_ = (std::min)(weakest_, int{p.buoys[rival]});
    }
  }

  void show_table(auto& see) const {
    const auto& in = policy_inputs;
    show_trick(in, see);
    show_rivals(in.rivals, see);
    see(in.rival_water[rival_water_]);
    see(in.gap[high() - low()]);
    see(in.low_over_own[low() - p_.water[seat_]]);
  }

  void show_move(Move move, auto& see) const {
    const auto& in = policy_inputs;
    const int card = to_int(move.as<moves::Play>().card);
    const CardSet lower = CardSet::of({0, card - 1});
    const int above = 16 * (theirs_ - lower).size() / (std::max)(theirs_.size(), 1);
    const int rank = (hand_ & lower).size();
    see(in.card[(card - 1) / 3]);
    see(in.share_above[above]);
    see(in.own_lower[rank]);
    see(in.own_higher[hand_.size() - 1 - rank]);
    if (high() >= rival_water_) see(in.upper_flooding[above]);
    if (p_.water[seat_] >= (std::max)(rival_water_, high())) see(in.lower_flooding[above]);
  }

  // What sets players apart is how many of its buoys each one keeps, and in a game of fewer rounds
  // than hands, which hands it gets.
  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    const int players = rules_.options.players;
    const bool afloat = p_.afloat.contains(seat_);
    int all = 0;
    for (const Player holder : rules_.everyone) all += p_.starting_buoys[holder];
    int to_come = 0;
    for (const Player holder : rules_.everyone) {
      Player later = holder;
      for (int round = p_.round + 1; round < rules_.rounds; ++round) {
        later = rules_.next_holder(later);
        if (later == seat_) to_come += p_.starting_buoys[holder];
      }
    }
    const int kept = p_.scores[seat_] + (afloat ? p_.buoys[seat_] : rules_.score_when_out) +
                     to_come - all * rules_.rounds / players;
    see(in.players[players]);
    see(in.rounds_left[rules_.rounds - 1 - p_.round]);
    see(in.kept[kept]);
    see(in.kept_amount, kept / 2);
    see(in.buoys_to_come, to_come / 4);
    if (!afloat) return see(in.out);
    show_trick(in, see);
    show_rivals(in.rivals, see);
    int lowest = tide_range.max;
    for (const Player player : p_.afloat) lowest = (std::min)(lowest, int{p_.water[player]});
    if (p_.water[seat_] == lowest) see(in.lowest);
  }

 private:
  int low() const { return to_int(*p_.low_tide); }
  int high() const { return to_int(*p_.high_tide); }

  void show_rivals(const RivalInputs& in, auto& see) const {
    const auto over = [&](int mark) {
      int count = 0;
      for (const Player rival : p_.afloat - PlayerSet{seat_})
        count += to_int(p_.water[rival] > mark);
      return count;
    };
    see(in.over_low[over(low())]);
    see(in.over_high[over(high())]);
    see(in.over_own[over(p_.water[seat_])]);
  }

  void show_trick(const SharedInputs& in, auto& see) const {
    see(in.afloat[p_.afloat.size()]);
    see(in.trick[p_.trick]);
    see(in.basic[rules_.basic]);
    see(in.buoys[p_.buoys[seat_]]);
    see(in.water[p_.water[seat_]]);
    see(in.above_rivals[p_.water[seat_] - rival_water_]);
    see(in.weakest_rival[weakest_]);
    see(in.low[low()]);
    see(in.high[high()]);
    see(in.low_over[low() - rival_water_]);
    see(in.high_over[high() - rival_water_]);
    for (const Card card : hand_) see(in.zone[(to_int(card) - 1) * zones / card_range.max]);
  }

  const Rules& rules_;
  const Position& p_;
  Player seat_;
  CardSet hand_;
  CardSet theirs_;
  int rival_water_ = 0;
  int weakest_ = card_range.max;
};

}  // namespace tablerules::turn_the_tide::detail
