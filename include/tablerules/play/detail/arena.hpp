#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>

namespace tablerules::detail {

// Where a T lies in an arena, or nowhere. Unlike a pointer it has one size on every platform, so
// an arena fills up at the same moment on each.
template <class T>
struct Ref {
  std::uint32_t place = 0;

  explicit operator bool() const { return place != 0; }
};

// Hands out memory from a few blocks, up to a limit, and frees it all at once. Nothing moves, so no
// addition stalls.
class Arena {
 public:
  Arena() = default;
  // The limit may be up to 2 GiB.
  Arena(std::size_t expected_bytes, std::size_t limit)
      : next_block_((std::max)(expected_bytes, least_block) / sizeof(Word)),
        unspent_(limit / sizeof(Word)) {}

  // Whether that many more can be added.
  template <class T>
  bool has_room(std::size_t count = 1) const {
    return count <= (end_ - used_) / words<T> || count <= unspent_ / words<T> / 2;
  }

  // Gives nowhere if it has no room.
  template <class T>
  Ref<T> add(const T& value) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= sizeof(Word));
    if (!has_room<T>()) return {};
    if (end_ - used_ < words<T>) grow();
    const Ref<T> ref{static_cast<std::uint32_t>(blocks_used_ << offset_bits | used_)};
    used_ += words<T>;
    new (address(ref.place)) T(value);
    return ref;
  }

  template <class T>
  T& operator[](Ref<T> ref) const {
    return *std::launder(static_cast<T*>(address(ref.place)));
  }

 private:
  using Word = std::uint64_t;

  static constexpr int offset_bits = 28;
  static constexpr std::size_t least_block = 1024;

  template <class T>
  static constexpr std::size_t words = (sizeof(T) + sizeof(Word) - 1) / sizeof(Word);

  void* address(std::uint32_t place) const {
    return &blocks_[place >> offset_bits][place & ((1U << offset_bits) - 1)];
  }

  // Each block is four times the last. One that would leave only a scrap takes that too.
  void grow() {
    const std::size_t size = next_block_ <= unspent_ / 2 ? next_block_ : unspent_;
    blocks_[blocks_used_ + 1].reset(new Word[size]);  // untouched, so that it costs no time yet
    ++blocks_used_;
    unspent_ -= size;
    next_block_ = 4 * size;
    used_ = 0;
    end_ = size;
  }

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would clear them
  std::array<std::unique_ptr<Word[]>, 1 << (32 - offset_bits)> blocks_;  // from 1
  std::size_t blocks_used_ = 0;

  // In words.
  std::size_t next_block_ = 0;
  std::size_t unspent_ = 0;
  std::size_t used_ = 0;  // of the last block
  std::size_t end_ = 0;
};

}  // namespace tablerules::detail
