// As much of Godot as the addon needs: its C interface, and its Variant as a C++ value. Methods are
// called by name, so nothing here depends on how a build of Godot lays out its types.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tablerules::godot {

struct Engine {
  GDExtensionInterfaceGetProcAddress find = nullptr;
  GDExtensionClassLibraryPtr library = nullptr;
};
inline Engine engine;

// A function of the interface, by its type and its name. Each is looked up once.
#define GODOT(Type, name)                                                                      \
  [] {                                                                                         \
    static const auto entry =                                                                  \
        reinterpret_cast<GDExtensionInterface##Type>(::tablerules::godot::engine.find(#name)); \
    return entry;                                                                              \
  }()

using Type = GDExtensionVariantType;
namespace types {
constexpr Type any = GDEXTENSION_VARIANT_TYPE_NIL;
constexpr Type nil = GDEXTENSION_VARIANT_TYPE_NIL;
constexpr Type boolean = GDEXTENSION_VARIANT_TYPE_BOOL;
constexpr Type integer = GDEXTENSION_VARIANT_TYPE_INT;
constexpr Type real = GDEXTENSION_VARIANT_TYPE_FLOAT;
constexpr Type string = GDEXTENSION_VARIANT_TYPE_STRING;
constexpr Type name = GDEXTENSION_VARIANT_TYPE_STRING_NAME;
constexpr Type object = GDEXTENSION_VARIANT_TYPE_OBJECT;
constexpr Type dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY;
constexpr Type array = GDEXTENSION_VARIANT_TYPE_ARRAY;
constexpr Type bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
constexpr Type integers = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY;
constexpr Type floats = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY;
constexpr Type reals = GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY;
constexpr Type strings = GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY;
}  // namespace types

std::string name_of(Type type);

// Godot's String or StringName, each of which is one pointer.
template <Type type>
class Text {
 public:
  explicit Text(std::string_view text = "");
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text();

  void* ptr() const { return &pointer_; }

 private:
  mutable void* pointer_ = nullptr;  // the interface takes few things as const
};
using String = Text<types::string>;
using Name = Text<types::name>;

// Godot's Variant.
class Value {
 public:
  Value() = default;
  template <std::integral T>
  Value(T number) : Value(of_integral(number)) {}
  Value(double number) : Value(of(types::real, &number)) {}
  Value(std::string_view text) : Value(of(types::string, String(text).ptr())) {}
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(const Value& other) : Value(of(types::any, other.ptr())) {}
  Value(Value&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  Value& operator=(Value other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Value();

  // From and to a type's own representation, as a ptrcall has it. `native` holds a value already.
  static Value of(Type type, const void* native);
  void store(Type type, void* native) const;

  // As GDScript's constructors, such as Array(...).
  template <class... Arguments>
  static Value make(Type type, const Arguments&... arguments) {
    const std::array<Value, sizeof...(Arguments)> values{Value(arguments)...};
    return construct(type, values);
  }
  static Value singleton(const char* name);
  // Unlike Godot's JSON, this keeps whole numbers as integers. It reads any of GDScript's
  // literals, and so is only for text of our own.
  static Value parse(std::string_view literal);

  Type type() const;
  bool is_text() const { return type() == types::string || type() == types::name; }
  bool is_null() const;  // which a freed object is not
  GDObjectInstanceID object_id() const;
  std::int64_t integer() const;
  double real() const;
  std::string text() const;  // as str() gives it
  // Where a packed array of numbers begins. It must not be empty.
  void* data() const;

  // Of an array or a dictionary. What is missing is nil.
  Value operator[](const Value& key) const;
  void set(const Value& key, const Value& value) const;
  std::vector<Value> elements() const;
  std::vector<Value> keys() const { return call("keys").elements(); }

  template <class... Arguments>
  Value call(const char* method, const Arguments&... arguments) const {
    const std::array<Value, sizeof...(Arguments)> values{Value(arguments)...};
    return invoke(method, values);
  }

  void* ptr() const { return bytes_.data(); }

 private:
  template <class T>
  static Value of_integral(T number) {
    const auto wide = static_cast<std::int64_t>(number);
    return std::same_as<T, bool> ? of(types::boolean, &number) : of(types::integer, &wide);
  }
  static Value construct(Type type, std::span<const Value> arguments);
  Value invoke(const char* method, std::span<const Value> arguments) const;

  // Zeros are nil. There is room for a build of Godot with double precision.
  alignas(8) mutable std::array<std::byte, 40> bytes_{};
};

// Calls a static method of one of Godot's classes.
template <class... Arguments>
Value call_static(const char* owner, const char* method, const Arguments&... arguments) {
  return Value::singleton("ClassDB").call("class_call_static", owner, method, arguments...);
}

}  // namespace tablerules::godot
