// What a game does seldom: it is set up, described and drawn. The functions are only declared here,
// so that the build can compile them apart from the rules, and lightly. describer_of.hpp has them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tablerules/runtime/detail/presenter.hpp"

namespace tablerules::detail {

template <class G>
struct Describer {
  struct Described {
    G game;
    Description description;
  };

  static std::vector<Option> defaults();
  static Result<Described> create(const std::vector<Option>& options);
  static std::unique_ptr<const Presenter> presenter(const G& game);
  static std::string picture(const G& game, const typename G::State& state);
  static std::string picture(const G& game, const typename G::View& view);
};

}  // namespace tablerules::detail
