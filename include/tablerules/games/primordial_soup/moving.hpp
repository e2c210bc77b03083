// Trips and hops: drifting, moving by the dice, carrying cubes and following.
#pragma once

#include <array>
#include <cstddef>

#include "tablerules/games/primordial_soup/effects.hpp"

namespace tablerules::primordial_soup::detail {

// The price in BP of a move or an escape.
inline int fare(const Tribe& tribe) { return tribe.has(Gene::streamlining) ? 0 : 1; }

inline bool has_speed(const Tribe& tribe) {
  return tribe.has_any({Gene::speed, Gene::persistence});
}

// A trip is a victim's escape, or else an amoeba's way to its meal.
inline void end_trip(const Rules& rules, Position& p, auto& sink) {
  p.trip = {};
  if (p.fight.victim.player) return end_escape(rules, p, sink);
  reach<Step::feed>(rules, p, sink);
}

inline void end_leg(const Rules& rules, Position& p, auto& sink) {
  if (p.trip.leg_left) return wait_at(p, Step::second_leg);
  end_trip(rules, p, sink);
}

// The amoebas that may follow one that has left `from`.
inline PieceSet followers(const Position& p, Piece leader, Space from) {
  return pieces_at(p, from, p.holders - PlayerSet{leader.owner()});
}

// Cubes or followers.
inline bool may_bring_along(const Position& p, Piece leader, Space from) {
  return p.tribe_of(leader).has(Gene::tentacle) || !followers(p, leader, from).empty();
}

// Asks the next amoeba that may follow, or else ends the hop.
void ask_followers(const Rules& rules, Position& p, auto& sink) {
  PieceSet waiting = followers(p, p.trip.who, *p.hop.from);
  if (p.hop.who != p.trip.who) waiting.erase_through(p.hop.who);
  if (waiting.empty()) {
    p.hop = {};
    return end_leg(rules, p, sink);
  }
  p.hop = {.who = waiting.first(), .from = p.hop.from};
  wait_at(p, Step::follow);
}

// The traveller, or a follower, has just left `from`.
void open_hop(const Rules& rules, Position& p, Piece piece, Space from, auto& sink) {
  p.hop = {.who = piece, .from = from};
  if (p.tribe_of(piece).has(Gene::tentacle)) return reach<Step::carry>(rules, p, sink);
  ask_followers(rules, p, sink);
}

inline void hop(const Rules& rules, Position& p, Piece piece, Direction direction, auto& sink) {
  const Space from = p.space_of(piece);
  const Space to = destination(from, direction);
  p.tribe_of(piece).spaces[piece.number()] = to;
  if (to == from) {
    sink(about<events::Stayed>(piece, from));
  } else {
    sink(about<events::Hopped>(piece, from, to));
  }
  if (may_bring_along(p, piece, from) && to != from) return open_hop(rules, p, piece, from, sink);
  end_leg(rules, p, sink);
}

inline void begin_leg(Position& p) {
  if (!p.tribe_of(p.trip.who).has(Gene::movement_2)) return wait_at(p, Step::roll);
  p.trip.offered = all_directions;
  wait_at(p, Step::go);
}

void begin_move(Position& p, Piece piece, auto& sink) {
  const Tribe& tribe = p.tribe_of(piece);
  pay(p, piece.owner(), fare(tribe), sink);
  p.trip = {.who = piece, .leg_left = has_speed(tribe)};
  begin_leg(p);
}

template <>
struct At<Step::roll> {
  using Answers = Kinds<moves::Roll>;

  static DirectionSet offer_of(Die face) {
    static constexpr std::array<DirectionSet, 6> offers{{{Direction::west},
                                                         {Direction::north},
                                                         {Direction::east},
                                                         {Direction::south},
                                                         {Direction::nowhere},
                                                         compass}};
    return offers[static_cast<std::size_t>(face) - 1];
  }

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return about<prompts::Roll>(p.trip.who);
  }

  static auto menu(const Rules& rules, const Position& /*p*/) { return die_faces(rules); }

  static void take(const Rules& rules, Position& p, moves::Roll move, auto& sink) {
    sink(about<events::Rolled>(p.trip.who, move.face));
    const bool first_die = p.trip.offered.empty();
    p.trip.offered |= offer_of(move.face);
    if (first_die && p.tribe_of(p.trip.who).has(Gene::movement_1)) return wait_at(p, Step::roll);
    reach<Step::go>(rules, p, sink);
  }
};

template <>
struct At<Step::go> {
  using Answers = Kinds<moves::Go>;

  // An offer that leads to no space is an offer to stay.
  static DirectionSet ways(const Position& p) {
    const DirectionSet open = exits[p.space_of(p.trip.who)].open;
    DirectionSet found = p.trip.offered & open;
    found.insert_if(!open.contains(p.trip.offered), Direction::nowhere);
    return found;
  }

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Go{p.trip.who.number(), p.space_of(p.trip.who)};
  }

  static auto menu(const Rules& /*rules*/, const Position& p) { return each<moves::Go>(ways(p)); }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Go move) {
    if (ways(p).contains(move.direction)) return {};
    if (!p.trip.offered.contains(move.direction)) return refusals::NotOffered{move.direction};
    return refusals::Blocked{move.direction, p.space_of(p.trip.who)};
  }

  static void take(const Rules& rules, Position& p, moves::Go move, auto& sink) {
    p.trip.offered = {};
    hop(rules, p, p.trip.who, move.direction, sink);
  }
};

template <>
struct At<Step::second_leg> {
  using Answers = Kinds<moves::Again, moves::Pass>;

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::SecondLeg{p.trip.who.number(), p.space_of(p.trip.who)};
  }

  static auto menu(const Rules& /*rules*/, const Position& /*p*/) {
    return join(always(moves::Again{}), always(moves::Pass{}));
  }

  static void take(const Rules& /*rules*/, Position& p, moves::Again /*move*/, auto& sink) {
    sink(about<events::SecondLegBegan>(p.trip.who));
    p.trip.leg_left = false;
    begin_leg(p);
  }

  static void take(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
    sink(events::Passed{p.trip.who.owner()});
    end_trip(rules, p, sink);
  }
};

template <>
struct At<Step::carry> {
  using Answers = Kinds<moves::Carry, moves::Pass>;

  static Prompt prompt(const Rules& rules, const Position& p) {
    return prompts::Carry{rules.carry_limit() - p.hop.carried, *p.hop.from, p.space_of(p.hop.who)};
  }

  static auto menu(const Rules& /*rules*/, const Position& p) {
    return join(each<moves::Carry>(p.cubes[*p.hop.from].colours()), always(moves::Pass{}));
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Carry move) {
    const Space from = *p.hop.from;
    if (p.cubes[from][move.colour] == 0) return refusals::NoSuchCube{from, move.colour};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Carry move, auto& sink) {
    const Space from = *p.hop.from;
    const Space to = p.space_of(p.hop.who);
    p.cubes[from] -= Cubes(1, move.colour);
    p.cubes[to] += Cubes(1, move.colour);
    sink(events::CubeCarried{p.hop.who.owner(), move.colour, from, to});
    if (++p.hop.carried < rules.carry_limit()) return reach<Step::carry>(rules, p, sink);
    ask_followers(rules, p, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
    sink(events::Passed{p.hop.who.owner()});
    ask_followers(rules, p, sink);
  }
};

template <>
struct At<Step::follow> {
  using Answers = Kinds<moves::Follow, moves::Pass>;

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Follow{p.hop.who.number(), p.space_of(p.trip.who)};
  }

  static auto menu(const Rules& /*rules*/, const Position& /*p*/) {
    return join(always(moves::Follow{}), always(moves::Pass{}));
  }

  static void take(const Rules& rules, Position& p, moves::Follow /*move*/, auto& sink) {
    const Piece follower = p.hop.who;
    const Space to = p.space_of(p.trip.who);
    p.tribe_of(follower).spaces[follower.number()] = to;
    sink(about<events::Followed>(follower));
    sink(about<events::Hopped>(follower, *p.hop.from, to));
    open_hop(rules, p, follower, *p.hop.from, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Pass /*move*/, auto& sink) {
    sink(about<events::Stayed>(p.hop.who, *p.hop.from));
    ask_followers(rules, p, sink);
  }
};

}  // namespace tablerules::primordial_soup::detail
