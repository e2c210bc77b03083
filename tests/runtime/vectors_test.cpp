// The quick ways of writing a batch's arrays, each held to the plain one.
#include "base/vectors.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "engine/adapter/run_writer.hpp"
#include "learn/field_features.hpp"
#include "tablerules/core/bag.hpp"
#include "tablerules/core/pile.hpp"
#include "tablerules/core/shape.hpp"

namespace tablerules::test::runs {
namespace {

// Calls check(vectors) with the plain ones, and with this processor's.
template <class Check>
void with_each_sort(Check check) {
  check(detail::PlainVectors{});
  detail::with_vectors(check);
}

template <std::size_t Digits>
void expect_counts_spread(Rng& rng) {
  detail::SixteenCounts<Digits> counts{};
  std::vector<Cell> expected(16);
  for (std::size_t digit = 0; digit < Digits; ++digit) {
    counts[digit] = static_cast<std::uint16_t>(rng());
    for (std::size_t at = 0; at < 16; ++at)
      expected[at] |= static_cast<Cell>((counts[digit] >> at & 1) << digit);
  }
  expected.push_back(-7);
  with_each_sort([&]<class Vectors>(Vectors) {
    std::vector<Cell> cells(17, -7);
    Vectors::spread(counts, cells.data());
    EXPECT_EQ(cells, expected);
  });
}

TEST(Vectors, SpreadSixteenCounts) {
  Rng rng(1);
  for (int round = 0; round < 200; ++round) {
    expect_counts_spread<1>(rng);
    expect_counts_spread<3>(rng);
    expect_counts_spread<8>(rng);
  }
}

TEST(Vectors, WidenEightBytes) {
  with_each_sort([]<class Vectors>(Vectors) {
    std::vector<Cell> cells(9, -7);
    Vectors::widen(0xff80'7f10'0302'0100, -1, cells.data());
    EXPECT_EQ(cells, (std::vector<Cell>{-1, 0, 1, 2, 15, 126, 127, 254, -7}));
  });
}

template <std::size_t Digits>
void expect_the_same_features(Rng& rng) {
  const int least = static_cast<Cell>(rng());
  const float factor = 1 / static_cast<float>(1 + random_below(rng, 10000));
  const auto first = 8 * static_cast<std::size_t>(random_below(rng, 4));
  detail::ManyCounts<Digits> counts{};
  for (std::uint32_t& word : counts) word = rng();
  std::uint64_t bytes = 0;
  std::array<float, 9> expected{};
  for (std::size_t at = 0; at < 8; ++at) {
    std::uint32_t count = 0;
    for (std::size_t digit = 0; digit < Digits; ++digit)
      count |= (counts[digit] >> (first + at) & 1) << digit;
    bytes |= std::uint64_t{count} << 8 * at;
    expected[at] = static_cast<float>(to_int(count) - least) * factor;
  }
  with_each_sort([&]<class Vectors>(Vectors) {
    std::array<float, 9> of_counts{}, of_bytes{};
    Vectors::scale_counts(counts, to_int(first), least, factor, of_counts.data());
    Vectors::scale_bytes(bytes, least, factor, of_bytes.data());
    EXPECT_EQ(of_counts, expected);
    EXPECT_EQ(of_bytes, expected);
  });
}

TEST(Vectors, ScaleEightNumbersToTheSameBits) {
  Rng rng(1);
  for (int round = 0; round < 200; ++round) {
    expect_the_same_features<1>(rng);
    expect_the_same_features<3>(rng);
    expect_the_same_features<8>(rng);
  }
}

TEST(Vectors, OneOfEightIsHotOrNone) {
  for (int hot = -9; hot < 25; ++hot) {
    std::array<float, 9> expected{0, 0, 0, 0, 0, 0, 0, 0, -7};
    if (hot >= 8 && hot < 16) expected.at(static_cast<std::size_t>(hot - 8)) = 1;
    with_each_sort([&]<class Vectors>(Vectors) {
      std::array<float, 9> features{};
      features.fill(-7);
      Vectors::one_hot(hot, 8, features.data());
      EXPECT_EQ(features, expected);
    });
  }
}

enum class Token : std::uint8_t {};
enum class Peg : std::uint8_t {};
enum class Year : std::uint16_t {};

struct Rules {
  struct {
    int players;
  } options;
  Range pegs;
};

Range domain(const Rules& /*rules*/, Token /*type*/) { return {1, 20}; }
auto domain(const Rules& /*rules*/, Year /*type*/) {
  return named({1990, 2000}, [](int year) { return "ad" + std::to_string(year); });
}
Range domain(const Rules& rules, Peg /*type*/) { return rules.pegs; }

// A field of each sort that has a way of its own, and of some that have none.
struct Everything {
  Player turn{};
  Maybe<Player> holder;
  Year founded{1990};
  PlayerSet waiting;
  SetOf<Token, 21> seen;
  SetOf<Token, 70> long_set;
  BagOf<Token, 21, 2> pairs;
  BagOf<Token, 21, 3> triples;
  BagOf<Token, 21, 9> heap;
  Lanes<Player, std::int8_t> debts;
  PerPlayer<std::uint8_t> coins;
  PerPlayer<Maybe<Player>> targets;
  PerPlayer<std::int16_t> scores;
  Map<Token, Maybe<Token>, 21> links;
  Map<Peg, bool, 3> three;
  Map<Peg, std::int8_t, 7> seven;
  PileOf<Token, 4> pile;
};

void describe(const Rules& /*rules*/, Everything& all, auto& field) {
  constexpr Range byte{-128, 127};
  field("turn", all.turn);
  field("holder", all.holder);
  field("founded", all.founded);
  field("waiting", all.waiting);
  field("seen", all.seen);
  field("long_set", all.long_set);
  field("pairs", all.pairs, Range{0, 2});
  field("triples", all.triples, Range{0, 3});
  field("heap", all.heap, Range{0, 9});
  field("debts", all.debts, byte);
  field("coins", all.coins, Range{0, 255});
  field("targets", all.targets);
  field("scores", all.scores, Range{-999, 999});
  field("links", all.links);
  field("three", all.three);
  field("seven", all.seven, byte);
  field("pile", all.pile);
}

// With some cell, and so anything, in each field.
Everything anything(const Rules& rules, const detail::Shape& shape, Rng& rng) {
  std::vector<ObservationField> fields;
  detail::list_fields(shape, "", fields);
  std::vector<Cell> cells;
  for (const ObservationField& field : fields) {
    for (int at = 0; at < field.size; ++at)
      cells.push_back(static_cast<Cell>(field.bounds.min + random_below(rng, field.bounds.size())));
  }
  Everything all;
  for (int seat = rules.options.players; seat < max_players; ++seat)
    all.coins[static_cast<Player>(seat)] = 99;  // no observation shows an empty seat
  detail::CellReader(rules, cells.data()).read(all);
  return all;
}

TEST(Vectors, RunsAreTheCellsAndTheirFeaturesForEveryTableAndOrigin) {
  Rng rng(1);
  for (int players = 1; players <= max_players; ++players) {
    const Rules rules{{players}, {players % 2, 2}};
    const detail::Shape shape = detail::ShapeBuilder(rules).shape_of<Everything>();
    const auto size = static_cast<std::size_t>(shape.cells);
    const detail::FieldFeatures plain(shape);
    for (int round = 0; round < 8 * players; ++round) {
      const Everything all = anything(rules, shape, rng);
      std::vector<Cell> expected(size);
      detail::CellWriter(rules, expected.data(), round % players).write(all);
      std::vector<float> scaled(static_cast<std::size_t>(plain.size()));
      plain.write(expected.data(), scaled.data());
      with_each_sort([&]<class Vectors>(Vectors) {
        std::vector<Cell> cells(size + 16 + 1, -7);
        detail::RunWriter<Rules, Vectors>(rules, cells.data(), round % players).write(all);
        EXPECT_EQ(cells.back(), -7);
        cells.resize(size);
        EXPECT_EQ(cells, expected) << players << " players";

        std::vector<float> features(scaled.size() + 16 + 1, -7);
        detail::RunWriter<Rules, Vectors, float>(rules, features.data(), round % players,
                                                 plain.scales().data())
            .write(all);
        EXPECT_EQ(features.back(), -7);
        features.resize(scaled.size());
        EXPECT_EQ(features, scaled) << players << " players";
      });
    }
  }
}

}  // namespace
}  // namespace tablerules::test::runs
