// A game under way between people and bots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "tablerules/runtime/any_search.hpp"
#include "tablerules/runtime/record.hpp"
#include "tool/commands.hpp"
#include "tool/system/stopwatch.hpp"

namespace tablerules::tool {

// Each step's luck follows from the seed and the step's number. So undoing a move rolls no die
// again, and a resumed game goes on as if it had never stopped.
class LiveGame {
 public:
  // The seats, the bots and the seed come from the command, or else from the record's notes.
  LiveGame(const Play& command, const Record& record);

  // With notes from which the game can be resumed.
  const Record& record() const { return record_; }
  const AnyState& state() const { return record_.end(); }
  const AnyGame& game() const { return state().game(); }
  std::size_t steps() const { return record_.steps().size(); }

  // The seats of people, and then chance if a person has that one.
  const std::vector<Player>& people() const { return people_; }
  bool is_person(Player mover) const;
  Bot bot(Player seat) const { return bots_[seat]; }

  // Makes the computer's moves, up to a person's turn, the end, or an interrupt.
  // Calls `moved` after each.
  void play_others(const std::function<void()>& moved);

  std::optional<Error> play(int action) { return record_.append(action); }

  // What the computer draws, at one of chance's steps.
  int draw() const;

  // A bot's search for the seat to move, or none if it was interrupted. Unless its iterations were
  // named, it stops short once the people have `waited` too long.
  std::optional<AnySearch> think(Bot bot, const Stopwatch& waited = {}) const;

  // The number of the last step that one of these took.
  std::optional<std::size_t> last_step_of(const std::vector<Player>& movers) const;

  // Takes back the last move of the person at the keyboard, and all that followed; or says why not.
  // In a practice game, it is the last move of any person.
  std::optional<std::string> undo(Player asker);

 private:
  Rng luck() const { return Rng::stream(seed_, steps(), state().to_move()); }

  Record record_;
  std::vector<Player> people_;
  PerPlayer<Bot> bots_;
  std::uint64_t seed_ = 0;
  bool practice_ = false;
};

// Whether `play` wrote this record.
bool is_saved_game(const Record& record);

// The seats that people had, by the notes of `play` or of the web table; without any, all of them.
PlayerSet seats_of_people(const Record& record);

}  // namespace tablerules::tool
