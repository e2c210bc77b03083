// A user of the C ABI, whose every choice is read from a string of bytes. It tells what a parameter
// wants from its type and name. Most arguments are valid and a few are not, but none is a lie that
// C could not detect, such as a freed handle or a capacity that the buffer lacks.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "calls/call.hpp"
#include "calls/handles.hpp"

namespace tablerules::calls {

class Caller {
 public:
  Caller(std::string_view choices, std::string game, std::string options);
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller();

  bool has_choices() const { return !choices_.empty(); }
  const Function& any_function() { return functions()[below(functions().size())]; }

  // Chooses the arguments, and first makes any handle or text that they need.
  Call prepare(const Function& function);

  // After a call that gave TBR_OK, takes charge of the handles that it made.
  void adopt(Call& call);

 private:
  static constexpr int listed_slots = 2;  // the length of every list

  std::size_t below(std::size_t bound);
  bool errs() { return below(32) == 31; }
  template <class T>
  T one_of(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }

  Call perform(std::string_view name);
  void* handle(const Parameter& parameter, bool to_free);
  void make_handle(std::string_view type);
  std::string text(const Function& function, std::string_view name, const State& at);
  std::string network();
  std::string garbled(std::string text);
  std::int32_t number(std::string_view name, const State& at);
  void* input(Call& call, const Parameter& parameter, const State& at);
  void* batch_arrays(Call& call, const State& at);
  void* batch_extras(Call& call, const State& at);
  void* slot_list(Call& call, const Parameter& parameter);
  Word batch_actions(Call& call);
  void size_buffer(Call& call, std::size_t index);

  // guided.cpp
  void guide(tbr_guided* search, std::string_view for_function);
  double real(double usual);
  Word guided_answer(Call& call, std::string_view name);
  void* guided_list(Call& call, const Parameter& parameter);
  void* guided_arrays(Call& call);

  std::string_view choices_;
  std::string game_;
  std::string options_;
  bool wants_own_bot_ = false;                              // in the next batch
  std::map<std::string_view, std::vector<void*>> handles_;  // by type
};

}  // namespace tablerules::calls
