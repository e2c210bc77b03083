// A game that leaves to the library all that it may, and uses each hook that chess needs.
#include <gmock/gmock.h>

#include "tablerules/author.hpp"
#include "tablerules/play/perft.hpp"
#include "tablerules/text/notation.hpp"

namespace tablerules::hopping {
namespace {

using testing::ElementsAre;

enum class Stone : std::uint8_t {};

struct Options {
  int players = 1;
  void describe(auto& option) { option("players", players, Range{1, 1}, "the frog"); }
};

struct Position {
  Stone frog{};
  std::int8_t hops = 0;
  bool tireless = false;
  std::array<std::uint8_t, 5> padding{};
};

struct Hop {
  Stone from, to;
  static constexpr Form form{"hop", "{from}{to}"};
};
struct Rest {
  static constexpr Form form{"rest", "rest"};
};

// A frog hops one or two stones along a row of five, until it is tired or on the last.
struct Rules {
  using Options = hopping::Options;
  using Position = hopping::Position;
  using Move = MoveOf<Kinds<Hop, Rest>, Kinds<>>;
  using Prompt = OneOf<Rest, Hop>;
  using Event = OneOf<Rest>;

  [[maybe_unused]] static constexpr Title title{"hopping", "Hopping", ""};
  static constexpr int max_moves = 5;
  static constexpr int max_events = 1;

  Options options;
};

auto domain(const Rules& /*rules*/, Stone /*type*/) {
  return named({0, 4}, [](int stone) { return "s" + std::to_string(stone); });
}
bool ever_legal(const Rules& /*rules*/, Rules::Move move) {
  if (move.is<Rest>()) return true;
  return Range{1, 2}.contains(std::abs(to_int(move.as<Hop>().to) - to_int(move.as<Hop>().from)));
}
Bounds bounds(const Rules& /*rules*/) { return {{0, 0}, 2}; }
Position opening(const Rules& /*rules*/) { return {}; }
Player mover(const Rules& /*rules*/, const Position& p) {
  return p.hops == 2 || p.frog == Stone{4} ? Player::over : Player{0};
}
[[maybe_unused]] Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Rest{}; }
[[maybe_unused]] int score(const Rules& /*rules*/, const Position& /*p*/, Player /*seat*/) {
  return 0;
}
void offer(const Rules& /*rules*/, const Position& p, Player /*seat*/, auto&& use) {
  MoveSet<Rules> moves;
  moves.add(Rest{});
  for (const int by : {1, 2, -2, -1, 2}) {
    const int to = to_int(p.frog) + by;
    if (Range{0, 4}.contains(to)) moves.add(Hop{p.frog, static_cast<Stone>(to)});
  }
  use(moves);
}
void advance(const Rules& /*rules*/, Position& p, Player /*seat*/, Rules::Move move, auto& sink) {
  if (move.is<Hop>()) p.frog = move.as<Hop>().to;
  if (!p.tireless) ++p.hops;
  sink(Rest{});
}
bool out_of_turns(const Rules& /*rules*/, const Position& p) { return p.frog != Stone{4}; }
void lift_limits(const Rules& /*rules*/, Position& p) { p = {.frog = p.frog, .tireless = true}; }
void describe(const Rules& /*rules*/, Position& p, auto& field) {
  unobserved(field, "hops", p.hops, Range{0, 2});
  field("frog", p.frog);
}
Fault fault(const Rules& /*rules*/, const Position& p) {
  return !p.tireless && to_int(p.frog) > 2 * p.hops ? "the frog has come too far" : "";
}
Result<Position> read_position(const Rules& /*rules*/, std::string_view text) {
  if (text.size() != 2) return Error{.message = "write a stone and a number of hops"};
  return Position{static_cast<Stone>(text[0] - 'A'), static_cast<std::int8_t>(text[1] - '0')};
}
std::string write_position(const Rules& /*rules*/, const Position& p) {
  return {static_cast<char>('A' + to_int(p.frog)), static_cast<char>('0' + p.hops)};
}

class ShortRules : public testing::Test {
 protected:
  auto at(std::string_view text) const { return game.parse_position(text).value(); }
  std::vector<std::string> texts(const auto& menu) const {
    std::vector<std::string> all;
    menu.for_each([&](Rules::Move move, int /*weight*/) { all.push_back(notation.text(move)); });
    return all;
  }

  const Game<Rules> game = Game<Rules>::create().value();
  const Notation<Rules> notation{game};
};

TEST_F(ShortRules, AddedMovesAreListedOnceInTheOrderOfTheirIds) {
  offer(game.rules(), *at("C1"), Player{0}, [&](const auto& menu) {
    EXPECT_THAT(texts(menu), ElementsAre("s2s0", "s2s1", "s2s3", "s2s4", "rest"));
  });
}

TEST_F(ShortRules, AListInAnyOrderIsDrawnFromAsItsSetIs) {
  const auto hop = [](Stone to) { return Hop{Stone{2}, to}; };
  const auto listed = each(List<Stone, 4>{Stone{4}, Stone{0}, Stone{4}, Stone{1}}, hop);
  const auto set = each(Set<Stone, std::uint8_t>{Stone{0}, Stone{1}, Stone{4}}, hop);
  EXPECT_THAT(texts(join(listed, always(Rest{}))), ElementsAre("s2s0", "s2s1", "s2s4", "rest"));
  Rng one(1);
  Rng other(1);
  for (int draw = 0; draw < 20; ++draw)
    EXPECT_EQ(pick<Rules::Move>(listed, one), pick<Rules::Move>(set, other));
}

TEST_F(ShortRules, WithoutRefuseTheMenuDecides) {
  EXPECT_FALSE(game.check(game.start(), Hop{Stone{0}, Stone{2}}));
  EXPECT_EQ(game.check(game.start(), Hop{Stone{1}, Stone{2}})->code(), "not-offered");
}

TEST_F(ShortRules, OnlyMovesThatAreEverLegalHaveIds) {
  EXPECT_EQ(game.facts().player_ids, 15);
  for (int id = 0; id < 15; ++id) EXPECT_EQ(game.id(game.move(id).value()), id);
  EXPECT_EQ(game.id(Hop{Stone{0}, Stone{3}}), -1);
  EXPECT_EQ(game.id(Hop{Stone{200}, Stone{3}}), -1);
  EXPECT_EQ(game.check(game.start(), Hop{Stone{0}, Stone{3}})->code(), "no-such-move");
}

TEST_F(ShortRules, AFormWithoutALeadingWordIsShownByAnExample) {
  EXPECT_EQ(notation.parse("S0s2").value(), Rules::Move(Hop{Stone{0}, Stone{2}}));
  EXPECT_EQ(notation.parse("jump").error().message,
            "\"jump\" is not an action: actions look like s0s1, or begin with rest");
}

TEST_F(ShortRules, APositionsTextIsHeldToItsRangesAndItsFault) {
  EXPECT_EQ(game.position_text(at("C1")).value(), "C1");
  const auto why = [&](const char* text) { return game.parse_position(text).error().message; };
  EXPECT_EQ(why("C"), "the position cannot be read: write a stone and a number of hops");
  EXPECT_EQ(why("C3"), "the position is impossible: a number is out of range");
  EXPECT_EQ(why("D1"), "the position is impossible: the frog has come too far");
}

TEST_F(ShortRules, AnObservationLeavesOutWhatIsUnobserved) {
  std::array<Cell, 3> cells{9, 9, 9};
  ASSERT_TRUE(game.observe(game.view(at("C1"), Player{0}), cells));
  EXPECT_THAT(cells, ElementsAre(0, 2, 9));
  EXPECT_EQ(game.facts().observation_size, 2);
  EXPECT_EQ(game.observation_layout().back().offset, 1);
}

TEST_F(ShortRules, PerftPlaysThroughALimitButNotThroughAnEnd) {
  EXPECT_FALSE(game.cut_short(at("A1")));
  EXPECT_TRUE(game.cut_short(at("A2")));
  EXPECT_EQ(perft(game, at("A2"), 2), 3 + 4 + 5);
  EXPECT_FALSE(game.cut_short(at("E2")));
  EXPECT_EQ(perft(game, at("E2"), 1), 0);
}

}  // namespace
}  // namespace tablerules::hopping
