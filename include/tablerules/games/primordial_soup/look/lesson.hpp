// Primordial Soup in our own words. The figures in them are asked of the rules.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/text/message.hpp"

namespace tablerules::primordial_soup::detail {

// A tribe with an amoeba and these genes, to ask the rules about.
inline Tribe tribe_with(GeneSet genes) {
  Tribe tribe;
  tribe.genes = genes;
  tribe.on_board = {Amoeba{1}};
  return tribe;
}

inline Message help_on(const Rules& rules, Gene gene) {
  switch (gene) {
    case Gene::intelligence:
      return say("Does nothing, but counts as a gene in scoring.");
    case Gene::movement_1:
      return say("A move rolls two dice, and may use either.");
    case Gene::spores:
      return say("A new amoeba need not be placed next to your tribe.");
    case Gene::speed:
      return say("A move may go on for a second leg, which is free.");
    case Gene::defense:
      return say("When attacked, you may pay to fight a duel of dice.");
    case Gene::escape:
      return say("When attacked, you may pay to move away.");
    case Gene::substitution:
      return say("A meal may have one colour fewer and one cube more.");
    case Gene::ray_protection:
      return say("Giving it up pays off {relief} of a defect. It does not count in scoring.",
                 {{"relief", rules.relief_of(gene)}});
    case Gene::streamlining:
      return say("Moving and escaping are free.");
    case Gene::tentacle:
      return say("An amoeba that changes space may carry up to {cubes} cube{cubes:s} along.",
                 {{"cubes", rules.carry_limit()}});
    case Gene::holding:
      return say("An amoeba may resist the drift, and may follow a rival that leaves its space.");
    case Gene::longevity:
      return say("Your amoebas die only at {damage} damage.",
                 {{"damage", fatal_damage(tribe_with({gene}))}});
    case Gene::frugality:
      return say("A meal may be one cube short.");
    case Gene::struggle:
      return say("A starving amoeba may pay to attack another in its space, and eat it.");
    case Gene::parasitism:
      return say("A meal may be one cube short if a rival is there, who then pays for it.");
    case Gene::division_rate:
      return say("A new amoeba costs only {cost} BP.",
                 {{"cost", division_cost(rules, tribe_with({gene}))}});
    case Gene::persistence:
      return say("Works as speed, and gives a second try to each attack and each defence.");
    case Gene::movement_2:
      return say("A move goes any way that you like, without dice.");
    case Gene::aggression:
      return say(
          "Works as struggle. After the deaths, you may also pay to kill a rival in your space.");
    case Gene::armor:
      return say("Your amoebas cannot be eaten, and aggression only wounds them.");
  }
  return {};
}

// The part of a scoring table that earns anything.
inline Message climbs(std::string_view wording, std::span<const int> table) {
  std::vector<Message> counts;
  std::vector<Message> spaces;
  for (std::size_t count = 0; count < table.size(); ++count) {
    if (table[count] == 0) continue;
    counts.push_back(verbatim(std::to_string(count)));
    spaces.push_back(verbatim(std::to_string(table[count])));
  }
  return say(wording, {{"counts", listed(counts)}, {"spaces", listed(spaces)}});
}

inline Message help_on(const Rules& rules, Phase phase) {
  const Tribe plain = tribe_with({});
  switch (phase) {
    case Phase::setup:
      return say("Each player takes a place on the ladder, and puts two amoebas in the soup.");
    case Phase::movement:
      return joined(
          " ",
          {say("From the last player up, each amoeba drifts with the current, or pays {fare} BP to "
               "move by a die.",
               {{"fare", fare(plain)}}),
           say(rules.options.players == most_players
                   ? "Then it eats a cube of each other colour, and leaves two cubes of its own."
                   : "Then it eats two cubes of one other colour and one of the third, and leaves "
                     "two cubes of its own."),
           say("With no meal it starves, and takes a point of damage.")});
    case Phase::environment:
      return say(
          "A new card sets the drift and the ozone. Whoever's genes have more mutation than the "
          "ozone pays the difference, in BP or by giving up genes.");
    case Phase::genes:
      return say(
          "From the leader down, players buy genes, which bend the rules for their tribe. Some "
          "can be upgraded in a later round, and then count twice.");
    case Phase::division:
      return say(
          "Each player gains {income} BP, and may place new amoebas next to its tribe for {cost} "
          "BP each.",
          {{"income", rules.options.income}, {"cost", division_cost(rules, plain)}});
    case Phase::deaths:
      return say("Amoebas with {damage} damage die, and turn into food.",
                 {{"damage", fatal_damage(plain)}});
    case Phase::scoring:
      return joined(
          " ", {say("From the leader down, markers climb the ladder, jumping occupied spaces."),
                climbs("For {counts} amoebas they climb {spaces}.", climb_for_amoebas),
                climbs("For {counts} or more genes they climb another {spaces}.", climb_for_genes),
                say("Fewer earn nothing.")});
  }
  return {};
}

inline Message notice_text(const Rules& rules) {
  if (rules.options.environment != Options{}.environment) return {};
  return say(
      "We could not confirm that the default environment cards are the printed game's. Set the "
      "option environment to play with the cards in your box.");
}

inline Message lesson_text(const Rules& rules) {
  std::vector<Message> paragraphs{say(
      "Lead a tribe of amoebas up the ladder, by being many and by evolving. The game ends when "
      "somebody reaches space {finish}, or after round {rounds}, and the highest marker wins. "
      "Biological points (BP) pay for everything; you start with {bp}. A round has six phases.",
      {{"finish", rules.options.finish},
       {"rounds", rules.rounds()},
       {"bp", rules.options.start_bp}})};
  for (int phase = to_int(Phase::movement); phase <= to_int(Phase::scoring); ++phase) {
    paragraphs.push_back(
        joined(". ", {verbatim(std::to_string(phase)), help_on(rules, static_cast<Phase>(phase))}));
  }
  return joined("\n\n", paragraphs);
}

}  // namespace tablerules::primordial_soup::detail
