// Reads the card lists of the options. An error names the card and the cause.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "tablerules/core/options.hpp"
#include "tablerules/games/jelly_monster_lab/deck.hpp"
#include "tablerules/games/jelly_monster_lab/options.hpp"

namespace tablerules::jelly_monster_lab {
namespace detail {

using tablerules::detail::allowed_values;
using tablerules::detail::parse_value;
using tablerules::detail::tidy;

inline constexpr int max_name_length = 24;
inline constexpr int max_recipe_parts = 6;

// What is wrong with a card, or empty if it has joined the deck.
using Complaint = std::string;

inline std::optional<Part> find_part(const Deck& deck, std::string_view name) {
  for (int kind = 0; kind < deck.kinds(); ++kind) {
    const auto part = static_cast<Part>(kind);
    if (deck.name(part) == name) return part;
  }
  return std::nullopt;
}

inline Complaint check_name(std::string_view name) {
  const auto letter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto either = [&](char c) { return letter(c) || digit(c); };
  if (name.empty() || !letter(name[0]) || !std::all_of(name.begin(), name.end(), either)) {
    return "a name is a letter from a to z, and then letters or digits";
  }
  if (name.size() > max_name_length) {
    return "a name has " + std::to_string(max_name_length) + " characters at most";
  }
  if (name.size() > 1 && name[0] == 'x' && std::all_of(name.begin() + 1, name.end(), digit)) {
    return "x and a number names an experiment, so it cannot name a part";
  }
  return {};
}

inline Complaint read_part(std::string_view text, Deck& deck) {
  const auto fields = split(text, '*');
  if (fields.size() != 2) return "write a part as NAME*COPIES with no spaces, such as green*4";
  const std::string_view name = fields[0];
  if (Complaint complaint = check_name(name); !complaint.empty()) return complaint;
  if (find_part(deck, name)) return quote(name) + " is listed twice";

  const Domain allowed{{0, max_copies}};
  const auto number = parse_value(allowed, fields[1]);
  if (!number) return "the copies must be " + allowed_values(allowed);
  if (deck.kinds() == max_kinds) {
    return "too many kinds of part; the most is " + std::to_string(max_kinds);
  }
  deck.add_part(std::string(name), *number);
  return {};
}

inline Complaint read_experiment(std::string_view text, Deck& deck) {
  const auto sides = split(text, '=');
  const auto fields = split(sides.front(), '@');
  if (sides.size() != 2 || fields.size() != 2) {
    return "write an experiment as PART+PART@LAB=SCORE with no spaces, such as blue+sad@b=4";
  }

  PartSet parts;
  for (const std::string_view name : split(fields[0], '+')) {
    const auto part = find_part(deck, name);
    if (!part) return "unknown part " + quote(name) + "; it is not listed in parts";
    if (parts.contains(*part)) return quote(name) + " is named twice";
    parts.insert(*part);
  }
  if (parts.empty() || parts.size() > max_recipe_parts) {
    return "an experiment needs from 1 to " + std::to_string(max_recipe_parts) + " parts";
  }

  const Domain labs{{0, lab_count - 1}, false, {place_names.begin(), place_names.end() - 1}};
  const auto lab = parse_value(labs, fields[1]);
  if (!lab) return "the lab must be " + allowed_values(labs);
  const Domain scores{{0, max_points}};
  const auto points = parse_value(scores, sides[1]);
  if (!points) return "the score must be " + allowed_values(scores);
  if (deck.experiments().size() == max_experiments) {
    return "too many experiments; the most is " + std::to_string(max_experiments);
  }
  deck.add_experiment({parts, static_cast<Lab>(*lab), static_cast<std::uint8_t>(*points)});
  return {};
}

}  // namespace detail

// read_deck(game.options()) tells a program what a game's Part, Experiment and Card values mean.
inline Result<Deck> read_deck(const Options& options) {
  Deck deck;
  const std::string parts = detail::tidy(options.parts);
  for (const std::string_view text : split(parts)) {
    const detail::Complaint complaint = detail::read_part(text, deck);
    if (!complaint.empty()) return bad_option("parts", quote(text) + ": " + complaint);
  }
  if (deck.parts().empty())
    return bad_option("parts", "list at least one part with a copy or more, such as green*4");

  const std::string experiments = detail::tidy(options.experiments);
  int listed = 0;
  for (const std::string_view text : split(experiments)) {
    const std::string card = Deck::name(static_cast<Experiment>(listed++));
    const detail::Complaint complaint = detail::read_experiment(text, deck);
    if (!complaint.empty()) {
      return bad_option("experiments", (card + ", " + quote(text) + ": ").append(complaint));
    }
  }
  if (listed < first_hand * options.players) {
    return bad_option("experiments", "too few: " + std::to_string(options.players) +
                                         " players draw two each, but the list has " +
                                         std::to_string(listed));
  }
  return deck;
}

}  // namespace tablerules::jelly_monster_lab
