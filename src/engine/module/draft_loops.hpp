// The parts of Engine that a draft leaves out. They are the templates that every game uses,
// compiled once over the seam, so they give the same results.
#pragma once

#include <memory>

#include "tablerules/runtime/detail/adviser.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail {

class DraftLoops : public Interface {
 public:
  // The engine must outlive them.
  static std::unique_ptr<const DraftLoops> over(const Engine& engine,
                                                std::unique_ptr<const Adviser> adviser);

  virtual const Stepper& stepper() const = 0;
  virtual std::unique_ptr<SearchEngine> search(const Bytes& view, Bot bot, Rng rng,
                                               std::span<const Row> recall) const = 0;
  virtual std::uint64_t perft(const Bytes& state, int depth) const = 0;
  virtual Totals simulate(const Bytes& state, const Plan& plan, std::uint64_t first,
                          std::uint64_t count, std::vector<int>* log) const = 0;
  virtual Totals tally(const Bytes& state, const Plan& plan, std::uint64_t number,
                       std::span<const int> actions) const = 0;
};

}  // namespace tablerules::detail
