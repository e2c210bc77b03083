// The field: its spaces, the distances between them, and the ways that the blob can bounce.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/player.hpp"

namespace tablerules::blob_ball {

// Spaces are numbered along the rows: a1 is 0, b1 is 1, and a2 is the field's width.
enum class Space : std::uint8_t {};

// Clockwise. North is toward higher rows, and east away from column a.
enum class Direction : std::uint8_t { n, ne, e, se, s, sw, w, nw };

// Columns and rows count from 0 here, and may lie off the field.
struct Point {
  int column = 0;
  int row = 0;
};

namespace detail {
inline int apart(Point a, Point b) {
  return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}
}  // namespace detail

struct Field {
  int width = 0;
  int length = 0;

  constexpr int size() const { return width * length; }
  constexpr Space centre() const { return space({width / 2, length / 2}); }
  constexpr Space space(Point at) const { return static_cast<Space>(at.row * width + at.column); }
  constexpr Point point(Space at) const { return {to_int(at) % width, to_int(at) / width}; }

  std::string name(Space space) const {
    const auto [column, row] = point(space);
    return static_cast<char>('a' + column) + std::to_string(row + 1);
  }

  // In horizontal and vertical steps.
  int distance(Space from, Space to) const { return detail::apart(point(from), point(to)); }

  constexpr int starting_row(Player player) const { return player == Player{0} ? 0 : length - 1; }

  // A player's goal is the row just beyond the opponent's starting line.
  constexpr int rows_to_goal(Player player, Space from) const {
    return player == Player{0} ? length - point(from).row : point(from).row + 1;
  }
};

namespace detail {

inline constexpr std::array<std::string_view, 8> direction_names{"n", "ne", "e", "se",
                                                                 "s", "sw", "w", "nw"};

constexpr Point heading(Direction direction) {
  constexpr std::array<Point, 8> steps{
      {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
  return steps[static_cast<std::size_t>(direction)];
}

inline constexpr int top_speed = 3;

// In the open, 4 spaces are one step away, 8 are two steps away, and so on.
constexpr int most_within(int speed) { return 2 * speed * (speed + 1); }

// Every displacement within the top speed, numbered along the rows.
class Displacements {
 public:
  static constexpr int size = most_within(top_speed);

  constexpr Displacements() {
    std::size_t next = 0;
    for (int row = -top_speed; row <= top_speed; ++row) {
      const int reach = top_speed - (row < 0 ? -row : row);
      for (int column = -reach; column <= reach; ++column) {
        if (row == 0 && column == 0) continue;
        numbers_[cell({column, row})] = static_cast<int>(next);
        offsets_[next++] = {column, row};
      }
    }
  }

  int number(Point offset) const { return numbers_[cell(offset)]; }
  Point offset(int number) const { return offsets_[static_cast<std::size_t>(number)]; }

 private:
  static constexpr int across = 2 * top_speed + 1;

  static constexpr std::size_t cell(Point offset) {
    const int index = (offset.row + top_speed) * across + offset.column + top_speed;
    return static_cast<std::size_t>(index);
  }

  std::array<int, std::size_t{across} * across> numbers_{};
  std::array<Point, size> offsets_{};
};

inline constexpr Displacements displacements;

// Some of eight spaces with consecutive numbers.
struct Strip {
  std::uint8_t first = 0;
  std::uint8_t bits = 0;
};

// For each speed from 0, and each space, the other spaces within reach, in rising order.
class Reach {
 public:
  explicit Reach(const Field& field)
      : lists_(counts_.size()),
        blocks_(counts_.size()),
        strips_(counts_.size()),
        ways_(counts_.size()) {
    for (int from = 0; from < field.size(); ++from) {
      for (int to = 0; to < field.size(); ++to) {
        if (from != to) add(field, static_cast<Space>(from), static_cast<Space>(to));
      }
    }
  }

  std::span<const Space> within(int speed, Space from) const {
    return {lists_[index(speed, from)].data(), counts_[index(speed, from)]};
  }

  // The same as words, filled up with zeros to the most that the speed allows.
  template <int speed>
  auto block(Space from) const {
    return std::span(blocks_[index(speed, from)]).template first<most_within(speed)>();
  }

  // The same in rising strips, of which each row needs one at most. The last is repeated.
  using Strips = std::array<Strip, 2 * top_speed + 1>;
  const Strips& strips(int speed, Space from) const { return strips_[index(speed, from)]; }

  // The same as a flag for each displacement, whose rows count away from that player's line.
  using Ways = std::array<std::uint8_t, Displacements::size>;
  const Ways& ways(Player side, int speed, Space from) const {
    return ways_[index(speed, from)][side];
  }

 private:
  static constexpr std::size_t row = 256;  // room for any Space

  static std::size_t index(int speed, Space from) {
    return static_cast<std::size_t>(speed) * row + static_cast<std::size_t>(from);
  }

  // Spaces come in rising order.
  static void add_to(Strips& strips, Space space) {
    Strip last = strips.back();
    std::size_t at = 0;
    while (strips[at].first != last.first) ++at;
    if (last.bits == 0 || to_int(space) - last.first >= 8) {
      if (last.bits != 0) ++at;
      last = {static_cast<std::uint8_t>(space), 0};
    }
    last.bits |= static_cast<std::uint8_t>(1 << (to_int(space) - last.first));
    for (; at < strips.size(); ++at) strips[at] = last;
  }

  void add(const Field& field, Space from, Space to) {
    for (int speed = field.distance(from, to); speed <= top_speed; ++speed) {
      const std::size_t list = index(speed, from);
      const std::size_t place = counts_[list]++;
      lists_[list][place] = to;
      blocks_[list][place] = static_cast<std::uint32_t>(to);
      add_to(strips_[list], to);
      const Point a = field.point(from);
      const Point b = field.point(to);
      for (const Player side : all_seats(2)) {
        const Point way{b.column - a.column, side == Player{0} ? b.row - a.row : a.row - b.row};
        ways_[list][side][static_cast<std::size_t>(displacements.number(way))] = 1;
      }
    }
  }

  std::array<std::uint8_t, (top_speed + 1) * row> counts_{};
  std::vector<std::array<Space, most_within(top_speed)>> lists_;
  std::vector<std::array<std::uint32_t, most_within(top_speed)>> blocks_;
  std::vector<Strips> strips_;
  std::vector<PerPlayer<Ways, 2>> ways_;
};

}  // namespace detail
}  // namespace tablerules::blob_ball
