// Trained networks as bots.
#include "boundary.hpp"
#include "tablerules/runtime/network.hpp"

using namespace tablerules;
using namespace tablerules::capi;

namespace {

std::string_view file_in(const uint8_t* file, int32_t size) {
  return {reinterpret_cast<const char*>(file), static_cast<std::size_t>(size)};
}

}  // namespace

tbr_status tbr_add_bot(const char* name, int32_t name_length, const uint8_t* file,
                       int32_t file_size, tbr_error* error) {
  return TBR_CALL(name).text(TBR_TEXT(name)).array(file, file_size, "file").run([&] {
    return add_bot(TBR_TEXT(name), file_in(file, file_size));
  });
}

tbr_status tbr_network_describe(const uint8_t* file, int32_t file_size, char* out, int32_t capacity,
                                int32_t* length, tbr_error* error) {
  return Call(error).array(file, file_size, "file").give_text(out, capacity, length, [&] {
    return describe_network(file_in(file, file_size));
  });
}

tbr_status tbr_network_metadata(const tbr_game* game, char* out, int32_t capacity, int32_t* length,
                                tbr_error* error) {
  return TBR_CALL(game).give_text(out, capacity, length,
                                  [&] { return network_metadata(game->value); });
}
