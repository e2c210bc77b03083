// Fills in every heap of a CardFlow: a whole past, under which the viewer would have been told just
// what it was.
//
// The cards are first sent through the mixings at random. Then each heap that is at odds with what
// is known is mended, by exchanging two cards along a loop of heaps, so that every mixing still
// gives out what it takes in. A loop goes round the heaps that it would spoil if it can, and else
// these are mended in turn. The problem is NP-hard, so the work is capped.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "tablerules/games/jelly_monster_lab/sampling/card_flow.hpp"

namespace tablerules::jelly_monster_lab::detail {

using Filling = std::vector<Pile>;  // by heap

// g++ takes the growth of a small_vector for an overflow.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

class Retracing {
 public:
  // Heaps that are filled at random. What the viewer saw is mended first, in order of time, and
  // then the checks and scores, for which there is more choice. It gives up once `effort` mixings
  // have been looked at in vain.
  Retracing(const Deck& deck, const CardFlow& flow, int effort, Rng rng)
      : deck_(deck), flow_(flow), rng_(rng), cards_(flow.heaps.size()), effort_(effort) {
    for (const Mixing& mixing : flow.mixings) give_out(mixing);
  }

  // Heaps that hold the essentials of another retracing, so that only checks and scores can be
  // amiss.
  Retracing(const Deck& deck, const CardFlow& flow, const Filling& essentials, int effort, Rng rng)
      : deck_(deck),
        flow_(flow),
        rng_(rng),
        cards_(essentials.begin(), essentials.end()),
        explaining_(true),
        effort_(effort) {
    for (const Mixing& mixing : flow.mixings) give_out(mixing);
  }

  // Mends one flaw. False once none is left, or the effort is spent.
  bool step() {
    while (!doubtful_.empty() || reach_further()) {
      const std::size_t heap = doubtful_.back();
      doubtful_.pop_back();
      if (const auto flaw = heap < reached_ ? flaw_in(heap) : std::nullopt) {
        if (--effort_ < 0) return false;
        mend(*flaw);
        return true;
      }
    }
    is_mended_ = true;
    return false;
  }

  bool is_mended() const { return is_mended_; }
  int effort_left() const { return effort_; }

  PerSpot<Pile> present() const {
    PerSpot<Pile> cards;
    for (const Spot spot : all_spots) cards[spot] = cards_[flow_.present[spot]];
    return cards;
  }

  // The cards that the viewer saw or a check needed, on all their way there. The rest can be dealt
  // afresh.
  Filling essentials() const {
    Filling needed(cards_.size());
    for (std::size_t heap = 0; heap < needed.size(); ++heap) {
      const Heap& known = flow_.heaps[heap];
      const bool achieved = known.points || (known.partner && !known.checked);
      needed[heap] =
          achieved ? cards_[heap] : known.seen + lacking(known.seen, Pile(parts_proved(heap)));
    }
    for (auto mixing = flow_.mixings.end(); mixing != flow_.mixings.begin();) {
      --mixing;
      Pile wanted = lacking(sum(needed, mixing->ins), sum(needed, mixing->outs));
      for (const std::size_t heap : mixing->ins) {
        const Pile elsewhere = lacking(cards_[heap] - needed[heap], wanted);
        needed[heap] += wanted - elsewhere;
        wanted = elsewhere;
      }
    }
    return needed;
  }

 private:
  // A heap would be nearer to what is known with one of `in` in place of one of `out`.
  struct Flaw {
    std::size_t heap;
    CardSet out;
    CardSet in;
  };

  struct Swap {
    std::size_t heap;
    Card out;
    Card in;
  };

  using Swaps = Few<Swap, 128>;

  struct Loop {
    Swaps swaps{};
    int cost = (std::numeric_limits<int>::max)();
  };

  // How a search for a loop reached a mixing.
  struct Mark {
    int search = 0;
    int cost = 0;
    Swap by{};
  };

  static constexpr std::size_t usual_heaps = 1024;  // as many as a bot's longest memory makes
  static constexpr int swaps_tried = 6;
  static constexpr int detours_to_a_spoiling = 3;
  static constexpr int spoiling_cost = 1024;  // against 1 to 4 for passing through a heap

  static Pile sum(const auto& filling, const Heaps& heaps) {
    Pile all;
    for (const std::size_t heap : heaps) all += filling[heap];
    return all;
  }

  // The first heap takes what the others leave.
  void give_out(const Mixing& mixing) {
    if (mixing.outs.empty()) return;
    const bool first = &mixing == &flow_.mixings.front();
    Pile pool = (first ? deck_.all() : sum(cards_, mixing.ins)) - sum(cards_, mixing.outs);
    for (auto heap = mixing.outs.rbegin(); heap + 1 != mixing.outs.rend(); ++heap) {
      const Heap& known = flow_.heaps[*heap];
      for (int gaps = known.size - cards_[*heap].size(); gaps > 0; --gaps) {
        const Pile suited(pool, known.allowed);
        const Card card = random_element(rng_, suited.empty() ? pool : suited);
        pool -= card;
        cards_[*heap] += card;
      }
    }
    cards_[mixing.outs.front()] += pool;
  }

  // Flaws

  // The parts that a check found in this heap, going by the experiments that it took out.
  CardSet parts_proved(std::size_t heap) const {
    const Heap& known = flow_.heaps[heap];
    if (!known.checked || !known.partner) return {};
    CardSet parts;
    for (const Experiment experiment : deck_.experiments_in(cards_[*known.partner])) {
      parts |= Deck::cards(deck_[experiment].parts);
    }
    return parts;
  }

  CardSet spare(std::size_t heap) const {
    return lacking(flow_.heaps[heap].seen, cards_[heap]).distinct();
  }

  std::optional<Flaw> flaw_in(std::size_t heap) {
    const Heap& known = flow_.heaps[heap];
    const Pile& cards = cards_[heap];
    if (!cards.contains(known.seen))
      return Flaw{heap, spare(heap), lacking(cards, known.seen).distinct()};
    if (const CardSet stray = cards.distinct() - known.allowed; !stray.empty())
      return Flaw{heap, stray, known.allowed};
    if (unexplained(heap) == 0) return std::nullopt;
    return known.checked ? flaw_in_check(heap, *known.checked) : flaw_in_achieved(heap);
  }

  Flaw flaw_in_check(std::size_t heap, Lab lab) {
    const Heap& known = flow_.heaps[heap];
    if (const ExperimentSet valid = deck_.valid(cards_[heap], lab); !valid.empty()) {
      const Experiment experiment = valid.lowest();
      const CardSet monster =
          Deck::cards(deck_[experiment].parts) | CardSet{deck_.card(experiment)};
      return {heap, monster & spare(heap), known.allowed - monster};
    }
    return {heap, spare(heap), parts_proved(heap) - cards_[heap].distinct()};
  }

  // Another experiment in place of one of these: if any does, one that makes the score.
  Flaw flaw_in_achieved(std::size_t heap) {
    const Heap& known = flow_.heaps[heap];
    const ExperimentSet held = deck_.experiments_in(cards_[heap]);
    const CardSet out = spare(heap);
    const CardSet others = known.allowed & deck_.cards(deck_.experiments() - held);
    if (!known.points || out.empty()) return {heap, out, others};

    const Card card = random_element(rng_, out);
    const int gap = *known.points - deck_.points(held - deck_.experiments_in(Pile(CardSet{card})));
    CardSet exact;
    for (const Experiment other : deck_.experiments() - held)
      exact.insert_if(deck_[other].points == gap, deck_.card(other));
    return {heap, {card}, exact.empty() || random_below(rng_, 4) == 0 ? others : exact};
  }

  // How far a heap is from explaining its check or its score.
  int unexplained(std::size_t heap) const {
    const Heap& known = flow_.heaps[heap];
    if (!explaining_) return 0;
    if (known.checked) {
      return deck_.valid(cards_[heap], *known.checked).size() +
             (parts_proved(heap) - cards_[heap].distinct()).size();
    }
    return known.points && *known.points != deck_.points(deck_.experiments_in(cards_[heap])) ? 1
                                                                                             : 0;
  }

  bool spoils(const Swap& swap) {
    const Heap& known = flow_.heaps[swap.heap];
    if (!explaining_ && swap.heap >= reached_) return false;
    if (cards_[swap.heap].count(swap.out) <= known.seen.count(swap.out)) return true;
    if (known.allowed.contains(swap.out) && !known.allowed.contains(swap.in)) return true;
    if (!known.sealed || !known.allowed.contains(swap.out) || swap.heap == rethought_) return false;
    const std::size_t judged = known.checked ? swap.heap : known.partner.value_or(swap.heap);
    const int before = unexplained(judged);
    make(swap);
    const int after = unexplained(judged);
    make({swap.heap, swap.in, swap.out});
    return after > before;
  }

  // Loops

  bool can_make(const Swap& swap) const {
    const Pile& cards = cards_[swap.heap];
    const Heap& known = flow_.heaps[swap.heap];
    if (known.from == 0 && !known.allowed.contains(swap.in)) return false;  // right from the start
    return swap.in != swap.out && cards.count(swap.out) > 0 &&
           cards.count(swap.in) < deck_.all().count(swap.in);
  }

  void make(const Swap& swap) { (cards_[swap.heap] -= swap.out) += swap.in; }

  // Goes through the heaps twice: for what was seen, and then for the checks and scores.
  bool reach_further() {
    if (reached_ == cards_.size()) {
      if (std::exchange(explaining_, true)) return false;
      reached_ = 0;
    }
    doubtful_.push_back(reached_++);
    return true;
  }

  Loop cheapest_loop(const Flaw& flaw) {
    Loop best;
    if (flaw.out.empty() || flaw.in.empty()) return best;
    for (int tried = 0; tried < swaps_tried && best.cost >= spoiling_cost; ++tried) {
      improve(best, {flaw.heap, random_element(rng_, flaw.out), random_element(rng_, flaw.in)});
    }
    return best;
  }

  Loop remedy(const Flaw& flaw) {
    Loop best = cheapest_loop(flaw);
    if (best.cost < spoiling_cost) return best;

    // If the parts are hard to bring, it may have been another experiment that was achieved.
    const Heap& known = flow_.heaps[flaw.heap];
    if (explaining_ && known.checked && known.partner && random_below(rng_, 2) == 0) {
      rethought_ = known.partner;
      Loop other = cheapest_loop(flaw_in_achieved(*known.partner));
      rethought_.reset();
      if (other.cost < best.cost) best = std::move(other);
      if (best.cost < spoiling_cost) return best;
    }
    const bool force = !best.swaps.empty() && random_below(rng_, detours_to_a_spoiling + 1) == 0;
    return force || flaw.in.empty() ? best : detour(flaw, best);
  }

  void mend(const Flaw& flaw) {
    for (const Swap& swap : remedy(flaw).swaps) {
      if (spoils(swap)) ++spoiled_[swap.heap];
      make(swap);
      doubtful_.push_back(swap.heap);
      if (const auto partner = flow_.heaps[swap.heap].partner) doubtful_.push_back(*partner);
    }
    doubtful_.push_back(flaw.heap);
  }

  // A loop that spoils nothing, near one that would, since some flaws take three cards to mend: a
  // rival must have left an experiment where a part lies, before it can be the right experiment.
  Loop detour(const Flaw& flaw, const Loop& blocked) {
    Loop loop{.cost = spoiling_cost};
    for (int tried = 0; tried < swaps_tried && loop.swaps.empty(); ++tried) {
      const int place = random_below(rng_, 2 * to_int(blocked.swaps.size()) + 1);
      const std::size_t heap = place < to_int(blocked.swaps.size())
                                   ? blocked.swaps[static_cast<std::size_t>(place)].heap
                                   : flaw.heap;
      const CardSet out = spare(heap);
      if (out.empty()) continue;
      const CardSet at_hand = sum(cards_, flow_.mixings[flow_.heaps[heap].from].outs).distinct();
      const CardSet in = tried % 2 == 0 ? at_hand : deck_.all().distinct();
      const CardSet same_sort =
          in & (flaw.in.lowest() < deck_.card(Experiment{0}) ? cards_for(deck_, Spot::undealt)
                                                             : cards_for(deck_, Spot::center));
      improve(loop, {heap, random_element(rng_, out),
                     random_element(
                         rng_, same_sort.empty() || random_below(rng_, 4) == 0 ? in : same_sort)});
    }
    return loop;
  }

  // Looks for a cheaper loop that begins with `first`. After that swap, the mixing where its heap
  // ends has one card too many and another too few. It passes that on by the same swap in a heap
  // that it gives out, or by the reverse in one that it takes in, until the first heap's start is
  // reached. A heap costs more each time that it is spoiled, so mending does not go in circles.
  void improve(Loop& best, const Swap& first) {
    if (!can_make(first)) return;
    marks_.resize(flow_.mixings.size());
    spoiled_.resize(flow_.heaps.size());
    ++searches_;

    using Reached = std::pair<int, std::size_t>;
    std::priority_queue<Reached, Few<Reached, 256>, std::greater<>> queue;
    const auto reach = [&](std::size_t mixing, int cost, const Swap& swap) {
      cost += 1 + random_below(rng_, 4) +
              (spoils(swap) ? spoiling_cost * (1 + spoiled_[swap.heap]) : 0);
      Mark& mark = marks_[mixing];
      if (cost >= best.cost || (mark.search == searches_ && mark.cost <= cost)) return;
      mark = {searches_, cost, swap};
      queue.emplace(cost, mixing);
    };

    reach(flow_.heaps[first.heap].to, 0, first);
    for (; !queue.empty(); --effort_) {
      const auto [cost, mixing] = queue.top();
      queue.pop();
      if (cost > marks_[mixing].cost) continue;
      if (mixing == flow_.heaps[first.heap].from) {
        best = {way_back(mixing, first.heap), cost};
        return;
      }
      for (const std::size_t heap : flow_.mixings[mixing].outs) {
        if (const Swap swap{heap, first.out, first.in}; can_make(swap))
          reach(flow_.heaps[heap].to, cost, swap);
      }
      for (const std::size_t heap : flow_.mixings[mixing].ins) {
        const Swap swap{heap, first.in, first.out};
        if (heap != first.heap && can_make(swap)) reach(flow_.heaps[heap].from, cost, swap);
      }
    }
  }

  Swaps way_back(std::size_t mixing, std::size_t first) const {
    Swaps swaps;
    do {
      swaps.push_back(marks_[mixing].by);
      const Heap& heap = flow_.heaps[swaps.back().heap];
      mixing = heap.to == mixing ? heap.from : heap.to;
    } while (swaps.back().heap != first);
    return swaps;
  }

  const Deck& deck_;
  const CardFlow& flow_;
  Rng rng_;
  Few<Pile, usual_heaps> cards_;
  Few<std::size_t, usual_heaps> doubtful_;
  Few<int, usual_heaps> spoiled_;         // how often, by heap
  Few<Mark, usual_heaps> marks_;          // by mixing
  std::size_t reached_ = 0;               // the heaps from this one on are yet to be looked at
  std::optional<std::size_t> rethought_;  // a loop may spoil this one's check
  bool explaining_ = false;               // the checks and scores count
  bool is_mended_ = false;
  int searches_ = 0;
  int effort_ = 0;
};

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

}  // namespace tablerules::jelly_monster_lab::detail
