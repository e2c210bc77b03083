#include "help.hpp"

namespace tablerules::godot {
namespace {

std::string escaped(std::string_view text) { return Value(text).call("xml_escape", true).text(); }

std::string attribute(const char* name, std::string_view value) {
  return value.empty() ? "" : std::string(" ") + name + "=\"" + escaped(value) + '"';
}

std::string element(const char* name, const std::string& attributes, const std::string& content) {
  return std::string("<") + name + attributes + ">" + content + "</" + name + ">\n";
}

std::string typed(const TypeInfo& info) {
  if (*info.element != '\0') return attribute("type", std::string(info.element) + "[]");
  if (info.type == types::object) return attribute("type", info.class_name);
  return attribute("type", info.type == types::any ? "Variant" : name_of(info.type));
}

std::string method_element(const Method& method) {
  std::string content = "<return" + typed(method.result) + "/>";
  for (const Parameter& each : method.parameters) {
    content += "<param" + attribute("index", std::to_string(&each - method.parameters.data())) +
               attribute("name", each.name) + typed(each.info) +
               attribute("default", each.fallback) + "/>";
  }
  const char* qualifiers = method.kind == Method::Kind::function ? "static" : "";
  return element("method", attribute("name", method.name) + attribute("qualifiers", qualifiers),
                 content + element("description", "", escaped(method.help)));
}

// In the XML of Godot's class reference.
std::string help_page(const Class& described) {
  std::string methods;
  std::string members;
  std::string constants;
  for (const Method& each : described.methods) {
    if (each.kind == Method::Kind::property) {
      const std::string named = attribute("name", property_name(each)) + typed(each.result);
      members += element("member", named + attribute("getter", each.name), escaped(each.help));
    } else {
      methods += method_element(each);
    }
  }
  for (const Constant& each : described.constants) {
    const std::string value = attribute("value", std::to_string(each.value));
    constants += element("constant", attribute("name", each.name) + value, escaped(each.help));
  }
  return "<?xml version=\"1.0\" encoding=\"UTF-8\" ?>\n" +
         element("class",
                 attribute("name", described.name) + attribute("inherits", described.parent),
                 element("brief_description", "", escaped(described.brief)) +
                     element("description", "", escaped(described.help)) +
                     element("methods", "", methods) + element("members", "", members) +
                     element("constants", "", constants));
}

// When an editor that is already running finds an extension, as in a project's first import, it
// reloads its help on a thread, which ends by queueing a call. If the editor quits first, that call
// finds the help freed, and Godot crashes. Nothing in the API only waits for that thread, but the
// inspector does when it first shows a class, to find the tooltips.
void await_help_threads() {
  if (Value::singleton("Engine").call("get_main_loop").is_null()) return;
  const Value inspector = Value::singleton("EditorInterface").call("get_inspector");
  const Value edited = inspector.call("get_edited_object");
  inspector.call("call_deferred", "edit", Value::singleton("Engine"));
  inspector.call("call_deferred", "edit", edited);
  // The thread that began with the editor writes where our pages are about to go.
  inspector.call("edit", Value::singleton("OS"));
}

}  // namespace

void install_help(std::span<const Class> classes) {
  await_help_threads();
  const auto load = reinterpret_cast<GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars>(
      engine.find("editor_help_load_xml_from_utf8_chars"));
  for (const Class& each : classes) load(help_page(each).c_str());
}

}  // namespace tablerules::godot
