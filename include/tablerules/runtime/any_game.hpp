// A game chosen by name at run time.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/runtime/detail/engine.hpp"
#include "tablerules/runtime/detail/presenter.hpp"

namespace tablerules {

class AnyState;

// The release, such as "1.0.0".
std::string_view version();

// The games in this build.
std::vector<Title> game_titles();

struct Setting {
  std::string key;
  std::string value;
  int line = 0;  // for errors, where it came from a file
};

// Immutable, and cheap to copy. Its states and views keep it alive.
class AnyGame {
 public:
  // Settings of one list option are joined; any other option may be set once.
  static Result<AnyGame> create(std::string_view name, std::span<const Setting> settings);

  // Options as `key=value` or `key: value`, separated by semicolons, commas or line ends.
  static Result<AnyGame> create(std::string_view name, std::string_view options = {});

  const Title& title() const { return description().title; }
  const Facts& facts() const { return description().facts; }
  int players() const { return facts().players; }
  const std::vector<Option>& options() const { return description().options; }
  const Lexicon& lexicon() const { return description().lexicon; }
  const std::vector<ObservationField>& observation_layout() const {
    return description().observation_layout;
  }

  // The lesson, the components, and words for people.
  const Guide& guide() const { return engine_->presenter().guide(); }
  // What to put on an action's button. Needs an id of the game.
  std::string action_label(int action, SeatNames names = {}) const {
    return guide().action_label(lexicon(), action, names);
  }

  bool is_seat(Player player) const { return Range{0, players() - 1}.contains(to_int(player)); }

  AnyState start() const;
  // A position in the game's own short form, such as FEN. Letter case counts. In a game that has
  // none, the error's code is "no-position-text".
  Result<AnyState> parse_position(std::string_view text) const;

  // The same game under the same options.
  friend bool operator==(const AnyGame& a, const AnyGame& b);

  // For the library's own use.
  const detail::Engine& engine() const { return *engine_; }

 private:
  explicit AnyGame(std::shared_ptr<const detail::Engine> engine) : engine_(std::move(engine)) {}
  const detail::Description& description() const { return engine_->description(); }

  std::shared_ptr<const detail::Engine> engine_;
};

}  // namespace tablerules
