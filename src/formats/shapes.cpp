#include "formats/shapes.hpp"

#include "formats/cells_json.hpp"

namespace tablerules::detail {
namespace {

void add_part(Shape& group, std::string_view name, Shape part) {
  part.name = name;
  group.cells += part.cells;
  group.parts.push_back(std::move(part));
}

Shape shape_of_figures(const Figures& figures) {
  Shape group{.cells = 0};
  for (const Figure& figure : figures.list) add_part(group, figure.name, *figure.shape);
  return group;
}

// A map from each component to its figures.
Shape shape_of_table(const ComponentTable& table) {
  const bool empty = table.rows.empty();
  const int first = empty ? 0 : table.rows.front().value;
  Domain keys{{first, first + to_int(table.rows.size()) - 1}};
  bool numbered = true;
  for (const Component& row : table.rows) {
    keys.names.push_back(row.name);
    numbered = numbered && row.name == std::to_string(row.value);
  }
  if (numbered) keys.names.clear();
  const Shape row = shape_of_figures(empty ? Figures{} : table.rows.front().figures);
  return {
      .kind = Shape::Kind::map, .domain = keys, .parts = {row}, .cells = keys.size() * row.cells};
}

void append_cells(std::vector<Cell>& cells, const Figures& figures) {
  for (const Figure& figure : figures.list) {
    cells.insert(cells.end(), figure.cells.begin(), figure.cells.end());
  }
}

}  // namespace

std::string describe_shapes(const AnyGame& game) {
  const Description& description = game.engine().description();
  Shape tables{.cells = 0};
  for (const ComponentTable& table : game.guide().components) {
    add_part(tables, table.name, shape_of_table(table));
  }
  const Shape derived = shape_of_figures(game.start().view(Player::spectator).derived());
  return dump({{"fields", layout_of(description.view_shape)},
               {"open_fields", layout_of(description.state_shape)},
               {"derived", layout_of(derived)},
               {"components", layout_of(tables)}});
}

std::vector<Cell> field_cells(const AnyView& view) {
  const Description& description = view.game().engine().description();
  const AnyState* open = view.open_state();
  const Shape& shape = open != nullptr ? description.state_shape : description.view_shape;
  const AnyPosition& at = open != nullptr ? static_cast<const AnyPosition&>(*open) : view;
  std::vector<Cell> cells(static_cast<std::size_t>(shape.cells));
  at.queries().write_cells(at.bytes(), cells.data());
  return cells;
}

std::vector<Cell> derived_cells(const AnyView& view) {
  std::vector<Cell> cells;
  append_cells(cells, view.derived());
  return cells;
}

std::vector<Cell> component_cells(const AnyGame& game) {
  std::vector<Cell> cells;
  for (const ComponentTable& table : game.guide().components) {
    for (const Component& row : table.rows) append_cells(cells, row.figures);
  }
  return cells;
}

}  // namespace tablerules::detail
