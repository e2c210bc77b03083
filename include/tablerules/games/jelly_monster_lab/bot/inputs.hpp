// What the bot's networks are shown. After a change here, run scripts/fit.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "tablerules/games/jelly_monster_lab/steps.hpp"
#include "tablerules/play/detail/net.hpp"

namespace tablerules::jelly_monster_lab::detail {

using tablerules::detail::InputList;
using tablerules::detail::Inputs;

struct SharedInputs : InputList {
  Inputs players = from(2, 5), hand = from(0, 5), held = from(0, 4), to_target = from(0, 4);
  Inputs anyone_to_target = from(0, 4), center = from(0, 2), lead = from(-8, 8),
         waiting_points = from(0, 8);
  int choosing = one(), lying = one(), in_center = one();
};

inline constexpr int guesses = 16;  // at the rivals' scores

inline constexpr struct PolicyInputs : SharedInputs {
  Inputs plan_lacks = from(0, 3), plan_points = from(0, 5), plan_steps = from(0, 3);
  int done = one(), pass = one(), drop = one(), go_center = one();
  Inputs ends_with_lead = from(-6, 6);

  Inputs delivery_lacks = from(0, 3), delivery_points = from(0, 5), steps_after = from(0, 3);
  Inputs lab_size = from(0, 10), ways_on = from(0, 2), owner_to_target = from(0, 3),
         visitors = from(0, 2);
  int unclaimed = one();

  Inputs lacks = from(0, 3), lacks_here = from(0, 3), points = from(0, 5), steps = from(0, 3);
  int valid = one(), under_own_trail = one();

  Inputs wanted_by = from(0, 2), copies = from(1, 7), copies_here = from(1, 3);
  int spoils = one(), for_plan = one(), for_offer = one(), for_this_lab = one(), duplicate = one();

  Inputs ends_winning = from(0, guesses / 2), rarest = from(1, 4);
} policy_inputs;

inline constexpr struct ValueInputs : SharedInputs {
  Inputs turn = from(0, 4), hope = from(-10, 10), waiting = from(0, 3), trails = from(0, 4);
  Inputs lacks = from(0, 3), lacks_there = from(0, 3), ready_points = from(0, 5),
         steps = from(0, 3);
  Inputs near_points = from(0, 5);
  int score = one(), may_go_center = one();
} value_inputs;

// The policy is shown only what its seat knows. A standing may use every card.
class Outlook {
 public:
  Outlook(const Rules& rules, const Position& p, Player seat)
      : rules_(rules),
        deck_(rules.deck),
        p_(p),
        seat_(seat),
        hand_(p.hands[seat].distinct()),
        held_(can_score(deck_.experiments_in(p.hands[seat]))) {
    int best = -1;
    for (const Experiment each : held_) {
      const int promise =
          (max_recipe_parts - lacks(each, hand_)) * (max_points + 1) + deck_[each].points;
      if (promise > best) best = promise, plan_ = each;
    }
    if (seat == p.player && whereabouts(p) != Place::center) {
      here_ = p.step == Step::choose ? on_offer(p) : Pile{};
      valid_ = deck_.valid(here_, current_lab(p));
    }
  }

  // It keeps no card that can never score, and ends no game that it loses in every guess.
  bool rules_out(Move move) const {
    if (move.is<moves::Keep>()) return is_dead(move.as<moves::Keep>().card);
    if (move.is<moves::Drop>()) {
      bool holds_dead = false;
      for (const Card card : hand_) holds_dead = holds_dead || is_dead(card);
      return holds_dead && !is_dead(move.as<moves::Drop>().card);
    }
    return move == Move(moves::Go{Place::center}) && target_reached(rules_, p_) &&
           wins_by_ending() == 0;
  }

  void show_table(auto& see) const {
    const auto& in = policy_inputs;
    show_seat(in, guessed_lead(), see);
    if (!plan_) return;
    see(in.plan_lacks[lacks(*plan_, hand_)]);
    see(in.plan_points[points(*plan_)]);
    see(in.plan_steps[steps(p_.meeples[seat_], deck_[*plan_].lab)]);
  }

  void show_move(Move move, auto& see) const {
    const auto& in = policy_inputs;
    if (move.is<moves::Keep>()) return show_card(move.as<moves::Keep>().card, see);
    if (move.is<moves::Go>()) return show_place(move.as<moves::Go>().place, see);
    if (!move.is<moves::Drop>()) return see(move.is<moves::Done>() ? in.done : in.pass);
    see(in.drop);
    show_card(move.as<moves::Drop>().card, see);
  }

  void show_standing(auto& see) const {
    const auto& in = value_inputs;
    int rival = 0;
    int rival_hope = 0;
    for (const Player other : rules_.everyone - PlayerSet{seat_}) {
      rival = (std::max)(rival, earned(other));
      rival_hope = (std::max)(rival_hope, earned(other) + deck_.points(unchecked(other)));
    }
    const int players = rules_.options.players;
    show_seat(in, scaled(earned(seat_) - rival), see);
    see(in.score, (std::min)(scaled(earned(seat_)), 40) / 4);
    see(in.hope[scaled(earned(seat_) + deck_.points(unchecked(seat_)) - rival_hope)]);
    see(in.waiting[unchecked(seat_).size()]);
    see(in.turn[(to_int(seat_) + players - to_int(p_.player)) % players]);
    see(in.trails[p_.trails.of(seat_).size()]);
    if (p_.hand_sizes[seat_] < hand_limit || p_.center_size == 0) see(in.may_go_center);
    const CardSet at_hand = hand_ | here_.distinct();
    for (const Experiment each : held_ | offered()) {
      const Lab lab = deck_[each].lab;
      const int missing = lacks(each, at_hand | p_.labs[lab].distinct());
      see(in.lacks[lacks(each, at_hand)]);
      see(in.lacks_there[missing]);
      if (missing == 1) see(in.near_points[points(each)]);
      if (missing > 0) continue;
      see(in.ready_points[points(each)]);
      see(in.steps[p_.trails.of(seat_).contains(lab) ? 3 : steps(p_.meeples[seat_], lab)]);
    }
  }

 private:
  CardSet parts_of(Experiment experiment) const { return Deck::cards(deck_[experiment].parts); }
  int lacks(Experiment experiment, CardSet cards) const {
    return (parts_of(experiment) - cards).size();
  }
  int needing(Card part, ExperimentSet experiments) const {
    int count = 0;
    for (const Experiment each : experiments) count += parts_of(each).count(part);
    return count;
  }

  ExperimentSet offered() const { return can_score(deck_.experiments_in(here_) - valid_); }

  bool is_possible(Experiment experiment) const {
    return lacks(experiment, deck_.all().distinct()) == 0;
  }

  // One that is worth nothing still counts toward the target, which a poor deck may need.
  bool can_score(Experiment experiment) const {
    const bool is_needed = all_points_ < rules_.options.players * rules_.options.target;
    return is_possible(experiment) && (deck_[experiment].points > 0 || is_needed);
  }
  ExperimentSet can_score(ExperimentSet experiments) const {
    ExperimentSet found;
    for (const Experiment each : experiments) found.insert_if(can_score(each), each);
    return found;
  }

  bool is_dead(Card card) const {
    if (to_int(card) >= deck_.kinds()) return !can_score(experiment_of(card));
    for (const Experiment each : deck_.experiments() - p_.achieved[seat_]) {
      if (parts_of(each).contains(card) && can_score(each)) return false;
    }
    return true;
  }

  Experiment experiment_of(Card card) const {
    return static_cast<Experiment>(to_int(card) - deck_.kinds());
  }

  // Deals the rivals their achievements from the experiments that this seat cannot place.
  int wins_by_ending() const {
    if (wins_) return *wins_;
    ExperimentSet unplaced = deck_.experiments() - p_.achieved[seat_];
    for (const Experiment each : ExperimentSet(unplaced)) {
      if (!is_possible(each) || hand_.contains(deck_.card(each))) unplaced.erase(each);
    }
    for (const Lab lab : p_.trails.of(seat_)) {
      unplaced -= deck_.experiments_in(p_.labs[lab] - p_.unseen[lab]);
    }
    const int own = earned(seat_);
    Rng rng(p_.turns);
    wins_ = 0;
    for (int guess = 0; guess < guesses; ++guess) {
      ExperimentSet pool = unplaced;
      int most = 0;
      for (const Player other : rules_.everyone - PlayerSet{seat_}) {
        int theirs = 0;
        for (int left = p_.achieved_sizes[other]; left > 0 && !pool.empty(); --left) {
          const Experiment dealt = random_element(rng, pool);
          pool.erase(dealt);
          theirs += deck_[dealt].points;
        }
        most = (std::max)(most, theirs);
      }
      *wins_ += to_int(own >= most);
    }
    return *wins_;
  }

  // Points as they would be in a deck whose experiments are worth three on average.
  int scaled(int amount) const { return amount * 3 * rules_.experiment_cards / all_points_; }
  int points(Experiment experiment) const { return scaled(deck_[experiment].points); }
  int earned(Player player) const { return deck_.points(p_.achieved[player]); }

  int guessed_lead() const {
    int most = 0;
    for (const Player other : rules_.everyone - PlayerSet{seat_}) {
      most = (std::max)(most, int{p_.achieved_sizes[other]});
    }
    return scaled(earned(seat_)) - 3 * most;
  }

  ExperimentSet unchecked(Player player) const {
    ExperimentSet found;
    for (const Lab lab : p_.trails.of(player)) found |= deck_.valid(p_.labs[lab], lab);
    return found;
  }

  // Round the ring: 0 to 3.
  int steps(Place from, Lab to) const {
    if (from == place_of(to)) return 0;
    const PlaceSet next = p_.ring.labs_next_to(from);
    if (next.contains(place_of(to))) return 1;
    return (next & p_.ring.labs_next_to(place_of(to))).empty() ? 3 : 2;
  }

  void show_seat(const SharedInputs& in, int lead, auto& see) const {
    int most = 0;
    for (const Player player : rules_.everyone)
      most = (std::max)(most, int{p_.achieved_sizes[player]});
    see(in.players[rules_.options.players]);
    see(in.hand[p_.hand_sizes[seat_]]);
    see(in.held[held_.size()]);
    see(in.to_target[rules_.options.target - p_.achieved_sizes[seat_]]);
    see(in.anyone_to_target[rules_.options.target - most]);
    see(in.center[(p_.center_size + 3) / 4]);
    see(in.lead[lead]);
    see(in.waiting_points[scaled(deck_.points(unchecked(seat_)))]);
    if (p_.step == Step::choose && p_.player == seat_) see(in.choosing);
    if (p_.lying.contains(seat_)) see(in.lying);
    if (p_.meeples[seat_] == Place::center) see(in.in_center);
  }

  void show_place(Place place, auto& see) const {
    const auto& in = policy_inputs;
    if (place == Place::center) {
      if (!target_reached(rules_, p_)) return see(in.go_center);
      see(in.ends_with_lead[guessed_lead()]);
      return see(in.ends_winning[wins_by_ending() / 2]);
    }
    const Lab lab = lab_at(place);
    for (const Experiment each : held_& deck_.for_lab(lab)) {
      see(in.delivery_lacks[lacks(each, hand_)]);
      if (lacks(each, hand_) == 0) see(in.delivery_points[points(each)]);
    }
    if (plan_) see(in.steps_after[steps(place, deck_[*plan_].lab)]);
    see(in.lab_size[p_.lab_sizes[lab]]);
    see(in.ways_on[(p_.ring.labs_next_to(place) - places_of(p_.trails.of(seat_))).size()]);
    const Maybe<Player> owner = p_.trails[lab];
    see(owner ? in.owner_to_target[rules_.options.target - p_.achieved_sizes[*owner]]
              : in.unclaimed);
    int visitors = 0;
    for (const Player other : rules_.everyone - PlayerSet{seat_}) {
      visitors += p_.ring.labs_next_to(p_.meeples[other]).count(place);
    }
    see(in.visitors[visitors]);
  }

  void show_card(Card card, auto& see) const {
    const auto& in = policy_inputs;
    if (to_int(card) < deck_.kinds()) return show_part(card, see);
    const Experiment experiment = experiment_of(card);
    const Lab lab = deck_[experiment].lab;
    int rarest = max_copies;
    for (const Card part : parts_of(experiment) - hand_ - here_.distinct()) {
      rarest = (std::min)(rarest, deck_.all().count(part));
    }
    see(in.rarest[rarest]);
    see(in.lacks[lacks(experiment, hand_)]);
    see(in.lacks_here[lacks(experiment, hand_ | here_.distinct())]);
    see(in.points[points(experiment)]);
    see(in.steps[steps(whereabouts(p_), lab)]);
    if (valid_.contains(experiment)) see(in.valid);
    if (p_.trails.of(seat_).contains(lab)) see(in.under_own_trail);
  }

  void show_part(Card part, auto& see) const {
    const auto& in = policy_inputs;
    const ExperimentSet others = offered();
    const bool last = here_.count(part) == 1;
    see(in.copies[deck_.all().count(part)]);
    see(in.copies_here[here_.count(part)]);
    if (last && needing(part, valid_) > 0) see(in.spoils);
    if (last && needing(part, others & deck_.for_lab(current_lab(p_))) > 0) see(in.for_this_lab);
    if (hand_.contains(part) && p_.step == Step::choose) return see(in.duplicate);
    see(in.wanted_by[needing(part, held_)]);
    if (plan_ && parts_of(*plan_).contains(part)) see(in.for_plan);
    if (needing(part, others) > 0) see(in.for_offer);
  }

  const Rules& rules_;
  const Deck& deck_;
  const Position& p_;
  Player seat_;
  CardSet hand_;
  int all_points_ = (std::max)(deck_.points(deck_.experiments()), 1);
  ExperimentSet held_;      // that can score
  Maybe<Experiment> plan_;  // the held one that is nearest to complete, and of those the dearest
  Pile here_;               // what it is choosing from
  ExperimentSet valid_;     // of those
  mutable std::optional<int> wins_;
};

}  // namespace tablerules::jelly_monster_lab::detail
