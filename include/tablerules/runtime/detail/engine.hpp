// The seam between a game's templates and the code that knows no game.
// src/engine/adapter/adapter.hpp implements it; AnyGame, AnyState and AnyView are its public face.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "tablerules/core/facts.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/core/shape.hpp"
#include "tablerules/play/totals.hpp"
#include "tablerules/text/lexicon.hpp"

namespace tablerules::detail {

// Room for any game's state or view.
struct Bytes {
  alignas(8) std::array<std::byte, 512> data;
};

template <class T>
const T& unbox(const Bytes& bytes) {
  return *std::launder(reinterpret_cast<const T*>(bytes.data.data()));
}

template <class T>
T& unbox(Bytes& bytes) {
  return *std::launder(reinterpret_cast<T*>(bytes.data.data()));
}

template <class T>
void box(const T& value, Bytes& bytes) {
  static_assert(sizeof(T) <= sizeof(Bytes), "a position or a sight may take up to 496 bytes");
  static_assert(std::has_unique_object_representations_v<T>);
  new (bytes.data.data()) T(value);
}

struct Description {
  Title title;
  Facts facts;
  std::vector<Option> options;
  Lexicon lexicon;
  Shape state_shape;
  Shape view_shape;
  std::vector<ObservationField> observation_layout;
  std::size_t state_size;
  std::size_t view_size;
  bool has_recall;
  bool has_refuse;  // or else it gives only the common refusals, and NotOffered
};

// What any call on an outside game throws if an assertion fails in it, or it throws itself.
struct BrokenGame : std::runtime_error {
  using runtime_error::runtime_error;
};

class Interface {
 public:
  Interface() = default;
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;
  virtual ~Interface() = default;
};

// What a state and a view can both answer. A view ignores `seat`, and answers for its viewer.
class Queries : public Interface {
 public:
  virtual Player to_move(const Bytes& at) const = 0;
  virtual PlayerSet waiting_for(const Bytes& at) const = 0;
  virtual Row prompt(const Bytes& at) const = 0;
  // Gives the number of moves, and writes their ids only if all fit.
  virtual int legal(const Bytes& at, Player seat, std::span<int> ids) const = 0;
  virtual std::optional<Row>(check)(const Bytes& at, Player seat, int id) const = 0;
  virtual std::optional<int> random_action(const Bytes& at, Player seat, Rng& rng) const = 0;
  virtual void write_cells(const Bytes& at, Cell* cells) const = 0;
  virtual std::string picture(const Bytes& at) const = 0;
};

class SamplerEngine : public Interface {
 public:
  // Takes a short step towards being able to draw, and gives whether more are needed.
  virtual Result<bool> prepare() { return false; }
  virtual void draw(Rng& rng, Bytes& state) const = 0;
  virtual void draw(SecureRng& rng, Bytes& state) const = 0;
};

class SearchEngine : public Interface {
 public:
  virtual void limit_memory(std::size_t bytes) = 0;  // before the first run
  // Likewise: it tries only these legal actions. A network's search ignores it.
  virtual void confine(std::span<const int> /*actions*/) {}
  virtual int run(int slice) = 0;  // gives the iterations left
  virtual int step() = 0;          // likewise
  virtual std::optional<int> best() const = 0;
  virtual std::vector<MoveStats<int>> stats() const = 0;
};

class Adviser;
class Encoder;
class Presenter;
class Stepper;

class Engine : public Interface {
 public:
  explicit Engine(Description description) : description_(std::move(description)) {}

  const Description& description() const { return description_; }
  const Queries& states() const { return *states_; }
  const Queries& views() const { return *views_; }

  virtual const Presenter& presenter() const = 0;
  virtual const Encoder& encoder() const = 0;
  virtual const Stepper& stepper() const = 0;
  virtual const Adviser* adviser() const { return nullptr; }  // only a draft has one

  virtual void start(Bytes& state) const = 0;
  virtual Fault audit(const Bytes& state) const = 0;  // for tests: the game's own invariants
  virtual Fault load_state(const Cell* cells, Bytes& state) const = 0;
  virtual Fault load_view(const Cell* cells, Player viewer, Bytes& view) const = 0;
  virtual std::optional<Error> parse_position(std::string_view text, Bytes& state) const = 0;
  virtual Result<std::string> position_text(const Bytes& state) const = 0;
  virtual void lift_limits(Bytes& state) const = 0;

  virtual std::optional<int> nth(const Bytes& state, Player seat, int n) const = 0;
  virtual std::vector<int> weights(const Bytes& state, Player seat) const = 0;
  virtual bool try_advance(Bytes& state, Player seat, int id) const = 0;
  virtual Result<std::vector<Row>> events(const Bytes& state, Player seat, int id,
                                          Player viewer) const = 0;
  virtual int advance_to_decision(Bytes& state, Rng& rng) const = 0;
  virtual int advance_to_end(Bytes& state, Rng& rng) const = 0;

  virtual Scores scores(const Bytes& state) const = 0;
  virtual PlayerSet winners(const Bytes& state) const = 0;
  virtual Returns returns(const Bytes& state) const = 0;
  virtual bool cut_short(const Bytes& state) const = 0;

  virtual void view(const Bytes& state, Player viewer, Bytes& view) const = 0;
  virtual bool observe(const Bytes& view, std::span<Cell> out, Frame frame) const = 0;
  virtual void unseal(Bytes& view) const = 0;  // as a search starts from it: see before_bids
  virtual bool recalls(const Row& event) const = 0;
  // `recall` holds events that the view's viewer was told. The first must yet be prepared.
  virtual Result<std::unique_ptr<SamplerEngine>> begin_sampler(
      const Bytes& view, std::span<const Row> recall) const = 0;
  Result<std::unique_ptr<SamplerEngine>> sampler(const Bytes& view,
                                                 std::span<const Row> recall) const {
    auto made = begin_sampler(view, recall);
    while (made) {
      const Result<bool> more = (*made)->prepare();
      if (!more) return more.error();
      if (!*more) break;
    }
    return made;
  }
  virtual std::unique_ptr<SearchEngine> search(const Bytes& view, Bot bot, Rng rng,
                                               std::span<const Row> recall) const = 0;

  virtual std::uint64_t perft(const Bytes& state, int depth) const = 0;
  virtual Totals simulate(const Bytes& state, const Plan& plan, std::uint64_t first,
                          std::uint64_t count, std::vector<int>* log) const = 0;
  // The totals of game `number`, had it gone by these actions, which are legal and end it.
  virtual Totals tally(const Bytes& state, const Plan& plan, std::uint64_t number,
                       std::span<const int> actions) const = 0;

 protected:
  void answer_with(const Queries& states, const Queries& views) {
    states_ = &states;
    views_ = &views;
  }

 private:
  Description description_;
  const Queries* states_ = nullptr;
  const Queries* views_ = nullptr;
};

}  // namespace tablerules::detail
