#include "tool/hindsight.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tool/play/live_game.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

// At a dozen steps, evenly spread.
std::string table_of_chances(const std::vector<Returns>& chances) {
  const std::size_t last = chances.size() - 1;
  const std::size_t gaps = std::clamp<std::size_t>(last, 1, 11);
  std::string text = "Chances to win, with every card open\n  step    ";
  for (std::size_t at = 0; at <= gaps; ++at) text += fmt::format(" {:>4}", at * last / gaps);
  for (std::size_t seat = 0; seat < chances.front().size(); ++seat) {
    text += fmt::format("\n  player {}", seat);
    for (std::size_t at = 0; at <= gaps; ++at) {
      text += fmt::format(" {:3.0f}%", 100 * chances[at * last / gaps][seat]);
    }
  }
  return text + '\n';
}

}  // namespace

Hindsight::Hindsight(const Record& record, Player viewer)
    : shows_chances(viewer == Player::referee || !record.start().game().facts().has_secrets),
      seats(is_seat(viewer) ? PlayerSet{viewer}
            : shows_chances ? seats_of_people(record)
                            : PlayerSet{}),
      review(must(Review::create(record, seats))) {
  review.run();
}

std::string review_in_words(const Hindsight& hindsight) {
  const auto& [shows_chances, seats, review] = hindsight;
  std::string text = shows_chances ? table_of_chances(review.chances()) : "";
  for (const Player seat : seats) {
    std::string lines;
    for (const Review::Mistake& each : review.mistakes()) {
      if (each.seat != seat) continue;
      lines += wrap_text(fmt::format("  step {}: ", each.step + 1), english(review.explain(each)));
    }
    text += fmt::format("The costliest moves of player {}, by what it knew\n", to_int(seat)) +
            (lines.empty() ? "  no clear mistakes\n" : lines);
  }
  return text.empty() ? "A spectator sees no review of a game with secrets.\n" : text;
}

}  // namespace tablerules::tool
