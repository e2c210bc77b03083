// Fields and figures as flat cells.
#include "boundary.hpp"
#include "formats/shapes.hpp"

using namespace tablerules;
using namespace tablerules::capi;

tbr_status tbr_cells_describe(const tbr_game* game, char* out, int32_t capacity, int32_t* length,
                              tbr_error* error) {
  return TBR_CALL(game).give_text(out, capacity, length,
                                  [&] { return detail::describe_shapes(game->value); });
}

tbr_status tbr_cells_of_components(const tbr_game* game, int16_t* cells, int32_t capacity,
                                   int32_t* count, tbr_error* error) {
  return TBR_CALL(game).give_list(cells, capacity, count,
                                  [&] { return detail::component_cells(game->value); });
}

tbr_status tbr_cells_of_fields(const tbr_view* view, int16_t* cells, int32_t capacity,
                               int32_t* count, tbr_error* error) {
  return TBR_CALL(view).give_list(cells, capacity, count,
                                  [&] { return detail::field_cells(view->value); });
}

tbr_status tbr_cells_of_derived(const tbr_view* view, int16_t* cells, int32_t capacity,
                                int32_t* count, tbr_error* error) {
  return TBR_CALL(view).give_list(cells, capacity, count,
                                  [&] { return detail::derived_cells(view->value); });
}
