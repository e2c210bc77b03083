// What translators and their hosts are given.
#include "tablerules/runtime/messages.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/promises.hpp"
#include "formats/json_io.hpp"

namespace tablerules::checks {
namespace {

using MessageKey = std::pair<std::string, std::string>;  // a context and an id

void demand_its_values(const std::string& place, const Message& message) {
  if (message.kind != Message::Kind::worded) return;
  const auto breach = [&](const std::string& why) {
    return Breach{"the message " + quote(message.id) + " (" + place + ") has " + why};
  };
  const std::vector<std::string_view> names = detail::placeholders(message.id);
  for (const std::string_view name : names) {
    if (detail::value_named(message, name) != nullptr) continue;
    throw breach("no value for {" + std::string(name) + '}');
  }
  for (const Message& value : message.values) {
    if (std::find(names.begin(), names.end(), value.name) != names.end()) continue;
    throw breach("no placeholder for its value " + quote(value.name));
  }
}

void demand_a_caption(const detail::Json& json, const std::set<MessageKey>& known) {
  if (json.is_string()) return;
  const detail::Json values = json.is_array() ? json : json.value("values", detail::Json::object());
  if (json.is_object()) {
    Message message{Message::Kind::worded, json.value("id", ""), json.value("context", "")};
    for (const auto& value : values.items()) message.values.push_back({.name = value.key()});
    demand_its_values("drawing", message);
    demand(known.contains({message.context, message.id}),
           "the drawing says " + quote(message.id) + ", which describe_captions does not list");
  }
  for (const detail::Json& value : values) demand_a_caption(value, known);
}

void demand_captions(std::string_view svg, const std::set<MessageKey>& known) {
  constexpr std::string_view mark = " tr:message='";
  for (auto at = svg.find(mark); at != std::string_view::npos; at = svg.find(mark)) {
    svg.remove_prefix(at + mark.size());
    const auto json = detail::parse_json(svg.substr(0, svg.find('\'')), Cause::bad_argument);
    if (json) demand_a_caption(*json, known);  // else the mark was only somebody's text
  }
}

}  // namespace

void test_messages(Trial& trial) {
  std::set<MessageKey> known;
  trial.visit_starts([&](const Record& record) {
    for_each_message(record.start().game(), [&](const std::string& place, const Message& message) {
      demand_its_values(place, message);
      known.emplace(message.context, message.id);
    });
  });
  trial.visit(80, [&](const Moment& now) { demand_captions(now.state.svg(), known); });
  for (const Record& game : trial.games()) {
    shown_by([&] { return game; },
             [&] { demand_captions(game.end().view(Player{0}).svg(), known); });
  }
}

}  // namespace tablerules::checks
