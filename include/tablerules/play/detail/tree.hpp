// What a search has learnt of the decisions below its own.
//
// A node is a decision as its decider sees it, so nobody in the tree acts on a secret, chance needs
// no nodes, and transpositions meet. One who decides alone follows PUCT. Those who bid at once each
// follow a mixed strategy by Exp3, since any fixed choice could be answered.
//
// A move is usually worth the mean of what came of it. With foresight there are no rollouts: a new
// decision judges several moves at once, and is worth the best of them. A turn's moves are then
// chosen together, and are judged only once in whatever order they are made.
//
// When its memory is spent the tree stops growing, and goes on learning about the nodes that it
// has.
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
#include "tablerules/play/bot.hpp"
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

// With foresight: a move's worth, once a visit has found `worth` beyond it. Where chance came
// between, one outcome says far less than the evaluation did before it.
inline int revised(int mean, int visits, int worth, bool sure) {
  constexpr int visits_foretold = 32;
  return sure ? worth : mean + (worth - mean) / (visits + visits_foretold);
}

template <class Advisor>
class Tree {
 public:
  using State = typename Advisor::State;
  using Move = typename Advisor::Move;

  struct Outcome {
    int worth = 0;
    const Proof* proof = nullptr;  // if the move leads there from this state, whatever chance does
    bool sure = false;             // neither chance nor a bid came before the next decision
  };

  Tree(const Advisor& advice, Player searcher, int iterations)
      : advice_(advice),
        searcher_(searcher),
        iterations_(iterations),
        state_(advice.game().start()) {}

  // It has no effect after the first iteration.
  void limit_memory(std::size_t bytes) {
    memory_ = std::clamp(bytes, min_search_memory, max_search_memory);
  }

  // One iteration: makes the searcher's move, plays on, and learns from it. If rivals bid with it,
  // `weight` says how much more often than now the searcher would really make this move.
  // It gives nothing while it waits for the advisor, and must then be called again alike.
  std::optional<Outcome> try_move(const State& world, Move move, const Streams& luck, int weight) {
    if (!under_way_ && !set_out(world, move, luck, weight)) return std::nullopt;
    const std::optional<Ref<Proof>> reached = descend(state_, luck_);
    under_way_ = !reached;
    if (!reached) return std::nullopt;

    Ref<Proof> proof = *reached;
    const bool foresees = tuning().foresight > 0;
    if (!proof && !foresees) advice_.roll_out(state_, luck_);
    PerPlayer<int> worth = proof ? arena_[proof].worth : judge_leaf();
    PlayerSet next = game().waiting_for(state_);
    for (auto choice = path_.rbegin(); choice != path_.rend(); ++choice) {
      const Player seat = choice->seat;
      if (foresees) {
        worth[seat] =
            reconsider(*choice, aged(worth[seat], seat, std::exchange(next, PlayerSet{seat})));
        worth[left_of(seat, 2)] = certain - worth[seat];
      } else {
        learn(*choice, worth[seat]);
      }
      proof = choice->sure && !advice_.has_secrets() ? prove(*choice, proof) : Ref<Proof>{};
    }
    const Proof* const proven = sure_ && proof ? &arena_[proof] : nullptr;
    return Outcome{foresees ? aged(worth[searcher_], searcher_, next) : worth[searcher_], proven,
                   sure_};
  }

  // With foresight: what the evaluation makes of a move.
  int foretell(State state, Player seat, Move move) const {
    game().advance_unchecked(state, seat, move);
    return aged(advice_.worth(state, seat), seat, game().waiting_for(state));
  }

  // The decisions in the tree that have had a choice made at them.
  int branches() const {
    int count = 0;
    for (Ref<Node> at : buckets_) {
      for (; at; at = arena_[at].next) count += arena_[at].visits > 0 ? 1 : 0;
    }
    return count;
  }

 private:
  struct Edge {
    Move move{};
    int prior = 0;  // a probability; for a bid, an appeal
    Ref<Edge> next{};
    Ref<Proof> proof{};
    int visits = 0;
    int mean = 0;
    std::int64_t total = 0;  // for a bid, its gain over the node's mean, had it always been made
  };

  struct Node {
    std::uint64_t key = 0;
    std::int64_t total = 0;
    Ref<Node> next{};  // in its bucket
    Ref<Edge> edges{};
    Ref<Proof> proof{};
    int visits = 0;
    int iteration = 0;         // the last that came by
    int passed = 0;            // the iterations that came by before it was opened
    int tried = 0;             // moves
    int next_prior = certain;  // of the best move not yet tried, or 0 if there is none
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

  // Shares out the memory. An iteration adds a node and an edge, or a few of each.
  void plant() {
    constexpr std::size_t usual_growth = 256;
    const std::size_t room = memory_ - beside_the_tree;
    const auto wanted = static_cast<std::size_t>(advice_.buckets_for(iterations_));
    buckets_.resize(std::bit_ceil((std::min)(wanted, room / usual_growth)));
    arena_ = Arena(static_cast<std::size_t>(iterations_) * usual_growth,
                   room - buckets_.size() * sizeof(Ref<Node>));
    ending_ = arena_.add(Proof{});
    path_.reserve(static_cast<std::size_t>((std::min)(iterations_ - 1, 64)));
  }

  bool set_out(const State& world, Move move, const Streams& luck, int weight) {
    const PlayerSet rivals = game().waiting_for(world) - PlayerSet{searcher_};
    if (!advice_.knows(world, rivals)) return false;
    if (iteration_++ == 0) plant();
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

  // Plays on until the tree has no more to say, and gives the proof that it came to, if any. Where
  // it must wait, it has done nothing at that decision yet.
  std::optional<Ref<Proof>> descend(State& state, Streams& luck) {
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
      } else if (Node* node = visit(state, seat, tuning().foresight > 0 ? 0 : 1)) {
        if (node->proof) return node->proof;
        Edge& edge = select(*node, state, seat, luck.seats[seat]);
        path_.push_back({node, &edge, seat});
        game().advance_unchecked(state, seat, edge.move);
        if (tuning().foresight > 0 && node->visits == 0) break;
      } else if (!has_left_tree()) {
        doubt();
        game().advance_unchecked(state, seat, advice_.policy_move(state, seat, luck.seats[seat]));
      }
      if (has_left_tree()) break;
    }
    return Ref<Proof>{};
  }

  // With secrets, a rival is in a new place whenever it is dealt a new hand. It then plays by the
  // policy, and the searcher's own part of the tree goes on.
  bool has_left_tree() const {
    return advice_.has_secrets() ? strangers_.contains(searcher_) : !strangers_.empty();
  }

  void doubt() { (path_.empty() ? sure_ : path_.back().sure) = false; }

  PerPlayer<int> judge_leaf() const {
    if constexpr (requires { advice_.worths(state_); }) {
      return advice_.worths(state_);
    } else {
      PerPlayer<int> worth;
      PlayerSet judged{searcher_};
      for (const Choice& choice : path_) judged.insert(choice.seat);
      for (const Player seat : judged) worth[seat] = advice_.worth(state_, seat);
      return worth;
    }
  }

  // The node of a decision that so many earlier iterations have met. One that is newer, that this
  // iteration has come round to again, or that has no room for a move, ends that seat's descent.
  Node* visit(const State& state, Player seat, int meetings) {
    if (strangers_.contains(seat)) return nullptr;
    const std::uint64_t key = advice_.key(state, seat);
    Ref<Node>& bucket = buckets_[static_cast<std::size_t>(key & (buckets_.size() - 1))];
    Ref<Node> at = bucket;
    while (at && arena_[at].key != key) at = arena_[at].next;
    if (!at && arena_.has_room<Node>()) at = bucket = arena_.add(Node{.key = key, .next = bucket});
    if (at && std::exchange(arena_[at].iteration, iteration_) != iteration_) {
      Node& node = arena_[at];
      if (node.edges || (node.passed++ >= meetings && arena_.has_room<Edge>())) return &node;
    }
    strangers_.insert(seat);
    return nullptr;
  }

  template <class Use>
  void for_each_edge(const Node& node, Use use) {
    for (Ref<Edge> at = node.edges; at; at = arena_[at].next) use(arena_[at]);
  }

  Edge& add_edge(Node& node, Move move, int prior) {
    node.edges = arena_.add(Edge{.move = move, .prior = prior, .next = node.edges});
    ++node.tried;
    return arena_[node.edges];
  }

  static int mean(const Node& node) {
    return node.visits == 0 ? certain / 2 : static_cast<int>(node.total / node.visits);
  }

  Edge& select(Node& node, const State& state, Player seat, Rng& rng) {
    const bool patient = std::int64_t{tuning().patience} * node.tried * node.tried > node.visits;
    const bool may_widen = node.next_prior > 0 && arena_.has_room<Edge>();
    if (tuning().foresight > 0 && may_widen && !patient) widen(node, state, seat, rng);
    const std::int64_t reach = tuning().exploration * square_root(256 * (node.visits + 1)) >> 3;
    Edge* best = nullptr;
    std::int64_t best_value = -1;
    for_each_edge(node, [&](Edge& edge) {
      const std::int64_t value = edge.proof
                                     ? arena_[edge.proof].worth[seat]
                                     : edge.mean + (reach * edge.prior >> 8) / (edge.visits + 1);
      if (value < best_value) return;
      best = &edge;
      best_value = value;
    });
    // A move not yet tried is taken to be as good as those that were.
    const bool tempting = tuning().foresight == 0 && !patient &&
                          mean(node) + (reach * node.next_prior >> 8) > best_value;
    const bool widens = best == nullptr || ((tempting || best->proof) && node.next_prior > 0 &&
                                            arena_.has_room<Edge>());
    return widens ? widen(node, state, seat, rng) : *best;
  }

  // Adds the likeliest move not yet tried, or with foresight several, and gives the last. Asking
  // the policy again each time keeps the tree's size in line with its iterations.
  Edge& widen(Node& node, const State& state, Player seat, Rng& rng) {
    auto rated = advice_.appeals(state, seat, rng);
    const std::span<int> odds = rated.span();
    const std::int64_t sum = to_odds(odds);
    for_each_edge(node, [&](const Edge& edge) {
      const auto found = std::find(rated.moves.begin(), rated.moves.end(), edge.move);
      TABLERULES_ASSERT(found != rated.moves.end(), "one search_key has two lists of legal moves");
      if (found != rated.moves.end())
        odds[static_cast<std::size_t>(found - rated.moves.begin())] = 0;
    });
    const auto highest = [&] {
      int most = 0;
      for (const int each : odds) most = (std::max)(most, each);
      return most;
    };
    const auto prior = [&](int of) {
      return static_cast<int>((of * std::int64_t{certain} + sum - 1) / sum);
    };

    // Of equals, the first from a random place on.
    const auto from = odds.begin() + random_below(rng, static_cast<int>(odds.size()));
    for (int most = highest(), left = tuning().foresight;;) {
      auto chosen = std::find(from, odds.end(), most);
      if (chosen == odds.end()) chosen = std::find(odds.begin(), from, most);
      Edge& edge = add_edge(node, rated.moves[static_cast<std::size_t>(chosen - odds.begin())],
                            prior(std::exchange(*chosen, 0)));
      node.next_prior = prior(most = highest());
      if (left > 0) {
        edge.mean = foretell(state, seat, edge.move);
        edge.prior = (edge.prior + certain / tuning().foresight) / 2;  // its worth says more now
      }
      if (--left <= 0 || most == 0 || !arena_.has_room<Edge>()) return edge;
    }
  }

  PerPlayer<Move> choose_bids(const State& state, PlayerSet seats, Streams& luck, int weight) {
    PerPlayer<Move> bids;
    for (const Player seat : seats) {
      Node* node = visit(state, seat, 1 + tuning().patience);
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
    if (!node.edges) {
      const auto rated = advice_.appeals(state, seat, rng);
      if (!arena_.has_room<Edge>(rated.moves.size())) return advice_.policy_move(state, seat, rng);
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
    Ref<Edge> at = node.edges;
    for (std::size_t step = 0; step < index; ++step) at = arena_[at].next;
    const auto scaled = static_cast<int>((std::min)(weight * sum / odds[index], max_weight));
    path_.push_back({&node, &arena_[at], seat, false, scaled + 1});
    return arena_[at].move;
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

  // With foresight, in place of `learn`. It gives the worth of the decision.
  int reconsider(const Choice& choice, int worth) {
    Edge& edge = *choice.edge;
    edge.mean = revised(edge.mean, ++edge.visits, worth, choice.sure);
    ++choice.node->visits;
    int best = 0;
    for_each_edge(*choice.node, [&](const Edge& each) { best = (std::max)(best, each.mean); });
    return best;
  }

  // What `worth` to a seat was before the turn passed to `next`, if it did.
  static int aged(int worth, Player seat, PlayerSet next) {
    return next.empty() || next.contains(seat) ? worth
                                               : worth - (worth - certain / 2) / lead_lifetime;
  }

  // Only an end that nothing uncertain stands before can prove anything.
  Ref<Proof> end_proof(const State& end) {
    if (!(path_.empty() ? sure_ : path_.back().sure && !advice_.has_secrets())) return {};
    if (!path_.empty() && path_.back().edge->proof) return path_.back().edge->proof;
    Proof& proof = arena_[ending_];
    for (const Player seat : all_seats(game().players()))
      proof.worth[seat] = advice_.worth(end, seat);
    return path_.empty() ? ending_ : arena_.add(proof);
  }

  // Given the proof of the move chosen, gives that of the decision: it has one if the move cannot
  // be bettered, or if every move has one.
  Ref<Proof> prove(const Choice& choice, Ref<Proof> proof) {
    if (!proof) return {};
    Node& node = *choice.node;
    choice.edge->proof = proof;
    const Proof* best = &arena_[proof];
    bool all = node.next_prior == 0;
    for_each_edge(node, [&](const Edge& edge) {
      all = all && edge.proof;
      if (edge.proof && merit(arena_[edge.proof], choice.seat) > merit(*best, choice.seat)) {
        best = &arena_[edge.proof];
      }
    });
    if (!all && best->worth[choice.seat] < certain) return {};
    return node.proof = arena_.add(Proof{best->worth, best->distance + 1});
  }

  static constexpr int max_depth = 1000;  // forced moves alone could go round for ever
  static constexpr std::int64_t max_weight = 1 << 24;
  static constexpr std::size_t beside_the_tree = min_search_memory / 2;  // the root, and the path

  Advisor advice_;
  Player searcher_;
  int iterations_;
  std::size_t memory_ = default_search_memory;
  std::vector<Ref<Node>> buckets_;
  Arena arena_;
  Ref<Proof> ending_;  // the last that was reached, so that the root's own need no room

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
