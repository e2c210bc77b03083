// All of Engine but its searches, simulations and batches, for any Game. Include the game's
// game.hpp first.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <type_traits>

#include <boost/core/no_exceptions_support.hpp>

#include "engine/adapter/describer.hpp"
#include "engine/adapter/encoder_of.hpp"
#include "engine/adapter/stepping.hpp"
#include "engine/catalog.hpp"
#include "tablerules/core/detail/loading.hpp"
#include "tablerules/play/detail/advice.hpp"

namespace tablerules::detail {

template <class G>
Player resolve(const G& game, const typename G::State& state, Player seat) {
  return seat == whoever ? game.to_move(state) : seat;
}

// `At` is the game's State or its View.
template <class G, class At>
class QueriesOn final : public Queries {
 public:
  explicit QueriesOn(const G& game) : game_(game) {}

  Player to_move(const Bytes& at) const override { return game_.to_move(unbox<At>(at)); }
  PlayerSet waiting_for(const Bytes& at) const override { return game_.waiting_for(unbox<At>(at)); }
  Row prompt(const Bytes& at) const override { return game_.prompt(unbox<At>(at)).row(); }

  int legal(const Bytes& at, Player seat, std::span<int> ids) const override {
    int count = 0;
    Unseal::with_menu(game_, unbox<At>(at), mover_of(at, seat), [&](const auto& menu) {
      count = menu.size();
      if (static_cast<std::size_t>(count) > ids.size()) return;
      write_ids(menu, ids.data());
    });
    return count;
  }

  std::optional<Row> check(const Bytes& at, Player seat, int id) const override {
    if (!is_id(game_, id)) return typename G::Refusal(refusals::NoSuchMove{}).row();
    const auto refusal =
        Unseal::judge(game_, unbox<At>(at), mover_of(at, seat), game_.move_unchecked(id));
    return refusal ? std::optional(refusal->row()) : std::nullopt;
  }

  std::optional<int> random_action(const Bytes& at, Player seat, Rng& rng) const override {
    std::optional<int> id;
    Unseal::with_menu(game_, unbox<At>(at), mover_of(at, seat), [&](const auto& menu) {
      id = game_.id_unchecked(pick<typename G::Move>(menu, rng));
    });
    return id;
  }

  void write_cells(const Bytes& at, Cell* cells) const override {
    CellWriter(game_.rules(), cells).write(*unbox<At>(at));
  }

  std::string picture(const Bytes& at) const override {
    return Describer<G>::picture(game_, unbox<At>(at));
  }

 private:
  template <class Menu>
  void write_ids(const Menu& menu, int* ids) const {
    const auto to_id = [this](typename G::Move move) { return game_.id_unchecked(move); };
    if constexpr (Spills<Menu>) {
      std::array<int, G::MoveList::static_capacity> room;  // the caller's has none to spare
      std::copy(room.data(), write_moves(menu, room.data(), to_id), ids);
    } else {
      write_moves(menu, ids, to_id);
    }
  }

  Player mover_of(const Bytes& at, Player seat) const {
    if constexpr (std::is_same_v<At, typename G::View>) {
      return unbox<At>(at).viewer();
    } else {
      return resolve(game_, unbox<At>(at), seat);
    }
  }

  const G& game_;
};

template <class G>
class SamplerOf final : public SamplerEngine {
 public:
  SamplerOf(const G& game, typename G::Sampler sampler)
      : game_(game), sampler_(std::move(sampler)) {}
  void draw(Rng& rng, Bytes& state) const override { box(game_.resample(sampler_, rng), state); }
  void draw(SecureRng& rng, Bytes& state) const override {
    if constexpr (requires { sampler_.draw(game_.rules(), rng); }) {
      box(game_.resample(sampler_, rng), state);
    } else {  // a game's sampler need only take an Rng
      Rng fresh = rng.fork();
      draw(fresh, state);
    }
  }

 private:
  const G& game_;
  typename G::Sampler sampler_;
};

// For a sampler that takes long to agree with a recall, and so has a Finder.
template <class Rules>
class SamplerInSteps final : public SamplerEngine {
  using G = Game<Rules>;

 public:
  SamplerInSteps(const G& game, const typename G::View& view, const Recall<Rules>& recall)
      : game_(game), finder_(game.rules(), *view, view.viewer(), recall) {}

  Result<bool> prepare() override {
    if (finder_.step()) return true;
    typename G::Sampler sampler = finder_.take();
    if (!sampler.fits()) return misfit(sampler);
    found_.emplace(game_, std::move(sampler));
    return false;
  }
  void draw(Rng& rng, Bytes& state) const override { found_->draw(rng, state); }
  void draw(SecureRng& rng, Bytes& state) const override { found_->draw(rng, state); }

 private:
  const G& game_;
  typename G::Sampler::Finder finder_;
  std::optional<SamplerOf<G>> found_;
};

template <class Rules>
class RulesAdapter : public Engine {
  using KeepsContract = decltype(require_contract<Rules>());  // so that its errors come first

 public:
  using G = Game<Rules>;
  using State = typename G::State;
  using View = typename G::View;

  explicit RulesAdapter(typename Describer<G>::Described&& made)
      : Engine(std::move(made.description)), game_(std::move(made.game)) {
    answer_with(on_states_, on_views_);
  }

  const Presenter& presenter() const final { return *presenter_; }
  const Encoder& encoder() const final { return encoder_; }

  void start(Bytes& state) const final { box(game_.start(), state); }

  Fault audit(const Bytes& state) const final {
    return find_fault(game_.rules(), *unbox<State>(state));
  }
  Fault load_state(const Cell* cells, Bytes& state) const final {
    return keep(state, [&] { return detail::load_state(game_, cells); });
  }
  Fault load_view(const Cell* cells, Player viewer, Bytes& view) const final {
    return keep(view,
                [&] { return detail::load_view(game_, cells, viewer, description().state_shape); });
  }
  std::optional<Error> parse_position(std::string_view text, Bytes& state) const final {
    const auto read = game_.parse_position(text);
    if (!read) return read.error();
    box(*read, state);
    return std::nullopt;
  }
  Result<std::string> position_text(const Bytes& state) const final {
    return game_.position_text(unbox<State>(state));
  }
  void lift_limits(Bytes& state) const final {
    box(game_.without_limits(unbox<State>(state)), state);
  }

  std::optional<int> nth(const Bytes& bytes, Player seat, int n) const final {
    const auto& state = unbox<State>(bytes);
    return id_of(game_, game_.nth_move(state, resolve(game_, state, seat), n));
  }

  std::vector<int> weights(const Bytes& bytes, Player seat) const final {
    const auto& state = unbox<State>(bytes);
    std::vector<int> list;
    game_.for_each_move(state, resolve(game_, state, seat),
                        [&](typename G::Move, int weight) { list.push_back(weight); });
    return list;
  }

  bool try_advance(Bytes& bytes, Player seat, int id) const final {
    if (!is_id(game_, id)) return false;
    auto& state = unbox<State>(bytes);
    const auto move = game_.move_unchecked(id);
    seat = resolve(game_, state, seat);
    if (!Unseal::allows(game_, state, seat, move)) return false;
    return all_or_nothing<G>(state, [&] {
      game_.advance_unchecked(state, seat, move);
      return true;
    });
  }

  Result<std::vector<Row>> events(const Bytes& bytes, Player seat, int id,
                                  Player viewer) const final {
    State state = unbox<State>(bytes);
    std::vector<typename G::Event> told;
    game_.advance_unchecked(state, resolve(game_, state, seat), game_.move_unchecked(id),
                            [&](const auto& event) { told.emplace_back(event, viewer); });
    std::vector<Row> rows;
    rows.reserve(told.size());
    for (const auto& event : told) rows.push_back(event.row());
    return rows;
  }

  int advance_to_decision(Bytes& bytes, Rng& rng) const final {
    auto& state = unbox<State>(bytes);
    return all_or_nothing<G>(state,
                             [&] { return tablerules::advance_to_decision(game_, state, rng); });
  }
  int advance_to_end(Bytes& state, Rng& rng) const final {
    return tablerules::advance_to_end(game_, unbox<State>(state), rng);
  }

  Scores scores(const Bytes& state) const final { return game_.scores(unbox<State>(state)); }
  PlayerSet winners(const Bytes& state) const final { return game_.winners(unbox<State>(state)); }
  Returns returns(const Bytes& state) const final { return game_.returns(unbox<State>(state)); }
  bool cut_short(const Bytes& state) const final { return game_.cut_short(unbox<State>(state)); }

  void view(const Bytes& state, Player viewer, Bytes& view) const final {
    box(game_.view(unbox<State>(state), viewer), view);
  }
  bool observe(const Bytes& view, std::span<Cell> out, Frame frame) const final {
    return game_.observe(unbox<View>(view), out, frame);
  }
  void unseal(Bytes& view) const final {
    box(Advice<Rules>(game_).unsealed(unbox<View>(view)), view);
  }
  bool recalls([[maybe_unused]] const Row& event) const final {
    if constexpr (HasRecall<Rules>) return Rules::recalls(G::Event::from_row(event));
    return false;
  }
  Result<std::unique_ptr<SamplerEngine>> begin_sampler(const Bytes& view,
                                                       std::span<const Row> recall) const final {
    using Made = std::unique_ptr<SamplerEngine>;
    const Recall<Rules> events = recall_of(view, recall);
    if constexpr (requires { typename G::Sampler::Finder; }) {
      return Made(std::make_unique<SamplerInSteps<Rules>>(game_, unbox<View>(view), events));
    } else {
      auto made = game_.sampler(unbox<View>(view), events);
      if (!made) return made.error();
      return Made(std::make_unique<SamplerOf<G>>(game_, *std::move(made)));
    }
  }

 protected:
  const G& game() const { return game_; }

  static Recall<Rules> recall_of(const Bytes& view, std::span<const Row> events) {
    Recall<Rules> recall(unbox<View>(view).viewer());
    for (const Row& event : events) recall.remember(G::Event::from_row(event));
    return recall;
  }

 private:
  // A position from outside may trip an assertion on its way to `fault`, by no bug of the game's.
  static Fault keep(Bytes& bytes, auto load) {
    Fault found;
    BOOST_TRY {
      const auto loaded = load();
      if (!loaded) return loaded.error();
      box(*loaded, bytes);
    }
    BOOST_CATCH(const FailedAssertion&) { found = "the rules cannot make sense of it"; }
    BOOST_CATCH_END
    return found;
  }

  G game_;
  QueriesOn<G, State> on_states_{game_};
  QueriesOn<G, View> on_views_{game_};
  std::unique_ptr<const Presenter> presenter_ = Describer<G>::presenter(game_);
  EncoderOf<Rules> encoder_{game_};
};

// `Made` is an Adapter or a Draft.
template <class Made>
class EntryOf final : public CatalogEntry {
  using G = typename Made::G;

 public:
  constexpr EntryOf() : CatalogEntry(G::title) {}

  std::vector<Option> defaults() const override { return Describer<G>::defaults(); }
  Result<std::shared_ptr<const Engine>> create(const std::vector<Option>& options) const override {
    auto made = Describer<G>::create(options);
    if (!made) return made.error();
    return std::shared_ptr<const Engine>(std::make_shared<Made>(std::move(*made)));
  }
};

template <class Made>
inline constexpr EntryOf<Made> entry_of;

}  // namespace tablerules::detail
