// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include "tablerules/games/goofspiel/view.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::goofspiel::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

inline constexpr struct PolicyInputs : InputList {
  Inputs players = from(2, 5), rounds = from(2, 13), prize = from(1, 13), lead = from(-8, 8);
  Inputs dearer_prizes = from(0, 6), cheaper_prizes = from(0, 6), edge = from(-6, 6);
  Inputs card = from(1, 13), above_rank = from(-6, 6), own_lower = from(0, 4),
         own_higher = from(0, 4);
  Inputs rival_lower = from(0, 12), rival_higher = from(0, 6), rival_equal = from(0, 1);
} policy_inputs;

inline constexpr struct ValueInputs : InputList {
  Inputs players = from(2, 5), rounds = from(2, 13), lead = from(-16, 16), lead_share = from(-8, 8);
  Inputs edge = from(-12, 12), top_edge = from(-2, 2), dearest = from(1, 13), card = from(1, 13);
} value_inputs;

inline int sum_of(CardSet cards) {
  int sum = 0;
  for (const Card card : cards) sum += to_int(card);
  return sum;
}

inline int count_below(CardSet cards, Card card) {
  return (cards & CardSet::of({0, to_int(card) - 1})).size();
}

// A seat against its best rival, with sealed bids still in their hands.
class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : players_(rules.options.players),
        seen_(sight(rules, p, Player::spectator)),
        seat_(seat),
        rival_(left_of(seat, players_)) {
    for (const Player other : rules.everyone - PlayerSet{seat}) {
      if (seen_.scores[other] > seen_.scores[rival_]) rival_ = other;
    }
  }

  void show_table(auto& see) const {
    const auto& in = policy_inputs;
    see(in.players[players_]);
    see(in.rounds[seen_.rounds_left]);
    see(in.prize[*seen_.prize]);
    see(in.lead[8 * lead() / at_stake()]);
    see(in.cheaper_prizes[prize_rank()]);
    see(in.dearer_prizes[seen_.prizes.size() - prize_rank()]);
    see(in.edge[edge() / 2]);
  }

  void show_move(Move move, auto& see) const {
    const auto& in = policy_inputs;
    const Card card = move.as<moves::Bid>().card;
    const int rank = count_below(mine(), card);
    const int beaten = count_below(theirs(), card);
    see(in.card[card]);
    see(in.above_rank[rank - prize_rank()]);
    see(in.own_lower[rank]);
    see(in.own_higher[seen_.rounds_left - 1 - rank]);
    see(in.rival_lower[beaten]);
    see(in.rival_equal[theirs().count(card)]);
    see(in.rival_higher[seen_.rounds_left - beaten - theirs().count(card)]);
  }

  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    see(in.players[players_]);
    see(in.rounds[seen_.rounds_left]);
    see(in.lead[lead() / 2]);
    see(in.lead_share[8 * lead() / at_stake()]);
    see(in.edge[edge()]);
    see(in.top_edge[to_int(mine().highest()) - to_int(theirs().highest())]);
    see(in.dearest[seen_.prizes.highest()]);
    for (const Card card : mine()) see(in.card[card]);
  }

 private:
  CardSet mine() const { return seen_.hands[seat_]; }
  CardSet theirs() const { return seen_.hands[rival_]; }
  int lead() const { return seen_.scores[seat_] - seen_.scores[rival_]; }
  int edge() const { return sum_of(mine()) - sum_of(theirs()); }
  int at_stake() const { return sum_of(seen_.prizes) + to_int(*seen_.prize); }
  int prize_rank() const { return count_below(seen_.prizes, *seen_.prize); }

  int players_;
  Sight seen_;
  Player seat_;
  Player rival_;
};

}  // namespace tablerules::goofspiel::detail
