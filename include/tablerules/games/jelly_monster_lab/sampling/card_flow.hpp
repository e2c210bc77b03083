// A viewer's recall as a map of where the cards can have gone.
//
// Everyone sees how many cards each step moves, and from where to where. So the game so far is a
// network: heaps of known sizes, which come together and are parted again at each mixing. The
// viewer has seen into some of the heaps. retracing.hpp fills them all in.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "tablerules/games/jelly_monster_lab/sampling/spots.hpp"

namespace tablerules::jelly_monster_lab::detail {

// A list that allocates only when it is longer than usual.
template <class T, std::size_t Usual>
using Few = boost::container::small_vector<T, Usual>;

using Heaps = Few<std::size_t, 8>;

// Cards that lay together from one mixing to the next, and what the viewer knows of them.
struct Heap {
  std::size_t from = 0;
  std::size_t to = 0;
  int size = 0;
  bool sealed = false;  // what is known is about all of it, so no card may join or leave

  Pile seen{};
  CardSet allowed{};
  Maybe<Lab> checked{};                  // a check left it in this lab, so nothing in it is valid
  std::optional<std::size_t> partner{};  // of that heap, those that the check took out, and back
  std::optional<int> points{};           // of an achieved pile, once the scores are shown
};

// The first has the whole deck to give out, and the last takes what lies on the table now.
struct Mixing {
  Heaps ins;
  Heaps outs;
};

struct CardFlow {
  std::vector<Heap> heaps;
  std::vector<Mixing> mixings;
  PerSpot<std::size_t> present;
};

class FlowTracer {
 public:
  // Nothing if the events do not lead to this sight.
  static std::optional<CardFlow> trace(const Rules& rules, const Sight& sight, Player viewer,
                                       std::span<const Event> past) {
    FlowTracer tracer(rules.deck);
    tracer.flow_.heaps.reserve(past.size() + 64);
    tracer.flow_.mixings.reserve(past.size() / 2 + 64);
    tracer.begin(sizes_before(past, sight));
    for (const Event& event : past) tracer.follow(event);
    tracer.end(rules, sight, viewer);
    if (!tracer.sound_) return std::nullopt;
    return std::move(tracer.flow_);
  }

 private:
  struct Passage {
    Spot from;
    Spot to;
    int cards = 1;
  };

  explicit FlowTracer(const Deck& deck) : deck_(deck) {}

  static std::optional<Passage> passage_of(const Event& event) {
    if (event.is<events::PartDealt>())
      return Passage{Spot::undealt, in(event.as<events::PartDealt>().lab)};
    if (event.is<events::ExperimentDrawn>())
      return Passage{Spot::center, held_by(event.as<events::ExperimentDrawn>().player)};
    if (event.is<events::ExperimentAchieved>()) {
      const auto achieved = event.as<events::ExperimentAchieved>();
      return Passage{in(achieved.lab), achieved_by(achieved.player)};
    }
    if (event.is<events::HandAdded>()) {
      const auto added = event.as<events::HandAdded>();
      return Passage{held_by(added.player), in(added.lab), std::clamp(added.cards, 0, hand_limit)};
    }
    if (event.is<events::CardKept>()) {
      const auto kept = event.as<events::CardKept>();
      return Passage{in(kept.lab), held_by(kept.player)};
    }
    if (event.is<events::CardDropped>()) {
      const auto dropped = event.as<events::CardDropped>();
      return Passage{held_by(dropped.player), in(dropped.lab)};
    }
    return std::nullopt;
  }

  static PerSpot<int> sizes_before(std::span<const Event> past, const Table& now) {
    PerSpot<int> sizes = sizes_of(now);
    for (const Event& event : past) {
      if (const auto passage = passage_of(event)) {
        sizes[passage->from] += passage->cards;
        sizes[passage->to] -= passage->cards;
      }
    }
    return sizes;
  }

  void begin(const PerSpot<int>& sizes) {
    flow_.mixings.emplace_back();
    int total = 0;
    for (const Spot spot : all_spots) {
      expect(sizes[spot] >= 0);
      total += sizes[spot];
      Heap& heap = flow_.heaps[add_heap(0, spot, sizes[spot])];
      heap.allowed = cards_for(deck_, spot);
      heap.sealed = true;
    }
    expect(total == deck_.all().size());
  }

  void follow(const Event& event) {
    if (!sound_) return;
    if (event.is<events::LabChecked>()) {
      checking_ = true;
    } else if (event.is<events::TrailLaid>()) {
      const auto [player, lab] = event.as<events::TrailLaid>();
      trails_[lab] = player;
      if (std::exchange(checking_, false)) end_check(lab);
      // These are left over if the recall begins in the middle of a step.
      achieved_.reset();
      found_ = {};
    } else if (event.is<events::CardFound>()) {
      find(event.as<events::CardFound>());
    } else if (event.is<events::CardsLeft>()) {
      const auto left = event.as<events::CardsLeft>();
      expect(size_of(in(left.lab)) == left.cards);
    } else if (const auto passage = passage_of(event)) {
      event.is<events::HandAdded>() ? move_all(*passage) : move_one(*passage, event);
    }
  }

  void move_all(const Passage& passage) {
    expect(size_of(passage.from) == passage.cards);
    for (const std::size_t heap : std::exchange(lying_[passage.from], {}))
      lying_[passage.to].push_back(heap);
  }

  void move_one(const Passage& passage, const Event& event) {
    if (!expect(size_of(passage.from) > 0)) return;
    const std::size_t moved = part_off(passage.from, passage.to);
    Heap& heap = flow_.heaps[moved];
    const auto shows = [&](const auto& secret) {
      if (secret) add_copy(heap.seen, card_of(*secret));
    };
    if (event.is<events::ExperimentDrawn>()) shows(event.as<events::ExperimentDrawn>().experiment);
    if (event.is<events::CardKept>()) shows(event.as<events::CardKept>().card);
    if (event.is<events::CardDropped>()) shows(event.as<events::CardDropped>().card);
    if (event.is<events::ExperimentAchieved>()) {
      const auto achieved = event.as<events::ExperimentAchieved>();
      shows(achieved.experiment);
      heap.allowed = deck_.cards(deck_.for_lab(achieved.lab));
      achieved_ = moved;
    }
  }

  void end_check(Lab lab) {
    const std::size_t left = gather(in(lab));
    flow_.heaps[left].checked = lab;
    if (const auto achieved = std::exchange(achieved_, {})) {
      flow_.heaps[left].partner = achieved;
      flow_.heaps[*achieved].partner = left;
      flow_.heaps[*achieved].sealed = true;
    }
  }

  void find(const events::CardFound& found) {
    if (!found.card) return;
    add_copy(found_, *found.card);
    if (found_.size() >= size_of(in(found.lab))) see(in(found.lab), std::exchange(found_, {}));
  }

  void end(const Rules& rules, const Sight& sight, Player viewer) {
    for (const Lab lab : all_labs) {
      expect(!trails_[lab] || trails_[lab] == sight.trails[lab]);
      see(in(lab), sight.known[lab]);
    }
    if (is_seat(viewer)) {
      see(held_by(viewer), sight.hand);
      see(achieved_by(viewer), Pile(deck_.cards(sight.achieved)));
    }
    for (const Player player : rules.everyone) {
      if (sight.scores[player] == hidden_score) continue;
      const std::size_t pile = mix(achieved_by(player));
      flow_.heaps[pile].points = sight.scores[player];
    }
    for (const Spot spot : all_spots) flow_.present[spot] = gather(spot);
    flow_.mixings.emplace_back();
    for (const Spot spot : all_spots) take_in(spot);
  }

  // Heaps and mixings

  std::size_t add_heap(std::size_t mixing, Spot spot, int size) {
    const std::size_t heap = flow_.heaps.size();
    flow_.heaps.push_back({.from = mixing, .size = size, .allowed = deck_.all().distinct()});
    flow_.mixings[mixing].outs.push_back(heap);
    lying_[spot].push_back(heap);
    return heap;
  }

  // The newest mixing takes all that lies on a spot.
  void take_in(Spot spot) {
    for (const std::size_t heap : std::exchange(lying_[spot], {})) {
      flow_.heaps[heap].to = flow_.mixings.size() - 1;
      flow_.mixings.back().ins.push_back(heap);
    }
  }

  std::size_t mix(Spot spot) {
    const int size = size_of(spot);
    flow_.mixings.emplace_back();
    take_in(spot);
    return add_heap(flow_.mixings.size() - 1, spot, size);
  }

  // All that lies on a spot as one heap, about which something is to be said.
  std::size_t gather(Spot spot) {
    const std::size_t heap = lying_[spot].size() == 1 ? lying_[spot].front() : mix(spot);
    flow_.heaps[heap].sealed = true;
    return heap;
  }

  // Moves a card, and gives the heap that it joins. A run of such steps shares one mixing.
  std::size_t part_off(Spot from, Spot to) {
    const Heap& top = flow_.heaps[lying_[from].front()];
    const bool loose = lying_[from].size() == 1 && !top.sealed && top.seen.empty() &&
                       top.allowed == deck_.all().distinct();
    Heap& rest = flow_.heaps[loose ? lying_[from].front() : mix(from)];
    --rest.size;
    if (!lying_[to].empty()) {
      Heap& last = flow_.heaps[lying_[to].back()];
      if (last.from == rest.from && !last.sealed) return ++last.size, lying_[to].back();
    }
    return add_heap(rest.from, to, 1);
  }

  void see(Spot spot, const Pile& cards) {
    if (cards.empty()) return;
    Heap& heap = flow_.heaps[gather(spot)];
    heap.seen += lacking(heap.seen, cards);
    expect(heap.seen.size() <= heap.size && deck_.all().contains(heap.seen));
  }

  int size_of(Spot spot) const {
    int size = 0;
    for (const std::size_t heap : lying_[spot]) size += flow_.heaps[heap].size;
    return size;
  }

  static Card card_of(Card card) { return card; }
  Card card_of(Experiment experiment) const { return deck_.card(experiment); }

  void add_copy(Pile& pile, Card card) {
    if (expect(pile.count(card) < deck_.all().count(card))) pile += card;
  }

  bool expect(bool holds) { return sound_ = sound_ && holds; }

  const Deck& deck_;
  CardFlow flow_;
  PerSpot<Heaps> lying_;
  PerLab<Maybe<Player>> trails_;
  Pile found_;
  std::optional<std::size_t> achieved_;
  bool checking_ = false;
  bool sound_ = true;
};

}  // namespace tablerules::jelly_monster_lab::detail
