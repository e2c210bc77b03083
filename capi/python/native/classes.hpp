// What the Python classes hold.
#pragma once

#include "calls.hpp"

namespace tablerules::python {

// An id, or its text.
using Action = std::variant<Int<"action">, std::string_view>;
using Seat = Int<"seat">;
using Viewer = Int<"viewer">;

using Row = std::array<std::int32_t, TBR_ROW_SIZE>;

// Cheap to copy, since every state carries one.
class Game {
 public:
  explicit Game(Owned<tbr_game> handle);

  const tbr_game* get() const { return shared_->handle.get(); }
  const tbr_facts& facts() const { return shared_->facts; }

  // The one Python object that states, views and batches give for this game.
  nb::typed<nb::object, Game> object() const;

  Data describe() const;
  std::string label() const;  // such as "goofspiel, players=2, cards=13"
  int id(const Action& action) const;
  Data row_data(int vocabulary, const Row& row) const;
  std::string row_text(int vocabulary, const Row& row) const;

 private:
  struct Shared {
    Owned<tbr_game> handle;
    tbr_facts facts;
  };
  std::shared_ptr<const Shared> shared_;
};

// A handle, and the game that it belongs to.
template <class Handle>
struct InGame {
  Game game;
  Owned<Handle> handle;

  Handle* get() const { return handle.get(); }
};

using State = InGame<tbr_state>;
using View = InGame<tbr_view>;
using Encoding = InGame<tbr_encoding>;

struct Record : InGame<tbr_record> {
  std::vector<nb::object> steps{};  // the first few, as tuples
};

struct Recall : InGame<tbr_recall> {
  int viewer;
};

struct Rng {
  Owned<tbr_rng> handle;

  tbr_rng* get() const { return handle.get(); }
};

State state_of(const Game& game, auto function, auto... arguments) {
  return {game, own(tbr_state_free, function, arguments...)};
}

// For a state whose game is not yet known.
State adopt(Owned<tbr_state> state);
State state_from_json(std::string_view text);

std::vector<int> seats_in(std::uint32_t bits);

// The seats' names, as the C ABI takes them.
using Names = std::vector<std::string>;
std::string lines_of(const Names& names);

void bind_clients();  // adds to Game and View
void bind_games(nb::module_& module);
void bind_positions(nb::module_& module);
void bind_records(nb::module_& module);
void bind_recalls(nb::module_& module);
void bind_play(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_guided(nb::module_& module);

}  // namespace tablerules::python
