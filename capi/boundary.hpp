// Crossing the C boundary. A function names what it needs of its arguments, and then what it gives:
//
//   return TBR_CALL(state).seat(state, seat).give(count, [&] { ... });
//
// The first check that fails is reported, and the rest is skipped. A body fails by giving an Error,
// since the lean build has no exceptions.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/exceptions.hpp"
#include "handles.hpp"

// Checks that none of these pointers is NULL.
#define TBR_CALL(...) ::tablerules::capi::Call(error).need(#__VA_ARGS__, __VA_ARGS__)

// The arguments `name` and `name`_length.
#define TBR_TEXT(name) \
  ::tablerules::capi::Text { name, name##_length, #name }

// An array of a caller's struct, for an ArrayReader named `read`; and for a field of that name.
#define TBR_FIELD(from, name) (from).name, (from).name##_capacity, #name
#define TBR_ARRAY(from, name) .name = read(TBR_FIELD(from, name))

// In a body: names a Result's value, or returns its error.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares a name
#define TBR_LET(name, result)                       \
  auto name##_result = (result);                    \
  if (!name##_result) return name##_result.error(); \
  auto& name = *name##_result
// NOLINTEND(bugprone-macro-parentheses)

namespace tablerules::capi {

static_assert(std::is_same_v<int, std::int32_t>, "action ids cross as they are");

using Failure = std::optional<Error>;

struct Text {
  const char* data;
  int length;
  const char* name;

  // Once Call has checked it.
  operator std::string_view() const {
    return length == TBR_NUL_TERMINATED ? data
                                        : std::string_view(data, static_cast<std::size_t>(length));
  }
};

template <class T>
std::span<T> span_of(T* data, int length) {
  return {data, static_cast<std::size_t>(length)};
}

inline Player player(int checked) { return static_cast<Player>(checked); }
inline Frame frame_of(int checked) { return static_cast<Frame>(checked); }

inline const char* array_fault(const void* data, int length) {
  if (length < 0) return "has a negative length";
  return data == nullptr && length > 0 ? "is NULL, but has a length" : nullptr;
}

Error bad_argument(std::string_view name, std::string_view why);
Error no_action(const detail::AnyPosition& at);  // for a call that needs a seat to be able to act

// Makes spans of the arrays in a caller's struct, and keeps the first fault that it finds.
struct ArrayReader {
  Failure failure;

  template <class T>
  std::span<T> operator()(T* data, int length, const char* name) {
    const char* fault = array_fault(data, length);
    if (fault != nullptr && !failure) failure = bad_argument(name, fault);
    return fault == nullptr ? span_of(data, length) : std::span<T>();
  }
};

// These fill `error`, and give its status.
tbr_status report(tbr_error* error, const Error& failure) noexcept;
tbr_status report_argument(tbr_error* error, std::string_view name, const char* why) noexcept;
tbr_status report_null(tbr_error* error, std::string_view names, int index) noexcept;
tbr_status report_seat(tbr_error* error, const char* rule, int players, int seat) noexcept;
tbr_status report_short_buffer(tbr_error* error, int needed, int capacity) noexcept;
tbr_status report_exception(tbr_error* error) noexcept;  // the one in flight

void write_row(const Row& from, std::int32_t* row);

inline const AnyGame& game_of(const tbr_game* game) { return game->value; }
inline const AnyGame& game_of(const tbr_state* state) { return state->value.game(); }
inline const AnyGame& game_of(const tbr_cursor* cursor) { return game_of(&cursor->value); }
inline const AnyGame& game_of(const tbr_record* record) { return record->value.start().game(); }

class [[nodiscard]] Call {
 public:
  explicit Call(tbr_error* error) : error_(error) {}

  // What it needs

  Call& that(bool holds, const char* name, const char* why) {
    if (!holds && ok()) [[unlikely]]
      status_ = report_argument(error_, name, why);
    return *this;
  }

  // `names` has one for each pointer, with commas between.
  Call& need(const char* names, const auto*... pointers) {
    int index = 0;
    if (!((pointers != nullptr && ++index) && ...) && ok()) [[unlikely]]
      status_ = report_null(error_, names, index);
    return *this;
  }

  Call& not_negative(int number, const char* name) {
    return that(number >= 0, name, "is negative");
  }

  Call& array(const void* data, int length, const char* name) {
    const char* fault = array_fault(data, length);
    return that(fault == nullptr, name, fault);
  }

  // A file's contents, which its reader limits; and any other text, which may be as long as a line.
  Call& file(Text given);
  Call& text(Text given);

  // A caller's struct, which may be from a later release and so be longer.
  template <class Struct>
  Call& sized(const Struct* given, const char* name) {
    return need(name, given)
        .that(ok() && given->size >= sizeof(Struct), name,
              "needs its size field set to its sizeof");
  }

  Call& frame(int frame) {
    return that(frame == TBR_BY_SEAT || frame == TBR_RELATIVE, "frame",
                "must be TBR_BY_SEAT or TBR_RELATIVE");
  }

  Call& seat(const auto* handle, int seat) {
    if (seat == TBR_WHOEVER || seat == TBR_CHANCE) return *this;
    return seated(handle, seat, "seat must be TBR_CHANCE, TBR_WHOEVER");
  }
  Call& viewer(const auto* handle, int viewer) {
    return viewer == TBR_SPECTATOR ? *this : seated(handle, viewer, "viewer must be TBR_SPECTATOR");
  }
  Call& viewer_or_referee(const auto* handle, int eyes) {
    return eyes == TBR_REFEREE ? *this : viewer(handle, eyes);
  }

  // What it does, and gives. Each `make` may give a Result.

  // `body` gives nothing, a status or a Failure.
  template <class Body>
  tbr_status run(const Body& body) noexcept {
    if (!ok()) [[unlikely]]
      return status_;
    return detail::catching([&] { return status_of(body); },
                            [&] { return report_exception(error_); });
  }

  template <class T>
  tbr_status give(T* out, const auto& make) {
    return need("the place for the result", out).deliver(make, [&](const auto& value) {
      *out = static_cast<T>(value);
    });
  }

  template <class Handle>
  tbr_status give_handle(Handle** out, const auto& make) {
    return need("the place for the new handle", out).run([&] {
      // The memory comes first, since `make` may draw from a generator.
      std::unique_ptr<void, void (*)(void*)> place(operator new(sizeof(Handle)), operator delete);
      return deliver(make, [&](auto&& value) {
        *out = new (place.get()) Handle{std::forward<decltype(value)>(value)};
        [[maybe_unused]] const void* const given = place.release();
      });
    });
  }

  tbr_status give_row(std::int32_t* row, const auto& make) {
    return need("row", row).deliver(make, [&](const Row& value) { write_row(value, row); });
  }

  tbr_status give_text(char* out, int capacity, std::int32_t* length, const auto& make) {
    return buffer(out, capacity, length).deliver(make, [&](std::string_view text) -> tbr_status {
      *length = to_int(text.size());
      if (*length >= capacity) return report_short_buffer(error_, *length + 1, capacity);
      *std::copy(text.begin(), text.end(), out) = '\0';
      return TBR_OK;
    });
  }

  // `write` takes the caller's array, fills it if all fits, and gives the count either way.
  template <class T>
  tbr_status fill(T* out, int capacity, std::int32_t* count, const auto& write) {
    const auto make = [&] { return write(span_of(out, capacity)); };
    return buffer(out, capacity, count).deliver(make, [&](int size) {
      return filled(size, capacity, count);
    });
  }

  template <class T>
  tbr_status give_list(T* out, int capacity, std::int32_t* count, const auto& make) {
    return buffer(out, capacity, count).deliver(make, [&](const auto& list) {
      if (std::ssize(list) <= capacity) std::copy(list.begin(), list.end(), out);
      return filled(to_int(list.size()), capacity, count);
    });
  }

  // `capacity` is in rows.
  tbr_status give_rows(std::int32_t* out, int capacity, std::int32_t* count, const auto& make) {
    return buffer(out, capacity, count).deliver(make, [&](std::span<const Row> rows) {
      if (std::ssize(rows) <= capacity) {
        for (const Row& row : rows) write_row(row, std::exchange(out, out + TBR_ROW_SIZE));
      }
      return filled(to_int(rows.size()), capacity, count);
    });
  }

 private:
  bool ok() const { return status_ == TBR_OK; }

  Call& seated(const auto* handle, int seat, const char* rule) {
    if (ok() && (seat < 0 || seat >= game_of(handle).players())) [[unlikely]]
      status_ = report_seat(error_, rule, game_of(handle).players(), seat);
    return *this;
  }

  Call& buffer(const void* data, int capacity, const std::int32_t* count) {
    return need("the count or length", count)
        .not_negative(capacity, "capacity")
        .that(data != nullptr || capacity == 0, "the buffer", "is NULL");
  }

  tbr_status filled(int size, int capacity, std::int32_t* count) const {
    *count = size;
    return size <= capacity ? TBR_OK : report_short_buffer(error_, size, capacity);
  }

  tbr_status status_of(const auto& body) const {
    if constexpr (std::is_void_v<decltype(body())>) {
      return body(), TBR_OK;
    } else if constexpr (std::is_same_v<decltype(body()), Failure>) {
      const Failure failure = body();
      return failure ? report(error_, *failure) : TBR_OK;
    } else {
      return body();
    }
  }

  tbr_status deliver(const auto& make, const auto& take) {
    return run([&] {
      if constexpr (requires { make().error(); }) {
        auto made = make();
        if (!made) return report(error_, made.error());
        return status_of([&] { return take(std::move(*made)); });
      } else {
        return status_of([&] { return take(make()); });
      }
    });
  }

  tbr_error* error_;
  tbr_status status_ = TBR_OK;
};

// Arguments that only a game can check.
Result<const Vocabulary*> vocabulary_in(const AnyGame& game, int vocabulary);
Result<Row> row_in(const std::int32_t* row, const Vocabulary& vocabulary);
Result<int> id_of(const Lexicon& lexicon, const Row& action);
// A line for each seat, or no text at all.
Result<std::vector<std::string>> names_in(const AnyGame& game, std::string_view text);

// TBR_OK or TBR_ILLEGAL_MOVE, with no sentence made unless there is an `error` to take it.
tbr_status check(const detail::AnyPosition& at, Player seat, int action, std::int32_t* refusal,
                 tbr_error* error);

}  // namespace tablerules::capi
