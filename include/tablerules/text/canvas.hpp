// SVG from simple shapes. It uses no style sheet and no reference, so that any number of drawings
// can share a page. Each outermost element has a line of its own.
//
// A drawing may have a second layout, for a phone. It has the same elements, and where one lies
// otherwise, its attribute tall:NAME has the value of NAME.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tablerules/core/assert.hpp"
#include "tablerules/core/player.hpp"
#include "tablerules/core/words.hpp"
#include "tablerules/text/message.hpp"

namespace tablerules::kit {

// Colours are as SVG writes them.
struct Paint {
  std::string_view fill = "none";
  std::string_view stroke{};
  int stroke_width = 2;
  int opacity = 100;  // in hundredths
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Lettering {
  int size = 14;
  std::string_view colour;
  Anchor anchor = Anchor::middle;
  int weight = 400;
  int room = 0;  // if not 0, longer text is set smaller to fit about this width
};

// Shapes that move as one, and what they stand for.
struct Group {
  int x = 0;
  int y = 0;
  int scale = 100;  // in hundredths, as is the next
  int opacity = 100;
  std::string id{};  // for a piece: the same from step to step, so that a page can animate it
  bool remembered = false;  // at a real table, the viewer would see only what lies beneath
};

// data-KEY="VALUE": a table of components and a row's name, or "seat" and a number. An empty
// value is left out.
using Tags = std::initializer_list<std::pair<std::string_view, std::string>>;

// x runs right and y down.
class Canvas {
 public:
  // Calls paint(canvas) once for each layout.
  static Canvas painted(const auto& paint) {
    Canvas first;
    first.on_trial_ = true;
    paint(first);
    if (!first.has_tall_) return first;
    Canvas wide;
    wide.tall_measures_ = std::move(first.tall_measures_);
    wide.tall_size_ = first.size_;
    paint(wide);
    TABLERULES_ASSERT(wide.measured_ == wide.tall_measures_.size(),
                      "a drawing's two layouts have different elements");
    return wide;
  }

  // Call this first. Both layouts must then draw the same things in the same order and colours, and
  // differ only in places and sizes. A scale or a size of 0 leaves a thing out.
  void offer_tall_layout() { has_tall_ = true; }
  bool tall() const { return has_tall_ && on_trial_; }
  template <class T>
  T by_layout(T if_wide, T if_tall) const {
    return tall() ? if_tall : if_wide;
  }

  void resize(int width, int height) { size_ = {0, 0, width, height}; }

  void box(Box at, int radius, const Paint& paint) {
    open("rect",
         {{"x", at.x}, {"y", at.y}, {"width", at.width}, {"height", at.height}, {"rx", radius}});
    close_with(paint);
  }

  void disc(int x, int y, int radius, const Paint& paint) {
    open("circle", {{"cx", x}, {"cy", y}, {"r", radius}});
    close_with(paint);
  }

  // `outline` is SVG's path data.
  void path(std::string_view outline, const Paint& paint) {
    open("path", {});
    measure("d", std::string(outline));
    close_with(paint);
  }

  // `y` is the middle of the line. A string is shown as it is in every language.
  void text(int x, int y, std::string_view words, const Lettering& style) {
    text(x, y, verbatim(std::string(words)), style);
  }

  // It is written in English, and carries its message for a host to translate.
  void text(int x, int y, const Message& message, const Lettering& style) {
    const std::string words = english(message);
    const int fitting = style.room * 7 / (4 * (std::max)(to_int(words.size()), 1));
    const int size = style.room > 0 ? (std::min)((std::max)(fitting, 1), style.size) : style.size;
    open("text", {{"x", x}, {"y", y + size * 36 / 100}, {"font-size", size}});
    attribute("fill", style.colour);
    if (style.anchor != Anchor::start) {
      attribute("text-anchor", style.anchor == Anchor::end ? "end" : "middle");
    }
    if (style.weight != 400) attribute("font-weight", std::to_string(style.weight));
    if (message.kind != Message::Kind::verbatim) body_ += " tr:message='" + to_json(message) + '\'';
    body_ += '>' + escaped(words);
    end("</text>");
  }

  // What `draw` draws has its origin at the group's place.
  void group(const Group& at, Tags tags, const auto& draw) {
    begin_group(at, tags);
    draw();
    --depth_;
    end("</g>");
  }

  std::string document(std::string_view title, std::string_view background) const {
    const auto quoted = [](int number) { return '"' + std::to_string(number) + '"'; };
    const auto size_of = [&](const std::string& prefix, Box box) {
      return prefix + "width=" + quoted(box.width) + prefix + "height=" + quoted(box.height);
    };
    const auto view_of = [](Box box) {
      return "viewBox=\"0 0 " + std::to_string(box.width) + ' ' + std::to_string(box.height) + '"';
    };
    const std::string size = size_of(" ", size_) + (has_tall_ ? size_of(" tall:", tall_size_) : "");
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:tr="urn:tablerules" )" +
           (has_tall_ ? "xmlns:tall=\"urn:tablerules:tall\" tall:" + view_of(tall_size_) + ' '
                      : "") +
           view_of(size_) + size + R"( role="img" aria-label=")" + escaped(title) +
           "\" font-family=\"Verdana, 'DejaVu Sans', sans-serif\" stroke-linecap=\"round\" "
           "stroke-linejoin=\"round\">\n<rect" +
           size + R"( rx="16" fill=")" + escaped(background) + "\"/>\n" + body_ + "</svg>\n";
  }

  // A line whose columns matter.
  void typewrite(int x, int y, std::string_view line, std::string_view colour) {
    open("text", {{"x", x}, {"y", y}, {"font-size", 15}});
    attribute("fill", colour);
    attribute("font-family", "'DejaVu Sans Mono', Menlo, Consolas, monospace");
    attribute("xml:space", "preserve");
    body_ += '>' + escaped(line);
    end("</text>");
  }

 private:
  static std::string escaped(std::string_view words) {
    std::string safe;
    for (const char c : detail::printable(words)) {
      const bool special = c == '&' || c == '<' || c == '>' || c == '"';
      safe += special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
    }
    return safe;
  }

  static std::string hundredths(int number) {
    return std::to_string(number / 100) + '.' + std::to_string(100 + number % 100).substr(1);
  }

  void attribute(std::string_view name, std::string_view value) {
    body_.append(" ").append(name).append("=\"").append(escaped(value)).append("\"");
  }

  // An attribute that may differ between the layouts.
  void measure(const char* name, std::string value) {
    attribute(name, value);
    if (tall()) {
      tall_measures_.push_back(std::move(value));
    } else if (const std::size_t at = measured_++; at < tall_measures_.size()) {
      if (tall_measures_[at] != value) attribute(std::string("tall:") + name, tall_measures_[at]);
    }
  }

  void open(std::string_view tag, std::initializer_list<std::pair<const char*, int>> numbers) {
    body_.append("<").append(tag);
    for (const auto& [name, number] : numbers) measure(name, std::to_string(number));
  }

  void end(std::string_view closing) { body_.append(closing).append(depth_ == 0 ? "\n" : ""); }

  void close_with(const Paint& paint) {
    attribute("fill", paint.fill);
    if (!paint.stroke.empty()) {
      attribute("stroke", paint.stroke);
      attribute("stroke-width", std::to_string(paint.stroke_width));
    }
    if (paint.opacity != 100) attribute("opacity", hundredths(paint.opacity));
    end("/>");
  }

  void begin_group(const Group& at, Tags tags) {
    open("g", {});
    if (!at.id.empty()) attribute("id", at.id);
    for (const auto& [key, value] : tags) {
      if (!value.empty()) attribute("data-" + std::string(key), value);
    }
    if (at.remembered) attribute("tr:memory", "");
    measure("transform", "translate(" + std::to_string(at.x) + ' ' + std::to_string(at.y) + ')' +
                             (at.scale == 100 ? "" : " scale(" + hundredths(at.scale) + ')'));
    if (at.opacity != 100) attribute("opacity", hundredths(at.opacity));
    body_ += '>';
    ++depth_;
  }

  Box size_{0, 0, 960, 540};
  std::string body_;
  int depth_ = 0;

  bool on_trial_ = false;  // the first painting, which is the tall one if there are two
  bool has_tall_ = false;
  Box tall_size_;
  std::vector<std::string> tall_measures_;
  std::size_t measured_ = 0;
};

}  // namespace tablerules::kit
