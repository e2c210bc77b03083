// Blob Ball for a network. Each player sees its own line as the first row, with the columns as they
// are, since the teams line up as mirror images.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/play/encoding.hpp"

namespace tablerules::blob_ball::detail {

// The field from one player's side.
struct FieldFrom {
  Field field;
  Player side;
  int reciprocal = 65536 / field.width + 1;  // of the width, since a view takes fifty divisions

  Point turned(Point at) const {
    return {at.column, side == Player{0} ? at.row : field.length - 1 - at.row};
  }
  Point point(Space space) const {
    const int row = to_int(space) * reciprocal >> 16;
    return turned({to_int(space) - row * field.width, row});
  }

  Point offset(Space from, Space to) const {
    const Point a = point(from);
    const Point b = point(to);
    return {b.column - a.column, b.row - a.row};
  }

  std::optional<Space> shifted(Space from, Point by) const {
    const Point to{point(from).column + by.column, point(from).row + by.row};
    const bool inside = Range{0, field.width - 1}.contains(to.column) &&
                        Range{0, field.length - 1}.contains(to.row);
    return inside ? std::optional(field.space(turned(to))) : std::nullopt;
  }

  // North is away from the player's own line.
  int heading(Direction direction) const {
    const int clockwise = to_int(direction);
    return side == Player{0} ? clockwise : (to_int(Direction::s) + 8 - clockwise) % 8;
  }
};

struct Encoding {
  static constexpr int team_size = 12;

  // A character's displacements come first, then these.
  static constexpr int lift = team_size * Displacements::size;
  static constexpr int first_carry = lift + 1;
  static constexpr int carry_goal = first_carry + Displacements::size;
  static constexpr int end = carry_goal + 1;

  static int action_count(const Rules& /*rules*/) { return end + 1; }

  static int compact(const Rules& rules, const Position& p, Player side, Move move) {
    const FieldFrom field{rules.field, side};
    if (move.is<moves::Move>()) {
      const auto [character, to] = move.as<moves::Move>();
      const Point offset = field.offset(p.teams[side][character], to);
      return to_int(character) * Displacements::size + displacements.number(offset);
    }
    if (move.is<moves::Carry>()) {
      return first_carry +
             displacements.number(field.offset(p.blob, move.as<moves::Carry>().space));
    }
    if (move.is<moves::Lift>()) return lift;
    return move.is<moves::CarryGoal>() ? carry_goal : end;
  }

  // All those moves at once.
  static void mark(const CharacterMoves& menu, Player side, std::span<std::uint8_t> zeros) {
    std::uint8_t* next = zeros.data();
    for (const Character each : all_characters) {
      const int speed = menu.ready.count(each) * abilities(each).speed;
      const Reach::Ways& ways = menu.rules.reach.ways(side, speed, menu.team[each]);
      std::memcpy(next, ways.data(), ways.size());
      next += ways.size();
    }
  }

  static std::optional<Move> expand(const Rules& rules, const Position& p, Player side,
                                    int action) {
    if (action == lift) return moves::Lift{};
    if (action == carry_goal) return moves::CarryGoal{};
    if (action == end) return moves::End{};
    const FieldFrom field{rules.field, side};
    if (action >= first_carry) {
      const auto to = field.shifted(p.blob, displacements.offset(action - first_carry));
      return to ? std::optional<Move>(moves::Carry{*to}) : std::nullopt;
    }
    const auto character = static_cast<Character>(action / Displacements::size);
    const Point offset = displacements.offset(action % Displacements::size);
    const auto to = field.shifted(p.teams[side][character], offset);
    return to ? std::optional<Move>(moves::Move{character, *to}) : std::nullopt;
  }

  static void features(const Rules& rules, const Position& p, Player side, FeatureWriter& out) {
    const FieldFrom field{rules.field, side};
    const Player other = opponent(side);
    const auto whose = [&](Maybe<Player> player) { return player ? to_int(*player != side) : -1; };
    const auto card = [](Maybe<Card> drawn) { return drawn ? to_int(*drawn) : -1; };
    constexpr Range teams{0, 1};
    constexpr Range characters{0, team_size - 1};

    const Spots spots(field, p);
    planes(rules.field, spots, field.point(p.blob), out);
    ways_to_blob(rules.field, spots, field.point(p.blob), out);
    out.members("own_crew", p.crews[side], characters);
    out.members("other_crew", p.crews[other], characters);
    out.choice("holder", whose(p.holder), teams);
    out.choice("scorer", whose(p.scorer), teams);

    out.count("turns_played", p.turns_played, rules.options.max_turns);
    out.choice("step", to_int(p.step), {0, to_int(Step::over)});
    out.choice("player", whose(p.player), teams);
    out.choice("actions_left", p.actions_left, {0, rules.options.actions});
    CharacterSet ready;
    for (const Character each : all_characters) ready.insert_if(p.ready.contains(each), each);
    out.members("ready", ready, characters);
    out.flag("carried", p.carried);

    out.members("own_deck", p.decks[side], card_values);
    out.members("other_deck", p.decks[other], card_values);
    out.members("physics_deck", p.physics_deck, card_values);
    out.flag("free_war", p.free_war);
    out.members("war.sides", p.war.sides, {0, to_int(Side::physics)});
    out.choice("war.lifter_card", card(p.war.lifter_card), card_values);
    out.choice("war.defender_card", card(p.war.defender_card), card_values);
    out.choice("direction", p.direction ? field.heading(*p.direction) : -1, {0, 7});
  }

  // Where each own character stands, and each of the other team.
  struct Spots {
    static constexpr std::size_t size = std::size_t{2} * team_size;
    std::array<int, size> columns, rows;

    Spots(const FieldFrom& field, const Position& p) {
      std::array<Space, size> spaces;
      for (const Character each : all_characters) {
        const auto at = static_cast<std::size_t>(each);
        spaces[at] = p.teams[field.side][each];
        spaces[team_size + at] = p.teams[opponent(field.side)][each];
      }
      // One loop over both teams compiles to a few vector instructions.
      for (std::size_t at = 0; at < size; ++at) {
        const Point point = field.point(spaces[at]);
        columns[at] = point.column;
        rows[at] = point.row;
      }
    }
  };

  // One for each own character, since actions name them; one for each of the other team's ranks,
  // with a quarter for a character; and the blob's.
  static void planes(Field field, const Spots& spots, Point blob, FeatureWriter& out) {
    constexpr int blobs = team_size + static_cast<int>(all_ranks.size());
    float* const all = out.array("planes", {blobs + 1, field.length, field.width}).data();
    std::array<int, Spots::size> cells;
    for (std::size_t at = 0; at < cells.size(); ++at)
      cells[at] = (plane_of[at] * field.length + spots.rows[at]) * field.width + spots.columns[at];
    for (std::size_t at = 0; at < team_size; ++at) all[cells[at]] = 1;
    for (std::size_t at = team_size; at < cells.size(); ++at) all[cells[at]] += 0.25F;
    all[blobs * field.size() + to_int(field.space(blob))] = 1;
  }

  static constexpr auto plane_of = [] {
    std::array<int, Spots::size> planes{};
    for (const Character each : all_characters) {
      const auto at = static_cast<std::size_t>(each);
      planes[at] = to_int(each);
      planes[team_size + at] = team_size + to_int(rank_of(each));
    }
    return planes;
  }();

  // Columns and rows from each character to the blob, with a half for none. A network without
  // convolutions is slow to get these from the planes.
  static void ways_to_blob(Field field, const Spots& spots, Point blob, FeatureWriter& out) {
    const auto scaled = [](int steps, int extent) {
      return static_cast<float>(steps + extent - 1) / static_cast<float>(2 * (extent - 1));
    };
    float* const ways = out.array("to_blob", {2, team_size, 2}).data();
    for (std::size_t at = 0; at < Spots::size; ++at) {
      ways[2 * at] = scaled(blob.column - spots.columns[at], field.width);
      ways[2 * at + 1] = scaled(blob.row - spots.rows[at], field.length);
    }
  }
};

}  // namespace tablerules::blob_ball::detail

template <>
struct tablerules::OwnEncoding<tablerules::blob_ball::detail::Rules>
    : tablerules::blob_ball::detail::Encoding {};
