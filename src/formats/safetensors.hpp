// A safetensors file: the length of a header in 8 bytes, that header in JSON, and the tensors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json_io.hpp"
#include "tablerules/core/detail/bits.hpp"

namespace tablerules::detail {

template <class Word>
Word from_little_endian(const char* bytes) {
  Word word = 0;
  for (std::size_t at = 0; at < sizeof(Word); ++at)
    word |= Word{static_cast<unsigned char>(bytes[at])} << 8 * at;
  return word;
}

// Of 32-bit floats, in row-major order. It points into the file.
struct Tensor {
  std::string name;
  std::vector<std::uint64_t> shape;
  std::string_view bytes;

  std::size_t size() const { return bytes.size() / 4; }
  std::uint32_t bits(std::size_t at) const {
    return from_little_endian<std::uint32_t>(&bytes[4 * at]);
  }
  float operator[](std::size_t at) const { return same_bits<float>(bits(at)); }
};

struct Safetensors {
  Json metadata = Json::object();
  std::vector<Tensor> tensors{};
};

// The tensors must fill the rest of the file, with no overlap.
Result<Safetensors> read_safetensors(std::string_view file);

}  // namespace tablerules::detail
