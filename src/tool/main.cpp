// The `tablerules` command line. Exit status: 0 for success, 1 for bad input, 2 for a wrong
// command.
#include <cstdio>
#include <memory>
#include <new>

#include <CLI/CLI.hpp>

#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/module.hpp"
#include "tool/commands.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/platform.hpp"

namespace tablerules::tool {
namespace {

// A subcommand that runs its `Command` once that is filled in.
template <class Command>
std::pair<CLI::App*, Command*> add(CLI::App& app, const char* name, const char* help) {
  const auto command = std::make_shared<Command>();
  return {app.add_subcommand(name, help)->callback([command] { run(*command); }), command.get()};
}

// CLI11 would read 010 as eight, and -1 as a huge unsigned number.
template <class T = std::uint64_t, class Place>
CLI::Option* add_number(CLI::App* app, const std::string& name, Place& number, const char* help,
                        T least = 0, T most = std::numeric_limits<T>::max()) {
  const auto store = [=, &number](const std::string& text) {
    const std::optional<T> parsed = parse_number<T>(text);
    if (!parsed || *parsed < least || *parsed > most) {
      throw BadCommandLine(name + " must be a whole number from " + std::to_string(least) + " to " +
                           std::to_string(most) + ", not " + quote(text));
    }
    number = *parsed;
  };
  return app->add_option_function<std::string>(name, store, help)->type_name("N");
}

// Empty text, as from a shell variable that was never set, is not taken for an absent option.
CLI::Option* add_text(CLI::App* app, const char* name, const char* type, std::string& text,
                      const char* help) {
  return app->add_option(name, text, help)->type_name(type)->check([](const std::string& given) {
    return given.empty() ? "it is empty" : "";
  });
}

CLI::Option* add_settings(CLI::App* app, std::vector<std::string>& settings) {
  return app->add_option("--set", settings, "Set an option of a named game")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void add_source(CLI::App* app, Source& source,
                const char* help = "A game's name, a record or snapshot file, or -") {
  app->add_option("SOURCE", source.name, help)->required();
  add_settings(app, source.settings);
  add_text(app, "--position", "TEXT", source.position, "Start a named game here, such as at a FEN");
}

void add_player(CLI::App* app, std::string& player) {
  add_text(app, "--player", "P", player, "Only what this seat, or a spectator, may know");
}

void add_threads(CLI::App* app, int& threads) {
  add_number(app, "--threads", threads, "Threads to use (default 1)", 1, limits::threads);
}

void add_games(CLI::App& tool) {
  const auto [app, command] = add<Games>(tool, "games", "List the games, or one game's options");
  CLI::Option* game = app->add_option("GAME", command->game, "A game's name");
  add_settings(app, command->settings)->needs(game);
  app->add_flag("--json", command->json, "Print the whole description");
  app->add_option("--schema", command->schema, "Print a JSON Schema")
      ->check(CLI::IsMember({"snapshot", "view", "event", "derived", "components"}))
      ->needs(game);
}

void add_rules(CLI::App& tool) {
  const auto [app, command] = add<Teach>(tool, "rules", "Teach a game, or explain one thing in it");
  add_source(app, command->source);
  app->add_option("THING", command->thing, "A table such as genes, a component, or an action");
}

void add_words(CLI::App& tool) {
  const auto [app, command] =
      add<Words>(tool, "words", "Write a gettext template of a game's text");
  add_source(app, command->source);
}

void add_replay(CLI::App& tool) {
  const auto [app, command] = add<Replay>(tool, "replay", "Check a record and tell the game");
  app->add_option("FILE", command->file, "A record, or -")->required();
  CLI::Option* trace =
      app->add_flag("--trace", command->trace, "Print a line of JSON for each position");
  CLI::Option* review =
      app->add_flag("--review", command->review, "Print the chances to win and the costliest moves")
          ->excludes(trace);
  add_text(app, "--html", "FILE", command->html,
           "Write a page that steps through the game, and reviews it")
      ->excludes(trace, review);
  add_player(app, command->player);
}

void add_show(CLI::App& tool) {
  const auto [app, command] = add<Show>(tool, "show", "Draw a position");
  add_source(app, command->source);
  add_player(app, command->player);
  CLI::Option* json =
      app->add_flag("--json", command->json, "Print the snapshot, or the player's view");
  app->add_flag("--svg", command->svg, "Print the drawing, as SVG")->excludes(json);
}

void add_perft(CLI::App& tool) {
  const auto [app, command] = add<Perft>(tool, "perft", "Count the sequences of exactly N steps");
  add_source(app, command->source);
  add_number(app, "--depth", command->depth, "Steps", 0, limits::perft_depth);
  CLI::Option* divide =
      app->add_flag("--divide", command->divide, "Split the count by first action");
  app->add_flag("--by-depth", command->by_depth, "Give each depth's count and rate, even to a pipe")
      ->excludes(divide);
  app->add_option("--suite", command->suite,
                  "Check a named game's EPD files, or else records' x-perft lines; or folders")
      ->type_name("FILE")
      ->excludes(app->get_option("--position"), divide);
  app->get_option("--set")->needs(app->get_option("SOURCE")->required(false));
  add_number<std::size_t>(app, "--hash", command->hash, "Megabytes for a table of positions", 0,
                          SIZE_MAX >> 20);
  add_threads(app, command->threads);
  app->add_flag("--json", command->json, "Print JSON");
}

void add_bench(CLI::App& tool) {
  const auto [app, command] = add<Bench>(tool, "bench", "Time a fixed amount of work on each game");
  app->add_option("GAME", command->games, "Only these games");
  app->add_flag("--json", command->json, "Print JSON");
}

void add_compare(CLI::App& tool) {
  const auto [app, command] =
      add<Compare>(tool, "compare", "Play random games in step with another program");
  add_source(app, command->source);
  CLI::Option* engine =
      add_text(app, "--engine", "COMMAND", command->engine, "A program that speaks our JSON");
  CLI::Option* uci =
      add_text(app, "--uci", "COMMAND", command->uci, "A chess engine that has go perft");
  uci->excludes(engine);
  add_number(app, "--depth", command->depth, "Of go perft, before the games (default 4)", 1,
             limits::perft_depth)
      ->needs(uci);
  add_number(app, "--games", command->games, "Games to play (default 100)");
  add_number(app, "--seed", command->seed, "The games' seed (default 0)");
  add_number(app, "--timeout", command->timeout, "Seconds for each answer (default 10)", 1, 86400);
}

void add_simulate(CLI::App& tool) {
  const auto [app, command] = add<Simulate>(tool, "simulate", "Play games between bots");
  add_source(app, command->source);
  add_number(app, "--games", command->games, "Games to play (default 1000)");
  add_number(app, "--seed", command->seed, "The run's seed (default 0)");
  add_number(app, "--first", command->first, "The number of the first game (default 0)");
  add_text(app, "--bots", "BOT,...", command->bots,
           "random, easy, normal, hard, skill:N, mcts:N or a --bot, by seat or one for all");
  app->add_flag("--rotate", command->rotate, "Move the bots on one seat in each game");
  app->add_option("--sweep", command->sweeps,
                  "Compare values of an option, bots=A,B or each first choice; twice for a grid")
      ->type_name("KEY=A,B,...|choice")
      ->allow_extra_args(false);
  app->add_flag("--details", command->details, "Also count leads, and what the winners did");
  add_threads(app, command->threads);
  add_text(app, "--records", "DIR", command->records, "Save each game in this folder");
  add_text(app, "--rows", "FILE", command->rows, "Also write CSV with a row for each game");
  add_text(app, "--html", "FILE", command->html, "Also write a page with findings and charts");
  CLI::Option* json = app->add_flag("--json", command->json, "Print JSON");
  app->add_flag("--csv", command->csv, "Print CSV")->excludes(json);
}

void add_tournament(CLI::App& tool) {
  const auto [app, command] = add<Tournament>(tool, "tournament", "Rate bots against each other");
  add_source(app, command->source);
  add_text(app, "--bots", "BOT,...", command->bots, "Two or more")->required();
  add_number(app, "--games", command->games, "Games in each match, in pairs (default 100)",
             std::uint64_t{1});
  add_number(app, "--seed", command->seed, "The run's seed (default 0)");
  add_threads(app, command->threads);
  app->add_flag("--json", command->json, "Print JSON");
}

void add_play(CLI::App& tool) {
  const auto [app, command] = add<Play>(tool, "play", "Play against bots, or at one keyboard");
  add_source(app, command->source, "A game's name, or a record or snapshot file");
  add_text(app, "--player", "P,...", command->people,
           "The people's seats, all, or chance (default 0)");
  add_text(app, "--bots", "BOT,...", command->bots,
           "For the other seats: easy, normal, hard (default), mcts:N or random");
  add_number(app, "--seed", command->seed, "Fixes the luck (default: new each game)");
  add_text(app, "--save", "FILE", command->save, "Where to save (default: GAME-1.txt, and so on)");
  app->add_flag("--practice", command->practice, "Let any move be taken back; the record says so");
  add_number(app, "--from", command->from, "Play a record on from this step, as practice",
             std::size_t{1});
}

void add_check(CLI::App& tool) {
  const auto [app, command] = add<Check>(tool, "check", "Test what every game must promise");
  add_source(app, command->source);
  app->add_option("SETUP", command->setups, "Records to play on from, to reach rare rules");
  add_number(app, "--seed", command->seed, "Fixes the games (default 0)");
  add_number(app, "--effort", command->effort, "Test this many times as much (default 1)", 1, 1000);
}

int complain(const char* message, int status) {
  std::fprintf(stderr, "tablerules: %s\n", message);
  return status;
}

int run_command_line(const std::vector<std::string>& words) {
  CLI::App app("Exact and fast rules for tabletop games.", "tablerules");
  app.set_version_flag("--version", "tablerules " + std::string(version()));
  // CLI11 takes options in the order of their declaration, so a network finds its module's game.
  const auto add_first = [&](const char* name, const char* type, const std::string& help,
                             auto use) {
    app.add_option(name, help)
        ->type_name(type)
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->allow_extra_args(false)
        ->each(use);
  };
  add_first("--module", "FILE", "Load a game's module first; this runs its code",
            [](const std::string& file) { must(load_module(file)); });
  add_first("--bot", "NAME=FILE", "Add a network as the bots NAME and NAME:N", add_network);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // a path may begin with a slash there too
  for (const auto add_command :
       {add_games, add_rules, add_words, add_replay, add_show, add_perft, add_bench, add_compare,
        add_simulate, add_tournament, add_play, add_check}) {
    add_command(app);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them last first
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return 0;
  } catch (const CLI::ParseError& error) {
    throw BadCommandLine(detail::printable(error.what()) + "; see --help");
  }
  if (!app.get_subcommands().empty()) return 0;
  std::fputs(app.help().c_str(), stderr);
  return 2;
}

}  // namespace
}  // namespace tablerules::tool

int main(int argc, char** argv) {
  using namespace tablerules::tool;
  set_up_streams();
  watch_signals();
  try {
    const int status = run_command_line(arguments(argc, argv));
    flush_output();
    return status;
  } catch (const BadCommandLine& error) {
    return complain(error.what(), 2);
  } catch (const std::bad_alloc&) {
    return complain("out of memory", 1);
  } catch (const std::exception& error) {
    return complain(error.what(), 1);
  }
}
