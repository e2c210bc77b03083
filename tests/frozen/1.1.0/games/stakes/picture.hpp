#pragma once

#include "game.hpp"
#include "tablerules/text/client.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::stakes {

std::string draw(const Rules& /*rules*/, const auto& at, Player /*viewer*/ = Player::referee) {
  return fmt::format("cards: {} {}\n", number_or(at.cards[Player{0}], "?"),
                     number_or(at.cards[Player{1}], "?"));
}

void paint(const Rules& rules, const auto& at, Player viewer, kit::Canvas& canvas) {
  canvas.resize(400, 280);
  kit::banner(canvas, 400, Rules::title.display, "one card each");
  const Player moving = mover(rules, at);
  for (const Player seat : all_seats(2)) {
    const int middle = 105 + 100 * to_int(seat);
    const PlayerSet waiting = is_seat(moving) ? PlayerSet{moving} : PlayerSet{};
    kit::seat_panel(canvas, {16, middle - 45, 368, 90}, seat, viewer, waiting);
    kit::token(canvas, 200, middle, 1, kit::seat_colour(seat));
    if (at.cards[seat]) {
      canvas.group({.x = 300, .y = middle}, {{"card", kit::number(*at.cards[seat])}},
                   [&] { kit::number_card(canvas, to_int(*at.cards[seat]), kit::gold); });
    } else {
      canvas.group({.x = 300, .y = middle}, {}, [&] { kit::card_back(canvas); });
    }
  }
}

inline std::string lesson_text(const Rules& /*rules*/) { return "Bet on the higher card."; }

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Card{}, [](Card card, auto& row) {
    row("beats", to_int(card) - 1);
    row.label = fmt::format("a {}", to_int(card));
    row.help = "There are two.";
  });
}

void describe_labels(const Rules& /*rules*/, auto& label) { label(Say{}, "I {word}"); }

void describe_derived(const Rules& /*rules*/, const Table& t, Player /*viewer*/, auto& figure) {
  figure("pot", 2 + to_int(std::count(t.said.begin(), t.said.end(), Word::bet)));
}

inline int cost_in(const Rules& /*rules*/, const Rules::Event& event, Player seat) {
  return to_int(event.is<Said>() && event.as<Said>().player == seat &&
                event.as<Said>().word == Word::bet);
}

inline std::optional<int> seen_score(const Rules& rules, const Sight& s, Player seat) {
  return to_int(payoff(rules, s, seat) > 0);
}

inline Foresight foresight(const Rules& /*rules*/, const Rules::Event& event) {
  return event.is<Shown>() ? Foresight::secret : Foresight::known;
}

}  // namespace tablerules::stakes
