// A List where assertions are compiled. Boost's own check would say only that memory had run out.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <utility>

#include <boost/container/static_vector.hpp>

#include "tablerules/core/assert.hpp"

namespace tablerules::detail {

template <class T, std::size_t Capacity>
using UncheckedList = boost::container::static_vector<
    T, Capacity,
    boost::container::static_vector_options_t<boost::container::throw_on_overflow<false>>>;

template <class T, std::size_t Capacity>
class CheckedList : public UncheckedList<T, Capacity> {
  using Base = UncheckedList<T, Capacity>;
  using Place = typename Base::const_iterator;

 public:
  CheckedList() = default;
  CheckedList(std::initializer_list<T> values) { assign(values); }
  explicit CheckedList(std::size_t length) { resize(length); }
  CheckedList(std::size_t length, const T& value) { assign(length, value); }
  CheckedList(std::size_t length, boost::container::default_init_t unset) { resize(length, unset); }
  template <std::input_iterator Iterator>
  CheckedList(Iterator first, Iterator last) {
    assign(first, last);
  }

  T& operator[](std::size_t index) { return Base::operator[](held(index)); }
  const T& operator[](std::size_t index) const { return Base::operator[](held(index)); }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[this->size() - 1]; }
  const T& back() const { return (*this)[this->size() - 1]; }

  void push_back(T value) { emplace_back(std::move(value)); }
  T& emplace_back(auto&&... parts) {
    make_room_for(1);
    return Base::emplace_back(std::forward<decltype(parts)>(parts)...);
  }
  void pop_back() {
    held(0);
    Base::pop_back();
  }
  void resize(std::size_t length, const auto&... filling) {
    make_room(length);
    Base::resize(length, filling...);
  }
  void resize(std::size_t length, const T& value) {  // which may be written in braces
    make_room(length);
    Base::resize(length, value);
  }

  void assign(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
  void assign(std::size_t length, const T& value) {
    make_room(length);
    Base::assign(length, value);
  }
  template <std::input_iterator Iterator>
  void assign(Iterator first, Iterator last) {
    this->clear();
    for (; first != last; ++first) emplace_back(*first);
  }

  auto emplace(Place before, auto&&... parts) {
    make_room_for(1);
    return Base::emplace(before, std::forward<decltype(parts)>(parts)...);
  }
  auto insert(Place before, T value) { return emplace(before, std::move(value)); }
  auto insert(Place before, std::initializer_list<T> values) {
    return insert(before, values.begin(), values.end());
  }
  auto insert(Place before, std::size_t copies, const T& value) {
    make_room_for(copies);
    return Base::insert(before, copies, value);
  }
  template <std::input_iterator Iterator>
  auto insert(Place before, Iterator first, Iterator last) {
    const CheckedList added(first, last);
    make_room_for(added.size());
    return Base::insert(before, added.begin(), added.end());
  }

  using Base::erase;
  auto erase(Place at) {
    held(static_cast<std::size_t>(at - this->cbegin()));
    return Base::erase(at);
  }

 private:
  static void make_room(std::size_t length) { assert_room("a List", length, Capacity); }
  void make_room_for(std::size_t more) const {
    if (more > Capacity || this->size() > Capacity - more) past_capacity("a List", Capacity);
  }

  std::size_t held(std::size_t index) const {
    TABLERULES_ASSERT(index < this->size(), "a List has no such element");
    return index;
  }
};

}  // namespace tablerules::detail
