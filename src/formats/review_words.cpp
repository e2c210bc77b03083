// Hints and reviews as sentences, as a graph and as JSON.
#include "formats/review_words.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tablerules/runtime/review.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules {
namespace {

namespace teaching = detail::teaching;

int scaled_to(int whole, double share) { return static_cast<int>(std::lround(share * whole)); }

NamedValue measure_in(const AnyGame& game) {
  return {"measure", say(teaching::is_about_winning(game) ? teaching::chance : teaching::payoff)};
}

std::optional<Message> figures_of(const AnySearch& search, SeatNames names) {
  const AnyGame& game = search.view().game();
  const std::vector<MoveStats<int>>& stats = search.stats();
  if (search.view().legal_actions().size() == 1) return say(teaching::forced);
  if (stats.size() < 2 || stats[0].visits == 0 || stats[1].visits == 0) return std::nullopt;
  const int own = scaled_to(100, stats[0].value);
  const int other = scaled_to(100, stats[1].value);
  std::vector<NamedValue> values{measure_in(game), {"percent", own}};
  if (stats[1].probability > 0) {
    values.emplace_back("share", scaled_to(100, stats[0].probability));
    return say(teaching::mixed, values);
  }
  values.emplace_back("other", game.guide().action_message(game.lexicon(), stats[1].action, names));
  if (own <= other) return say(teaching::level, values);
  values.emplace_back("other_percent", other);
  return say(teaching::ahead, values);
}

std::optional<Message> effects_of(const AnyView& view, int action, SeatNames names) {
  constexpr std::size_t most = 4;
  const AnyGame& game = view.game();
  const Result<Preview<Row>> preview = view.preview(action);
  if (!preview || preview->events.empty()) return std::nullopt;
  std::vector<Message> events;
  for (const Row& event : preview->events) {
    events.push_back(events.size() < most
                         ? game.guide().row_message(game.lexicon().events(), event, names)
                         : verbatim(".."));  // the full stop is the third
    if (events.size() > most) break;
  }
  return say(teaching::effects, {{"events", joined("; ", std::move(events))}});
}

std::string json_words(const Message& message) {
  return R"("text":)" + detail::json_string(english(message)) + R"(,"message":)" + to_json(message);
}

// With three decimals.
std::string json_share(double share) {
  const int amount = scaled_to(1000, share);
  return std::to_string(amount / 1000) + '.' + std::to_string(1000 + amount % 1000).substr(1);
}

std::string json_list(const auto& items, const auto& write) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
  return '[' + text + ']';
}

// Its width stays as given, however the graph is stretched.
std::string graph_stroke(const std::string& outline, std::string_view colour, int width) {
  return "<path d=\"" + outline + "\" stroke=\"" + std::string(colour) + "\" stroke-width=\"" +
         std::to_string(width) + "\" vector-effect=\"non-scaling-stroke\"/>\n";
}

std::string graph_point(std::size_t step, double chance) {
  return ' ' + std::to_string(step) + ' ' + std::to_string(1000 - scaled_to(1000, chance));
}

}  // namespace

Hint hint(const AnySearch& search, SeatNames names) {
  const int action = search.stats().front().action;
  std::vector<Message> sentences;
  for (const auto& each : {figures_of(search, names), effects_of(search.view(), action, names)}) {
    if (each) sentences.push_back(*each);
  }
  return {action, joined(" ", std::move(sentences))};
}

std::string to_json(const Hint& hint) {
  return R"({"action":)" + std::to_string(hint.action) + ',' + json_words(hint.message) + '}';
}

Message Review::explain(const Mistake& mistake, SeatNames names) const {
  const AnyGame& game = record_.start().game();
  return say(teaching::mistake,
             {{"action", game.guide().action_message(game.lexicon(), mistake.action, names)},
              measure_in(game),
              {"percent", scaled_to(100, mistake.value)},
              {"other", game.guide().action_message(game.lexicon(), mistake.better, names)},
              {"other_percent", scaled_to(100, mistake.better_value)}});
}

std::string Review::graph() const {
  const std::size_t width = std::max<std::size_t>(record_.steps().size(), 1);
  const int players = record_.start().game().players();
  const double even = 1.0 / std::max(players, 2);
  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )" + std::to_string(width) +
      R"( 1000" preserveAspectRatio="none" overflow="visible" role="img" )"
      R"(aria-label="Each seat's chance to win" fill="none" stroke-linecap="round" )"
      "stroke-linejoin=\"round\">\n" +
      graph_stroke('M' + graph_point(0, even) + graph_point(width, even), kit::raised, 1);
  for (const Player seat : all_seats(players)) {
    std::string line = "M";
    for (std::size_t step = 0; step < chances_.size() && !chances_[step].empty(); ++step) {
      line += graph_point(step, chances_[step][static_cast<std::size_t>(seat)]);
    }
    svg += graph_stroke(line, kit::seat_colour(seat), 2);
  }
  for (const Mistake& each : mistakes_) {
    const double chance = chances_[each.step][static_cast<std::size_t>(each.seat)];
    const std::string dot = 'M' + graph_point(each.step, chance) + "h0";
    svg += graph_stroke(dot, kit::chalk, 12) + graph_stroke(dot, kit::seat_colour(each.seat), 8);
  }
  return svg + "</svg>\n";
}

std::string to_json(const Review& review, SeatNames names) {
  const auto of_step = [](const Returns& by_seat) { return json_list(by_seat, json_share); };
  const auto of_mistake = [&](const Review::Mistake& each) {
    return R"({"step":)" + std::to_string(each.step) + R"(,"seat":)" +
           std::to_string(to_int(each.seat)) + R"(,"action":)" + std::to_string(each.action) +
           R"(,"better":)" + std::to_string(each.better) + R"(,"value":)" + json_share(each.value) +
           R"(,"better_value":)" + json_share(each.better_value) + ',' +
           json_words(review.explain(each, names)) + '}';
  };
  return R"({"chances":)" + json_list(review.chances(), of_step) + R"(,"mistakes":)" +
         json_list(review.mistakes(), of_mistake) + R"(,"graph":)" +
         detail::json_string(review.graph()) + '}';
}

}  // namespace tablerules
