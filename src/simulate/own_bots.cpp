// Simulations in which the caller plays some of the seats.
#include "simulate/components.hpp"
#include "simulate/line_up.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules {

Result<Totals> totals_of(const Record& record, const Plan& plan, std::uint64_t number) {
  const AnyGame& game = record.start().game();
  const Result<Plan> seated = detail::for_every_seat(plan, game);
  if (!seated) return seated.error();
  if (record.end().to_move() != Player::over) {
    return Error{Cause::bad_argument, "only a finished game has totals"};
  }
  // Totals follow the lowest waiting seat, whatever the order in which the steps arrived.
  AnyState state = record.start();
  for (const int action : record.actions()) {
    if (!state.advance(action)) break;
  }
  if (state != record.end()) {
    return Error{Cause::bad_argument, "the game's steps cannot be put in the order of the seats"};
  }
  return detail::Components(game).tally(record.start(), *seated, number, record.actions());
}

Result<Totals> simulate(const AnyState& start, const Plan& plan, std::uint64_t first,
                        std::uint64_t count, const std::function<int(const AnyView&, Rng&)>& own) {
  if (auto error = detail::check_numbers(first, count)) return *error;
  const auto seated = detail::LineUp::create(plan, start.game(), &own);
  if (!seated) return seated.error();
  const detail::Components components(start.game());
  Totals totals;
  for (std::uint64_t number = first; number - first < count; ++number) {
    const Result<std::vector<int>> actions = seated->play(start, number);
    if (!actions) return actions.error();
    totals += components.tally(start, seated->plan, number, *actions);
  }
  return totals;
}

}  // namespace tablerules
