// 64-bit numbers in JSON. JavaScript and jq round a number from 2^53 on, but leave text alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/json_io.hpp"

namespace tablerules::detail {

// For a seed, a digest or a stream, which may be any number: always text.
inline Json exact_json(std::uint64_t number) { return std::to_string(number); }

// For a count: a number as long as every reader can hold it, and then text.
Json count_json(std::uint64_t count);

// Reads the 64-bit numbers of one file, and notices if they were rounded on the way.
class NumberReader {
 public:
  // From digits in quotes, or from a number. Nothing unless it is whole, from 0 and within 64 bits.
  std::optional<std::uint64_t> read(const Json& json);

  // A long number came with an exponent or a point, or overflowed. This comes before other errors.
  bool lost_digits() const { return lost_digits_; }

  // Long numbers came without quotes, and each is what rounding would leave. So is one true number
  // in sixty, which makes this proof only where there are several.
  bool all_look_rounded() const { return rounded_ > 0 && exact_ == 0; }

  // For a file whose `what` cannot be trusted.
  static Error rounding_error(const std::string& what);

 private:
  bool lost_digits_ = false;
  std::size_t rounded_ = 0;
  std::size_t exact_ = 0;
};

}  // namespace tablerules::detail
