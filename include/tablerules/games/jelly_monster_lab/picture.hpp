// The ring, then the labs and the players, then what each experiment in sight asks for.
#pragma once

#include <string>
#include <string_view>

#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/games/jelly_monster_lab/look/components.hpp"
#include "tablerules/games/jelly_monster_lab/look/drawing.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::jelly_monster_lab::detail {

// As much of the cards and scores as the viewer knows.
struct Shown {
  PerLab<Pile> labs;
  PerPlayer<Pile, max_seats> hands;
  PerPlayer<ExperimentSet, max_seats> achieved;
  PerPlayer<std::int16_t, max_seats> scores;
  PerLab<Pile> unseen{};
};

inline void append(std::string& text, std::string_view separator, std::string_view word) {
  if (!text.empty()) text += separator;
  text += word;
}

// "green*2 sad x4 +3 hidden", for a pile of `size` cards.
inline std::string draw_pile(const Deck& deck, const Pile& shown, int size) {
  std::string text;
  for (const Card card : shown.distinct()) {
    append(text, " ", deck.name(card));
    if (shown.count(card) > 1) text += fmt::format("*{}", shown.count(card));
  }
  if (size > shown.size()) append(text, " + ", fmt::format("{} hidden", size - shown.size()));
  return text.empty() ? "-" : text;
}

// "[c: 0 (2)]": the place and its meeples, with those lying down in brackets.
inline std::string draw_place(const Rules& rules, const Table& t, Place place) {
  std::string meeples;
  for (const Player player : rules.everyone) {
    if (t.meeples[player] != place) continue;
    const std::string seat = fmt::to_string(to_int(player));
    append(meeples, " ", t.lying.contains(player) ? '(' + seat + ')' : seat);
  }
  return fmt::format("[{}{}{}]", name_of(place), meeples.empty() ? "" : ": ", meeples);
}

inline std::string draw_ring(const Rules& rules, const Table& t) {
  const auto lab = [&](int slot) {
    const Maybe<Lab> placed = t.ring[static_cast<Slot>(slot)];
    return placed ? draw_place(rules, t, place_of(*placed)) : "[?]";
  };
  return fmt::format(
      "{:>21}-----------{}\n"
      "               /                     \\\n"
      "{:>15}{:^23}{}\n"
      "               \\                     /\n"
      "{:>21}-----------{}\n",
      lab(0), lab(1), lab(5), draw_place(rules, t, Place::center), lab(2), lab(4), lab(3));
}

inline std::string draw_labs(const Rules& rules, const Table& t, const Shown& shown) {
  std::string text = "lab  trail  cards\n";
  for (const Lab lab : all_labs) {
    text += fmt::format("{:>3}  {:>5}  {}\n", name_of(lab), number_or(t.trails[lab], "-"),
                        draw_pile(rules.deck, shown.labs[lab], t.lab_sizes[lab]));
    if (const Pile& dropped = shown.unseen[lab]; !dropped.empty()) {
      text +=
          fmt::format("{:12}(dropped on the trail: {})\n", "", draw_pile(rules.deck, dropped, 0));
    }
  }
  return text;
}

inline std::string draw_players(const Rules& rules, const Table& t, const Shown& shown) {
  std::string text = "player  meeple    achieved  score  hand\n";
  for (const Player player : rules.everyone) {
    const int score = shown.scores[player];
    const auto meeple =
        fmt::format("{}{}", name_of(t.meeples[player]), t.lying.contains(player) ? ", lying" : "");
    text +=
        fmt::format("{:>6}  {:<8}  {:>8}  {:>5}  {}\n", to_int(player), meeple,
                    t.achieved_sizes[player], score == hidden_score ? "?" : fmt::to_string(score),
                    draw_pile(rules.deck, shown.hands[player], t.hand_sizes[player]));
  }
  return text;
}

inline std::string draw_experiments(const Rules& rules, const Shown& shown) {
  std::string text;
  const auto list = [&](ExperimentSet experiments, const std::string& where) {
    for (const Experiment experiment : experiments) {
      const Recipe& recipe = rules.deck[experiment];
      std::string parts;
      for (const Part part : recipe.parts) append(parts, "+", rules.deck.name(part));
      text += fmt::format("{:>4}  {:<13}  {:>7}  {:>6}  {}\n", Deck::name(experiment), where,
                          name_of(recipe.lab), recipe.points, parts);
    }
  };
  for (const Player player : rules.everyone) {
    list(rules.deck.experiments_in(shown.hands[player]), fmt::format("in hand {}", to_int(player)));
  }
  for (const Lab lab : all_labs) {
    list(rules.deck.experiments_in(shown.labs[lab]), fmt::format("in lab {}", name_of(lab)));
  }
  for (const Player player : rules.everyone) {
    list(shown.achieved[player], fmt::format("achieved by {}", to_int(player)));
  }
  return text.empty() ? text : "\ncard  is             for lab  points  needs\n" + text;
}

inline std::string draw_table(const Rules& rules, const Table& t, const Shown& shown) {
  return fmt::format("turns played: {} of {}    target: {}    experiments in the center: {}\n\n",
                     t.turns, rules.options.max_turns, rules.options.target, t.center_size) +
         draw_ring(rules, t) + '\n' + draw_labs(rules, t, shown) + '\n' +
         draw_players(rules, t, shown) + draw_experiments(rules, shown);
}

inline std::string draw(const Rules& rules, const Position& p) {
  Shown shown{p.labs, p.hands, p.achieved, {}, p.unseen};
  for (const Player player : rules.everyone) {
    shown.scores[player] = static_cast<std::int16_t>(score(rules, p, player));
  }
  return draw_table(rules, p, shown);
}

inline std::string draw(const Rules& rules, const Sight& s, Player viewer) {
  Shown shown{s.known, {}, {}, s.scores};
  if (is_seat(viewer)) {
    shown.hands[viewer] = s.hand;
    shown.achieved[viewer] = s.achieved;
  }
  return draw_table(rules, s, shown);
}

}  // namespace tablerules::jelly_monster_lab::detail
