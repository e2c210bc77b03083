// Holds a game to core/rules.hpp at compile time, with one sentence for each way to miss it.
//
// An optional hook is found by trying to call it, so one with a slightly wrong signature would be
// passed over in silence. Each is therefore also tried in the ways that it is likely to be
// miswritten.
#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

#include "tablerules/core/rules.hpp"

namespace tablerules::detail {

struct Anything {
  template <class T>
  operator T&() const;
};

template <class Hook, class Result, class... Arguments>
concept Gives = std::is_invocable_v<Hook, Arguments...> &&
    (std::is_same_v<Result, Anything> ||
     std::is_same_v<std::invoke_result_t<Hook, Arguments...>, Result>);

// Whether anything of the hook's name takes a position, with or without the rules, or is a member.
template <class Hook, class R, class Result = Anything, class P = typename R::Position&>
concept Mentioned =
    Hook::template is_member<R> || Gives<Hook, Result, R&, P> || Gives<Hook, Result, P> ||
    Gives<Hook, Result, P, R&> || Gives<Hook, Result, R&, P, Anything> ||
    Gives<Hook, Result, P, Anything> || Gives<Hook, Result, R&, P, Anything, Anything> ||
    Gives<Hook, Result, P, Anything, Anything> || Gives<Hook, Result, R&, Anything, P>;

// The hook takes exactly these arguments and gives `Result`, or else there is no trace of it.
template <class Hook, class R, class Result, class... Arguments>
concept RightOrAbsent = Gives<Hook, Result, const R&, Arguments...> ||
    !(std::is_invocable_v<Hook, const R&, Arguments...> || std::is_invocable_v<Hook, R&> ||
      Mentioned<Hook, R>);

// NAME_hook calls whatever has that name beside the rules, with any arguments.
#define TABLERULES_HOOK(name)                                                  \
  struct name##_hook {                                                         \
    template <class... Arguments>                                              \
    auto operator()(Arguments&&... arguments) const                            \
        -> decltype(name(std::forward<Arguments>(arguments)...));              \
    template <class R>                                                         \
    static constexpr bool is_member = requires {                               \
      requires !std::is_member_object_pointer_v<decltype(&R::name)>;           \
      requires !std::is_object_v<std::remove_pointer_t<decltype(&R::name)>> || \
          std::is_member_function_pointer_v<decltype(&R::name)>;               \
    };                                                                         \
  }

TABLERULES_HOOK(complete);
TABLERULES_HOOK(evaluate);
TABLERULES_HOOK(payoff);
TABLERULES_HOOK(payoff_scale);
TABLERULES_HOOK(rollout_move);
TABLERULES_HOOK(search_tuning);
TABLERULES_HOOK(sight);
TABLERULES_HOOK(victors);
TABLERULES_HOOK(waiting);

template <class R, class At>
constexpr void require_answers() {
  using Seen = const At&;
  static_assert(
      requires(const R& rules, Seen at) {
        { mover(rules, at) } -> std::same_as<Player>;
      },
      "write Player mover(const Rules&, const Position&), and for a Sight too if there is one");
  static_assert(
      requires(const R& rules, Seen at) {
        { ask(rules, at) } -> std::same_as<typename R::Prompt>;
      },
      "write Prompt ask(const Rules&, const Position&), and for a Sight too if there is one");
  static_assert(
      requires(const R& rules, Seen at, AnyVisitor use) { offer(rules, at, Player{}, use); },
      "write offer(const Rules&, const Position&, Player, auto&& use), and for a Sight too");
  static_assert(
      requires(const R& rules, Seen at, typename R::Move move) {
        { refuse(rules, at, Player{}, move) } -> std::same_as<std::optional<typename R::Refusal>>;
      },
      "write std::optional<Refusal> refuse(const Rules&, const Position&, Player, Move), and for a "
      "Sight too");
  // Only a parameter that is a copy, or const, takes both a temporary and empty braces.
  static_assert(
      requires(const R& rules, At& at, AnyVisitor field) { describe(rules, at, field); } &&
          !requires(const R& rules, AnyVisitor field) {
            describe(rules, At{}, field);
            describe(rules, {}, field);
          },
      "write describe(const Rules&, Position&, auto& field), and for a Sight too if there is one");
  static_assert(
      !requires(const R& rules) {
        { complete(rules, At{}) } -> std::same_as<void>;
        complete(rules, {});
      },
      "write void complete(const Rules&, Position&): it must change the position, not a copy");
}

template <class R>
constexpr void require_secrets() {
  using Seen = const typename R::Position&;
  if constexpr (HasSecrets<R>) {
    require_answers<R, typename R::Sight>();
    static_assert(std::is_invocable_v<sight_hook, const R&, Seen, Player>,
                  "write Sight sight(const Rules&, const Position&, Player viewer)");
    static_assert(KeepsSecrets<R>,
                  "write Rules::Sampler(const Rules&, const Sight&, Player viewer), with "
                  "bool fits() const and Position draw(const Rules&, auto& engine) const");
    static_assert(std::is_invocable_v<waiting_hook, const R&, Seen> ==
                      std::is_invocable_v<waiting_hook, const R&, const typename R::Sight&>,
                  "waiting must take a Sight as well as a Position");
  } else {
    static_assert(
        !std::is_invocable_v<sight_hook, const R&, Seen, Player> &&
            !requires { typename R::Sampler; },
        "a game with sight() or a Sampler must name its Rules::Sight");
  }
}

template <class R>
constexpr void require_optional_hooks() {
  using Position = typename R::Position;
  using Seen = const Position&;
  static_assert(RightOrAbsent<waiting_hook, R, PlayerSet, Seen>,
                "write PlayerSet waiting(const Rules&, const Position&)");
  static_assert(RightOrAbsent<victors_hook, R, PlayerSet, Seen>,
                "write PlayerSet victors(const Rules&, const Position&)");
  static_assert(RightOrAbsent<evaluate_hook, R, int, Seen, Player>,
                "write int evaluate(const Rules&, const Position&, Player)");
  static_assert(RightOrAbsent<rollout_move_hook, R, typename R::Move, Seen, Player, Rng&>,
                "write Move rollout_move(const Rules&, const Position&, Player, Rng&)");
  static_assert(RightOrAbsent<search_tuning_hook, R, SearchTuning>,
                "write SearchTuning search_tuning(const Rules&)");
  static_assert(RightOrAbsent<payoff_scale_hook, R, PayoffScale>,
                "write PayoffScale payoff_scale(const Rules&)");
  static_assert(!HasPayoffs<R> || RightOrAbsent<payoff_hook, R, int, Seen, Player>,
                "write int payoff(const Rules&, const Position&, Player)");
  static_assert(
      std::is_invocable_v<complete_hook, const R&, Position&> || !Mentioned<complete_hook, R, void>,
      "write void complete(const Rules&, Position&)");
  static_assert(
      !requires { &R::create; } ||
          requires(const typename R::Options& options) { R::create(options).error(); },
      "write static Result<Rules> Rules::create(Options)");
}

template <class R>
constexpr void require_contract() {
  require_answers<R, typename R::Position>();
  require_secrets<R>();
  require_optional_hooks<R>();
  static_assert(
      !requires(const R& rules, typename R::Move move, NoEvents sink) {
        advance(rules, typename R::Position{}, Player{}, move, sink);
        advance(rules, {}, Player{}, move, sink);
      },
      "write advance(const Rules&, Position&, Player, Move, auto& sink): it must change the "
      "position");
  static_assert(GameRules<R>);
}

}  // namespace tablerules::detail
