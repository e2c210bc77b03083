#include "binding.hpp"

#include <deque>

namespace tablerules::godot {
namespace {

// Objects

// Godot keeps the instance for us, so that an argument can be traced back to it.
constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};

GDExtensionObjectPtr construct(Instance instance) {
  constexpr GDExtensionInt signature = 4023243586;  // as extension_api.json has it
  static const auto notify = GODOT(ClassdbGetMethodBind, classdb_get_method_bind)(
      Name("Object").ptr(), Name("notification").ptr(), signature);
  const std::int64_t post_initialize = 0;
  const GDExtensionBool reversed = 0;
  const std::array<const void*, 2> notification{&post_initialize, &reversed};

  auto* kept = new Instance(std::move(instance));
  GDExtensionObjectPtr object =
      GODOT(ClassdbConstructObject2, classdb_construct_object2)(Name("RefCounted").ptr());
  GODOT(ObjectSetInstance, object_set_instance)(object, Name(kept->class_name).ptr(), kept);
  GODOT(ObjectSetInstanceBinding, object_set_instance_binding)
  (object, engine.library, kept, &no_callbacks);
  GODOT(ObjectMethodBindPtrcall, object_method_bind_ptrcall)
  (notify, object, notification.data(), nullptr);
  return object;
}

GDExtensionObjectPtr construct_empty(void* userdata, GDExtensionBool /*notify*/) {
  const char* name = static_cast<const Class*>(userdata)->name;
  const Failure failure{.message = std::string(name) +
                                   ".new() makes an empty object: the help of " + name +
                                   " says where to get one"};
  return construct({.class_name = name, .cause = std::make_shared<const Failure>(failure)});
}

void describe_failure(void* self, GDExtensionBool* is_valid, GDExtensionStringPtr out) {
  const Cause& cause = static_cast<const Instance*>(self)->cause;
  *is_valid = cause != nullptr;
  if (cause) Value(cause->message).store(types::string, out);
}

// Calls

// An object carries its failure. Any other result cannot, so there it is logged.
Value run(const Method& method, void* self, const Method::Arguments& arguments) {
  const Attempt attempt;
  Value result = method.run(method, static_cast<const Instance*>(self), arguments);
  if (attempt.cause && method.result.type != types::object) {
    last_logged = attempt.cause;
    GODOT(PrintError, print_error)
    (attempt.cause->message.c_str(), method.name.c_str(), "tablerules", 0, 0);
  }
  return result;
}

void call_with_variants(void* userdata, void* self, const GDExtensionConstVariantPtr* given,
                        GDExtensionInt count, GDExtensionVariantPtr result,
                        GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(userdata);
  const auto& parameters = method.parameters;
  const auto most = static_cast<int>(parameters.size());
  const auto least =
      static_cast<int>(std::count_if(parameters.begin(), parameters.end(),
                                     [](const auto& each) { return each.fallback.empty(); }));
  if (count < least) {
    *error = {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, least};
  } else if (count > most) {
    *error = {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, most};
  } else {
    Method::Arguments arguments;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      arguments[i] =
          std::cmp_less(i, count) ? Value::of(types::any, given[i]) : parameters[i].default_value;
    }
    run(method, self, arguments).store(types::any, result);
  }
}

void call_with_pointers(void* userdata, void* self, const GDExtensionConstTypePtr* given,
                        GDExtensionTypePtr result) {
  const Method& method = *static_cast<const Method*>(userdata);
  Method::Arguments arguments;
  for (std::size_t i = 0; i < method.parameters.size(); ++i) {
    arguments[i] = Value::of(method.parameters[i].info.type, given[i]);
  }
  const Value value = run(method, self, arguments);
  if (result != nullptr) value.store(method.result.type, result);
}

// Registration

// Godot's description of a parameter, a result or a property, with the text that it points to.
class Described {
 public:
  Described(std::string_view name, const TypeInfo& info)
      : info_(info), name_(name), class_name_(info.class_name), element_(info.element) {}

  GDExtensionPropertyInfo get() const {
    constexpr std::uint32_t hint_array_type = 31;
    constexpr std::uint32_t usage_nil_is_variant = 1 << 17;
    return {.type = info_.type,
            .name = name_.ptr(),
            .class_name = class_name_.ptr(),
            .hint = *info_.element != '\0' ? hint_array_type : 0,
            .hint_string = element_.ptr(),
            .usage = info_.type == types::any ? usage_nil_is_variant : 0};
  }

 private:
  TypeInfo info_;
  Name name_;
  Name class_name_;
  String element_;
};

void register_method(const Name& owner, Method& method) {
  std::deque<Described> described;
  std::vector<GDExtensionPropertyInfo> parameters;
  std::vector<GDExtensionVariantPtr> defaults;
  for (const Parameter& each : method.parameters) {
    parameters.push_back(described.emplace_back(each.name, each.info).get());
    if (!each.fallback.empty()) defaults.push_back(each.default_value.ptr());
  }
  GDExtensionPropertyInfo result = described.emplace_back("", method.result).get();
  std::array<GDExtensionClassMethodArgumentMetadata, Method::most_parameters> no_metadata{};
  const Name name(method.name);
  const GDExtensionClassMethodInfo info{
      .name = name.ptr(),
      .method_userdata = &method,
      .call_func = call_with_variants,
      .ptrcall_func = call_with_pointers,
      .method_flags = method.kind == Method::Kind::function
                          ? GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_STATIC
                          : 0U | GDEXTENSION_METHOD_FLAG_NORMAL,
      .has_return_value = 1,
      .return_value_info = &result,
      .return_value_metadata = {},
      .argument_count = static_cast<std::uint32_t>(parameters.size()),
      .arguments_info = parameters.data(),
      .arguments_metadata = no_metadata.data(),
      .default_argument_count = static_cast<std::uint32_t>(defaults.size()),
      .default_arguments = defaults.data()};
  GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
  (engine.library, owner.ptr(), &info);

  if (method.kind == Method::Kind::property) {
    const auto property = described.emplace_back(property_name(method), method.result).get();
    GODOT(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property)
    (engine.library, owner.ptr(), &property, Name().ptr(), name.ptr());
  }
}

// A default is one of our constants, or a literal.
Value evaluate(const std::string& fallback, std::span<const Class> classes) {
  for (const Class& each : classes) {
    for (const Constant& constant : each.constants) {
      if (fallback == constant.name) return constant.value;
    }
  }
  return Value::parse(fallback);
}

}  // namespace

Value new_object(Instance instance) {
  GDExtensionObjectPtr object = construct(std::move(instance));
  return Value::of(types::object, &object);
}

Value new_error(const Cause& cause) {
  return cause ? new_object({.class_name = "TableError", .cause = cause}) : Value();
}

const Instance* instance_of(const Value& object) {
  if (object.type() != types::object) return nullptr;
  GDExtensionObjectPtr alive =
      GODOT(ObjectGetInstanceFromId, object_get_instance_from_id)(object.object_id());
  if (alive == nullptr) return nullptr;
  return static_cast<const Instance*>(
      GODOT(ObjectGetInstanceBinding, object_get_instance_binding)(alive, engine.library, nullptr));
}

void Argument::refuse(std::string_view wanted) const {
  const Instance* ours = instance_of(value);
  const std::string given = ours != nullptr   ? std::string(ours->class_name)
                            : value.is_text() ? '"' + value.text() + '"'
                            : value.is_null() ? "null"
                                              : value.text();
  fail({.message = parameter.name + " must be " + std::string(wanted) + ", not " + given});
}

Value Argument::as(Type type) const {
  if (value.type() == type) return value;
  if (GODOT(VariantCanConvertStrict, variant_can_convert_strict)(value.type(), type) != 0) {
    return Value::make(type, value);
  }
  refuse("of type " + name_of(type));
  return Value::make(type);
}

void* Argument::handle(std::string_view class_name) const {
  const Instance* instance = instance_of(value);
  if (instance != nullptr && instance->class_name == class_name) return instance->open();
  if (parameter.fallback != "null" || !value.is_null()) refuse("a " + std::string(class_name));
  return nullptr;
}

Method::Method(Kind how, std::string_view signature, std::span<const TypeInfo> infos,
               TypeInfo gives, const char* explained)
    : kind(how), name(signature.substr(0, signature.find('('))), result(gives), help(explained) {
  signature.remove_prefix(name.size() + 1);
  signature.remove_suffix(1);
  for (const std::string& written : split(signature, ", ")) {
    std::vector<std::string> sides = split(written, " = ");
    sides.resize(2);
    parameters.push_back({sides[0], infos[parameters.size()], sides[1], {}});
  }
}

void register_classes(std::span<Class> classes) {
  for (Class& each : classes) {
    const Name name(each.name);
    GDExtensionClassCreationInfo5 info{};
    info.is_exposed = 1;
    info.to_string_func = describe_failure;
    info.create_instance_func = construct_empty;
    info.free_instance_func = [](void*, void* self) { delete static_cast<Instance*>(self); };
    info.class_userdata = &each;
    GODOT(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)
    (engine.library, name.ptr(), Name(each.parent).ptr(), &info);

    for (const Constant& constant : each.constants) {
      GODOT(ClassdbRegisterExtensionClassIntegerConstant,
            classdb_register_extension_class_integer_constant)
      (engine.library, name.ptr(), Name().ptr(), Name(constant.name).ptr(), constant.value, 0);
    }
    for (Method& method : each.methods) {
      for (Parameter& parameter : method.parameters) {
        if (parameter.fallback.empty()) continue;
        parameter.default_value = evaluate(parameter.fallback, classes);
      }
      register_method(name, method);
    }
  }
}

void unregister_classes(std::span<const Class> classes) {
  for (; !classes.empty(); classes = classes.first(classes.size() - 1)) {  // children first
    GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)
    (engine.library, Name(classes.back().name).ptr());
  }
}

}  // namespace tablerules::godot
