// The faces of the cards. A part is drawn by its name: a colour is a body, "eyes3" is three eyes,
// and "happy" and "sad" are mouths. Any other, as a rule file may invent, is a feeler.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "tablerules/games/jelly_monster_lab/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::jelly_monster_lab::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

// Each colour has its own outline too.
struct Body {
  std::string_view name;
  std::string_view colour;
  std::string_view outline;
};

inline constexpr std::array<Body, 7> bodies{{
    {"green", "#58c96f", "M-22 18C-26-8-16-20 0-20S26-8 22 18q-5 6-11 0t-11 0t-11 0t-11 0Z"},
    {"red", "#f0574a", "M-22 20L-21-8L-16-22L-8-15H8L16-22L21-8L22 20Z"},
    {"pink", "#ff9ccb", "M-23 0a23 21 0 0 1 46 0a23 21 0 0 1-46 0Z"},
    {"blue", "#58a8f5", "M0-25C14-16 25-4 24 8S12 21 0 21S-23 20-24 8S-14-16 0-25Z"},
    {"yellow", "#f7cf3e", "M-12-20H12L25 0L12 21H-12L-25 0Z"},
    {"purple", "#a986ee", "M-16-20H16L25 20H-25Z"},
    {"orange", "#ff9d45", "M-24-18H24L17 21H-17Z"},
}};
inline constexpr Body no_body{"", "#dfe3dc", "M-21 19V0a21 19 0 0 1 42 0V19Z"};

inline const Body* body_named(std::string_view name) {
  const auto* found = std::find_if(bodies.data(), bodies.data() + bodies.size(),
                                   [&](const Body& body) { return body.name == name; });
  return found == bodies.data() + bodies.size() ? nullptr : found;
}

inline bool is_mouth(std::string_view name) { return name == "happy" || name == "sad"; }

inline int eyes_in(std::string_view name) {
  const bool numbered =
      name.size() == 5 && name.starts_with("eyes") && name[4] >= '1' && name[4] <= '9';
  return numbered ? name[4] - '0' : 0;
}

// Only the parts that have a face are our own words. The name of any other is a user's text.
inline Message label_of(const Deck& deck, Part part) {
  const std::string& name = deck.name(part);
  if (const int eyes = eyes_in(name)) return counted(eyes, say("eyes{count}", {{"count", eyes}}));
  return body_named(name) != nullptr || is_mouth(name) ? term("part", name) : verbatim(name);
}

inline NamedValue named_lab(Lab lab) { return {"lab", verbatim(std::string(name_of(lab)))}; }
inline Message label_of(Lab lab) { return say("lab {lab}", {named_lab(lab)}); }

inline void paint_eyes(int count, Canvas& canvas) {
  const kit::Grid grid({-19, -14, 38, 18}, count, 16, 16);
  for (int eye = 0; eye < count; ++eye) {
    canvas.group(grid.place(eye), {}, [&] {
      canvas.disc(0, 0, 7, {"#ffffff", kit::ink, 1});
      canvas.disc(1, 1, 3, {kit::ink});
    });
  }
}

// Its place and its tip follow from the part's number, so it looks the same on every card.
inline void paint_feeler(Part part, Canvas& canvas) {
  const int x = (to_int(part) * 3 % 7 - 3) * 5;
  canvas.path("M" + kit::number(x / 2) + " -12L" + kit::number(x) + " -27", {"none", kit::ink});
  kit::seat_mark(canvas, static_cast<Player>(to_int(part) % max_players), x, -27, 5,
                 {"none", kit::ink, 2});
}

// About 56 across, around the origin.
inline void paint_monster(const Deck& deck, PartSet parts, Canvas& canvas) {
  const Body* body = &no_body;
  std::string_view mouth;
  int eyes = 0;
  for (const Part part : parts) {
    const std::string& name = deck.name(part);
    if (body == &no_body && body_named(name) != nullptr) {
      body = body_named(name);
    } else if (eyes == 0 && eyes_in(name) > 0) {
      eyes = eyes_in(name);
    } else if (mouth.empty() && is_mouth(name)) {
      mouth = name == "happy" ? "M-9 8q9 10 18 0" : "M-9 14q9-9 18 0";
    } else {
      paint_feeler(part, canvas);
    }
  }
  canvas.path(body->outline, {body->colour, body == &no_body ? "#b4bcb4" : kit::ink});
  paint_eyes(eyes, canvas);
  if (!mouth.empty()) canvas.path(mouth, {"none", kit::ink, 3});
}

inline constexpr Box jelly_card{-36, -52, 72, 104};

inline void paint_part(const Deck& deck, Part part, int count, const Group& at, Canvas& canvas) {
  canvas.group(at, {{"card", deck.name(part)}, {"part", deck.name(part)}}, [&] {
    canvas.box(jelly_card, 8, {kit::chalk});
    canvas.group({0, -6}, {}, [&] { paint_monster(deck, {part}, canvas); });
    canvas.text(0, 36, label_of(deck, part), {14, kit::ink, Anchor::middle, 700, 60});
    if (count == 1) return;
    canvas.box({6, -52, 30, 20}, 8, {kit::raised});
    canvas.text(21, -42, "\xC3\x97" + kit::number(count), {13, kit::chalk, Anchor::middle, 700});
  });
}

inline void paint_experiment(const Deck& deck, Experiment experiment, Group at, Canvas& canvas) {
  const Recipe& recipe = deck[experiment];
  const std::string name = Deck::name(experiment);
  at.id = "card-" + name;
  canvas.group(at, {{"card", name}, {"experiment", name}}, [&] {
    canvas.box(jelly_card, 8, {"#ffeab8", "#d9a93f"});
    canvas.text(-32, -42, name, {13, kit::ink, Anchor::start, 700});
    kit::token(canvas, 24, -40, recipe.points, "#ffb53d");
    canvas.group({0, -18, 60}, {}, [&] { paint_monster(deck, recipe.parts, canvas); });
    const int step = (std::min)(13, 39 / recipe.parts.size());
    int y = -10;
    for (const Part part : recipe.parts) {
      canvas.text(0, y += step, label_of(deck, part), {step, kit::ink, Anchor::middle, 400, 64});
    }
    canvas.text(0, 43, label_of(recipe.lab), {13, kit::ink, Anchor::middle, 700});
  });
}

}  // namespace tablerules::jelly_monster_lab::detail
