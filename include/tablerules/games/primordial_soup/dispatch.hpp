// The functions that every game supplies. Each hands over to the step that the position is at.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "tablerules/games/primordial_soup/phase1_feeding.hpp"
#include "tablerules/games/primordial_soup/phase2_environment.hpp"
#include "tablerules/games/primordial_soup/phase3_genes.hpp"
#include "tablerules/games/primordial_soup/phase4_division.hpp"
#include "tablerules/games/primordial_soup/phase5_deaths.hpp"
#include "tablerules/games/primordial_soup/phase6_scoring.hpp"
#include "tablerules/games/primordial_soup/setup.hpp"

namespace tablerules::primordial_soup::detail {

inline auto with_step(Step step, const auto& use) {
  // clang-format off
  switch (step) {
    case Step::environment: return use(At<Step::environment>{});
    case Step::first: return use(At<Step::first>{});
    case Step::start: return use(At<Step::start>{});
    case Step::place: return use(At<Step::place>{});
    case Step::open: return use(At<Step::open>{});
    case Step::feed: return use(At<Step::feed>{});
    case Step::defect: return use(At<Step::defect>{});
    case Step::buy: return use(At<Step::buy>{});
    case Step::divide: return use(At<Step::divide>{});
    case Step::strike: return use(At<Step::strike>{});
    case Step::react: return use(At<Step::react>{});
    case Step::duel: return use(At<Step::duel>{});
    case Step::second_attempt: return use(At<Step::second_attempt>{});
    case Step::roll: return use(At<Step::roll>{});
    case Step::go: return use(At<Step::go>{});
    case Step::second_leg: return use(At<Step::second_leg>{});
    case Step::carry: return use(At<Step::carry>{});
    case Step::follow: return use(At<Step::follow>{});
    case Step::over: break;
  }
  // clang-format on
  return use(At<Step::over>{});
}

inline Player mover(const Rules& /*rules*/, const Position& p) { return p.to_move; }

inline int score(const Rules& /*rules*/, const Position& p, Player player) {
  return p.tribes[player].ladder;
}

inline Prompt ask(const Rules& rules, const Position& p) {
  return with_step(p.step, [&]<class Here>(Here) { return Here::prompt(rules, p); });
}

inline void offer(const Rules& rules, const Position& p, Player /*seat*/, auto&& use) {
  with_step(p.step, [&]<class Here>(Here) { use(Here::menu(rules, p)); });
}

template <class Here, class Kind>
Verdict refuse_at(const Rules& rules, const Position& p, Kind move) {
  if constexpr (requires { Here::refuse(rules, p, move); }) return Here::refuse(rules, p, move);
  return {};
}

inline Verdict refuse(const Rules& rules, const Position& p, Player /*seat*/, Move move) {
  Verdict verdict = tablerules::refusals::WrongStep{};
  with_step(p.step, [&]<class Here>(Here) {
    with_kind(typename Here::Answers{}, move,
              [&](auto kind) { verdict = refuse_at<Here>(rules, p, kind); });
  });
  return verdict;
}

// By step.
template <class Sink>
inline constexpr auto answers = []<std::size_t... step>(std::index_sequence<step...>) {
  return std::array{&answer<At<static_cast<Step>(step)>, Sink>...};
}
(std::make_index_sequence<step_names.size()>{});

template <class Sink>
inline void advance(const Rules& rules, Position& p, Player /*seat*/, Move move, Sink& sink) {
  answers<Sink>[static_cast<std::size_t>(p.step)](rules, p, move, sink);
}

}  // namespace tablerules::primordial_soup::detail
