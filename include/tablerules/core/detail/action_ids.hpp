// The dense numbering of a game's moves. Every choice of a kind and its arguments has a slot. That
// is its id, unless the game says which moves are ever legal: then only those are numbered.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tablerules/core/domain.hpp"
#include "tablerules/core/move.hpp"

namespace tablerules::detail {

template <class Rules>
concept SkipsIds = requires(const Rules& rules, typename Rules::Move move) {
  ever_legal(rules, move);
};

template <class Rules>
class ActionIds {
  using Move = typename Rules::Move;

 public:
  explicit ActionIds(const Rules& rules) {
    std::uint32_t kind = 0;
    Move::All::for_each([&](const auto& blank) {
      Ranges ranges{};  // an argument that the kind lacks is always 0
      std::size_t index = 0;
      for_each_field(blank, [&]<class Field>(Field) { ranges[index++] = values_of<Field>(rules); });
      number(rules, kind++, ranges);
    });
  }

  int size() const { return static_cast<int>(moves_.size()); }
  int player_ids() const { return player_ids_; }
  Move move(int id) const { return moves_[static_cast<std::size_t>(id)]; }

  int id(Move move) const {
    if constexpr (SkipsIds<Rules>) return ids_[static_cast<std::size_t>(slot(move))];
    return slot(move);
  }

  // False for a move that was made with arguments outside the game, such as card 99.
  bool contains(Move move) const {
    if (move.kind() >= Move::All::size) return false;
    if (SkipsIds<Rules> && static_cast<std::size_t>(slot(move)) >= ids_.size()) return false;
    const auto index = static_cast<std::size_t>(id(move));
    return index < moves_.size() && moves_[index] == move;
  }

 private:
  using Ranges = std::array<Range, Move::max_arity>;

  // Not ints, so that a loop which stores ids need not read these again after each one.
  struct Numbering {
    std::int64_t offset = 0;
    std::int64_t first_stride = 0;
    std::int64_t second_stride = 0;
  };

  int slot(Move move) const {
    const Numbering& kind = kinds_[static_cast<std::size_t>(move.kind())];
    return static_cast<int>(kind.offset + move.argument(0) * kind.first_stride +
                            move.argument(1) * kind.second_stride + move.argument(2));
  }

  void add([[maybe_unused]] const Rules& rules, Move move) {
    if constexpr (SkipsIds<Rules>) {
      ids_.push_back(ever_legal(rules, move) ? size() : -1);
      if (ids_.back() < 0) return;
    }
    moves_.push_back(move);
  }

  void number(const Rules& rules, std::uint32_t kind, const Ranges& ranges) {
    const auto [first, second, third] = ranges;
    const int first_stride = second.size() * third.size();
    const int lowest = first.min * first_stride + second.min * third.size() + third.min;
    const int taken = SkipsIds<Rules> ? to_int(ids_.size()) : size();
    kinds_[kind] = {taken - lowest, first_stride, third.size()};
    for (int a = first.min; a <= first.max; ++a) {
      for (int b = second.min; b <= second.max; ++b) {
        for (int c = third.min; c <= third.max; ++c) {
          const auto arguments = static_cast<std::uint32_t>(a | b << 8 | c << 16);
          add(rules, Move::from_bits(kind | arguments << 8));
        }
      }
    }
    if (kind < Move::player_kinds) player_ids_ = size();
  }

  std::array<Numbering, Move::All::size> kinds_{};
  std::vector<Move> moves_;
  std::vector<int> ids_;  // by slot, where some are skipped
  int player_ids_ = 0;
};

}  // namespace tablerules::detail
