// Values as bytes, between a module and a library that another compiler may have built. Numbers and
// addresses cross as they are, and all else is taken apart, so no layout of a standard library
// does.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat_from_to.hpp>

#include "tablerules/runtime/detail/engine.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail::wire {

template <class T, class... Any>
concept AnyOf = (std::is_same_v<std::remove_cv_t<T>, Any> || ...);

// What C could declare.
template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> ||
    AnyOf<T, void, Bytes, Row, Rng, SecureRng, Streams, PlayerSet, Turn, Scale>;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

// The fields of any public struct, so that a new field crosses without being named here.

inline constexpr std::size_t most_fields = 31;

template <class T, std::size_t Count = most_fields>
constexpr std::size_t count_fields() {
  if constexpr (Count == 0 || takes_fields<T>(std::make_index_sequence<Count>{})) {
    return Count;
  } else {
    return count_fields<T, Count - 1>();
  }
}

#define TABLERULES_TIE(z, count, unused)                                           \
  auto tie_fields(const auto& value, std::integral_constant<std::size_t, count>) { \
    const auto& [BOOST_PP_ENUM_PARAMS_Z(z, count, field)] = value;                 \
    return std::tie(BOOST_PP_ENUM_PARAMS_Z(z, count, field));                      \
  }
BOOST_PP_REPEAT_FROM_TO(1, 32, TABLERULES_TIE, unused)
#undef TABLERULES_TIE

// What a value is made from, in order. A class, or a struct with a base, needs an overload.
template <class T>
auto parts(const T& value) {
  static_assert(std::is_aggregate_v<T>, "say in `parts` what this type is made from");
  return tie_fields(value, std::integral_constant<std::size_t, count_fields<T>()>{});
}
inline auto parts(const Domain& of) {
  return std::tie(static_cast<const Range&>(of), of.seats, of.names);
}
inline auto parts(const KindInfo& of) {
  return std::tie(static_cast<const Form&>(of), of.parameters, of.tallied, of.forgotten);
}
inline auto parts(const Vocabulary& of) { return std::tie(of.kinds()); }
inline auto parts(const Lexicon& of) {
  return std::tie(of.actions(), of.events(), of.refusals(), of.prompts(), of.action_rows());
}

template <class T>
concept IsList = requires(T list) {
  list.push_back(list.front());
};

// It points to its elements: a span, or a string_view, which a module makes only of its literals.
template <class T>
concept IsSlice = !IsList<T> && requires(T slice) {
  T(slice.data(), slice.size());
};

template <class T>
concept IsOwner = is_a<T, std::unique_ptr> || is_a<T, std::shared_ptr>;

template <class T>
concept IsInterface = std::is_base_of_v<Interface, T>;

// What keeps a module's object alive for the library.
using Keeper = std::shared_ptr<const Interface>;

// The library's stand-in for an object of a module's. See remote.hpp.
template <class Interface>
class Remote;

struct Exports;

class Writer {
 public:
  const std::byte* data() const { return all_.empty() ? first_.data() : all_.data(); }

  template <class T>
  void put(const T& value) {
    if constexpr (Plain<T> || std::is_pointer_v<T>) {
      append(&value, sizeof(std::array<T, 1>));
    } else if constexpr (IsInterface<T>) {
      put(&value);
    } else if constexpr (IsOwner<T> || is_a<T, std::optional>) {
      put(static_cast<bool>(value));
      if (value) put(*value);
    } else if constexpr (is_a<T, Result>) {
      put(value.has_value());
      value ? put(*value) : put(value.error());
    } else if constexpr (IsSlice<T>) {
      static_assert(Plain<typename T::value_type>);
      put(value.data());
      put(value.size());
    } else if constexpr (IsList<T> || std::is_same_v<T, Counts>) {
      put(std::size_t{value.size()});
      for (std::size_t at = 0; at < value.size(); ++at) put(value[at]);
    } else {
      std::apply([&](const auto&... part) { (this->put(part), ...); }, parts(value));
    }
  }

  // The reader comes to own the object.
  template <IsInterface T>
  void put(const std::shared_ptr<T>& object) {
    put(object.get());
    put(object ? new Keeper(object) : nullptr);
  }
  template <IsInterface T>
  void put(std::unique_ptr<T>&& object) {
    put(std::shared_ptr<T>(std::move(object)));
  }
  template <IsInterface T>
  void put(Result<std::unique_ptr<T>>&& object) {
    put(object.has_value());
    object ? put(std::move(*object)) : put(object.error());
  }

 private:
  void append(const void* bytes, std::size_t size) {
    if (size_ >= first_.size() || size > first_.size() - size_) {
      if (all_.empty()) all_.assign(first_.begin(), first_.end());
      all_.resize(size_ + size);
      std::memcpy(all_.data() + size_, bytes, size);
    } else {
      std::memcpy(first_.data() + size_, bytes, size);
    }
    size_ += size;
  }

  std::array<std::byte, 96> first_{};  // so that a step allocates nothing
  std::vector<std::byte> all_;         // once they do not fit there
  std::size_t size_ = 0;
};

class Reader {
 public:
  explicit Reader(const void* data, const Exports* module = nullptr)
      : next_(static_cast<const std::byte*>(data)), module_(module) {}

  template <class T>
  T get() {
    if constexpr (Plain<T> || std::is_pointer_v<T>) {
      std::array<T, 1> value{};
      std::memcpy(static_cast<void*>(&value), next_, sizeof(value));
      next_ += sizeof(value);
      return value[0];
    } else if constexpr (IsOwner<T>) {
      return owned<T, std::remove_const_t<typename T::element_type>>();
    } else if constexpr (is_a<T, std::optional>) {
      return get<bool>() ? T(get<typename T::value_type>()) : T();
    } else if constexpr (is_a<T, Result>) {
      if (get<bool>()) return get<std::remove_cvref_t<decltype(*std::declval<T>())>>();
      return get<std::remove_cvref_t<decltype(std::declval<T>().error())>>();
    } else if constexpr (IsSlice<T>) {
      const auto data = get<decltype(T().data())>();
      return T(data, get<std::size_t>());
    } else if constexpr (IsList<T>) {
      T list;
      for (auto left = get<std::size_t>(); left > 0; --left) {
        list.push_back(get<typename T::value_type>());
      }
      return list;
    } else if constexpr (std::is_same_v<T, Counts>) {
      Counts counts;
      std::size_t index = 0;
      for (const std::uint64_t count : get<std::vector<std::uint64_t>>())
        counts.add(index++, count);
      return counts;
    } else {
      return assemble<T>(static_cast<decltype(parts(std::declval<const T&>()))*>(nullptr));
    }
  }

 private:
  template <class T, class... Parts>
  T assemble(std::tuple<Parts...>* /*types*/) {
    return T{get<std::remove_cvref_t<Parts>>()...};  // braces read from left to right
  }

  template <class Pointer, class T>
  Pointer owned() {
    if constexpr (IsInterface<T>) {
      void* const object = get<void*>();
      void* const keeper = get<void*>();
      if (object == nullptr) return nullptr;
      return std::make_unique<Remote<T>>(typename Remote<T>::Handle(module_, object, keeper));
    } else {
      return get<bool>() ? std::make_unique<T>(get<T>()) : nullptr;
    }
  }

  const std::byte* next_;
  const Exports* module_;
};

}  // namespace tablerules::detail::wire
