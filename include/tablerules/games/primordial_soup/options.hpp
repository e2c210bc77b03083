// The options, and the reading of the two that are lists.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/options.hpp"
#include "tablerules/games/primordial_soup/cubes.hpp"
#include "tablerules/games/primordial_soup/deck.hpp"
#include "tablerules/games/primordial_soup/genes.hpp"

namespace tablerules::primordial_soup {

struct Options {
  int players = 4;
  int finish = 42;
  std::string environment =
      "west6 west9 west12 east8 east10 east10 north9 north11 south10 south13 none14";
  std::string genes{};

  void describe(auto& option) {
    option("players", players, Range{3, most_players}, "seats at the table");
    option("finish", finish, Range{5, 99}, "the first ladder space of the finish zone");
    option("environment", environment,
           "the deck: 2 to 20 cards, each a drift (west, north, east, south or none) joined to an "
           "ozone value from 0 to 30");
    option("genes", genes, "changes to the pool: each GENE*COPIES, with 0 to 4 copies");
  }
};

namespace detail {

inline std::string name_of(Environment card) {
  return std::string(drift_names[static_cast<std::size_t>(card.drift)]) +
         std::to_string(card.ozone);
}

inline std::optional<Environment> read_card(std::string_view word) {
  for (std::size_t drift = 0; drift < drift_names.size(); ++drift) {
    if (!word.starts_with(drift_names[drift])) continue;
    const auto ozone = parse_number(word.substr(drift_names[drift].size()));
    if (!ozone || !ozone_values.contains(*ozone)) break;
    return Environment{static_cast<Direction>(drift), static_cast<std::uint8_t>(*ozone)};
  }
  return std::nullopt;
}

// Every copy, sorted.
inline Result<std::vector<Environment>> read_deck(const Options& options) {
  std::vector<Environment> cards;
  for (const std::string_view word : split(options.environment)) {
    const auto card = read_card(word);
    if (!card) {
      return bad_option("environment", quote(word) +
                                           " is not a card; write west, north, east, south or none "
                                           "and then an ozone value from 0 to 30, as in west6");
    }
    cards.push_back(*card);
  }
  if (!deck_sizes.contains(to_int(cards.size()))) {
    return bad_option("environment",
                      "must have 2 to 20 cards, not " + std::to_string(cards.size()));
  }
  std::sort(cards.begin(), cards.end());
  return cards;
}

inline std::optional<Gene> read_gene(std::string_view word) {
  for (const Gene gene : all_genes) {
    if (card_of(gene).name == word) return gene;
  }
  return std::nullopt;
}

// The number of cards of each gene.
inline Result<PerGene<int>> read_pool(const Options& options) {
  PerGene<int> copies;
  for (const Gene gene : all_genes) {
    const GeneCard& card = card_of(gene);
    copies[gene] = options.players == 3 ? card.cards_for_three : card.cards_for_four;
  }
  GeneSet seen;
  for (const std::string_view word : split(options.genes)) {
    const auto parts = split(word, '*');
    const auto count = parts.size() == 2 ? parse_number(parts[1]) : std::nullopt;
    if (!count || !Range{0, most_players}.contains(*count)) {
      return bad_option("genes",
                        quote(word) + " must be GENE*COPIES with 0 to 4 copies, as in speed*3");
    }
    const auto gene = read_gene(parts[0]);
    if (!gene) return bad_option("genes", "there is no gene called " + quote(parts[0]));
    if (seen.contains(*gene)) return bad_option("genes", quote(parts[0]) + " is named twice");
    seen.insert(*gene);
    copies[*gene] = *count;
  }
  return copies;
}

}  // namespace detail
}  // namespace tablerules::primordial_soup
