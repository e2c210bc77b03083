// Keeping a record and writing it. Reading is in record_reader.cpp.
#include "tablerules/runtime/record.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/journal.hpp"
#include "formats/record_lines.hpp"
#include "tablerules/runtime/json.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t checkpoint_steps = 64;

void write_line(std::string& text, std::string_view key, std::string_view value) {
  text.append(key).append(value.empty() ? ":" : ": ").append(value) += '\n';
}

// A long list goes on several lines, which the reader joins.
void write_option(std::string& text, const Option& option) {
  std::string line;
  for (const std::string_view word : split(option.value)) {
    if (!line.empty() && option.name.size() + line.size() + word.size() + 3 > line_width) {
      write_line(text, option.name, line);
      line.clear();
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  write_line(text, option.name, line);
}

// In the game's short form if that loses nothing and is read back as it stands; else as a snapshot.
std::string position_line(const AnyState& state) {
  const Result<std::string> text = state.position_text();
  if (!text || !detail::is_one_line(*text)) return to_json(state);
  const std::string line = "position: " + *text;
  const std::optional<Setting> setting = detail::RecordLines(line).setting();
  if (!setting || setting->value.starts_with('{')) return to_json(state);
  const Result<AnyState> read = state.game().parse_position(setting->value);
  return read && *read == state ? *text : to_json(state);
}

// With room reserved first, running out of memory changes nothing.
void reserve_more(auto& list, std::size_t more) {
  if (list.capacity() < list.size() + more) list.reserve(2 * list.size() + more);
}

// So that whatever can be written can also be read.
const char* fault_in_note(std::string_view text) {
  if (!detail::is_utf8(text)) return "is not UTF-8; save the text as UTF-8";
  if (!detail::is_one_line(text)) return "must fit on one line";
  if (detail::trim(text) != text) return "has spaces around it, which a record cannot keep";
  return nullptr;
}

std::optional<Error> check_step_note(std::string_view note) {
  if (note.size() > limits::step_note_bytes) {
    return Error{Cause::over_limit, "the step's note is longer than the limit of 64 KiB"};
  }
  const bool has_break = std::any_of(note.begin(), note.end(), detail::is_soft_break);
  const char* fault = has_break ? "must fit on one line" : fault_in_note(note);
  if (fault == nullptr) return std::nullopt;
  return Error{Cause::bad_record, std::string("the step's note ") + fault};
}

}  // namespace

void Record::Progress::put_in_order(Move move, std::vector<int>* actions) {
  early.push_back(move);
  for (;;) {
    const Player mover = in_order.to_move();
    const auto next =
        std::find_if(early.begin(), early.end(), [&](Move each) { return each.seat == mover; });
    if (next == early.end() || !in_order.advance(next->action)) return;
    if (actions != nullptr) actions->push_back(next->action);
    ++ordered;
    early.erase(next);
  }
}

int Record::ticket(Player seat) const {
  if (seat == whoever) seat = end().to_move();
  if (seat == Player::chance) return chances_ticket_;
  return start_.game().is_seat(seat) ? tickets_[seat] : 0;
}

std::optional<Error> Record::append(int action, Player seat, std::optional<int> ticket,
                                    std::string_view note) {
  if (seat == whoever) seat = end().to_move();
  const bool has_tickets = seat == Player::chance || start_.game().is_seat(seat);
  if (has_tickets && ticket && *ticket != this->ticket(seat)) {
    return Error{Cause::illegal_move,
                 "ticket " + std::to_string(*ticket) + " is stale: " + detail::mover_name(seat) +
                     "'s is now " + std::to_string(this->ticket(seat)),
                 "stale-ticket"};
  }
  AnyState next = end();
  if (!next.advance(action, seat)) return next.check(action, seat);
  if (!note.empty()) {
    if (auto error = check_step_note(note)) return error;
    if (auto error = check_room()) return error;
  }

  Step step{seat, action, std::string(note)};
  std::string line = detail::mover_name(seat) + ": " + start_.game().lexicon().action_text(action);
  line = numbered(line.append(note.empty() ? ";" : "; # ").append(note));
  make_room(line);
  reserve_more(steps_, 1);
  reserve_more(now_.early, 1);
  reserve_more(actions_, now_.early.size() + 1);
  if (steps_.size() == checkpoints_.size() * checkpoint_steps) checkpoints_.push_back(now_);

  now_.state = next;
  now_.put_in_order({seat, action}, &actions_);
  steps_.push_back(std::move(step));
  ++(seat == Player::chance ? chances_ticket_ : tickets_[seat]);
  write(line);
  return std::nullopt;
}

std::optional<Error> Record::truncate(std::size_t steps) {
  if (auto error = check_steps(steps, steps_.size())) return error;
  if (steps == steps_.size()) return std::nullopt;
  if (auto error = check_room()) return error;
  const std::string line = numbered(std::string(detail::undo_words) + std::to_string(steps) + ';');
  make_room(line);
  now_ = progress_at(steps);

  while (checkpoints_.size() > steps / checkpoint_steps + 1) checkpoints_.pop_back();
  steps_.resize(steps);
  actions_.resize(now_.ordered);
  write(line);
  return std::nullopt;
}

std::optional<Error> Record::add_note(Note note) {
  const auto refuse = [&](const std::string& why, Cause cause = Cause::bad_record) {
    return Error{cause, "the note " + quote(note.key) + ' ' + why};
  };
  if (!detail::tidy(note.key).starts_with("x-")) return refuse("needs a key that begins with x-");
  if (note.key.find_first_of(":#") != std::string::npos) return refuse("has : or # in its key");
  std::size_t bytes = note.key.size() + 2 + note.value.size();
  for (const Note& kept : notes_) bytes += kept.key.size() + kept.value.size();
  if (notes_.size() == limits::notes || bytes > limits::line_bytes) {
    return refuse("is past the limit of 1024 notes, or the limit of 1 MiB in all",
                  Cause::over_limit);
  }
  for (const char* fault : {fault_in_note(note.key), fault_in_note(note.value)}) {
    if (fault != nullptr) return refuse(fault);
  }

  reserve_more(notes_, 1);
  if (lines_.empty()) {
    ++opening_notes_;
  } else {
    lines_ += numbered(note.key + (note.value.empty() ? ":" : ": ") + note.value);
    ++line_count_;
  }
  notes_.push_back(std::move(note));
  return std::nullopt;
}

Record::Progress Record::progress_at(std::size_t steps) const {
  if (steps == steps_.size()) return now_;
  Progress progress = checkpoints_[steps / checkpoint_steps];
  for (std::size_t at = steps - steps % checkpoint_steps; at < steps; ++at) {
    const Step& step = steps_[at];
    if (progress.state.advance(step.action, step.seat)) {
      progress.put_in_order({step.seat, step.action}, nullptr);
    }
  }
  return progress;
}

Result<AnyState> Record::state_at(std::size_t steps) const {
  if (auto error = check_steps(steps, steps_.size())) return *error;
  return progress_at(steps).state;
}

Result<std::vector<std::vector<Row>>> Record::events(Player viewer, std::size_t since) const {
  Result<AnyState> state = state_at(since);
  if (!state) return state.error();
  std::vector<std::vector<Row>> lists;
  for (const Step& step : std::span(steps_).subspan(since)) {
    lists.push_back(state->events(step.action, viewer, step.seat).value());
    *state = state->apply(step.action, step.seat).value();
  }
  return lists;
}

std::optional<Error> Record::check_steps(std::size_t steps, std::size_t most) const {
  if (steps <= most) return std::nullopt;
  return Error{Cause::bad_argument, "the record has " + std::to_string(steps_.size()) +
                                        " steps, not " + std::to_string(steps)};
}

// Only notes and undo can make a journal outgrow its game. The rest of a file is left for moves.
std::optional<Error> Record::check_room() const {
  if (lines_.size() <= limits::journal_bytes) return std::nullopt;
  return Error{Cause::over_limit,
               "the journal is past the limit of 24 MiB, and takes no more notes or undo"};
}

std::string Record::numbered(std::string_view line) const {
  return std::to_string(line_count_ + 1).append(". ").append(line) += '\n';
}

void Record::make_room(const std::string& line) {
  reserve_more(lines_, line.size());
  if (reached_.size() < steps_.size() + 2) reserve_more(reached_, 2);
}

// For the line that has just changed the number of steps.
void Record::write(const std::string& line) {
  lines_ += line;
  ++line_count_;
  reached_.resize(std::max(reached_.size(), steps_.size() + 1));
  reached_[steps_.size()] = lines_.size();
}

std::string Record::header(int format) const {
  const AnyGame& game = start_.game();
  std::string text;
  write_line(text, "format", std::to_string(format));
  write_line(text, "game", game.title().name);
  write_line(text, "rules", std::to_string(game.title().revision));
  for (const Option& option : game.options()) {
    if (option.stored) write_option(text, option);
  }
  return text;
}

AnyRecall Record::recall(Player viewer) const {
  AnyRecall recall(start_.game(), viewer);
  if (!start_.game().engine().description().has_recall) return recall;
  const auto told = events(recall.viewer());
  for (const std::vector<Row>& step : *told) recall.remember(step);
  return recall;
}

Result<std::string> Record::text() const {
  if (!now_.early.empty() || now_.in_order != end()) {
    return Error{Cause::bad_record, "a record lists bids by seat, and " +
                                        detail::mover_name(now_.in_order.to_move()) +
                                        "'s is not in yet; until then, save the journal"};
  }
  const AnyGame& game = start_.game();
  std::string text = header(format_version);
  for (const Note& note : notes_) write_line(text, note.key, note.value);
  if (start_ != game.start()) write_line(text, "position", position_line(start_));
  if (!actions_.empty()) text += '\n';
  for (const int action : actions_) text.append(game.lexicon().action_text(action)) += '\n';
  return text;
}

std::string Record::journal() const {
  std::string text = header(detail::journal_format);
  if (start_ != start_.game().start()) write_line(text, "position", position_line(start_));
  write_line(text, detail::journal_key, "");
  for (const Note& note : std::span(notes_).first(opening_notes_)) {
    write_line(text, note.key, note.value);
  }
  return text += lines_;
}

Result<std::string> Record::journal(std::size_t since) const {
  if (reached_.empty() && since == 0) return std::string();
  if (auto error = check_steps(since, reached_.empty() ? 0 : reached_.size() - 1)) return *error;
  return lines_.substr(reached_[since]);
}

}  // namespace tablerules
