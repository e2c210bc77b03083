#include "learn/network_advice.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "learn/network.hpp"
#include "tablerules/play/detail/odds.hpp"

namespace tablerules::detail {
namespace {

std::uint32_t mark_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

int appeal_of_prior(float prior) {
  return static_cast<int>(256 * std::log(std::max(prior, std::numeric_limits<float>::min())));
}

// Far above any prior with any noise.
constexpr int appeal_of_a_win = 1 << 20;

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

int CompactGame::move_of(const Bytes& state, Player seat, int id) const {
  Bytes view;
  if (encoding_.actions_need_view()) engine_.view(state, seat, view);
  return encoding_.compact_of(view, seat, id);
}

std::optional<int> CompactGame::nth_move(const Bytes& state, Player seat, int n) const {
  const std::optional<int> id = engine_.nth(state, seat, n);
  return id ? std::optional(move_of(state, seat, *id)) : std::nullopt;
}

void CompactGame::list_moves(const Bytes& view, std::vector<int>& more) const {
  const auto actions = static_cast<std::size_t>(encoding_.action_count());
  boost::container::small_vector<std::uint8_t, 4096> mask(actions, boost::container::default_init);
  encoding_.write_mask(view, mask.data());
  // Eight at a time, since most are 0.
  mask.resize(actions + 7);
  for (std::size_t first = 0; first < actions; first += 8) {
    std::uint64_t legal = 0;
    for (std::size_t at = 0; at < 8; ++at) legal |= std::uint64_t{mask[first + at]} << (8 * at);
    for (; legal != 0; legal &= legal - 1)
      more.push_back(static_cast<int>(first) + std::countr_zero(legal) / 8);
  }
}

int CompactGame::id_of(const Bytes& state, Player seat, int move) const {
  Bytes view;
  if (encoding_.actions_need_view()) engine_.view(state, seat, view);
  return encoding_.id_of(view, seat, move);
}

int CompactGame::worth_of_end(const Bytes& end, Player seat) const {
  const double payoff = engine_.returns(end)[static_cast<std::size_t>(seat)];
  return static_cast<int>(std::lround(share_of(payoff) * certain));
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

std::size_t Opinions::on(const Bytes& view, Player decider) {
  if (2 * all_.size() >= table_.size()) grow_table();
  const std::size_t size = game_.engine().description().view_size;
  const std::uint64_t key = hash_words(&view, size);
  Slot& slot = slot_for(key);
  if (slot.after != 0) return slot.after - 1;

  const std::size_t first = moves_.size();
  game_.list_moves(view, moves_);
  appeals_.resize(moves_.size());
  Opinion opinion{key, decider, false, false, first, moves_.size() - first};
  if (network_ != nullptr) {
    const auto values =
        network_->judge(view, moves(opinion), {&appeals_[first], opinion.count}).values;
    settle(opinion, {values.data(), values.size()});
  } else {
    // Room first, so that running out of memory leaves no opinion without its question.
    questions_.reserve(questions_.size() + 1);
  }
  all_.push_back(opinion);
  if (!opinion.is_given) questions_.emplace_back(all_.size() - 1, view, size);
  slot = {mark_of(key), static_cast<std::uint32_t>(all_.size())};
  return all_.size() - 1;
}

void Opinions::hear(const float* priors, const float* values, int values_in_row) {
  for (const Question& question : questions_) {
    Opinion& opinion = all_[question.opinion];
    for (std::size_t at = opinion.first; at < opinion.first + opinion.count; ++at)
      appeals_[at] = appeal_of_prior(priors[moves_[at]]);
    settle(opinion, {values, values + values_in_row});
    priors += game_.encoding().action_count();
    values += values_in_row;
  }
  questions_.clear();
}

void Opinions::settle(Opinion& opinion, std::span<const float> values) const {
  Player seat = opinion.decider;
  for (std::size_t place = 0; std::cmp_less(place, game_.players()); ++place) {
    const double value =
        place < values.size() ? values[place] : return_of_rival(values[0], game_.facts());
    // Only an ending reaches 0 or `certain`.
    opinion.worth[seat] = 1 + static_cast<int>(game_.share_of(value) * (certain - 2));
    seat = left_of(seat, game_.players());
  }
  opinion.is_given = true;
}

bool Opinions::forget_beyond(std::size_t bytes) {
  const std::size_t taken = all_.size() * sizeof(Opinion) + table_.size() * sizeof(Slot) +
                            2 * moves_.size() * sizeof(int);
  if (taken <= bytes) return false;
  table_ = {};
  all_.resize(1);
  moves_.resize(all_[0].first + all_[0].count);
  appeals_.resize(moves_.size());
  return true;
}

void Opinions::heed_endings(std::size_t number, int worlds,
                            const std::function<Bytes()>& next_world) {
  Opinion& opinion = all_[number];
  if (opinion.heeds_endings) return;
  const Engine& engine = game_.engine();
  const Player seat = opinion.decider;

  struct Ending {
    int id = 0;
    int total = 0;  // of its worth in the worlds so far
  };
  boost::container::small_vector<Ending, 4> endings;
  Bytes world = next_world();
  const auto ends = [&](Ending& ending) {
    Bytes after;
    std::memcpy(&after, &world, engine.description().state_size);
    if (!engine.try_advance(after, seat, ending.id) ||
        engine.states().to_move(after) != Player::over)
      return false;
    ending.total += game_.worth_of_end(after, seat);
    return true;
  };
  NetworkAdvice::Numbers ids(opinion.count, boost::container::default_init);
  engine.states().legal(world, seat, {ids.data(), ids.size()});
  for (const int id : ids) {
    if (Ending ending{id}; ends(ending)) endings.push_back(ending);
  }
  for (int seen = 1; seen < worlds && !endings.empty(); ++seen) {
    world = next_world();
    for (auto each = endings.begin(); each != endings.end();)
      each = ends(*each) ? each + 1 : endings.erase(each);
  }

  const std::span<const int> legal = moves(opinion);
  const int top = *std::max_element(appeals(opinion).begin(), appeals(opinion).end());
  for (const auto [id, total] : endings) {
    if (total <= opinion.worth[seat] * worlds) continue;
    const auto at = std::lower_bound(legal.begin(), legal.end(), game_.move_of(world, seat, id));
    appeals_[opinion.first + static_cast<std::size_t>(at - legal.begin())] =
        total == certain * worlds ? appeal_of_a_win : top;
  }
  opinion.heeds_endings = true;
}

std::size_t Opinions::bytes_for_one(const CompactGame& game) {
  const int moves = std::min(game.facts().max_moves, game.encoding().action_count());
  return sizeof(Opinion) + 8 * sizeof(Slot) + 2 * sizeof(int) * static_cast<std::size_t>(moves);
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

NetworkAdvice::Rated NetworkAdvice::appeals(const Bytes& state, Player seat, Rng& /*rng*/) const {
  // With secrets, this one world would let the decider act on them.
  if (!has_secrets()) opinions_.heed_endings(latest_.opinions[seat], 1, [&] { return state; });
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
  if (game_.engine().states().to_move(state) == Player::over)
    return game_.worth_of_end(state, seat);
  const Player judge = latest_.deciders.contains(seat) ? seat : latest_.deciders.lowest();
  return opinions_[latest_.opinions[judge]].worth[seat];
}

}  // namespace tablerules::detail
