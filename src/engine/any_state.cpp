#include "tablerules/runtime/any_state.hpp"

#include "tablerules/core/refusals.hpp"

namespace tablerules {
namespace {

// "players 0 and 2: bid for prize 4"
std::string whose_step(const detail::AnyPosition& at) {
  std::string prompt = at.game().lexicon().prompts().text(at.prompt());
  if (at.to_move() == Player::over) return prompt;
  if (at.to_move() == Player::chance) return "chance: " + prompt;
  const PlayerSet waiting = at.waiting_for();
  std::string who = waiting.several() ? "players " : "player ";
  for (const Player seat : waiting) {
    if (seat != waiting.lowest()) who += seat == waiting.highest() ? " and " : ", ";
    who += std::to_string(to_int(seat));
  }
  return who + ": " + prompt;
}

}  // namespace

namespace detail {

std::string AnyPosition::picture() const {
  return queries_->picture(bytes_) + '\n' + whose_step(*this) + '\n';
}

std::vector<int> AnyPosition::list(Player seat) const {
  std::vector<int> ids(static_cast<std::size_t>(game_.facts().max_moves));
  ids.resize(static_cast<std::size_t>(queries_->legal(bytes_, seat, ids)));
  return ids;
}

std::optional<Error> AnyPosition::judge(Player seat, int action) const {
  const std::optional<Row> refusal = queries_->check(bytes_, seat, action);
  return refusal ? std::optional(explain(*refusal, action)) : std::nullopt;
}

Error AnyPosition::explain(const Row& refusal, int action) const {
  const Lexicon& lexicon = game_.lexicon();
  const std::string_view code = lexicon.refusals().kind_of(refusal).code;
  std::string message = lexicon.refusals().text(refusal);

  // The common refusals know nothing of the game, so say what it does want.
  const bool is_common =
      refusal.kind < Refusals<>::All::size || !game_.engine().description().has_refuse;
  if (code == refusals::NoSuchMove::form.code) {
    message += ": " + std::to_string(action) + " is not an action id from 0 to " +
               std::to_string(lexicon.action_ids() - 1);
  } else if (is_common && to_move() != Player::over) {
    message += " (" + whose_step(*this) + ')';
  }
  return Error{Cause::illegal_move, message, std::string(code)};
}

}  // namespace detail

Result<AnyState> AnyState::apply(int action, Player seat) const {
  AnyState next = *this;
  if (next.advance(action, seat)) return next;
  return check(action, seat).value_or(Error{});
}

Result<AnyState> AnyState::apply(std::string_view action, Player seat) const {
  const Result<int> id = game().lexicon().parse_action(action, legal_actions(seat));
  if (!id) return id.error();
  return apply(*id, seat);
}

Result<std::vector<Row>> AnyState::events(int action, Player viewer, Player seat) const {
  if (auto error = check(action, seat)) return *std::move(error);
  if (viewer != Player::referee && !game().is_seat(viewer)) viewer = Player::spectator;
  return engine().events(bytes(), seat, action, viewer);
}

AnyView AnyState::view(Player viewer) const {
  AnyView view(detail::Blank{}, game(), game().is_seat(viewer) ? viewer : Player::spectator);
  engine().view(bytes(), viewer, view.bytes());
  return view;
}

AnyView AnyState::referee_view() const {
  AnyView seen = view(Player::spectator);
  seen.viewer_ = Player::referee;
  seen.open_ = std::make_shared<AnyState>(*this);
  return seen;
}

SeenScores AnyView::scores() const {
  if (!open_) return engine().presenter().scores(bytes());
  SeenScores all;
  for (const int score : open_->scores()) all.emplace_back(score);
  return all;
}

PlayerSet AnyView::winners() const {
  return open_ ? open_->winners() : engine().presenter().winners(bytes());
}

Figures AnyView::derived() const {
  const detail::Presenter& presenter = engine().presenter();
  return open_ ? presenter.derived_of_state(open_->bytes()) : presenter.derived(bytes());
}

std::string AnyView::svg() const {
  return open_ ? open_->svg() : engine().presenter().svg(bytes());
}

Result<Preview<Row>> AnyView::preview(int action) const {
  if (auto error = (check)(action)) return *std::move(error);
  return engine().presenter().preview(bytes(), action);
}

std::string AnyView::picture() const { return open_ ? open_->picture() : AnyPosition::picture(); }

std::uint64_t AnyView::hash() const { return open_ ? open_->hash() : AnyPosition::hash(); }

bool operator==(const AnyView& a, const AnyView& b) {
  return a.viewer_ == b.viewer_ && a.equals(b) && (!a.open_ || *a.open_ == *b.open_);
}

bool AnyState::observe(Player viewer, std::span<Cell> out, Frame frame) const {
  detail::Bytes view;
  engine().view(bytes(), viewer, view);
  return engine().observe(view, out, frame);
}

}  // namespace tablerules
