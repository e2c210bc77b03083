// What every game on the list of games is held to: the promises of `tablerules check`, and then
// that its own types and the C ABI say the same as the run-time library.
#pragma once

#include <algorithm>
#include <random>
#include <type_traits>

#include <gtest/gtest.h>

#include "suite/checks.hpp"
#include "tablerules/play/playout.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/typed.hpp"

namespace tablerules::test {

template <class G>
Subject subject_of();

template <class G>
class EveryGame : public testing::Test {
 protected:
  using State = typename G::State;

  static Subject subject() { return subject_of<G>(); }

  static G typed_game(const Record& record) {
    const auto& options = record.start().game().options();
    return G::create(detail::read_options<typename G::Options>(options).value()).value();
  }

  // visit(game, state, run-time state, next action or -1)
  static void for_each_state(int positions, auto visit) {
    const Record* last = nullptr;
    std::optional<G> game;
    trial_of(subject()).visit(positions, [&](const checks::Moment& now) {
      if (last != &now.game) game = typed_game(now.game);
      last = &now.game;
      if (HasFailure()) return;
      visit(*game, from_any(*game, now.state).value(), now.state, now.next_action().value_or(-1));
      EXPECT_FALSE(HasFailure()) << "at " << to_json(now.state);
    });
  }

  static std::vector<int> ids(const G& game, const typename G::MoveList& moves) {
    std::vector<int> list;
    for (const auto move : moves) list.push_back(game.id(move));
    return list;
  }

  static void check_seat(const G& game, const State& state, Player seat) {
    const std::vector<int> listed = ids(game, game.legal_moves(state, seat));
    std::vector<int> allowed;
    for (int id = 0; const auto move = game.move(id); ++id) {
      if (!game.check(state, seat, *move)) allowed.push_back(id);
    }
    ASSERT_EQ(listed, allowed);

    const bool may_act =
        seat == game.to_move(state) || (is_seat(seat) && game.waiting_for(state).contains(seat));
    ASSERT_EQ(listed.empty(), !may_act);
    ASSERT_EQ(game.count_moves(state, seat), to_int(listed.size()));
    ASSERT_LE(to_int(listed.size()), game.facts().max_moves);
    for (std::size_t n = 0; n < listed.size(); ++n) {
      ASSERT_TRUE(game.nth_move(state, seat, to_int(n)) == game.move(listed[n]));
      ASSERT_EQ(listed[n] >= game.facts().player_ids, seat == Player::chance);
    }
    ASSERT_FALSE(game.nth_move(state, seat, to_int(listed.size())));
    if (is_seat(seat)) {
      ASSERT_EQ(ids(game, game.legal_moves(game.view(state, seat))), listed);
    }
  }
};

TYPED_TEST_SUITE_P(EveryGame);

TYPED_TEST_P(EveryGame, ListCountNthCheckAndViewAgreeOnEveryId) {
  this->for_each_state(500, [](const auto& game, const auto& state, const AnyState& any, int) {
    for (int seat = -1; seat < game.players(); ++seat) {
      TestFixture::check_seat(game, state, static_cast<Player>(seat));
    }
    ASSERT_EQ(TestFixture::ids(game, game.legal_moves(state)), any.legal_actions());
  });
}

TYPED_TEST_P(EveryGame, ARandomMoveIsTheHolderOfOneDrawnTicket) {
  Rng rng;
  this->for_each_state(500, [&](const auto& game, const auto& state, const AnyState&, int action) {
    std::vector<int> tickets;
    game.for_each_move(state, game.to_move(state), [&](typename TypeParam::Move move, int weight) {
      ASSERT_GT(weight, 0);
      tickets.insert(tickets.end(), static_cast<std::size_t>(weight), game.id(move));
    });
    Rng same = rng;
    const auto move = game.random_move(state, rng);
    ASSERT_EQ(move.has_value(), action >= 0);
    if (!move) return;
    ASSERT_EQ(game.id(*move),
              tickets[static_cast<std::size_t>(random_below(same, to_int(tickets.size())))]);
    ASSERT_EQ(game.weight(state, *move),
              std::count(tickets.begin(), tickets.end(), game.id(*move)));
  });
}

TYPED_TEST_P(EveryGame, APlayoutIsOneRandomMoveAfterAnother) {
  Rng rng;
  this->for_each_state(50, [&](const auto& game, const auto& state, const AnyState&, int) {
    Rng same = rng;
    auto stepped = state;
    int steps = 0;
    for (; const auto move = game.random_move(stepped, same); ++steps) {
      const PlayerSet waiting = game.waiting_for(stepped);
      ASSERT_EQ(game.to_move(stepped), waiting.empty() ? Player::chance : waiting.lowest());
      game.advance_unchecked(stepped, *move);
    }
    auto played = state;
    ASSERT_EQ(advance_to_end(game, played, rng), steps);
    ASSERT_TRUE(played == stepped && rng == same);
  });
}

TYPED_TEST_P(EveryGame, ApplyingGivesANewStateAndLeavesTheOld) {
  static_assert(std::is_trivially_copyable_v<typename TypeParam::State>);
  this->for_each_state(
      1000, [](const auto& game, const auto& state, const AnyState& any, int action) {
        if (action < 0) return;
        typename TypeParam::EventLog log{Player{0}};
        const auto next = game.apply(state, game.move_unchecked(action), log).value();
        ASSERT_TRUE(state == from_any(game, any).value());
        ASSERT_TRUE(next == from_any(game, any.apply(action).value()).value());
        std::vector<Row> rows;
        for (const auto& event : log.events) rows.push_back(event.row());
        ASSERT_TRUE(rows == any.events(action, Player{0}).value());
      });
}

TYPED_TEST_P(EveryGame, NothingAllocatesFromStartToEnd) {
  const checks::Trial trial = trial_of(this->subject());
  for (const Record& record : trial.games()) {
    const TypeParam game = this->typed_game(record);
    auto state = from_any(game, record.start()).value();
    std::minstd_rand engine(1);  // any standard engine will do
    const std::size_t before = allocations();
    const auto end = play_out(game, state, engine);
    for (int step = 0; step < 200 && game.to_move(state) != Player::over; ++step) {
      typename TypeParam::EventLog log;
      state = game.apply(state, game.legal_moves(state).back(), log).value();
      game.legal_moves(game.view(state, Player{0}));
    }
    game.returns(end);
    ASSERT_EQ(allocations(), before);
    ASSERT_EQ(game.to_move(end), Player::over);
  }
}

TYPED_TEST_P(EveryGame, KeepsEveryPromise) { check_promises(this->subject()); }
TYPED_TEST_P(EveryGame, PerftMatches) { check_perft(this->subject()); }
TYPED_TEST_P(EveryGame, ARunFollowsFromItsStreams) { check_streams(this->subject()); }
TYPED_TEST_P(EveryGame, TheCAbiAgrees) { check_c_abi(this->subject()); }

REGISTER_TYPED_TEST_SUITE_P(EveryGame, ListCountNthCheckAndViewAgreeOnEveryId,
                            ARandomMoveIsTheHolderOfOneDrawnTicket,
                            APlayoutIsOneRandomMoveAfterAnother,
                            ApplyingGivesANewStateAndLeavesTheOld, NothingAllocatesFromStartToEnd,
                            KeepsEveryPromise, PerftMatches, ARunFollowsFromItsStreams,
                            TheCAbiAgrees);

}  // namespace tablerules::test
