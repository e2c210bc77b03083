#include "formats/numbers_json.hpp"

#include <bit>
#include <limits>

#include "tablerules/core/words.hpp"

namespace tablerules::detail {
namespace {

constexpr int double_bits = std::numeric_limits<double>::digits;
constexpr std::uint64_t first_unsafe_number = std::uint64_t{1} << double_bits;

// A double is printed either in full, or as 17 digits at most and then zeros.
bool could_be_a_double(std::uint64_t number) {
  if (std::bit_width(number >> std::countr_zero(number)) <= double_bits) return true;
  const std::string digits = std::to_string(number);
  return digits.find_last_not_of('0') < std::numeric_limits<double>::max_digits10;
}

}  // namespace

Json count_json(std::uint64_t count) {
  return count < first_unsafe_number ? Json(count) : exact_json(count);
}

std::optional<std::uint64_t> NumberReader::read(const Json& json) {
  if (json.is_string()) return parse_number<std::uint64_t>(json.get_ref<const std::string&>());
  if (json.is_number_float() && json.get<double>() >= 0x1p53) lost_digits_ = true;
  if (!json.is_number_unsigned()) return std::nullopt;
  const auto number = json.get<std::uint64_t>();
  if (number >= first_unsafe_number) ++(could_be_a_double(number) ? rounded_ : exact_);
  return number;
}

Error NumberReader::rounding_error(const std::string& what) {
  return {Cause::bad_snapshot,
          what + " has been rounded, as JavaScript and jq do to a long number; load the original"};
}

}  // namespace tablerules::detail
