// Calling the C ABI. While an Attempt lives, it keeps the first failure on its thread, and later
// calls do nothing. So a method reads as its successful path, and nothing is thrown.
#pragma once

#include <tablerules.h>

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace tablerules::godot {

struct Failure {
  tbr_status status = TBR_BAD_ARGUMENT;
  std::string message;
  std::string code = {};
  int line = 0;
  std::string refusal = "{}";  // JSON
};
using Cause = std::shared_ptr<const Failure>;

class Attempt {
 public:
  Attempt() : outer_(std::exchange(current, this)) {}
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;
  ~Attempt() { current = outer_; }

  static inline thread_local Attempt* current = nullptr;
  Cause cause;

 private:
  Attempt* outer_;  // a translation may be a script, which may call us in turn
};

inline bool failed() { return Attempt::current->cause != nullptr; }

inline void fail(Cause cause) {
  if (!failed()) Attempt::current->cause = std::move(cause);
}

inline void fail(Failure failure) { fail(std::make_shared<const Failure>(std::move(failure))); }

// How to free each kind of handle, and its class in Godot.
template <class T>
struct Handle;

struct Free {
  template <class T>
  void operator()(T* handle) const {
    Handle<T>::free(handle);
  }
};
template <class T>
using Owned = std::unique_ptr<T, Free>;

using Row = std::array<std::int32_t, TBR_ROW_SIZE>;

namespace detail {

// An argument as C takes it. Text and bytes are a pointer and a length.
inline auto spread(const std::string& text) {
  return std::tuple(text.data(), static_cast<std::int32_t>(text.size()));
}
inline auto spread(std::span<const std::uint8_t> bytes) {
  return std::tuple(bytes.data(), static_cast<std::int32_t>(bytes.size()));
}
template <class T>
auto spread(const Owned<T>& handle) {
  return std::tuple(handle.get());
}
template <class T>
requires std::is_scalar_v<T>
auto spread(T argument) { return std::tuple(argument); }

// What a C function gives through its last parameter before the error.
template <class... Parameters>
auto output_of(tbr_status (*)(Parameters...)) -> std::remove_pointer_t<
    std::tuple_element_t<sizeof...(Parameters) - 2, std::tuple<Parameters...>>>;

// False only if the buffer was short.
bool fits(auto function, const auto&... arguments) {
  if (failed()) return true;
  tbr_error error;  // a kilobyte, which only a failure fills
  error.size = sizeof error;
  const tbr_status status =
      std::apply(function, std::tuple_cat(spread(arguments)..., std::tuple(&error)));
  if (status == TBR_SHORT_BUFFER) return false;
  if (status != TBR_OK) fail({status, error.message, error.code, error.line});
  return true;
}

}  // namespace detail

// Each of these takes a C function and its inputs, and supplies its outputs.

void call(auto function, const auto&... inputs) { detail::fits(function, inputs...); }

// A number, which is -1 after a failure; or a new handle, which is then null.
auto get(auto function, const auto&... inputs) {
  using Output = decltype(detail::output_of(function));
  Output output{};
  call(function, inputs..., &output);
  if constexpr (std::is_pointer_v<Output>) {
    return Owned<std::remove_pointer_t<Output>>(output);
  } else {
    return failed() ? static_cast<Output>(-1) : output;
  }
}

// `Element` is a number, or a Row where the function counts in rows.
template <class Element>
std::vector<Element> get_list(auto function, const auto&... inputs) {
  using Cell = std::conditional_t<std::is_same_v<Element, Row>, std::int32_t, Element>;
  std::vector<Element> list(1024 / sizeof(Element));
  std::int32_t count = 0;
  while (!detail::fits(function, inputs..., reinterpret_cast<Cell*>(list.data()),
                       static_cast<std::int32_t>(list.size()), &count)) {
    list.resize(static_cast<std::size_t>(count) + 1);  // text ends in a NUL
  }
  list.resize(failed() ? 0 : static_cast<std::size_t>(count));
  return list;
}

std::string get_text(auto function, const auto&... inputs) {
  const std::vector<char> text = get_list<char>(function, inputs...);
  return {text.begin(), text.end()};
}

Row get_row(auto function, const auto&... inputs) {
  Row row{};
  call(function, inputs..., row.data());
  return row;
}

}  // namespace tablerules::godot
