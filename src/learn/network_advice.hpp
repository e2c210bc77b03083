// The search's advisor when a learner's network guides it. It knows a game only through the
// run-time seam, so the search is compiled once for all of them, and serves modules too.
#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "tablerules/core/tuning.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/encoding.hpp"

namespace tablerules::detail {

class Network;

// As much of Game as the search uses. Its moves are compact actions.
class CompactGame {
 public:
  explicit CompactGame(const Encoding& encoding)
      : encoding_(encoding), engine_(encoding.game().engine()) {}

  const Encoding& encoding() const { return encoding_; }
  const Engine& engine() const { return engine_; }
  const Facts& facts() const { return engine_.description().facts; }
  int players() const { return facts().players; }

  Bytes start() const;
  Bytes resample(const SamplerEngine* sampler, Rng& rng) const;
  PlayerSet waiting_for(const Bytes& state) const { return engine_.states().waiting_for(state); }
  int count_moves(const Bytes& state, Player seat) const {
    return engine_.states().legal(state, seat, {});
  }
  int move_of(const Bytes& state, Player seat, int id) const;
  std::optional<int> nth_move(const Bytes& state, Player seat, int n) const;
  void list_moves(const Bytes& view, std::vector<int>& more) const;  // rising
  int id_of(const Bytes& state, Player seat, int move) const;
  void advance_unchecked(Bytes& state, Player seat, int move) const {
    engine_.try_advance(state, seat, id_of(state, seat, move));
  }

  // Of a finished game, from 0 to `certain`.
  int worth_of_end(const Bytes& end, Player seat) const;

  // Between returns and the search's scale, which is from 0 to 1.
  double share_of(double payoff) const;
  double payoff_of(double share) const;

 private:
  Encoding encoding_;
  const Engine& engine_;
};

inline int advance_to_decision(const CompactGame& game, Bytes& state, Rng& rng) {
  return game.engine().advance_to_decision(state, rng);
}

// What the network says of one decision.
struct Opinion {
  std::uint64_t key = 0;
  Player decider{};
  bool is_given = false;
  bool heeds_endings = false;
  std::size_t first = 0;  // of its moves, among all the opinions'
  std::size_t count = 0;
  PerPlayer<int> worth{};
};

// Those that one search has had, or waits for, numbered from 0. The network is asked about each
// view once.
class Opinions {
 public:
  struct Question {
    Question(std::size_t number, const Bytes& seen, std::size_t size) : opinion(number) {
      std::memcpy(&view, &seen, size);
    }

    std::size_t opinion;
    Bytes view;
  };

  // A network that the library runs itself gives each opinion at once.
  Opinions(const CompactGame& game, const Network* network) : game_(game), network_(network) {}

  // If it is not yet given, it is among the questions.
  std::size_t on(const Bytes& view, Player decider);

  const Opinion& operator[](std::size_t number) const { return all_[number]; }
  std::span<const int> moves(const Opinion& of) const { return {&moves_[of.first], of.count}; }
  std::span<const int> appeals(const Opinion& of) const { return {&appeals_[of.first], of.count}; }

  std::span<const Question> questions() const { return questions_; }

  // Takes a row of each for every question, as GuidedSearch::answer has checked them.
  void hear(const float* priors, const float* values, int values_in_row);

  // An ending needs no network. A move that wins at once in all these worlds goes before any other,
  // and one that ends them better than the network expects joins the likeliest.
  void heed_endings(std::size_t number, int worlds, const std::function<Bytes()>& next_world);

  // Between iterations: forgets all but the first, if they have grown past so many bytes.
  bool forget_beyond(std::size_t bytes);

  // About what one opinion takes, at most.
  static std::size_t bytes_for_one(const CompactGame& game);

 private:
  // Many searches take turns, so each finds the cache cold. With part of the key at hand, a new
  // view is known as such from one line, where std::unordered_map read several.
  struct Slot {
    std::uint32_t mark = 0;
    std::uint32_t after = 0;  // the opinion's number and 1, or 0 if the slot is free
  };

  Slot& slot_for(std::uint64_t key);
  void grow_table();
  void settle(Opinion& opinion, std::span<const float> values) const;

  const CompactGame& game_;
  const Network* network_;
  std::vector<Opinion> all_;
  std::vector<Slot> table_;  // at most half full
  std::vector<int> moves_;
  std::vector<int> appeals_;
  std::vector<Question> questions_;
};

// The decision that a search has come to: its deciders, and the opinion for each.
struct Consultation {
  PlayerSet deciders;
  PerPlayer<std::size_t> opinions{};
};

// In place of Advice. What it is asked about a state, it answers for the last one that it `knows`.
class NetworkAdvice {
 public:
  using State = Bytes;
  using Move = int;
  using Sampler = const SamplerEngine*;
  using Numbers = boost::container::small_vector<int, 256>;

  struct Rated {
    std::span<const int> moves;
    Numbers numbers;

    std::span<int> span() { return {numbers.data(), numbers.size()}; }
  };

  NetworkAdvice(const CompactGame& game, SearchTuning tuning, Opinions& opinions,
                Consultation& latest)
      : game_(game), tuning_(tuning), opinions_(opinions), latest_(latest) {}

  const CompactGame& game() const { return game_; }
  const SearchTuning& tuning() const { return tuning_; }
  bool has_secrets() const { return game_.facts().has_secrets; }
  static int most_candidates(int iterations);
  int buckets_for(int iterations) const { return iterations * game_.players(); }

  bool allows(const Bytes& state, Player seat, int move) const {
    return !game_.engine().states().check(state, seat, game_.id_of(state, seat, move));
  }

  bool knows(const Bytes& state, PlayerSet deciders) const;
  std::uint64_t key(const Bytes& /*state*/, Player seat) const {
    return opinions_[latest_.opinions[seat]].key;
  }
  Rated appeals(const Bytes& state, Player seat, Rng& rng) const;
  int policy_move(const Bytes& state, Player seat, Rng& rng) const;

  // The network's values stand in for a rollout.
  static void roll_out(Bytes& /*state*/, Streams& /*luck*/) {}
  int worth(const Bytes& state, Player seat) const;

 private:
  const CompactGame& game_;
  SearchTuning tuning_;
  Opinions& opinions_;
  Consultation& latest_;
};

}  // namespace tablerules::detail
