// Every way of asking for the legal moves gives the same ones.
#include <algorithm>
#include <functional>
#include <numeric>

#include "check/promises.hpp"

namespace tablerules::checks {
namespace {

void test_menu(const AnyState& state, Player seat) {
  const AnyGame& game = state.game();
  const bool may_act =
      seat == state.to_move() || (is_seat(seat) && state.waiting_for().contains(seat));
  demand(state.queries().legal(state.bytes(), seat, {}) <= game.facts().max_moves,
         name_of(seat) + " is offered more than max_moves");
  const std::vector<int> listed = state.legal_actions(seat);
  demand(listed.empty() != may_act, name_of(seat) + " is waited for, but is offered nothing");
  demand(std::adjacent_find(listed.begin(), listed.end(), std::greater_equal()) == listed.end(),
         "the menu is not in rising order of ids, which is the order of Move's kinds");

  for (int id = 0; id < game.lexicon().action_ids(); ++id) {
    const std::optional<Row> refusal = (state.queries().check)(state.bytes(), seat, id);
    if (std::binary_search(listed.begin(), listed.end(), id) == refusal.has_value()) {
      throw Breach{quoted_action(game, id) + " by " + name_of(seat) + " is " +
                   (refusal ? "offered, but refused" : "neither offered nor refused")};
    }
    demand(!refusal || game.lexicon().refusals().contains(*refusal),
           "a refusal has a value outside its domain");
  }
  for (std::size_t n = 0; n <= listed.size(); ++n) {
    const int expected = n < listed.size() ? listed[n] : -1;
    demand(game.engine().nth(state.bytes(), seat, to_int(n)).value_or(-1) == expected,
           "the menu's nth move is not the nth of its list");
  }
  demand(!is_seat(seat) || state.view(seat).legal_actions() == listed,
         name_of(seat) + " is offered other moves on its view");
}

void test_ticket(const AnyState& state, Rng& rng) {
  const std::vector<int> actions = state.legal_actions();
  std::vector<int> tickets = state.weights();
  const int most = is_seat(state.to_move()) ? 1 : 1 << 30;
  for (const int weight : tickets) {
    demand(weight >= 1 && weight <= most, "a weight is 1 for a player, and 1 or more for chance");
  }
  std::partial_sum(tickets.begin(), tickets.end(), tickets.begin());
  Rng same = rng;
  const int ticket = random_below(same, tickets.back());
  const auto holder = std::upper_bound(tickets.begin(), tickets.end(), ticket) - tickets.begin();
  demand(state.random_action(rng) == actions[static_cast<std::size_t>(holder)],
         "a random move is not the holder of the ticket that was drawn");
}

void test_playout(const AnyState& state, Rng& rng) {
  Rng same = rng;
  AnyState stepped = state;
  int steps = 0;
  while (const auto action = stepped.random_action(same)) steps += to_int(stepped.advance(*action));
  AnyState played = state;
  demand(played.advance_to_end(rng) == steps && played == stepped && rng == same,
         "a playout from here is not one random move after another");
}

}  // namespace

void test_moves(Trial& trial) {
  trial.visit(1500, [](const Moment& now) {
    const AnyState& state = now.state;
    const PlayerSet waiting = state.waiting_for();
    demand(waiting.empty() ? !is_seat(state.to_move()) : state.to_move() == waiting.lowest(),
           "the mover is not the lowest waiting seat");
    demand(all_seats(state.game().players()).contains(waiting), "an empty seat is waited for");
    for (int seat = -1; seat < state.game().players(); ++seat) {
      test_menu(state, static_cast<Player>(seat));
    }
  });
}

void test_chance(Trial& trial) {
  trial.visit(2000, [&](const Moment& now) {
    if (now.next_action()) test_ticket(now.state, trial.rng());
  });
  if (!trial.games_end()) return;
  trial.visit(50, [&](const Moment& now) { test_playout(now.state, trial.rng()); });
}

void test_order(Trial& trial) {
  Rng& rng = trial.rng();
  trial.visit(1500, [&](const Moment& now) {
    const PlayerSet seats = now.state.waiting_for();
    if (!seats.several()) return;
    PerPlayer<int> actions;
    for (const Player seat : seats) actions[seat] = now.state.random_action(rng, seat).value_or(-1);

    AnyState in_order = now.state;
    AnyState shuffled = now.state;
    std::string order;
    PlayerSet left = seats;
    for (const Player seat : seats) {
      const Player other = random_element(rng, left);
      left.erase(other);
      order += (order.empty() ? "" : ", ") + quoted_action(now.state.game(), actions[other]) +
               " by " + name_of(other);
      demand(in_order.advance(actions[seat], seat) && shuffled.advance(actions[other], other),
             "one waiting seat's move has made another's illegal");
    }
    demand(shuffled == in_order, order + " leads elsewhere than in the order of the seats");
  });
}

}  // namespace tablerules::checks
