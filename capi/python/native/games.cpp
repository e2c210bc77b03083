// Game, Facts and Rng.
#include "classes.hpp"

namespace tablerules::python {

Game::Game(Owned<tbr_game> handle) {
  tbr_facts facts{};
  facts.size = sizeof(facts);
  call(tbr_game_facts, handle.get(), &facts);
  shared_ = std::make_shared<const Shared>(Shared{std::move(handle), facts});
}

nb::typed<nb::object, Game> Game::object() const {
  return call_python("tablerules._games", "shared", Game(*this));
}

Data Game::describe() const { return parse_json(get_text(tbr_game_describe, get())); }

std::string Game::label() const {
  const Data description = describe();
  auto text = nb::cast<std::string>(description["name"]);
  for (const nb::handle option : description["options"]) {
    text += nb::cast<std::string>(nb::str(", {name}={value!r}").attr("format_map")(option));
  }
  return text;
}

int Game::id(const Action& action) const {
  if (const auto* id = std::get_if<Int<"action">>(&action)) return *id;
  const auto text = std::get<std::string_view>(action);
  return python::get<int>(tbr_action_parse, get(), text.data(), length_of(text));
}

Data Game::row_data(int vocabulary, const Row& row) const {
  return parse_json(get_text(tbr_row_json, get(), vocabulary, row.data()));
}

std::string Game::row_text(int vocabulary, const Row& row) const {
  return get_text(tbr_row_text, get(), vocabulary, row.data());
}

namespace {

State start(const Game& game) { return state_of(game, tbr_state_new, game.get()); }

std::string save_game(const Game& game) { return get_text(tbr_state_to_json, start(game).get()); }
Game load_game(std::string_view text) { return state_from_json(text).game; }

Data options(const Game& game) {
  const Data description = game.describe();
  Data values;
  for (const nb::handle option : description["options"]) {
    values[nb::object(option["name"])] = option["value"];
  }
  return values;
}

Data schema(const Game& game, std::string_view document) {
  const int kind = document == "snapshot"     ? TBR_SNAPSHOT_SCHEMA
                   : document == "view"       ? TBR_VIEW_SCHEMA
                   : document == "event"      ? TBR_EVENT_SCHEMA
                   : document == "derived"    ? TBR_DERIVED_SCHEMA
                   : document == "components" ? TBR_COMPONENTS_SCHEMA
                                              : -1;
  if (kind < 0) {
    throw Failure{{sizeof(tbr_error), TBR_BAD_ARGUMENT, 0, "",
                   "the document must be 'snapshot', 'view', 'event', 'derived' or 'components'"}};
  }
  return parse_json(get_text(tbr_game_schema, game.get(), kind));
}

// It holds its game and pickles as that, so a pickle has the facts that later releases add.
struct Facts {
  Game game;

  struct Payoff {
    int kind = 0;
    double least = 0;
    double most = 0;
  };

  Payoff payoff() const {
    Payoff found;
    call(tbr_game_payoff, game.get(), &found.kind, &found.least, &found.most);
    return found;
  }

  const char* payoff_kind() const {
    const int kind = payoff().kind;
    return kind == TBR_PAYOFF_SHARED    ? "shared"
           : kind == TBR_PAYOFF_GENERAL ? "general"
                                        : "zero-sum";
  }

  Data data() const {
    auto all = nb::borrow<Data>(game.describe()["facts"]);
    all["payoff_kind"] = payoff_kind();
    all["min_payoff"] = payoff().least;
    all["max_payoff"] = payoff().most;
    return all;
  }
};

void bind_facts(nb::module_& module) {
  nb::class_<Facts> type(module, "Facts", "The sizes and bounds of a game under its options.");
  const auto fact = [&](const char* name, auto tbr_facts::*member, auto... doc) {
    type.def_prop_ro(
        name, [member](const Facts& it) { return it.game.facts().*member; }, doc...);
  };
  fact("players", &tbr_facts::players);
  fact("player_ids", &tbr_facts::player_ids, "Action ids from 0 are the players'.");
  fact("chance_ids", &tbr_facts::chance_ids, "This many ids after those are chance's.");
  fact("max_moves", &tbr_facts::max_moves, "The longest list of legal actions.");
  fact("max_events", &tbr_facts::max_events, "The most events from one step.");
  fact("min_score", &tbr_facts::min_score);
  fact("max_score", &tbr_facts::max_score);
  fact("max_player_steps", &tbr_facts::max_player_steps);
  fact("max_chance_steps", &tbr_facts::max_chance_steps, "A number, or UNBOUNDED.");
  fact("observation_size", &tbr_facts::observation_size);
  type.def_prop_ro("has_secrets", [](const Facts& it) { return it.game.facts().has_secrets != 0; })
      .def_prop_ro("payoff_kind", &Facts::payoff_kind, "'zero-sum', 'general' or 'shared'.")
      .def_prop_ro(
          "min_payoff", [](const Facts& it) { return it.payoff().least; },
          "No return at an end is lower.")
      .def_prop_ro(
          "max_payoff", [](const Facts& it) { return it.payoff().most; }, "None is higher.")
      .def("__repr__", [](const Facts& it) { return nb::str("<Facts {}>").format(it.data()); });
  make_value(
      type, [](const Facts& a, const Facts& b) { return a.data().equal(b.data()); },
      [](const Facts& it) { return it.game.facts().player_ids; });
  make_picklable(
      type, [](const Facts& it) { return save_game(it.game); },
      [](std::string_view text) { return Facts{load_game(text)}; });
}

void bind_game(nb::module_& module) {
  nb::class_<Game> type(module, "Game", "A game under one set of options. It never changes.",
                        nb::is_weak_referenceable());
  type.def(
          "__init__",
          [](Game* place, std::string_view name, std::string_view text) {
            new (place) Game(own(tbr_game_free, tbr_game_new, name.data(), length_of(name),
                                 text.data(), length_of(text)));
          },
          "name"_a, "options"_a = "", "Takes options as text, such as 'players=3; chain=true'.")
      .def("start", start, "The position before any step.")
      .def(
          "parse_position",
          [](const Game& game, std::string_view text) {
            return state_of(game, tbr_state_from_position, game.get(), text.data(),
                            length_of(text));
          },
          "text"_a, "The position that is written in the game's own short form, such as FEN.")
      .def_prop_ro("name",
                   [](const Game& game) {
                     return nb::cast<std::string>(parse_json(save_game(game))["game"]);
                   })
      .def_prop_ro("options", options, "The value of every option, defaults included.")
      .def_prop_ro("players", [](const Game& game) { return game.facts().players; })
      .def_prop_ro("facts", [](const Game& game) { return Facts{game}; })
      .def("describe", &Game::describe,
           "The title, facts, options, the vocabularies, observation's layout, components and "
           "labels.")
      .def("schema", schema, "document"_a,
           "The JSON Schema of a 'snapshot', 'view' or 'event', or of 'derived' or 'components'.")
      .def(
          "parse_action", [](const Game& game, std::string_view text) { return game.id(text); },
          "text"_a, "The id of an action in the game's notation.")
      .def(
          "action_text",
          [](const Game& game, Int<"action"> id) {
            return get_text(tbr_action_text, game.get(), id);
          },
          "action"_a, "An action in the game's notation.")
      .def(
          "action_data",
          [](const Game& game, const Action& action) {
            Row row{};
            call(tbr_action_row, game.get(), game.id(action), row.data());
            return game.row_data(TBR_ACTIONS, row);
          },
          "action"_a, "An action's kind and arguments, such as {'kind': 'bid', 'card': 3}.")
      .def("__repr__", [](const Game& game) { return "<Game " + game.label() + '>'; });

  // Two games are the same exactly when their starts are.
  make_value(
      type,
      [](const Game& a, const Game& b) {
        return get<int>(tbr_state_equal, start(a).get(), start(b).get()) != 0;
      },
      [](const Game& game) { return get<std::uint64_t>(tbr_state_hash, start(game).get()); });
  make_picklable(type, save_game, load_game);
}

Rng seeded(std::uint64_t seed) { return {own(tbr_rng_free, tbr_rng_new, seed)}; }
Rng copy_rng(const Rng& rng) { return {own(tbr_rng_free, tbr_rng_clone, rng.get())}; }
std::uint64_t save(const Rng& rng) { return get<std::uint64_t>(tbr_rng_save, rng.get()); }
void restore(Rng& rng, Uint64<"saved"> saved) { call(tbr_rng_restore, rng.get(), saved); }

void bind_rng(nb::module_& module) {
  nb::class_<Rng> type(
      module, "Rng",
      "Random numbers, the same on every platform for a seed. A server uses Rng.secure().");
  type.def(
          "__init__", [](Rng* place, Uint64<"seed"> seed) { new (place) Rng(seeded(seed)); },
          "seed"_a, "The seed is from 0 to 2**64 - 1.")
      .def_static(
          "secure", [] { return Rng{own(tbr_rng_free, tbr_rng_secure)}; },
          "Asks the operating system for every draw, so nobody can predict it. It cannot be saved.")
      .def_static(
          "stream",
          [](Uint64<"seed"> seed, Uint64<"game"> game, Int<"mover"> mover) {
            return Rng{own(tbr_rng_free, tbr_rng_stream, seed, game, mover)};
          },
          "seed"_a, "game"_a, "mover"_a,
          "The stream that simulations and batches give to a seat, or CHANCE, in that game.")
      .def(
          "below",
          [](Rng& rng, Int<"bound"> bound) { return get<int>(tbr_rng_below, rng.get(), bound); },
          "bound"_a, "An even draw from 0 to bound - 1.")
      .def("__copy__", copy_rng)
      .def("__deepcopy__", [](const Rng& rng, nb::handle) { return copy_rng(rng); })
      .def("save", save, "Its whole state, as a number.")
      .def("restore", restore, "saved"_a, "Goes back to what save() gave.");
  make_picklable<std::uint64_t>(type, save, [](std::uint64_t saved) {
    Rng rng = seeded(0);
    restore(rng, {saved});
    return rng;
  });
}

}  // namespace

void bind_games(nb::module_& module) {
  bind_facts(module);
  bind_game(module);
  bind_rng(module);
  module.def(
      "shapes",
      [](const Game& game) { return parse_json(get_text(tbr_cells_describe, game.get())); },
      "game"_a);
}

}  // namespace tablerules::python
