#include "boundary.hpp"

#include <array>
#include <cstdio>
#include <cstring>
#include <new>

#include "tablerules/runtime/limits.hpp"

namespace tablerules::capi {
namespace {

static_assert(to_int(Cause::bad_argument) == TBR_BAD_ARGUMENT &&
              to_int(Cause::unknown_game) == TBR_UNKNOWN_GAME &&
              to_int(Cause::bad_option) == TBR_BAD_OPTION &&
              to_int(Cause::bad_notation) == TBR_BAD_NOTATION &&
              to_int(Cause::illegal_move) == TBR_ILLEGAL_MOVE &&
              to_int(Cause::bad_record) == TBR_BAD_RECORD &&
              to_int(Cause::bad_snapshot) == TBR_BAD_SNAPSHOT &&
              to_int(Cause::newer_format) == TBR_NEWER_FORMAT &&
              to_int(Cause::over_limit) == TBR_OVER_LIMIT);
static_assert(to_int(Player::chance) == TBR_CHANCE && to_int(Player::over) == TBR_OVER &&
              to_int(Player::spectator) == TBR_SPECTATOR &&
              to_int(Player::referee) == TBR_REFEREE && to_int(whoever) == TBR_WHOEVER);
static_assert(to_int(Frame::by_seat) == TBR_BY_SEAT && to_int(Frame::relative) == TBR_RELATIVE);
static_assert(hidden == TBR_HIDDEN && unbounded == TBR_UNBOUNDED && max_players == TBR_MAX_PLAYERS);
static_assert(Row{}.arguments.size() + 1 == TBR_ROW_SIZE);

// Cuts between characters, so that the result is still UTF-8.
void copy_text(std::string_view text, std::span<char> out) {
  std::size_t length = std::min(text.size(), out.size() - 1);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  *std::copy_n(text.begin(), length, out.begin()) = '\0';
}

// Allocates nothing, so it can also say that memory has run out.
tbr_status fill(tbr_error* error, tbr_status status, std::string_view message,
                std::string_view code = {}, int line = 0) {
  if (error == nullptr || error->size < sizeof(tbr_error)) return status;
  error->status = status;
  error->line = line;
  copy_text(code, error->code);
  copy_text(message, error->message);
  return status;
}

tbr_status report_made(tbr_error* error, const auto& make) {
  return Call(error).run([&] { return Failure(make()); });
}

}  // namespace

Error bad_argument(std::string_view name, std::string_view why) {
  return {Cause::bad_argument, std::string(name).append(" ").append(why)};
}

tbr_status report(tbr_error* error, const Error& failure) noexcept {
  return fill(error, to_int(failure.cause), failure.message, failure.code, failure.line);
}

tbr_status report_argument(tbr_error* error, std::string_view name, const char* why) noexcept {
  return report_made(error, [&] { return bad_argument(name, why); });
}

tbr_status report_null(tbr_error* error, std::string_view names, int index) noexcept {
  for (; index > 0; --index) names.remove_prefix(names.find(',') + 2);
  return report_argument(error, names.substr(0, names.find(',')), "is NULL");
}

tbr_status report_seat(tbr_error* error, const char* rule, int players, int seat) noexcept {
  return report_made(error, [&] {
    return bad_argument(rule, "or a seat from 0 to " + std::to_string(players - 1) + ", not " +
                                  std::to_string(seat));
  });
}

tbr_status report_short_buffer(tbr_error* error, int needed, int capacity) noexcept {
  if (error == nullptr) return TBR_SHORT_BUFFER;
  std::array<char, 80> message{};
  std::snprintf(message.data(), message.size(), "the buffer holds %d, and %d are needed", capacity,
                needed);
  return fill(error, TBR_SHORT_BUFFER, message.data());
}

tbr_status report_exception(tbr_error* error) noexcept {
#ifdef __cpp_exceptions
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return fill(error, TBR_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& exception) {
    return fill(error, TBR_INTERNAL_ERROR, exception.what());
  } catch (...) {
  }
#endif
  return fill(error, TBR_INTERNAL_ERROR, "an unknown exception");
}

Call& Call::file(Text given) {
  return that(given.length >= TBR_NUL_TERMINATED, given.name, "has a negative length")
      .that(given.data != nullptr || given.length == 0, given.name, "is NULL");
}

Call& Call::text(Text given) {
  if (file(given).ok() && std::string_view(given).size() > limits::line_bytes) {
    status_ = report_made(error_, [&] {
      return Error{Cause::over_limit,
                   std::string(given.name) + " is longer than the limit of 1 MiB"};
    });
  }
  return *this;
}

Result<const Vocabulary*> vocabulary_in(const AnyGame& game, int vocabulary) {
  const Lexicon& lexicon = game.lexicon();
  if (vocabulary == TBR_ACTIONS) return &lexicon.actions();
  if (vocabulary == TBR_EVENTS) return &lexicon.events();
  if (vocabulary == TBR_REFUSALS) return &lexicon.refusals();
  if (vocabulary == TBR_PROMPTS) return &lexicon.prompts();
  return bad_argument("vocabulary", "must be TBR_ACTIONS, TBR_EVENTS, TBR_REFUSALS or TBR_PROMPTS");
}

Result<Row> row_in(const std::int32_t* row, const Vocabulary& vocabulary) {
  Row result{static_cast<Cell>(row[0])};
  bool fits = std::in_range<Cell>(row[0]);
  for (std::size_t at = 0; at < result.arguments.size(); ++at) {
    result.set(at, row[at + 1]);
    fits = fits && result.value(at) == row[at + 1];
  }
  if (fits && vocabulary.contains(result)) return result;
  return bad_argument("row", "has a kind or an argument that this vocabulary does not");
}

void write_row(const Row& from, std::int32_t* row) {
  row[0] = from.kind;
  for (std::size_t at = 0; at < from.arguments.size(); ++at) row[at + 1] = from.value(at);
}

Result<int> id_of(const Lexicon& lexicon, const Row& action) {
  if (const std::optional<int> id = lexicon.action_id(action)) return *id;
  return bad_argument("row", "must be one of the game's actions, and end in zeros");
}

Result<std::vector<std::string>> names_in(const AnyGame& game, std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view name : split(text, '\n')) {
    if (detail::printable(name) != name) {
      return bad_argument("names", "must be UTF-8, with no control characters");
    }
    names.emplace_back(name);
  }
  if (names.empty() || to_int(names.size()) == game.players()) return names;
  return bad_argument("names", "must have one line for each of the " +
                                   std::to_string(game.players()) + " seats, not " +
                                   std::to_string(names.size()));
}

Error no_action(const detail::AnyPosition& at) {
  if (at.to_move() == Player::over) {
    return {Cause::illegal_move, "the game is over", std::string(refusals::GameOver::form.code)};
  }
  return {Cause::illegal_move, "that seat has no legal action now",
          std::string(refusals::NotYourTurn::form.code)};
}

tbr_status check(const detail::AnyPosition& at, Player seat, int action, std::int32_t* refusal,
                 tbr_error* error) {
  const std::optional<Row> row = at.queries().check(at.bytes(), seat, action);
  if (!row) return TBR_OK;
  if (error != nullptr) report(error, at.explain(*row, action));
  if (refusal != nullptr) write_row(*row, refusal);
  return TBR_ILLEGAL_MOVE;
}

}  // namespace tablerules::capi
