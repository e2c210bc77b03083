// SearchEngine, for a Game or what stands for a draft's.
#pragma once

#include "engine/adapter/stepping.hpp"
#include "tablerules/play/search.hpp"

namespace tablerules::detail {

template <class Rules>
class SearchOf final : public SearchEngine {
 public:
  SearchOf(const Game<Rules>& game, const typename Game<Rules>::View& view, Bot bot, Rng rng,
           const Recall<Rules>& recall)
      : game_(game), search_(game, view, bot, rng, recall) {}

  void limit_memory(std::size_t bytes) override { search_.limit_memory(bytes); }
  void confine(std::span<const int> ids) override {
    search_.confine([&](typename Rules::Move move) {
      return std::find(ids.begin(), ids.end(), game_.id_unchecked(move)) != ids.end();
    });
  }
  int step() override { return search_.step(); }
  int run(int slice) override {
    search_.run(slice);
    return search_.iterations_left();
  }
  std::optional<int> best() const override { return id_of(game_, search_.best()); }
  std::vector<MoveStats<int>> stats() const override {
    std::vector<MoveStats<int>> list;
    for (const auto& [move, visits, value, probability] : search_.stats()) {
      list.push_back({game_.id_unchecked(move), visits, value, probability});
    }
    return list;
  }

 private:
  const Game<Rules>& game_;
  Search<Rules> search_;
};

}  // namespace tablerules::detail
