// libFuzzer's entry points, for a target's `test` and `mutate`, and the mutations that need it.
#include <array>
#include <vector>

#include "fuzz.hpp"

using namespace tablerules;

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  fuzz::test({data, size});
  return 0;
}

// A quarter of the mutations are blind to structure, for the parsers' sake.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  Rng rng(seed);
  if (fuzz::one_in(4, rng)) return LLVMFuzzerMutate(data, size, max_size);
  return fuzz::mutate({data, size}, rng).copy(data, max_size);
}
// NOLINTEND(readability-identifier-naming)

std::string fuzz::mutate_bytes(std::string_view input) {
  std::string text(input);
  text.resize(input.size() + 64);
  text.resize(LLVMFuzzerMutate(text.data(), input.size(), text.size()));
  return text;
}

std::string fuzz::with_a_line_changed(std::string_view text, Rng& rng) {
  const std::vector<std::string_view> lines = split(text, '\n');
  // The header is short, and is where most of the reader is.
  const int last = static_cast<int>(lines.size()) - 1;
  const int chosen = any_in({0, one_in(2, rng) ? std::min(last, 10) : last}, rng);
  std::string changed;
  for (int at = 0; at <= last; ++at) {
    const std::string_view line = lines[static_cast<std::size_t>(at)];
    if (at == chosen && one_in(2, rng)) changed += mutate_bytes(any_of(lines, rng)) + '\n';
    if (at != chosen || one_in(2, rng)) changed.append(line) += '\n';
  }
  return changed;
}

std::string fuzz::with_a_number_changed(std::string_view text, Rng& rng) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::array edges{"0",          "-1",         "256",
                             "32768",      "2147483647", "9007199254740991",
                             "4294967296", "1e3",        "18446744073709551615"};
  const std::size_t first = text.empty() ? 0 : text.find_first_of(digits, any_index(text, rng));
  if (first >= text.size()) return mutate_bytes(text);
  const std::size_t length = text.substr(first).find_first_not_of(digits);
  const auto old = parse_number<std::int64_t>(text.substr(first, length)).value_or(0) % (1LL << 62);
  const std::string near = std::to_string(old + any_in({-3, 3}, rng));
  return std::string(text).replace(first, length, one_in(3, rng) ? any_of(edges, rng) : near);
}
