#include "promises.hpp"

#include "cells.hpp"
#include "fuzz.hpp"
#include "samples.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::fuzz {
namespace {

// As `require`, but the position is only written out when it is needed.
template <class At>
void require_of(const At& at, bool holds, std::string_view promise) {
  if (!holds) require(false, promise, to_json(at));
}

void check_view(const AnyView& view) {
  const AnyGame& game = view.game();
  const Layout layout(view);
  require_of(view, layout.load(layout.cells(view)) == view, "every view loads");
  require_of(view, game.lexicon().prompts().contains(view.prompt()), "a prompt is in its bounds");
  require_of(view, !view.picture().empty(), "a view has a picture");
  Cells cells(static_cast<std::size_t>(game.facts().observation_size));
  require_of(view, view.observe(cells, Frame::relative), "an observation has the stated size");
}

// The costly queries, about a step that is about to be taken.
void check_step(const AnyState& state, Player seat, int action, Rng& rng) {
  const AnyGame& game = state.game();
  const Lexicon& lexicon = game.lexicon();
  require_of(state, !state.picture().empty(), "a state has a picture");
  check_view(state.view(any_viewer(game, rng)));

  const std::vector<int> legal = state.legal_actions(seat);
  require_of(state, std::ssize(legal) <= game.facts().max_moves, "max_moves bounds a list");
  for (int tries = 0; tries < 8; ++tries) {
    const int other = random_below(rng, lexicon.action_ids());
    const std::optional<Row> refusal = state.queries().check(state.bytes(), seat, other);
    const bool listed = std::binary_search(legal.begin(), legal.end(), other);
    require_of(state, listed != refusal.has_value(), "the check agrees with the list");
    require_of(state, !refusal || lexicon.refusals().contains(*refusal), "a refusal is in bounds");
  }

  const std::vector<Row> events = state.events(action, Player::referee, seat).value();
  require_of(state, std::ssize(events) <= game.facts().max_events, "max_events bounds a step");
  for (const Row& event : events) {
    if (lexicon.events().contains(event)) continue;
    require(false, "an event is in its bounds",
            std::string(lexicon.events().kind_of(event).code) + " after " +
                lexicon.action_text(action) + " in " + to_json(state));
  }
}

}  // namespace

void check_play(const AnyState& start) {
  const Facts& facts = start.game().facts();
  const Layout layout(start);
  Rng rng(start.hash());
  AnyState state = start;
  const bool is_brief = !one_in(16, rng);
  for (int step = 0, decisions = 0; state.to_move() != Player::over; ++step) {
    if (is_brief && step == 12) return;
    const bool chance = state.to_move() == Player::chance;
    const Player seat = chance ? Player::chance : random_element(rng, state.waiting_for());
    const std::optional<int> action = state.random_action(rng, seat);
    require_of(state, action.has_value(), "whoever is to move has a move");
    if (step < 1 || one_in(step, rng)) check_step(state, seat, action.value_or(0), rng);

    const AnyState before = state;
    require_of(before, state.advance(action.value_or(0), seat), "a listed move is legal");
    // Loading costs far more than a step, and a game can have a hundred thousand.
    if ((step < 256 || step % 32 == 0) && layout.load(layout.cells(state)) != state) {
      const Result<AnyState> again = state_from_json(to_json(state));
      require(false, "what is reached loads",
              (again ? "it loads as another state" : again.error().message) + ", after " +
                  start.game().lexicon().action_text(action.value_or(0)) + " in " +
                  to_json(before));
    }
    decisions += chance ? 0 : 1;
    require_of(start, decisions <= facts.max_player_steps, "max_player_steps bounds a game");
  }
  for (const int score : state.scores()) {
    require_of(state, Range{facts.min_score, facts.max_score}.contains(score),
               "scores are bounded");
  }
  check_view(state.view(any_viewer(state.game(), rng)));
}

void check_resampling(const AnyView& view) {
  check_view(view);
  Rng rng(view.hash());
  const AnySampler sampler(view);
  for (int draw = 0; draw < 2; ++draw) {
    const AnyState state = sampler.draw(rng);
    const Layout layout(state);
    require_of(view, state.view(view.viewer()) == view, "a drawn state has the view");
    require_of(view, layout.load(layout.cells(state)) == state, "a drawn state loads");
    if (draw == 0) check_play(state);
  }
  const std::optional<int> choice = choose_action(view, {Bot::Kind::mcts, 2}, rng);
  require_of(view, choice ? !view.check(*choice) : view.legal_actions().empty(),
             "a bot chooses a legal move");
}

}  // namespace tablerules::fuzz
