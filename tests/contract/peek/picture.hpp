#pragma once

#include "game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::peek {

inline std::string draw(const Rules& /*rules*/, const Position& p, Player /*viewer*/ = {}) {
  return number_or(p.cards[Player{0}], "?") + ' ' + number_or(p.cards[Player{1}], "?");
}

inline Message lesson_text(const Rules& rules) {
  if (rules.has("spare-value")) return say("A call adds 2.", {{"bonus", 2}});
  return say(rules.has("misspelt-value") ? "A call adds {bonsu}." : "A call adds {bonus}.",
             {{"bonus", 2}});
}

void describe_labels(const Rules& rules, auto& label) {
  if (rules.has("label")) label(Calls{}, "call {card}");
}

void describe_captions(const Rules& /*rules*/, auto& captions) { captions({"dealt: {cards}"}); }

inline void paint(const Rules& rules, const Position& p, Player /*viewer*/, kit::Canvas& canvas) {
  const bool is_over = mover(rules, p) == Player::over;
  kit::banner(canvas, 400, say(Rules::title.display),
              rules.has("unlisted-caption") && is_over ? say("it's over")
              : rules.has("caption-value")             ? say("dealt: {cards}")
                                           : say("dealt: {cards}", {{"cards", p.dealt}}));
}

}  // namespace tablerules::peek
