#include "support/match.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "tablerules/runtime/json.hpp"

namespace tablerules::test {
namespace {

using Json = nlohmann::ordered_json;

Json::json_pointer pointer(std::string_view root, std::string_view path) {
  return Json::json_pointer('/' + std::string(root) + (path.empty() ? "" : "/") +
                            std::string(path));
}

}  // namespace

Match::Match(std::string_view game, std::string_view options)
    : Match(AnyGame::create(game, options).value().start()) {}

Match& Match::play(std::string_view actions, Player seat) {
  for (const std::string_view action : split(actions, ',')) {
    const Result<AnyState> next = state_.apply(action, seat);
    if (!next) throw std::logic_error(quote(action) + ": " + next.error().message);
    before_ = state_;
    state_ = *next;
    last_action_ = *state_.game().lexicon().parse_action(action);
    last_seat_ = seat;
  }
  return *this;
}

Result<AnyState> Match::edited(std::string_view edits) const {
  Json snapshot = Json::parse(to_json(state_));
  const Json changes = Json::parse(edits);
  for (const auto& item : changes.items()) snapshot.at(pointer("state", item.key())) = item.value();
  return state_from_json(snapshot.dump());
}

Match& Match::set(std::string_view edits) {
  state_ = edited(edits).value();
  return *this;
}

std::string Match::fault(std::string_view edits) const {
  const Result<AnyState> state = edited(edits);
  return state ? "" : state.error().message;
}

std::string Match::get(std::string_view path, Player viewer) const {
  const bool whole = viewer == Player::referee;
  const Json json = Json::parse(whole ? to_json(state_) : to_json(state_.view(viewer)));
  return json.at(pointer(whole ? "state" : "view", path)).dump();
}

std::string Match::to_move() const {
  const Player mover = state_.to_move();
  if (is_seat(mover)) return std::to_string(to_int(mover));
  return mover == Player::chance ? "chance" : "over";
}

std::string Match::prompt() const {
  return state_.game().lexicon().prompts().text(state_.prompt());
}

Texts Match::legal(Player seat) const {
  Texts texts;
  for (const int id : state_.legal_actions(seat)) {
    texts.push_back(state_.game().lexicon().action_text(id));
  }
  return texts;
}

std::vector<int> Match::scores() const {
  const Scores scores = state_.scores();
  return {scores.begin(), scores.end()};
}

std::vector<int> Match::winners() const {
  std::vector<int> seats;
  for (const Player seat : state_.winners()) seats.push_back(to_int(seat));
  return seats;
}

std::string Match::refusal(std::string_view action, Player seat) const {
  const auto error = state_.check(state_.game().lexicon().parse_action(action).value(), seat);
  return error ? error->message : "";
}

Texts Match::told(Player viewer) const {
  Texts sentences;
  for (const Row& event : before_.events(last_action_, viewer, last_seat_).value()) {
    sentences.push_back(state_.game().lexicon().events().text(event));
  }
  return sentences;
}

std::string option_error(std::string_view game, std::string_view options) {
  const Result<AnyGame> made = AnyGame::create(game, options);
  return made ? "" : made.error().message;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace tablerules::test
