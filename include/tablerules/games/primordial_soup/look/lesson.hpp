// Primordial Soup in our own words. The figures in them are asked of the rules.
#pragma once

#include <string>

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::primordial_soup::detail {

// A tribe with an amoeba and these genes, to ask the rules about.
inline Tribe tribe_with(GeneSet genes) {
  Tribe tribe;
  tribe.genes = genes;
  tribe.on_board = {Amoeba{1}};
  return tribe;
}

inline std::string help_on(const Rules& rules, Gene gene) {
  switch (gene) {
    case Gene::intelligence:
      return "Does nothing, but counts as a gene in scoring.";
    case Gene::movement_1:
      return "A move rolls two dice, and may use either.";
    case Gene::spores:
      return "A new amoeba need not be placed next to your tribe.";
    case Gene::speed:
      return "A move may go on for a second leg, which is free.";
    case Gene::defense:
      return "When attacked, you may pay to fight a duel of dice.";
    case Gene::escape:
      return "When attacked, you may pay to move away.";
    case Gene::substitution:
      return "A meal may have one colour fewer and one cube more.";
    case Gene::ray_protection:
      return fmt::format("Giving it up pays off {} of a defect. It does not count in scoring.",
                         rules.relief_of(gene));
    case Gene::streamlining:
      return "Moving and escaping are free.";
    case Gene::tentacle:
      return fmt::format("An amoeba that changes space may carry up to {} cubes along.",
                         rules.carry_limit());
    case Gene::holding:
      return "An amoeba may resist the drift, and may follow a rival that leaves its space.";
    case Gene::longevity:
      return fmt::format("Your amoebas die only at {} damage.", fatal_damage(tribe_with({gene})));
    case Gene::frugality:
      return "A meal may be one cube short.";
    case Gene::struggle:
      return "A starving amoeba may pay to attack another in its space, and eat it.";
    case Gene::parasitism:
      return "A meal may be one cube short if a rival is there, who then pays for it.";
    case Gene::division_rate:
      return fmt::format("A new amoeba costs only {} BP.", division_cost(tribe_with({gene})));
    case Gene::persistence:
      return "Works as speed, and gives a second try to each attack and each defence.";
    case Gene::movement_2:
      return "A move goes any way that you like, without dice.";
    case Gene::aggression:
      return "Works as struggle. After the deaths, you may also pay to kill a rival in your space.";
    case Gene::armor:
      return "Your amoebas cannot be eaten, and aggression only wounds them.";
  }
  return {};
}

inline std::string help_on(const Rules& rules, Phase phase) {
  const Tribe plain = tribe_with({});
  switch (phase) {
    case Phase::setup:
      return "Each player takes a place on the ladder, and puts two amoebas in the soup.";
    case Phase::movement:
      return fmt::format(
          "From the last player up, each amoeba drifts with the current, or pays {} BP to move by "
          "a die. Then it eats {}, and leaves two cubes of its own. With no meal it starves, and "
          "takes a point of damage.",
          fare(plain),
          rules.options.players == most_players
              ? "a cube of each other colour"
              : "two cubes of one other colour and one of the third");
    case Phase::environment:
      return "A new card sets the drift and the ozone. Whoever's genes have more mutation than the "
             "ozone pays the difference, in BP or by giving up genes.";
    case Phase::genes:
      return "From the leader down, players buy genes, which bend the rules for their tribe. Some "
             "can be upgraded in a later round, and then count twice.";
    case Phase::division:
      return fmt::format(
          "Each player gains {} BP, and may place new amoebas next to its tribe for {} BP each.",
          income, division_cost(plain));
    case Phase::deaths:
      return fmt::format("Amoebas with {} damage die, and turn into food.", fatal_damage(plain));
    case Phase::scoring:
      return fmt::format(
          "Markers climb the ladder, jumping occupied spaces: {} to {} for three or more amoebas, "
          "and {} to {} for three or more genes.",
          climb_for_amoebas[3], climb_for_amoebas.back(), climb_for_genes[3],
          climb_for_genes.back());
  }
  return {};
}

inline std::string lesson_text(const Rules& rules) {
  std::string text = fmt::format(
      "Lead a tribe of amoebas up the ladder, by being many and by evolving. The game ends when "
      "somebody reaches space {}, or after round {}, and the highest marker wins. Biological "
      "points (BP) pay for everything; you start with {}. A round has six phases.",
      rules.options.finish, rules.full_deck.size() - 1, starting_bp);
  for (int phase = to_int(Phase::movement); phase <= to_int(Phase::scoring); ++phase) {
    text += fmt::format("\n\n{}. {}", phase, help_on(rules, static_cast<Phase>(phase)));
  }
  return text;
}

}  // namespace tablerules::primordial_soup::detail
