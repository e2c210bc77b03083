#include "formats/plain_snapshot.hpp"

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

#include "formats/cells_json.hpp"
#include "formats/versions.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

using Kind = Shape::Kind;

// Each function takes what it names from the front of the text, if that is what comes next.
class PlainText {
 public:
  explicit PlainText(std::string_view text) : rest_(text) {}

  bool at_end() { return skip_spaces().empty(); }

  bool take(std::string_view token) {
    if (!skip_spaces().starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  bool key(std::string_view name) { return string() == name && take(":"); }

  // One that needs no escapes.
  std::optional<std::string_view> string() {
    if (!take("\"")) return std::nullopt;
    std::size_t length = 0;
    for (const char c : rest_) {
      if (c == '"' || c == '\\' || c < ' ' || c > '~') break;
      ++length;
    }
    const std::string_view inside = rest_.substr(0, length);
    if (!rest_.substr(length).starts_with('"')) return std::nullopt;
    rest_.remove_prefix(length + 1);
    return inside;
  }

  std::optional<int> number() {
    if (skip_spaces().starts_with("-0")) return std::nullopt;
    int value = 0;
    const auto [end, failure] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const auto length = static_cast<std::size_t>(end - rest_.data());
    if (failure != std::errc{} || (length > 1 && rest_[0] == '0')) return std::nullopt;
    rest_.remove_prefix(length);
    return value;
  }

  // Calls read(index) for each item between the brackets, and gives their number.
  template <class Read>
  std::optional<int> items(std::string_view open, std::string_view close, Read read) {
    if (!take(open)) return std::nullopt;
    int count = 0;
    for (; !take(close); ++count) {
      if ((count > 0 && !take(",")) || !read(count)) return std::nullopt;
    }
    return count;
  }

  bool sees(char first) { return skip_spaces().starts_with(first); }

 private:
  std::string_view skip_spaces() {
    while (rest_.starts_with(' ') || rest_.starts_with('\n')) rest_.remove_prefix(1);
    return rest_;
  }

  std::string_view rest_;
};

std::optional<int> read_plain_value(PlainText& text, const Domain& domain) {
  if (domain.names.empty()) {
    const std::optional<int> number = text.number();
    return number && domain.contains(*number) ? number : std::nullopt;
  }
  const std::optional<std::string_view> name = text.string();
  if (!name || name->empty()) return std::nullopt;
  const auto found = std::find_if(domain.names.begin(), domain.names.end(), [&](const auto& each) {
    return each.size() == name->size() && each.back() == name->back() && each == *name;
  });
  if (found == domain.names.end()) return std::nullopt;
  return domain.min + static_cast<int>(found - domain.names.begin());
}

bool read_plain_cells(PlainText& text, const Shape& shape, Cell* zeros) {
  const auto put = [](Cell& cell, std::optional<int> value) {
    cell = static_cast<Cell>(value.value_or(0));
    return value.has_value();
  };
  if (shape.kind == Kind::flag) return text.take("true") ? put(*zeros, 1) : text.take("false");
  if (shape.kind == Kind::maybe && text.take("null")) return put(*zeros, -1);
  if (shape.kind == Kind::value || shape.kind == Kind::maybe)
    return put(*zeros, read_plain_value(text, shape.domain));

  if (shape.kind == Kind::bag) {
    const auto count_one = [&](int /*index*/) {
      const std::optional<int> value = read_plain_value(text, shape.domain);
      return value && zeros[*value - shape.domain.min]++ < shape.bounds.max;
    };
    return text.items("[", "]", count_one).has_value();
  }
  if (shape.pile) {
    std::fill_n(zeros, shape.cells, Cell{-1});
    const auto pile_one = [&](int place) {
      return place < shape.cells &&
             put(zeros[place], read_plain_value(text, shape.parts[0].domain));
    };
    return text.items("[", "]", pile_one).has_value();
  }

  const bool group = shape.kind == Kind::group;
  const bool listed = !group && is_array(shape);
  const int size = group ? static_cast<int>(shape.parts.size()) : shape.domain.size();
  const auto read_part = [&](int index) {
    if (index == size) return false;
    const Shape& part = shape.parts[group ? static_cast<std::size_t>(index) : 0];
    const bool named = listed || (group ? text.key(part.name)
                                        : text.key(shape.domain.text(shape.domain.min + index)));
    return named && read_plain_cells(text, part, std::exchange(zeros, zeros + part.cells));
  };
  return text.items(listed ? "[" : "{", listed ? "]" : "}", read_part) == size;
}

std::optional<std::string> read_plain_option(PlainText& text) {
  if (text.take("true")) return "true";
  if (text.take("false")) return "false";
  if (text.sees('"')) {
    const std::optional<std::string_view> words = text.string();
    return words ? std::optional(std::string(*words)) : std::nullopt;
  }
  const std::optional<int> number = text.number();
  return number ? std::optional(std::to_string(*number)) : std::nullopt;
}

std::optional<AnyGame> read_plain_header(PlainText& text) {
  constexpr int most_options = 64;
  if (!text.key("format") || text.number() != format_version || !text.take(",") ||
      !text.key("game"))
    return std::nullopt;
  const std::optional<std::string_view> name = text.string();
  if (!name || !text.take(",") || !text.key("rules")) return std::nullopt;
  const std::optional<int> revision = text.number();
  if (!revision || !text.take(",") || !text.key("options")) return std::nullopt;

  std::vector<Setting> settings;
  const auto read_setting = [&](int index) {
    const std::optional<std::string_view> key = text.string();
    if (index == most_options || !key || !text.take(":")) return false;
    for (const Setting& earlier : settings) {
      if (earlier.key == *key) return false;
    }
    std::optional<std::string> value = read_plain_option(text);
    if (!value) return false;
    settings.push_back({std::string(*key), *std::move(value)});
    return true;
  };
  if (!text.items("{", "}", read_setting)) return std::nullopt;
  const Result<AnyGame> game = AnyGame::create(*name, settings);
  if (!game || game->title().revision != *revision) return std::nullopt;
  return *game;
}

}  // namespace

std::optional<AnyState> read_plain_snapshot(std::string_view whole) {
  PlainText text(whole);
  if (whole.size() > limits::line_bytes || !text.take("{")) return std::nullopt;
  const std::optional<AnyGame> game = read_plain_header(text);
  if (!game || !text.take(",") || !text.key("state")) return std::nullopt;

  const Shape& shape = game->engine().description().state_shape;
  std::vector<Cell> cells(static_cast<std::size_t>(shape.cells));
  if (!read_plain_cells(text, shape, cells.data()) || !text.take("}") || !text.at_end())
    return std::nullopt;
  AnyState state(Blank{}, *game);
  if (!game->engine().load_state(cells.data(), state.bytes()).empty()) return std::nullopt;
  return state;
}

}  // namespace tablerules::detail
