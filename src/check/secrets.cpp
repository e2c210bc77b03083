// A viewer gets what it may know, and nothing more.
//
// No test can know what the rules mean to hide. But a game says so three times, in its events, its
// views and its sampler, and each is held against the others.
#include <algorithm>
#include <set>

#include "check/promises.hpp"
#include "engine/twins.hpp"
#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/json.hpp"

namespace tablerules::checks {
namespace {

using Rows = std::vector<Row>;

Rows told(const AnyState& state, int action, Player viewer) {
  return demand(state.events(action, viewer), "an offered move is refused");
}

AnyState after(const AnyState& state, int action) {
  return demand(state.apply(action), "an offered move is refused");
}

// One step in one world.
struct Taken {
  const AnyState& state;
  int action;
};

// The cards of a declared rack that differs between two positions' cells, if one does.
const Domain* differing_rack(const detail::Shape& shape, const Cell* ours, const Cell* theirs) {
  const std::vector<detail::Shape>& parts = shape.parts;
  if (parts.empty() || std::equal(ours, ours + shape.cells, theirs)) return nullptr;
  if (shape.rack) return &shape.domain;
  for (std::size_t part = 0, at = 0; to_int(at) < shape.cells; part = (part + 1) % parts.size()) {
    if (const Domain* cards = differing_rack(parts[part], ours + at, theirs + at)) return cards;
    at += static_cast<std::size_t>(parts[part].cells);
  }
  return nullptr;
}

Rows blanked(Rows rows, const Vocabulary& vocabulary, const auto& is_blank) {
  for (Row& row : rows) {
    const std::vector<Parameter>& parameters = vocabulary.kind_of(row).parameters;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      if (is_blank(parameters[at])) row.set(at, 0);
    }
  }
  return rows;
}

// Everyone sees which of a rack's places a move handles, though a view may keep no trace of it. So
// two moves that leave a rack differently need only tell the same cards and Secrets, unless they
// themselves differ in nothing but a card.
bool differ_only_in_places(const AnyState& state, int action, int other, Player viewer) {
  const Lexicon& lexicon = state.game().lexicon();
  const Domain* cards =
      differing_rack(state.game().engine().description().state_shape,
                     cells_of(after(state, action)).data(), cells_of(after(state, other)).data());
  if (cards == nullptr) return false;
  const auto is_card = [&](const Parameter& each) {
    return Range{each.domain} == Range{*cards} && each.domain.names == cards->names;
  };
  const auto is_place = [&](const Parameter& each) { return !is_card(each) && !each.secret; };
  const auto places_named = [&](int taken) {
    return blanked({lexicon.action_row(taken)}, lexicon.actions(), is_card);
  };
  const auto values_told = [&](int taken) {
    return blanked(told(state, taken, viewer), lexicon.events(), is_place);
  };
  return places_named(action) != places_named(other) && values_told(action) == values_told(other);
}

// Two steps that leave a viewer knowing the same must have told it the same. It knows its view, its
// recall, and for the moment what the game shows and then forgets. Gives the difference, if any.
std::optional<std::string> told_apart(Taken ours, Taken theirs, Player viewer) {
  const AnyGame& game = ours.state.game();
  const Vocabulary& events = game.lexicon().events();
  const auto known = [&](Rows rows) {
    std::erase_if(rows, [&](const Row& event) {
      return !game.engine().recalls(event) && !events.kind_of(event).forgotten;
    });
    return rows;
  };
  const Rows one = told(ours.state, ours.action, viewer);
  const Rows other = told(theirs.state, theirs.action, viewer);
  if (one == other || known(one) != known(other) ||
      after(ours.state, ours.action).view(viewer) !=
          after(theirs.state, theirs.action).view(viewer)) {
    return std::nullopt;
  }

  const auto [first, second] = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
  const auto text = [&](auto event, const Rows& of) {
    return event == of.end() ? "nothing" : quote(events.text(*event));
  };
  return name_of(viewer) + " has the same view, but is told " + text(first, one) + " or " +
         text(second, other) + ". If the event " +
         quote(events.kind_of(first != one.end() ? *first : *second).code) +
         " gives a secret away, hide that in a Secret; if the game shows it openly and then " +
         "forgets it, give the event `static constexpr bool forgotten = true`";
}

// Against another action in the same world, unless the two differ in nothing that lasts.
void test_other_action(const Moment& now, int other, Player viewer) {
  const int action = *now.next_action();
  if (after(now.state, action) == after(now.state, other)) return;
  const auto difference = told_apart({now.state, action}, {now.state, other}, viewer);
  if (!difference || differ_only_in_places(now.state, action, other, viewer)) return;
  const AnyGame& game = now.state.game();
  throw Breach{"after " + quoted_action(game, action) + " or " + quoted_action(game, other) + ", " +
               *difference};
}

// Against the same step in another world that fits the view.
void test_other_world(const Moment& now, const AnyState& twin, Player viewer, Rng& rng) {
  const int action = *now.next_action();
  const Player mover = now.state.to_move();
  // What a sampler gets wrong is for the promises about samples to say.
  if (twin == now.state || twin.to_move() != mover) return;
  std::vector<int> others{action};
  if ((twin.check)(action)) {  // such as a card from a hand that is another there
    if (viewer == mover || detail::lookalike(now.state, mover, action, twin, viewer)) return;
    others = some_actions(twin, 4, rng);
  }
  for (const int other : others) {
    const auto difference = told_apart({now.state, action}, {twin, other}, viewer);
    if (!difference) continue;
    throw Breach{"after " + quoted_action(twin.game(), action) + " here, or " +
                 quoted_action(twin.game(), other) + " in a position that looks the same, " +
                 *difference + ". That position is " + to_json(twin)};
  }
}

// Takes `other` in place of the game's next action, which its events keep from the viewer, and
// plays on beside the game for as long as the viewer is told the same. This twin owes nothing to
// the view, as a sample would.
void test_what_views_hold(const Moment& now, int other, Player viewer) {
  const std::vector<int>& actions = now.game.actions();
  AnyState state = after(now.state, actions[now.step]);
  AnyState twin = after(now.state, other);
  for (std::size_t step = now.step + 1; step < (std::min)(actions.size(), now.step + 100); ++step) {
    // Whose step it is, and at what, is told openly too.
    if (state.waiting_for() != twin.waiting_for() || state.prompt() != twin.prompt()) return;
    if (state.view(viewer) != twin.view(viewer)) {
      const AnyGame& game = state.game();
      throw Breach{"with " + quoted_action(game, other) + " in place of step " +
                       std::to_string(now.step + 1) + ", " +
                       quoted_action(game, actions[now.step]) + ", " + name_of(viewer) +
                       " is shown the same events, but has another view",
                   Moment{now.game, step, state}.so_far()};
    }
    const auto alike = detail::lookalike(state, state.to_move(), actions[step], twin, viewer);
    if (!alike) return;
    state = after(state, actions[step]);
    twin = after(twin, *alike);
  }
}

// A cell in which no sample differs from the first, although the truth does.
std::optional<std::size_t> stuck_cell(const AnyState& truth, const AnySampler& sampler, Rng& rng) {
  const std::vector<Cell> real = cells_of(truth);
  const std::vector<Cell> first = cells_of(sampler.draw(rng));
  std::vector<std::size_t> stuck;
  for (std::size_t at = 0; at < real.size(); ++at) {
    if (real[at] != first[at]) stuck.push_back(at);
  }
  for (int draws = 0; draws < 2000 && !stuck.empty(); ++draws) {
    const std::vector<Cell> cells = cells_of(sampler.draw(rng));
    std::erase_if(stuck, [&](std::size_t at) { return cells[at] != first[at]; });
  }
  return stuck.empty() ? std::nullopt : std::optional(stuck.front());
}

std::string field_at(const AnyGame& game, std::size_t cell) {
  std::vector<ObservationField> fields;
  detail::list_fields(game.engine().description().state_shape, "", fields);
  std::erase_if(fields, [&](const auto& field) { return field.offset > to_int(cell); });
  return fields.back().name;
}

std::vector<std::optional<Row>> refusals_of(const detail::AnyPosition& at, Player seat) {
  std::vector<std::optional<Row>> rows(static_cast<std::size_t>(at.game().lexicon().action_ids()));
  for (std::size_t id = 0; id < rows.size(); ++id) {
    rows[id] = (at.queries().check)(at.bytes(), seat, to_int(id));
  }
  return rows;
}

// What a viewer is answered on its view is true of `state`, which has that view.
void test_answers(const AnyView& view, const AnyState& state) {
  const Player viewer = view.viewer();
  const auto same = [&](bool kept, const char* what) {
    if (kept) return;
    throw Breach{std::string(what) + " for " + name_of(viewer) + " cannot be told from its view; " +
                 "see the position " + to_json(state)};
  };
  same(view.to_move() == state.to_move() && view.waiting_for() == state.waiting_for(), "the mover");
  same(view.prompt() == state.prompt(), "the prompt");
  same(view.winners() == state.winners(), "the result");
  same(view.legal_actions() == state.legal_actions(viewer), "the menu");
  same(refusals_of(view, viewer) == refusals_of(state, viewer), "a refusal");
  const SeenScores scores = view.scores();
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    same(!scores[seat] || *scores[seat] == state.scores()[seat], "a score");
  }
  const std::vector<int> actions = view.legal_actions();
  for (std::size_t at = 0; at < actions.size(); at += 1 + actions.size() / 8) {
    const Preview<Row> preview = demand(view.preview(actions[at]), "a preview");
    Rows events = demand(state.events(actions[at], viewer, viewer), "an offered move is refused");
    if (!preview.complete) events.resize((std::min)(events.size(), preview.events.size()));
    same(preview.events == events, "a preview");
  }
}

}  // namespace

void test_events(Trial& trial) {
  trial.visit(1500, [&](const Moment& now) {
    if (!now.next_action()) return;
    const std::vector<int> others = some_actions(now.state, 6, trial.rng());
    for (const Player viewer : viewers(now.state.game())) {
      if (now.state.game().facts().has_secrets) {
        const AnySampler sampler(now.state.view(viewer));
        for (int twins = 0; twins < 4; ++twins) {
          test_other_world(now, sampler.draw(trial.rng()), viewer, trial.rng());
        }
      }
      if (viewer == now.state.to_move()) continue;  // it knows its own move
      for (const int other : others) test_other_action(now, other, viewer);
    }
  });
}

void test_views(Trial& trial) {
  trial.visit(600, [&](const Moment& now) {
    if (!now.next_action()) return;
    const int action = *now.next_action();
    for (const int other : some_actions(now.state, 2, trial.rng())) {
      if (told(now.state, other, Player::referee) == told(now.state, action, Player::referee)) {
        continue;
      }
      for (const Player viewer : viewers(now.state.game())) {
        if (viewer == now.state.to_move()) continue;
        if (told(now.state, other, viewer) != told(now.state, action, viewer)) continue;
        test_what_views_hold(now, other, viewer);
      }
    }
  });
}

void test_samples(Trial& trial) {
  Rng& rng = trial.rng();
  bool hides = false;
  trial.visit(600, [&](const Moment& now) {
    for (const Player viewer : viewers(now.state.game())) {
      const AnyView view = now.state.view(viewer);
      const AnySampler sampler(view);
      Rng same = rng;
      const AnyState sample = sampler.draw(rng);
      const std::string whose = "a sample for " + name_of(viewer);
      demand(sample == sampler.draw(same), whose + " does not follow from the engine alone");
      demand(sample.view(viewer) == view, whose + " has another view");
      const Fault found = sample.game().engine().audit(sample.bytes());
      demand(found.empty(), whose + " is unsound: " + std::string(found));
      AnyState copy = sample;
      demand(sample.game().engine().load_state(cells_of(sample).data(), copy.bytes()).empty() &&
                 copy == sample,
             whose + " has a field that its snapshot loses");
      hides = hides || sample != now.state;
    }
  });
  shown_by([&] { return trial.games().front(); },
           [&] {
             demand(hides || !trial.game().facts().has_secrets,
                    "the game has a Sight, but every view gives the whole position away");
           });

  // One true position may simply be a rare one.
  std::set<const Record*> games;
  trial.visit(150, [&](const Moment& now) {
    const auto viewer = static_cast<Player>(random_below(rng, now.state.game().players() + 1));
    const AnyView view = now.state.view(viewer);
    const auto cell = stuck_cell(now.state, AnySampler(view), rng);
    if (!cell || (games.insert(&now.game), games.size() < 3)) return;
    throw Breach{"the samples for " + name_of(view.viewer()) + " always deal the field " +
                 field_at(now.state.game(), *cell) + " one way, which is not the true one"};
  });
}

void test_secrets(Trial& trial) {
  trial.visit(300, [&](const Moment& now) {
    for (const Player viewer : viewers(now.state.game())) {
      const AnyView view = now.state.view(viewer);
      test_answers(view, now.state);
      test_answers(view, AnySampler(view).draw(trial.rng()));
    }
  });
}

}  // namespace tablerules::checks
