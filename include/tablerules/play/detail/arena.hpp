#pragma once

#include <cstdint>
#include <vector>

namespace tablerules::detail {

// A list that grows by chunks and never moves what it holds, so no addition stalls. Its indices
// start from 1, which leaves 0 for "none".
template <class T>
class Arena {
 public:
  std::uint32_t add(const T& value) {
    if (size_ % chunk == 0) chunks_.emplace_back();
    chunks_.back().reserve(chunk);
    chunks_.back().push_back(value);
    return ++size_;
  }

  std::uint32_t size() const { return size_; }
  T& operator[](std::uint32_t index) { return chunks_[(index - 1) / chunk][(index - 1) % chunk]; }
  const T& operator[](std::uint32_t index) const {
    return chunks_[(index - 1) / chunk][(index - 1) % chunk];
  }

 private:
  static constexpr std::uint32_t chunk = 512;

  std::vector<std::vector<T>> chunks_;
  std::uint32_t size_ = 0;
};

}  // namespace tablerules::detail
