// Moves to and from their text, and sentences for events, refusals and prompts.
#pragma once

#include <string>
#include <string_view>

#include "tablerules/core/game.hpp"
#include "tablerules/text/lexicon.hpp"

namespace tablerules {

// Build one for a game and keep it. It does not refer to the game afterwards.
template <class Rules>
class Notation {
 public:
  using Move = typename Rules::Move;

  explicit Notation(const Game<Rules>& game) : lexicon_(game) {}

  Result<Move> parse(std::string_view text) const {
    const Result<int> id = lexicon_.parse_action(text);
    if (!id) return id.error();
    return Move::from_row(lexicon_.action_row(*id));
  }

  std::string text(Move move) const { return lexicon_.actions().text(move.row()); }
  std::string text(const typename Rules::Event& event) const {
    return lexicon_.events().text(event.row());
  }
  std::string text(const typename Game<Rules>::Refusal& refusal) const {
    return lexicon_.refusals().text(refusal.row());
  }
  std::string text(const typename Rules::Prompt& prompt) const {
    return lexicon_.prompts().text(prompt.row());
  }

 private:
  Lexicon lexicon_;
};

}  // namespace tablerules
