// Limits on input, far above real use. Past one, a call fails at once with Cause::over_limit.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tablerules::limits {

inline constexpr std::size_t text_bytes = std::size_t{32} << 20;  // a record, or any JSON
inline constexpr std::size_t line_bytes = std::size_t{1} << 20;   // in a record; also a snapshot
inline constexpr std::size_t notes = 1024;  // in a record, and line_bytes in all
inline constexpr std::size_t step_note_bytes = std::size_t{64} << 10;
inline constexpr std::size_t journal_bytes = std::size_t{24} << 20;    // then no more notes or undo
inline constexpr std::uint64_t guided_bytes = std::uint64_t{4} << 30;  // of a search, by estimate
inline constexpr std::size_t network_bytes = std::size_t{32} << 20;
inline constexpr std::size_t network_layers = 16;
inline constexpr std::size_t network_units = std::size_t{1} << 16;  // into or out of a layer
inline constexpr int network_weight = 1024;                         // either side of 0
inline constexpr int json_depth = 32;
inline constexpr int threads = 256;
inline constexpr int perft_depth = 64;

}  // namespace tablerules::limits
