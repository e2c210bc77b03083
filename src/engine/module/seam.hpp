// What a module exports, and the functions that are called through it.
//
// A new function of an Interface takes two lines: one in the list below, and one in remote.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/catalog.hpp"
#include "engine/module/wire.hpp"
#include "tablerules/runtime/detail/adviser.hpp"
#include "tablerules/runtime/detail/encoder.hpp"
#include "tablerules/runtime/detail/presenter.hpp"
#include "tablerules/runtime/detail/stepper.hpp"

namespace tablerules::detail::wire {

template <auto Function>
struct Named {};

template <auto... Functions>
using FunctionList = Kinds<Named<Functions>...>;

template <class Source>
inline constexpr void (SamplerEngine::*draw_with)(Source&, Bytes&) const = &SamplerEngine::draw;

// clang-format off
using Functions = FunctionList<
    &CatalogEntry::heading, &CatalogEntry::defaults, &CatalogEntry::create,

    &Engine::description, &Engine::states, &Engine::views, &Engine::presenter, &Engine::encoder,
    &Engine::stepper, &Engine::adviser,
    &Engine::start, &Engine::audit, &Engine::load_state, &Engine::load_view,
    &Engine::parse_position, &Engine::position_text, &Engine::lift_limits,
    &Engine::nth, &Engine::weights, &Engine::try_advance, &Engine::events,
    &Engine::advance_to_decision, &Engine::advance_to_end,
    &Engine::scores, &Engine::winners, &Engine::returns, &Engine::cut_short,
    &Engine::view, &Engine::observe, &Engine::unseal, &Engine::recalls, &Engine::begin_sampler,
    &Engine::search, &Engine::perft, &Engine::simulate, &Engine::tally,

    &Queries::to_move, &Queries::waiting_for, &Queries::prompt, &Queries::legal, &Queries::check,
    &Queries::random_action, &Queries::write_cells, &Queries::picture,

    &Presenter::guide, &Presenter::derived_of_state, &Presenter::derived, &Presenter::scores,
    &Presenter::winners, &Presenter::preview, &Presenter::svg_of_state, &Presenter::svg,

    &Encoder::layout, &Encoder::write_features, &Encoder::relative, &Encoder::actions,
    &Encoder::write_mask, &Encoder::compact, &Encoder::expand, &Encoder::evaluate,

    &Stepper::accept, &Stepper::play, &Stepper::look, &Stepper::observe, &Stepper::mark_legal,
    &Stepper::encode, &Stepper::is_quick, &Stepper::quick_action,

    &Adviser::tuning, &Adviser::has_policy, &Adviser::viewer, &Adviser::advance, &Adviser::key,
    &Adviser::appeals, &Adviser::policy_move, &Adviser::roll_out, &Adviser::worth,

    &SamplerEngine::prepare, draw_with<Rng>, draw_with<SecureRng>,
    &SearchEngine::limit_memory, &SearchEngine::run, &SearchEngine::step, &SearchEngine::best,
    &SearchEngine::stats, &SearchEngine::confine>;
// clang-format on

// It crosses as its number, since a linked module has a namespace of its own.
enum Outcome : std::int32_t { returned, out_of_memory, threw };

// Tells the seam's forms apart within one release. The thousands rise when what crosses changes.
inline constexpr std::int32_t edition = 2000 + Functions::size;

extern "C" {

// Takes a function's result, or the message of its exception. The bytes last only for the call.
using Reply = void (*)(void* caller, std::int32_t outcome, const void* bytes);

using Served = void (*)(void* object, const void* arguments, Reply reply, void* caller);

// The first two fields stay as they are in every release, and the rest may change with either.
struct Exports {
  const char* release;  // major and minor, such as "1.0"
  std::int32_t edition;
  const Served* functions;  // in the order of the list
  const void* game;         // a CatalogEntry
  void (*let_go)(void* keeper);
  const char* name;  // the game's
  std::size_t name_size;
};
}

Exports exports(const CatalogEntry& game, const char* release);  // in exports.hpp

// How an argument crosses. What C could declare goes by address, and the rest as a copy.
template <class Parameter>
struct Argument {
  using Value = std::remove_cvref_t<Parameter>;
  static_assert(!std::is_reference_v<Parameter> ||
                    std::is_const_v<std::remove_reference_t<Parameter>>,
                "take a pointer, so that the change is sent back");

  static void send(Writer& out, const Value& value) { out.put(value); }
  explicit Argument(Reader& in) : value(in.get<Value>()) {}
  Value& get() { return value; }
  void send_back(Writer& /*out*/) const {}
  static void take_back(Reader& /*in*/, const Value& /*value*/) {}

  Value value;
};

template <Plain T>
struct Argument<T&> : Argument<T*> {
  using Argument<T*>::Argument;

  static void send(Writer& out, T& value) { out.put(&value); }
  T& get() { return *this->value; }
  static void take_back(Reader& /*in*/, T& /*value*/) {}
};

template <class T>
requires(!Plain<T>) struct Argument<T*> {
  using Copy = std::optional<std::remove_const_t<T>>;

  static void send(Writer& out, T* value) { out.put(value != nullptr ? Copy(*value) : Copy()); }
  explicit Argument(Reader& in) : value(in.get<Copy>()) {}
  T* get() { return value ? &*value : nullptr; }
  void send_back(Writer& out) const {
    if (!std::is_const_v<T> && value) out.put(*value);
  }
  static void take_back([[maybe_unused]] Reader& in, [[maybe_unused]] T* value) {
    if constexpr (!std::is_const_v<T>) {
      if (value != nullptr) *value = in.get<T>();
    }
  }

  Copy value;
};

template <class Pointer>
struct Signature;

template <class Returned, class Of, class... Parameters>
struct Signature<Returned (Of::*)(Parameters...)> {
  using Object = Of;
  using Result = Returned;
  using Arguments = std::tuple<Argument<Parameters>...>;
};

template <class Returned, class Of, class... Parameters>
struct Signature<Returned (Of::*)(Parameters...) const>
    : Signature<Returned (Of::*)(Parameters...)> {};

}  // namespace tablerules::detail::wire
