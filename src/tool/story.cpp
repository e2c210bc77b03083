#include "tool/story.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tool/system/failure.hpp"
#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

// Events in a row that differ at most in their last word: "player 0 is dealt 3, 17, 25".
class Refrain {
 public:
  Refrain(const AnyGame& game, const Row& first, std::size_t step)
      : guide_(&game.guide()),
        events_(&game.lexicon().events()),
        first_(first),
        step_(step),
        text_(guide_->row_label(*events_, first)) {}

  bool take(const Row& next) {
    const KindInfo& kind = events_->kind_of(first_);
    if (next == first_ && !is_list_) {
      ++times_;
      return true;
    }
    if (next.kind != first_.kind || times_ > 1 || kind.parameters.empty()) return false;
    const std::size_t last = kind.parameters.size() - 1;
    const Parameter& parameter = kind.parameters[last];
    Row same = next;
    same.set(last, first_.value(last));
    if (same != first_ || next.value(last) == hidden ||
        !kind.wording.ends_with(" {" + std::string(parameter.name) + '}')) {
      return false;
    }
    text_ += ", " + guide_->label_of(parameter, next.value(last));
    is_list_ = true;
    return true;
  }

  // Cards dealt face down round a table make one refrain for each pile.
  bool take_out_of_turn(const Row& next) {
    const auto& values = next.arguments;
    return next == first_ && std::find(values.begin(), values.end(), hidden) != values.end() &&
           take(next);
  }

  int kind() const { return first_.kind; }
  std::size_t step() const { return step_; }

  std::string text() const {
    return times_ == 1 ? text_ : fmt::format("{} ({} times)", text_, times_);
  }

 private:
  const Guide* guide_;
  const Vocabulary* events_;
  Row first_;
  std::size_t step_;
  std::string text_;
  int times_ = 1;
  bool is_list_ = false;
};

bool carries_on(std::vector<Refrain>& refrains, const Row& event) {
  for (auto each = refrains.rbegin(); each != refrains.rend() && each->kind() == event.kind;
       ++each) {
    if (each == refrains.rbegin() ? each->take(event) : each->take_out_of_turn(event)) return true;
  }
  return false;
}

}  // namespace

std::string retell(const Record& record, std::size_t from, Player viewer) {
  std::vector<Refrain> refrains;
  std::size_t step = from;
  for (const std::vector<Row>& of_step : must(record.events(viewer, from))) {
    for (const Row& event : of_step) {
      if (!carries_on(refrains, event)) refrains.emplace_back(record.start().game(), event, step);
    }
    ++step;
  }

  std::string story;
  std::vector<std::string> paragraph;  // one for each step
  for (std::size_t at = 0; at < refrains.size(); ++at) {
    const bool more = at + 1 < refrains.size() && refrains[at + 1].step() == refrains[at].step();
    paragraph.push_back(refrains[at].text() + (more ? ";" : ""));
    if (!more) story += wrap("- ", std::exchange(paragraph, {}));
  }
  return story;
}

std::string draw(const AnyState& state, Player viewer) {
  return viewer == Player::referee ? state.picture() : state.view(viewer).picture();
}

std::string draw_svg(const AnyState& state, Player viewer) {
  return viewer == Player::referee ? state.svg() : state.view(viewer).svg();
}

std::string outcome(const AnyState& state) {
  std::vector<int> winners;
  for (const Player seat : state.winners()) winners.push_back(to_int(seat));
  const std::string result =
      winners.empty() ? "nobody wins"
      : winners.size() == 1
          ? fmt::format("player {} wins", winners.front())
          : fmt::format("players {} and {} share the win",
                        fmt::join(winners.begin(), winners.end() - 1, ", "), winners.back());
  const Scores scores = state.scores();
  return fmt::format("{}; scores {}", result,
                     fmt::join(scores.data(), scores.data() + scores.size(), ", "));
}

}  // namespace tablerules::tool
