// A game with secrets, as an author wrote one for release 1.0.
//
// Each player is dealt a hand from one deck. In each round all lay a card face down, and the
// highest takes a point, or two if it is a lucky card.
#pragma once

#include "tablerules/core/contest.hpp"
#include "tablerules/core/game.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules::showdown {

struct Options {
  int players = 2;
  int hand = 3;
  std::string lucky = "7";

  void describe(auto& option) {
    option("players", players, Range{2, 3}, "seats at the table");
    option("hand", hand, Range{1, 4}, "cards for each player");
    option("lucky", lucky, "the cards that take two points");
  }
};

enum class Card : std::uint8_t {};
using Cards = Set<Card, std::uint16_t>;

struct Table {
  Lanes<Player, std::uint8_t> points;
  Cards shown;
  PlayerSet to_lay;
  std::uint8_t dealt = 0;
  std::uint8_t round = 0;  // follows from `shown`
  std::array<std::uint8_t, 3> padding{};
};

struct Position : Table {
  Lanes<Player, Maybe<Card>> laid;
  PerPlayer<Cards, 4> hands;
};

struct Sight : Table {
  Cards hand;
  Maybe<Card> laid;
  std::array<std::uint8_t, 5> more_padding{};
};

struct Lay {
  Card card;
  static constexpr Form form{"lay", "lay {card}"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}"};
};

struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Dealing {
  static constexpr Form form{"deal", "deal a card"};
};
struct Laying {
  int round;
  static constexpr Form form{"lay", "lay a card for round {round:words}"};
};

struct Dealt {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"dealt", "player {player} is dealt {card}"};
};
struct Laid {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"laid", "player {player} lays {card}"};
};
struct Shown {
  Player player;
  Card card;
  static constexpr Form form{"shown", "player {player} shows {card}"};
  static constexpr bool forgotten = true;
};
struct Took {
  Player player;
  int points;
  static constexpr Form form{"took", "player {player} takes {points} point{points:s}"};
};

struct NotThere {
  Card card;
  static constexpr Form form{"not-there", "the {card} is not there to be had"};
};

struct Rules {
  using Options = showdown::Options;
  using Position = showdown::Position;
  using Sight = showdown::Sight;
  using Move = MoveOf<Kinds<Lay>, Kinds<Deal>>;
  using Prompt = OneOf<Over, Dealing, Laying>;
  using Event = OneOf<Dealt, Laid, Shown, Took>;
  using Refusal = Refusals<NotThere>;
  class Sampler;

  static constexpr Title title{"showdown", "Showdown", "lay cards face down; the highest takes"};
  static constexpr int max_moves = 13;
  static constexpr int max_events = 5;
  static constexpr Cards deck = Cards::of({1, 13});

  static Result<Rules> create(const Options& options) {
    Rules rules{options, {}};
    for (const std::string_view word : split(options.lucky)) {
      const int number = parse_number(word).value_or(0);
      if (number < 1 || number > 13) return bad_option("lucky", quote(word) + " is no card");
      rules.lucky.insert(static_cast<Card>(number));
    }
    return rules;
  }

  Options options;
  Cards lucky;
  PlayerSet seats = all_seats(options.players);
  int to_deal = options.players * options.hand;
};

inline Range domain(const Rules& /*rules*/, Card /*type*/) { return {1, 13}; }

inline Bounds bounds(const Rules& rules) {
  return {{0, 2 * rules.options.hand}, rules.to_deal, rules.to_deal};
}

// Helpers that share their names with hooks.
inline bool complete(const Table& t, int to_deal) { return t.dealt == to_deal; }
inline bool waiting(const Table& t, Player seat) { return t.to_lay.contains(seat); }
inline int payoff(const Rules& rules, Card card) { return rules.lucky.contains(card) ? 2 : 1; }
inline int evaluate(const Position& p, Player seat) { return p.points[seat]; }

inline Position opening(const Rules& /*rules*/) { return {}; }
inline PlayerSet waiting(const Rules& /*rules*/, const Table& t) { return t.to_lay; }
inline int score(const Rules& /*rules*/, const Position& p, Player seat) { return p.points[seat]; }

inline Player mover(const Rules& rules, const Table& t) {
  if (!complete(t, rules.to_deal)) return Player::chance;
  return t.to_lay.empty() ? Player::over : t.to_lay.lowest();
}

inline Rules::Prompt ask(const Rules& rules, const Table& t) {
  if (!complete(t, rules.to_deal)) return Dealing{};
  if (t.to_lay.empty()) return Over{};
  return Laying{t.round + 1};
}

// A tie for the most points is a draw.
inline PlayerSet victors(const Rules& rules, const Position& p) {
  Contest most;
  for (const Player seat : rules.seats) most.enter(seat, p.points[seat]);
  return most.tied() ? PlayerSet{} : PlayerSet{most.leader()};
}

inline Cards choices(const Rules& /*rules*/, const Sight& s, Player /*seat*/) { return s.hand; }
inline Cards choices(const Rules& rules, const Position& p, Player seat) {
  if (seat != Player::chance) return p.hands[seat];
  Cards left = Rules::deck;
  for (const Player holder : rules.seats) left -= p.hands[holder];
  return left;
}

void offer(const Rules& rules, const auto& at, Player seat, auto&& use) {
  if (seat == Player::chance) return use(each<Deal>(choices(rules, at, seat)));
  return use(each<Lay>(choices(rules, at, seat)));
}

std::optional<Rules::Refusal> refuse(const Rules& rules, const auto& at, Player seat,
                                     Rules::Move move) {
  const Card card = move.is<Lay>() ? move.as<Lay>().card : move.as<Deal>().card;
  if (!choices(rules, at, seat).contains(card)) return NotThere{card};
  return std::nullopt;
}

void show(const Rules& rules, Position& p, auto& sink) {
  Contest highest;
  for (const Player seat : rules.seats) {
    highest.enter(seat, to_int(*p.laid[seat]));
    p.shown.insert(*p.laid[seat]);
    sink(Shown{seat, *p.laid[seat]});
  }
  const int points = payoff(rules, *p.laid[highest.leader()]);
  p.points.add(highest.leader(), points);
  sink(Took{highest.leader(), points});
  p.laid = {};
  if (++p.round < rules.options.hand) p.to_lay = rules.seats;
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Deal>()) {
    const auto to = static_cast<Player>(p.dealt++ % rules.options.players);
    p.hands[to].insert(move.as<Deal>().card);
    if (complete(p, rules.to_deal)) p.to_lay = rules.seats;
    return sink(Dealt{to, {move.as<Deal>().card, {to}}});
  }
  const Card card = move.as<Lay>().card;
  p.hands[seat].erase(card);
  p.laid.fill(seat, card);
  p.to_lay.erase(seat);
  sink(Laid{seat, {card, {seat}}});
  if (p.to_lay.empty()) show(rules, p, sink);
}

void describe_table(const Rules& rules, Table& t, auto& field) {
  field("points", t.points, bounds(rules).score);
  field("shown", t.shown);
  field("to_lay", t.to_lay);
  field("dealt", t.dealt, Range{0, rules.to_deal});
}

void describe(const Rules& rules, Position& p, auto& field) {
  describe_table(rules, p, field);
  field("laid", p.laid);
  field("hands", p.hands);
}

void describe(const Rules& rules, Sight& s, auto& field) {
  describe_table(rules, s, field);
  field("laid", s.laid);
  field("hand", s.hand);
}

inline void complete(const Rules& rules, Table& t) {
  t.round = static_cast<std::uint8_t>(t.shown.size() / rules.options.players);
}

inline bool has_laid(const Table& t, Player seat) { return !t.to_lay.empty() && !waiting(t, seat); }

inline int hand_size(const Rules& rules, const Table& t, Player seat) {
  const int players = rules.options.players;
  return (t.dealt + players - 1 - to_int(seat)) / players - t.round - to_int(has_laid(t, seat));
}

inline Fault fault(const Rules& rules, const Position& p) {
  const bool playing = complete(p, rules.to_deal) && p.round < rules.options.hand;
  if (playing == p.to_lay.empty()) return "the wrong players are to lay";
  if (!complete(p, rules.to_deal) && !p.shown.empty()) return "a card is shown during the deal";
  if (p.shown.size() != p.round * rules.options.players) return "a round is half shown";
  Cards met = p.shown;
  int points = 0;
  for (const Player seat : rules.seats) {
    Cards own = p.hands[seat];
    if (own.size() != hand_size(rules, p, seat)) return "a hand has the wrong size";
    if (has_laid(p, seat) != static_cast<bool>(p.laid[seat])) return "the wrong players have laid";
    if (p.laid[seat] && own.contains(*p.laid[seat])) return "a laid card is still in the hand";
    if (p.laid[seat]) own.insert(*p.laid[seat]);
    if (!(met & own).empty()) return "a card is in two places";
    met |= own;
    points += p.points[seat];
  }
  return points > 2 * p.round ? "there are more points than the rounds gave" : "";
}

inline Sight sight(const Rules& /*rules*/, const Position& p, Player viewer) {
  return is_seat(viewer) ? Sight{p, p.hands[viewer], p.laid[viewer]} : Sight{p, {}, {}};
}

class Rules::Sampler {
 public:
  Sampler(const Rules& rules, const Sight& s, Player viewer)
      : known_{s, {}, {}}, rivals_(rules.seats), unseen_(deck - s.shown - s.hand) {
    if (is_seat(viewer)) {
      rivals_.erase(viewer);
      known_.hands[viewer] = s.hand;
      known_.laid.set(viewer, s.laid);
    }
    if (s.laid) unseen_.erase(*s.laid);
    for (const Player seat : rivals_) {
      needed_ += std::max(hand_size(rules, s, seat), 0) + to_int(has_laid(s, seat));
    }
  }

  bool fits() const { return needed_ <= unseen_.size(); }

  Position draw(const Rules& rules, auto& engine) const {
    Position p = known_;
    Cards left = unseen_;
    const auto next = [&] {
      const Card card = random_element(engine, left);
      left.erase(card);
      return card;
    };
    for (const Player seat : rivals_) {
      if (has_laid(p, seat)) p.laid.fill(seat, next());
      for (int held = 0; held < hand_size(rules, p, seat); ++held) p.hands[seat].insert(next());
    }
    return p;
  }

 private:
  Position known_;
  PlayerSet rivals_;
  Cards unseen_;
  int needed_ = 0;
};

inline SearchTuning search_tuning(const Rules& /*rules*/) {
  return {.iterations = 300, .rollout_steps = 4, .exploration = 150, .trust = 2, .patience = 1};
}

inline int evaluate(const Rules& rules, const Position& p, Player seat) {
  return whole_win * evaluate(p, seat) / bounds(rules).score.max;
}

inline Rules::Move rollout_move(const Rules& /*rules*/, const Position& p, Player seat, Rng& rng) {
  return pick<Rules::Move>(each<Lay>(p.hands[seat]), rng);
}

}  // namespace tablerules::showdown

namespace tablerules {
using Showdown = Game<showdown::Rules>;
}  // namespace tablerules
