#include "tool/play/live_game.hpp"

#include <algorithm>
#include <random>

#include "tablerules/runtime/any_search.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/interrupt.hpp"

namespace tablerules::tool {
namespace {

constexpr const char* people_note = "x-play-people";
constexpr const char* bots_note = "x-play-bots";
constexpr const char* seed_note = "x-play-seed";
constexpr const char* practice_note = "x-practice";

std::string note_or(const Record& record, const char* key, const std::string& otherwise) {
  for (const Note& note : record.notes()) {
    if (detail::tidy(note.key) == key) return note.value;
  }
  return otherwise;
}

struct People {
  PlayerSet seats;
  bool have_chance = false;
};

Result<People> parse_people(const std::string& text, const AnyGame& game) {
  const Domain seats{{0, game.players() - 1}};
  People people;
  for (const std::string_view given : split(text, ',')) {
    const std::string word = detail::tidy(given);
    if (word == "all") {
      people.seats = all_seats(game.players());
    } else if (word == "chance" || word == detail::tidy(game.guide().chance)) {
      people.have_chance = true;
    } else if (const auto seat = detail::parse_value(seats, word)) {
      people.seats.insert(static_cast<Player>(*seat));
    } else {
      return Error{Cause::bad_argument, "a person's seat must be " + detail::allowed_values(seats) +
                                            ", all or chance, not " + quote(given)};
    }
  }
  if (!people.seats.empty() || people.have_chance) return people;
  return Error{Cause::bad_argument, "no seat is a person's; name one with --player"};
}

PerPlayer<Bot> parse_bots(const std::string& text, const AnyGame& game, PlayerSet seats) {
  std::vector<Bot> list = must(Bot::parse_list(text));
  must(hold_networks(list, game));
  if (list.size() != 1 && list.size() != static_cast<std::size_t>(seats.size())) {
    throw BadInput("there are " + std::to_string(list.size()) + " bots for " +
                   std::to_string(seats.size()) + (seats.size() == 1 ? " seat" : " seats") +
                   " without a person; name one for each, or one for all");
  }
  PerPlayer<Bot> bots;
  std::size_t next = 0;
  for (const Player seat : seats) bots[seat] = list[next++ % list.size()];
  return bots;
}

std::uint64_t parse_seed(const std::string& text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  throw BadInput(std::string(seed_note) + " must be a whole number, not " + quote(text));
}

Record with_notes(const Record& record, const std::vector<Note>& notes, std::size_t steps) {
  Record result(record.start());
  for (const Note& note : notes) must(result.add_note(note));
  for (const Record::Step& step : std::span(record.steps()).first(steps)) {
    must(result.append(step.action, step.seat));
  }
  return result;
}

}  // namespace

bool is_saved_game(const Record& record) { return !note_or(record, seed_note, "").empty(); }

PlayerSet seats_of_people(const Record& record) {
  const AnyGame& game = record.start().game();
  const Result<People> noted = parse_people(note_or(record, people_note, ""), game);
  PlayerSet seats = noted ? noted->seats : PlayerSet{};
  for (const Player seat : all_seats(game.players())) {
    const std::string key = "x-seat-" + std::to_string(to_int(seat));
    seats.insert_if(!noted && note_or(record, key.c_str(), "").starts_with("person"), seat);
  }
  return seats.empty() ? all_seats(game.players()) : seats;
}

LiveGame::LiveGame(const Play& command, const Record& record) : record_(record) {
  const std::string people =
      command.people.empty() ? note_or(record, people_note, "0") : command.people;
  const std::string bots = command.bots.empty() ? note_or(record, bots_note, "mcts") : command.bots;
  const People seated = must(parse_people(people, game()));
  for (const Player seat : seated.seats) people_.push_back(seat);
  if (seated.have_chance) people_.push_back(Player::chance);
  bots_ = parse_bots(bots, game(), all_seats(game().players()) - seated.seats);
  seed_ = command.seed
              ? *command.seed
              : parse_seed(note_or(record, seed_note, std::to_string(std::random_device()())));

  practice_ =
      command.practice || command.from || detail::tidy(note_or(record, practice_note, "")) == "yes";

  std::vector<Note> notes = record.notes();
  std::vector<Note> of_play{{people_note, detail::tidy(people)},
                            {bots_note, detail::tidy(bots)},
                            {seed_note, std::to_string(seed_)}};
  if (practice_) of_play.push_back({practice_note, "yes"});
  for (const Note& ours : of_play) {
    std::erase_if(notes, [&](const Note& note) { return detail::tidy(note.key) == ours.key; });
    notes.push_back(ours);
  }
  if (command.from > record.steps().size()) {
    throw BadInput("--from names step " + std::to_string(*command.from) + ", but the game has " +
                   std::to_string(record.steps().size()));
  }
  record_ = with_notes(record, notes, command.from ? *command.from - 1 : record.steps().size());
}

bool LiveGame::is_person(Player mover) const {
  return std::find(people_.begin(), people_.end(), mover) != people_.end();
}

void LiveGame::play_others(const std::function<void()>& moved) {
  const Stopwatch waited;
  for (Player mover; (mover = state().to_move()) != Player::over && !is_person(mover);) {
    std::optional<int> action;
    if (mover == Player::chance) {
      action = draw();
    } else if (const auto search = think(bots_[mover], waited)) {
      action = search->best();
    }
    if (!action) return;
    must(play(*action));
    moved();
  }
}

int LiveGame::draw() const {
  Rng rng = luck();
  return state().random_action(rng).value_or(0);
}

std::optional<AnySearch> LiveGame::think(Bot bot, const Stopwatch& waited) const {
  constexpr Milliseconds slice(40);
  constexpr double patience = 5;  // seconds, for all the moves between two of the people's
  const bool may_hurry = bot.iterations == 0 || bot.kind == Bot::Kind::skill;
  Rng rng = luck();
  const AnyRecall recall = record_.recall(state().to_move());
  AnySearch search = start_search(state().view(state().to_move()), bot, rng, &recall);
  while (search.run_for(slice) > 0) {
    if (interrupted()) return std::nullopt;
    if (may_hurry && waited.seconds() > patience) break;
  }
  return search;
}

std::optional<std::size_t> LiveGame::last_step_of(const std::vector<Player>& movers) const {
  for (std::size_t step = steps(); step-- > 0;) {
    if (std::count(movers.begin(), movers.end(), record_.steps()[step].seat) > 0) return step;
  }
  return std::nullopt;
}

std::optional<std::string> LiveGame::undo(Player asker) {
  const std::optional<std::size_t> step = last_step_of(people_);
  if (!step) return "There is no move to take back.";
  const Player mover = record_.steps()[*step].seat;
  // A mistyped draw may be put right, unless it may be a secret that a player has seen.
  const bool corrects = mover == Player::chance && (asker == mover || !game().facts().has_secrets);
  if (!practice_ && !corrects) {
    const std::string otherwise = " Only a game with --practice allows that.";
    if (mover != asker) {
      return "The last move was another person's, so you cannot take it back." + otherwise;
    }
    if (!record_.fair_undo(asker)) {
      return "Your move cannot be taken back: chance has acted since, or a secret has shown." +
             otherwise;
    }
  }
  must(record_.truncate(*step));
  return std::nullopt;
}

}  // namespace tablerules::tool
