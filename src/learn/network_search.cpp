// A network's decision, as a bot's search: by its policy alone, or by the guided search.
#include <algorithm>

#include "learn/guided_root.hpp"
#include "learn/network.hpp"
#include "tablerules/runtime/any_search.hpp"

namespace tablerules::detail {
namespace {

// The last to bid seems to decide alone, until the others' bids are taken back.
bool is_sealed(const Engine& engine, Bytes view) {
  if (engine.views().waiting_for(view).several()) return true;
  if (!engine.description().facts.has_secrets) return false;
  engine.unseal(view);
  return engine.views().waiting_for(view).several();
}

// It keeps compact actions until it is asked.
class NetworkSearch final : public SearchEngine {
 public:
  NetworkSearch(const Network& network, const AnyView& view, int iterations, Rng rng,
                std::span<const Row> recall)
      : game_(network.encoding()), view_(view.bytes()), viewer_(view.viewer()) {
    if (!is_seat(viewer_)) return;
    moves_.reserve(static_cast<std::size_t>(game_.engine().views().legal(view_, viewer_, {})));
    game_.list_moves(view_, moves_);
    if (moves_.empty()) return;
    follow_policy(network, rng);
    if (iterations == 0 || moves_.size() == 1) return;
    left_ = iterations;
    root_ = std::make_unique<RootSearch>(game_, GuidedPlan{.iterations = iterations}, view, rng,
                                         recall, &network);
  }

  void limit_memory(std::size_t bytes) override {
    if (root_) root_->limit_memory(bytes);
  }

  int step() override {
    if (left_ == 0) return 0;
    root_->think(1);
    if (laps() != nullptr) left_ = laps()->iterations_left();
    return left_;
  }

  int run(int slice) override {
    const int until = left_ - std::clamp(slice, 0, left_);
    while (left_ > until) step();
    return left_;
  }

  std::optional<int> best() const override {
    if (moves_.empty()) return std::nullopt;
    return id_of(laps() != nullptr ? laps()->best() : chosen_);
  }

  std::vector<MoveStats<int>> stats() const override {
    std::vector<MoveStats<int>> list = laps() != nullptr ? laps()->stats() : policy();
    for (MoveStats<int>& each : list) each.action = id_of(each.action);
    return list;
  }

 private:
  const Laps<NetworkAdvice>* laps() const { return root_ ? root_->laps() : nullptr; }
  int id_of(int move) const { return game_.encoding().id_of(view_, viewer_, move); }

  void follow_policy(const Network& network, Rng rng) {
    odds_.resize(moves_.size());
    const Network::Judgement judged = network.judge(view_, moves_, odds_);
    value_ = game_.share_of(judged.values[0]);
    chosen_ = judged.likeliest;
    if (!is_sealed(game_.engine(), view_)) return;
    sum_ = to_odds(odds_);
    chosen_ = moves_[fall_on(odds_, sum_, rng())];
  }

  std::vector<MoveStats<int>> policy() const {
    std::vector<MoveStats<int>> list;
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      if (sum_ == 0 && moves_[at] != chosen_) continue;
      list.push_back({moves_[at], 0, value_, sum_ > 0 ? odds_[at] / static_cast<double>(sum_) : 1});
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const auto& a, const auto& b) { return a.probability > b.probability; });
    return list;
  }

  CompactGame game_;
  Bytes view_;
  Player viewer_;

  std::vector<int> moves_;
  std::vector<int> odds_;
  std::int64_t sum_ = 0;  // of the odds, where the move is drawn by them
  double value_ = 0;
  int chosen_ = 0;

  std::unique_ptr<RootSearch> root_;
  int left_ = 0;
};

}  // namespace

std::unique_ptr<SearchEngine> search_with(const Network& network, const AnyView& view,
                                          int iterations, Rng rng, std::span<const Row> recall) {
  return std::make_unique<NetworkSearch>(network, view, iterations, rng, recall);
}

}  // namespace tablerules::detail
