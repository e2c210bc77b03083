// libFuzzer's entry points, for a target's `test` and `mutate`, and the mutations that need it.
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
