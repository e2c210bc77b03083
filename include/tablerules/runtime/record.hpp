// A game and how it came about: its options, where it started, and its steps. It is written as a
// record once it is played, or as a journal while it is. See docs/formats.md and docs/servers.md.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/runtime/any_recall.hpp"

namespace tablerules {

// A line that belongs to the embedder. Its key begins with "x-".
struct Note {
  std::string key;
  std::string value;

  friend bool operator==(const Note&, const Note&) = default;
};

// Every step in a record is legal. A call that fails changes nothing.
class Record {
 public:
  struct Step {
    Player seat = Player::chance;
    int action = 0;
    std::string note{};  // the embedder's, such as a time

    friend bool operator==(const Step&, const Step&) = default;
  };

  explicit Record(const AnyState& start) : start_(start), now_{start, start} {}

  // Both take the bytes of a record or a journal, in UTF-8 or UTF-16. `parse` refuses a journal's
  // torn last line with the code "torn-line", and `recover` drops it.
  static Result<Record> parse(std::string_view text);
  static Result<Record> recover(std::string_view text);

  const AnyState& start() const { return start_; }
  const AnyState& end() const { return now_.state; }
  const std::vector<Note>& notes() const { return notes_; }

  // In the order of arrival.
  const std::vector<Step>& steps() const { return steps_; }

  // In the order of the seats, so that each is `whoever`'s. An action that is ahead of its turn
  // joins them once the lower seats' are in.
  const std::vector<int>& actions() const { return actions_; }

  // The number of actions that this seat, or chance, has ever made. Undo does not lower it.
  int ticket(Player seat) const;

  // A ticket other than the seat's current one is refused with the code "stale-ticket".
  std::optional<Error> append(int action, Player seat = whoever,
                              std::optional<int> ticket = std::nullopt, std::string_view note = {});
  std::optional<Error> add_note(Note note);

  // Undoes all but the first steps.
  std::optional<Error> truncate(std::size_t steps);

  // The steps to keep so as to take back that seat's last one. Nothing if chance has acted since,
  // or if that step or a later one has shown anyone a secret, such as a card or a rival's bid.
  // Whether it may also take back other people's steps is for the caller to say.
  std::optional<std::size_t> fair_undo(Player seat) const;

  Result<AnyState> state_at(std::size_t steps) const;

  // A list for each step after the first `since`, as `viewer` may see it.
  Result<std::vector<std::vector<Row>>> events(Player viewer, std::size_t since = 0) const;

  // What that viewer's events have told it.
  AnyRecall recall(Player viewer) const;

  // The game as it stands, without undone steps or the steps' notes. Fails while an action is ahead
  // of its turn, which only a journal can say.
  Result<std::string> text() const;

  // Text that only grows; and what it has gained since the record last came to have `since` steps.
  std::string journal() const;
  Result<std::string> journal(std::size_t since) const;

 private:
  struct Move {
    Player seat;
    int action;
  };

  // Where some steps have led.
  struct Progress {
    AnyState state;
    AnyState in_order;  // after only the first `ordered` of actions_
    std::size_t ordered = 0;
    std::vector<Move> early{};  // the rest

    // The move has been made on `state`. Adds those whose turn has come to `actions`, if given.
    void put_in_order(Move move, std::vector<int>* actions);
  };

  Progress progress_at(std::size_t steps) const;
  std::optional<Error> check_steps(std::size_t steps, std::size_t most) const;
  std::optional<Error> check_room() const;
  std::string header(int format) const;
  std::string numbered(std::string_view line) const;
  void make_room(const std::string& line);
  void write(const std::string& line);

  AnyState start_;
  Progress now_;
  std::vector<Progress> checkpoints_;  // at even intervals, so that no past position is far away
  std::vector<Step> steps_;
  std::vector<int> actions_;
  std::vector<Note> notes_;
  PerPlayer<int> tickets_;
  int chances_ticket_ = 0;

  std::size_t opening_notes_ = 0;  // those from before the first step
  std::string lines_;              // the journal from the first step on
  std::size_t line_count_ = 0;
  std::vector<std::size_t> reached_;  // the size of lines_ on last coming to have n steps
};

// A record, or a snapshot as a record without actions, whichever the text is.
Result<Record> parse_record_or_snapshot(std::string_view text);

}  // namespace tablerules
