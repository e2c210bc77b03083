// Engine for a draft: the rules and their advice, and nothing that the library can do over them.
#pragma once

#include <algorithm>

#include "engine/adapter/rules_adapter.hpp"
#include "tablerules/runtime/detail/adviser.hpp"

namespace tablerules::detail {

template <class Rules>
class AdviserOf final : public Adviser {
  using State = typename Game<Rules>::State;

 public:
  explicit AdviserOf(const Game<Rules>& game) : game_(game), advice_(game) {}

  SearchTuning tuning() const override { return advice_.tuning(); }
  bool has_policy() const override { return advice_.has_policy(); }

  Player viewer(const Bytes& view) const override {
    return unbox<typename Game<Rules>::View>(view).viewer();
  }
  void advance(Bytes& state, Player seat, int id) const override {
    game_.advance_unchecked(unbox<State>(state), seat, game_.move_unchecked(id));
  }

  std::uint64_t key(const Bytes& state, Player seat) const override {
    return advice_.key(unbox<State>(state), seat);
  }
  void appeals(const Bytes& state, Player seat, Rng& rng, std::span<int> by_move) const override {
    const auto rated = advice_.appeals(unbox<State>(state), seat, rng);
    std::copy_n(rated.numbers.data(), by_move.size(), by_move.data());
  }
  int policy_move(const Bytes& state, Player seat, Rng& rng) const override {
    return game_.id_unchecked(advice_.policy_move(unbox<State>(state), seat, rng));
  }
  void roll_out(Bytes& state, Streams& luck) const override {
    advice_.roll_out(unbox<State>(state), luck);
  }
  int worth(const Bytes& state, Player seat) const override {
    return advice_.worth(unbox<State>(state), seat);
  }

 private:
  const Game<Rules>& game_;
  Advice<Rules> advice_;
};

template <class G>
class Draft;

template <class Rules>
class Draft<Game<Rules>> final : public RulesAdapter<Rules> {
 public:
  using RulesAdapter<Rules>::RulesAdapter;

  const Adviser* adviser() const override { return &adviser_; }

 private:
  // The library finds an adviser, and so answers these itself. See module/draft_loops.hpp.
  [[noreturn]] static void unasked() { give_up("a draft was asked to do the library's work"); }

  // clang-format off
  const Stepper& stepper() const override { unasked(); }
  std::unique_ptr<SearchEngine> search(const Bytes&, Bot, Rng, std::span<const Row>) const override { unasked(); }
  std::uint64_t perft(const Bytes&, int) const override { unasked(); }
  Totals simulate(const Bytes&, const Plan&, std::uint64_t, std::uint64_t, std::vector<int>*) const override { unasked(); }
  Totals tally(const Bytes&, const Plan&, std::uint64_t, std::span<const int>) const override { unasked(); }
  // clang-format on

  AdviserOf<Rules> adviser_{this->game()};
};

}  // namespace tablerules::detail
