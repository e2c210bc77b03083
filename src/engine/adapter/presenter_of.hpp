// Presenter, for any Game.
#pragma once

#include <atomic>
#include <memory>

#include "tablerules/runtime/detail/presenter.hpp"
#include "tablerules/text/client.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::detail {

template <class G>
class PresenterOf final : public Presenter {
  using View = typename G::View;

 public:
  explicit PresenterOf(const G& game) : game_(game) {}
  ~PresenterOf() override { delete guide_.load(); }

  // Made when first asked for: few programs need it. Threads that race each make one, since a
  // lock could be inherited, held, by a forked child.
  const Guide& guide() const override {
    const Guide* first = guide_;
    if (first != nullptr) return *first;
    auto made = std::make_unique<const Guide>(tablerules::guide(game_));
    return guide_.compare_exchange_strong(first, made.get()) ? *made.release() : *first;
  }

  Figures derived_of_state(const Bytes& state) const override {
    return tablerules::derived(game_, unbox<typename G::State>(state));
  }
  Figures derived(const Bytes& view) const override {
    return tablerules::derived(game_, unbox<View>(view));
  }
  std::string svg_of_state(const Bytes& state) const override {
    return tablerules::svg(game_, unbox<typename G::State>(state));
  }
  std::string svg(const Bytes& view) const override {
    return tablerules::svg(game_, unbox<View>(view));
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
  mutable std::atomic<const Guide*> guide_ = nullptr;
};

}  // namespace tablerules::detail
