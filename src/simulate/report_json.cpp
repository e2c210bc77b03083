#include "formats/cells_json.hpp"
#include "formats/numbers_json.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules {
namespace {

using detail::Json;

Json share_json(const Report::Share& share) {
  return {{"rate", share.rate}, {"low", share.low}, {"high", share.high}};
}

Json spread_json(const Report::Spread& spread) {
  return {{"mean", spread.mean}, {"deviation", spread.deviation},
          {"min", spread.min},   {"median", spread.median},
          {"max", spread.max},   {"games", spread.games}};
}

Json tally_json(const Report& report, const Report::Tally& tally) {
  return {{"count", detail::count_json(tally.count)}, {"per_game", report.per_game(tally.count)}};
}

Json action_json(const Report& report, const Report::Action& action) {
  Json json = tally_json(report, action);
  json["chance"] = action.chance;
  Json& arguments = json["arguments"] = Json::object();
  for (const Report::Argument& argument : action.arguments) {
    for (const Report::Tally& value : argument.values) {
      arguments[argument.name][value.name] = detail::count_json(value.count);
    }
  }
  return json;
}

Json outcome_json(const Report::Outcome& outcome) {
  Json json{{"players", detail::count_json(outcome.players)}};
  if (outcome.players > 0) json.update(share_json(outcome.wins));
  return json;
}

Json details_json(const Report::Details& details) {
  Json json{{"games", detail::count_json(details.games)},
            {"lead_changes", spread_json(details.lead_changes)},
            {"halfway_leader", outcome_json(details.halfway_leader)},
            {"caution", "that those who did something went on to win is no proof of cause"},
            {"actions", Json::object()},
            {"events", Json::object()}};
  for (const Report::Topic& topic : details.topics) {
    Json figures{{"per_game", topic.per_game},
                 {"deviation", topic.deviation},
                 {"ever", outcome_json(topic.ever)},
                 {"early", outcome_json(topic.early)},
                 {"late", outcome_json(topic.late)}};
    Json& kind = json[topic.is_event ? "events" : "actions"][topic.kind];
    if (topic.argument.empty()) {
      kind = std::move(figures);
      kind["arguments"] = Json::object();
    } else if (topic.was_offered || topic.per_game > 0) {
      kind["arguments"][topic.argument][topic.value] = std::move(figures);
    }
  }
  return json;
}

Json usage_json(const Report::Usage& usage) {
  Json json{{usage.is_event ? "event" : "action", usage.kind},
            {"argument", usage.argument},
            {"got_by", usage.got_by},
            {"games", detail::count_json(usage.games)},
            {"values", Json::object()}};
  for (const auto& [name, chances, uses, holders, points] : usage.components) {
    json["values"][name] = {{"uses", static_cast<std::uint64_t>(uses.games)},
                            {"chances", detail::count_json(chances)},
                            {"holders", outcome_json(holders)}};
    if (usage.is_event) json["values"][name]["points"] = points;
  }
  return json;
}

void add_survey(const Report& report, Json& json) {
  const bool is_known = report.surveyed > 0 || report.games == 0;
  json["cut_short"] = is_known ? Json(static_cast<std::uint64_t>(report.cut_short.games)) : Json();
  json["cut_short_rate"] = is_known ? share_json(report.cut_short) : Json();
  json["order"] = Json::array();
  for (const Report::Share& place : report.order) json["order"].push_back(share_json(place));
  json["starts"] = Json::object();
  for (const Report::Start& start : report.starts) {
    Json& figures = json["starts"][start.action] = outcome_json(start.takers);
    figures["taken_first"] = start.taken_first.rate;
  }
  json["components"] = Json::array();
  for (const Report::Usage& usage : report.usage) json["components"].push_back(usage_json(usage));
}

}  // namespace

std::string to_json(const Report& report) {
  Json json;
  json["format"] = format_version;
  json["game"] = report.game.title().name;
  json["rules"] = report.game.title().revision;
  for (const Option& option : report.game.options()) {
    json["options"][option.name] = detail::option_to_json(option);
  }
  json["seed"] = report.plan.seed;
  json["seed_text"] = detail::exact_json(report.plan.seed);
  for (const Bot bot : report.plan.bots) json["bots"].push_back(bot.name());
  json["rotate"] = report.plan.rotate;
  json["findings"] = Json::array();
  for (const Report::Finding& finding : report.findings) {
    json["findings"].push_back(
        {{"kind", finding.kind}, {"subject", finding.subject}, {"text", finding.text()}});
  }

  json["games"] = detail::count_json(report.games);
  json["steps"] = detail::count_json(report.steps);
  json["decisions"] = detail::count_json(report.decisions);
  json["digest"] = report.digest;
  for (const Report::Share& seat : report.wins) {
    json["wins"].push_back(seat.games);
    json["win_rates"].push_back(share_json(seat));
  }
  for (const Report::Side& side : report.sides) {
    Json& bot = json["by_bot"][side.bot.name()];
    bot = {{"seats", side.seats}, {"wins", side.wins.games}};
    bot.update(share_json(side.wins));
  }
  json["draws"] = static_cast<std::uint64_t>(report.draws.games);
  json["draw_rate"] = share_json(report.draws);
  add_survey(report, json);
  for (const Report::Spread& seat : report.scores) json["scores"].push_back(spread_json(seat));
  json["length"] = spread_json(report.length);
  json["branching"] = report.branching;
  json["actions"] = Json::object();
  json["events"] = Json::object();
  for (const Report::Action& action : report.actions) {
    json["actions"][action.name] = action_json(report, action);
  }
  for (const Report::Tally& event : report.events) {
    json["events"][event.name] = tally_json(report, event);
  }
  if (report.details) json["details"] = details_json(*report.details);
  return detail::dump(json);
}

std::string to_json(const std::vector<MoveStats<int>>& stats) {
  detail::Json list = detail::Json::array();
  for (const auto& [action, visits, value, probability] : stats) {
    list.push_back(
        {{"action", action}, {"visits", visits}, {"value", value}, {"probability", probability}});
  }
  return detail::dump(list);
}

}  // namespace tablerules
