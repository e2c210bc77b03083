// The menu of every ready character's moves. Which moves those are is `destinations`; this only
// counts, picks and lists them quickly, for there are over a hundred at most steps.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "tablerules/core/cells.hpp"
#include "tablerules/games/blob_ball/rules.hpp"

namespace tablerules::blob_ball::detail {

// Writes `move`, whose last argument is 0, once with each of the values in that place. Ids run
// through the last argument, and a move keeps it in a byte, so either way this is one addition.
template <class T, class Kind, std::size_t Size>
inline void write_block(T* out, auto convert, Kind move,
                        std::span<const std::uint32_t, Size> values) {
  using Words = std::array<std::uint32_t, 4>;
  static_assert(sizeof(T) == sizeof(std::uint32_t) && Size % Words{}.size() == 0);
  constexpr int last = tablerules::detail::arity<Kind>;
  constexpr int byte = std::endian::native == std::endian::little ? last : 3 - last;
  constexpr int shift = std::is_integral_v<T> ? 0 : 8 * byte;

  const T converted = convert(move);
  std::uint32_t base = 0;
  std::memcpy(&base, &converted, sizeof(base));
  for (std::size_t at = 0; at < Size; at += Words{}.size()) {
    Words words{};
    for (std::size_t lane = 0; lane < words.size(); ++lane) {
      words[lane] = base + (values[at + lane] << shift);
    }
    std::memcpy(static_cast<void*>(out + at), &words, sizeof(words));
  }
}

struct CharacterMoves {
  const Rules& rules;
  const Team& team;
  const Ready& ready;

  int size() const { return ready.moves(); }
  template <class AnyMove>
  AnyMove nth(int n) const {
    const auto [character, index] = ready.find(n);
    return moves::Move{character,
                       destinations(rules, team, character)[static_cast<std::size_t>(index)]};
  }
  void for_each(auto&& use) const {
    for (const Character character : all_characters) {
      if (!ready.contains(character)) continue;
      for (const Space space : destinations(rules, team, character)) {
        use(moves::Move{character, space}, 1);
      }
    }
  }

  template <class T>
  T* spill(T* out, auto convert) const {
    out = write_rank<Rank::jack>(out, convert);
    out = write_rank<Rank::queen>(out, convert);
    return write_rank<Rank::king>(out, convert);
  }

  // Each character writes as many moves as its rank has in the open, and the next writes over those
  // that it lacks. So nothing branches.
  template <Rank rank, class T>
  T* write_rank(T* out, auto convert) const {
    constexpr int speed = abilities(rank).speed;
    for (const Character character : characters_of(rank)) {
      write_block(out, convert, moves::Move{character, Space{0}},
                  rules.reach.block<speed>(team[character]));
      out += ready.moves_of(character);
    }
    return out;
  }

  // The same for a mask, eight ids at a time. A strip may write zeros over ids that are yet to be
  // marked, and there are always more ids after these.
  void mark(std::uint8_t* zeros, auto id_of) const {
    mark_rank<Rank::jack>(zeros, id_of);
    mark_rank<Rank::queen>(zeros, id_of);
    mark_rank<Rank::king>(zeros, id_of);
  }

  template <Rank rank>
  void mark_rank(std::uint8_t* zeros, auto id_of) const {
    constexpr int speed = abilities(rank).speed;
    for (const Character character : characters_of(rank)) {
      std::uint8_t* const by_space = zeros + id_of(moves::Move{character, Space{0}});
      const auto& strips = rules.reach.strips(speed * ready.count(character), team[character]);
      for (const Strip strip : std::span(strips).template first<2 * speed + 1>()) {
        tablerules::detail::write_bits(strip.bits, 8, by_space + strip.first);
      }
    }
  }
};

}  // namespace tablerules::blob_ball::detail
