// What a search has learnt of the decisions below its own.
//
// A node is a decision as its decider sees it, so nobody in the tree acts on a secret, chance needs
// no nodes, and transpositions meet. One who decides alone follows PUCT. Those who bid at once each
// follow a mixed strategy by Exp3, since any fixed choice could be answered.
//
// An advisor gives it the game, the policy and the values: the game's own Advice, or a learner's
// network. An iteration waits at a decision until the advisor `knows` it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "tablerules/core/game.hpp"
#include "tablerules/core/tuning.hpp"
#include "tablerules/play/detail/arena.hpp"
#include "tablerules/play/detail/odds.hpp"
#include "tablerules/play/detail/seating.hpp"

namespace tablerules::detail {

// An ending that best play is sure to reach.
struct Proof {
  PerPlayer<int> worth;
  int distance = 0;  // in decisions
};

// Orders a seat's proofs: the better ending, and then the sooner win or the later loss.
inline std::int64_t merit(const Proof& proof, Player seat) {
  const int worth = proof.worth[seat];
  return (std::int64_t{worth} << 20) + (2 * worth > certain ? -proof.distance : proof.distance);
}

// What a bid has gained over so many visits, as appeal. Its weight falls with the root of the
// visits, as a strategy without regret needs; at first it is held back for the policy's sake.
inline int appeal_of_gain(std::int64_t gain, std::int64_t visits, const SearchTuning& tuning) {
  const std::int64_t root = square_root(256 * (visits + 64 * std::int64_t{tuning.trust}));
  return static_cast<int>(
      std::clamp<std::int64_t>(32 * gain / (tuning.exploration * root), -(1 << 28), 1 << 28));
}

template <class Advisor>
class Tree {
 public:
  using State = typename Advisor::State;
  using Move = typename Advisor::Move;

  struct Outcome {
    int worth = 0;
    const Proof* proof = nullptr;  // if the move leads there from this state, whatever chance does
  };

  Tree(const Advisor& advice, Player searcher, int iterations)
      : advice_(advice),
        searcher_(searcher),
        buckets_(std::bit_ceil(static_cast<std::size_t>(advice.buckets_for(iterations)))),
        state_(advice.game().start()) {}

  // One iteration: makes the searcher's move, plays on, and learns from it. If rivals bid with it,
  // `weight` says how much more often than now the searcher would really make this move.
  // It gives nothing while it waits for the advisor, and must then be called again alike.
  std::optional<Outcome> try_move(const State& world, Move move, const Streams& luck, int weight) {
    if (!under_way_ && !set_out(world, move, luck, weight)) return std::nullopt;
    const std::optional<std::uint32_t> reached = descend(state_, luck_);
    under_way_ = !reached;
    if (!reached) return std::nullopt;

    std::uint32_t proof = *reached;
    if (proof == 0) advice_.roll_out(state_, luck_);
    PerPlayer<int> worth;
    PlayerSet judged{searcher_};
    for (const Choice& choice : path_) judged.insert(choice.seat);
    for (const Player seat : judged) {
      worth[seat] = proof != 0 ? proofs_[proof].worth[seat] : advice_.worth(state_, seat);
    }
    for (auto choice = path_.rbegin(); choice != path_.rend(); ++choice) {
      learn(*choice, worth[choice->seat]);
      proof = choice->sure && !advice_.has_secrets() ? prove(*choice, proof) : 0;
    }
    return Outcome{worth[searcher_], sure_ && proof != 0 ? &proofs_[proof] : nullptr};
  }

  // The decisions in the tree that have had a choice made at them.
  int branches() const {
    int count = 0;
    for (std::uint32_t at = 1; at <= nodes_.size(); ++at) count += nodes_[at].visits > 0 ? 1 : 0;
    return count;
  }

 private:
  struct Node {
    std::uint64_t key = 0;
    std::int64_t total = 0;
    std::uint32_t next = 0;  // in its bucket
    std::uint32_t edges = 0;
    std::uint32_t proof = 0;
    int visits = 0;
    int iteration = 0;         // the last that came by
    int tried = 0;             // moves
    int next_prior = certain;  // of the best move not yet tried, or 0 if there is none
  };

  struct Edge {
    Move move{};
    int prior = 0;  // a probability; for a bid, an appeal
    std::uint32_t next = 0;
    std::uint32_t proof = 0;
    int visits = 0;
    int mean = 0;
    std::int64_t total = 0;  // for a bid, its gain over the node's mean, had it always been made
  };

  struct Choice {
    Node* node;
    Edge* edge;
    Player seat;
    bool sure = true;  // neither chance nor a bid came between this and the next
    int weight = 0;    // for a bid: of what it gains, in 256ths
  };

  const auto& game() const { return advice_.game(); }
  const SearchTuning& tuning() const { return advice_.tuning(); }

  bool set_out(const State& world, Move move, const Streams& luck, int weight) {
    const PlayerSet rivals = game().waiting_for(world) - PlayerSet{searcher_};
    if (!advice_.knows(world, rivals)) return false;
    ++iteration_;
    state_ = world;
    luck_ = luck;
    depth_ = 0;
    path_.clear();
    strangers_ = {};
    sure_ = rivals.empty();
    const PerPlayer<Move> bids = choose_bids(state_, rivals, luck_, weight);
    game().advance_unchecked(state_, searcher_, move);
    make_bids(state_, rivals, bids);
    return true;
  }

  // Plays on until the tree has no more to say, and gives the proof that it came to, or 0. Where it
  // must wait, it has done nothing at that decision yet.
  std::optional<std::uint32_t> descend(State& state, Streams& luck) {
    for (; depth_ < max_depth; ++depth_) {
      if (advance_to_decision(game(), state, luck.chance) > 0) doubt();
      const PlayerSet seats = game().waiting_for(state);
      if (seats.empty()) return end_proof(state);
      const Player seat = seats.lowest();
      if (!seats.several() && game().count_moves(state, seat) == 1) {
        game().advance_unchecked(state, seat, game().nth_move(state, seat, 0).value_or(Move{}));
      } else if (!advice_.knows(state, seats)) {
        return std::nullopt;
      } else if (seats.several()) {
        doubt();
        make_bids(state, seats, choose_bids(state, seats, luck, 256));
      } else if (Node* node = visit(state, seat)) {
        if (node->proof != 0) return node->proof;
        Edge& edge = select(*node, state, seat, luck.seats[seat]);
        path_.push_back({node, &edge, seat});
        game().advance_unchecked(state, seat, edge.move);
      } else if (!has_left_tree()) {
        doubt();
        game().advance_unchecked(state, seat, advice_.policy_move(state, seat, luck.seats[seat]));
      }
      if (has_left_tree()) break;
    }
    return 0;
  }

  // With secrets, a rival is in a new place whenever it is dealt a new hand. It then plays by the
  // policy, and the searcher's own part of the tree goes on.
  bool has_left_tree() const {
    return advice_.has_secrets() ? strangers_.contains(searcher_) : !strangers_.empty();
  }

  void doubt() { (path_.empty() ? sure_ : path_.back().sure) = false; }

  // The node of a decision that an earlier iteration met. One that is new, or that this iteration
  // has come round to again, ends that seat's descent.
  Node* visit(const State& state, Player seat) {
    if (strangers_.contains(seat)) return nullptr;
    const std::uint64_t key = advice_.key(state, seat);
    std::uint32_t& bucket = buckets_[static_cast<std::size_t>(key & (buckets_.size() - 1))];
    std::uint32_t at = bucket;
    while (at != 0 && nodes_[at].key != key) at = nodes_[at].next;
    if (at != 0 && std::exchange(nodes_[at].iteration, iteration_) != iteration_) {
      return &nodes_[at];
    }
    if (at == 0) bucket = nodes_.add({.key = key, .next = bucket, .iteration = iteration_});
    strangers_.insert(seat);
    return nullptr;
  }

  template <class Use>
  void for_each_edge(const Node& node, Use use) {
    for (std::uint32_t at = node.edges; at != 0; at = edges_[at].next) use(edges_[at]);
  }

  Edge& add_edge(Node& node, Move move, int prior) {
    node.edges = edges_.add({.move = move, .prior = prior, .next = node.edges});
    ++node.tried;
    return edges_[node.edges];
  }

  static int mean(const Node& node) {
    return node.visits == 0 ? certain / 2 : static_cast<int>(node.total / node.visits);
  }

  Edge& select(Node& node, const State& state, Player seat, Rng& rng) {
    const std::int64_t reach = tuning().exploration * square_root(256 * (node.visits + 1)) >> 3;
    Edge* best = nullptr;
    std::int64_t best_value = -1;
    for_each_edge(node, [&](Edge& edge) {
      const std::int64_t value = edge.proof != 0
                                     ? proofs_[edge.proof].worth[seat]
                                     : edge.mean + (reach * edge.prior >> 8) / (edge.visits + 1);
      if (value < best_value) return;
      best = &edge;
      best_value = value;
    });
    // A move not yet tried is taken to be as good as those that were.
    const bool patient = std::int64_t{tuning().patience} * node.tried * node.tried > node.visits;
    const bool tempting = mean(node) + (reach * node.next_prior >> 8) > best_value && !patient;
    const bool widens = best == nullptr || (node.next_prior > 0 && (tempting || best->proof != 0));
    return widens ? widen(node, state, seat, rng) : *best;
  }

  // Asking the policy again each time keeps the tree's size in line with its iterations.
  Edge& widen(Node& node, const State& state, Player seat, Rng& rng) {
    auto rated = advice_.appeals(state, seat, rng);
    const std::int64_t sum = to_odds(rated.span());
    auto& odds = rated.numbers;
    for_each_edge(node, [&](const Edge& edge) {
      const auto found = std::find(rated.moves.begin(), rated.moves.end(), edge.move);
      TABLERULES_ASSERT(found != rated.moves.end(), "one search_key has two lists of legal moves");
      odds[static_cast<std::size_t>(found - rated.moves.begin())] = 0;
    });
    const auto prior = [&](int of) {
      return static_cast<int>((of * std::int64_t{certain} + sum - 1) / sum);
    };

    // The likeliest, and of equals the first from a random place on.
    const auto from = odds.begin() + random_below(rng, static_cast<int>(odds.size()));
    const int most = *std::max_element(odds.begin(), odds.end());
    auto chosen = std::find(from, odds.end(), most);
    if (chosen == odds.end()) chosen = std::find(odds.begin(), from, most);
    *chosen = 0;
    node.next_prior = prior(*std::max_element(odds.begin(), odds.end()));
    return add_edge(node, rated.moves[static_cast<std::size_t>(chosen - odds.begin())],
                    prior(most));
  }

  PerPlayer<Move> choose_bids(const State& state, PlayerSet seats, Streams& luck, int weight) {
    PerPlayer<Move> bids;
    for (const Player seat : seats) {
      Node* node = visit(state, seat);
      bids[seat] = node != nullptr ? draw_bid(*node, state, seat, luck.seats[seat], weight)
                                   : advice_.policy_move(state, seat, luck.seats[seat]);
    }
    return bids;
  }

  // Where seats race and do not bid, an earlier move may have taken a later one away.
  void make_bids(State& state, PlayerSet seats, const PerPlayer<Move>& bids) const {
    for (const Player seat : seats) {
      if (advice_.allows(state, seat, bids[seat]))
        game().advance_unchecked(state, seat, bids[seat]);
    }
  }

  Move draw_bid(Node& node, const State& state, Player seat, Rng& rng, int weight) {
    if (node.edges == 0) {
      const auto rated = advice_.appeals(state, seat, rng);
      for (std::size_t at = 0; at < rated.moves.size(); ++at) {
        add_edge(node, rated.moves[at], rated.numbers[at]);
      }
    }
    typename Advisor::Numbers odds;
    for_each_edge(node, [&](const Edge& edge) {
      odds.push_back(edge.prior + appeal_of_gain(edge.total, node.visits, tuning()));
    });
    // A little is spread evenly, so that no bid is forgotten, nor weighs too much when it is made.
    const std::span<int> all(odds.data(), odds.size());
    std::int64_t sum = to_odds(all);
    const auto spread = static_cast<int>(sum / (std::int64_t{16} * node.tried));
    for (int& each : odds) each += spread;
    sum += std::int64_t{spread} * node.tried;

    const std::size_t index = fall_on(all, sum, rng());
    std::uint32_t at = node.edges;
    for (std::size_t step = 0; step < index; ++step) at = edges_[at].next;
    const auto scaled = static_cast<int>((std::min)(weight * sum / odds[index], max_weight));
    path_.push_back({&node, &edges_[at], seat, false, scaled + 1});
    return edges_[at].move;
  }

  static void learn(const Choice& choice, int worth) {
    Node& node = *choice.node;
    Edge& edge = *choice.edge;
    ++edge.visits;
    if (choice.weight == 0) {
      edge.total += worth;
      edge.mean = static_cast<int>(edge.total / edge.visits);
    } else if (node.visits > 0) {
      edge.total += std::int64_t{worth - mean(node)} * choice.weight / 256;
    }
    ++node.visits;
    node.total += worth;
  }

  // Only an end that nothing uncertain stands before can prove anything.
  std::uint32_t end_proof(const State& end) {
    if (!(path_.empty() ? sure_ : path_.back().sure && !advice_.has_secrets())) return 0;
    if (!path_.empty() && path_.back().edge->proof != 0) return path_.back().edge->proof;
    Proof proof;
    for (const Player seat : all_seats(game().players()))
      proof.worth[seat] = advice_.worth(end, seat);
    return proofs_.add(proof);
  }

  // Given the proof of the move chosen, gives that of the decision: it has one if the move cannot
  // be bettered, or if every move has one.
  std::uint32_t prove(const Choice& choice, std::uint32_t proof) {
    if (proof == 0) return 0;
    Node& node = *choice.node;
    choice.edge->proof = proof;
    bool all = node.next_prior == 0;
    for_each_edge(node, [&](const Edge& edge) {
      all = all && edge.proof != 0;
      if (edge.proof == 0) return;
      if (merit(proofs_[edge.proof], choice.seat) > merit(proofs_[proof], choice.seat)) {
        proof = edge.proof;
      }
    });
    if (!all && proofs_[proof].worth[choice.seat] < certain) return 0;
    return node.proof = proofs_.add({proofs_[proof].worth, proofs_[proof].distance + 1});
  }

  static constexpr int max_depth = 1000;  // forced moves alone could go round for ever
  static constexpr std::int64_t max_weight = 1 << 24;

  Advisor advice_;
  Player searcher_;
  std::vector<std::uint32_t> buckets_;
  Arena<Node> nodes_;
  Arena<Edge> edges_;
  Arena<Proof> proofs_;

  // The iteration under way.
  int iteration_ = 0;
  bool under_way_ = false;
  State state_;
  Streams luck_;
  int depth_ = 0;
  std::vector<Choice> path_;
  PlayerSet strangers_;  // the seats that have met a decision which is not in the tree
  bool sure_ = true;     // as Choice::sure, for the searcher's own move
};

}  // namespace tablerules::detail
