// Describer, for any Game. Include the game's picture.hpp first.
#pragma once

#include "engine/adapter/describer.hpp"
#include "engine/adapter/presenter_of.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::detail {

template <class Rules>
Description description_of(const Game<Rules>& game) {
  const ShapeBuilder shapes(game.rules());
  return {Rules::title,
          game.facts(),
          list_options(game.options()),
          Lexicon(game),
          shapes.template shape_of<typename Rules::Position>(),
          shapes.template shape_of<typename Knowledge<Rules>::Sight>(),
          game.observation_layout(),
          sizeof(typename Game<Rules>::State),
          sizeof(typename Game<Rules>::View),
          HasRecall<Rules>,
          Refuses<Rules>};
}

template <class G>
std::vector<Option> Describer<G>::defaults() {
  return list_options(typename G::Options{});
}

template <class G>
auto Describer<G>::create(const std::vector<Option>& options) -> Result<Described> {
  const auto typed = read_options<typename G::Options>(options);
  if (!typed) return typed.error();
  const auto game = G::create(*typed);
  if (!game) return game.error();
  Description description = description_of(*game);
  if (auto error = description.lexicon.ambiguity()) return *error;
  return Described{*game, std::move(description)};
}

template <class G>
std::unique_ptr<const Presenter> Describer<G>::presenter(const G& game) {
  return std::make_unique<PresenterOf<G>>(game);
}

template <class G>
std::string Describer<G>::picture(const G& game, const typename G::State& state) {
  return tablerules::picture(game, state);
}

template <class G>
std::string Describer<G>::picture(const G& game, const typename G::View& view) {
  return tablerules::picture(game, view);
}

}  // namespace tablerules::detail
