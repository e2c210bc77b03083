// A sound little game with secrets, and an option that plants one flaw in it.
//
// Each of two players is dealt a card, both make a sealed call, and the higher card wins; a call
// adds 2 if it is the next after the other. Its names have capitals, and a call's notation is only
// a placeholder.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::peek {

enum class Suit : std::uint8_t {};
inline constexpr std::array<std::string_view, 2> suits{"Clubs", "Old Diamonds"};

struct Options {
  int players = 2;
  Suit trumps{};
  std::string flaw;

  void describe(auto& option) {
    option("players", players, Range{2, 2}, "");
    option("trumpSuit", trumps, named(suits), "it changes nothing");
    option("flaw", flaw, "");
  }
};

enum class Card : std::uint8_t {};
enum class Call : std::uint8_t {};
using Cards = Set<Card, std::uint8_t>;

struct Position {
  PerPlayer<Maybe<Card>, 2> cards;
  PerPlayer<Maybe<Call>, 2> calls;
  PlayerSet to_call;
  std::uint8_t dealt = 0;
  Maybe<Player> first_caller;  // only where it is a flaw
  std::uint8_t scratch = 0;
};

struct Sight : Position {};

struct Calls {
  Call call;
  static constexpr Form form{"call", "{call}", "call"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "Deal {card}", "card"};
};
struct Act {
  static constexpr Form form{"act", "act"};
};
struct Dealt {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"dealt", "player {player} is dealt {card}", "player card"};
};
struct Called {
  Player player;
  Secret<Call> call;
  static constexpr Form form{"called", "player {player} calls {call}", "player call"};
};
struct Stands {
  Secret<Card> sum;
  static constexpr Form form{"stands", "the caller stands at {sum}", "sum"};
};
struct Flashed {
  Card card;
  static constexpr Form form{"flashed", "the caller flashes {card}", "card"};
  static constexpr bool forgotten = true;
};

struct Rules {
  using Options = peek::Options;
  using Position = peek::Position;
  using Sight = peek::Sight;
  class Sampler;
  using Move = MoveOf<Kinds<Calls>, Kinds<Deal>>;
  using Prompt = OneOf<Act>;
  using Event = OneOf<Dealt, Called, Stands, Flashed>;
  using Refusal = Refusals<>;

  static constexpr Title title{"peek", "Peek", "a card and a call"};
  static constexpr int max_moves = 4;
  static constexpr int max_events = 3;

  bool has(std::string_view flaw) const { return options.flaw == flaw; }

  Options options;
};

inline auto domain(const Rules& rules, Card /*type*/) {
  return named({0, 3}, [&rules](int card) {
    const char* last = rules.has("alike") ? "2c" : rules.has("sharp") ? "C#" : "Ace of Spades";
    return std::array{"2C", "10H", "Kd", last}[static_cast<std::size_t>(card)];
  });
}

inline auto domain(const Rules& /*rules*/, Call /*type*/) {
  return named({0, 2}, [](int call) {
    return std::array{"7", "d3", "E4"}[static_cast<std::size_t>(call)];
  });
}

inline Bounds bounds(const Rules& rules) {
  return {{0, rules.has("high-score") ? 4 : 5}, rules.has("long-game") ? 1 : 2, 2};
}

inline Position opening(const Rules& /*rules*/) { return {}; }
inline PlayerSet waiting(const Rules& /*rules*/, const Position& p) { return p.to_call; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Act{}; }

inline Player mover(const Rules& /*rules*/, const Position& p) {
  if (p.dealt < 2) return Player::chance;
  return p.to_call.empty() ? Player::over : p.to_call.lowest();
}

inline int score(const Rules& rules, const Position& p, Player seat) {
  if (mover(rules, p) != Player::over) return 0;
  const int lead = 3 + to_int(*p.calls[seat]) - to_int(*p.calls[left_of(seat, 2)]);
  return to_int(*p.cards[seat]) + (lead % 3 == 1 ? 2 : 0);
}

inline Cards stock(const Position& p) {
  Cards left = Cards::of({0, 3});
  for (const Player seat : all_seats(2)) {
    if (p.cards[seat]) left.erase(*p.cards[seat]);
  }
  return left;
}

void offer(const Rules& /*rules*/, const Position& p, Player seat, auto&& use) {
  if (seat == Player::chance) return use(each<Deal>(stock(p)));
  return use(each<Calls>(Set<Call, std::uint8_t>::of({0, 2})));
}

inline std::optional<Rules::Refusal> refuse(const Rules& rules, const Position& p, Player /*seat*/,
                                            Rules::Move move) {
  if (move.is<Calls>() || rules.has("lax-refuse")) return std::nullopt;
  if (!stock(p).contains(move.as<Deal>().card)) return refusals::WrongStep{};
  return std::nullopt;
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Deal>()) {
    const auto to = static_cast<Player>(p.dealt++);
    p.cards[to] = move.as<Deal>().card;
    if (p.dealt == 2) p.to_call = all_seats(2);
    return sink(Dealt{to, {*p.cards[to], rules.has("open-deal") ? all_seats(2) : PlayerSet{to}}});
  }
  if (rules.has("order") && p.to_call.several()) p.first_caller = seat;
  if (rules.has("stale-field")) p.scratch = 1;
  p.calls[seat] = move.as<Calls>().call;
  p.to_call.erase(seat);
  if (!rules.has("silent-step")) sink(Called{seat, {*p.calls[seat], {seat}}});
  if (rules.options.flaw.starts_with("flash")) sink(Flashed{*p.cards[seat]});
  if (rules.options.flaw.ends_with("-sum")) sink(Stands{{*p.cards[seat], all_seats(2)}});
  if (rules.options.flaw.ends_with("-to-mover")) sink(Stands{{*p.cards[left_of(seat, 2)], {seat}}});
  if (rules.has("endless-sum") && p.to_call.empty()) {
    p.calls = {};
    p.to_call = all_seats(2);
  }
}

void describe(const Rules& rules, Position& p, auto& field) {
  field("cards", p.cards);
  field(rules.has("same-field") ? "cards" : "calls", p.calls);
  field("to_call", p.to_call);
  field("dealt", p.dealt, Range{0, 2});
  field("first_caller", p.first_caller);
}

inline bool has_called(const Position& p, Player seat) {
  return p.dealt == 2 && !p.to_call.contains(seat);
}

inline Fault fault(const Rules& rules, const Position& p) {
  if (p.first_caller && !rules.has("order")) return "nobody calls first";
  if (p.dealt < 2 && !p.to_call.empty()) return "a call is due during the deal";
  if (stock(p).size() != 4 - p.dealt) return "the wrong cards are dealt";
  for (const Player seat : all_seats(2)) {
    if (static_cast<bool>(p.cards[seat]) != (to_int(seat) < p.dealt)) return "a card is misdealt";
    if (rules.has("lax-fault") && p.dealt == 0) continue;
    if (static_cast<bool>(p.calls[seat]) != has_called(p, seat)) return "a call is out of place";
  }
  return {};
}

inline Sight sight(const Rules& rules, const Position& p, Player viewer) {
  Sight s{p};
  if (mover(rules, p) == Player::over) return s;
  const bool leaks = rules.has("open-view") || (rules.has("late-leak") && p.to_call.size() == 1);
  for (const Player seat : all_seats(2)) {
    if (seat != viewer && !leaks) s.cards[seat] = {};
    if (seat != viewer) s.calls[seat] = {};
  }
  return s;
}

inline Sight before_bids(const Rules& rules, Sight s) {
  if (!rules.has("unfair-bot")) s.to_call = all_seats(2);
  return s;
}

class Rules::Sampler {
 public:
  Sampler(const Rules& /*rules*/, const Sight& s, Player /*viewer*/) : known_(s) {}

  bool fits() const { return true; }

  Position draw(const Rules& rules, auto& engine) const {
    Position p = known_;
    Rng fixed;
    const auto below = [&](int bound, bool is_fixed) {
      return is_fixed ? random_below(fixed, bound) : random_below(engine, bound);
    };
    const bool all_fixed = rules.has("fixed-sampler");
    for (const Player seat : all_seats(2)) {
      if (to_int(seat) < p.dealt && !p.cards[seat]) {
        p.cards[seat] = stock(p).nth(below(stock(p).size(), all_fixed));
      }
      if (has_called(p, seat) && !p.calls[seat]) {
        p.calls[seat] = static_cast<Call>(below(3, all_fixed || rules.has("fixed-calls")));
      }
    }
    return p;
  }

 private:
  Position known_;
};

}  // namespace tablerules::peek

namespace tablerules {
using Peek = Game<peek::Rules>;
}  // namespace tablerules
