#include "learn/network_advice.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "tablerules/play/detail/odds.hpp"

namespace tablerules::detail {
namespace {

std::uint32_t mark_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

int appeal_of_prior(float prior) {
  return static_cast<int>(256 * std::log(std::max(prior, std::numeric_limits<float>::min())));
}

// A rival's return, from the decider's.
double return_of_rival(double own, const Facts& facts) {
  return facts.payoff_kind == PayoffKind::shared ? own : -own / (facts.players - 1);
}

}  // namespace

Bytes CompactGame::start() const {
  Bytes state;
  engine_.start(state);
  return state;
}

Bytes CompactGame::resample(const SamplerEngine* sampler, Rng& rng) const {
  Bytes state;
  sampler->draw(rng, state);
  return state;
}

std::optional<int> CompactGame::nth_move(const Bytes& state, Player seat, int n) const {
  const std::optional<int> id = engine_.nth(state, seat, n);
  if (!id) return std::nullopt;
  Bytes view;
  if (encoding_.actions_need_view()) engine_.view(state, seat, view);
  return encoding_.compact_of(view, seat, *id);
}

int CompactGame::id_of(const Bytes& state, Player seat, int move) const {
  Bytes view;
  if (encoding_.actions_need_view()) engine_.view(state, seat, view);
  return encoding_.id_of(view, seat, move);
}

double CompactGame::share_of(double payoff) const {
  const double range = facts().max_payoff - facts().min_payoff;
  return range > 0 ? std::clamp((payoff - facts().min_payoff) / range, 0.0, 1.0) : 0;
}

double CompactGame::payoff_of(double share) const {
  return facts().min_payoff + share * (facts().max_payoff - facts().min_payoff);
}

Opinions::Slot& Opinions::slot_for(std::uint64_t key) {
  for (std::uint64_t at = key;; ++at) {
    Slot& slot = table_[static_cast<std::size_t>(at & (table_.size() - 1))];
    if (slot.after == 0 || (slot.mark == mark_of(key) && all_[slot.after - 1].key == key))
      return slot;
  }
}

void Opinions::grow_table() {
  table_ = std::vector<Slot>(std::max<std::size_t>(4 * table_.size(), 256));
  std::uint32_t after = 0;
  for (const Opinion& each : all_) slot_for(each.key) = {mark_of(each.key), ++after};
}

void Opinions::list_moves(const Bytes& view, Player decider) {
  const auto actions = static_cast<std::size_t>(game_.encoding().action_count());
  boost::container::small_vector<std::uint8_t, 4096> mask(actions, boost::container::default_init);
  game_.encoding().write_mask(view, decider, mask.data());
  // Eight at a time, since most are 0.
  mask.resize(actions + 7);
  for (std::size_t first = 0; first < actions; first += 8) {
    std::uint64_t legal = 0;
    for (std::size_t at = 0; at < 8; ++at) legal |= std::uint64_t{mask[first + at]} << (8 * at);
    for (; legal != 0; legal &= legal - 1)
      moves_.push_back(static_cast<int>(first) + std::countr_zero(legal) / 8);
  }
  appeals_.resize(moves_.size());
}

std::size_t Opinions::on(const Bytes& view, Player decider) {
  if (2 * all_.size() >= table_.size()) grow_table();
  const std::size_t size = game_.engine().description().view_size;
  const std::uint64_t key = hash_words(&view, size);
  Slot& slot = slot_for(key);
  if (slot.after != 0) return slot.after - 1;

  const std::size_t first = moves_.size();
  list_moves(view, decider);
  // Room first, so that running out of memory leaves no opinion without its question.
  questions_.reserve(questions_.size() + 1);
  all_.push_back({key, decider, false, first, moves_.size() - first});
  questions_.emplace_back(all_.size() - 1, view, size);
  slot = {mark_of(key), static_cast<std::uint32_t>(all_.size())};
  return all_.size() - 1;
}

void Opinions::hear(const float* priors, const float* values, int values_in_row) {
  for (const Question& question : questions_) {
    Opinion& opinion = all_[question.opinion];
    for (std::size_t at = opinion.first; at < opinion.first + opinion.count; ++at)
      appeals_[at] = appeal_of_prior(priors[moves_[at]]);

    Player seat = opinion.decider;
    for (int place = 0; place < game_.players(); ++place) {
      const double value =
          place < values_in_row ? values[place] : return_of_rival(values[0], game_.facts());
      // Only an ending reaches 0 or `certain`.
      opinion.worth[seat] = 1 + static_cast<int>(game_.share_of(value) * (certain - 2));
      seat = left_of(seat, game_.players());
    }
    opinion.is_given = true;
    priors += game_.encoding().action_count();
    values += values_in_row;
  }
  questions_.clear();
}

// As many as leave each halving a whole lap.
int NetworkAdvice::most_candidates(int iterations) {
  return iterations / static_cast<int>(std::bit_width(static_cast<unsigned>(iterations))) + 1;
}

bool NetworkAdvice::knows(const Bytes& state, PlayerSet deciders) const {
  bool all = true;
  for (const Player seat : deciders) {
    Bytes view;
    game_.engine().view(state, seat, view);
    latest_.opinions[seat] = opinions_.on(view, seat);
    latest_.deciders = deciders;
    all = all && opinions_[latest_.opinions[seat]].is_given;
  }
  return all;
}

NetworkAdvice::Rated NetworkAdvice::appeals(const Bytes& /*state*/, Player seat,
                                            Rng& /*rng*/) const {
  const Opinion& opinion = opinions_[latest_.opinions[seat]];
  const std::span<const int> numbers = opinions_.appeals(opinion);
  return {opinions_.moves(opinion), Numbers(numbers.data(), numbers.data() + numbers.size())};
}

int NetworkAdvice::policy_move(const Bytes& state, Player seat, Rng& rng) const {
  Rated rated = appeals(state, seat, rng);
  const std::int64_t sum = to_odds(rated.span());
  return rated.moves[fall_on(rated.span(), sum, rng())];
}

// A seat goes by its own view where it was one of the last deciders.
int NetworkAdvice::worth(const Bytes& state, Player seat) const {
  if (game_.engine().states().to_move(state) == Player::over) {
    const double payoff = game_.engine().returns(state)[static_cast<std::size_t>(seat)];
    return static_cast<int>(std::lround(game_.share_of(payoff) * certain));
  }
  const Player judge = latest_.deciders.contains(seat) ? seat : latest_.deciders.lowest();
  return opinions_[latest_.opinions[judge]].worth[seat];
}

}  // namespace tablerules::detail
