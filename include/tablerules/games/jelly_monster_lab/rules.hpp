// The Jelly Monster Lab, by Adela Torre. The rules are in docs/games. Here is what holds throughout
// a game; setup.hpp and turn.hpp have its steps, and steps.hpp chooses among them.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "tablerules/core/rules.hpp"
#include "tablerules/games/jelly_monster_lab/events.hpp"
#include "tablerules/games/jelly_monster_lab/moves.hpp"
#include "tablerules/games/jelly_monster_lab/read_deck.hpp"
#include "tablerules/games/jelly_monster_lab/refusals.hpp"

namespace tablerules::jelly_monster_lab::detail {

struct Rules {
  using Options = jelly_monster_lab::Options;
  using Position = jelly_monster_lab::Position;
  using Sight = jelly_monster_lab::Sight;
  using Move = jelly_monster_lab::Move;
  using Event = jelly_monster_lab::Event;
  using Refusal = jelly_monster_lab::Refusal;
  using Prompt = jelly_monster_lab::Prompt;
  class Sampler;

  static constexpr Title title{"jelly-monster-lab", "The Jelly Monster Lab",
                               "leave monsters in a ring of labs for others to check"};
  // A lab with every card in it, and `done`.
  static constexpr int max_moves = max_kinds + max_experiments + 1;
  // Entering a lab: the step, the posture and the check; every card, achieved or found; the lab
  // forgotten, the trail and the hand.
  static constexpr int max_events = 3 + (max_kinds * max_copies + max_experiments) + 3;

  // Where cards went, which of them the viewer saw, and what ties that to the table.
  static bool recalls(const Event& event) {
    if (event.is<events::CardFound>()) return static_cast<bool>(event.as<events::CardFound>().card);
    return event.is<events::PartDealt>() || event.is<events::ExperimentDrawn>() ||
           event.is<events::LabChecked>() || event.is<events::ExperimentAchieved>() ||
           event.is<events::TrailLaid>() || event.is<events::HandAdded>() ||
           event.is<events::CardKept>() || event.is<events::CardsLeft>() ||
           event.is<events::CardDropped>();
  }

  static Result<Rules> create(const Options& options) {
    auto deck = read_deck(options);
    if (!deck) return deck.error();
    return Rules{options, *std::move(deck)};
  }

  Options options;
  Deck deck;
  PlayerSet everyone = all_seats(options.players);
  int part_cards = deck.parts().size();
  int experiment_cards = deck.experiments().size();
};

inline constexpr std::array<std::string_view, 7> step_names{"ring",   "deal", "first-draw", "move",
                                                            "choose", "draw", "over"};

template <class T>
auto named_by(const Deck& deck, int count) {
  return named({0, count - 1}, [&deck](int value) { return deck.name(static_cast<T>(value)); });
}

inline auto domain(const Rules& rules, Part /*type*/) {
  return named_by<Part>(rules.deck, rules.deck.kinds());
}
inline auto domain(const Rules& rules, Experiment /*type*/) {
  return named_by<Experiment>(rules.deck, rules.experiment_cards);
}
inline auto domain(const Rules& rules, Card /*type*/) {
  return named_by<Card>(rules.deck, rules.deck.kinds() + rules.experiment_cards);
}
inline auto domain(const Rules& /*rules*/, Lab /*type*/) {
  return named({0, lab_count - 1}, [](int lab) { return name_of(static_cast<Lab>(lab)); });
}
inline auto domain(const Rules& /*rules*/, Place /*type*/) { return named(place_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }
inline Range domain(const Rules& /*rules*/, Slot /*type*/) { return {0, lab_count - 1}; }

inline Bounds bounds(const Rules& rules) {
  const int longest_turn = 1 + hand_limit + 1;  // go, keep a full hand, done
  const int ring_steps = rules.options.random_labs ? lab_count : 0;
  return {.score = {0, rules.deck.points(rules.deck.experiments())},
          .player_steps = rules.options.max_turns * longest_turn,
          .chance_steps = ring_steps + rules.part_cards + rules.experiment_cards};
}

inline Player mover(const Rules& /*rules*/, const Table& t) {
  if (t.step == Step::move || t.step == Step::choose) return t.player;
  return t.step == Step::over ? Player::over : Player::chance;
}

inline int score(const Rules& rules, const Position& p, Player player) {
  return rules.deck.points(p.achieved[player]);
}

inline bool out_of_turns(const Rules& rules, const Table& t) {
  return t.turns == rules.options.max_turns;
}

// Why a move is refused, if it is.
using Verdict = std::optional<Refusal>;

}  // namespace tablerules::jelly_monster_lab::detail
