// A game as a network takes it. See docs/learning.md.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tablerules/play/encoding.hpp"
#include "tablerules/runtime/any_state.hpp"

namespace tablerules {
namespace detail {
struct Turn;
}  // namespace detail

// Features from 0 to 1, and compact actions, both from the viewer's side of the table. They are
// the same in every later release. Immutable, and cheap to copy.
class Encoding {
 public:
  static Result<Encoding> create(const AnyGame& game);

  const AnyGame& game() const { return game_; }
  int feature_size() const;
  int action_count() const;
  const std::vector<FeatureField>& layout() const;

  // These refuse a view of another game, and an array that is too short.
  std::optional<Error> features(const AnyView& view, std::span<float> out) const;
  std::optional<Error> mask(const AnyView& view, std::span<std::uint8_t> out) const;

  // Between the ids and the compact actions that are legal for the viewer.
  Result<int> compact(const AnyView& view, int id) const;
  Result<int> expand(const AnyView& view, int action) const;

  // For the library's own use: the same on the bytes of a view, which they trust.
  void write_features(const detail::Bytes& view, float* out) const;
  void write_mask(const detail::Bytes& view, std::uint8_t* out) const;
  int compact_of(const detail::Bytes& view, Player viewer, int legal_id) const;
  int id_of(const detail::Bytes& view, Player viewer, int action) const;  // or -1; may be illegal
  bool actions_need_view() const;  // or else the last two do not read it
  bool actions_are_ids() const;    // or even the viewer
  // A row for each turn's viewer, which is quicker. Either array may be empty.
  void write_rows(std::span<const detail::Turn> turns, std::span<float> features,
                  std::span<std::uint8_t> masks) const;

 private:
  struct Plan;

  Encoding(AnyGame game, std::shared_ptr<const Plan> plan)
      : game_(std::move(game)), plan_(std::move(plan)) {}

  AnyGame game_;
  std::shared_ptr<const Plan> plan_;
};

// The sizes and the layout.
std::string to_json(const Encoding& encoding);

}  // namespace tablerules
