// The guided search of one decision.
#pragma once

#include <memory>
#include <vector>

#include "learn/network_advice.hpp"
#include "tablerules/play/detail/laps.hpp"
#include "tablerules/runtime/guided_search.hpp"

namespace tablerules::detail {

class RootSearch {
 public:
  struct Finding {
    int move = 0;
    int visits = 0;
    double share = 0;   // its value, from 0 to 1
    double appeal = 0;  // the logarithm of its odds in the improved policy
  };

  // With a network of the library's own it asks no questions, and its laps are its result.
  RootSearch(const CompactGame& game, const GuidedPlan& plan, const AnyView& view, Rng rng,
             std::span<const Row> recall, const Network* network = nullptr);
  // A copy has no tree, and grows the same one again from the opinions.
  RootSearch(const RootSearch& other);
  RootSearch& operator=(const RootSearch&) = delete;

  // About the most memory that one takes.
  static std::uint64_t bytes_for(const CompactGame& game, int iterations);

  // Goes on for a moment. If memory runs out, the half-grown tree is dropped, and the next call
  // grows it again from the opinions.
  void think(int iterations = 256);
  bool can_think() const { return !done_ && !waits_; }

  // These two are for a search with a network.
  void limit_memory(std::size_t bytes) { memory_ = bytes; }
  const Laps<NetworkAdvice>* laps() const { return laps_.get(); }  // null until it has a sampler

  const Opinions& opinions() const { return opinions_; }
  // As Opinions::hear.
  void hear(const float* priors, const float* values, int values_in_row);

  // Once it is done.
  void write(std::size_t row, const GuidedResults& out) const;

 private:
  void seek_sampler();
  void consult_root();
  std::unique_ptr<Laps<NetworkAdvice>> begin();
  std::vector<Finding> findings_of(const Laps<NetworkAdvice>& laps) const;
  int draw_action() const;

  const CompactGame& game_;
  GuidedPlan plan_;
  Player viewer_;
  Bytes view_;
  Rng rng_;
  std::vector<Row> recalled_;  // until there is a sampler, which may take long to make
  std::unique_ptr<SamplerEngine> unready_;
  std::shared_ptr<const SamplerEngine> sampler_;
  std::optional<std::size_t> memory_;  // without a network, bytes_for has allowed for all

  Opinions opinions_;
  Consultation latest_;
  std::unique_ptr<Laps<NetworkAdvice>> laps_;

  bool waits_ = false;  // for the answers to its questions
  bool done_ = false;
  std::vector<Finding> findings_;  // for each legal move
  int action_ = -1;
};

}  // namespace tablerules::detail
