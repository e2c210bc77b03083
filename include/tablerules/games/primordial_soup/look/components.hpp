// What a client shows of Primordial Soup. text/client.hpp lists these declarations.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/games/primordial_soup/look/lesson.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::primordial_soup::detail {

inline constexpr std::array<std::string_view, most_players> colour_names{"red", "blue", "yellow",
                                                                         "green"};

inline std::string_view colour_of(Player seat) {
  return colour_names[static_cast<std::size_t>(seat)];
}

// From 0, in the south-west.
inline int column_of(Space space) { return primordial_soup::name_of(space)[0] - 'a'; }
inline int row_of(Space space) { return primordial_soup::name_of(space)[1] - '1'; }

// Here and below a colour or a direction is part of the wording, since the words around it may
// have to agree with it.

// "one red and two blue"
inline Message label_of(Cubes cubes) {
  std::vector<Message> heaps;
  for (const Player colour : cubes.colours()) {
    const std::string wording = "{count:words} " + std::string(colour_of(colour));
    heaps.push_back(counted(cubes[colour], say(wording, {{"count", cubes[colour]}})));
  }
  return listed(heaps);
}

inline Message label_of(Gene gene) {
  std::string name(card_of(gene).name);
  std::replace(name.begin(), name.end(), '-', ' ');
  return term("gene", name);
}

void describe_card(const Rules& rules, Card card, auto& row) {
  const Environment face = rules.face_of(card);
  const auto drift = static_cast<std::size_t>(face.drift);
  row("drift", face.drift);
  row("ozone", face.ozone);
  row("copies", rules.full_deck.count(card));
  const std::string way(face.drift == Direction::nowhere ? "calm" : direction_names[drift]);
  row.label = say(way + " {ozone}", {{"ozone", face.ozone}});
  row.help = say("Amoebas drift " + std::string(direction_names[drift]) +
                     ", and mutation above {ozone} must be paid off.",
                 {{"ozone", face.ozone}});
}

void describe_gene(const Rules& rules, Gene gene, auto& row) {
  row("price", rules.price_of(gene));
  row("mutation", rules.mutation_of(gene));
  row("relief", rules.relief_of(gene));
  row("copies", rules.copies[gene]);
  row("counts_as", gene_count({gene}));
  row("upgrades", card_of(gene).upgrades);
  row("upgrade", upgrade_of(gene));
  row.label = label_of(gene);
  row.help = help_on(rules, gene);
}

void describe_components(const Rules& rules, auto& table) {
  table("gene", Gene{}, [&](Gene gene, auto& row) { describe_gene(rules, gene, row); });
  table("space", Space{}, [](Space space, auto& row) {
    row("x", column_of(space));
    row("y", row_of(space));
    row("neighbours", neighbours(space));
    row.help = "A part of the soup, with room for any number of amoebas and cubes.";
  });
  table("amoeba", Amoeba{}, [](Amoeba /*amoeba*/, auto& row) {
    row.help = "A tribe's amoebas move and feed in the order of their numbers.";
  });
  table("rung", Rung{}, [](Rung /*rung*/, auto& row) {
    row.help = "A start on the ladder. Lower markers feed first, and higher ones buy first.";
  });
  table("direction", Direction{}, [](Direction direction, auto& row) {
    row("dx", to_int(direction == Direction::east) - to_int(direction == Direction::west));
    row("dy", to_int(direction == Direction::north) - to_int(direction == Direction::south));
    row.help = direction == Direction::nowhere ? "The amoeba stays where it is."
                                               : "Where no space lies this way, the amoeba stays.";
  });
  table("face", Die{}, [](Die face, auto& row) {
    row("offers", At<Step::roll>::offer_of(face));
    row.help = "In a move it offers these directions. In a duel the higher face wins.";
  });
  table("card", Card{}, [&](Card card, auto& row) { describe_card(rules, card, row); });
  table("colour", Player{}, [](Player colour, auto& row) {
    const std::string name(colour_of(colour));
    row("cubes", cubes_per_colour);
    row.label = term("colour", name);
    row.help = say("Player {number}'s amoebas leave " + name + " cubes, which only others can eat.",
                   {{"number", to_int(colour)}});
  });
  table("meal", Meal{}, [](Meal meal, auto& row) {
    row("cubes", cubes_of(meal));
    row.label = label_of(cubes_of(meal));
    row.help = say("A meal of {cubes}.", {{"cubes", label_of(cubes_of(meal))}});
  });
  table("phase", Phase{}, [&](Phase phase, auto& row) { row.help = help_on(rules, phase); });
}

void describe_labels(const Rules& /*rules*/, auto& label) {
  label(moves::Start{}, "start on ladder space {space}");
  label(moves::Place{}, "place amoeba {amoeba} on {space}");
  label(moves::Drift{}, "drift with the current");
  label(moves::Move{}, "move on its own");
  label(moves::Stay{}, "hold still");
  label(moves::Carry{}, "carry a {colour} cube");
  label(moves::EatFrom{}, "eat {meal}, feeding off player {host}");
  label(moves::Attack{}, "attack player {player}'s amoeba {amoeba}");
  label(moves::Defend{}, "fight back");
  label(moves::Escape{}, "try to escape");
  label(moves::Again{}, "once more");
  label(moves::Pay{}, "pay off one point");
  label(moves::Lose{}, "give up {gene}");
  label(moves::Environment{}, "turn up {card}");
  label(moves::First{}, "player {player} chooses first");
}

// From 1, or 0 during set-up. A round's card is turned up in the round before.
inline int round_of(const Rules& rules, const Position& p) {
  if (p.phase == Phase::setup) return 0;
  const int drawn = rules.full_deck.size() - p.deck.size();
  return p.phase == Phase::movement || p.step == Step::environment ? drawn : drawn - 1;
}

inline int in_pool(const Rules& rules, const Position& p, Gene gene) {
  return rules.copies[gene] - p.owners_of(gene).size();
}

void describe_derived(const Rules& rules, const Position& p, Player /*viewer*/, auto& figure) {
  const auto by_tribe = [&](const char* name, const auto& of) {
    PerPlayer<int> values;
    for (const Player player : rules.everyone) values[player] = of(p.tribes[player]);
    figure(name, values);
  };
  PerGene<int> pool;
  for (const Gene gene : all_genes) pool[gene] = in_pool(rules, p, gene);
  Maybe<Card> environment;
  for (const Card card : rules.full_deck.distinct()) {
    const bool drawn = p.deck.count(card) < rules.full_deck.count(card);
    if (drawn && rules.face_of(card) == p.environment) environment = card;
  }
  figure("round", round_of(rules, p));
  figure("rounds", rules.rounds());
  figure("finish", rules.options.finish);
  figure("environment", environment);
  figure("pool", pool);
  figure("reserve", p.reserve);
  by_tribe("mutation", [](const Tribe& tribe) { return to_int(tribe.mutation); });
  by_tribe("amoebas", [](const Tribe& tribe) { return tribe.on_board.size(); });
  by_tribe("climb", climb_of);
  by_tribe("fatal_damage", fatal_damage);
  by_tribe("division_cost", [&](const Tribe& tribe) { return division_cost(rules, tribe); });
}

inline int cost_in(const Rules& /*rules*/, const Event& event, Player seat) {
  if (!event.is<events::BpPaid>()) return 0;
  const auto paid = event.as<events::BpPaid>();
  return paid.player == seat ? paid.amount : 0;
}

}  // namespace tablerules::primordial_soup::detail
