// The twenty genes. Each one's effect is written where it acts: search for Gene::<name>.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tablerules/core/map.hpp"
#include "tablerules/core/set.hpp"
#include "tablerules/games/primordial_soup/union_table.hpp"

namespace tablerules::primordial_soup {

// clang-format off
enum class Gene : std::uint8_t {
  intelligence, movement_1, spores, speed, defense, escape, substitution, ray_protection,
  streamlining, tentacle, holding, longevity, frugality, struggle, parasitism, division_rate,
  persistence, movement_2, aggression, armor
};
// clang-format on
using GeneSet = Set<Gene, std::uint32_t>;

// As printed. The options may change a gene's price, its mutation and its number of cards.
struct GeneCard {
  std::string_view name;
  int price;
  int mutation;
  int cards_for_three;
  int cards_for_four;
  GeneSet upgrades{};  // for an advanced gene: any one of these is traded in for it
};

// clang-format off
inline constexpr std::array<GeneCard, 20> gene_cards{{
  // name           price  mutation  cards: 3, 4 players
  {"intelligence",    2,      3,       1, 2},
  {"movement-1",      3,      2,       2, 2},
  {"spores",          3,      3,       1, 1},
  {"speed",           4,      3,       1, 2},
  {"defense",         4,      4,       1, 1},
  {"escape",          4,      4,       1, 2},
  {"substitution",    4,      4,       1, 1},
  {"ray-protection",  5,     -2,       1, 2},
  {"streamlining",    5,      4,       1, 1},
  {"tentacle",        5,      4,       1, 2},
  {"holding",         5,      4,       1, 1},
  {"longevity",       5,      5,       1, 2},
  {"frugality",       6,      5,       0, 1},
  {"struggle",        6,      4,       2, 2},
  {"parasitism",      6,      5,       0, 1},
  {"division-rate",   6,      5,       1, 2},
  {"persistence",     4,      4,       1, 1,  {Gene::speed}},
  {"movement-2",      5,      5,       1, 2,  {Gene::movement_1}},
  {"aggression",      5,      5,       1, 1,  {Gene::struggle}},
  {"armor",           6,      6,       1, 1,  {Gene::defense, Gene::escape}},
}};
// clang-format on

template <class T>
using PerGene = Map<Gene, T, gene_cards.size()>;

inline constexpr GeneSet all_genes = GeneSet::of({0, to_int(Gene::armor)});
inline constexpr GeneSet advanced_genes =
    GeneSet::of({to_int(Gene::persistence), to_int(Gene::armor)});

namespace detail {

constexpr const GeneCard& card_of(Gene gene) { return gene_cards[static_cast<std::size_t>(gene)]; }

// The advanced gene for which `gene` can be traded in, if any.
constexpr Maybe<Gene> upgrade_of(Gene gene) {
  for (const Gene advanced : advanced_genes) {
    if (card_of(advanced).upgrades.contains(gene)) return advanced;
  }
  return {};
}

// What losing the gene pays off in a defect, under the printed mutations.
constexpr int relief_of(Gene gene) {
  return gene == Gene::ray_protection ? 4 : card_of(gene).mutation;
}

// The genes that any advanced gene in a set upgrades.
inline constexpr UnionTable<Gene, gene_cards.size(), GeneSet> upgraded_by([](Gene gene) {
  return card_of(gene).upgrades;
});

// The sum of a tribe's mutations, in one byte: from the -2 of ray protection alone, to 19 times 9.
class MutationSum {
 public:
  constexpr MutationSum(int sum = 0) : above_least_(static_cast<std::uint8_t>(sum - least)) {}
  constexpr operator int() const { return above_least_ + least; }

 private:
  static constexpr int least = card_of(Gene::ray_protection).mutation;
  std::uint8_t above_least_;
};

}  // namespace detail
}  // namespace tablerules::primordial_soup
