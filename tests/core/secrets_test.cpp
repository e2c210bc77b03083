// What seats know of declared zones. The model is held against every world that a script allows.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tablerules/author.hpp"

namespace tablerules::knowledge {

enum class Card : std::uint8_t { a, b, c, d, e, f };
enum class Face : std::uint8_t {};
using Cards = BagOf<Card, 6, 3>;
using Values = Cards::Values;
using enum Card;

template <class Held>
struct PositionOf {
  Hands<Held, 3> hands;
  Zone<Held, 3> kitty;
  Racks<Held, 3, 3, Seen::by_others> racks;
  Deck<Held> deck;
  Picks<Held, 3> picks;
  Hands<BagOf<Face, 4, 2>, 3> cups;
  Hidden<Face, 3> bids;
  PileOf<Card, 7> pile;
  std::int64_t undeclared = 0;
};

template <class Held>
struct RulesOf {
  using Position = PositionOf<Held>;
  using Sight = DeclaredSight<Position>;
  using Sampler = DeclaredSampler<RulesOf>;

  Held all;
  struct {
    int players = 3;
  } options{};

  friend Range domain(const RulesOf& /*rules*/, Card /*type*/) { return {0, 5}; }
  friend Range domain(const RulesOf& /*rules*/, Face /*type*/) { return {1, 3}; }
};

template <class Held>
void declare_fields(const RulesOf<Held>& rules, PositionOf<Held>& p, auto& field) {
  field.deck(rules.all);
  field.picks("picks", p.picks, p.hands);
  field.zone("hands", p.hands);
  field.zone("kitty", p.kitty);
  field.zone("racks", p.racks);
  field.zone("deck", p.deck);
  field.zone("pile", p.pile);
  field.dice("cups", p.cups);
  field.secret("bids", p.bids, among([](Player /*seat*/, Face bid) { return to_int(bid) != 2; }));
}

namespace {

constexpr Player ann{0};
constexpr Player bob{1};
constexpr Player cat{2};
constexpr std::array viewers{ann, bob, cat, Player::spectator};

Cards bag(std::initializer_list<Card> cards) {
  Cards all;
  for (const Card card : cards) all += card;
  return all;
}

std::string bytes(const auto& value) {
  return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

struct Knowing : testing::Test {
  void deal(Player seat, std::initializer_list<Card> cards) {
    for (const Card card : cards) move_card(rules, card, p.deck, p.hands[seat]);
  }
  Cards known(Player viewer, Player owner) const {
    return sight(rules, p, viewer).hands[owner].known();
  }

  // How often each outcome is drawn, against its share of the arrangements that fit.
  void expect_odds(Player viewer, auto outcome, const std::map<std::string, int>& ways) const {
    constexpr int draws = 6000;
    const DeclaredSampler sampler(rules, sight(rules, p, viewer), viewer);
    ASSERT_TRUE(sampler.fits());
    Rng rng(3);
    std::map<std::string, int> drawn;
    for (int draw = 0; draw < draws; ++draw) ++drawn[outcome(sampler.draw(rules, rng))];
    double total = 0;
    for (const auto& way : ways) total += way.second;
    EXPECT_EQ(drawn.size(), ways.size());
    for (const auto& [key, count] : ways) {
      const double expected = draws * count / total;
      EXPECT_NEAR(drawn[key], expected, 4 * std::sqrt(expected));
    }
  }

  RulesOf<Cards> rules{bag({a, a, a, b, b, c, d})};
  PositionOf<Cards> p = [&] {
    PositionOf<Cards> start;
    start.deck = {rules.all};
    return start;
  }();
};

TEST_F(Knowing, KnowledgeTravelsWithASwappedHand) {
  deal(ann, {a}), deal(bob, {c});
  show_cards(rules, p.hands[bob], {cat});
  rule_out(rules, p.hands[ann], {d});
  swap_cards(rules, p.hands[ann], p.hands[bob]);
  EXPECT_EQ(known(cat, ann), bag({c}));
  EXPECT_EQ(known(cat, bob), bag({}));
  EXPECT_EQ(known(ann, bob), bag({a}));
  EXPECT_EQ(known(Player::spectator, ann), bag({}));
  EXPECT_EQ(p.hands[bob].ruled_out, Values{d});
  EXPECT_EQ(p.hands[ann].ruled_out, Values{});
}

TEST_F(Knowing, ACardThatLeavesUnseenBlursAllButWhatMustRemain) {
  deal(ann, {a, a, b});
  show_cards(rules, p.hands[ann], {bob, cat});
  const Secret<Card> moved = move_card(rules, b, p.hands[ann], p.hands[bob]);
  EXPECT_EQ(known(cat, ann), bag({a}));
  EXPECT_EQ(known(cat, bob), bag({}));
  EXPECT_EQ(known(bob, ann), bag({a, a}));
  EXPECT_EQ(known(ann, bob), bag({b}));
  EXPECT_EQ(moved.seen_by(bob), to_int(b));
  EXPECT_EQ(moved.seen_by(cat), hidden);
}

TEST_F(Knowing, NobodyIsToldWhichOfTwoLikeCardsWasPlayed) {
  deal(ann, {a});
  show_cards(rules, p.hands[ann], {bob});
  const auto bobs_sight_after = [&](Card drawn, Card played) {
    auto later = p;
    move_card(rules, drawn, later.deck, later.hands[ann]);
    move_card(rules, played, later.hands[ann], later.pile);
    return sight(rules, later, bob);
  };
  EXPECT_EQ(bytes(bobs_sight_after(a, a)), bytes(bobs_sight_after(c, a)));
  EXPECT_EQ(bobs_sight_after(a, a).hands[ann].known(), bag({}));
  EXPECT_EQ(bobs_sight_after(c, c).hands[ann].known(), bag({a}));
}

TEST_F(Knowing, AValueStaysRuledOutOfTheOlderCard) {
  deal(ann, {a});
  rule_out(rules, p.hands[ann], {b, c});
  deal(ann, {b});
  move_card(rules, b, p.hands[ann], p.pile);
  const auto anns = [](const auto& drawn) { return bytes(drawn.hands[ann].only()); };
  expect_odds(bob, anns, {{bytes(a), 3}, {bytes(d), 1}});
}

TEST_F(Knowing, CardsThatArePassedAtOnceStayKnownToTheirGivers) {
  deal(ann, {a, b}), deal(bob, {c, a}), deal(cat, {d, a});
  pass_cards(
      rules, p.hands, [&](Player seat) { return p.hands[seat].cards() - bag({a}); },
      [](Player seat) { return left_of(seat, 3); });
  EXPECT_EQ(known(ann, bob), bag({b}));
  EXPECT_EQ(known(bob, cat), bag({c}));
  EXPECT_EQ(known(cat, ann), bag({d}));
  EXPECT_EQ(known(ann, cat), bag({}));
}

TEST_F(Knowing, AHintStaysWithItsCardAsTheRackClosesUp) {
  for (const Card card : {a, b, c}) move_card(rules, card, p.deck, p.racks[ann]);
  EXPECT_EQ(hint(rules, p.racks[ann], {c, d}), (SetOf<int, 3>{2}));
  move_card(rules, 0, p.racks[ann], p.pile);
  shift_card(rules, p.racks[ann], 1, 0);
  const auto rack = sight(rules, p, ann).racks[ann];
  EXPECT_FALSE(rack.known(0));
  EXPECT_EQ(rack.ruled_out_at(0), (Values{a, b, e, f}));
  EXPECT_EQ(rack.ruled_out_at(1), (Values{c, d}));
  enum class Slot : std::uint8_t { first };
  EXPECT_EQ(sight(rules, p, bob).racks[ann][Slot::first], c);
}

TEST_F(Knowing, ACardFromAnOpenZoneIsKnownToEveryone) {
  Maybe<Card> trump;
  move_card(rules, d, p.deck, trump);
  move_card(rules, d, trump, p.pile);
  move_card(rules, d, p.pile, p.hands[ann]);
  EXPECT_FALSE(trump);
  EXPECT_TRUE(p.pile.empty());
  EXPECT_EQ(known(Player::spectator, ann), bag({d}));
}

TEST_F(Knowing, AMemberThatIsNotDeclaredStaysOutOfTheSight) {
  p.undeclared = 7;
  EXPECT_EQ(sight(rules, p, ann).undeclared, 0);
}

TEST_F(Knowing, CardsAreDealtEvenlyAmongTheArrangementsThatFit) {
  deal(ann, {a, b}), deal(bob, {c});
  move_card(rules, a, p.deck, p.racks[cat]);
  move_card(rules, d, p.deck, p.racks[cat]);
  rule_out(rules, p.hands[ann], {c});
  rule_out(rules, p.hands[bob], {b, d});
  rule_in(rules, p.racks[cat], 0, {a, b});
  show_card(rules, a, p.hands[ann], {cat});

  // Cat knows of one a. The six other cards are told apart, and laid out in every order.
  std::map<std::string, int> ways;
  const std::array unseen{a, a, b, b, c, d};
  std::array<std::size_t, 6> order{0, 1, 2, 3, 4, 5};
  do {
    const std::array at{unseen[order[0]], unseen[order[1]], unseen[order[2]], unseen[order[3]]};
    if (at[0] != c && at[1] != b && at[1] != d && at[2] <= b) ++ways[bytes(at)];
  } while (std::next_permutation(order.begin(), order.end()));
  const auto layout = [](const auto& drawn) {
    return bytes(std::array{(drawn.hands[ann].cards() - bag({a})).nth(0), drawn.hands[bob].only(),
                            drawn.racks[cat][0], drawn.racks[cat][1]});
  };
  expect_odds(cat, layout, ways);
}

TEST_F(Knowing, DiceBidsAndPicksAreEven) {
  add_die(rules, Face{1}, p.cups[ann]);
  rule_out(rules, p.cups[ann], {Face{3}});
  add_die(rules, Face{1}, p.cups[ann]);
  p.bids.set(ann, Face{3});
  deal(ann, {a, a, b});
  show_cards(rules, p.hands[ann], everyone);
  p.picks.pick(ann, b);

  std::map<std::string, int> ways;
  for (const int first : {1, 2}) {
    for (const int second : {1, 2, 3}) {
      for (const int bid : {1, 3}) {
        for (const Card picked : {a, a, b}) {
          ++ways[bytes(std::array{first * second, bid, to_int(picked)})];
        }
      }
    }
  }
  const auto secrets = [](const auto& drawn) {
    const auto dice = drawn.cups[ann].cards();
    return bytes(std::array{to_int(dice.nth(0)) * to_int(dice.nth(1)), to_int(drawn.bids[ann]),
                            to_int(drawn.picks[ann].nth(0))});
  };
  expect_odds(bob, secrets, ways);
}

TEST_F(Knowing, ALostOrDoubledCardIsAFault) {
  const auto fault = [&] {
    return std::string(DeclaredSampler<RulesOf<Cards>>::misplaced(rules, p));
  };
  EXPECT_EQ(fault(), "");
  p.pile.push(d);
  EXPECT_EQ(fault(), "a card is doubled: the zones have more of it than the deck");
  p.pile = {}, p.deck.held -= d;
  EXPECT_EQ(fault(), "a card is lost: it is in none of the zones");
}

// Follows a random script through every way that its secrets can fall. What the script does is
// public, and each viewer keeps a diary of the values that it sees.
template <class Held>
class Worlds {
  using Position = PositionOf<Held>;
  struct World {
    Position p;
    std::array<std::string, viewers.size()> diaries;
  };

 public:
  // The script's seats are turned by `turn` places.
  Worlds(Held all, std::uint64_t seed, int turn = 0) : rules_{all}, rng_(seed), turn_(turn) {
    worlds_.emplace_back().p.deck = {all};
    for (int card = 0; card < 3; ++card) {
      with_zone([&](auto to) { move([](Position & p) -> auto& { return p.deck; }, to, {}); });
    }
  }

  void step() {
    const Audience audience = any_audience();
    const int kind = random_below(rng_, 9);
    const Hand hand = any_hand();
    const Stand rack = any_rack();
    if (kind < 3)
      return with_zone([&](auto from) { with_zone([&](auto to) { move(from, to, audience); }); });
    if (kind == 3)
      return move(
          [](Position & p) -> auto& { return p.deck; }, hand, audience);
    if (kind == 4)
      return move(
          hand, [](Position & p) -> auto& { return p.pile; }, everyone);
    if (kind == 5) return show(hand, audience);
    if (kind == 6) return tell(hand, rack, Card(random_below(rng_, 4)));
    if (kind == 7) return swap(hand, any_hand());
    swap_places(rack, any_rack());
  }

  // Worlds with the same diary have the same sight.
  void expect_no_leak() const {
    for (std::size_t at = 0; at < viewers.size(); ++at) {
      std::map<std::string, std::string> sights;
      for (const World& world : worlds_) {
        ASSERT_EQ(RulesOf<Held>::Sampler::misplaced(rules_, world.p), "");
        const std::string seen = bytes(sight(rules_, world.p, viewers[at]));
        ASSERT_TRUE(sights.emplace(world.diaries[at], seen).first->second == seen)
            << "viewer " << at << " has a sight that its diary does not decide";
      }
    }
  }

  // Samples are sound and have the sight, and the true world is one, with all that rivals know.
  void expect_truth_is_drawn() {
    const Position& truth = worlds_[std::size_t(random_below(rng_, to_int(worlds_.size())))].p;
    for (const Player viewer : viewers) {
      const auto seen = sight(rules_, truth, viewer);
      const typename RulesOf<Held>::Sampler sampler(rules_, seen, viewer);
      ASSERT_TRUE(sampler.fits());
      bool found = false;
      for (int draw = 0; draw < 100'000 && (!found || draw < 5); ++draw) {
        const Position sample = sampler.draw(rules_, rng_);
        found = found || bytes(sample) == bytes(truth);
        if (draw >= 5) continue;
        ASSERT_EQ(sampler.misplaced(rules_, sample), "");
        ASSERT_TRUE(bytes(sight(rules_, sample, viewer)) == bytes(seen));
      }
      ASSERT_TRUE(found) << "the truth is ruled out for viewer " << to_int(viewer);
    }
  }

  // In each world, the cells of a seat's sight with the seats counted from it.
  std::multiset<std::vector<Cell>> sights_of(Player seat) const {
    using Sight = typename RulesOf<Held>::Sight;
    const int cells = detail::ShapeBuilder(rules_).template shape_of<Sight>().cells;
    std::multiset<std::vector<Cell>> all;
    for (const World& world : worlds_) {
      std::vector<Cell> row(static_cast<std::size_t>(cells));
      detail::CellWriter(rules_, row.data(), to_int(seat)).write(sight(rules_, world.p, seat));
      all.insert(row);
    }
    return all;
  }

 private:
  using Hand = std::function<Zone<Held, 3>&(Position&)>;
  using Stand = std::function<Rack<Held, 3>&(Position&)>;

  Player any_seat() { return Player((random_below(rng_, 3) + turn_) % 3); }
  Hand any_hand() {
    if (random_below(rng_, 5) == 0) return [](Position & p) -> auto& {
        return p.kitty;
      };
    return [seat = any_seat()](Position & p) -> auto& { return p.hands[seat]; };
  }
  Stand any_rack() {
    return [seat = any_seat()](Position & p) -> auto& { return p.racks[seat]; };
  }
  void with_zone(auto use) { random_below(rng_, 4) == 0 ? use(any_rack()) : use(any_hand()); }
  Audience any_audience() {
    const int kind = random_below(rng_, 6);
    return kind == 0 ? everyone : kind < 3 ? Audience{any_seat()} : Audience{};
  }
  Position& any_world() { return worlds_.front().p; }

  static void note(World& world, Audience audience, const std::string& words) {
    for (std::size_t at = 0; at < viewers.size(); ++at) {
      const bool sees = audience.spectators || detail::includes(audience.seats, viewers[at]);
      world.diaries[at] += sees ? words : "?";
    }
  }

  // Each world becomes one for each of the choices in it. Seats look at what they may.
  void branch(auto choices, auto change) {
    std::vector<World> next;
    for (World& world : worlds_) {
      for (const auto choice : choices(world.p)) {
        World& changed = next.emplace_back(world);
        change(changed, choice);
        for (const Player seat : all_seats(3)) {
          note(changed, {seat}, bytes(changed.p.hands[seat].cards()));
          note(changed, all_seats(3) - PlayerSet{seat}, bytes(changed.p.racks[seat].held));
        }
      }
    }
    worlds_ = std::move(next);
  }
  void in_each(auto change) {
    branch([](Position&) { return std::array{0}; }, [&](World& world, int) { change(world); });
  }

  static PlayerSet watchers(const auto& zone) {
    if constexpr (requires { zone.watchers; }) return zone.watchers;
    return {};
  }

  void move(auto from, auto to, Audience audience) {
    auto& source = from(any_world());
    auto& target = to(any_world());
    const bool same = static_cast<void*>(&source) == &target;
    if (source.empty() || same || target.size() == 3 || worlds_.size() > 150) return;
    Audience seeing = audience;
    seeing.seats |= watchers(source) | watchers(target);
    const auto go = [&](World& world, auto which) {
      note(world, seeing, bytes(*move_card(rules_, which, from(world.p), to(world.p), audience)));
    };
    if constexpr (std::is_same_v<decltype(from), Stand>) {
      in_each([&, place = random_below(rng_, source.size())](World& world) { go(world, place); });
    } else {
      branch([&](Position& p) { return detail::kinds_in(from(p).cards()); }, go);
    }
  }

  void show(const Hand& hand, Audience audience) {
    if (hand(any_world()).empty()) return;
    if (random_below(rng_, 2) == 0 || worlds_.size() > 150) {
      return in_each([&](World& world) {
        show_cards(rules_, hand(world.p), audience);
        note(world, audience, bytes(hand(world.p).cards()));
      });
    }
    branch([&](Position& p) { return hand(p).values(); },
           [&](World& world, Card card) {
             show_card(rules_, card, hand(world.p), audience);
             note(world, audience, bytes(card));
           });
  }

  // All hear whether the hand lacks the value, and where the rack has it.
  void tell(const Hand& hand, const Stand& rack, Card card) {
    in_each([&](World& world) {
      const bool lacks = !hand(world.p).values().contains(card);
      if (lacks) rule_out(rules_, hand(world.p), {card});
      note(world, everyone, bytes(lacks) + bytes(hint(rules_, rack(world.p), {card})));
    });
  }

  void swap(const Hand& one, const Hand& other) {
    if (&one(any_world()) == &other(any_world())) return;
    in_each([&](World& world) { swap_cards(rules_, one(world.p), other(world.p)); });
  }

  void swap_places(const Stand& one, const Stand& other) {
    if (one(any_world()).empty() || other(any_world()).empty()) return;
    const int place = random_below(rng_, other(any_world()).size());
    in_each([&](World& world) { swap_cards(rules_, one(world.p), 0, other(world.p), place); });
  }

  RulesOf<Held> rules_;
  Rng rng_;
  int turn_;
  std::vector<World> worlds_;
};

template <class Held>
void follow_scripts(Held all) {
  for (std::uint64_t seed = 0; seed < 60 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Worlds worlds(all, seed);
    for (int step = 1; step <= 12; ++step) {
      worlds.step();
      if (step % 3 != 0) continue;
      worlds.expect_no_leak();
      worlds.expect_truth_is_drawn();
    }
  }
}

TEST(Scripts, LeakNothingAndKeepTheTruthAmongLikeCards) { follow_scripts(bag({a, a, b, b, c})); }
TEST(Scripts, LeakNothingAndKeepTheTruthAmongUnlikeCards) { follow_scripts(Values{a, b, c, d}); }

TEST(Scripts, TreatEverySeatAlike) {
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    const int turn = 1 + to_int(seed % 2);
    Worlds ours(bag({a, a, b, c}), seed);
    Worlds turned(bag({a, a, b, c}), seed, turn);
    for (int step = 0; step < 10; ++step) ours.step(), turned.step();
    EXPECT_TRUE(ours.sights_of(ann) == turned.sights_of(Player(turn))) << "seed " << seed;
  }
}

}  // namespace
}  // namespace tablerules::knowledge
