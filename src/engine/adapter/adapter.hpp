// The whole of Engine, for any Game. Include the game's game.hpp first.
#pragma once

#include "engine/adapter/rules_adapter.hpp"
#include "engine/adapter/search_of.hpp"
#include "engine/adapter/stepper_of.hpp"
#include "tablerules/play/perft.hpp"
#include "tablerules/play/simulate.hpp"

namespace tablerules::detail {

template <class G>
class Adapter;

template <class Rules>
class Adapter<Game<Rules>> final : public RulesAdapter<Rules> {
  using Base = RulesAdapter<Rules>;
  using Base::game;
  using typename Base::State;
  using typename Base::View;

 public:
  using Base::Base;

  const Stepper& stepper() const override { return stepper_; }

  std::unique_ptr<SearchEngine> search(const Bytes& view, Bot bot, Rng rng,
                                       std::span<const Row> recall) const override {
    return std::make_unique<SearchOf<Rules>>(game(), unbox<View>(view), bot, rng,
                                             this->recall_of(view, recall));
  }

  std::uint64_t perft(const Bytes& state, int depth) const override {
    return tablerules::perft(game(), unbox<State>(state), depth);
  }
  Totals simulate(const Bytes& state, const Plan& plan, std::uint64_t first, std::uint64_t count,
                  std::vector<int>* log) const override {
    return tablerules::simulate(game(), unbox<State>(state), plan, first, count, log);
  }
  Totals tally(const Bytes& state, const Plan& plan, std::uint64_t number,
               std::span<const int> actions) const override {
    return detail::tally(game(), unbox<State>(state), plan, number, actions);
  }

 private:
  StepperOf<Rules> stepper_{game(), *this};
};

}  // namespace tablerules::detail
