// A position as SVG, and the kit of cards, tokens and grids that games draw with. A game declares
//
//   void paint(rules, at, viewer, kit::Canvas&)    `at` is a sight, or the referee's position
//
// in or under its picture.hpp. Without it, the drawing is the text picture. What it says with
// messages, it lists in describe_captions: see client.hpp.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "tablerules/text/canvas.hpp"
#include "tablerules/text/guide.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules {
namespace kit {

inline constexpr std::string_view night = "#0b1a24";
inline constexpr std::string_view panel = "#132a38";
inline constexpr std::string_view raised = "#1f4052";
inline constexpr std::string_view chalk = "#f6f3e8";
inline constexpr std::string_view dim = "#8fb0bc";
inline constexpr std::string_view ink = "#10202a";
inline constexpr std::string_view gold = "#ffd98a";
inline constexpr std::string_view violet = "#bba6ff";

inline constexpr Lettering heading{22, chalk, Anchor::start, 700};
inline constexpr Lettering caption{12, dim, Anchor::start};

inline std::string number(auto value) { return std::to_string(to_int(value)); }

inline std::string_view seat_colour(Player seat) {
  constexpr std::array<std::string_view, max_players> colours{
      "#ff6b5e", "#62b0ff", "#ffd84d", "#6fdc8c", "#c9a0ff", "#ffa45c", "#5fe0dc", "#d7dde0"};
  return colours[static_cast<std::size_t>(seat)];
}

// Each seat has a shape as well as a colour, for those who cannot tell the colours apart.
inline void seat_mark(Canvas& canvas, Player seat, int x, int y, int radius, Paint paint = {}) {
  constexpr std::array<std::string_view, max_players> outlines{
      "M-9-9H9V9H-9Z",
      "M-10 0A10 10 0 0 0 10 0A10 10 0 0 0-10 0Z",
      "M0-11L11 9H-11Z",
      "M0-12L11 0L0 12L-11 0Z",
      "M0-12L4-4L12-3L6 3L7 11L0 7L-7 11L-6 3L-12-3L-4-4Z",
      "M-4-11H4V-4H11V4H4V11H-4V4H-11V-4H-4Z",
      "M0 11L11-9H-11Z",
      "M-6-10H6L11 0L6 10H-6L-11 0Z"};
  if (paint.fill == "none") paint.fill = seat_colour(seat);
  canvas.group({x, y, 10 * radius}, {},
               [&] { canvas.path(outlines[static_cast<std::size_t>(seat)], paint); });
}

// A tall layout is this wide, and has no text under 12, which is 11 pixels on a small phone.
inline constexpr int tall_width = 360;

// Hands out panels one under another: unless it is placed, those of a tall layout.
class Column {
 public:
  Column() = default;
  Column(int left, int top) : left_(left), bottom_(top) {}

  Box next(int height) {
    bottom_ += height + 6;
    return {left_, bottom_ - height - 6, tall_width - 8, height};
  }
  int bottom() const { return bottom_; }

 private:
  int left_ = 4;
  int bottom_ = 30;
};

// The order of the seats' panels in a column: clockwise from the viewer's.
inline List<Player, max_players> seats_from(Player viewer, int players) {
  List<Player, max_players> seats;
  seats.push_back(is_seat(viewer) ? viewer : Player{0});
  while (to_int(seats.size()) < players) seats.push_back(left_of(seats.back(), players));
  return seats;
}

// The title, and a line beside it. Here and below, words are a string or a Message.
void banner(Canvas& canvas, int width, const auto& title, const auto& status) {
  canvas.text(24, 34, title, {canvas.by_layout(heading.size, 0), chalk, Anchor::start, 700});
  canvas.text(width - canvas.by_layout(24, 12), canvas.by_layout(34, 15), status,
              {14, dim, Anchor::end});
}

// A player's panel with its name at the top left. It is outlined while the game waits for it.
inline void seat_panel(Canvas& canvas, Box at, Player seat, Player viewer, PlayerSet waiting) {
  canvas.group({.x = at.x, .y = at.y, .id = "seat-" + number(seat)}, {{"seat", number(seat)}}, [&] {
    canvas.box({0, 0, at.width, at.height}, 12,
               {panel, waiting.contains(seat) ? seat_colour(seat) : ""});
    seat_mark(canvas, seat, 22, 22, 8);
    canvas.text(38, 22,
                seat == viewer ? say(detail::own_seat)
                               : say(detail::other_seat, {{"number", to_int(seat)}}),
                {14, seat_colour(seat), Anchor::start, 700});
  });
}

// A large number, and what it counts.
void tally(Canvas& canvas, int x, int y, std::string_view amount, const auto& unit) {
  canvas.text(x, y, amount, {24, gold, Anchor::start, 700});
  canvas.text(x + 6 + 17 * to_int(amount.size()), y + 4, unit, caption);
}

// A score, or a question mark for one that is secret.
inline void points(Canvas& canvas, int x, int y, std::optional<int> score) {
  tally(canvas, x, y, score ? number(*score) : "?",
        say(detail::score_unit, {{"score", score.value_or(0)}}));
}

// These three are 48 by 66, around the origin.
inline constexpr Box card_box{-24, -33, 48, 66};

inline void card_face(Canvas& canvas, std::string_view colour) {
  canvas.box(card_box, 7, {chalk, night, 1});
  canvas.box({-21, -30, 42, 60}, 5, {colour});
}

inline void card_back(Canvas& canvas) {
  canvas.box(card_box, 7, {"#2f5d78", night, 1});
  canvas.box({-18, -27, 36, 54}, 4, {"none", "#5d92b0", 1});
  canvas.path("M0-12L9 0L0 12L-9 0Z", {"#5d92b0"});
}

inline void card_slot(Canvas& canvas) { canvas.box(card_box, 7, {night, raised}); }

inline void number_card(Canvas& canvas, int value, std::string_view colour) {
  card_face(canvas, colour);
  canvas.text(0, 0, number(value), {22, ink, Anchor::middle, 700});
}

// A number in a round token.
inline void token(Canvas& canvas, int x, int y, int value, std::string_view colour) {
  canvas.disc(x, y, 11, {colour});
  canvas.text(x, y, number(value), {13, ink, Anchor::middle, 700});
}

// Where things of one size go in a box: in even, centred rows, shrunk as far as it takes to fit.
class Grid {
 public:
  Grid(Box area, int count, int width, int height) : area_(area), count_(count) {
    for (int columns = 1; columns <= count; ++columns) {
      const int rows = (count + columns - 1) / columns;
      const int fit = (std::min)(
          {100, 100 * area.width / (columns * width), 100 * area.height / (rows * height)});
      if (fit < scale_) continue;
      scale_ = fit, rows_ = rows;
    }
    if (count > 0) columns_ = (count + rows_ - 1) / rows_;
    step_x_ = width * scale_ / 100;
    step_y_ = height * scale_ / 100;
  }

  // The middle of a thing, and its scale.
  Group place(int index, std::string id = {}) const {
    const int row = index / columns_;
    const int in_row = (std::min)(columns_, count_ - row * columns_);
    return {area_.x + (area_.width + (2 * (index % columns_) + 1 - in_row) * step_x_) / 2,
            area_.y + (area_.height + (2 * row + 1 - rows_) * step_y_) / 2, scale_, 100,
            std::move(id)};
  }

 private:
  Box area_;
  int count_;
  int scale_ = 0;
  int columns_ = 1;
  int rows_ = 1;
  int step_x_ = 0;
  int step_y_ = 0;
};

}  // namespace kit

namespace detail {

inline void paint_text(kit::Canvas& canvas, std::string_view picture) {
  std::size_t columns = 20;
  int y = 16;
  for (const std::string_view line : split(picture, '\n')) {
    columns = (std::max)(columns, line.size());
    canvas.typewrite(24, y += 19, line, kit::chalk);
  }
  canvas.resize(48 + to_int(columns) * 91 / 10, y + 12);
}

template <class Rules, class At>
std::string svg_of(const Game<Rules>& game, const At& at, Player viewer) {
  const auto draw_on = [&](kit::Canvas& canvas) {
    if constexpr (requires { paint(game.rules(), *at, viewer, canvas); }) {
      paint(game.rules(), *at, viewer, canvas);
    } else {
      paint_text(canvas, picture(game, at));
    }
  };
  return kit::Canvas::painted(draw_on).document(Rules::title.display, kit::night);
}

}  // namespace detail

// One SVG document, with every secret.
template <class Rules>
std::string svg(const Game<Rules>& game, const typename Game<Rules>::State& state) {
  return detail::svg_of(game, state, Player::referee);
}

template <class Rules>
std::string svg(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  return detail::svg_of(game, view, view.viewer());
}

}  // namespace tablerules
