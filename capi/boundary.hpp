// Crossing the C boundary. Inside `guard`, a failed check throws, so that each function reads as
// its successful path; outside it, there are only statuses.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "handles.hpp"

namespace tablerules::capi {

static_assert(std::is_same_v<int, std::int32_t>, "action ids cross as they are");

[[noreturn]] void fail(Error error);
[[noreturn]] void fail_argument(const char* name, const char* why);

// Turns the exception in flight into a status.
tbr_status report_exception(tbr_error* error) noexcept;

tbr_status report(const Error& failure, tbr_error* error) noexcept;

// A short buffer is how a caller asks for a size, so it is reported without an exception.
tbr_status report_short_buffer(int needed, int capacity, tbr_error* error) noexcept;

// `body` returns nothing or a status.
template <class Body>
tbr_status guard(tbr_error* error, Body body) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return TBR_OK;
    } else {
      return body();
    }
  } catch (...) {
    return report_exception(error);
  }
}

template <class T>
T& need(T* pointer, const char* name) {
  if (pointer == nullptr) [[unlikely]]
    fail_argument(name, "is NULL");
  return *pointer;
}

// A required pointer, and what a required handle holds. The error names the argument.
#define TBR_NEED(pointer) ::tablerules::capi::need(pointer, #pointer)
#define TBR_OPEN(handle) TBR_NEED(handle).value

template <class T>
T must(Result<T> result) {
  if (!result) fail(result.error());
  return *std::move(result);
}

inline void must(const std::optional<Error>& error) {
  if (error) fail(*error);
}

// A file's contents, which its reader limits; and any other text, which may be as long as a line.
std::string_view file_in(const char* text, int length, const char* name);
std::string_view text_in(const char* text, int length, const char* name);

Row row_in(const std::int32_t* row, const Vocabulary& vocabulary);
Frame frame_in(int frame);

// A seat at the table, or one of the `others`.
[[noreturn]] void fail_seat(const AnyGame& game, int seat, const char* name, const char* others);

inline Player seat_in(const AnyGame& game, int seat) {
  if (seat != TBR_WHOEVER && (seat < TBR_CHANCE || seat >= game.players())) [[unlikely]] {
    fail_seat(game, seat, "seat", "TBR_CHANCE, TBR_WHOEVER");
  }
  return static_cast<Player>(seat);
}

inline Player viewer_in(const AnyGame& game, int viewer) {
  if (viewer != TBR_SPECTATOR && (viewer < 0 || viewer >= game.players())) [[unlikely]] {
    fail_seat(game, viewer, "viewer", "TBR_SPECTATOR");
  }
  return static_cast<Player>(viewer);
}

// A caller's struct, which may be from a later release and so be longer. Once a struct has grown,
// this must accept the size that it had at first.
template <class Struct>
Struct& sized(Struct& given, const char* name) {
  if (given.size < sizeof(Struct)) fail_argument(name, "needs its size field set to its sizeof");
  return given;
}

template <class T>
std::span<T> array_in(T* data, int capacity, const char* name) {
  if (capacity < 0) fail_argument(name, "has a negative length");
  if (data == nullptr && capacity > 0) fail_argument(name, "is NULL, but has a length");
  return {data, static_cast<std::size_t>(capacity)};
}

// An array of a caller's struct, for the field of the same name.
#define TBR_ARRAY(from, name) .name = array_in((from).name, (from).name##_capacity, #name)

// The caller's array, and where to say how much of it is needed.
template <class T>
class Buffer {
 public:
  Buffer(T* data, int capacity, std::int32_t* count, tbr_error* error)
      : data_(data),
        capacity_(capacity),
        count_(need(count, "the count or length")),
        error_(error) {
    if (capacity < 0) [[unlikely]]
      fail_argument("capacity", "is negative");
    if (data == nullptr && capacity > 0) [[unlikely]]
      fail_argument("the buffer", "is NULL");
  }

  std::span<T> span() const { return {data_, static_cast<std::size_t>(capacity_)}; }

  // Says that `count` elements were written, or would have been had they fitted.
  tbr_status filled(int count) const {
    count_ = count;
    return count <= capacity_ ? TBR_OK : report_short_buffer(count, capacity_, error_);
  }

  tbr_status put(const auto& list) const {
    if (list.size() <= span().size()) std::copy(list.begin(), list.end(), data_);
    return filled(static_cast<int>(list.size()));
  }

  tbr_status put_text(std::string_view text) const {
    count_ = static_cast<int>(text.size());
    if (count_ >= capacity_) return report_short_buffer(count_ + 1, capacity_, error_);
    *std::copy(text.begin(), text.end(), data_) = '\0';
    return TBR_OK;
  }

 private:
  T* data_;
  int capacity_;
  std::int32_t& count_;
  tbr_error* error_;
};

// The whole of a function that gives text.
template <class MakeText>
tbr_status give_text(char* out, int capacity, std::int32_t* length, tbr_error* error,
                     MakeText make) {
  return guard(error, [&] { return Buffer(out, capacity, length, error).put_text(make()); });
}

// The whole of a function that gives a new handle.
template <class Handle, class MakeValue>
tbr_status give_handle(Handle** out, tbr_error* error, MakeValue make) {
  return guard(error, [&] {
    Handle*& slot = need(out, "the place for the new handle");
    slot = new Handle{make()};
  });
}

// The whole of a function that gives one number.
template <class T, class MakeValue>
tbr_status give(T* out, tbr_error* error, MakeValue make) {
  return guard(error, [&] {
    T& slot = need(out, "the place for the result");
    slot = static_cast<T>(make());
  });
}

// For a call that needs a seat to be able to act.
Error no_action(const detail::AnyPosition& at);

void row_out(const Row& from, std::int32_t* row);

// TBR_OK or TBR_ILLEGAL_MOVE, with no sentence made unless there is an `error` to take it.
tbr_status check(const detail::AnyPosition& at, Player seat, int action, std::int32_t* refusal,
                 tbr_error* error);

}  // namespace tablerules::capi
