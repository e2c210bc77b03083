#include "tool/play/live_game.hpp"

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

PlayerSet parse_people(const std::string& text, const AnyGame& game) {
  if (detail::tidy(text) == "all") return all_seats(game.players());
  const Domain seats{{0, game.players() - 1}};
  PlayerSet people;
  for (const std::string_view word : split(text, ',')) {
    const auto seat = detail::parse_value(seats, detail::tidy(word));
    if (!seat) {
      throw BadInput("a person's seat must be " + detail::allowed_values(seats) + ", not " +
                     quote(word));
    }
    people.insert(static_cast<Player>(*seat));
  }
  if (people.empty()) throw BadInput("no seat is a person's; name one with --player");
  return people;
}

PerPlayer<Bot> parse_bots(const std::string& text, PlayerSet seats) {
  const std::vector<Bot> list = must(Bot::parse_list(text));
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

Record with_notes(const Record& record, const std::vector<Note>& notes) {
  Record result(record.start());
  for (const Note& note : notes) must(result.add_note(note));
  for (const Record::Step& step : record.steps()) must(result.append(step.action, step.seat));
  return result;
}

}  // namespace

bool is_saved_game(const Record& record) { return !note_or(record, seed_note, "").empty(); }

LiveGame::LiveGame(const Play& command, const Record& record) : record_(record) {
  const std::string people =
      command.people.empty() ? note_or(record, people_note, "0") : command.people;
  const std::string bots = command.bots.empty() ? note_or(record, bots_note, "mcts") : command.bots;
  people_ = parse_people(people, game());
  bots_ = parse_bots(bots, all_seats(game().players()) - people_);
  seed_ = command.seed
              ? *command.seed
              : parse_seed(note_or(record, seed_note, std::to_string(std::random_device()())));

  practice_ = command.practice || detail::tidy(note_or(record, practice_note, "")) == "yes";

  std::vector<Note> notes = record.notes();
  std::vector<Note> of_play{{people_note, detail::tidy(people)},
                            {bots_note, detail::tidy(bots)},
                            {seed_note, std::to_string(seed_)}};
  if (practice_) of_play.push_back({practice_note, "yes"});
  for (const Note& ours : of_play) {
    std::erase_if(notes, [&](const Note& note) { return detail::tidy(note.key) == ours.key; });
    notes.push_back(ours);
  }
  record_ = with_notes(record, notes);
}

void LiveGame::play_others(const std::function<void()>& moved) {
  for (Player mover; (mover = state().to_move()) != Player::over;) {
    if (is_seat(mover) && people_.contains(mover)) return;
    std::optional<int> action;
    if (Rng rng = luck(); !is_seat(mover)) {
      action = state().random_action(rng);
    } else if (const auto search = think(bots_[mover])) {
      action = search->best();
    }
    if (!action) return;
    must(play(*action));
    moved();
  }
}

std::optional<AnySearch> LiveGame::think(Bot bot) const {
  constexpr int slice = 64;
  Rng rng = luck();
  const AnyRecall recall = record_.recall(state().to_move());
  AnySearch search = start_search(state().view(state().to_move()), bot, rng, &recall);
  while (search.run(slice) > 0) {
    if (interrupted()) return std::nullopt;
  }
  return search;
}

std::optional<std::size_t> LiveGame::last_step_of(PlayerSet seats) const {
  for (std::size_t step = steps(); step-- > 0;) {
    const Player seat = record_.steps()[step].seat;
    if (is_seat(seat) && seats.contains(seat)) return step;
  }
  return std::nullopt;
}

std::optional<std::string> LiveGame::undo(Player asker) {
  const std::optional<std::size_t> step = last_step_of(people_);
  if (!step) return "There is no move to take back.";
  if (!practice_) {
    const std::string otherwise = " Only a game with --practice allows that.";
    if (record_.steps()[*step].seat != asker) {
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
