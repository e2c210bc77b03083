#include "simulate/components.hpp"

#include <algorithm>

#include "simulate/statistics.hpp"

namespace tablerules::detail {
namespace {

// A table's coordinates mark its places and directions.
bool is_place(const AnyGame& game, const Parameter& parameter) {
  const ComponentTable* table = game.guide().table_of(parameter);
  if (table == nullptr) return false;
  const Figures& figures = table->rows.front().figures;
  return !figures["x"].empty() || !figures["dx"].empty();
}

// What a player moves to a place is a piece, whose use says more of where it stands than of itself.
bool is_piece(const AnyGame& game, const Parameter& parameter) {
  for (const KindInfo& kind : game.lexicon().actions().kinds()) {
    bool moves_it = false;
    bool has_place = false;
    for (const Parameter& each : kind.parameters) {
      moves_it |= each.type == parameter.type;
      has_place |= is_place(game, each);
    }
    if (moves_it && has_place) return true;
  }
  return false;
}

// Without a table, only their number can tell places from components.
bool names_components(const AnyGame& game, const Parameter& parameter) {
  const std::size_t values = parameter.domain.names.size();
  return values >= 4 && !parameter.domain.seats && !is_place(game, parameter) &&
         !is_piece(game, parameter) &&
         (values <= 32 || game.guide().table_of(parameter) != nullptr);
}

// These options leave it out of the box.
bool has_no_copies(const AnyGame& game, const Parameter& parameter, std::size_t index) {
  const ComponentTable* table = game.guide().table_of(parameter);
  if (table == nullptr) return false;
  const std::span<const Cell> copies = table->rows[index].figures["copies"];
  return copies.size() == 1 && copies[0] == 0;
}

std::uint64_t sum_in(const Counts& counts, std::size_t first, std::size_t size) {
  std::uint64_t sum = 0;
  for (std::size_t at = first; at < first + size; ++at) sum += counts[at];
  return sum;
}

}  // namespace

Components::Components(const AnyGame& game) : game_(game), topics_(game) {
  for (std::size_t topic = 0; topic < topics_.all().size(); ++topic) {
    const Topics::Topic& at = topics_.all()[topic];
    if (at.parameter == nullptr || at.value != at.parameter->domain.min || !at.kind->tallied ||
        !names_components(game, *at.parameter)) {
      continue;
    }
    auto type = std::find_if(types_.begin(), types_.end(), [&](const std::vector<Family>& each) {
      return each.front().parameter->type == at.parameter->type;
    });
    if (type == types_.end()) type = types_.emplace(type);
    // Actions come before events among the topics.
    if (!type->empty() && type->front().is_event != at.is_event) continue;
    type->push_back({at.is_event, at.kind, at.parameter, topic});
    has_events_ |= at.is_event;
  }
}

std::uint64_t Components::sample_of(const Plan& plan, std::uint64_t first, std::uint64_t count,
                                    bool in_detail) const {
  constexpr std::uint64_t random_sample = 300;
  if (types_.empty()) return 0;
  const auto is_random = [](const Bot& bot) { return bot.kind == Bot::Kind::random; };
  if (in_detail || !std::all_of(plan.bots.begin(), plan.bots.end(), is_random)) return count;
  return first < random_sample ? std::min(count, random_sample - first) : 0;
}

Totals Components::tally(const AnyState& start, const Plan& plan, std::uint64_t number,
                         std::span<const int> actions) const {
  Totals totals = game_.engine().tally(start.bytes(), plan, number, actions);
  if (sample_of(plan, number, 1, false) > 0) count(start, actions, totals.survey);
  return totals;
}

void Components::count(AnyState state, std::span<const int> actions, Survey& survey) const {
  struct Mark {
    bool offered = false;
    bool used = false;
    PlayerSet holders{};
    std::optional<int> pay{};
  };
  std::vector<Mark> marks(topics_.all().size());
  const Lexicon& lexicon = game_.lexicon();
  std::vector<int> legal(static_cast<std::size_t>(game_.facts().max_moves));
  std::vector<std::uint8_t> offered(static_cast<std::size_t>(game_.facts().player_ids));
  Scores scores = state.scores();
  for (std::size_t step = 0; step < actions.size(); ++step) {
    if (const Player mover = state.to_move(); is_seat(mover)) {
      const int choices = state.queries().legal(state.bytes(), mover, legal);
      for (const int id : std::span(legal).first(static_cast<std::size_t>(choices)))
        offered[static_cast<std::size_t>(id)] = 1;
      topics_.of_action(lexicon.action_row(actions[step]), [&](std::size_t topic) {
        marks[topic].used = true;
        // Late in a game, winning is as likely the cause of a choice as its effect.
        marks[topic].holders.insert_if(2 * step < actions.size(), mover);
      });
    }
    const std::vector<Row> events =
        has_events_ ? state.events(actions[step], Player::referee).value() : std::vector<Row>{};
    if (!state.advance(actions[step]) || events.empty()) continue;
    const Scores before = std::exchange(scores, state.scores());
    for (const Row& event : events) {
      const Player seat = topics_.subject(event);
      if (!game_.is_seat(seat)) continue;
      // Points that come with two events of a kind cannot be shared out between them.
      const auto is_alike = [&](const Row& other) { return other.kind == event.kind; };
      const bool is_alone = std::count_if(events.begin(), events.end(), is_alike) == 1;
      const auto at = static_cast<std::size_t>(seat);
      topics_.of_event(event, [&](std::size_t topic) {
        marks[topic].used = true;
        marks[topic].holders.insert(seat);
        if (is_alone) marks[topic].pay = std::max(scores[at] - before[at], 0);
      });
    }
  }
  for (std::size_t id = 0; id < offered.size(); ++id) {
    if (offered[id] == 0) continue;
    topics_.of_action(lexicon.action_row(to_int(id)),
                      [&](std::size_t topic) { marks[topic].offered = true; });
  }

  const PlayerSet winners = state.winners();
  const int share = winners.empty() ? 0 : whole_win / winners.size();
  survey.sampled += 1;
  for (const std::vector<Family>& type : types_) {
    for (std::size_t value = 0; value < type.front().size(); ++value) {
      const bool turned_up = std::any_of(type.begin(), type.end(), [&](const Family& family) {
        return marks[family.first_topic + value].used;
      });
      for (const Family& family : type) {
        const std::size_t topic = family.first_topic + value;
        const Mark& mark = marks[topic];
        survey.chances.add(topic, (family.is_event ? turned_up : mark.offered) ? 1 : 0);
        survey.uses.add(topic, mark.used ? 1 : 0);
        survey.holders.add(topic, static_cast<std::uint64_t>(mark.holders.size()));
        survey.holder_wins.add(topic,
                               static_cast<unsigned>((mark.holders & winners).size() * share));
        survey.payments.add(topic, mark.pay ? 1 : 0);
        survey.pay.add(topic, static_cast<std::uint64_t>(mark.pay.value_or(0)));
      }
    }
  }
}

// Of a type's actions, the one that is offered most widely gets it: "buy", and not "lose". Of its
// events, the commonest hands it out and the rarest puts it to use: "drawn", and then "achieved".
std::vector<Report::Usage> Components::usage(const Totals& totals) const {
  const Survey& survey = totals.survey;
  const bool from_opening =
      totals.origin.conditions.empty() || totals.origin.conditions[0].start == 0;
  std::vector<Report::Usage> all;
  for (const std::vector<Family>& type : types_) {
    const Counts& reach = type.front().is_event ? survey.uses : survey.chances;
    const auto reach_of = [&](const Family& of) {
      return sum_in(reach, of.first_topic, of.size());
    };
    const Family* gets = &type.front();
    for (const Family& family : type) {
      if (reach_of(family) > reach_of(*gets)) gets = &family;
    }
    if (reach_of(*gets) == 0) continue;
    const Family* uses = gets;
    for (const Family& family : type) {
      if (family.is_event && reach_of(family) > 0 && reach_of(family) < reach_of(*uses))
        uses = &family;
    }

    Report::Usage usage{uses->is_event, std::string(uses->kind->code),
                        std::string(uses->parameter->name), std::string(gets->kind->code),
                        survey.sampled};
    for (std::size_t value = 0; value < uses->size(); ++value) {
      const std::size_t used = uses->first_topic + value;
      const std::size_t got = gets->first_topic + value;
      const std::uint64_t chances = survey.chances[used];
      if (chances == 0 && has_no_copies(game_, *uses->parameter, value)) continue;
      // It comes by another action, or it may have come before the first position.
      const auto offers = [&](const Family& of) { return survey.chances[of.first_topic + value]; };
      if (chances == 0 && (!from_opening || std::any_of(type.begin(), type.end(), offers)))
        continue;
      if (!from_opening && usage.is_event && survey.uses[got] < chances) continue;
      usage.components.push_back(
          {uses->parameter->domain.names[value], chances,
           share_of_counts(survey.uses[used], chances),
           outcome_of(survey.holders[got], survey.holder_wins[got]),
           static_cast<double>(survey.pay[used]) /
               static_cast<double>(std::max<std::uint64_t>(survey.payments[used], 1))});
    }
    all.push_back(std::move(usage));
  }
  return all;
}

}  // namespace tablerules::detail
