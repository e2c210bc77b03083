// Calling the C ABI from the extension module: statuses become exceptions, and buffers values.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "arguments.hpp"
#include "interpreter.hpp"
#include "tablerules.h"

namespace tablerules::python {

using namespace nb::literals;

// Needs no GIL. module.cpp turns it into one of the package's exceptions.
struct Failure {
  tbr_error error;
};

// Left unfilled, since clearing a kilobyte would cost as much as a move.
struct ErrorSlot : tbr_error {
  ErrorSlot() { size = sizeof(tbr_error); }
};

// Loads the game of that name, if an installed distribution announces one.
bool load_announced(const char* name);

// A game may first be named by a record, a snapshot or a pickle, so every call can find one.
void call(auto function, auto... arguments) {
  ErrorSlot error;
  tbr_status status = function(arguments..., &error);
  if (status == TBR_UNKNOWN_GAME && load_announced(error.code))
    status = function(arguments..., &error);
  if (status != TBR_OK) throw Failure{error};
}

// For a function whose last argument before the error receives its result.
template <class T>
T get(auto function, auto... arguments) {
  T result{};
  call(function, arguments..., &result);
  return result;
}

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

template <class Handle>
Owned<Handle> own(void (*release)(Handle*), auto function, auto... arguments) {
  return {get<Handle*>(function, arguments...), release};
}

// Calls use(elements, count) on a list of the C ABI's. Most fit on the stack.
template <class T>
auto with_list(auto use, auto function, auto... arguments) {
  constexpr int room = 16384 / sizeof(T);
  std::array<T, room> small;
  int count = 0;
  ErrorSlot error;
  const tbr_status status = function(arguments..., small.data(), room, &count, &error);
  if (status == TBR_OK) return use(small.data(), static_cast<std::size_t>(count));
  if (status != TBR_SHORT_BUFFER) throw Failure{error};

  std::vector<T> large(static_cast<std::size_t>(count) + 1);  // text ends with a NUL
  call(function, arguments..., large.data(), count + 1, &count);
  return use(large.data(), static_cast<std::size_t>(count));
}

std::string get_text(auto function, auto... arguments) {
  const auto copy = [](const char* text, std::size_t length) { return std::string(text, length); };
  return with_list<char>(copy, function, arguments...);
}

template <class T>
using List = nb::typed<nb::list, T>;

template <class T>
List<T> get_list(auto function, auto... arguments) {
  const auto convert = [](const T* items, std::size_t count) {
    auto list = nb::steal<List<T>>(PyList_New(static_cast<Py_ssize_t>(count)));
    if (!list.is_valid()) throw nb::python_error();
    for (std::size_t at = 0; at < count; ++at) {
      NB_LIST_SET_ITEM(list.ptr(), static_cast<Py_ssize_t>(at),
                       nb::cast(items[at]).release().ptr());
    }
    return list;
  };
  return with_list<T>(convert, function, arguments...);
}

// Text that is typed, or the bytes of a file.
using Document = std::variant<std::string_view, nb::bytes>;

std::string_view bytes_of(const Document& document);
int length_of(std::string_view text);

using Data = nb::typed<nb::dict, nb::str, nb::any>;

Data parse_json(const std::string& text);

// The exception for an error, not yet raised.
nb::object exception_of(const tbr_error& error, nb::handle refusal = nb::none());

// Pickling under every protocol. `save` and `load` go between a T and a `Saved`.
template <class Saved = std::string, class T>
void make_picklable(nb::class_<T>& type, auto save, auto load) {
  const auto reduce = [save](const T& value) -> nb::typed<nb::tuple, nb::any, nb::ellipsis> {
    const nb::object blank = nb::module_::import_("copyreg").attr("__newobj__");
    return nb::make_tuple(blank, nb::make_tuple(nb::type<T>()), save(value));
  };
  type.def("__reduce__", reduce).def("__setstate__", [load](T& place, const Saved& saved) {
    new (&place) T(load(saved));
  });
}

// Equality, hashing and copying, for a class that never changes.
template <class T>
void make_value(nb::class_<T>& type, auto equal, auto hash) {
  using Self = nb::handle_t<T>;
  type.def("__eq__", equal, nb::is_operator(),
           nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__hash__", [hash](const T& value) { return static_cast<Py_hash_t>(hash(value) >> 1); })
      .def("__copy__", [](Self self) { return self; })
      .def("__deepcopy__", [](Self self, nb::handle) { return self; });
}

}  // namespace tablerules::python
