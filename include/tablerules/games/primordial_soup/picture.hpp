#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/games/primordial_soup/game.hpp"
#include "tablerules/games/primordial_soup/look/components.hpp"
#include "tablerules/games/primordial_soup/look/drawing.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::primordial_soup::detail {

inline constexpr std::size_t cell_width = 14;

// The words with `gap` between them, or "-" for none.
template <class Values>
std::string list_of(const Values& values, auto word, std::string_view gap = " ") {
  std::string text;
  for (const auto& value : values)
    text += fmt::format("{}{}", text.empty() ? "" : gap, word(value));
  return text.empty() ? "-" : text;
}

// Breaks a text at spaces into lines of at most `width`.
inline std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text)) {
    if (lines.empty() || lines.back().size() + 1 + word.size() > width) {
      lines.emplace_back(word);
    } else {
      lines.back() += fmt::format(" {}", word);
    }
  }
  return lines;
}

// A heading, and a text that goes on under itself.
inline std::string entry(std::string_view heading, std::string_view text) {
  const std::string gap = '\n' + std::string(heading.size(), ' ');
  const auto same = [](const std::string& line) { return line; };
  return fmt::format("{}{}\n", heading, list_of(wrapped(text, 79 - heading.size()), same, gap));
}

inline std::string label(Piece piece) {
  return fmt::format("{}.{}", to_int(piece.owner()), to_int(piece.number()));
}

inline std::string draw_cubes(const Rules& rules, Cubes cubes) {
  return list_of(
      rules.everyone, [&](Player colour) { return cubes[colour]; }, "/");
}

inline std::vector<std::string> draw_space(const Rules& rules, const Position& p, Space space) {
  std::string text =
      fmt::format("{} {}", primordial_soup::name_of(space), draw_cubes(rules, p.cubes[space]));
  std::vector<std::string> lines{text};
  text.clear();
  pieces_at(p, space, rules.everyone).for_each([&](Piece piece) {
    text += fmt::format("{}{}{}", text.empty() ? "" : " ", label(piece),
                        std::string(p.tribe_of(piece).damage[piece.number()], '*'));
  });
  for (const std::string& line : wrapped(text, cell_width)) lines.push_back(line);
  return lines;
}

inline std::string draw_board(const Rules& rules, const Position& p) {
  constexpr std::size_t side = 5;
  std::array<std::array<std::vector<std::string>, side>, side> rows;  // from the north
  for (const Space space : all_spaces) {
    const std::string_view name = primordial_soup::name_of(space);
    rows[static_cast<std::size_t>('5' - name[1])][static_cast<std::size_t>(name[0] - 'a')] =
        draw_space(rules, p, space);
  }

  std::string rule = "+";
  for (std::size_t column = 0; column < side; ++column) rule += std::string(cell_width, '-') + '+';
  std::string text = rule + '\n';
  for (const auto& row : rows) {
    std::size_t height = 2;
    for (const auto& cell : row) height = (std::max)(height, cell.size());
    for (std::size_t line = 0; line < height; ++line) {
      for (const auto& cell : row) {
        std::string part = line < cell.size() ? cell[line] : "";
        part.resize(cell_width, cell.empty() ? ':' : ' ');
        text += '|' + part;
      }
      text += "|\n";
    }
    text += rule + '\n';
  }
  return fmt::format("{}food: {}    2.5*: player 2's amoeba 5, with 1 damage\n", text,
                     list_of(rules.everyone, colour_of, "/"));
}

inline std::string draw_players(const Rules& rules, const Position& p) {
  std::string text = "player  colour  ladder   BP  amoebas  mutation  genes\n";
  for (const Player player : rules.everyone) {
    const Tribe& tribe = p.tribes[player];
    text += entry(
        fmt::format("{:>6}  {:<6}  {:>6}  {:>3}  {:>7}  {:>8}  ", to_int(player), colour_of(player),
                    tribe.ladder, tribe.bp, tribe.on_board.size(), to_int(tribe.mutation)),
        list_of(tribe.genes, [](Gene gene) { return card_of(gene).name; }));
  }
  return text;
}

// Ten spaces to a word, from 1. A digit is that player's marker, and = is the finish zone.
inline std::string draw_ladder(const Rules& rules, const Position& p) {
  std::string track(static_cast<std::size_t>(rules.options.finish - 1), '.');
  track += '=';
  for (const Player player : rules.everyone) {
    const std::size_t space = p.tribes[player].ladder;
    track.resize((std::max)(track.size(), space), '=');
    if (space > 0) track[space - 1] = static_cast<char>('0' + to_int(player));
  }
  for (std::size_t gap = 10; gap < track.size(); gap += 11) track.insert(gap, 1, ' ');
  return entry("ladder:  ", track);
}

inline std::string draw_supply(const Rules& rules, const Position& p) {
  const auto stock = [&](Gene gene) {
    return fmt::format("{}*{}", card_of(gene).name, in_pool(rules, p, gene));
  };
  const auto copies = [&](Card card) {
    const std::string name = name_of(rules.face_of(card));
    return p.deck.count(card) == 1 ? name : fmt::format("{}*{}", name, p.deck.count(card));
  };
  return entry("pool:    ", list_of(p.pool, stock)) +
         entry("deck:    ", list_of(p.deck.distinct(), copies)) +
         entry("reserve: ", draw_cubes(rules, p.reserve));
}

// The figures on the gene cards, for a player who is buying them or giving them up.
inline std::string draw_gene_cards(const Rules& rules, const Position& p) {
  if (p.step != Step::buy && p.step != Step::defect) return {};
  const GeneSet shown = p.step == Step::buy ? p.pool : p.tribe_of(p.turn.who).genes;
  const auto figures = [&](Gene gene) {
    return fmt::format("{}={}/{}", card_of(gene).name, rules.price_of(gene),
                       rules.mutation_of(gene));
  };
  return entry("cards:   ", "(price/mutation) " + list_of(shown, figures));
}

// The layers of pending.hpp, a line for each that is open.

inline std::string draw_turn(const Position& p) {
  const Turn& turn = p.turn;
  if (!turn.who.player) return {};
  std::string text =
      turn.who ? "amoeba " + label(turn.who) : fmt::format("player {}", to_int(turn.player()));
  if (turn.attacked) text += ", after a failed attack";
  if (turn.excess > 0) text += fmt::format(", with an excess of {}", turn.excess);
  if (!turn.bought.empty()) {
    text += ", who has just bought " +
            list_of(turn.bought, [](Gene gene) { return card_of(gene).name; });
  }
  return entry("turn:  ", text);
}

inline std::string draw_fight(const Fight& fight) {
  if (!fight.victim) return {};
  std::string text = fmt::format("{} attacks {}, attempt {}", label(fight.attacker),
                                 label(fight.victim), fight.attempt);
  if (fight.origin) text += fmt::format(", begun on {}", primordial_soup::name_of(*fight.origin));
  if (!fight.tried.empty()) {
    text += "; tried: " + list_of(fight.tried, [](Reaction reaction) {
              return reaction_names[static_cast<std::size_t>(reaction)];
            });
  }
  if (fight.fled) text += fmt::format("; fleeing from {}", primordial_soup::name_of(*fight.fled));
  if (fight.duel > 0) text += fmt::format("; duel {}", fight.duel);
  if (fight.roll) text += fmt::format(", the attacker has rolled {}", to_int(*fight.roll));
  return entry("fight: ", text);
}

inline std::string draw_trip(const Trip& trip) {
  if (!trip.who) return {};
  std::string text = label(trip.who) + " is on its way";
  if (trip.leg_left) text += ", with a second leg to come";
  if (!trip.offered.empty()) {
    text += "; on offer: " + list_of(trip.offered, [](Direction way) {
              return direction_names[static_cast<std::size_t>(way)];
            });
  }
  return entry("trip:  ", text);
}

inline std::string draw_hop(const Position& p) {
  if (!p.hop.who) return {};
  const std::string_view from = primordial_soup::name_of(*p.hop.from);
  return entry("hop:   ", p.step == Step::follow
                              ? fmt::format("{} may follow from {}", label(p.hop.who), from)
                              : fmt::format("{} has carried {} from {}", label(p.hop.who),
                                            p.hop.carried, from));
}

inline std::string draw(const Rules& rules, const Position& p) {
  const int drawn = rules.full_deck.size() - p.deck.size();
  std::string text =
      p.phase == Phase::setup
          ? "set-up"
          : fmt::format("round {}, phase {} ({})", round_of(rules, p), to_int(p.phase),
                        phase_names[static_cast<std::size_t>(p.phase)]);
  text += fmt::format("    environment: {}    finish: {}\n",
                      drawn == 0 ? "-" : name_of(p.environment), rules.options.finish);
  text += draw_turn(p) + draw_fight(p.fight) + draw_trip(p.trip) + draw_hop(p);
  return fmt::format("{}\n{}\n{}\n{}{}{}", text, draw_board(rules, p), draw_players(rules, p),
                     draw_ladder(rules, p), draw_supply(rules, p), draw_gene_cards(rules, p));
}

}  // namespace tablerules::primordial_soup::detail
