// Makes a method of Godot from a C++ function: its types, its call and its ptrcall all follow from
// the function's signature, and so does the shape in which a failure comes back.
#pragma once

#include <algorithm>
#include <cstring>

#include "attempt.hpp"
#include "engine.hpp"

namespace tablerules::godot {

// What stands behind each of our objects: a handle, or the reason why there is none.
struct Instance {
  std::string_view class_name;
  std::unique_ptr<void, void (*)(void*)> handle{nullptr, nullptr};
  Cause cause;

  // A failed object passes its failure on.
  void* open() const {
    if (cause) fail(cause);
    return handle.get();
  }
};

Value new_object(Instance instance);
Value new_error(const Cause& cause);               // null for none
const Instance* instance_of(const Value& object);  // null unless it is alive, and one of ours

// The last failure on this thread that could not be given as a value.
inline thread_local Cause last_logged;

struct TypeInfo {
  Type type;
  const char* class_name = "";
  const char* element = "";  // of a typed array
};

struct Parameter {
  std::string name;
  TypeInfo info;
  std::string fallback;  // as it is written in the signature, or empty
  Value default_value;
};

struct Argument {
  const Value& value;
  const Parameter& parameter;

  void refuse(std::string_view wanted) const;
  // Converts as GDScript does for a typed parameter.
  Value as(Type type) const;
  // The handle in an object of that class.
  void* handle(std::string_view class_name) const;
};

// How a C++ type crosses: its `info`, `from` for a parameter, and `to` for a result.
template <class T>
struct Codec;

template <class T>
requires std::is_arithmetic_v<T>
struct Codec<T> {
  static constexpr TypeInfo info{std::is_same_v<T, bool> ? types::boolean
                                 : std::is_integral_v<T> ? types::integer
                                                         : types::real};
  static T from(const Argument& argument) {
    const Value value = argument.as(info.type);
    if constexpr (std::is_floating_point_v<T>) {
      return value.real();
    } else {
      const std::int64_t number = value.integer();
      if (std::is_same_v<T, int> && !std::in_range<int>(number)) argument.refuse("within 32 bits");
      return static_cast<T>(number);
    }
  }
  static Value to(T number) { return number; }
};

template <>
struct Codec<std::string> {
  static constexpr TypeInfo info{types::string};
  static std::string from(const Argument& argument) { return argument.as(info.type).text(); }
  static Value to(const std::string& text) { return text; }
};

template <class T>
struct Codec<std::vector<T>> {
  static constexpr TypeInfo info{std::is_same_v<T, int>      ? types::integers
                                 : std::is_same_v<T, float>  ? types::floats
                                 : std::is_same_v<T, double> ? types::reals
                                                             : types::bytes};
  static Value to(const std::vector<T>& list) {
    Value packed = Value::make(info.type);
    packed.call("resize", list.size());
    if (!list.empty()) std::memcpy(packed.data(), list.data(), list.size() * sizeof(T));
    return packed;
  }
};

// A Value that is declared to be of one type. As a result, nil stands for an empty one.
template <Type type>
struct Typed {
  Value value;
};
using Dictionary = Typed<types::dictionary>;
using Dictionaries = Typed<types::array>;
using Strings = Typed<types::strings>;
using Bytes = Typed<types::bytes>;

template <Type type>
struct Codec<Typed<type>> {
  static constexpr TypeInfo info{type, "", type == types::array ? "Dictionary" : ""};
  static Typed<type> from(const Argument& argument) { return {argument.as(type)}; }
  static Value to(const Typed<type>& result) {
    Value value = failed() || result.value.type() == types::nil ? Value::make(type) : result.value;
    if (type != types::array) return value;
    return Value::make(type, value, int{types::dictionary}, "", Value());
  }
};

// A parameter that may be of several types.
template <>
struct Codec<Argument> {
  static constexpr TypeInfo info{types::any};
  static Argument from(const Argument& argument) { return argument; }
};

// A handle as a parameter, which the caller's object keeps alive.
template <class T>
struct Codec<T*> {
  static constexpr TypeInfo info{types::object, Handle<std::remove_const_t<T>>::name};
  static T* from(const Argument& argument) {
    return static_cast<T*>(argument.handle(info.class_name));
  }
  static T* from_self(const Instance& self) { return static_cast<T*>(self.open()); }
};

template <class T>
struct Codec<Owned<T>> {
  static constexpr TypeInfo info = Codec<T*>::info;
  static Value to(Owned<T> handle) {
    if (failed()) handle.reset();
    const auto free = [](void* owned) { Free()(static_cast<T*>(owned)); };
    return new_object({info.class_name, {handle.release(), free}, Attempt::current->cause});
  }
};

template <>
struct Codec<Cause> {
  static constexpr TypeInfo info{types::object, "TableError"};
  static Value to(const Cause& cause) { return new_error(cause); }
  static Cause from_self(const Instance& self) { return self.cause; }
};

// A function without a result gives its failure, or null.
template <>
struct Codec<void> : Codec<Cause> {};

// Such as "apply(action, seat = WHOEVER)". It does not compile unless it names N parameters.
template <std::size_t N>
struct Signature {
  consteval Signature(const char* written) : text(written) {
    const auto commas = static_cast<std::size_t>(std::count(text.begin(), text.end(), ','));
    if ((text.ends_with("()") ? 0 : commas + 1) != N) names_the_wrong_number_of_parameters();
  }
  static void names_the_wrong_number_of_parameters() {}
  std::string_view text;
};

struct Method {
  static constexpr std::size_t most_parameters = 5;
  using Arguments = std::array<Value, most_parameters>;
  enum class Kind { member, function, property };

  Method(Kind how, std::string_view signature, std::span<const TypeInfo> infos, TypeInfo gives,
         const char* explained);

  Kind kind;
  std::string name;
  std::vector<Parameter> parameters;
  TypeInfo result;
  const char* help;
  Value (*run)(const Method&, const Instance* self, const Arguments&) = nullptr;
};

namespace detail {

template <class T>
using CodecOf = Codec<std::remove_cvref_t<T>>;

// `Self` is void for a static function.
template <class Lambda, class Result, class Self, class... Parameters>
struct Bound {
  using Text = Signature<sizeof...(Parameters)>;
  static_assert(sizeof...(Parameters) <= Method::most_parameters);

  static Method describe(Method::Kind kind, Text signature, const char* help) {
    const std::array<TypeInfo, sizeof...(Parameters)> infos{CodecOf<Parameters>::info...};
    Method method(kind, signature.text, infos, Codec<Result>::info, help);
    method.run = run;
    return method;
  }

  static Value run([[maybe_unused]] const Method& method, [[maybe_unused]] const Instance* self,
                   [[maybe_unused]] const Method::Arguments& given) {
    const auto first = [&] {
      if constexpr (std::is_void_v<Self>) {
        return std::tuple();
      } else {
        return std::tuple(CodecOf<Self>::from_self(*self));
      }
    }();
    // Braces convert in order, so the failure is that of the first bad argument.
    const auto rest = [&]<std::size_t... i>(std::index_sequence<i...>) {
      return std::tuple<std::remove_cvref_t<Parameters>...>{
          CodecOf<Parameters>::from({given[i], method.parameters[i]})...};
    }
    (std::index_sequence_for<Parameters...>());
    if constexpr (std::is_void_v<Result>) {
      std::apply(Lambda(), std::tuple_cat(first, rest));
      return new_error(Attempt::current->cause);
    } else {
      return Codec<Result>::to(std::apply(Lambda(), std::tuple_cat(first, rest)));
    }
  }
};

template <class L, class Result, class Self, class... Parameters>
Bound<L, Result, Self, Parameters...> as_member(Result (L::*)(Self, Parameters...) const);
template <class L, class Result, class... Parameters>
Bound<L, Result, void, Parameters...> as_function(Result (L::*)(Parameters...) const);

template <class Lambda>
using Member = decltype(as_member(&Lambda::operator()));
template <class Lambda>
using Function = decltype(as_function(&Lambda::operator()));

}  // namespace detail

// The rows of a class's table. Help is in Godot's BBCode. The lambda of a method or a property
// takes the object's handle first.

template <class Lambda>
Method method(typename detail::Member<Lambda>::Text signature, const char* help, Lambda /*body*/) {
  return detail::Member<Lambda>::describe(Method::Kind::member, signature, help);
}

template <class Lambda>
Method property(Signature<0> getter, const char* help, Lambda /*body*/) {
  return detail::Member<Lambda>::describe(Method::Kind::property, getter, help);
}

template <class Lambda>
Method function(typename detail::Function<Lambda>::Text signature, const char* help,
                Lambda /*body*/) {
  return detail::Function<Lambda>::describe(Method::Kind::function, signature, help);
}

struct Constant {
  const char* name;
  int value;
  const char* help;
};

struct Class {
  const char* name;
  const char* parent;
  const char* brief;
  const char* help;
  std::vector<Method> methods;
  std::vector<Constant> constants = {};
};

// Every class, each after its parent.
std::vector<Class> all_classes();

// The classes must stay where they are until they are unregistered.
void register_classes(std::span<Class> classes);
void unregister_classes(std::span<const Class> classes);

// A property is named for its getter, without the "get_".
inline std::string property_name(const Method& getter) { return getter.name.substr(4); }

inline std::vector<std::string> split(std::string_view text, std::string_view separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + separator.size(), text.size()));
  }
  return parts;
}

}  // namespace tablerules::godot
