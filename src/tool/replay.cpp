// `replay` and `show`: looking at a record, step by step or at its end.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tablerules/runtime/json.hpp"
#include "tool/commands.hpp"
#include "tool/hindsight.hpp"
#include "tool/json.hpp"
#include "tool/replay_page.hpp"
#include "tool/story.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/outputs.hpp"
#include "tool/trace.hpp"

namespace tablerules::tool {
namespace {

// `events` are those of the step that led here.
std::string trace_view(const AnyView& view, const std::vector<Row>& events) {
  std::vector<std::string> texts;
  texts.reserve(events.size());
  for (const Row& event : events) texts.push_back(to_json(view.game().lexicon().events(), event));
  return fmt::format("{{\"view\":{},\"events\":[{}]}}\n", to_json(view), fmt::join(texts, ","));
}

void trace(const Record& record, Player viewer) {
  AnyState state = record.start();
  const auto print_line = [&](const std::vector<Row>& events) {
    print(viewer == Player::referee ? dump(trace_of(state)) + '\n'
                                    : trace_view(state.view(viewer), events));
  };
  print_line({});
  for (const Record::Step& step : record.steps()) {
    const std::vector<Row> events = must(state.events(step.action, viewer, step.seat));
    state = must(state.apply(step.action, step.seat));
    print_line(events);
  }
}

void narrate(const Record& record, Player viewer) {
  const AnyState& end = record.end();
  print(fmt::format("{}, for {} players\n\n", end.game().title().display, end.game().players()));
  int number = 0;
  for (const std::vector<Row>& events : must(record.events(viewer))) {
    std::vector<std::string> lines;
    lines.reserve(events.size());
    for (const Row& event : events) lines.push_back(end.game().lexicon().events().text(event));
    print(fmt::format("{:>4}. {}\n", ++number, fmt::join(lines, "\n      ")));
  }
  print((number > 0 ? "\n" : "") + draw(end, viewer));
  if (end.to_move() == Player::over) print(outcome(end) + '\n');
}

}  // namespace

Json trace_of(const AnyState& state) {
  const Player mover = state.to_move();
  Json line{{"to_move", is_seat(mover) ? Json(to_int(mover))
                                       : Json(mover == Player::chance ? "chance" : "over")},
            {"legal", Json::array()}};
  for (const int action : state.legal_actions()) {
    line["legal"].push_back(state.game().lexicon().action_text(action));
  }
  if (mover == Player::chance) line["weights"] = state.weights();
  line["scores"] = Json::array();
  line["winners"] = Json::array();
  for (const int score : state.scores()) line["scores"].push_back(score);
  for (const Player seat : state.winners()) line["winners"].push_back(to_int(seat));
  return line;
}

void run(const Replay& command) {
  const Record record = load_file(command.file);
  const Player viewer = parse_viewer(command.player, record.start().game());
  if (command.review) return print(review_in_words(Hindsight(record, viewer)));
  if (command.html.empty()) return command.trace ? trace(record, viewer) : narrate(record, viewer);
  Outputs outputs({is_game(command.file) ? "./" + command.file : command.file, {}});
  outputs.add("--html", command.html);
  outputs.check();
  const Readers readers = viewer == Player::spectator ? Readers::anyone : readers_of(record.end());
  stream_to_file(command.html, readers,
                 [&](const Write& write) { write_replay_page(record, viewer, write); });
}

void run(const Show& command) {
  const AnyState state = load(command.source).end();
  const Player viewer = parse_viewer(command.player, state.game());
  if (command.svg) return print(draw_svg(state, viewer));
  if (!command.json) return print(draw(state, viewer));
  print((viewer == Player::referee ? to_json(state) : to_json(state.view(viewer))) + '\n');
}

}  // namespace tablerules::tool
