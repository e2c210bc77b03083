// Information-set Monte Carlo tree search, in whole numbers so that every platform agrees.
//
// Each iteration resamples a state from the searcher's view and plays it out. Statistics are kept
// for each view that a player decides on, so no player in the tree acts on what it cannot see, bids
// stay simultaneous, chance needs no nodes, and transpositions meet.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "tablerules/play/bot.hpp"
#include "tablerules/play/playout.hpp"

namespace tablerules {
namespace detail {

constexpr std::uint32_t square_root(std::uint32_t value) {
  std::uint32_t root = 0;
  for (std::uint32_t bit = 1U << 15; bit != 0; bit >>= 1) {
    if ((root | bit) * (root | bit) <= value) root |= bit;
  }
  return root;
}

// The natural logarithm of a positive number in 65536ths, linear between the powers of two.
constexpr std::uint32_t logarithm(std::uint32_t value) {
  const auto whole = static_cast<std::uint64_t>(std::bit_width(value)) - 1;
  const std::uint64_t base_two = (whole << 16) + (std::uint64_t{value} << 16 >> whole) - 65536;
  return static_cast<std::uint32_t>(base_two * 45426 >> 16);
}

template <class Rules>
SearchTuning tuning_of(const Rules& rules) {
  if constexpr (requires { search_tuning(rules); }) {
    return search_tuning(rules);
  } else {
    return {};
  }
}

}  // namespace detail

// One decision for the viewer of a view. The game must outlive the search.
template <class Rules>
class Search {
 public:
  using Move = typename Rules::Move;

  Search(const Game<Rules>& game, const typename Game<Rules>::View& view, Bot bot, Rng rng)
      : game_(&game),
        sampler_(game.sampler(view)),
        tuning_(detail::tuning_of(rules())),
        moves_(game.legal_moves(view)),
        viewer_(view.viewer()),
        root_(view.hash()),
        rng_(rng),
        left_(
            (std::min)(bot.iterations > 0 ? bot.iterations : tuning_.iterations, max_iterations)) {
    if (bot.kind == Bot::Kind::random && !moves_.empty()) {
      moves_ = {game.random_move(view, rng_).value_or(Move{})};
    }
    if (moves_.size() < 2) left_ = 0;
    nodes_[root_].moves = static_cast<std::uint32_t>(moves_.size());
  }

  int iterations_left() const { return left_; }

  // Thinks for up to `slice` more iterations. How the work is sliced never changes the answer.
  void run(int slice = max_iterations) {
    for (; slice > 0 && left_ > 0; --slice, --left_) iterate();
  }

  // The move most tried so far, or none if the viewer may not act.
  std::optional<Move> best() const {
    if (moves_.empty()) return std::nullopt;
    const Edge* edge = best_edge(
        nodes_.at(root_), [](const Edge& e) { return std::uint64_t{e.visits} << 32 | e.reward; });
    return edge != nullptr ? edge->move : moves_.front();
  }

 private:
  using State = typename Game<Rules>::State;

  struct Edge {
    Move move;
    std::uint32_t visits = 0;
    std::uint32_t reward = 0;
    std::uint32_t mean = 0;         // in 65536ths of a win
    std::uint32_t uncertainty = 0;  // 32768 / sqrt(visits)
  };

  struct Node {
    std::vector<Edge> edges;
    std::uint32_t visits = 0;
    std::uint32_t moves = 0;
  };

  struct Choice {
    Node* node;
    std::size_t edge;
    Player seat;
  };

  const Rules& rules() const { return game_->rules(); }

  void iterate() {
    State state = game_->resample(sampler_, rng_);
    path_.clear();
    descend(state, viewer_, nodes_.at(root_));
    for (bool known = true; known;) {
      advance_to_decision(*game_, state, rng_);
      const Player seat = game_->to_move(state);
      if (seat == Player::over) break;
      const auto [entry, added] = nodes_.try_emplace(game_->view(state, seat).hash());
      if (added) entry->second.moves = static_cast<std::uint32_t>(game_->count_moves(state));
      descend(state, seat, entry->second);
      known = !added;
    }
    roll_out(state);
    back_up(state);
  }

  // Below the root, a node widens with the square root of its visits: among a hundred moves,
  // trying each once would use up the search.
  bool widens(const Node& node) const {
    const std::size_t square = node.edges.size() * node.edges.size();
    const auto patience = static_cast<std::size_t>(tuning_.patience);
    if (patience > 0) return patience * square <= node.visits;
    return path_.empty() || square <= 4 * std::size_t{node.visits};
  }

  void descend(State& state, Player seat, Node& node) {
    std::size_t edge = node.edges.size();
    if (edge < node.moves && widens(node)) {
      node.edges.push_back({untried_move(state, seat, node)});
    } else {
      const std::uint64_t reach = detail::square_root(detail::logarithm(node.visits + 1)) *
                                  static_cast<std::uint64_t>(tuning_.exploration);
      // The first edge is the policy's move. Trusting it keeps noise from overruling a good plan.
      const std::uint64_t trusted = reach * static_cast<std::uint64_t>(tuning_.trust);
      const Edge* chosen = best_edge(node, [&](const Edge& e) {
        return e.mean + ((&e == node.edges.data() ? trusted : reach) * e.uncertainty >> 15);
      });
      edge = static_cast<std::size_t>(chosen - node.edges.data());
    }
    path_.push_back({&node, edge, seat});
    game_->advance_unchecked(state, seat, node.edges[edge].move);
  }

  // The highest value, and of equals the lowest id.
  const Edge* best_edge(const Node& node, auto value_of) const {
    const Edge* best = nullptr;
    std::uint64_t best_value = 0;
    for (const Edge& edge : node.edges) {
      const std::uint64_t value = value_of(edge);
      if (best == nullptr || value > best_value ||
          (value == best_value && game_->id(edge.move) < game_->id(best->move))) {
        best = &edge;
        best_value = value;
      }
    }
    return best;
  }

  // The rollout policy's move if it is new, or else the next new one after it.
  Move untried_move(const State& state, Player seat, const Node& node) {
    const auto is_new = [&](Move move) {
      return std::none_of(node.edges.begin(), node.edges.end(),
                          [&](const Edge& edge) { return edge.move == move; });
    };
    for (int tries = tuning_.patience > 0 ? 8 : 1; tries > 0; --tries) {
      if (const Move hunch = policy_move(state, seat); is_new(hunch)) return hunch;
    }
    const auto moves = game_->legal_moves(state, seat);
    auto index = static_cast<std::size_t>(random_below(rng_, static_cast<int>(moves.size())));
    while (!is_new(moves[index])) index = (index + 1) % moves.size();
    return moves[index];
  }

  Move policy_move(const State& state, Player seat) {
    if constexpr (requires { rollout_move(rules(), *state, seat, rng_); }) {
      if (seat != Player::chance) return rollout_move(rules(), *state, seat, rng_);
    }
    return game_->random_move(state, seat, rng_).value_or(Move{});
  }

  void roll_out(State& state) {
    for (int step = 0; step < tuning_.rollout_steps; ++step) {
      const Player seat = game_->to_move(state);
      if (seat == Player::over) return;
      game_->advance_unchecked(state, seat, policy_move(state, seat));
    }
  }

  int worth(const State& state, Player seat) const {
    if constexpr (requires { evaluate(rules(), *state, seat); }) {
      if (game_->to_move(state) != Player::over) {
        return std::clamp(evaluate(rules(), *state, seat), 0, whole_win);
      }
    }
    const PlayerSet winners = game_->winners(state);
    if (winners.empty()) return whole_win / game_->players();
    return winners.contains(seat) ? whole_win / winners.size() : 0;
  }

  void back_up(const State& state) {
    PerPlayer<std::optional<int>> rewards;
    for (const Choice& choice : path_) {
      std::optional<int>& reward = rewards[choice.seat];
      if (!reward) reward = worth(state, choice.seat);
      Edge& edge = choice.node->edges[choice.edge];
      ++choice.node->visits;
      ++edge.visits;
      edge.reward += static_cast<std::uint32_t>(*reward);
      edge.mean = static_cast<std::uint32_t>((std::uint64_t{edge.reward} << 16) /
                                             (std::uint64_t{edge.visits} * whole_win));
      edge.uncertainty = detail::square_root((1U << 30) / edge.visits);
    }
  }

  const Game<Rules>* game_;
  typename Game<Rules>::Sampler sampler_;
  SearchTuning tuning_;
  typename Game<Rules>::MoveList moves_;
  Player viewer_;
  std::uint64_t root_;
  Rng rng_;
  int left_;
  std::unordered_map<std::uint64_t, Node> nodes_;  // by the hash of the decider's view
  std::vector<Choice> path_;
};

// A bot's whole decision, or none if the viewer may not act. `rng` is the bot's own stream.
template <class Rules>
std::optional<typename Rules::Move> choose_move(const Game<Rules>& game,
                                                const typename Game<Rules>::View& view, Bot bot,
                                                Rng& rng) {
  if (bot.kind == Bot::Kind::random) return game.random_move(view, rng);
  Search search(game, view, bot, rng.fork());
  search.run();
  return search.best();
}

}  // namespace tablerules
