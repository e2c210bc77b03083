// What the seats of a batch's slots have been told, in a game that rewards memory.
#include <algorithm>

#include "learn/batch_tasks.hpp"

namespace tablerules {

Batch::Recalls Batch::blank_recalls(const Slot& slot) const {
  Recalls recalls;
  for (const Player seat : all_seats(game().players())) {
    const std::optional<Bot>& bot = bot_in(slot, seat);
    if (has_recall_ && (!bot || bot->kind != Bot::Kind::random)) recalls.emplace_back(game(), seat);
  }
  return recalls;
}

// From now on, the seats recall these and what follows.
void Batch::set_recalls(Slot& slot, Recalls recalls) const {
  if (!keeps_past_) {
    slot.recalls = std::move(recalls);
    return;
  }
  slot.past.from = std::make_shared<const Moment>(Moment{slot.state, std::move(recalls)});
  slot.past.streams = slot.streams;
  slot.past.actions.clear();
  slot.past.branches.clear();
}

void Batch::forget(Slot& slot) const {
  if (!has_recall_) return;
  if (!keeps_past_ || slot.state != start_) return set_recalls(slot, blank_recalls(slot));
  constexpr std::size_t usual_episode = 256;
  slot.past.from.reset();
  slot.past.streams = slot.streams;
  slot.past.actions.clear();
  slot.past.branches.clear();
  slot.past.actions.reserve(usual_episode);
}

void Batch::change_luck(Slot& slot, const detail::Streams& streams) const {
  slot.streams = streams;
  if (!keeps_past_) return;
  auto& branches = slot.past.branches;
  const std::size_t now = slot.past.actions.size();
  if (!branches.empty() && branches.back().actions == now) branches.pop_back();
  branches.push_back({now, streams});
}

// Gives the recalls as of now. A past that does not lead here, as in a batch that was saved with
// other bots, is forgotten.
const Batch::Recalls& Batch::catch_up(Slot& slot) const {
  if (!keeps_past_) return slot.recalls;
  const Past& past = slot.past;
  Slot again{.number = slot.number,
             .streams = past.streams,
             .state = past.from ? past.from->state : start_,
             .recalls = past.from ? past.from->recalls : blank_recalls(slot)};
  play_to_caller(again);
  auto branch = past.branches.begin();
  for (std::size_t at = 0; at < past.actions.size(); ++at) {
    if (branch != past.branches.end() && branch->actions == at) again.streams = (branch++)->streams;
    play_action(again, past.actions[at]);
  }
  set_recalls(slot, again.state == slot.state ? std::move(again.recalls) : blank_recalls(slot));
  return past.from->recalls;
}

// A sampler is dear, and neighbours are often copies of one slot, so the last is used again.
void Batch::draw_secrets(Slot& slot, std::optional<Guesser>& last) const {
  const Player mover = slot.state.to_move();
  if (mover == Player::over || slot.stop.ended() || (has_recall_ && *cancelled_)) return;
  const AnyView view = slot.state.view(mover);
  const AnyRecall* const recall = detail::recall_of(catch_up(slot), mover);
  const std::span<const Row> told = recall != nullptr ? recall->events() : std::span<const Row>();
  if (!last || last->view != view ||
      !std::equal(told.begin(), told.end(), last->told.begin(), last->told.end())) {
    // Where the sampler gives up its search, the older half of the recall goes.
    std::span<const Row> events = told;
    auto sampler = game().engine().sampler(view.bytes(), events);
    while (!sampler && !events.empty())
      sampler = game().engine().sampler(view.bytes(), events = events.last(events.size() / 2));
    last = Guesser{view, {told.begin(), told.end()}, events.size(), std::move(sampler).value()};
  }
  last->sampler->draw(slot.streams.chance, slot.state.bytes());

  Recalls recalls = blank_recalls(slot);  // what the others were told may no longer be so
  for (AnyRecall& each : recalls) {
    if (each.viewer() == mover) each.remember(told.last(last->heeded));
  }
  set_recalls(slot, std::move(recalls));
}

}  // namespace tablerules
