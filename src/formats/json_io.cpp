#include "formats/json_io.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "tablerules/core/words.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

// Builds the value as it is parsed, and stops at the first fault. The members of an object or an
// array wait on a stack until it closes, since a growing ordered_map would copy them all.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view text, Cause cause) : text_(text), error_{cause, ""} {
    values_.reserve(64);
    keys_.reserve(64);
  }

  Json take() { return std::move(values_.back()); }
  const Error& error() const { return error_; }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  // Languages with one type of number write 3 as 3.0, which JSON Schema counts as an integer.
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    if (value != std::trunc(value) || std::abs(value) >= 0x1p53) return add(value);
    return value < 0 ? add(static_cast<std::int64_t>(value))
                     : add(static_cast<std::uint64_t>(value));
  }

  bool start_array(std::size_t /*size*/) override { return open(); }
  bool start_object(std::size_t /*size*/) override { return open(); }

  bool end_array() override {
    return close(Json::array_t(std::make_move_iterator(values_.end() - members()),
                               std::make_move_iterator(values_.end())));
  }

  bool end_object() override {
    Json::object_t object;
    object.reserve(static_cast<std::size_t>(members()));
    for (std::ptrdiff_t left = members(); left > 0; --left) {
      object.emplace_back(std::move(keys_.end()[-left]), std::move(values_.end()[-left]));
    }
    keys_.erase(keys_.end() - members(), keys_.end());
    return close(std::move(object));
  }

  bool key(string_t& key) override {
    // An ordered object finds its keys by a linear search.
    if (members() == max_keys) return over_limit("has an object with over 1024 keys");
    if (std::find(keys_.end() - members(), keys_.end(), key) != keys_.end()) {
      error_.message = "the key " + quote(key) + " appears twice in one object";
      return false;
    }
    keys_.push_back(key);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& exception) override {
    const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
    const std::string_view what = exception.what();
    const std::size_t dash = what.find(" - ");
    error_.line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1;
    error_.message =
        position > text_.size()
            ? "the JSON is cut off"
            : "this is not JSON: " +
                  printable(what.substr(dash == std::string::npos ? what.find(' ') + 1 : dash + 3),
                            160);
    return false;
  }

 private:
  static constexpr std::ptrdiff_t max_keys = 1024;

  // Of the innermost object or array.
  std::ptrdiff_t members() const { return std::ssize(values_) - starts_.back(); }

  bool add(auto&& value) {
    values_.emplace_back(std::forward<decltype(value)>(value));
    return true;
  }
  bool open() {
    starts_.push_back(std::ssize(values_));
    return starts_.size() <= limits::json_depth ||
           over_limit("is nested deeper than the limit of 32");
  }
  bool close(auto whole) {
    values_.erase(values_.end() - members(), values_.end());
    starts_.pop_back();
    return add(std::move(whole));
  }
  bool over_limit(const std::string& how) {
    error_ = {Cause::over_limit, "the JSON " + how};
    return false;
  }

  std::string_view text_;
  Error error_;
  std::vector<Json> values_;
  std::vector<std::string> keys_;
  std::vector<std::ptrdiff_t> starts_;  // in values_, of each that is open
};

// A web page indents with no-break spaces.
void make_spaces_plain(std::string& text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] & 0x80) == 0) continue;
    std::fill_n(&text[at], leading_space(std::string_view(text).substr(at)), ' ');
  }
}

}  // namespace

Result<Json> parse_json(std::string_view bytes, Cause cause) {
  Result<std::string> text = decode_text(bytes, cause);
  if (!text) return text.error();
  make_spaces_plain(*text);
  Builder builder(*text, cause);
  if (!Json::sax_parse(*text, &builder)) return builder.error();
  return builder.take();
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json to_json(const Domain& domain, int value) {
  return domain.names.empty() ? Json(value) : Json(domain.text(value));
}

}  // namespace tablerules::detail
