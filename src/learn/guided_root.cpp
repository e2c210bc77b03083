#include "learn/guided_root.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "learn/arrays.hpp"
#include "tablerules/core/recall.hpp"

namespace tablerules::detail {
namespace {

constexpr std::size_t root_opinion = 0;  // it is asked for first
constexpr int worlds_for_an_ending = 64;

// Calls use(finding, probability), with the policy at this temperature.
void for_each_odds(std::span<const RootSearch::Finding> findings, double temperature, auto use) {
  double top = -HUGE_VAL;
  for (const auto& each : findings) top = std::max(top, each.appeal);
  double sum = 0;
  for (const auto& each : findings) sum += std::exp((each.appeal - top) / temperature);
  for (const auto& each : findings) use(each, std::exp((each.appeal - top) / temperature) / sum);
}

}  // namespace

RootSearch::RootSearch(const CompactGame& game, const GuidedPlan& plan, const AnyView& view,
                       Rng rng, std::span<const Row> recall, const Network* network)
    : game_(game),
      plan_(plan),
      viewer_(view.viewer()),
      view_(view.bytes()),
      rng_(rng),
      opinions_(game, network) {
  if (network != nullptr) memory_ = default_search_memory;
  done_ = game.engine().views().legal(view_, viewer_, {}) == 0;
  if (done_) return;
  game.engine().unseal(view_);
  const std::span<const Row> events = fresh_in_mind(recall, plan.iterations);
  recalled_.assign(events.begin(), events.end());
}

RootSearch::RootSearch(const RootSearch& other)
    : game_(other.game_),
      plan_(other.plan_),
      viewer_(other.viewer_),
      view_(other.view_),
      rng_(other.rng_),
      recalled_(other.recalled_),
      sampler_(other.sampler_),
      opinions_(other.opinions_),
      waits_(other.waits_),
      done_(other.done_),
      findings_(other.findings_),
      action_(other.action_) {}

// An iteration adds a node and an edge for each seat at most. It asks about one decision, but with
// secrets about each rival's too, up to the searcher's next.
std::uint64_t RootSearch::bytes_for(const CompactGame& game, int iterations) {
  constexpr std::size_t node_and_edge = 96;
  constexpr std::size_t first_blocks = std::size_t{64} << 10;
  const auto opinions = static_cast<std::size_t>(game.facts().has_secrets ? 2 * game.players() : 1);
  return first_blocks + static_cast<std::uint64_t>(iterations) * opinions *
                            (Opinions::bytes_for_one(game) + node_and_edge);
}

void RootSearch::think(int iterations) {
  std::unique_ptr<Laps<NetworkAdvice>> laps = std::move(laps_);
  if (!laps) {
    const Opinion& root = opinions_[opinions_.on(view_, viewer_)];
    waits_ = !root.is_given;
    if (waits_) return;
    if (root.count == 1) {
      action_ = opinions_.moves(root).front();
      findings_ = {{.move = action_, .share = static_cast<double>(root.worth[viewer_]) / certain}};
      done_ = true;
      return;
    }
    if (!sampler_) seek_sampler();
    if (!sampler_) return;
    laps = begin();
  }
  // The opinions get a quarter, since their vectors may be half empty.
  if (memory_ && opinions_.forget_beyond(*memory_ / 4)) consult_root();
  laps->run(iterations);
  if (laps->iterations_left() > 0 || memory_) {
    waits_ = !opinions_.questions().empty();
    laps_ = std::move(laps);
    return;
  }
  findings_ = findings_of(*laps);
  action_ = plan_.temperature > 0 ? draw_action() : laps->best();
  done_ = true;
}

void RootSearch::hear(const float* priors, const float* values, int values_in_row) {
  opinions_.hear(priors, values, values_in_row);
  waits_ = false;
}

// As with the bots, it goes by the view alone if no guess agrees with the recall.
void RootSearch::seek_sampler() {
  const Engine& engine = game_.engine();
  auto begun = unready_ ? std::move(unready_) : engine.begin_sampler(view_, recalled_);
  const Result<bool> more = begun ? (*begun)->prepare() : begun.error();
  if (more && *more) {
    unready_ = *std::move(begun);
    return;
  }
  sampler_ = more ? *std::move(begun) : engine.sampler(view_, {}).value();
  recalled_ = std::vector<Row>();
}

void RootSearch::consult_root() {
  latest_.deciders = PlayerSet{viewer_};
  latest_.opinions[viewer_] = root_opinion;
}

std::unique_ptr<Laps<NetworkAdvice>> RootSearch::begin() {
  Rng luck = rng_;
  opinions_.heed_endings(root_opinion, game_.facts().has_secrets ? worlds_for_an_ending : 1,
                         [&] { return game_.resample(sampler_.get(), luck); });
  consult_root();
  const SearchTuning tuning{.exploration = static_cast<int>(std::lround(128 * plan_.exploration))};
  auto laps = std::make_unique<Laps<NetworkAdvice>>(
      NetworkAdvice(game_, tuning, opinions_, latest_), viewer_, sampler_.get(), plan_.iterations,
      Rng(rng_).fork(), Temper{.noise = static_cast<int>(std::lround(100 * plan_.noise))});
  laps->limit_memory(memory_ ? *memory_ / 2 : max_search_memory);
  return laps;
}

// Halving leaves the last two candidates with the same visits, and among bids all have them, so the
// visits make a poor policy. Among bids it is the mean mixed strategy. Otherwise each prior moves
// by what its visits gained over the mean, weighed as the search weighs them.
std::vector<RootSearch::Finding> RootSearch::findings_of(const Laps<NetworkAdvice>& laps) const {
  const Opinion& root = opinions_[root_opinion];
  const std::span<const int> moves = opinions_.moves(root);
  std::vector<Finding> findings;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const double prior = opinions_.appeals(root)[at] / 256.0;
    findings.push_back({moves[at], 0, static_cast<double>(root.worth[viewer_]) / certain,
                        laps.is_bidding() ? -HUGE_VAL : prior});
  }
  const std::vector<MoveStats<int>> stats = laps.stats();
  double mean = 0;
  for (const auto& each : stats) mean += each.value * each.visits / plan_.iterations;
  for (const auto& each : stats) {
    Finding& found = findings[static_cast<std::size_t>(
        std::lower_bound(moves.begin(), moves.end(), each.action) - moves.begin())];
    found.visits = each.visits;
    if (each.visits > 0) found.share = each.value;
    if (!laps.is_bidding()) {
      found.appeal += (each.value - mean) * each.visits * certain / (256 * worth_of_appeal);
    } else if (each.probability > 0) {
      found.appeal = std::log(each.probability);
    }
  }

  // What is proved outweighs any prior: a sure win goes first, and a sure loss last.
  int best = std::numeric_limits<int>::min();
  for (const Finding& each : findings) best = std::max(best, laps.verdict_on(each.move));
  for (Finding& each : findings) {
    if (laps.verdict_on(each.move) < best && !laps.is_bidding()) each.appeal = -HUGE_VAL;
  }
  return findings;
}

int RootSearch::draw_action() const {
  double ticket = std::ldexp(Rng(rng_)(), -32);
  int action = -1;
  for_each_odds(findings_, plan_.temperature, [&](const Finding& each, double probability) {
    if (ticket >= 0 && probability > 0) action = each.move;
    ticket -= probability;
  });
  return action;
}

void RootSearch::write(std::size_t row, const GuidedResults& out) const {
  const Encoding& encoding = game_.encoding();
  if (wanted(out.features))
    encoding.write_features(view_, row_of(out.features, row, encoding.feature_size()).data());
  const auto mask = zero(row_of(out.masks, row, encoding.action_count()));
  const auto visits = zero(row_of(out.visits, row, encoding.action_count()));
  const auto policy = zero(row_of(out.policies, row, encoding.action_count()));
  double value = 0;
  for_each_odds(findings_, 1, [&](const Finding& each, double probability) {
    const auto at = static_cast<std::size_t>(each.move);
    if (!mask.empty()) mask[at] = 1;
    if (!visits.empty()) visits[at] = each.visits;
    if (!policy.empty()) policy[at] = static_cast<float>(probability);
    value += probability * game_.payoff_of(each.share);
  });
  if (out.values.data() != nullptr) out.values[row] = static_cast<float>(value);
  if (out.actions.data() != nullptr) out.actions[row] = action_;
}

}  // namespace tablerules::detail
