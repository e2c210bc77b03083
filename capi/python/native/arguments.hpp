// Numbers and text that Python has and C cannot hold. nanobind would refuse them as being of the
// wrong type, with a signature that they seem to fit; these are refused with the reason.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include <nanobind/nanobind.h>

namespace tablerules::python {

// Needs no GIL. module.cpp turns it into one of the package's exceptions.
struct OutOfRange {
  const char* name;
  PyObject* given;  // the call's own argument, so it outlives this
  bool is_unsigned;
};

template <std::size_t size>
struct ArgumentName {
  constexpr ArgumentName(const char (&literal)[size]) { std::copy_n(literal, size, text); }
  char text[size]{};
};

// Any Python integer. Using it as a T throws if it is none.
template <class T, ArgumentName name>
struct Whole {
  T value{};
  PyObject* misfit = nullptr;

  operator T() const {
    if (misfit != nullptr) [[unlikely]]
      throw OutOfRange{name.text, misfit, !std::numeric_limits<T>::is_signed};
    return value;
  }
};

template <ArgumentName name>
using Int = Whole<int, name>;
template <ArgumentName name>
using Uint64 = Whole<std::uint64_t, name>;

}  // namespace tablerules::python

template <class T, tablerules::python::ArgumentName called>
struct nanobind::detail::type_caster<tablerules::python::Whole<T, called>> {
  using Whole = tablerules::python::Whole<T, called>;
  NB_TYPE_CASTER(Whole, const_name("int"))

  bool from_python(handle given, std::uint32_t flags, cleanup_list* cleanup) noexcept {
    make_caster<T> plain;
    if (plain.from_python(given, flags, cleanup)) [[likely]] {
      value = {plain.value};
      return true;
    }
    // Without `convert`, a NumPy integer has failed for its type, and gets a second try.
    if ((flags & cast_flags::convert) == 0) return false;
    PyObject* const integer = PyNumber_Index(given.ptr());
    if (integer == nullptr) {
      PyErr_Clear();
      return false;
    }
    Py_DECREF(integer);
    value = {{}, given.ptr()};
    return true;
  }

  static handle from_cpp(Whole whole, rv_policy policy, cleanup_list* cleanup) noexcept {
    return make_caster<T>::from_cpp(whole.value, policy, cleanup);
  }
};

// In place of nanobind's. Half a surrogate pair, as in a file name that Python could not decode,
// reaches the library as broken UTF-8, and is refused there like any other.
template <>
struct nanobind::detail::type_caster<std::string_view> {
  NB_TYPE_CASTER(std::string_view, const_name("str"))

  bool from_python(handle given, std::uint32_t /*flags*/, cleanup_list* cleanup) noexcept {
    if (!isinstance<str>(given)) return false;
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(given.ptr(), &size);
    if (text == nullptr) [[unlikely]] {
      PyErr_Clear();
      if (cleanup == nullptr) return false;
      PyObject* const broken = PyUnicode_AsEncodedString(given.ptr(), "utf-8", "surrogatepass");
      if (broken == nullptr) {
        PyErr_Clear();
        return false;
      }
      cleanup->append(broken);
      text = PyBytes_AsString(broken);
      size = PyBytes_Size(broken);
    }
    value = {text, static_cast<std::size_t>(size)};
    return true;
  }

  static handle from_cpp(std::string_view text, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return PyUnicode_FromStringAndSize(text.data(), static_cast<Py_ssize_t>(text.size()));
  }
};
