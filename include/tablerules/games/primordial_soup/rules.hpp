// What the options imply: the game's tables, the values that its types take, and its bounds.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "tablerules/core/rules.hpp"
#include "tablerules/games/primordial_soup/events.hpp"
#include "tablerules/games/primordial_soup/moves.hpp"
#include "tablerules/games/primordial_soup/options.hpp"
#include "tablerules/games/primordial_soup/prompts.hpp"
#include "tablerules/games/primordial_soup/refusals.hpp"

namespace tablerules::primordial_soup::detail {

inline constexpr int most_damage = 3;  // kills even with longevity

struct Rules {
  using Options = primordial_soup::Options;
  using Position = primordial_soup::Position;
  using Move = primordial_soup::Move;
  using Event = primordial_soup::Event;
  using Refusal = primordial_soup::Refusal;
  using Prompt = primordial_soup::Prompt;

  static constexpr Title title{"primordial-soup", "Primordial Soup",
                               "amoebas drift, feed, evolve and divide"};

  // Any amoeba on any space, or `pass`. Feeding stays below that: 22 meals, 18 with each of three
  // hosts, `starve` and 27 victims.
  static constexpr int max_moves = amoebas_per_tribe * all_spaces.size() + 1;

  // No step runs on past the next environment card or opening step. On the way each amoeba can
  // die and leave four colours (5); each player can have a defect, lose a gene, pass, gain BP,
  // pass twice and climb (7); and a round has 7 headings. The step's own move, with the rest of
  // its fight, makes fewer than 20 more.
  static constexpr int max_events = most_players * (amoebas_per_tribe * 5 + 7) + 7 + 20;

  static Result<Rules> create(Options options) {
    const auto deck = read_deck(options);
    if (!deck) return deck.error();
    const auto copies =
        read_figures(copies_list, options.genes,
                     options.players == 3 ? &GeneCard::cards_for_three : &GeneCard::cards_for_four);
    if (!copies) return copies.error();
    const auto prices = read_figures(price_list, options.prices, &GeneCard::price);
    if (!prices) return prices.error();
    const auto mutations = read_figures(mutation_list, options.mutations, &GeneCard::mutation);
    if (!mutations) return mutations.error();

    Rules rules{std::move(options), *copies, *prices, *mutations};
    for (const Gene gene : all_genes) {
      for (int bp = rules.price_of(gene); bp <= price_list.values.max; ++bp)
        rules.within_means[bp].insert(gene);
    }
    for (const Environment card : *deck) {
      if (rules.cards.empty() || rules.cards.back() != card) rules.cards.push_back(card);
      rules.full_deck.insert(static_cast<Card>(rules.cards.size() - 1));
    }
    rules.deck_size = rules.full_deck.size();
    return rules;
  }

  Environment face_of(Card card) const { return cards[static_cast<std::size_t>(card)]; }
  int rounds() const { return deck_size - 1; }  // at most
  int carry_limit() const { return options.players == 3 ? 2 : 3; }

  int price_of(Gene gene) const { return prices[gene]; }
  int mutation_of(Gene gene) const { return mutations[gene]; }
  GeneSet affordable(int bp) const { return within_means[(std::min)(bp, price_list.values.max)]; }

  // What losing a gene pays off in a defect.
  int relief_of(Gene gene) const {
    return gene == Gene::ray_protection ? detail::relief_of(gene) : mutation_of(gene);
  }
  int relief_of(GeneSet genes) const {
    int sum = 0;
    for (const Gene gene : genes) sum += relief_of(gene);
    return sum;
  }

  Options options;
  PerGene<int> copies;
  PerGene<int> prices;
  PerGene<int> mutations;
  Map<int, GeneSet, price_list.values.max + 1> within_means{};  // by BP
  int most_excess = relief_of(all_genes);
  std::vector<Environment> cards{};
  Deck full_deck{};
  int deck_size = 0;
  PlayerSet everyone = all_seats(options.players);
  Cookbook cookbook{options.players};
};

inline Range domain(const Rules& rules, Rung /*type*/) { return {1, rules.options.players}; }
inline Range domain(const Rules& /*rules*/, Amoeba /*type*/) { return {1, amoebas_per_tribe}; }
inline Range domain(const Rules& /*rules*/, Die /*type*/) { return {1, 6}; }
inline auto domain(const Rules& /*rules*/, Space /*type*/) { return named(space_names); }
inline auto domain(const Rules& /*rules*/, Direction /*type*/) { return named(direction_names); }
inline auto domain(const Rules& /*rules*/, Phase /*type*/) { return named(phase_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }
inline auto domain(const Rules& /*rules*/, Reaction /*type*/) { return named(reaction_names); }

inline auto domain(const Rules& /*rules*/, Gene /*type*/) {
  return named({0, all_genes.size() - 1},
               [](int gene) { return card_of(static_cast<Gene>(gene)).name; });
}

inline auto domain(const Rules& rules, Meal /*type*/) {
  return named(meals_for(rules.options.players), named(meal_names).name);
}

inline auto domain(const Rules& rules, Card /*type*/) {
  return named({0, to_int(rules.cards.size()) - 1},
               [&rules](int card) { return name_of(rules.face_of(static_cast<Card>(card))); });
}

inline Bounds bounds(const Rules& rules) {
  const int players = rules.options.players;
  const int followers = (players - 1) * amoebas_per_tribe;
  const int leg = (1 + followers) * (1 + rules.carry_limit());  // `go` or `follow`, and `carry`
  const int move = 2 * leg + 1;
  const int fight = 2 * (3 + move) + 1;  // each attempt: `defend`, `escape` and `pass`
  const int phases = amoebas_per_tribe * (1 + move + 1 + fight + 1)  // feeding can come twice
                     + rules.most_excess + (all_genes.size() + 1) + (amoebas_per_tribe + 1) +
                     (1 + fight);
  // The last climb starts below the finish, counts at most 10 spaces, and jumps the other markers.
  return {.score = {0, rules.options.finish - 1 + 10 + (players - 1)},
          .player_steps = players * (3 + rules.rounds() * phases),
          .chance_steps = unbounded};  // a duel goes on while its rolls tie
}

}  // namespace tablerules::primordial_soup::detail
