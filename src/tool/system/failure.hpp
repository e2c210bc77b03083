// A command that cannot go on throws; main prints the message and sets the exit status.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules::tool {

// Exit status 1.
struct BadInput : std::runtime_error {
  using runtime_error::runtime_error;
};

// Exit status 2.
struct BadCommandLine : std::runtime_error {
  using runtime_error::runtime_error;
};

// "game.txt: line 7: ..."
inline std::string explain(const Error& error, std::string_view file = {}) {
  return (file.empty() ? "" : detail::printable(file) + ": ") +
         (error.line > 0 ? "line " + std::to_string(error.line) + ": " : "") + error.message;
}

template <class T>
T must(Result<T> result, std::string_view file = {}) {
  if (!result) throw BadInput(explain(result.error(), file));
  return *std::move(result);
}

inline void must(const std::optional<Error>& error) {
  if (error) throw BadInput(explain(*error));
}

}  // namespace tablerules::tool
