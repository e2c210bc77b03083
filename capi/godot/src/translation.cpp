#include "translation.hpp"

#include "attempt.hpp"

namespace tablerules::godot {
namespace {

// A script can make a message that holds itself.
constexpr int deepest = 32;

std::string text_or_empty(const Value& value) { return value.is_text() ? value.text() : ""; }

// What tr and tr_n do.
std::string look_up(const Value& message) {
  const Value server = Value::singleton("TranslationServer");
  const std::string context = text_or_empty(message["context"]);
  const Value plural = message["plural"];
  if (!plural.is_text()) return server.call("translate", message["id"], context).text();
  return server.call("translate_plural", message["id"], plural, message["count"].integer(), context)
      .text();
}

std::string show(const Value& message, int depth) {
  if (failed()) return "";
  if (depth > deepest) {
    fail({.message = "the message is nested too deeply"});
    return "";
  }
  if (message.is_text()) return message.text();
  std::string shown;
  if (message.type() == types::array) {
    for (const Value& part : message.elements()) shown += show(part, depth + 1);
  } else if (message.type() == types::dictionary && message["id"].is_text()) {
    // In one pass, so that braces in a player's name stay as they are.
    const std::string wording = look_up(message);
    const Value values = message["values"];
    for (std::size_t at = 0; at < wording.size(); ++at) {
      const std::size_t end = wording[at] == '{' ? wording.find('}', at) : std::string::npos;
      const Value value =
          end == std::string::npos ? Value() : values[wording.substr(at + 1, end - at - 1)];
      if (value.type() == types::nil) {
        shown += wording[at];
      } else {
        shown += show(value, depth + 1);
        at = end;
      }
    }
  } else {
    fail({.message = "a message is a String, an Array, or a Dictionary with an \"id\""});
  }
  return shown;
}

}  // namespace

std::string translate(const Value& message) {
  std::string shown = show(message, 0);
  return failed() ? "" : shown;
}

}  // namespace tablerules::godot
