// The part of a game's engine that serves clients: text/client.hpp and text/drawing.hpp, behind
// virtual calls.
#pragma once

#include "tablerules/runtime/detail/engine.hpp"
#include "tablerules/text/guide.hpp"

namespace tablerules::detail {

class Presenter : public Interface {
 public:
  virtual const Guide& guide() const = 0;
  virtual Figures derived_of_state(const Bytes& state) const = 0;
  virtual Figures derived(const Bytes& view) const = 0;
  virtual std::string svg_of_state(const Bytes& state) const = 0;
  virtual std::string svg(const Bytes& view) const = 0;
  virtual SeenScores scores(const Bytes& view) const = 0;
  virtual PlayerSet winners(const Bytes& view) const = 0;
  virtual Preview<Row> preview(const Bytes& view, int id) const = 0;  // of a legal action
};

}  // namespace tablerules::detail
