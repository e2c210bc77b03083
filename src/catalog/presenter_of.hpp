// Presenter, for any Game.
#pragma once

#include <mutex>
#include <optional>

#include "tablerules/runtime/presenter.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::detail {

template <class G>
class PresenterOf final : public Presenter {
  using View = typename G::View;

 public:
  explicit PresenterOf(const G& game) : game_(game) {}

  // Made when first asked for: every view that is loaded makes a game, and few need this.
  const Guide& guide() const override {
    const std::lock_guard lock(making_);
    if (!guide_) guide_ = tablerules::guide(game_);
    return *guide_;
  }

  Figures derived_of_state(const Bytes& state) const override {
    return tablerules::derived(game_, unbox<typename G::State>(state));
  }
  Figures derived(const Bytes& view) const override {
    return tablerules::derived(game_, unbox<View>(view));
  }
  SeenScores scores(const Bytes& view) const override {
    return tablerules::scores(game_, unbox<View>(view));
  }
  PlayerSet winners(const Bytes& view) const override {
    return tablerules::winners(game_, unbox<View>(view));
  }

  Preview<Row> preview(const Bytes& view, int id) const override {
    const auto typed = tablerules::preview(game_, unbox<View>(view), game_.move_unchecked(id));
    Preview<Row> rows{{}, typed->cost, typed->complete};
    for (const auto& event : typed->events) rows.events.push_back(event.row());
    return rows;
  }

 private:
  const G& game_;
  mutable std::mutex making_;
  mutable std::optional<Guide> guide_;
};

}  // namespace tablerules::detail
