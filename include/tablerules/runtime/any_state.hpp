// States and views of a run-time game. Actions are ids; events, refusals and prompts are rows,
// which the game's lexicon puts into words.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules {
namespace detail {

// What states and views share.
class AnyPosition {
 public:
  // Copies move only the bytes that the game uses.
  AnyPosition(const AnyPosition& other)
      : game_(other.game_), queries_(other.queries_), size_(other.size_) {
    std::memcpy(&bytes_, &other.bytes_, size_);
  }
  AnyPosition& operator=(const AnyPosition& other) {
    if (this == &other) return *this;
    game_ = other.game_;
    queries_ = other.queries_;
    size_ = other.size_;
    std::memcpy(&bytes_, &other.bytes_, size_);
    return *this;
  }
  ~AnyPosition() = default;

  const AnyGame& game() const { return game_; }
  Player to_move() const { return queries_->to_move(bytes_); }
  PlayerSet waiting_for() const { return queries_->waiting_for(bytes_); }
  Row prompt() const { return queries_->prompt(bytes_); }
  std::uint64_t hash() const { return hash_words(&bytes_, size_); }

  // The position, under a line that says who is to do what.
  std::string picture() const;

  // For the library's own use.
  Error explain(const Row& refusal, int action) const;
  const Bytes& bytes() const { return bytes_; }
  Bytes& bytes() { return bytes_; }
  const Queries& queries() const { return *queries_; }

 protected:
  AnyPosition(const AnyGame& game, const Queries& queries, std::size_t size)
      : game_(game), queries_(&queries), size_(size) {}

  const Engine& engine() const { return game_.engine(); }
  std::vector<int> list(Player seat) const;
  std::optional<Error> judge(Player seat, int action) const;
  bool equals(const AnyPosition& other) const {
    return game_ == other.game_ && std::memcmp(&bytes_, &other.bytes_, size_) == 0;
  }

 private:
  AnyGame game_;
  const Queries* queries_;
  std::size_t size_;
  Bytes bytes_;
};

// Marks the constructors that leave the bytes for the engine to fill.
struct Blank {};

}  // namespace detail

class AnyView : public detail::AnyPosition {
 public:
  AnyView(detail::Blank /*tag*/, const AnyGame& game, Player viewer)
      : AnyPosition(game, game.engine().views(), game.engine().description().view_size),
        viewer_(viewer) {}

  Player viewer() const { return viewer_; }
  std::vector<int> legal_actions() const { return list(viewer_); }
  std::optional<Error>(check)(int action) const { return judge(viewer_, action); }

  // False, with nothing written, if `out` is shorter than the game's observation_size.
  bool observe(std::span<Cell> out, Frame frame = Frame::by_seat) const {
    return engine().observe(bytes(), out, frame);
  }

  // For clients. See text/client.hpp.
  SeenScores scores() const;
  PlayerSet winners() const;
  Figures derived() const;
  std::string svg() const;
  Result<Preview<Row>> preview(int action) const;

  std::string picture() const;
  std::uint64_t hash() const;

  // For the library's own use: the state behind a referee's view, and null for any other.
  const AnyState* open_state() const { return open_.get(); }

  friend bool operator==(const AnyView& a, const AnyView& b);

 private:
  friend AnyState;

  Player viewer_;
  // A game's sight has no room for secrets, so a referee's bytes are the spectator's.
  std::shared_ptr<const AnyState> open_;
};

class AnyState : public detail::AnyPosition {
 public:
  AnyState(detail::Blank /*tag*/, const AnyGame& game)
      : AnyPosition(game, game.engine().states(), game.engine().description().state_size) {}

  std::vector<int> legal_actions(Player seat = whoever) const { return list(seat); }
  std::vector<int> weights(Player seat = whoever) const { return engine().weights(bytes(), seat); }
  std::optional<int> random_action(Rng& rng, Player seat = whoever) const {
    return queries().random_action(bytes(), seat, rng);
  }
  std::optional<int> random_action(SecureRng& rng, Player seat = whoever) const;

  // Why the action is not legal. The error's code is that of the refusal.
  std::optional<Error>(check)(int action, Player seat = whoever) const {
    return judge(seat, action);
  }

  Result<AnyState> apply(int action, Player seat = whoever) const;
  Result<AnyState> apply(std::string_view action, Player seat = whoever) const;

  // What applying the action does, as `viewer` may see it.
  Result<std::vector<Row>> events(int action, Player viewer, Player seat = whoever) const;

  // In place, without allocating. An illegal action gives false and changes nothing.
  [[nodiscard]] bool advance(int action, Player seat = whoever) {
    return engine().try_advance(bytes(), seat, action);
  }
  // These give the number of steps taken.
  int advance_to_decision(Rng& rng) { return engine().advance_to_decision(bytes(), rng); }
  int advance_to_end(Rng& rng) { return engine().advance_to_end(bytes(), rng); }
  int advance_to_decision(SecureRng& rng);
  int advance_to_end(SecureRng& rng);

  Scores scores() const { return engine().scores(bytes()); }
  PlayerSet winners() const { return engine().winners(bytes()); }
  Returns returns() const { return engine().returns(bytes()); }

  // Whether the game is over only because of a limit on turns.
  bool cut_short() const { return engine().cut_short(bytes()); }
  // The same position without the endings that perft plays through. It is for counting moves: play
  // from it may never end, and its snapshot has those endings again.
  AnyState without_limits() const {
    AnyState lifted = *this;
    engine().lift_limits(lifted.bytes());
    return lifted;
  }

  // As AnyGame::parse_position reads it. It may hold less than a snapshot: FEN has no history.
  Result<std::string> position_text() const { return engine().position_text(bytes()); }

  // One SVG document, with every secret.
  std::string svg() const { return engine().presenter().svg_of_state(bytes()); }

  // Anyone but a seat at this table gets the spectator's view.
  AnyView view(Player viewer) const;
  // With every secret, for replays with open cards. Its fields are those of a snapshot, but its
  // observation is the spectator's.
  AnyView referee_view() const;

  // The same cells as view(viewer).observe(...), without making the view.
  bool observe(Player viewer, std::span<Cell> out, Frame frame = Frame::by_seat) const;

  friend bool operator==(const AnyState& a, const AnyState& b) { return a.equals(b); }
};

}  // namespace tablerules
