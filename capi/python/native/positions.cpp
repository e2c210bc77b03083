// State and View.
#include <algorithm>

#include <nanobind/ndarray.h>

#include "classes.hpp"

namespace tablerules::python {

State adopt(Owned<tbr_state> state) {
  return {Game(own(tbr_game_free, tbr_state_game, state.get())), std::move(state)};
}

State state_from_json(std::string_view text) {
  return adopt(own(tbr_state_free, tbr_state_from_json, text.data(), length_of(text)));
}

std::vector<int> seats_in(std::uint32_t bits) {
  std::vector<int> seats;
  for (int seat = 0; seat < TBR_MAX_PLAYERS; ++seat) {
    if ((bits >> seat & 1U) != 0) seats.push_back(seat);
  }
  return seats;
}

namespace {

using Observation = nb::ndarray<nb::numpy, std::int16_t, nb::ndim<1>>;

nb::arg_v seat_arg() { return "seat"_a.sig("WHOEVER") = int{TBR_WHOEVER}; }

View view_from_json(std::string_view text) {
  auto view = own(tbr_view_free, tbr_view_from_json, text.data(), length_of(text));
  return {Game(own(tbr_game_free, tbr_view_game, view.get())), std::move(view)};
}

Observation observe(const Game& game, bool relative, auto function, auto... arguments) {
  using Cells = std::vector<std::int16_t>;
  const int size = game.facts().observation_size;
  auto cells = std::make_unique<Cells>(static_cast<std::size_t>(size));
  get<int>(function, arguments..., relative ? TBR_RELATIVE : TBR_BY_SEAT, cells->data(), size);
  const nb::capsule owner(cells.get(),
                          [](void* held) noexcept { delete static_cast<Cells*>(held); });
  return {cells.release()->data(), {static_cast<std::size_t>(size)}, owner};
}

// The exception that an action would raise, or None.
nb::object check(const Game& game, auto function, auto... arguments) {
  Row refusal{};
  ErrorSlot error;
  const tbr_status status = function(arguments..., refusal.data(), &error);
  if (status == TBR_OK) return nb::none();
  if (status != TBR_ILLEGAL_MOVE) throw Failure{error};
  return exception_of(error, game.row_data(TBR_REFUSALS, refusal));
}

// The module is compiled for size, and these two are a Python program's inner loop.
#if defined(__GNUC__)
#define TABLERULES_HOT [[gnu::flatten]]
#else
#define TABLERULES_HOT
#endif

TABLERULES_HOT List<int> legal_actions(const State& state, Seat seat) {
  return get_list<int>(tbr_state_legal, state.get(), seat);
}

TABLERULES_HOT State apply(const State& state, const Action& action, Seat seat) {
  const int id = state.game.id(action);
  tbr_state* next = nullptr;
  ErrorSlot error;
  const tbr_status status = tbr_state_apply(state.get(), seat, id, &next, &error);
  if (status == TBR_OK) return {state.game, {next, tbr_state_free}};
  if (status != TBR_ILLEGAL_MOVE) throw Failure{error};
  const nb::object refused = check(state.game, tbr_state_check, state.get(), seat, id);
  PyErr_SetObject(refused.type().ptr(), refused.ptr());
  throw nb::python_error();
}

// A method that gives a step's events, each put through `form`.
template <class T>
auto events_as(T (Game::*form)(int, const Row&) const) {
  return [form](const State& state, const Action& action, Viewer viewer, Seat seat) {
    const Game& game = state.game;
    const int room = game.facts().max_events;
    std::vector<int> rows(static_cast<std::size_t>(room) * TBR_ROW_SIZE);
    const int count =
        get<int>(tbr_state_events, state.get(), seat, game.id(action), viewer, rows.data(), room);
    std::vector<T> events;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
      Row row{};
      std::copy_n(rows.begin() + index * TBR_ROW_SIZE, TBR_ROW_SIZE, row.begin());
      events.push_back((game.*form)(TBR_EVENTS, row));
    }
    return events;
  };
}

// A method that gives the state which one of a cursor's random walks reaches.
auto walk_with(auto advance) {
  return [advance](const State& state, Rng& rng) {
    const auto cursor = own(tbr_cursor_free, tbr_cursor_new, state.get());
    get<int>(advance, cursor.get(), rng.get());
    return state_of(state.game, tbr_cursor_to_state, cursor.get());
  };
}

// The functions that the C ABI has for both states and views.
template <class Handle>
struct Twins {
  InGame<Handle> (*from_json)(std::string_view);
  tbr_status (*to_json)(const Handle*, char*, int, int*, tbr_error*);
  tbr_status (*picture)(const Handle*, char*, int, int*, tbr_error*);
  tbr_status (*svg)(const Handle*, char*, int, int*, tbr_error*);
  tbr_status (*equal)(const Handle*, const Handle*, int*, tbr_error*);
  tbr_status (*hash)(const Handle*, std::uint64_t*, tbr_error*);
  tbr_status (*to_move)(const Handle*, int*, tbr_error*);
  tbr_status (*waiting_for)(const Handle*, std::uint32_t*, tbr_error*);
  tbr_status (*prompt)(const Handle*, int*, tbr_error*);
};

template <class Handle>
nb::class_<InGame<Handle>> bind_position(nb::module_& module, const char* name, const char* doc,
                                         const Twins<Handle>& c) {
  using At = InGame<Handle>;
  const auto to_json = [&c](const At& at) { return get_text(c.to_json, at.get()); };
  const auto to_move = [&c](const At& at) { return get<int>(c.to_move, at.get()); };
  const auto picture = [&c](const At& at) { return get_text(c.picture, at.get()); };
  const auto svg = [&c](const At& at) { return get_text(c.svg, at.get()); };
  const auto prompt = [&c](const At& at) {
    Row row{};
    call(c.prompt, at.get(), row.data());
    return row;
  };

  nb::class_<At> type(module, name, doc, nb::pooled());  // a loop makes and drops one a step
  type.def_prop_ro("game", [](const At& at) { return at.game.object(); })
      .def_prop_ro("to_move", to_move, "The lowest waiting seat, CHANCE or OVER.")
      .def_prop_ro("is_over", [=](const At& at) { return to_move(at) == TBR_OVER; })
      .def_prop_ro(
          "waiting_for",
          [&c](const At& at) { return seats_in(get<std::uint32_t>(c.waiting_for, at.get())); },
          "The seats that may act now.")
      .def_prop_ro(
          "prompt", [=](const At& at) { return at.game.row_data(TBR_PROMPTS, prompt(at)); },
          "The kind of step and its subject, such as {'kind': 'bid', 'prize': 4}.")
      .def_prop_ro(
          "prompt_text", [=](const At& at) { return at.game.row_text(TBR_PROMPTS, prompt(at)); },
          "The prompt in words.")
      .def("picture", picture, "The position drawn in text.")
      .def("svg", svg, "The position drawn as one SVG document.")
      .def("_repr_svg_", svg, "What a notebook shows.")
      .def("to_json", to_json, "One line of JSON, which names the game and its options.")
      .def(
          "to_dict", [=](const At& at) { return parse_json(to_json(at)); },
          "The same document as plain data.")
      .def_static(
          "from_json", [&c](const Document& text) { return c.from_json(bytes_of(text)); }, "text"_a,
          "Reads what to_json() wrote, and refuses a position that is impossible.")
      .def("__str__",
           [=](const At& at) {
             std::string text = picture(at);
             return text.erase(text.find_last_not_of('\n') + 1);
           })
      .def("__repr__", [=](const At& at) {
        return std::string("<") + name + " of " + at.game.label() + ": " +
               at.game.row_text(TBR_PROMPTS, prompt(at)) + '>';
      });
  make_value(
      type, [&c](const At& a, const At& b) { return get<int>(c.equal, a.get(), b.get()) != 0; },
      [&c](const At& at) { return get<std::uint64_t>(c.hash, at.get()); });
  make_picklable(type, to_json, c.from_json);
  return type;
}

void bind_state(nb::module_& module) {
  static const Twins<tbr_state> twins{state_from_json,   tbr_state_to_json,     tbr_state_picture,
                                      tbr_state_svg,     tbr_state_equal,       tbr_state_hash,
                                      tbr_state_to_move, tbr_state_waiting_for, tbr_state_prompt};
  bind_position(module, "State",
                "A whole position, secrets included. It never changes.\n\n"
                "An action is an id or its text. A seat is a player, CHANCE or WHOEVER, which is\n"
                "the lowest waiting seat; a server passes the seat of the client that asks.",
                twins)
      .def("legal_actions", legal_actions, seat_arg(),
           "Action ids in rising order. A seat that may not act has none.")
      .def(
          "weights",
          [](const State& at, Seat seat) {
            return get_list<int>(tbr_state_weights, at.get(), seat);
          },
          seat_arg(), "Chance's odds, parallel to legal_actions(). A player's are all 1.")
      .def(
          "random_action",
          [](const State& at, Rng& rng, Seat seat) {
            return get<int>(tbr_state_random_action, at.get(), seat, rng.get());
          },
          "rng"_a, seat_arg(), "Chance's action by weight, or a player's evenly.")
      .def(
          "check",
          [](const State& at, const Action& action, Seat seat) {
            return check(at.game, tbr_state_check, at.get(), seat, at.game.id(action));
          },
          "action"_a, seat_arg(),
          nb::sig("def check(self, action: int | str, seat: int = WHOEVER)"
                  " -> tablerules._errors.IllegalMoveError | None"),
          "The error that apply() would raise, or None if the action is legal.")
      .def(
          "position_text",
          [](const State& at) { return get_text(tbr_state_position_text, at.get()); },
          "What Game.parse_position() reads. It may hold less than a snapshot.")
      .def("apply", apply, "action"_a, seat_arg(), "The next state. Raises IllegalMoveError.")
      .def("events", events_as(&Game::row_data), "action"_a, "viewer"_a, seat_arg(),
           "What that step does, as a seat, SPECTATOR or REFEREE may see it.\n\n"
           "A hidden value is None. Ask only about a step that is really taken: the events of a\n"
           "bid that is merely tried reveal the others.")
      .def("event_texts", events_as(&Game::row_text), "action"_a, "viewer"_a, seat_arg(),
           "The same events in words.")
      .def("play_to_decision", walk_with(tbr_cursor_advance_to_decision), "rng"_a,
           "The state after chance's draws, where a player must decide or the game is over.")
      .def("play_out", walk_with(tbr_cursor_advance_to_end), "rng"_a,
           "The end of a random game from here.")
      .def_prop_ro(
          "scores", [](const State& at) { return get_list<int>(tbr_state_scores, at.get()); },
          "By seat. Some games keep them secret until the end.")
      .def_prop_ro(
          "winners",
          [](const State& at) { return seats_in(get<std::uint32_t>(tbr_state_winners, at.get())); },
          "Nobody before the end, or after a draw.")
      .def_prop_ro(
          "returns", [](const State& at) { return get_list<double>(tbr_state_returns, at.get()); },
          "By seat: 0 until the end, and then the payoff. Unless the game declares one,\n"
          "that is the share of the win less the mean share.")
      .def(
          "view",
          [](const State& at, Viewer viewer) {
            return View{at.game, own(tbr_view_free, tbr_view_new, at.get(), viewer)};
          },
          "viewer"_a, "What a seat or SPECTATOR knows, or REFEREE, who sees every secret.")
      .def(
          "observe",
          [](const State& at, Viewer viewer, bool relative) {
            return observe(at.game, relative, tbr_state_observe, at.get(), viewer);
          },
          "viewer"_a, nb::kw_only(), "relative"_a = false,
          "The same as view(viewer).observe(), without making the view.");
}

void bind_view(nb::module_& module) {
  static const Twins<tbr_view> twins{view_from_json,   tbr_view_to_json,     tbr_view_picture,
                                     tbr_view_svg,     tbr_view_equal,       tbr_view_hash,
                                     tbr_view_to_move, tbr_view_waiting_for, tbr_view_prompt};
  bind_position(module, "View", "What one viewer knows, and nothing else. It never changes.", twins)
      .def_prop_ro(
          "viewer", [](const View& at) { return get<int>(tbr_view_viewer, at.get()); },
          "A seat, SPECTATOR or REFEREE.")
      .def(
          "legal_actions", [](const View& at) { return get_list<int>(tbr_view_legal, at.get()); },
          "The viewer's action ids, in rising order.")
      .def(
          "check",
          [](const View& at, const Action& action) {
            return check(at.game, tbr_view_check, at.get(), at.game.id(action));
          },
          "action"_a,
          nb::sig("def check(self, action: int | str)"
                  " -> tablerules._errors.IllegalMoveError | None"),
          "Why the viewer may not take the action, or None if it is legal.")
      .def(
          "observe",
          [](const View& at, bool relative) {
            return observe(at.game, relative, tbr_view_observe, at.get());
          },
          nb::kw_only(), "relative"_a = false,
          "The view as a flat array. `relative` numbers the seats clockwise from the viewer.");
}

}  // namespace

void bind_positions(nb::module_& module) {
  bind_state(module);
  bind_view(module);
  bind_clients();
}

}  // namespace tablerules::python
