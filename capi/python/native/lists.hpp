// Arrays and tuples as the C ABI's lists.
#pragma once

#include <algorithm>
#include <limits>

#include <nanobind/ndarray.h>

#include "classes.hpp"

namespace tablerules::python {

template <class T>
using Flat = nb::ndarray<T, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

// Not a list, which another thread could empty, and so free the handles.
template <class T>
using Tuple = nb::typed<nb::tuple, T, nb::ellipsis>;

inline int capacity_of(std::size_t elements) {
  return static_cast<int>(std::min<std::size_t>(elements, std::numeric_limits<int>::max()));
}

// The length of lists that the C ABI takes with one count.
inline int common_length(std::size_t first, std::size_t second) {
  if (first != second) throw nb::value_error("the lists differ in length");
  return capacity_of(first);
}

template <class T>
auto handles_of(const nb::tuple& objects, const char* type) {
  std::vector<const typename decltype(T::handle)::element_type*> handles;
  handles.reserve(objects.size());
  for (const nb::handle given : objects) {
    if (!nb::isinstance<T>(given)) {
      throw nb::type_error(
          (std::string("expected a ") + type + ", not " + nb::inst_name(given).c_str()).c_str());
    }
    handles.push_back(nb::cast<const T&>(given).get());
  }
  return handles;
}

}  // namespace tablerules::python
