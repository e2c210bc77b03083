#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "tablerules/core/detail/long_set.hpp"

namespace tablerules {
namespace detail {

template <int Bits>
using WordFor =
    std::conditional_t<(Bits <= 16), std::conditional_t<(Bits <= 8), std::uint8_t, std::uint16_t>,
                       std::conditional_t<(Bits <= 32), std::uint32_t, std::uint64_t>>;

}  // namespace detail

// The smallest Set of the values below `Size`. Past 64 it takes several words, and so has neither
// bits() nor from_bits().
template <class T, int Size>
using SetOf = std::conditional_t<(Size <= 64), Set<T, detail::WordFor<Size>>,
                                 detail::LongSet<T, static_cast<std::size_t>(Size + 63) / 64>>;

}  // namespace tablerules
