// Set-up: the order on the ladder, and two amoebas each. It begins with Step::environment.
#pragma once

#include "tablerules/games/primordial_soup/effects.hpp"

namespace tablerules::primordial_soup::detail {

inline Position opening(const Rules& rules) {
  const int players = rules.options.players;
  Position p;
  for (const Space space : all_spaces) p.cubes[space] = Cubes::of_each_colour(2, players);
  p.reserve = Cubes::of_each_colour(cubes_per_colour - 2 * all_spaces.size(), players);
  for (const Player player : rules.everyone) {
    p.tribes[player].bp = static_cast<std::uint16_t>(rules.options.start_bp);
  }
  for (const Gene gene : all_genes) p.pool.insert_if(rules.copies[gene] > 0, gene);
  p.deck = rules.full_deck;
  wait_at(p, Step::environment);
  return p;
}

inline PlayerSet off_the_ladder(const Rules& rules, const Position& p) {
  PlayerSet players;
  for (const Player player : rules.everyone)
    players.insert_if(p.tribes[player].ladder == 0, player);
  return players;
}

template <>
struct At<Step::first> {
  using Answers = Kinds<moves::First>;

  static Prompt prompt(const Rules& /*rules*/, const Position& /*p*/) { return prompts::First{}; }

  static auto menu(const Rules& rules, const Position& p) {
    return each<moves::First>(off_the_ladder(rules, p));
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::First move) {
    if (!off_the_ladder(rules, p).contains(move.player)) return refusals::OnTheLadder{move.player};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::First move, auto& sink) {
    sink(events::FirstChosen{move.player});
    begin_turn(p, move.player);
    reach<Step::start>(rules, p, sink);
  }
};

template <>
struct At<Step::start> {
  using Answers = Kinds<moves::Start>;
  using RungSet = Set<Rung, std::uint8_t>;

  static RungSet free_rungs(const Rules& rules, const Position& p) {
    RungSet free = RungSet::of(domain(rules, Rung{}));
    for (const Player player : rules.everyone) free.erase(Rung{p.tribes[player].ladder});
    return free;
  }

  static Prompt prompt(const Rules& /*rules*/, const Position& /*p*/) { return prompts::Start{}; }

  static auto menu(const Rules& rules, const Position& p) {
    return each<moves::Start>(free_rungs(rules, p));
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Start move) {
    if (!free_rungs(rules, p).contains(move.space)) return refusals::StartTaken{move.space};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Start move, auto& sink) {
    Player player = p.turn.player();
    p.tribes[player].ladder = static_cast<std::uint8_t>(move.space);
    sink(events::StartTaken{player, move.space});
    if (free_rungs(rules, p).empty()) {
      p.standings = standings(rules, p);
      begin_turn(p, *p.standings.lowest);
      return wait_at(p, Step::place);
    }
    if (rules.options.opening == Opening::rolled) {
      p.turn = {};
      return wait_at(p, Step::first);
    }
    while (p.tribes[player].ladder != 0) player = left_of(player, rules.options.players);
    begin_turn(p, player);
    reach<Step::start>(rules, p, sink);
  }
};

template <>
struct At<Step::place> {
  using Answers = Kinds<moves::Place>;

  static SpaceSet empty_spaces(const Rules& rules, const Position& p) {
    SpaceSet empty = all_spaces;
    for (const Player player : rules.everyone) empty -= p.tribes[player].territory();
    return empty;
  }

  static Prompt prompt(const Rules& /*rules*/, const Position& /*p*/) { return prompts::Place{}; }

  static auto menu(const Rules& rules, const Position& p) {
    return Placings{all_amoebas - p.tribe_of(p.turn.who).on_board, empty_spaces(rules, p)};
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Place move) {
    if (p.tribe_of(p.turn.who).spaces[move.amoeba]) return refusals::AlreadyOnBoard{move.amoeba};
    if (!empty_spaces(rules, p).contains(move.space)) return refusals::SpaceTaken{move.space};
    return {};
  }

  // First amoebas are placed up the ladder, and second ones down it.
  static void take(const Rules& rules, Position& p, moves::Place move, auto& sink) {
    const Piece piece{p.turn.player(), move.amoeba};
    const bool first = p.tribe_of(piece).on_board.empty();
    place(p, piece, move.space, sink);
    if (first && rules.options.players == 4) hurt(p, piece, 1, sink);

    if (const Index<Player> next = first ? next_up(p) : next_down(p)) {
      begin_turn(p, *next);
    } else if (!first) {
      return begin_round(rules, p, sink);
    }
    wait_at(p, Step::place);
  }
};

}  // namespace tablerules::primordial_soup::detail
