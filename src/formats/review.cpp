// Judging a record. review_words.cpp tells what was found.
//
// A survey gives each move a quick look. Among hundreds of such looks, the worst are partly the
// search's noise, so each seat's worst few are tried afresh, and must fail every time.
#include "tablerules/runtime/review.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "formats/review_words.hpp"
#include "tablerules/runtime/detail/encoder.hpp"

namespace tablerules {
namespace {

constexpr int usual_iterations = 200;
constexpr int most_iterations = 10'000;
constexpr int moves_in_full = 300;  // the survey of more is spread thinner
constexpr int suspects_retried = 6;
constexpr int retrials = 8;      // which a move that is just as good all fails once in 256 times
constexpr int draws_tried = 16;  // for the chances before a draw
constexpr int mistakes_shown = 3;
constexpr int least_cost = 20;  // in thousandths, as all worth is here

int thousandths(double share) { return static_cast<int>(std::lround(share * 1000)); }

// A seat's move, and all that it knew when it made it.
class Decision {
 public:
  Decision(const Record& record, std::size_t step, std::span<const Row> recalled)
      : step_(step),
        made_(record.steps()[step]),
        view_(record.state_at(step)->view(made_.seat)),
        recalled_(detail::fresh_in_mind(recalled, detail::longest_memory)) {}

  // The search's own move, unless it might have made the seat's.
  std::optional<int> alternative(int iterations) {
    const std::vector<MoveStats<int>> stats = search(iterations, {});
    const bool agrees = std::any_of(stats.begin(), stats.end(), [&](const MoveStats<int>& move) {
      return move.action == made_.action && move.probability > 0;
    });
    return agrees ? std::nullopt : std::optional(stats.front().action);
  }

  // The worth of the seat's move and of another, tried in the same worlds.
  std::pair<int, int> against(int other, int iterations) {
    std::pair<int, int> worth;
    for (const auto& move : search(std::max(iterations, 2), std::array{made_.action, other})) {
      (move.action == other ? worth.second : worth.first) = thousandths(move.value);
    }
    return worth;
  }

 private:
  // Its luck follows from the step's number and its size, and so from no secret.
  std::vector<MoveStats<int>> search(int iterations, std::span<const int> among) {
    const std::uint64_t seed = detail::mix(static_cast<std::uint64_t>(iterations), ++searches_);
    const auto search =
        view_.game().engine().search(view_.bytes(), {Bot::Kind::mcts, iterations},
                                     Rng::stream(seed, step_, made_.seat), recalled_);
    if (!among.empty()) search->confine(among);
    search->run(iterations);
    return search->stats();
  }

  std::size_t step_;
  Record::Step made_;
  AnyView view_;
  std::span<const Row> recalled_;
  std::uint64_t searches_ = 0;
};

// The game's guess at the returns, which is all zeros if it makes none.
std::array<float, max_players> evaluation(const AnyState& state) {
  std::array<float, max_players> returns{};
  const auto players = static_cast<std::size_t>(state.game().players());
  state.game().engine().encoder().evaluate(state.bytes(), std::span(returns).first(players));
  return returns;
}

// From 0 to 1. A game evaluates only where a seat is to decide.
double chance_of(const AnyState& state, Player seat) {
  const Facts& facts = state.game().facts();
  if (state.to_move() != Player::over) {
    const double expected = evaluation(state)[static_cast<std::size_t>(seat)];
    return (expected - facts.min_payoff) / (facts.max_payoff - facts.min_payoff);
  }
  const PlayerSet winners = state.winners();
  if (winners.empty()) return facts.players > 1 ? 1.0 / facts.players : 0;
  return winners.contains(seat) ? 1.0 / winners.size() : 0;
}

// The mean over some random ways on, to the next decision or to the end. Each step has the same
// luck, so that the line does not tremble.
Returns mean_chances(const AnyState& state, int tries, bool to_the_end) {
  const PlayerSet seats = all_seats(state.game().players());
  PerPlayer<int> sums;
  for (int each = 0; each < tries; ++each) {
    AnyState later = state;
    Rng rng(static_cast<std::uint64_t>(each));
    to_the_end ? later.advance_to_end(rng) : later.advance_to_decision(rng);
    for (const Player seat : seats) sums[seat] += thousandths(chance_of(later, seat));
  }
  Returns chances;
  for (const Player seat : seats) {
    chances.push_back(thousandths(sums[seat] / 1000.0 / tries) / 1000.0);
  }
  return chances;
}

}  // namespace

Result<Review> Review::create(const Record& record, PlayerSet seats, int iterations) {
  if (!(seats - all_seats(record.start().game().players())).empty()) {
    return Error{Cause::bad_argument,
                 "this game has no seat " + std::to_string(to_int(seats.highest()))};
  }
  if (iterations < 0 || iterations > most_iterations) {
    return Error{
        iterations < 0 ? Cause::bad_argument : Cause::over_limit,
        "a review's iterations must be from 0 to 10000, not " + std::to_string(iterations)};
  }
  return Review(record, seats, iterations);
}

Review::Review(const Record& record, PlayerSet seats, int iterations)
    : record_(record),
      seats_(seats),
      iterations_(iterations > 0 ? iterations : usual_iterations),
      chances_(record.steps().size() + 1),
      suspicions_(record.steps().size()) {
  const AnyGame& game = record.start().game();
  for (const Player seat : all_seats(game.players())) recalls_.emplace_back(game, seat);
  int moves = 0;
  AnyState state = record.start();
  for (const Record::Step& step : record.steps()) {
    const bool is_judged = is_seat(step.seat) && seats.contains(step.seat);
    moves += is_judged ? 1 : 0;
    recalled_.push_back(is_judged ? recall_of(step.seat).events().size() : 0);
    for (const Player seat : seats) {
      recall_of(seat).remember(*state.events(step.action, seat, step.seat));
    }
    state = *state.apply(step.action, step.seat);
    if (has_evaluation_ || !is_seat(state.to_move())) continue;
    has_evaluation_ = detail::teaching::is_about_winning(game) &&
                      evaluation(state) != std::array<float, max_players>{};
  }
  first_look_ = std::max(iterations_ * moves_in_full / std::max(moves, moves_in_full), 1);
}

bool Review::is_of(const Record& record, PlayerSet seats, int iterations) const {
  return seats == seats_ && (iterations == 0 ? usual_iterations : iterations) == iterations_ &&
         record.start() == record_.start() && record.steps() == record_.steps();
}

int Review::run(int pieces) {
  const int positions = to_int(chances_.size());
  const int all = positions + suspects_retried * seats_.size();
  for (; pieces > 0 && done_ < all; --pieces, ++done_) {
    if (done_ < positions) {
      survey(static_cast<std::size_t>(done_));
    } else {
      PlayerSet rest = seats_;
      for (int past = (done_ - positions) / suspects_retried; past > 0; --past) {
        rest.erase(rest.lowest());
      }
      retry_worst(rest.lowest());
    }
  }
  return all - done_;
}

void Review::survey(std::size_t step) {
  const AnyState state = *record_.state_at(step);
  const int tries = state.to_move() == Player::over     ? 1
                    : !has_evaluation_                  ? 2 * iterations_
                    : state.to_move() == Player::chance ? draws_tried
                                                        : 1;
  chances_[step] = mean_chances(state, tries, !has_evaluation_);
  if (step == record_.steps().size()) return;
  const Player seat = record_.steps()[step].seat;
  if (!is_seat(seat) || !seats_.contains(seat) || state.legal_actions(seat).size() < 2) return;
  Decision decision(record_, step, recall_of(seat).events().first(recalled_[step]));
  if (const std::optional<int> other = decision.alternative(first_look_)) {
    const auto [worth, other_worth] = decision.against(*other, first_look_ / 2);
    suspicions_[step] = other_worth - worth;
  }
}

void Review::retry_worst(Player seat) {
  std::size_t worst = 0;
  int most = 0;
  for (std::size_t step = 0; step < suspicions_.size(); ++step) {
    if (record_.steps()[step].seat != seat || suspicions_[step] <= most) continue;
    worst = step;
    most = suspicions_[step];
  }
  if (most == 0) return;

  Decision decision(record_, worst, recall_of(seat).events().first(recalled_[worst]));
  const std::optional<int> better = decision.alternative(4 * iterations_);
  int failed = 0;
  int sum = 0;
  int better_sum = 0;
  for (; better && failed < retrials; ++failed) {
    const auto [worth, better_worth] = decision.against(*better, iterations_);
    if (better_worth <= worth) break;
    sum += worth;
    better_sum += better_worth;
  }
  if (failed == retrials && better_sum - sum >= retrials * least_cost) {
    const auto mean = [](int total) { return thousandths(total / 1000.0 / retrials) / 1000.0; };
    keep({worst, seat, record_.steps()[worst].action, *better, mean(sum), mean(better_sum)});
  }
  suspicions_[worst] = 0;
}

// The seats are tried in order, so this one's mistakes are the last.
void Review::keep(const Mistake& found) {
  const auto cost = [](const Mistake& each) { return thousandths(each.better_value - each.value); };
  const auto is_own = [&](const Mistake& each) { return each.seat == found.seat; };
  const auto lesser = std::find_if(mistakes_.begin(), mistakes_.end(), [&](const Mistake& each) {
    return is_own(each) && cost(each) < cost(found);
  });
  mistakes_.insert(lesser, found);
  if (std::count_if(mistakes_.begin(), mistakes_.end(), is_own) > mistakes_shown) {
    mistakes_.pop_back();
  }
}

}  // namespace tablerules
