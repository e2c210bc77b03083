// What a client shows of The Jelly Monster Lab. text/client.hpp lists these declarations.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/games/jelly_monster_lab/look/monsters.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::jelly_monster_lab::detail {

inline Message lesson_text(const Rules& rules) {
  return joined(
      "\n\n",
      {say("Build monsters for others to find. An experiment card names a lab and some parts. "
           "Leave the card in that lab together with its parts, and it scores for you when a rival "
           "walks in."),
       say("In a turn you move: from the center to any lab, or from a lab to the next one in the "
           "ring, either way round. In a lab you check the last visitor's work, lay your trail, "
           ""
           "put down your whole hand, and keep up to {limit} of the cards there. You cannot enter "
           "a lab that holds your own trail.",
           {{"limit", hand_limit}}),
       say("Going to the center draws you a new experiment, if your hand has room. You lie down in "
           "the first lab after the center, and cannot go back until you have stood up in another. "
           "With nowhere to go you are locked, and drop a card instead."),
       counted(rules.options.target,
               say("The game ends when anyone enters the center while a player has achieved "
                   "{target} or more experiments. The most points win, and they are secret until "
                   "then.",
                   {{"target", rules.options.target}}))});
}

inline Message notice_text(const Rules& rules) {
  const Options ours;
  if (rules.options.parts != ours.parts && rules.options.experiments != ours.experiments) return {};
  return say(
      "The default experiment cards and the numbers of each part are our own, not the printed "
      "game's. Set the options parts and experiments to play with the cards in your box.");
}

inline Message help_on(const Deck& deck, Part part) {
  int wanted = 0;
  for (const Experiment each : deck.experiments()) wanted += deck[each].parts.count(part);
  return say("A monster part. Copies: {copies}. Experiments that need it: {experiments}.",
             {{"copies", deck.parts().count(part)}, {"experiments", wanted}});
}

inline Message help_on(const Deck& deck, Experiment experiment) {
  const Recipe& recipe = deck[experiment];
  std::vector<Message> parts;
  for (const Part part : recipe.parts) parts.push_back(label_of(deck, part));
  return counted(
      recipe.points,
      say("Leave it in lab {lab} with {parts}, and it scores {points} when a rival walks in.",
          {named_lab(recipe.lab), {"parts", listed(parts)}, {"points", recipe.points}}));
}

// Clockwise from the top left, on a grid whose middle is the center.
inline constexpr std::array<std::array<int, 2>, lab_count> slot_places{
    {{-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}, {-2, 0}}};

// A card is a part or an experiment.
void describe_card(const Deck& deck, Card card, auto& row) {
  const int beyond = to_int(card) - deck.kinds();
  const auto part = beyond < 0 ? Maybe(static_cast<Part>(card)) : Maybe<Part>{};
  const auto experiment = part ? Maybe<Experiment>{} : Maybe(static_cast<Experiment>(beyond));
  row("copies", deck.all().count(card));
  row("part", part);
  row("experiment", experiment);
  if (part) row.label = label_of(deck, *part);
  row.help = part ? help_on(deck, *part) : help_on(deck, *experiment);
}

void describe_components(const Rules& rules, auto& table) {
  const Deck& deck = rules.deck;
  table("part", Part{}, [&](Part part, auto& row) {
    row("copies", deck.parts().count(part));
    row.label = label_of(deck, part);
    row.help = help_on(deck, part);
  });
  table("experiment", Experiment{}, [&](Experiment experiment, auto& row) {
    row("parts", deck[experiment].parts);
    row("lab", deck[experiment].lab);
    row("points", deck[experiment].points);
    row.help = help_on(deck, experiment);
  });
  table("card", Card{}, [&](Card card, auto& row) { describe_card(deck, card, row); });
  table("lab", Lab{}, [&](Lab lab, auto& row) {
    row("experiments", deck.for_lab(lab));
    const int points = deck.points(deck.for_lab(lab));
    row.help = counted(points, say("The experiments for this lab are worth {points} in all.",
                                   {{"points", points}}));
  });
  table("place", Place{}, [](Place place, auto& row) {
    const bool center = place == Place::center;
    row.label = center ? say("the center") : label_of(static_cast<Lab>(place));
    row.help = center ? "Going here draws an experiment, or ends the game once the target is met."
                      : "Going here checks a rival's work, and lets you swap cards.";
  });
  // A view's `ring` says which lab is in each.
  table("slot", Slot{}, [](Slot slot, auto& row) {
    const auto turned = [&](int by) { return static_cast<Slot>((to_int(slot) + by) % lab_count); };
    row("x", slot_places[static_cast<std::size_t>(slot)][0]);
    row("y", slot_places[static_cast<std::size_t>(slot)][1]);
    row("neighbours", std::array{turned(1), turned(lab_count - 1)});
    row.help = "A place for a lab in the ring. It is also next to the center.";
  });
}

void describe_labels(const Rules& /*rules*/, auto& label) {
  label(moves::Go{}, "go to {place}");
  label(moves::Done{}, "done, leaving the rest");
  label(moves::PlaceLab{}, "place lab {lab}");
  label(moves::DealPart{}, "deal {part}");
}

inline int unknown_in(const Sight& s, Lab lab) { return s.lab_sizes[lab] - s.known[lab].size(); }
inline int unknown_in(const Position& /*p*/, Lab /*lab*/) { return 0; }

// `at` is a sight or a position.
void describe_derived(const Rules& rules, const auto& at, Player /*viewer*/, auto& figure) {
  Map<Place, PlaceSet, place_names.size()> neighbours;
  PerLab<int> unknown;
  neighbours[Place::center] = at.ring.labs_next_to(Place::center);
  for (const Lab lab : all_labs) {
    neighbours[place_of(lab)] = at.ring.labs_next_to(place_of(lab));
    neighbours[place_of(lab)].insert_if(at.ring.placed().contains(lab), Place::center);
    unknown[lab] = unknown_in(at, lab);
  }
  figure("max_turns", rules.options.max_turns);
  figure("target", rules.options.target);
  figure("target_reached", target_reached(rules, at));
  figure("hand_limit", hand_limit);
  figure("center_size", at.center_size);
  figure("neighbours", neighbours);
  figure("unknown", unknown);
}

inline std::optional<int> seen_score(const Rules& /*rules*/, const Sight& s, Player seat) {
  if (s.scores[seat] == hidden_score) return std::nullopt;
  return s.scores[seat];
}

inline Foresight foresight(const Rules& /*rules*/, const Event& event) {
  if (event.is<events::LabChecked>()) return Foresight::last_known;
  const bool secret = event.is<events::ScoreRevealed>() || event.is<events::CardFound>();
  return secret ? Foresight::secret : Foresight::known;
}

}  // namespace tablerules::jelly_monster_lab::detail
