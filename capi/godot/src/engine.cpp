#include "engine.hpp"

namespace tablerules::godot {
namespace {

void destroy(Type type, void* native) {
  const auto destructor = GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type);
  if (destructor != nullptr) destructor(native);
}

std::string utf8(const String& string) {
  const auto write = GODOT(StringToUtf8Chars, string_to_utf8_chars);
  std::string text(static_cast<std::size_t>(write(string.ptr(), nullptr, 0)), '\0');
  write(string.ptr(), text.data(), std::ssize(text));
  return text;
}

std::vector<const void*> pointers_to(std::span<const Value> values) {
  std::vector<const void*> pointers;
  for (const Value& value : values) pointers.push_back(value.ptr());
  return pointers;
}

}  // namespace

std::string name_of(Type type) {
  const String name;
  GODOT(VariantGetTypeName, variant_get_type_name)(type, name.ptr());
  return utf8(name);
}

template <Type type>
Text<type>::Text(std::string_view text) {
  if (text.empty()) return;  // which is the null pointer, so the interface may construct over it
  if constexpr (type == types::name) {
    GODOT(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len)
    (ptr(), text.data(), std::ssize(text));
  } else {
    GODOT(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)
    (ptr(), text.data(), std::ssize(text));
  }
}

template <Type type>
Text<type>::~Text() {
  destroy(type, ptr());
}

template class Text<types::string>;
template class Text<types::name>;

Value::~Value() { GODOT(VariantDestroy, variant_destroy)(ptr()); }

Value Value::of(Type type, const void* native) {
  Value value;
  if (native == nullptr) return value;  // how a ptrcall may pass null
  if (type == types::any) {
    GODOT(VariantNewCopy, variant_new_copy)(value.ptr(), native);
  } else {
    const auto convert = GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor);
    convert(type)(value.ptr(), const_cast<void*>(native));
  }
  return value;
}

void Value::store(Type type, void* native) const {
  const auto convert = GODOT(GetVariantToTypeConstructor, get_variant_to_type_constructor);
  if (type == types::any) {
    GODOT(VariantDestroy, variant_destroy)(native);
    GODOT(VariantNewCopy, variant_new_copy)(native, ptr());
  } else if (type == types::object) {
    GDExtensionObjectPtr object = nullptr;
    convert(type)(&object, ptr());
    if (object != nullptr) GODOT(RefSetObject, ref_set_object)(native, object);
  } else {
    destroy(type, native);
    convert(type)(native, ptr());
  }
}

Value Value::construct(Type type, std::span<const Value> arguments) {
  Value made;
  GDExtensionCallError error{};
  GODOT(VariantConstruct, variant_construct)
  (type, made.ptr(), pointers_to(arguments).data(), static_cast<int>(arguments.size()), &error);
  return made;
}

Value Value::invoke(const char* method, std::span<const Value> arguments) const {
  Value result;
  GDExtensionCallError error{};
  GODOT(VariantCall, variant_call)
  (ptr(), Name(method).ptr(), pointers_to(arguments).data(), std::ssize(arguments), result.ptr(),
   &error);
  return result;
}

Value Value::singleton(const char* name) {
  GDExtensionObjectPtr object = GODOT(GlobalGetSingleton, global_get_singleton)(Name(name).ptr());
  return of(types::object, &object);
}

Value Value::parse(std::string_view literal) {
  constexpr GDExtensionInt signature = 1891498491;  // as extension_api.json has it
  static const auto str_to_var =
      GODOT(VariantGetPtrUtilityFunction, variant_get_ptr_utility_function)(
          Name("str_to_var").ptr(), signature);
  const String string(literal);
  const void* argument = string.ptr();
  Value value;
  str_to_var(value.ptr(), &argument, 1);
  return value;
}

Type Value::type() const { return GODOT(VariantGetType, variant_get_type)(ptr()); }

bool Value::is_null() const {
  return type() == types::nil || (type() == types::object && object_id() == 0);
}

GDObjectInstanceID Value::object_id() const {
  return GODOT(VariantGetObjectInstanceId, variant_get_object_instance_id)(ptr());
}

std::int64_t Value::integer() const {
  std::int64_t number = 0;
  store(types::integer, &number);
  return number;
}

double Value::real() const {
  double number = 0;
  store(types::real, &number);
  return number;
}

std::string Value::text() const {
  const String string;
  GODOT(VariantStringify, variant_stringify)(ptr(), string.ptr());
  return utf8(string);
}

void* Value::data() const {
  void* array = GODOT(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)(type())(ptr());
  switch (type()) {
    case types::integers:
      return GODOT(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)(array, 0);
    case types::floats:
      return GODOT(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)(array, 0);
    case types::reals:
      return GODOT(PackedFloat64ArrayOperatorIndex, packed_float64_array_operator_index)(array, 0);
    default:
      return GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)(array, 0);
  }
}

Value Value::operator[](const Value& key) const {
  Value found;
  GDExtensionBool is_valid = 0;
  GODOT(VariantGet, variant_get)(ptr(), key.ptr(), found.ptr(), &is_valid);
  return found;
}

void Value::set(const Value& key, const Value& value) const {
  GDExtensionBool is_valid = 0;
  GODOT(VariantSet, variant_set)(ptr(), key.ptr(), value.ptr(), &is_valid);
}

std::vector<Value> Value::elements() const {
  std::vector<Value> all;
  for (std::int64_t i = 0, size = call("size").integer(); i < size; ++i) all.push_back((*this)[i]);
  return all;
}

}  // namespace tablerules::godot
