// How often a game's components are used out of how often they could be, and who wins with them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "simulate/topics.hpp"
#include "tablerules/runtime/any_state.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules::detail {

// Components are the named values of a type, such as genes or cards, but not a board's places and
// pieces. Where players choose among them, their actions count. Otherwise their events do.
class Components {
 public:
  // The game must outlive this.
  explicit Components(const AnyGame& game);

  // How many games of a range are counted, from its first. Playing a game over takes longer than
  // playing it at random, so of a plain random run only the first few are.
  std::uint64_t sample_of(const Plan& plan, std::uint64_t first, std::uint64_t count,
                          bool in_detail) const;

  // Engine::tally, with the game's components counted too.
  Totals tally(const AnyState& start, const Plan& plan, std::uint64_t number,
               std::span<const int> actions) const;

  // One whole game.
  void count(AnyState state, std::span<const int> actions, Survey& survey) const;

  std::vector<Report::Usage> usage(const Totals& totals) const;

 private:
  // One argument of one kind of action or event. Its values are topics in a row.
  struct Family {
    bool is_event;
    const KindInfo* kind;
    const Parameter* parameter;
    std::size_t first_topic;

    std::size_t size() const { return parameter->domain.names.size(); }
  };

  const AnyGame& game_;
  Topics topics_;
  std::vector<std::vector<Family>> types_;
  bool has_events_ = false;
};

}  // namespace tablerules::detail
