// `play`: the dialogue with the people at the keyboard.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>
#include <map>

#include <fmt/format.h>

#include "tablerules/runtime/review.hpp"
#include "tablerules/runtime/text.hpp"
#include "tablerules/text/spelling.hpp"
#include "tool/play/choices.hpp"
#include "tool/play/live_game.hpp"
#include "tool/play/save_file.hpp"
#include "tool/story.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"
#include "tool/system/outputs.hpp"
#include "tool/system/terminal.hpp"
#include "tool/teach.hpp"

namespace tablerules::tool {
namespace {

constexpr std::string_view play_help =
    R"(Type one of your choices. "take: 3 7" offers "take 3" and "take 7",
and "1|2" stands for either. You may cut words short, or leave the first out.
"take 3 7" takes both, where you may. Enter alone makes a forced move.
  rules        learn the game
  help THING   explain a card, a space or the like, or what a choice would do
  moves        list every choice
  show         draw the position again
  log          tell the whole game so far
  hint         ask the search for the best few moves, and why
  undo         take back your last move, unless it has shown luck or a secret
  save [FILE]  save the game
  quit         save and leave; so do Ctrl-C and the end of input
)";

constexpr std::string_view chance_help =
    R"(  random       leave this draw to the computer
  random all   and also the rest, until a player is to move
)";

// The search's choice and why, and then the best few moves with their worth.
std::string advice(const Lexicon& lexicon, const AnySearch& search) {
  constexpr std::size_t most = 4;
  const Hint given = hint(search);
  std::string text = "Try \"" + lexicon.action_text(given.action) + "\".\n";
  if (const std::string why = english(given.message); !why.empty()) text += wrap_text("", why);
  const std::span stats(search.stats());
  const bool mixed = stats.front().probability < 1;
  for (const auto& move : stats.first(std::min(stats.size(), most))) {
    if (move.visits == 0) continue;
    text +=
        fmt::format("  {:<20} worth {:3.0f}%", lexicon.action_text(move.action), 100 * move.value);
    text +=
        mixed ? fmt::format(", to be played {:.0f}% of the time\n", 100 * move.probability) : "\n";
  }
  return text;
}

// Each "player N" in that seat's colour.
std::string painted(std::string_view text) {
  constexpr std::string_view word = "player ";
  constexpr std::array colours{0, 3, 2, 1, 4, 5};  // from red: blue, yellow and green come next
  std::string result;
  for (std::size_t at; (at = text.find(word)) != std::string_view::npos;) {
    const std::string_view name = text.substr(at, word.size() + 1);
    const std::optional<int> seat = parse_number(name.substr(word.size()));
    const auto colour = static_cast<Style>(
        to_int(Style::red) + colours[static_cast<std::size_t>(seat.value_or(0)) % colours.size()]);
    result.append(text.substr(0, at)).append(seat ? styled(colour, name) : std::string(name));
    text.remove_prefix(at + name.size());
  }
  return result.append(text);
}

// The lines of a picture that are not in an earlier one.
std::string new_lines(std::string_view picture, std::string_view earlier) {
  const std::vector<std::string_view> old = split(earlier, '\n');
  std::string text;
  for (const std::string_view line : split(picture, '\n')) {
    if (std::find(old.begin(), old.end(), line) == old.end()) text.append(line).append("\n");
  }
  return text;
}

// Whether a row names a space, which is any component with a place on a board.
bool names_a_space(const AnyGame& game, const Vocabulary& vocabulary, const Row& row) {
  const std::vector<Parameter>& parameters = vocabulary.kind_of(row).parameters;
  return std::any_of(parameters.begin(), parameters.end(), [&](const Parameter& parameter) {
    const ComponentTable* table = game.guide().table_of(parameter);
    return table != nullptr && !table->rows.front().figures["x"].empty();
  });
}

class Dialogue {
 public:
  Dialogue(LiveGame& live, SaveFile& file) : live_(live), file_(file) {
    for (const Player seat : live.people()) {
      heard_by(seat) =
          live.last_step_of(shares_screen() ? live.people() : std::vector{seat}).value_or(0);
    }
  }

  // Until the game is over, or the people leave.
  void run() {
    greet();
    for (Next next = Next::turn; next != Next::leave;) {
      live_.play_others([this] { keep_up(); });
      if (interrupted()) break;
      if (live_.state().to_move() == Player::over) return conclude();
      if (!take_keyboard()) break;
      show_turn();
      do next = listen();
      while (next == Next::again);
    }
    if (hides_hands()) wipe_screen();
  }

  // Somebody who only looked in leaves no file behind.
  bool wants_saving() const { return moved_ || !may_go_unsaved_; }

 private:
  enum class Next : std::uint8_t { again, turn, leave };

  bool shares_screen() const { return !live_.game().facts().has_secrets; }
  bool hides_hands() const { return live_.people().size() > 1 && !shares_screen(); }
  const Lexicon& lexicon() const { return live_.game().lexicon(); }
  bool deals() const { return seat_ == Player::chance; }
  bool is_taken() const { return seat_ != Player::spectator; }

  // Whoever has chance's seat is the dealer, and sees every secret.
  Player viewer() const { return deals() ? Player::referee : seat_; }

  // A picture ends by asking "chance", which the game may call otherwise.
  std::string picture() const {
    constexpr std::string_view asked = "\nchance:";
    std::string drawn = draw(live_.state(), viewer());
    const std::size_t at = drawn.rfind(asked);
    if (at != std::string::npos) drawn.replace(at, asked.size(), '\n' + name_of(seat_) + ':');
    return drawn;
  }

  std::string name_of(Player seat) const {
    return is_seat(seat) ? "player " + std::to_string(to_int(seat)) : live_.game().guide().chance;
  }

  // How many steps the seat has been told of. Without secrets, all listen together.
  std::size_t& heard_by(Player seat) { return heard_[shares_screen() ? Player{0} : seat]; }

  static void say(std::string_view sentence) { print(wrap_text("", sentence)); }

  void greet() const {
    const AnyGame& game = live_.game();
    print(styled(Style::bold, game.title().display) + '\n');
    say(game.title().summary);
    const std::string person = live_.people().size() > 1 ? "a person" : "you";
    for (const Player seat : all_seats(game.players())) {
      print(painted("  " + name_of(seat) + ": ") +
            (live_.is_person(seat) ? person : live_.bot(seat).name() + " bot") + '\n');
    }
    if (live_.is_person(Player::chance)) {
      print("  " + name_of(Player::chance) + ": " + person +
            (shares_screen() ? "\n" : ", who sees every secret\n"));
    }
    if (!game.guide().notice.empty()) say(game.guide().notice);
    say(R"(Type "rules" to learn the game, or "help" for help.)");
  }

  // Nothing of one person's view is left on the screen when the next sits down.
  bool take_keyboard() {
    const Player next = live_.state().to_move();
    if (hides_hands() && next != seat_) {
      is_taken() ? wipe_screen() : print("\n");
      const auto line =
          ask(painted("Pass the keyboard to " + name_of(next) + ", then press Enter. "));
      may_go_unsaved_ = line && is_quit(detail::tidy(*line));
      if (!line || may_go_unsaved_) return false;
    }
    seat_ = next;
    return true;
  }

  void tell_since(std::size_t step, Player viewer) const {
    const std::string story = retell(live_.record(), step, viewer);
    if (!story.empty()) print('\n' + painted(story));
  }

  void show_turn() {
    tell_since(std::exchange(heard_by(seat_), live_.steps()), viewer());
    const std::string drawn =
        drawn_.empty() ? picture() : new_lines(picture(), std::exchange(drawn_, {}));
    const std::vector<int> choices = live_.state().legal_actions();
    const std::string labelled = label_choices(live_.game(), choices);
    print('\n' + painted(drawn) +
          (labelled.empty() ? summarise_choices(lexicon(), choices) : painted(labelled)));
    if (deals() && choices.size() > 1) print("  random, or random all: the computer draws\n");
  }

  // Nothing is a secret any more.
  void conclude() {
    std::size_t heard = live_.steps();
    for (const Player seat : live_.people()) heard = std::min(heard, heard_by(seat));
    if (hides_hands() && is_taken()) wipe_screen();
    tell_since(heard, Player::referee);
    print('\n' + painted(live_.state().picture() + outcome(live_.state())) + '\n');
    may_go_unsaved_ = live_.steps() == first_steps_;
  }

  static bool is_quit(std::string_view word) {
    return word == "quit" || word == "q" || word == "exit";
  }

  Next listen() {
    const std::optional<std::string> line = ask(painted(name_of(seat_)) + "> ");
    if (!line) return Next::leave;
    const std::string typed = detail::tidy(*line);
    if (lexicon().parse_action(typed)) return choose(typed);  // a game's own words come first
    if (is_quit(typed)) {
      may_go_unsaved_ = true;
      return Next::leave;
    }
    if (typed == "show") return Next::turn;
    if (typed == "undo") return undo();
    if (deals() && typed == "random") return take({live_.draw()});
    if (deals() && typed == "random all") return draw_all();
    if (typed == "help" || typed == "?") {
      print(play_help);
      if (deals()) print(chance_help);
    } else if (typed.starts_with("help ") || typed.starts_with("rules ")) {
      help_with(typed.substr(typed.find(' ') + 1));
    } else if (typed == "rules") {
      print(teach(live_.game()));
    } else if (typed == "moves") {
      print(list_choices(lexicon(), live_.state().legal_actions()));
    } else if (typed == "log") {
      tell_since(0, viewer());
    } else if (typed == "hint" && deals()) {
      say(R"(Type what was drawn or rolled, or "random" to leave it to the computer.)");
    } else if (typed == "hint") {
      if (const auto search = live_.think(Bot{Bot::Kind::mcts})) print(advice(lexicon(), *search));
    } else if (typed == "save" || typed.starts_with("save ")) {
      save(std::string(detail::trim(detail::trim(*line).substr(4))));
    } else {
      return choose(typed);
    }
    return Next::again;
  }

  void help_with(const std::string& thing) const {
    const Result<int> action = lexicon().parse_action(thing);
    const AnyView view = live_.state().view(seat_);
    const std::optional<Error> refusal = action ? live_.state().check(*action) : std::nullopt;
    if (action && !refusal) {
      return deals() ? say(live_.game().action_label(*action))
                     : print(painted(foretell(view, *action)));
    }
    const Result<std::string> help = explain(live_.game(), thing);
    if (help) return print(*help);
    say(refusal ? quote(thing) + " is not legal: " + refusal->message : help.error().message);
  }

  // While a person goes on choosing and no piece moves, only what changes is drawn again.
  Next take(const std::vector<int>& actions) {
    const AnyState before = live_.state();
    const std::string drawn = picture();
    bool quiet = true;
    for (const int action : actions) {
      for (const Row& event : must(live_.state().events(action, viewer()))) {
        quiet = quiet && !names_a_space(live_.game(), lexicon().events(), event);
      }
      must(live_.play(action));
    }
    const bool goes_on =
        live_.state().to_move() == seat_ && live_.state().prompt().kind == before.prompt().kind;
    if (quiet && goes_on && !live_.game().guide().components.empty()) drawn_ = drawn;
    return changed();
  }

  Next draw_all() {
    while (live_.state().to_move() == Player::chance) must(live_.play(live_.draw()));
    return changed();
  }

  Next changed() {
    moved_ = true;
    keep_up();
    return Next::turn;
  }

  Next choose(const std::string& typed) {
    Result<std::vector<int>> matches = match_choices(live_.state(), typed);
    if (matches ? matches->empty() : matches.error().cause == Cause::bad_notation) {
      const Result<std::vector<int>> series = match_series(live_.state(), typed);
      if (series && !series->empty()) return take(*series);
      if (!series) matches = series;
    }
    if (!matches) {
      say(matches.error().message);
      return Next::again;
    }
    if (matches->empty()) {
      std::vector<std::string> known{"help", "rules", "moves", "show", "log",
                                     "hint", "undo",  "save",  "quit"};
      if (deals()) known.emplace_back("random");
      for (const int action : live_.state().legal_actions())
        known.push_back(lexicon().action_text(action));
      const std::string guess = detail::suggestion(typed, known);
      say(quote(typed) + " is none of your choices" +
          (guess.empty() ? R"(; type "moves" or "help")" : guess));
      return Next::again;
    }
    if (matches->size() > 1) {
      print("Which one?\n" +
            (typed.empty() ? summarise_choices : list_choices)(lexicon(), *matches));
      return Next::again;
    }
    return take(*matches);
  }

  Next undo() {
    if (const auto refusal = live_.undo(seat_)) {
      say(*refusal);
      return Next::again;
    }
    // Which move it was goes unsaid: it may be another person's secret.
    say("The last move is taken back.");
    for (const Player seat : live_.people())
      heard_by(seat) = std::min(heard_by(seat), live_.steps());
    return changed();
  }

  // So that not even a killed process loses a move.
  void keep_up() {
    if (!moved_ && file_.name().empty()) return;
    if (const auto failure = file_.keep_up(live_.record())) print(*failure + '\n');
  }

  void save(const std::string& name) {
    try {
      name.empty() ? file_.save(live_.record()) : file_.save_as(name, live_.record());
    } catch (const BadInput& failure) {
      return say(failure.what());
    }
    print("Saved in " + detail::printable(file_.name()) + '\n');
  }

  LiveGame& live_;
  SaveFile& file_;
  Player seat_ = Player::spectator;  // whose view is on the screen
  std::map<Player, std::size_t> heard_;
  std::string drawn_;  // a picture still on the screen, if the next need only show what changed
  std::size_t first_steps_ = live_.steps();
  bool moved_ = false;
  bool may_go_unsaved_ = false;
};

// A game that `play` saved goes on in its own file, unless from an earlier step. Any other source
// is left as it is.
SaveFile save_file_for(const Play& command, const Record& source, const LiveGame& live) {
  SaveFile file;
  std::error_code absent;
  const std::string& name = command.source.name;
  if (!command.from && !is_game(name) && std::filesystem::is_regular_file(to_path(name), absent)) {
    const std::string text = read_file(name);
    if (is_saved_game(source) && text == saved_text(source)) file.resume(name, text);
  }
  if (file.name().empty()) {
    Outputs outputs(command.source);
    outputs.add("--save", command.save);
    outputs.check();
  }
  if (!command.save.empty()) file.save_as(command.save, live.record());
  return file;
}

// As a shell needs it written.
std::string shell_word(const std::string& name) {
  const bool plain = std::all_of(name.begin(), name.end(), [](char c) {
    return (c & 0x80) != 0 || std::isalnum(c) != 0 || std::strchr("-_./", c) != nullptr;
  });
  return plain ? detail::printable(name) : "FILE";
}

std::string what_next(const LiveGame& live, const std::string& file) {
  if (live.state().to_move() != Player::over) return "To go on: tablerules play " + file + '\n';
  return fmt::format(
      "To see it again: tablerules replay {0}\n"
      "To review it: tablerules replay {0} --review, or --html PAGE\n"
      "To play on from step N: tablerules play {0} --from N\n",
      file);
}

}  // namespace

void run(const Play& command) {
  if (command.source.name == "-") {
    throw BadCommandLine("play reads moves from standard input, so its SOURCE cannot be -");
  }
  const Record source = load(command.source);
  LiveGame live(command, source);
  const HoldInterrupts until_saved;
  SaveFile file = save_file_for(command, source, live);
  Dialogue dialogue(live, file);
  try {
    dialogue.run();
  } catch (const std::exception& failure) {  // the terminal may be gone, but the game need not be
    file.save(live.record());
    throw BadInput(failure.what() + ("; the game is saved in " + detail::printable(file.name())));
  }
  if (dialogue.wants_saving()) {
    file.save(live.record());
    print("Saved in " + detail::printable(file.name()) + '\n' +
          what_next(live, shell_word(file.name())));
  }
  flush_output();
}

}  // namespace tablerules::tool
