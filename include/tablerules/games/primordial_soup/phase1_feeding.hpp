// Phase 1, movement and feeding: each amoeba in turn drifts or moves, and then eats or starves.
#pragma once

#include "tablerules/games/primordial_soup/fighting.hpp"

namespace tablerules::primordial_soup::detail {

// Gives the turn to the first of `waiting`, or else to the next player up the ladder that has an
// amoeba.
void open_next(Position& p, Player player, AmoebaSet waiting, auto& sink) {
  while (waiting.empty()) {
    const Index<Player> next = p.standings.above[player];
    if (!next) {
      begin_phase(p, Phase::environment, sink);
      return wait_at(p, Step::environment);
    }
    player = *next;
    waiting = p.tribes[player].on_board;
  }
  p.turn = {.who = {player, waiting.lowest()}};
  wait_at(p, Step::open);
}

void begin_round(const Rules& rules, Position& p, auto& sink) {
  sink(events::RoundBegan{rules.full_deck.size() - p.deck.size()});
  begin_phase(p, Phase::movement, sink);
  const Player lowest = *p.standings.lowest;
  open_next(p, lowest, p.tribes[lowest].on_board, sink);
}

inline void end_feeding(Position& p, auto& sink) {
  const Piece fed = p.turn.who;
  const AmoebaSet done = AmoebaSet::of({0, to_int(fed.number())});
  open_next(p, fed.owner(), p.tribe_of(fed).on_board - done, sink);
}

inline void eat(const Rules& rules, Position& p, Meal meal, auto& sink) {
  const Piece eater = p.turn.who;
  const Space space = p.space_of(eater);
  sink(about<events::Ate>(eater, meal, space));
  const Cubes food = rules.cookbook.cubes(meal);
  p.cubes[space] -= food;
  p.reserve += food;
  add_cubes(p, space, Cubes(2, eater.owner()), sink);
  end_feeding(p, sink);
}

inline void starve(Position& p, auto& sink) {
  sink(about<events::Starved>(p.turn.who, p.space_of(p.turn.who)));
  hurt(p, p.turn.who, 1, sink);
  end_feeding(p, sink);
}

void end_attack_for_food(const Rules& rules, Position& p, Outcome outcome, auto& sink) {
  const Fight fight = p.fight;
  p.fight = {};
  if (outcome == Outcome::success) {
    sink(about<events::Devoured>(fight.victim, p.space_of(fight.victim)));
    decompose(rules, p, fight.victim, 1, sink);
  } else if (p.space_of(fight.attacker) == *fight.origin) {
    hurt(p, fight.attacker, 1, sink);
  } else {
    p.turn.attacked = true;
    return reach<Step::feed>(rules, p, sink);
  }
  end_feeding(p, sink);
}

template <>
struct At<Step::open> {
  using Answers = Kinds<moves::Drift, moves::Move, moves::Stay>;

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Open{p.turn.who.number(), p.space_of(p.turn.who)};
  }

  static auto menu(const Rules& /*rules*/, const Position& p) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    return join(always(moves::Drift{}), when(tribe.bp >= fare(tribe), moves::Move{}),
                when(tribe.has(Gene::holding), moves::Stay{}));
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Move /*move*/) {
    const Tribe& tribe = p.tribe_of(p.turn.who);
    if (tribe.bp < fare(tribe)) return refusals::NoBp{};
    return {};
  }

  static Verdict refuse(const Rules& /*rules*/, const Position& p, moves::Stay /*move*/) {
    if (!p.tribe_of(p.turn.who).has(Gene::holding)) return refusals::NeedsGene{Gene::holding};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Drift /*move*/, auto& sink) {
    sink(about<events::Drifted>(p.turn.who, p.environment.drift));
    p.trip = {.who = p.turn.who};
    hop(rules, p, p.turn.who, p.environment.drift, sink);
  }

  static void take(const Rules& /*rules*/, Position& p, moves::Move /*move*/, auto& sink) {
    sink(about<events::MoveBegan>(p.turn.who));
    begin_move(p, p.turn.who, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Stay /*move*/, auto& sink) {
    sink(about<events::Stayed>(p.turn.who, p.space_of(p.turn.who)));
    reach<Step::feed>(rules, p, sink);
  }
};

template <>
struct At<Step::feed> {
  using Answers = Kinds<moves::Eat, moves::EatFrom, moves::Starve, moves::Attack>;

  // What the amoeba whose turn it is finds in its space.
  struct Plate {
    Plate(const Rules& rules, const Position& p)
        : eater(p.turn.who),
          tribe(p.tribe_of(eater)),
          space(p.space_of(eater)),
          diet(rules.cookbook.diet(eater.owner(), tribe.genes)),
          served(rules.cookbook.meals_in(p.cubes[space])) {}

    bool starving() const { return (diet.plain & served).empty(); }
    bool struggles() const { return tribe.has_any({Gene::struggle, Gene::aggression}); }

    Piece eater;
    const Tribe& tribe;
    Space space;
    const Diet& diet;
    MealSet served;
  };

  static PlayerSet hosts(const Rules& rules, const Position& p, const Plate& plate) {
    PlayerSet found;
    if (!plate.tribe.has(Gene::parasitism)) return found;
    for (const Player host : rules.everyone - PlayerSet{plate.eater.owner()}) {
      found.insert_if(p.tribes[host].bp > 0 && !p.tribes[host].at(plate.space).empty(), host);
    }
    return found;
  }

  static PieceSet prey(const Rules& rules, const Position& p, const Plate& plate) {
    if (!plate.struggles() || plate.tribe.bp == 0 || !plate.starving() || p.turn.attacked)
      return {};
    PieceSet found = pieces_at(p, plate.space, rules.everyone - p.owners_of(Gene::armor));
    found.erase(plate.eater);
    return found;
  }

  static Prompt prompt(const Rules& /*rules*/, const Position& p) {
    return prompts::Feed{p.turn.who.number(), p.space_of(p.turn.who)};
  }

  static auto menu(const Rules& rules, const Position& p) {
    const Plate plate(rules, p);
    using HostedMeals = Pairs<moves::EatFrom, MealSet, PlayerSet>;
    return join(each<moves::Eat>(plate.diet.alone & plate.served),
                HostedMeals{plate.diet.hosted & plate.served, hosts(rules, p, plate)},
                when(plate.starving(), moves::Starve{}), Attacks{prey(rules, p, plate)});
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Eat move) {
    const Plate plate(rules, p);
    if (cubes_of(move.meal)[plate.eater.owner()] > 0) return refusals::OwnColour{};
    if (!plate.diet.alone.contains(move.meal)) return refusals::NotAMeal{move.meal};
    if (!plate.served.contains(move.meal)) return refusals::MealMissing{plate.space, move.meal};
    return {};
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::EatFrom move) {
    const Plate plate(rules, p);
    if (!plate.tribe.has(Gene::parasitism)) return refusals::NeedsGene{Gene::parasitism};
    if (cubes_of(move.meal)[plate.eater.owner()] > 0) return refusals::OwnColour{};
    if (!plate.diet.hosted.contains(move.meal)) return refusals::NotAHostedMeal{move.meal};
    if (!plate.served.contains(move.meal)) return refusals::MealMissing{plate.space, move.meal};
    if (move.host == plate.eater.owner()) return refusals::OwnHost{};
    if (p.tribes[move.host].at(plate.space).empty())
      return refusals::HostAbsent{move.host, plate.space};
    if (p.tribes[move.host].bp == 0) return refusals::HostWithoutBp{move.host};
    return {};
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Starve /*move*/) {
    const Plate plate(rules, p);
    if (!plate.starving()) return refusals::NotStarving{plate.space};
    return {};
  }

  static Verdict refuse(const Rules& rules, const Position& p, moves::Attack move) {
    const Plate plate(rules, p);
    const Tribe& victims = p.tribes[move.player];
    if (!plate.struggles()) return refusals::NeedsGene{Gene::struggle};
    if (!plate.starving()) return refusals::NotStarving{plate.space};
    if (p.turn.attacked) return refusals::AlreadyAttacked{};
    if (plate.tribe.bp == 0) return refusals::NoBp{};
    if (Piece{move.player, move.amoeba} == plate.eater) return refusals::SelfAttack{};
    if (!victims.at(plate.space).contains(move.amoeba)) {
      return refusals::OutOfReach{move.player, move.amoeba};
    }
    if (victims.has(Gene::armor)) return refusals::Armored{move.player};
    return {};
  }

  static void take(const Rules& rules, Position& p, moves::Eat move, auto& sink) {
    eat(rules, p, move.meal, sink);
  }

  static void take(const Rules& rules, Position& p, moves::EatFrom move, auto& sink) {
    sink(about<events::HostTapped>(p.turn.who, move.host));
    pay(p, move.host, 1, sink);
    eat(rules, p, move.meal, sink);
  }

  static void take(const Rules& /*rules*/, Position& p, moves::Starve /*move*/, auto& sink) {
    starve(p, sink);
  }

  static void take(const Rules& rules, Position& p, moves::Attack move, auto& sink) {
    const Piece attacker = p.turn.who;
    const Piece victim{move.player, move.amoeba};
    begin_fight(rules, p, {.attacker = attacker, .victim = victim, .origin = p.space_of(attacker)},
                sink);
  }
};

}  // namespace tablerules::primordial_soup::detail
