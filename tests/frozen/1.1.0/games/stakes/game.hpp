// A small poker, as an author wrote one for release 1.1.
//
// Each of two players stakes a chip and is dealt a card, from a deck with two of each. Either may
// then bet one more, which the other must match or give up. The higher card takes the stakes.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::stakes {

struct Options {
  int players = 2;
  int ranks = 3;

  void describe(auto& option) {
    option("players", players, Range{2, 2}, "seats at the table");
    option("ranks", ranks, Range{2, 5}, "different cards in the deck");
  }
};

enum class Card : std::uint8_t {};
enum class Word : std::uint8_t { pass, bet };
using Deck = BagOf<Card, 6, 2>;
using Words = PileOf<Word, 3>;
using Cards = Lanes<Player, Maybe<Card>>;

struct Table {
  Words said;
  std::int32_t dealt = 0;
};
struct Position : Table {
  Cards cards;
};
struct Sight : Table {
  Cards cards;  // the viewer's, and at the end both
};

struct Say {
  Word word;
  static constexpr Form form{"say", "say {word}", "word"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}", "card"};
};

struct Waiting {
  static constexpr Form form{"waiting", "the game goes on"};
};
struct Over {
  static constexpr Form form{"over", "the game is over"};
};

struct Dealt {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"dealt", "player {player} is dealt {card}", "player card"};
};
struct Said {
  Player player;
  Word word;
  // The wording need not follow the order of the fields.
  static constexpr Form form{"said", "{word}, says player {player}", "player word"};
};
struct Shown {
  Player player;
  Card card;
  static constexpr Form form{"shown", "player {player} shows {card}", "player card"};
  static constexpr bool tallied = false;
};

struct Gone {
  static constexpr Form form{"gone", "the deck has no such card"};
};

struct Rules {
  using Options = stakes::Options;
  using Position = stakes::Position;
  using Sight = stakes::Sight;
  using Move = MoveOf<Kinds<Say>, Kinds<Deal>>;
  using Prompt = OneOf<Over, Waiting>;
  using Event = OneOf<Dealt, Said, Shown>;
  using Refusal = Refusals<Gone>;
  class Sampler;

  static constexpr Title title{"stakes", "Stakes", "bet on one hidden card"};
  static constexpr int max_moves = 5;
  static constexpr int max_events = 3;
  static bool recalls(const Event& event) { return event.is<Dealt>(); }

  Options options;
};

inline constexpr std::array<std::string_view, 2> word_names{"pass", "bet"};
inline Range domain(const Rules& rules, Card /*type*/) { return {1, rules.options.ranks}; }
inline auto domain(const Rules& /*rules*/, Word /*type*/) { return named(word_names); }

inline Bounds bounds(const Rules& /*rules*/) { return {{0, 1}, 3, 2}; }
inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::zero_sum, {-2, 2}}; }
inline Position opening(const Rules& /*rules*/) { return {}; }

inline bool is_over(const Table& t) {
  return t.said.size() >= 2 && t.said != Words{Word::pass, Word::bet};
}

inline Player mover(const Rules& /*rules*/, const Table& t) {
  if (t.dealt < 2) return Player::chance;
  return is_over(t) ? Player::over : static_cast<Player>(t.said.size() % 2);
}

inline Rules::Prompt ask(const Rules& /*rules*/, const Table& t) {
  if (is_over(t)) return Over{};
  return Waiting{};
}

inline int payoff(const Rules& /*rules*/, const auto& at, Player seat) {
  if (!is_over(at)) return 0;
  const bool was_bet = at.said.contains(Word::bet);
  if (was_bet && at.said.top() == Word::pass) return at.said.size() % 2 == to_int(seat) ? 1 : -1;
  const int lead = to_int(*at.cards[seat]) - to_int(*at.cards[left_of(seat, 2)]);
  return std::clamp(lead, -1, 1) * (was_bet ? 2 : 1);
}

inline int score(const Rules& rules, const Position& p, Player seat) {
  return to_int(payoff(rules, p, seat) > 0);
}

inline Deck deck_without(const Rules& rules, const Cards& cards) {
  const Deck one_of_each(SetOf<Card, 6>::of({1, rules.options.ranks}));
  Deck deck = one_of_each + one_of_each;
  for (const Player seat : all_seats(2)) {
    if (cards[seat]) deck.erase(*cards[seat]);
  }
  return deck;
}

void offer(const Rules& rules, const auto& at, Player seat, auto&& use) {
  if (seat == Player::chance) return use(drawn_from<Deal>(deck_without(rules, at.cards)));
  return use(each<Say>(SetOf<Word, 2>{Word::pass, Word::bet}));
}

std::optional<Rules::Refusal> refuse(const Rules& rules, const auto& at, Player /*seat*/,
                                     Rules::Move move) {
  if (move.is<Deal>() && deck_without(rules, at.cards).count(move.as<Deal>().card) == 0)
    return Gone{};
  return std::nullopt;
}

void advance(const Rules& /*rules*/, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Deal>()) {
    TABLERULES_ASSERT(p.dealt < 2, "a third card is dealt");
    const auto to = static_cast<Player>(p.dealt++);
    p.cards.set(to, move.as<Deal>().card);
    return sink(Dealt{to, Secret(move.as<Deal>().card, {to})});
  }
  p.said.push(move.as<Say>().word);
  sink(Said{seat, p.said.top()});
  if (!is_over(p)) return;
  for (const Player holder : all_seats(2)) sink(Shown{holder, *p.cards[holder]});
}

void describe(const Rules& /*rules*/, std::derived_from<Table> auto& at, auto& field) {
  field("dealt", at.dealt, Range{0, 2});
  field("said", at.said);
  field("cards", at.cards);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  for (const Player seat : all_seats(2)) {
    if (static_cast<bool>(p.cards[seat]) != (to_int(seat) < p.dealt)) return "the deal is wrong";
  }
  if (p.dealt < 2 && !p.said.empty()) return "a player has spoken during the deal";
  if (p.said.size() == 3 && (p.said[0] != Word::pass || p.said[1] != Word::bet))
    return "a player has spoken after the end";
  return {};
}

inline Sight sight(const Rules& /*rules*/, const Position& p, Player viewer) {
  if (is_over(p)) return {p, p.cards};
  Sight s{p, {}};
  if (is_seat(viewer)) s.cards.set(viewer, p.cards[viewer]);
  return s;
}

class Rules::Sampler {
 public:
  Sampler(const Rules& rules, const Sight& s, Player /*viewer*/)
      : known_{s, s.cards},
        dealer_(deck_without(rules, s.cards), all_seats(s.dealt),
                [&](Player seat) { return s.cards[seat] ? 0 : 1; }) {}

  Sampler(const Rules& rules, const Sight& s, Player viewer, const Recall<Rules>& recall)
      : Sampler(rules, s, viewer) {
    if (to_int(recall.events().size()) > s.dealt) dealer_ = {};
  }

  bool fits() const { return dealer_.fits(); }

  Position draw(const Rules& /*rules*/, auto& engine) const {
    Position p = known_;
    dealer_.deal(engine, [&](Card card, Player seat) { p.cards.set(seat, card); });
    return p;
  }

 private:
  Position known_;
  Dealer<Card> dealer_;
};

}  // namespace tablerules::stakes

namespace tablerules {
using Stakes = Game<stakes::Rules>;
}  // namespace tablerules
