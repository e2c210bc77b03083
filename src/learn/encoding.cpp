#include <algorithm>

#include <boost/container/small_vector.hpp>

#include "formats/json_io.hpp"
#include "learn/arrays.hpp"
#include "learn/field_features.hpp"
#include "tablerules/runtime/detail/encoder.hpp"
#include "tablerules/runtime/detail/stepper.hpp"
#include "tablerules/runtime/encoding.hpp"

namespace tablerules {
namespace {

using detail::as_size;
using detail::check_room;

// On the stack for any game of a usual size.
constexpr std::size_t usual_cells = 4096;
template <class T>
using RowRoom = boost::container::small_vector<T, usual_cells + detail::Stepper::spare_cells>;

// The same move, with the seats in it counted clockwise from `side`.
int with_seats_from(Player side, const AnyGame& game, int id) {
  Row row = game.lexicon().action_row(id);
  std::size_t index = 0;
  for (const Parameter& parameter : game.lexicon().actions().kind_of(row).parameters) {
    std::int16_t& value = row.arguments[index++];
    if (!parameter.domain.seats) continue;
    value = static_cast<std::int16_t>((value + game.players() - to_int(side)) % game.players());
  }
  return game.lexicon().action_id(row).value_or(-1);
}

std::optional<Error> check_game(const AnyGame& game, const AnyView& view) {
  if (view.game() == game) return std::nullopt;
  return Error{Cause::bad_argument, "the view is of another game or options than the encoding"};
}

}  // namespace

struct Encoding::Plan {
  std::size_t place(Player viewer, int number) const {
    return static_cast<std::size_t>(std::max(to_int(viewer), 0)) *
               static_cast<std::size_t>(actions) +
           static_cast<std::size_t>(number);
  }

  std::span<const int> places() const { return is_reordered ? compact : std::span<const int>(); }

  detail::FieldFeatures defaults;
  std::vector<FeatureField> layout;
  int feature_size = 0;
  int actions = 0;
  bool has_own_features = false;
  // Where compact actions are the ids in another order, each seat's order in turn.
  std::vector<int> compact;   // by id
  std::vector<int> ids;       // by compact action
  bool is_reordered = false;  // or else every seat's order is that of the ids
};

Result<Encoding> Encoding::create(const AnyGame& game) {
  const detail::Encoder& own = game.engine().encoder();
  const auto plan = std::make_shared<Plan>();

  const detail::FeatureLayout own_layout = own.layout();
  if (own_layout.has_defaults)
    plan->defaults = detail::FieldFeatures(observed_part(game.engine().description().view_shape));
  plan->layout = plan->defaults.layout();
  for (FeatureField field : own_layout.fields) {
    field.offset += plan->defaults.size();
    plan->layout.push_back(std::move(field));
  }
  plan->feature_size = plan->defaults.size() + own_layout.size();
  plan->has_own_features = own_layout.size() > 0;

  plan->actions = own.actions();
  if (plan->actions > 0) return Encoding(game, plan);
  plan->actions = game.facts().player_ids;
  for (const Player side : all_seats(game.players())) {
    plan->ids.resize(plan->place(side, plan->actions), -1);
    for (int id = 0; id < plan->actions; ++id) {
      const int turned = own.relative(side, id);
      const int action = turned < 0 ? -1 : with_seats_from(side, game, turned);
      if (action < 0 || action >= plan->actions || plan->ids[plan->place(side, action)] >= 0) {
        return Error{Cause::bad_argument,
                     "OwnEncoding::relative must turn each player's move into one of its own, and "
                     "does not for " +
                         quote(game.lexicon().action_text(id))};
      }
      plan->ids[plan->place(side, action)] = id;
      plan->compact.push_back(action);
      if (action != id) plan->is_reordered = true;
    }
  }
  return Encoding(game, plan);
}

int Encoding::feature_size() const { return plan_->feature_size; }
int Encoding::action_count() const { return plan_->actions; }
const std::vector<FeatureField>& Encoding::layout() const { return plan_->layout; }
bool Encoding::actions_need_view() const { return plan_->ids.empty(); }
bool Encoding::actions_are_ids() const { return !actions_need_view() && !plan_->is_reordered; }

std::optional<Error> Encoding::features(const AnyView& view, std::span<float> out) const {
  if (auto error = check_game(game_, view)) return error;
  if (auto error = check_room("the array", out.size(), as_size(feature_size()))) return error;
  write_features(view.bytes(), out.data());
  return std::nullopt;
}

std::optional<Error> Encoding::mask(const AnyView& view, std::span<std::uint8_t> out) const {
  if (auto error = check_game(game_, view)) return error;
  if (auto error = check_room("the array", out.size(), as_size(action_count()))) return error;
  write_mask(view.bytes(), out.data());
  return std::nullopt;
}

Result<int> Encoding::compact(const AnyView& view, int id) const {
  if (auto error = check_game(game_, view)) return *error;
  if (auto error = view.check(id)) return *error;
  return compact_of(view.bytes(), view.viewer(), id);
}

Result<int> Encoding::expand(const AnyView& view, int action) const {
  if (auto error = check_game(game_, view)) return *error;
  const int id = id_of(view.bytes(), view.viewer(), action);
  if (id >= 0) {
    if (auto error = view.check(id)) return *error;
    return id;
  }
  const std::string why = Range{0, action_count() - 1}.contains(action)
                              ? " stands for no move in this position"
                              : " is not from 0 to " + std::to_string(action_count() - 1);
  return Error{Cause::illegal_move, "the compact action " + std::to_string(action) + why,
               std::string(refusals::NoSuchMove::form.code)};
}

void Encoding::write_features(const detail::Bytes& view, float* out) const {
  const detail::Engine& engine = game_.engine();
  if (plan_->defaults.size() > 0) {
    const auto observed = static_cast<std::size_t>(game_.facts().observation_size);
    RowRoom<Cell> cells(observed + detail::Stepper::spare_cells, boost::container::default_init);
    engine.stepper().observe({&view, 1}, {cells.data(), cells.size()}, Frame::relative);
    plan_->defaults.write(cells.data() + 1, out);  // the first is the viewer's seat
  }
  if (!plan_->has_own_features) return;
  const std::span own(out + plan_->defaults.size(), out + feature_size());
  std::fill(own.begin(), own.end(), 0.0F);
  engine.encoder().write_features(view, own);
}

void Encoding::write_mask(const detail::Bytes& view, std::uint8_t* out) const {
  const std::span mask = detail::zero(std::span(out, out + action_count()));
  if (actions_need_view()) return game_.engine().encoder().write_mask(view, mask);
  game_.engine().stepper().mark_legal({&view, 1}, mask, plan_->places());
}

void Encoding::write_rows(std::span<const detail::Turn> turns, std::span<float> features,
                          std::span<std::uint8_t> masks) const {
  const detail::Engine& engine = game_.engine();
  const std::size_t width = features.size() / turns.size();
  const std::size_t actions = masks.size() / turns.size();
  const auto encode = [&](std::size_t first, std::size_t count, float* out) {
    return count == 0 ||
           engine.stepper().encode(turns.subspan(first, count), plan_->defaults.scales(),
                                   {out, count * width}, plan_->places(),
                                   masks.subspan(first * actions, count * actions));
  };

  // What is spoilt past the last row would be the caller's, or another thread's.
  const auto reach =
      static_cast<std::size_t>(plan_->defaults.size()) + detail::Stepper::spare_cells;
  const std::size_t spilling = width == 0 ? 0 : std::min((reach - 1) / width, turns.size());
  const std::size_t direct = turns.size() - spilling;
  RowRoom<float> room(spilling * width + detail::Stepper::spare_cells,
                      boost::container::default_init);
  if (encode(0, direct, features.data()) && encode(direct, spilling, room.data())) {
    std::copy_n(room.data(), spilling * width, features.data() + direct * width);
    return;
  }

  for (std::size_t row = 0; row < turns.size(); ++row) {
    detail::Bytes view;
    engine.view(*turns[row].state, turns[row].viewer, view);
    if (width > 0) write_features(view, &features[row * width]);
    if (actions > 0) write_mask(view, &masks[row * actions]);
  }
}

int Encoding::compact_of(const detail::Bytes& view, Player viewer, int legal_id) const {
  if (actions_need_view()) return game_.engine().encoder().compact(view, legal_id);
  return plan_->compact[plan_->place(viewer, legal_id)];
}

int Encoding::id_of(const detail::Bytes& view, Player viewer, int action) const {
  if (action < 0 || action >= action_count()) return -1;
  if (actions_need_view()) return game_.engine().encoder().expand(view, action);
  return plan_->ids[plan_->place(viewer, action)];
}

std::string to_json(const Encoding& encoding) {
  detail::Json features = detail::Json::array();
  for (const FeatureField& field : encoding.layout()) {
    features.push_back({{"name", field.name},
                        {"offset", field.offset},
                        {"size", field.size},
                        {"dimensions", field.dimensions}});
  }
  return detail::dump({{"feature_size", encoding.feature_size()},
                       {"action_count", encoding.action_count()},
                       {"features", features}});
}

}  // namespace tablerules
