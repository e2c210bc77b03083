#include "calls/handles.hpp"

namespace tablerules::calls {
namespace {

template <class Handle>
std::string text_of(tbr_status (*write)(const Handle*, char*, int32_t, int32_t*, tbr_error*),
                    void* handle) {
  int32_t length = 0;
  write(static_cast<Handle*>(handle), nullptr, 0, &length, nullptr);
  std::string text(static_cast<std::size_t>(length), '\0');
  write(static_cast<Handle*>(handle), text.data(), length + 1, &length, nullptr);
  return text;
}

template <class Handle, class Number>
std::string number_of(tbr_status (*read)(const Handle*, Number*, tbr_error*), const void* handle) {
  Number number = 0;
  read(static_cast<const Handle*>(handle), &number, nullptr);
  return std::to_string(number) + ' ';
}

State borrowed(const tbr_state* state) { return {State(), state}; }

}  // namespace

State position_of(std::string_view type, void* handle, int slot) {
  if (type == "tbr_state") return borrowed(static_cast<tbr_state*>(handle));
  if (type == "tbr_cursor") return borrowed(tbr_cursor_peek(static_cast<tbr_cursor*>(handle)));
  tbr_state* state = nullptr;
  if (type == "tbr_record") tbr_record_end(static_cast<tbr_record*>(handle), &state, nullptr);
  if (type == "tbr_batch") tbr_batch_state(static_cast<tbr_batch*>(handle), slot, &state, nullptr);
  return {state, tbr_state_free};
}

tbr_facts facts_of(const State& state) {
  tbr_game* game = nullptr;
  tbr_facts facts{};
  facts.size = sizeof facts;
  tbr_state_game(state.get(), &game, nullptr);
  tbr_game_facts(game, &facts, nullptr);
  tbr_game_free(game);
  return facts;
}

std::string masks_of(tbr_guided* search) {
  std::string masks(1 << 16, '?');
  tbr_guided_arrays arrays{};
  arrays.size = sizeof arrays;
  arrays.masks = reinterpret_cast<uint8_t*>(masks.data());
  arrays.masks_capacity = static_cast<int32_t>(masks.size());
  tbr_guided_leaves(search, &arrays, nullptr);
  return masks.substr(0, masks.find('?'));
}

std::string contents_of(std::string_view type, void* handle) {
  if (handle == nullptr) return "null";
  if (type == "tbr_view") return number_of(tbr_view_hash, handle);
  if (type == "tbr_rng") return number_of(tbr_rng_save, handle);
  if (type == "tbr_totals") return number_of(tbr_totals_digest, handle);
  if (type == "tbr_batch") return text_of(tbr_batch_save, handle);
  if (type == "tbr_guided") return masks_of(static_cast<tbr_guided*>(handle));
  if (type == "tbr_recall") {
    int32_t events = 0;
    tbr_recall_events(static_cast<tbr_recall*>(handle), nullptr, 0, &events, nullptr);
    return std::to_string(events);
  }
  if (type == "tbr_search") {
    const std::string best = number_of(tbr_search_best, handle);
    int32_t left = 0;
    tbr_search_run(static_cast<tbr_search*>(handle), 0, &left, nullptr);
    return best + std::to_string(left);
  }
  std::string text = number_of(tbr_state_hash, position_of(type, handle).get());
  if (type == "tbr_record") {
    int32_t actions = 0;
    tbr_record_actions(static_cast<tbr_record*>(handle), nullptr, 0, &actions, nullptr);
    text += std::to_string(actions) + text_of(tbr_record_notes, handle);
  }
  return text;
}

tbr_state* midgame(const tbr_game* game, int steps) {
  tbr_state* state = nullptr;
  tbr_cursor* cursor = nullptr;
  tbr_rng* rng = nullptr;
  tbr_state_new(game, &state, nullptr);
  tbr_cursor_new(state, &cursor, nullptr);
  tbr_rng_new(static_cast<uint64_t>(steps), &rng, nullptr);
  for (int32_t action = 0; steps > 0; --steps) {
    tbr_state_random_action(tbr_cursor_peek(cursor), TBR_WHOEVER, rng, &action, nullptr);
    tbr_cursor_advance(cursor, TBR_WHOEVER, action, nullptr);
  }
  tbr_cursor_advance_to_decision(cursor, rng, nullptr, nullptr);
  tbr_state_free(state);
  state = nullptr;
  tbr_cursor_to_state(cursor, &state, nullptr);
  tbr_cursor_free(cursor);
  tbr_rng_free(rng);
  return state;
}

}  // namespace tablerules::calls
