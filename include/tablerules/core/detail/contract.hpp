// Holds a game to core/rules.hpp at compile time, with one sentence for each way to miss it.
//
// An optional hook is found by trying to call it, so one with a slightly wrong signature would be
// passed over in silence. Each is therefore also tried in the ways that it is likely to be
// miswritten. A game's own helper may share a hook's name, so only what gives the hook's own type
// counts as an attempt at it.
//
// These functions return `auto`, which has the compiler check them before whatever else would fail.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "tablerules/core/detail/legality.hpp"
#include "tablerules/core/rules.hpp"

namespace tablerules::detail {

// NAME_hook calls whatever has that name beside the rules, and its Member whatever has it in them.
#define TABLERULES_HOOK(name)                                             \
  struct name##_hook {                                                    \
    template <class... Arguments>                                         \
    auto operator()(Arguments&&... arguments) const                       \
        -> decltype(name(std::forward<Arguments>(arguments)...));         \
    struct Member {                                                       \
      template <class R, class... Arguments>                              \
      auto operator()(R& rules, Arguments&&... arguments) const           \
          -> decltype(rules.name(std::forward<Arguments>(arguments)...)); \
    };                                                                    \
  }

TABLERULES_HOOK(before_bids);
TABLERULES_HOOK(complete);
TABLERULES_HOOK(create);
TABLERULES_HOOK(evaluate);
TABLERULES_HOOK(ever_legal);
TABLERULES_HOOK(fault);
TABLERULES_HOOK(known_position);
TABLERULES_HOOK(lift_limits);
TABLERULES_HOOK(move_appeal);
TABLERULES_HOOK(out_of_turns);
TABLERULES_HOOK(payoff);
TABLERULES_HOOK(payoff_scale);
TABLERULES_HOOK(read_position);
TABLERULES_HOOK(refuse);
TABLERULES_HOOK(rollout_move);
TABLERULES_HOOK(search_key);
TABLERULES_HOOK(search_tuning);
TABLERULES_HOOK(seat_appeal);
TABLERULES_HOOK(sight);
TABLERULES_HOOK(victors);
TABLERULES_HOOK(waiting);
TABLERULES_HOOK(write_position);

template <class T>
using Changeable = std::remove_cvref_t<T>&;

struct Anything {
  template <class T>
  operator T&() const;
};

// A parameter that is taken by value cannot take this.
template <class T>
struct Uncopyable : T {
  Uncopyable(const Uncopyable&) = delete;
};

template <class Hook, class Result, class... Arguments>
concept Gives = std::is_invocable_v<Hook, Arguments...> &&
    std::is_convertible_v<std::invoke_result_t<Hook, Arguments...>, Result> &&
    !std::is_floating_point_v<std::invoke_result_t<Hook, Arguments...>>;

// It has the hook's parameters, but another result or a `const` too few.
template <class Hook, class R, class Result, class... Arguments>
concept Miswritten = std::is_invocable_v<Hook, const R&, Arguments...> ||
    Gives<Hook, Result, R&, Changeable<Arguments>...>;

// It has the rules last, or not at all, or is a member of them.
template <class Hook, class R, class Result, class... Arguments>
concept Misplaced = Gives<Hook, Result, Changeable<Arguments>...> ||
                    Gives<Hook, Result, Changeable<Arguments>..., R&> ||
                    Gives<typename Hook::Member, Result, R&, Changeable<Arguments>...> ||
                    Gives<typename Hook::Member, Result, R&, R&, Changeable<Arguments>...>;

// The hook takes these arguments after the rules and gives `Result`, or else nothing tries to.
template <class Hook, class R, class Result, class... Arguments>
concept RightOrAbsent = Gives<Hook, Result, const R&, Arguments...> ||
    !(Miswritten<Hook, R, Result, Arguments...> || Misplaced<Hook, R, Result, Arguments...>);

template <class R, class At>
concept CompletesInPlace = !requires(const R& rules) {
  { complete(rules, At{}) } -> std::same_as<void>;
  complete(rules, {});
}
&&(std::is_invocable_v<complete_hook, const R&, At&> || !Gives<complete_hook, void, R&, At&>);

template <class R, class At, class Move = typename R::Move,
          class Answer = std::optional<typename DeclaredRefusals<R>::Type>>
concept TriesToRefuse = Miswritten<refuse_hook, R, Answer, const At&, Player, Move> ||
    Misplaced<refuse_hook, R, Answer, const At&, Player, Move> ||
    Gives<refuse_hook, Answer, R&, At&, Move> || Gives<refuse_hook, Answer, R&, At&, Move, Player>;

template <class R>
concept LiftsInPlace = RightOrAbsent<lift_limits_hook, R, void, typename R::Position&> &&
    !Gives<lift_limits_hook, void, const R&, typename R::Position>;

template <class R, class At>
constexpr auto require_answers() {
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
  static_assert(Refuses<R> ? Refuses<R, At> : !TriesToRefuse<R, At>,
                "write std::optional<Refusal> refuse(const Rules&, const Position&, Player, "
                "Move), and for a "
                "Sight too");
  // Only a parameter that is a copy, or const, takes both a temporary and empty braces.
  static_assert(
      requires(const R& rules, At& at, Uncopyable<AnyVisitor>& field) {
        describe(rules, at, field);
      } &&
          !requires(const R& rules, AnyVisitor field) {
            describe(rules, At{}, field);
            describe(rules, {}, field);
          },
      "write describe(const Rules&, Position&, auto& field), and for a Sight too if there is "
      "one");
  static_assert(CompletesInPlace<R, At>,
                "write void complete(const Rules&, Position&), and for a Sight too if it needs it");
}

template <class R>
constexpr auto require_course() {
  using Position = typename R::Position;
  static_assert(
      requires(const R& rules) {
        { bounds(rules) } -> std::same_as<Bounds>;
      },
      "write Bounds bounds(const Rules&)");
  static_assert(
      requires(const R& rules) {
        { opening(rules) } -> std::same_as<Position>;
      },
      "write Position opening(const Rules&)");
  static_assert(
      requires(const R& rules, const Position& position) {
        { score(rules, position, Player{}) } -> std::same_as<int>;
      },
      "write int score(const Rules&, const Position&, Player)");
  static_assert(
      FindsFaults<R> || (DeclaresSecrets<R> && !Miswritten<fault_hook, R, Fault, const Position&> &&
                         !Misplaced<fault_hook, R, Fault, const Position&>),
      "write Fault fault(const Rules&, const Position&)");
  static_assert(
      requires(const R& rules, Position& position, typename R::Move move,
               Uncopyable<NoEvents>& sink) { advance(rules, position, Player{}, move, sink); } &&
          !requires(const R& rules, typename R::Move move, NoEvents sink) {
            advance(rules, Position{}, Player{}, move, sink);
            advance(rules, {}, Player{}, move, sink);
          },
      "write advance(const Rules&, Position&, Player, Move, auto& sink), with both references");
}

template <class R>
constexpr auto require_secrets() {
  using Seen = const typename R::Position&;
  if constexpr (HasSecrets<R>) {
    using Sight = typename R::Sight;
    require_answers<R, Sight>();
    static_assert(Gives<sight_hook, Sight, const R&, Seen, Player>,
                  "write Sight sight(const Rules&, const Position&, Player viewer)");
    static_assert(
        requires(const R& rules, const Sight& seen, const typename R::Sampler& sampler,
                 Uncopyable<Rng>& engine) {
          requires std::is_constructible_v<typename R::Sampler, const R&, const Sight&, Player>;
          { sampler.fits() } -> std::convertible_to<bool>;
          { sampler.draw(rules, engine) } -> std::convertible_to<typename R::Position>;
        },
        "write Rules::Sampler(const Rules&, const Sight&, Player viewer), with "
        "bool fits() const and Position draw(const Rules&, auto& engine) const");
    static_assert(std::is_invocable_v<waiting_hook, const R&, Seen> ==
                      std::is_invocable_v<waiting_hook, const R&, const Sight&>,
                  "waiting must take a Sight as well as a Position");
    static_assert(RightOrAbsent<before_bids_hook, R, Sight, const Sight&>,
                  "write Sight before_bids(const Rules&, const Sight&)");
    static_assert(RightOrAbsent<known_position_hook, R, typename R::Position, const Sight&, Player>,
                  "write Position known_position(const Rules&, const Sight&, Player)");
  } else {
    static_assert(
        !requires(const R& rules, Seen position) {
          typename R::Sampler;
          sight(rules, position, Player{});
        },
        "a game with sight() and a Sampler must name its Rules::Sight");
  }
}

template <class R>
concept CreatesRightly = requires(const typename R::Options& options) {
  R::create(options).error();
}
|| !(Gives<create_hook::Member, Result<R>, R&, typename R::Options&> ||
     Gives<create_hook::Member, Result<R>, R&, typename R::Options> ||
     Gives<create_hook, Result<R>, typename R::Options&>);

template <class R, class Move = typename R::Move, class At = typename R::Position&>
concept RollsOutRightly =
    Gives<rollout_move_hook, Move, const R&, const typename R::Position&, Player, Rng&> ||
    (RightOrAbsent<rollout_move_hook, R, Move, At, Player, Anything> &&
     !Gives<rollout_move_hook, Move, R&, At, Anything, Anything> &&
     !Gives<rollout_move_hook, Move, R&, At, Anything>);

template <class R>
constexpr auto require_optional_hooks() {
  using Seen = const typename R::Position&;
  static_assert(CreatesRightly<R>, "write static Result<Rules> Rules::create(Options)");
  static_assert(RightOrAbsent<waiting_hook, R, PlayerSet, Seen>,
                "write PlayerSet waiting(const Rules&, const Position&)");
  static_assert(RightOrAbsent<victors_hook, R, PlayerSet, Seen>,
                "write PlayerSet victors(const Rules&, const Position&)");
  // Any helper may give an int, so `evaluate` is not looked for in other places.
  static_assert(Gives<evaluate_hook, int, const R&, Seen, Player> ||
                    !Miswritten<evaluate_hook, R, int, Seen, Player>,
                "write int evaluate(const Rules&, const Position&, Player)");
  static_assert(RightOrAbsent<seat_appeal_hook, R, int, Seen, Player>,
                "write int seat_appeal(const Rules&, const Position&, Player)");
  static_assert(Gives<search_key_hook, std::uint64_t, const R&, Seen, Player> ||
                    !Miswritten<search_key_hook, R, std::uint64_t, Seen, Player>,
                "write std::uint64_t search_key(const Rules&, const Position&, Player)");
  static_assert(std::is_invocable_v<move_appeal_hook, const R&, Seen, Player> ||
                    !std::is_invocable_v<move_appeal_hook, R&, Changeable<Seen>, Player>,
                "write auto move_appeal(const Rules&, const Position&, Player)");
  static_assert(RollsOutRightly<R>,
                "write Move rollout_move(const Rules&, const Position&, Player, Rng&)");
  static_assert(RightOrAbsent<search_tuning_hook, R, SearchTuning>,
                "write SearchTuning search_tuning(const Rules&)");
  static_assert(HasPayoffs<R> || !(Gives<payoff_scale_hook, PayoffScale, R&> ||
                                   Misplaced<payoff_scale_hook, R, PayoffScale>),
                "write PayoffScale payoff_scale(const Rules&)");
  static_assert(!HasPayoffs<R> || RightOrAbsent<payoff_hook, R, int, Seen, Player>,
                "write int payoff(const Rules&, const Position&, Player)");
  static_assert(RightOrAbsent<ever_legal_hook, R, bool, typename R::Move>,
                "write bool ever_legal(const Rules&, Move)");
  static_assert(RightOrAbsent<out_of_turns_hook, R, bool, Seen>,
                "write bool out_of_turns(const Rules&, const Position&)");
  static_assert(LiftsInPlace<R>, "write void lift_limits(const Rules&, Position&)");
  using Read = Result<typename R::Position>;
  static_assert(Gives<read_position_hook, Read, const R&, std::string_view> ==
                    Gives<write_position_hook, std::string, const R&, Seen>,
                "write both Result<Position> read_position(const Rules&, std::string_view) and "
                "std::string write_position(const Rules&, const Position&)");
}

template <class Kind>
constexpr auto require_move() {
  static_assert(!Kind::form.wording.empty(), "a move needs a notation");
  static_assert(arity<Kind> <= 3, "a move has at most three arguments");
  Kind blank{};
  for_each_field(blank, []<class Field>(const Field&) {
    static_assert(std::is_enum_v<Field> && sizeof(Field) == 1,
                  "a move's arguments are one-byte enums");
  });
}

struct RequireField {
  template <class Field>
  constexpr auto operator()(const Field& /*field*/) const {
    static_assert(std::is_enum_v<Field> || std::is_integral_v<Field> || IsSecret<Field>,
                  "a form's fields are enums, whole numbers or Secrets");
  }
};

template <class... Moves, class... Others>
constexpr auto require_forms(Kinds<Moves...> /*moves*/, Kinds<Others...> /*others*/) {
  (require_move<Moves>(), ...);
  (for_each_field(static_cast<const Others&>(Others{}), RequireField{}), ...);
}

template <class R>
constexpr auto require_contract() {
  require_forms(
      typename R::Move::All{},
      R::Event::All::then(R::Prompt::All::then(typename DeclaredRefusals<R>::Type::All{})));
  require_answers<R, typename R::Position>();
  require_course<R>();
  require_secrets<R>();
  require_optional_hooks<R>();
}

}  // namespace tablerules::detail
