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

}  // namespace

void fail(Error error) { throw std::move(error); }

void fail_argument(const char* name, const char* why) {
  fail({Cause::bad_argument, std::string(name) + ' ' + why});
}

void fail_seat(const AnyGame& game, int seat, const char* name, const char* others) {
  fail({Cause::bad_argument, std::string(name) + " must be " + others + " or a seat from 0 to " +
                                 std::to_string(game.players() - 1) + ", not " +
                                 std::to_string(seat)});
}

tbr_status report(const Error& failure, tbr_error* error) noexcept {
  return fill(error, to_int(failure.cause), failure.message, failure.code, failure.line);
}

tbr_status report_exception(tbr_error* error) noexcept {
  try {
    throw;
  } catch (const Error& failure) {
    return report(failure, error);
  } catch (const std::bad_alloc&) {
    return fill(error, TBR_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& exception) {
    return fill(error, TBR_INTERNAL_ERROR, exception.what());
  } catch (...) {
    return fill(error, TBR_INTERNAL_ERROR, "an unknown exception");
  }
}

tbr_status report_short_buffer(int needed, int capacity, tbr_error* error) noexcept {
  if (error == nullptr) return TBR_SHORT_BUFFER;
  std::array<char, 80> message{};
  std::snprintf(message.data(), message.size(), "the buffer holds %d, and %d are needed", capacity,
                needed);
  return fill(error, TBR_SHORT_BUFFER, message.data());
}

std::string_view file_in(const char* text, int length, const char* name) {
  if (length < TBR_NUL_TERMINATED) fail_argument(name, "has a negative length");
  if (length == 0) return {};
  const char* first = &need(text, name);
  return length == TBR_NUL_TERMINATED ? first
                                      : std::string_view(first, static_cast<std::size_t>(length));
}

std::string_view text_in(const char* text, int length, const char* name) {
  const std::string_view given = file_in(text, length, name);
  if (given.size() <= limits::line_bytes) return given;
  fail({Cause::over_limit, std::string(name) + " is longer than the limit of 1 MiB"});
}

Row row_in(const std::int32_t* row, const Vocabulary& vocabulary) {
  const std::span cells(&TBR_NEED(row), TBR_ROW_SIZE);
  Row result{static_cast<Cell>(cells[0])};
  bool fits = std::in_range<Cell>(cells[0]);
  for (std::size_t at = 0; at < result.arguments.size(); ++at) {
    result.set(at, cells[at + 1]);
    fits = fits && result.value(at) == cells[at + 1];
  }
  if (!fits || !vocabulary.contains(result)) {
    fail_argument("row", "has a kind or an argument that this vocabulary does not");
  }
  return result;
}

void row_out(const Row& from, std::int32_t* row) {
  TBR_NEED(row) = from.kind;
  for (std::size_t at = 0; at < from.arguments.size(); ++at) row[at + 1] = from.value(at);
}

Frame frame_in(int frame) {
  if (frame != TBR_BY_SEAT && frame != TBR_RELATIVE) {
    fail_argument("frame", "must be TBR_BY_SEAT or TBR_RELATIVE");
  }
  return frame == TBR_RELATIVE ? Frame::relative : Frame::by_seat;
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
  if (error != nullptr) report(at.explain(*row, action), error);
  if (refusal != nullptr) row_out(*row, refusal);
  return TBR_ILLEGAL_MOVE;
}

}  // namespace tablerules::capi
