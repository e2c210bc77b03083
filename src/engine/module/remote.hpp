// The library's side of the seam: each Interface, answered by a module.
#pragma once

#include <atomic>
#include <exception>
#include <new>
#include <variant>

#include <boost/core/no_exceptions_support.hpp>

#include "engine/module/bug.hpp"
#include "engine/module/draft_loops.hpp"
#include "engine/module/seam.hpp"

namespace tablerules::detail::wire {

// An object in a module.
class Handle {
 public:
  // With a keeper, it owns the object.
  Handle(const Exports* module, const void* object, void* keeper = nullptr)
      : module_(module), object_(const_cast<void*>(object)), keeper_(keeper, module->let_go) {}

  template <auto Function>
  auto call(auto&&... arguments) const {
    using Of = Signature<decltype(Function)>;
    using Result = std::remove_cvref_t<typename Of::Result>;
    constexpr auto* types = static_cast<typename Of::Arguments*>(nullptr);
    if constexpr (std::is_void_v<Result>) {
      exchange<Function, void>(types, arguments...);
    } else if constexpr (IsInterface<Result>) {
      return Handle(module_, exchange<Function, const void*>(types, arguments...));
    } else if constexpr (IsInterface<std::remove_pointer_t<Result>>) {
      const void* const object = exchange<Function, const void*>(types, arguments...);
      return object != nullptr ? std::optional(Handle(module_, object)) : std::nullopt;
    } else {
      return exchange<Function, Result>(types, arguments...);
    }
  }

 private:
  template <auto Function, class Result, class... Arguments>
  auto exchange(std::tuple<Arguments...>* /*types*/, auto&... arguments) const {
    Writer out;
    (Arguments::send(out, arguments), ...);
    std::optional<std::conditional_t<std::is_void_v<Result>, std::monostate, Result>> result;
    run(Functions::index_of<Named<Function>>, out, [&]([[maybe_unused]] Reader& in) {
      if constexpr (std::is_void_v<Result>) {
        result.emplace();
      } else {
        result.emplace(in.get<Result>());
      }
      (Arguments::take_back(in, arguments), ...);
    });
    return *std::move(result);
  }

  // The reply comes from within the module's frames, so an exception waits until they are gone.
  template <class Read>
  void run(int function, const Writer& arguments, Read read) const {
    struct Caller {
      Read& read;
      const Exports* module;
      std::exception_ptr thrown{};
    } caller{read, module_};
    const Reply reply = [](void* context, std::int32_t outcome, const void* bytes) {
      Caller& waiting = *static_cast<Caller*>(context);
      BOOST_TRY {
        if (outcome != Outcome::returned) rethrow(*waiting.module, outcome, bytes);
        Reader in(bytes, waiting.module);
        waiting.read(in);
      }
      BOOST_CATCH(...) { waiting.thrown = std::current_exception(); }
      BOOST_CATCH_END
    };
    module_->functions[function](object_, arguments.data(), reply, &caller);
    if (caller.thrown) std::rethrow_exception(caller.thrown);
  }

  [[noreturn]] static void rethrow(const Exports& module, std::int32_t outcome,
                                   const void* message) {
    if (outcome != Outcome::out_of_memory) {
      report_bug({module.name, module.name_size}, static_cast<const char*>(message));
    }
#ifdef BOOST_NO_EXCEPTIONS
    give_up("out of memory");
#else
    throw std::bad_alloc();
#endif
  }

  const Exports* module_;
  void* object_;
  std::unique_ptr<void, void (*)(void*)> keeper_;
};

template <class Base>
class Proxy : public Base {
 public:
  using Handle = wire::Handle;
  explicit Proxy(Handle handle) : handle_(std::move(handle)) {}

 protected:
  Proxy(Handle& handle, auto&& base)
      : Base(std::forward<decltype(base)>(base)), handle_(std::move(handle)) {}

  template <auto Function>
  auto call(auto&&... arguments) const {
    return handle_.template call<Function>(arguments...);
  }

 private:
  Handle handle_;
};

// clang-format off

template <>
class Remote<Queries> final : public Proxy<Queries> {
 public:
  using Proxy::Proxy;
  Player to_move(const Bytes& at) const override { return call<&Queries::to_move>(at); }
  PlayerSet waiting_for(const Bytes& at) const override { return call<&Queries::waiting_for>(at); }
  Row prompt(const Bytes& at) const override { return call<&Queries::prompt>(at); }
  int legal(const Bytes& at, Player seat, std::span<int> ids) const override { return call<&Queries::legal>(at, seat, ids); }
  std::optional<Row> check(const Bytes& at, Player seat, int id) const override { return call<&Queries::check>(at, seat, id); }
  std::optional<int> random_action(const Bytes& at, Player seat, Rng& rng) const override { return call<&Queries::random_action>(at, seat, rng); }
  void write_cells(const Bytes& at, Cell* cells) const override { call<&Queries::write_cells>(at, cells); }
  std::string picture(const Bytes& at) const override { return call<&Queries::picture>(at); }
};

template <>
class Remote<SamplerEngine> final : public Proxy<SamplerEngine> {
 public:
  using Proxy::Proxy;
  Result<bool> prepare() override { return call<&SamplerEngine::prepare>(); }
  void draw(Rng& rng, Bytes& state) const override { call<draw_with<Rng>>(rng, state); }
  void draw(SecureRng& rng, Bytes& state) const override { call<draw_with<SecureRng>>(rng, state); }
};

template <>
class Remote<SearchEngine> final : public Proxy<SearchEngine> {
 public:
  using Proxy::Proxy;
  void limit_memory(std::size_t bytes) override { call<&SearchEngine::limit_memory>(bytes); }
  void confine(std::span<const int> actions) override { call<&SearchEngine::confine>(actions); }
  int run(int slice) override { return call<&SearchEngine::run>(slice); }
  int step() override { return call<&SearchEngine::step>(); }
  std::optional<int> best() const override { return call<&SearchEngine::best>(); }
  std::vector<MoveStats<int>> stats() const override { return call<&SearchEngine::stats>(); }
};

template <>
class Remote<Presenter> final : public Proxy<Presenter> {
 public:
  using Proxy::Proxy;
  Figures derived_of_state(const Bytes& state) const override { return call<&Presenter::derived_of_state>(state); }
  Figures derived(const Bytes& view) const override { return call<&Presenter::derived>(view); }
  SeenScores scores(const Bytes& view) const override { return call<&Presenter::scores>(view); }
  PlayerSet winners(const Bytes& view) const override { return call<&Presenter::winners>(view); }
  Preview<Row> preview(const Bytes& view, int id) const override { return call<&Presenter::preview>(view, id); }
  std::string svg_of_state(const Bytes& state) const override { return call<&Presenter::svg_of_state>(state); }
  std::string svg(const Bytes& view) const override { return call<&Presenter::svg>(view); }

  ~Remote() override { delete guide_.load(); }

  // Without a lock, as in PresenterOf.
  const Guide& guide() const override {
    const Guide* first = guide_;
    if (first != nullptr) return *first;
    auto copy = std::make_unique<const Guide>(call<&Presenter::guide>());
    return guide_.compare_exchange_strong(first, copy.get()) ? *copy.release() : *first;
  }

 private:
  mutable std::atomic<const Guide*> guide_ = nullptr;
};

template <>
class Remote<Encoder> final : public Proxy<Encoder> {
 public:
  using Proxy::Proxy;
  FeatureLayout layout() const override { return call<&Encoder::layout>(); }
  void write_features(const Bytes& view, std::span<float> zeros) const override { call<&Encoder::write_features>(view, zeros); }
  int relative(Player side, int id) const override { return call<&Encoder::relative>(side, id); }
  int actions() const override { return call<&Encoder::actions>(); }
  void write_mask(const Bytes& view, std::span<std::uint8_t> zeros) const override { call<&Encoder::write_mask>(view, zeros); }
  int compact(const Bytes& view, int legal_id) const override { return call<&Encoder::compact>(view, legal_id); }
  int expand(const Bytes& view, int action) const override { return call<&Encoder::expand>(view, action); }
  void evaluate(const Bytes& state, std::span<float> by_seat) const override { call<&Encoder::evaluate>(state, by_seat); }
};

template <>
class Remote<Stepper> final : public Proxy<Stepper> {
 public:
  using Proxy::Proxy;
  std::size_t accept(std::span<Turn> turns) const override { return call<&Stepper::accept>(turns); }
  void play(std::span<Turn> turns) const override { call<&Stepper::play>(turns); }
  void look(std::span<const Turn> turns, std::span<Bytes> views) const override { call<&Stepper::look>(turns, views); }
  void observe(std::span<const Bytes> views, std::span<Cell> out, Frame frame) const override { call<&Stepper::observe>(views, out, frame); }
  void mark_legal(std::span<const Bytes> views, std::span<std::uint8_t> zeros, std::span<const int> places) const override { call<&Stepper::mark_legal>(views, zeros, places); }
  bool encode(std::span<const Turn> turns, std::span<const Scale> scales, std::span<float> features, std::span<const int> places, std::span<std::uint8_t> masks) const override { return call<&Stepper::encode>(turns, scales, features, places, masks); }
  bool is_quick(Bot bot) const override { return call<&Stepper::is_quick>(bot); }
  int quick_action(const Bytes& state, Player seat, Bot bot, Rng& rng) const override { return call<&Stepper::quick_action>(state, seat, bot, rng); }
};

template <>
class Remote<Adviser> final : public Proxy<Adviser> {
 public:
  using Proxy::Proxy;
  SearchTuning tuning() const override { return call<&Adviser::tuning>(); }
  bool has_policy() const override { return call<&Adviser::has_policy>(); }
  Player viewer(const Bytes& view) const override { return call<&Adviser::viewer>(view); }
  void advance(Bytes& state, Player seat, int id) const override { call<&Adviser::advance>(state, seat, id); }
  std::uint64_t key(const Bytes& state, Player seat) const override { return call<&Adviser::key>(state, seat); }
  void appeals(const Bytes& state, Player seat, Rng& rng, std::span<int> by_move) const override { call<&Adviser::appeals>(state, seat, rng, by_move); }
  int policy_move(const Bytes& state, Player seat, Rng& rng) const override { return call<&Adviser::policy_move>(state, seat, rng); }
  void roll_out(Bytes& state, Streams& luck) const override { call<&Adviser::roll_out>(state, luck); }
  int worth(const Bytes& state, Player seat) const override { return call<&Adviser::worth>(state, seat); }
};

template <>
class Remote<Engine> final : public Proxy<Engine> {
 public:
  explicit Remote(Handle handle) : Proxy(handle, handle.call<&Engine::description>()) {
    answer_with(states_, views_);
    if (auto adviser = call<&Engine::adviser>()) {
      draft_ = DraftLoops::over(*this, std::make_unique<Remote<Adviser>>(*std::move(adviser)));
    } else {
      stepper_.emplace(call<&Engine::stepper>());
    }
  }

  const Presenter& presenter() const override { return presenter_; }
  const Encoder& encoder() const override { return encoder_; }
  const Stepper& stepper() const override { return draft_ ? draft_->stepper() : *stepper_; }
  void start(Bytes& state) const override { call<&Engine::start>(state); }
  Fault audit(const Bytes& state) const override { return call<&Engine::audit>(state); }
  Fault load_state(const Cell* cells, Bytes& state) const override { return call<&Engine::load_state>(cells, state); }
  Fault load_view(const Cell* cells, Player viewer, Bytes& view) const override { return call<&Engine::load_view>(cells, viewer, view); }
  std::optional<Error> parse_position(std::string_view text, Bytes& state) const override { return call<&Engine::parse_position>(text, state); }
  Result<std::string> position_text(const Bytes& state) const override { return call<&Engine::position_text>(state); }
  void lift_limits(Bytes& state) const override { call<&Engine::lift_limits>(state); }
  std::optional<int> nth(const Bytes& state, Player seat, int n) const override { return call<&Engine::nth>(state, seat, n); }
  std::vector<int> weights(const Bytes& state, Player seat) const override { return call<&Engine::weights>(state, seat); }
  bool try_advance(Bytes& state, Player seat, int id) const override { return call<&Engine::try_advance>(state, seat, id); }
  Result<std::vector<Row>> events(const Bytes& state, Player seat, int id, Player viewer) const override { return call<&Engine::events>(state, seat, id, viewer); }
  int advance_to_decision(Bytes& state, Rng& rng) const override { return call<&Engine::advance_to_decision>(state, rng); }
  int advance_to_end(Bytes& state, Rng& rng) const override { return call<&Engine::advance_to_end>(state, rng); }
  Scores scores(const Bytes& state) const override { return call<&Engine::scores>(state); }
  PlayerSet winners(const Bytes& state) const override { return call<&Engine::winners>(state); }
  Returns returns(const Bytes& state) const override { return call<&Engine::returns>(state); }
  bool cut_short(const Bytes& state) const override { return call<&Engine::cut_short>(state); }
  void view(const Bytes& state, Player viewer, Bytes& view) const override { call<&Engine::view>(state, viewer, view); }
  bool observe(const Bytes& view, std::span<Cell> out, Frame frame) const override { return call<&Engine::observe>(view, out, frame); }
  void unseal(Bytes& view) const override { call<&Engine::unseal>(view); }
  bool recalls(const Row& event) const override { return call<&Engine::recalls>(event); }
  Result<std::unique_ptr<SamplerEngine>> begin_sampler(const Bytes& view, std::span<const Row> recall) const override { return call<&Engine::begin_sampler>(view, recall); }
  std::unique_ptr<SearchEngine> search(const Bytes& view, Bot bot, Rng rng, std::span<const Row> recall) const override { return draft_ ? draft_->search(view, bot, rng, recall) : call<&Engine::search>(view, bot, rng, recall); }
  std::uint64_t perft(const Bytes& state, int depth) const override { return draft_ ? draft_->perft(state, depth) : call<&Engine::perft>(state, depth); }
  Totals simulate(const Bytes& state, const Plan& plan, std::uint64_t first, std::uint64_t count, std::vector<int>* log) const override { return draft_ ? draft_->simulate(state, plan, first, count, log) : call<&Engine::simulate>(state, plan, first, count, log); }
  Totals tally(const Bytes& state, const Plan& plan, std::uint64_t number, std::span<const int> actions) const override { return draft_ ? draft_->tally(state, plan, number, actions) : call<&Engine::tally>(state, plan, number, actions); }

 private:
  Remote<Queries> states_{call<&Engine::states>()};
  Remote<Queries> views_{call<&Engine::views>()};
  Remote<Presenter> presenter_{call<&Engine::presenter>()};
  Remote<Encoder> encoder_{call<&Engine::encoder>()};
  std::optional<Remote<Stepper>> stepper_;  // or else
  std::unique_ptr<const DraftLoops> draft_;
};

template <>
class Remote<CatalogEntry> final : public Proxy<CatalogEntry> {
 public:
  explicit Remote(Handle handle) : Proxy(handle, handle.call<&CatalogEntry::heading>()) {}
  std::vector<Option> defaults() const override { return call<&CatalogEntry::defaults>(); }
  Result<std::shared_ptr<const Engine>> create(const std::vector<Option>& options) const override { return call<&CatalogEntry::create>(options); }
};

// clang-format on

}  // namespace tablerules::detail::wire
