#include "calls/functions.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace tablerules::calls {
namespace {

// Such as "const tbr_game* game, int32_t action".
std::vector<Parameter> parse(std::string_view list) {
  std::vector<Parameter> parameters;
  while (!list.empty() && list != "void") {
    std::string_view text = list.substr(0, list.find(','));
    list.remove_prefix(std::min(text.size() + 2, list.size()));
    const bool is_const = text.starts_with("const ");
    if (is_const) text.remove_prefix(6);
    parameters.push_back({text.substr(0, text.find_first_of("* ")),
                          text.substr(text.rfind(' ') + 1), is_const,
                          static_cast<int>(std::count(text.begin(), text.end(), '*'))});
  }
  return parameters;
}

template <class T>
T as(Word word) {
  if constexpr (std::is_pointer_v<T>) {
    return static_cast<T>(word.pointer);
  } else {
    return static_cast<T>(word.number);
  }
}

template <class Returned, class... Types>
tbr_status invoke_with(Returned (*function)(Types...), [[maybe_unused]] const Word* words) {
  return [&]<std::size_t... index>(std::index_sequence<index...>)->tbr_status {
    if constexpr ((std::is_same_v<Types, tbr_error*> || ...)) {
      return function(as<Types>(words[index])...);
    } else {
      function(as<Types>(words[index])...);
      return TBR_OK;
    }
  }
  (std::index_sequence_for<Types...>{});
}

template <auto function>
tbr_status invoke(const Word* words) {
  return invoke_with(function, words);
}

}  // namespace

const std::vector<Function>& functions() {
  static const std::vector<Function> all{
#include "functions.inc"
  };
  return all;
}

const Function& function(std::string_view name) {
  for (const Function& each : functions()) {
    if (each.name == name) return each;
  }
  throw std::logic_error("the C ABI has no function " + std::string(name));
}

}  // namespace tablerules::calls
