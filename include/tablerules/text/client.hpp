// What a client asks of a game, beyond its rules. Include the game's picture.hpp first, which may
// declare any of these beside its Rules. Goofspiel's components.hpp is the worked example.
//
//   Message lesson_text(rules)                      how to play; else the title's summary
//   Message chance_name(rules)                      what chance's seat is called; else "chance"
//   Message notice_text(rules)                      for set-up: what is not the printed game's
//   void describe_components(rules, table)          table(name, Type{}, fill) for each type
//   void describe_labels(rules, label)              label(Kind{}, wording); else the notation
//   void describe_captions(rules, captions)         captions({wording, ...}): what `paint` says
//   void describe_derived(rules, at, viewer, figure)   `at` is a sight, or the referee's position
//   int cost_in(rules, event, seat)                 what a seat pays in an event; else 0
//
// and, in a game with secrets,
//
//   std::optional<int> seen_score(rules, sight, seat)   else `score` if it takes a sight
//   Foresight foresight(rules, event)                   else a preview shows nothing
//
// A string will do in place of a Message (see message.hpp), but is translated only as a whole.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "tablerules/core/game.hpp"
#include "tablerules/text/guide.hpp"

namespace tablerules {

// What a mover can know of an event of its move, given that it knew all those before.
enum class Foresight : std::uint8_t {
  known,
  last_known,  // but a secret decides what follows, or whether anything does
  secret,
};

namespace detail {

// English, which a game sets from a string or from a message.
class Line : public std::string {
 public:
  using std::string::operator=;
  Line& operator=(Message message) {
    assign(english(message));
    message_ = std::move(message);
    return *this;
  }

  Message message() const { return english(message_) == *this ? message_ : term("", *this); }

 private:
  Message message_;
};

// What `fill` is given for each value: it takes figures, and the row's words.
template <class Rules>
struct ComponentWriter : FigureWriter<Rules> {
  using FigureWriter<Rules>::FigureWriter;

  Line label;  // the name, unless it is set
  Line help;
};

template <class Rules>
void add_components(const Rules& rules, Guide& guide) {
  const auto table = [&]<class T>(const char* name, T /*type*/, const auto& fill) {
    const Domain values = domain_of<T>(rules);
    auto& rows = guide.components.emplace_back(ComponentTable{name, type_tag<T>(), {}}).rows;
    ComponentWriter<Rules> row(rules);
    for (int value = values.min; value <= values.max; ++value) {
      row.label = name_message(name, values.text(value));
      row.help = Message{};
      fill(static_cast<T>(value), row);
      rows.push_back({values.text(value), value, row.label, row.help, row.take(),
                      row.label.message(), row.help.message()});
    }
  };
  if constexpr (requires { describe_components(rules, table); }) describe_components(rules, table);
}

template <class Rules>
void add_labels(const Rules& rules, Guide& guide) {
  using Moves = typename Rules::Move::All;
  Moves::for_each([&]<class Kind>(const Kind&) { guide.labels.push_back(Kind::form.wording); });
  const auto label = [&]<class Kind>(const Kind& /*blank*/, const char* wording) {
    guide.labels[Moves::template index_of<Kind>] = wording;
  };
  if constexpr (requires { describe_labels(rules, label); }) describe_labels(rules, label);
}

template <class Rules>
void add_captions(const Rules& rules, Guide& guide) {
  const auto captions = [&](std::initializer_list<const char*> wordings) {
    guide.captions.insert(guide.captions.end(), wordings.begin(), wordings.end());
  };
  if constexpr (requires { describe_captions(rules, captions); })
    describe_captions(rules, captions);
}

template <class Rules, class At>
Figures derive(const Rules& rules, const At& at, Player viewer) {
  FigureWriter figure(rules);
  if constexpr (requires { describe_derived(rules, at, viewer, figure); }) {
    describe_derived(rules, at, viewer, figure);
  }
  return figure.take();
}

// A state that fits a view. It depends on the view alone, and so can tell no secret.
template <class Rules>
auto stand_in(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  Rng rng;
  return game.resample(game.sampler(view), rng);
}

template <class Rules>
Foresight foresee(const Rules& rules, const typename Rules::Event& event) {
  if constexpr (requires { foresight(rules, event); }) {
    return foresight(rules, event);
  } else {
    return HasSecrets<Rules> ? Foresight::secret : Foresight::known;
  }
}

}  // namespace detail

// Build one for a game and keep it. It does not refer to the game afterwards.
template <class Rules>
Guide guide(const Game<Rules>& game) {
  const Rules& rules = game.rules();
  detail::Line lesson;
  lesson = Rules::title.summary;
  if constexpr (requires { lesson_text(rules); }) lesson = lesson_text(rules);
  detail::Line chance;
  chance = term("seat", "chance");
  if constexpr (requires { chance_name(rules); }) chance = chance_name(rules);
  detail::Line notice;
  if constexpr (requires { notice_text(rules); }) notice = notice_text(rules);
  Guide made{lesson,          {}, {}, lesson.message(), {}, chance, notice, chance.message(),
             notice.message()};
  detail::add_components(rules, made);
  detail::add_labels(rules, made);
  detail::add_captions(rules, made);
  return made;
}

// The figures that follow from a view, and that a client would otherwise need a rule for.
template <class Rules>
Figures derived(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  return detail::derive(game.rules(), *view, view.viewer());
}

// The same for the referee, who sees everything.
template <class Rules>
Figures derived(const Game<Rules>& game, const typename Game<Rules>::State& state) {
  return detail::derive(game.rules(), *state, Player::referee);
}

template <class Rules>
SeenScores scores(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  const Rules& rules = game.rules();
  SeenScores seen;
  for (const Player seat : all_seats(game.players())) {
    if constexpr (requires { seen_score(rules, *view, seat); }) {
      seen.push_back(seen_score(rules, *view, seat));
    } else if constexpr (requires { score(rules, *view, seat); }) {
      seen.emplace_back(score(rules, *view, seat));
    } else {
      seen.emplace_back();
    }
  }
  return seen;
}

// Every view of a finished game fixes its winners, but most show them in the scores, which spares
// the search for a state that fits.
template <class Rules>
PlayerSet winners(const Game<Rules>& game, const typename Game<Rules>::View& view) {
  if (game.to_move(view) != Player::over) return {};
  const Rules& rules = game.rules();
  if constexpr (!requires(typename Rules::Position p) { victors(rules, p); }) {
    Scores known;
    for (const std::optional<int> seen : scores(game, view)) {
      if (seen) known.push_back(*seen);
    }
    if (to_int(known.size()) == game.players()) return detail::highest_scorers(known);
  }
  return game.winners(detail::stand_in(game, view));
}

// What the viewer's move would do, up to the first thing that chance or a secret decides.
template <class Rules>
Result<Preview<typename Rules::Event>, typename Game<Rules>::Refusal> preview(
    const Game<Rules>& game, const typename Game<Rules>::View& view, typename Rules::Move move) {
  if (const auto refusal = (game.check)(view, move)) return *refusal;
  const Rules& rules = game.rules();
  const Player seat = view.viewer();
  auto state = detail::stand_in(game, view);
  typename Game<Rules>::EventLog log{seat};
  game.advance_unchecked(state, seat, move, log);

  Preview<typename Rules::Event> seen;
  for (const auto& event : log.events) {
    const Foresight sight = detail::foresee(rules, event);
    if (sight == Foresight::secret) return seen;
    seen.events.push_back(event);
    if constexpr (requires { cost_in(rules, event, seat); }) {
      seen.cost += cost_in(rules, event, seat);
    }
    if (sight == Foresight::last_known) return seen;
  }
  seen.complete = game.to_move(state) != Player::chance;
  return seen;
}

}  // namespace tablerules
