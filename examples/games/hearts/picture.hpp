// What people and clients are shown of Hearts.
#pragma once

#include "game.hpp"
#include "tablerules/text/client.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::hearts {

std::string names(const auto& cards) {
  std::string text;
  for (const Card card : cards) text += ' ' + name_of(to_int(card));
  return text.empty() ? " -" : text;
}

inline std::string draw(const Rules& /*rules*/, const Position& p, Player viewer) {
  std::string text = "points taken:";
  for (const Player seat : all_seats(seats)) text += fmt::format(" {}", p.points[seat]);
  if (p.direction) text += fmt::format("    pass: {}", direction_names[std::size_t(*p.direction)]);
  if (!p.trick.empty()) text += fmt::format("\nplayer {} led{}", to_int(p.leader), names(p.trick));
  for (const Player seat : all_seats(seats)) {
    const bool is_open = viewer == seat || viewer == Player::referee;
    const Cards known = is_open ? held(p, seat) : p.hands[seat].known();
    if (!is_open && known.empty()) continue;
    text += fmt::format("\nplayer {} holds{}", to_int(seat), is_open ? "" : ", among others,");
    for (const Suit each : SetOf<Suit, 4>::of({0, 3})) text += ' ' + names(known & all_of(each));
    if (is_open && p.passing.size(seat) > 0) text += "    passed" + names(p.passing[seat]);
  }
  return text + '\n';
}

inline void paint_card(kit::Canvas& canvas, Card card, int x, int y) {
  const bool is_red = suit(card) == Suit::hearts || suit(card) == Suit::diamonds;
  const std::string name = name_of(to_int(card));
  canvas.group({x, y}, {{"card", name}}, [&] {
    kit::card_face(canvas, kit::chalk);
    canvas.text(0, 0, name, {18, is_red ? "#c62828" : kit::ink, kit::Anchor::middle, 700});
  });
}

// A row for each seat: its hand, and on the right its card in the trick.
inline void paint(const Rules& rules, const Position& at, Player viewer, kit::Canvas& canvas) {
  canvas.resize(960, 466);
  kit::banner(canvas, 960, Rules::title.display, step_names[static_cast<std::size_t>(at.step)]);
  for (const Player seat : all_seats(seats)) {
    const int middle = 105 + 100 * to_int(seat);
    kit::seat_panel(canvas, {16, middle - 45, 928, 90}, seat, viewer, waiting(rules, at));
    kit::tally(canvas, 30, middle + 15, kit::number(at.points[seat]), "taken");
    int place = 0;
    if (viewer == seat || viewer == Player::referee) {
      for (const Card card : held(at, seat)) paint_card(canvas, card, 180 + 52 * place++, middle);
    }
    for (; place < at.hands[seat].size() - at.passing.size(seat); ++place) {
      canvas.group({180 + 52 * place, middle}, {}, [&] { kit::card_back(canvas); });
    }
    const int turn = to_int(after(seat, seats - to_int(at.leader)));
    if (turn < at.trick.size()) paint_card(canvas, at.trick[turn], 900, middle);
  }
}

inline std::string lesson_text(const Rules& /*rules*/) {
  return "Take few points: each heart is 1, and the queen of spades 13. You score what is left of "
         "26. But take every point, and you score 26 and the others nothing.\n\n"
         "Unless the direction is none, all first pass three cards. The two of clubs leads. Follow "
         "suit if you can; the highest card of the suit led takes the trick, and leads the "
         "next.\n\n"
         "While you have another choice, play no point on the first trick, and lead no heart until "
         "a point has been played.";
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("card", Card{}, [](Card card, auto& row) {
    row("suit", suit(card));
    row("rank", 2 + to_int(card) / 4);
    row("points", points_in({card}));
    row.help = fmt::format("Whoever takes it takes {} of the 26 points.", points_in({card}));
  });
}

// A card that is played shows what it does. The last one passed brings unseen cards.
inline Foresight foresight(const Rules& /*rules*/, const Rules::Event& event) {
  return event.is<Passed>() ? Foresight::last_known : Foresight::known;
}

}  // namespace tablerules::hearts
