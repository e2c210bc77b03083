// Phase 3, new genes: each player buys and upgrades until it passes.
#pragma once

#include "tablerules/games/primordial_soup/effects.hpp"

namespace tablerules::primordial_soup::detail {

void offer_genes(const Rules& rules, Position& p, Index<Player> next, auto& sink) {
  if (!next) return begin_division(rules, p, sink);
  begin_turn(p, *next);
  reach<Step::buy>(rules, p, sink);
}

void begin_buying(const Rules& rules, Position& p, auto& sink) {
  begin_phase(p, Phase::genes, sink);
  offer_genes(rules, p, p.standings.highest, sink);
}

template <>
struct At<Step::buy> {
  using Answers = Kinds<moves::Buy, moves::Upgrade, moves::Pass>;

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Buy{p.tribe_of(p.turn.who).bp};
  }

  struct Shelf {
    GeneSet to_buy;
    GeneSet to_upgrade;
  };

  static Shelf shelf(const Rules& rules, const Position& p) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    const GeneSet for_sale = (p.pool & rules.affordable(tribe.bp)) - tribe.genes;
    return {for_sale - advanced_genes - upgraded_by(tribe.genes),
            (tribe.genes - p.turn.bought) & upgraded_by(for_sale)};
  }

  static auto menu(const Rules& rules, const Position& p) {
    const auto [to_buy, to_upgrade] = shelf(rules, p);
    return join(each<moves::Buy>(to_buy), each<moves::Upgrade>(to_upgrade), always(moves::Pass{}));
  }

  static Verdict refuse_sale(const Rules& rules, const Position& p, Gene gene) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    const int price = rules.price_of(gene);
    if (tribe.has(gene)) return refusals::GeneHeld{gene};
    if (!p.pool.contains(gene)) return refusals::SoldOut{gene};
    if (tribe.bp < price) return refusals::GeneCost{gene, price, tribe.bp};
    return {};
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Buy move) {
    const Maybe<Gene> advanced = upgrade_of(move.gene);
    if (advanced_genes.contains(move.gene)) return refusals::AdvancedGene{move.gene};
    if (advanced && p.tribe_of(p.turn.who).has(*advanced)) {
      return refusals::Superseded{move.gene, *advanced};
    }
    return refuse_sale(rules, p, move.gene);
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Upgrade move) {
    const Maybe<Gene> advanced = upgrade_of(move.gene);
    if (!advanced) return refusals::NoUpgrade{move.gene};
    if (!p.tribe_of(p.turn.who).has(move.gene)) return refusals::GeneNotHeld{move.gene};
    if (p.turn.bought.contains(move.gene)) return refusals::JustBought{move.gene};
    return refuse_sale(rules, p, *advanced);
  }

  static void sell(const Rules& rules, Position& p, Gene gene, auto& sink) {
    pay(p, p.turn.player(), rules.price_of(gene), sink);
    gain_gene(rules, p, p.turn.player(), gene);
    p.turn.bought.insert(gene);
    reach<Step::buy>(rules, p, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Buy move, auto& sink) {
    sink(events::GeneBought{p.turn.player(), move.gene});
    sell(rules, p, move.gene, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Upgrade move, auto& sink) {
    const Gene advanced = *upgrade_of(move.gene);
    return_gene(rules, p, p.turn.player(), move.gene);
    sink(events::GeneUpgraded{p.turn.player(), move.gene, advanced});
    sell(rules, p, advanced, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
    sink(events::Passed{p.turn.player()});
    offer_genes(rules, p, next_down(p), sink);
  }
};

}  // namespace tablerules::primordial_soup::detail
