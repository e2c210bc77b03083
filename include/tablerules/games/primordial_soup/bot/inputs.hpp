// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>

#include "tablerules/games/primordial_soup/dispatch.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::primordial_soup::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

struct SpaceInputs {
  explicit constexpr SpaceInputs(InputList& list)
      : servings(list.from(0, 3)),
        kin(list.from(0, 2)),
        rivals(list.from(0, 2)),
        food_around(list.from(0, 3)),
        prey(list.one()),
        hunter(list.one()) {}
  Inputs servings, kin, rivals, food_around;
  int prey, hunter;
};

struct EconomyInputs {
  explicit constexpr EconomyInputs(InputList& list)
      : births(list.from(0, 4)), income(list.one()), division(list.one()) {}
  Inputs births;         // that it can afford after its next income
  int income, division;  // their amounts are counted from these, so that most games have none
  static constexpr int usual_income = 10, usual_division = 6;
};

struct SharedInputs : InputList {
  Inputs players = from(3, 4), rounds_left = from(0, 9), bp = from(0, 20), gene = from(0, 19);
  Inputs gene_count = from(0, 6), amoebas = from(0, 7), frail = from(0, 4), dying = from(0, 3);
  Inputs lead = from(-10, 10), defect = from(0, 8);
};

inline constexpr struct PolicyInputs : SharedInputs {
  Inputs step = from(0, 18), lives = from(0, 3), still_to_act = from(0, 4), excess = from(0, 8);
  SpaceInputs here{*this}, there{*this}, later{*this};

  Inputs kind = from(0, 19), pass_at = from(0, 18), rung = from(1, 4), heading_there = from(0, 2);
  Inputs meal_size = from(1, 4), cubes_there = from(0, 3), rival_lead = from(-3, 3);
  Inputs rival_amoebas = from(2, 7), rival_lives = from(1, 2), bought = from(0, 19),
         lost = from(0, 19);
  Inputs price = from(0, 12), bp_after = from(0, 12), defect_after = from(0, 8),
         count_after = from(0, 6);
  Inputs overpaid = from(-3, 4);
  int own_colour = one(), makes_meal = one(), resists = one(), price_amount = one();
  EconomyInputs economy{*this};
  Inputs births_after = from(0, 3);
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs phase = from(0, 6), climb = from(0, 10), to_finish = from(0, 8), hunters = from(0, 2);
  Inputs outlook = from(0, 8), excess = from(0, 8), settled = from(0, 6);
  int ladder = one(), bp_amount = one(), has_acted = one(), acting = one(), income_due = one();
  EconomyInputs economy{*this};
} value_inputs;

class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules),
        p_(p),
        seat_(seat),
        tribe_(p.tribes[seat]),
        diet_(rules.cookbook.diet(seat, tribe_.genes).alone) {
    for (const Player other : rules.everyone - PlayerSet{seat}) {
      rival_ladder_ = (std::max)(rival_ladder_, int{p.tribes[other].ladder});
    }
  }

  // An amoeba's number only says when it moves, so the lowest will do.
  bool rules_out(Move move) const {
    return move.is<moves::Place>() &&
           move.as<moves::Place>().amoeba != (all_amoebas - tribe_.on_board).lowest();
  }

  void show_table(auto& see) const {
    const auto& in = policy_inputs;
    show_tribe(in, see);
    show_economy(in.economy, see);
    see(in.step[p_.step]);
    if (p_.step == Step::defect) see(in.excess[p_.turn.excess]);
    if (const Piece who = actor()) {
      see(in.lives[fatal_damage(tribe_) - tribe_.damage[who.number()]]);
      see(in.still_to_act[(tribe_.on_board - AmoebaSet::of({0, to_int(who.number())})).size()]);
      show_space(in.here, p_.space_of(who), see);
    }
  }

  void show_move(Move move, auto& see) const {
    const auto& in = policy_inputs;
    see(in.kind[move.kind()]);
    switch (move.kind()) {
      case Move::kind_of<moves::Start>:
        return see(in.rung[move.as<moves::Start>().space]);
      case Move::kind_of<moves::Place>:
        return show_birth(move.as<moves::Place>(), see);
      case Move::kind_of<moves::Drift>:
      case Move::kind_of<moves::Move>:
        return show_space(move.is<moves::Drift>() ? in.there : in.later,
                          drifted(p_.space_of(actor())), see);
      case Move::kind_of<moves::Go>:
        return show_space(in.there,
                          destination(p_.space_of(actor()), move.as<moves::Go>().direction), see);
      case Move::kind_of<moves::Follow>:
        return show_space(in.there, p_.space_of(p_.trip.who), see);
      case Move::kind_of<moves::Carry>:
        return show_load(move.as<moves::Carry>().colour, see);
      case Move::kind_of<moves::Eat>:
        return show_meal(move.as<moves::Eat>().meal, see);
      case Move::kind_of<moves::EatFrom>:
        show_rival(move.as<moves::EatFrom>().host, see);
        return show_meal(move.as<moves::EatFrom>().meal, see);
      case Move::kind_of<moves::Attack>:
        return show_victim(move.as<moves::Attack>(), see);
      case Move::kind_of<moves::Lose>:
        return show_loss(move.as<moves::Lose>().gene, see);
      case Move::kind_of<moves::Buy>:
        return show_purchase(move.as<moves::Buy>().gene, {}, see);
      case Move::kind_of<moves::Upgrade>: {
        const Gene old = move.as<moves::Upgrade>().gene;
        return show_purchase(*upgrade_of(old), old, see);
      }
      case Move::kind_of<moves::Pass>:
        return see(in.pass_at[p_.step]);
      default:
        return;
    }
  }

  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    show_tribe(in, see);
    show_economy(in.economy, see);
    see(in.phase[p_.phase]);
    see(in.climb[climb_of(tribe_)]);
    see(in.to_finish[(rules_.options.finish - tribe_.ladder + 1) / 3]);
    see(in.ladder, std::clamp(tribe_.ladder - rival_ladder_, -24, 24) / 2);
    see(in.bp_amount, (std::min)(int{tribe_.bp}, 32) / 4);
    see(in.hunters[(hunters() - PlayerSet{seat_}).size()]);

    const bool acting = p_.turn.who.player == Index<Player>(seat_);
    const bool has_acted =
        p_.phase != Phase::setup && p_.turn.who.player && !acting &&
        (p_.phase == Phase::movement) == (tribe_.ladder < p_.tribes[p_.turn.player()].ladder);
    if (acting) see(in.acting);
    if (has_acted) see(in.has_acted);
    if (p_.phase == Phase::division && !acting && !has_acted) see(in.income_due);
    if (p_.phase == Phase::environment && !has_acted) {
      see(in.excess[acting ? p_.turn.excess : tribe_.mutation - p_.environment.ozone]);
    }
    // For each amoeba: the damage that it can take, and whether it will drift to food.
    for (const Amoeba amoeba : tribe_.on_board) {
      const int lives = std::clamp(fatal_damage(tribe_) - tribe_.damage[amoeba], 0, 2);
      const bool fed =
          p_.phase == Phase::movement && (has_acted || (acting && amoeba < p_.turn.who.number()));
      const Space space = *tribe_.spaces[amoeba];
      const bool moved = p_.phase == Phase::movement && acting && amoeba == p_.turn.who.number() &&
                         p_.step != Step::open;
      if (fed) {
        see(in.settled[lives == 0 ? 0 : 3 * lives - 2 + (std::min)(food_around(space), 2)]);
      } else {
        const bool food = has_food(p_.cubes[moved ? space : drifted(space)]);
        see(in.outlook[3 * lives + (food ? 2 : to_int(food_around(space) > 0))]);
      }
    }
  }

 private:
  // The amoeba of ours that the decision is about.
  Piece actor() const {
    switch (p_.step) {
      case Step::open:
      case Step::feed:
        return p_.turn.who;
      case Step::go:
      case Step::second_leg:
        return p_.trip.who;
      case Step::carry:
      case Step::follow:
        return p_.hop.who;
      case Step::react:
        return p_.fight.victim;
      default:
        return {};
    }
  }

  Space drifted(Space space) const { return destination(space, p_.environment.drift); }
  PlayerSet hunters() const {
    return p_.owners_of(Gene::struggle) | p_.owners_of(Gene::aggression);
  }
  bool has_food(Cubes heap) const { return !(diet_ & rules_.cookbook.meals_in(heap)).empty(); }

  int food_around(Space space) const {
    int count = 0;
    for (const Space next : neighbours(space)) count += to_int(has_food(p_.cubes[next]));
    return count;
  }

  int servings(Cubes heap) const {
    int count = 0;
    for (MealSet meals; count < 3 && !(meals = diet_ & rules_.cookbook.meals_in(heap)).empty();
         ++count) {
      heap -= rules_.cookbook.cubes(meals.lowest());
    }
    return count;
  }

  // Twice the defect that the next card is expected to bring.
  int defect(int mutation) const {
    int sum = 0;
    for (std::size_t at = 0; at < rules_.cards.size(); ++at) {
      sum +=
          p_.deck.count(static_cast<Card>(at)) * (std::max)(mutation - rules_.cards[at].ozone, 0);
    }
    return (2 * sum + p_.deck.size() / 2) / (std::max)(p_.deck.size(), 1);
  }

  void show_tribe(const SharedInputs& in, auto& see) const {
    const int fatal = fatal_damage(tribe_);
    const int to_finish = rules_.options.finish - (std::max)(rival_ladder_, int{tribe_.ladder});
    const AmoebaSet dying = tribe_.damaged(fatal);
    see(in.players[rules_.options.players]);
    see(in.rounds_left[(std::min)(p_.deck.size(), (to_finish + 4) / 5)]);
    see(in.bp[tribe_.bp]);
    for (const Gene gene : tribe_.genes) see(in.gene[gene]);
    see(in.gene_count[gene_count(tribe_.genes)]);
    see(in.amoebas[(tribe_.on_board - dying).size()]);
    see(in.frail[(tribe_.damaged(fatal - 1) - dying).size()]);
    see(in.dying[dying.size()]);
    see(in.lead[tribe_.ladder - rival_ladder_]);
    see(in.defect[defect(tribe_.mutation)]);
  }

  int births(int bp) const {
    const int due = p_.step == Step::divide ? 0 : rules_.options.income;
    return (bp + due) / (std::max)(division_cost(rules_, tribe_), 1);
  }

  void show_economy(const EconomyInputs& in, auto& see) const {
    see(in.births[births(tribe_.bp)]);
    see(in.income, (rules_.options.income - EconomyInputs::usual_income) / 2);
    see(in.division, (rules_.options.division - EconomyInputs::usual_division) / 2);
  }

  void show_space(const SpaceInputs& in, Space space, auto& see) const {
    int rivals = 0;
    bool hunted = false;
    for (const Player other : rules_.everyone - PlayerSet{seat_}) {
      const int there = p_.tribes[other].at(space).size();
      rivals += there;
      hunted = hunted || (there > 0 && p_.tribes[other].has_any(hunting));
    }
    see(in.servings[servings(p_.cubes[space])]);
    see(in.kin[tribe_.at(space).size()]);
    see(in.rivals[rivals]);
    see(in.food_around[food_around(space)]);
    if (hunted) see(in.hunter);
    if (rivals > 0 && tribe_.has_any(hunting)) see(in.prey);
  }

  void show_birth(moves::Place move, auto& see) const {
    const auto& in = policy_inputs;
    const Space first_meal = drifted(move.space);
    int heading = 0;
    for (const Player player : rules_.everyone) {
      for (const Amoeba amoeba : p_.tribes[player].on_board) {
        heading += to_int(drifted(*p_.tribes[player].spaces[amoeba]) == first_meal);
      }
    }
    show_space(in.later, move.space, see);
    show_space(in.there, first_meal, see);
    see(in.heading_there[heading]);
  }

  void show_load(Player colour, auto& see) const {
    const auto& in = policy_inputs;
    const Cubes heap = p_.cubes[p_.space_of(p_.hop.who)];
    see(in.cubes_there[heap[colour]]);
    if (colour == seat_) see(in.own_colour);
    if (!has_food(heap) && has_food(heap + Cubes(1, colour))) see(in.makes_meal);
  }

  void show_meal(Meal meal, auto& see) const {
    Cubes heap = p_.cubes[p_.space_of(p_.turn.who)];
    heap -= rules_.cookbook.cubes(meal);
    see(policy_inputs.meal_size[rules_.cookbook.cubes(meal).size()]);
    see(policy_inputs.there.servings[servings(heap)]);
  }

  void show_rival(Player rival, auto& see) const {
    see(policy_inputs.rival_lead[(p_.tribes[rival].ladder - tribe_.ladder) / 2]);
    see(policy_inputs.rival_amoebas[p_.tribes[rival].on_board.size()]);
  }

  void show_victim(moves::Attack move, auto& see) const {
    const Tribe& victim = p_.tribes[move.player];
    if (move.player == seat_) see(policy_inputs.own_colour);
    show_rival(move.player, see);
    see(policy_inputs.rival_lives[fatal_damage(victim) - victim.damage[move.amoeba]]);
    if (victim.has_any({Gene::defense, Gene::escape, Gene::armor})) see(policy_inputs.resists);
  }

  void show_loss(Gene gene, auto& see) const {
    const auto& in = policy_inputs;
    see(in.lost[gene]);
    see(in.overpaid[rules_.relief_of(gene) - p_.turn.excess]);
    see(in.count_after[gene_count(tribe_.genes - GeneSet{gene})]);
  }

  void show_purchase(Gene gene, Maybe<Gene> traded, auto& see) const {
    const auto& in = policy_inputs;
    GeneSet genes = tribe_.genes | GeneSet{gene};
    if (traded) genes.erase(*traded);
    const int price = rules_.price_of(gene);
    const int added = rules_.mutation_of(gene) - (traded ? rules_.mutation_of(*traded) : 0);
    see(in.bought[gene]);
    see(in.price[price]);
    see(in.price_amount, (std::min)(price, 24) / 2);
    see(in.bp_after[tribe_.bp - price]);
    see(in.births_after[births(tribe_.bp - price)]);
    see(in.defect_after[defect(tribe_.mutation + added)]);
    see(in.count_after[gene_count(genes)]);
  }

  static constexpr GeneSet hunting{Gene::struggle, Gene::aggression};

  const Rules& rules_;
  const Position& p_;
  Player seat_;
  const Tribe& tribe_;
  MealSet diet_;
  int rival_ladder_ = 0;
};

}  // namespace tablerules::primordial_soup::detail
