// tablerules._native: the classes whose calls are too frequent to pass through Python code.
// After a change to a signature or a docstring, run ./dev generate.
#include <cstring>
#include <limits>

#include "classes.hpp"

namespace tablerules::python {

std::string_view bytes_of(const Document& document) {
  if (const auto* bytes = std::get_if<nb::bytes>(&document)) return {bytes->c_str(), bytes->size()};
  return std::get<std::string_view>(document);
}

int length_of(std::string_view text) {
  if (text.size() <= std::numeric_limits<int>::max()) return static_cast<int>(text.size());
  throw Failure{{sizeof(tbr_error), TBR_OVER_LIMIT, 0, "", "the text is longer than 2 GiB"}};
}

Data parse_json(const std::string& text) {
  return nb::borrow<Data>(call_python("json", "loads", text));
}

nb::object exception_of(const tbr_error& error, nb::handle refusal) {
  const auto bytes = [](const char* text) { return nb::bytes(text, std::strlen(text)); };
  return call_python("tablerules._errors", "from_status", error.status, bytes(error.message),
                     bytes(error.code), error.line, refusal);
}

bool load_announced(const char* name) {
  const nb::gil_scoped_acquire gil;
  const nb::bytes text(name, std::strlen(name));
  return nb::cast<bool>(call_python("tablerules._modules", "load_announced",
                                    text.attr("decode")("utf-8", "replace")));
}

namespace {

const std::uint8_t* data_of(const nb::bytes& file) {
  return reinterpret_cast<const std::uint8_t*>(file.c_str());
}

void set_error(const nb::object& exception) {
  PyErr_SetObject(exception.type().ptr(), exception.ptr());
}

void set_error(const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Failure& failure) {
    set_error(exception_of(failure.error));
  } catch (const OutOfRange& number) {
    set_error(call_python("tablerules._errors", "out_of_range", number.name,
                          nb::handle(number.given), number.is_unsigned));
  }
}

// Making the exception runs Python code, which is where a pending Ctrl-C is raised.
void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    set_error(thrown);
  } catch (nb::python_error& interruption) {
    interruption.restore();
  }
}

}  // namespace
}  // namespace tablerules::python

NB_MODULE(_native, module) {
  using namespace tablerules::python;
  nb::register_exception_translator(translate);
  nb::set_leak_warnings(false);  // other extensions, such as pyspiel, keep states until exit

  module.attr("CHANCE") = int{TBR_CHANCE};
  module.attr("OVER") = int{TBR_OVER};
  module.attr("SPECTATOR") = int{TBR_SPECTATOR};
  module.attr("REFEREE") = int{TBR_REFEREE};
  module.attr("WHOEVER") = int{TBR_WHOEVER};
  module.attr("UNBOUNDED") = int{TBR_UNBOUNDED};
  module.def("version", [] { return get_text(tbr_version); });
  module.def("game_names", [] { return get_text(tbr_game_names); });
  module.def("load_module", [](std::string_view path) {
    return get_text(tbr_module_load, path.data(), length_of(path));
  });
  module.def("add_bot", [](std::string_view name, const nb::bytes& file) {
    call(tbr_add_bot, name.data(), length_of(name), data_of(file), length_of(bytes_of(file)));
  });
  module.def("describe_network", [](const nb::bytes& file) {
    return parse_json(get_text(tbr_network_describe, data_of(file), length_of(bytes_of(file))));
  });
  module.def("network_metadata", [](const Game& game) {
    return parse_json(get_text(tbr_network_metadata, game.get()));
  });

  bind_games(module);
  bind_positions(module);
  bind_play(module);
  bind_batches(module);
  bind_guided(module);
}
