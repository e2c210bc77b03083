// The options, and the reading of those that are lists.
#pragma once

#include <algorithm>
#include <array>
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

// The order in which the players choose their ladder spaces, after the first.
enum class Opening : std::uint8_t { clockwise, rolled };

namespace detail {
inline constexpr std::array<std::string_view, 2> opening_names{"clockwise", "rolled"};
}  // namespace detail

struct Options {
  int players = 4;
  int finish = 42;
  std::string environment =
      "west6 west9 west12 east8 east10 east10 north9 north11 south10 south13 none14";
  std::string genes{};
  std::string prices{};
  std::string mutations{};
  Opening opening = Opening::clockwise;
  int start_bp = 4;
  int income = 10;
  int division = 6;

  void describe(auto& option) {
    option("players", players, Range{3, most_players}, "seats at the table");
    option("finish", finish, Range{5, 99}, "the first ladder space of the finish zone");
    option("environment", environment,
           "the deck: 2 to 20 cards, each a drift (west, north, east, south or none) joined to an "
           "ozone value from 0 to 30");
    option("genes", genes, "changes to the pool: each GENE*COPIES, with 0 to 4 copies");
    option.added("prices", prices, "changes to the genes' prices: each GENE=N, from 1 to 20");
    option.added(
        "mutations", mutations,
        "changes to the genes' mutation: each GENE=N, from 1 to 9, but not for ray-protection");
    option.added(
        "opening", opening, named(detail::opening_names),
        "who chooses a ladder space next: the player on the left, or the winner of another roll");
    option.added("start-bp", start_bp, Range{0, 20}, "a house rule: each player's BP at the start");
    option.added("income", income, Range{1, 20},
                 "a house rule: the BP that a player gains in the division phase");
    option.added("division", division, Range{3, 20}, "a house rule: the cost of a new amoeba");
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

// An option that changes one figure of the genes that it names.
struct GeneList {
  std::string_view option;
  char sign;
  Range values;
  std::string_view advice;
  GeneSet fixed{};
};

inline constexpr GeneList copies_list{
    "genes", '*', {0, most_players}, "GENE*COPIES with 0 to 4 copies, as in speed*3"};
inline constexpr GeneList price_list{
    "prices", '=', {1, 20}, "GENE=N with a price from 1 to 20, as in speed=3"};
inline constexpr GeneList mutation_list{"mutations",
                                        '=',
                                        {1, 9},
                                        "GENE=N with a mutation from 1 to 9, as in speed=2",
                                        {Gene::ray_protection}};

inline Result<PerGene<int>> read_figures(const GeneList& list, std::string_view text,
                                         int GeneCard::*printed) {
  const auto bad = [&](const std::string& why) { return bad_option(list.option, why); };
  PerGene<int> figures;
  for (const Gene gene : all_genes) figures[gene] = card_of(gene).*printed;
  GeneSet seen;
  for (const std::string_view word : split(text)) {
    const auto parts = split(word, list.sign);
    const auto figure = parts.size() == 2 ? parse_number(parts[1]) : std::nullopt;
    if (!figure || !list.values.contains(*figure)) {
      return bad(quote(word) + " must be " + std::string(list.advice));
    }
    const auto gene = read_gene(parts[0]);
    if (!gene) return bad("there is no gene called " + quote(parts[0]));
    if (seen.contains(*gene)) return bad(quote(parts[0]) + " is named twice");
    if (list.fixed.contains(*gene)) return bad(quote(word) + " names a gene whose figure is fixed");
    seen.insert(*gene);
    figures[*gene] = *figure;
  }
  return figures;
}

}  // namespace detail
}  // namespace tablerules::primordial_soup
