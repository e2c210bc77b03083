#include "formats/json_io.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "base/text.hpp"
#include "tablerules/core/words.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

// A first pass that builds nothing, and stops at the first fault.
class Inspector final : public nlohmann::json_sax<Json> {
 public:
  Inspector(std::string_view text, Cause cause) : text_(text), error_{cause, ""} {}
  const Error& error() const { return error_; }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }

  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& key) override {
    // An ordered object finds its keys by a linear search.
    if (keys_.back().size() == max_keys) return over_limit("has an object with over 1024 keys");
    if (keys_.back().insert(key).second) return true;
    error_.message = "the key " + quote(key) + " appears twice in one object";
    return false;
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
  static constexpr std::size_t max_keys = 1024;

  bool open() {
    keys_.emplace_back();
    return keys_.size() <= limits::json_depth ||
           over_limit("is nested deeper than the limit of 32");
  }
  bool close() {
    keys_.pop_back();
    return true;
  }
  bool over_limit(const std::string& how) {
    error_ = {Cause::over_limit, "the JSON " + how};
    return false;
  }

  std::string_view text_;
  Error error_;
  std::vector<std::set<std::string>> keys_;
};

// A web page indents with no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t space = (text[0] & 0x80) != 0 ? leading_space(text) : 0;
    plain += space > 0 ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(space, 1));
  }
  return plain;
}

// Languages with one type of number write 3 as 3.0, which JSON Schema counts as an integer.
void make_whole_numbers(Json& json) {  // NOLINT(misc-no-recursion): the depth is limited
  if (json.is_structured()) {
    for (Json& part : json) make_whole_numbers(part);
  } else if (json.is_number_float()) {
    const auto number = json.get<double>();
    if (number != std::trunc(number) || std::abs(number) >= 0x1p53) return;
    json = number < 0 ? Json(static_cast<std::int64_t>(number))
                      : Json(static_cast<std::uint64_t>(number));
  }
}

}  // namespace

Result<Json> parse_json(std::string_view bytes, Cause cause) {
  const Result<std::string> decoded = decode_text(bytes, cause);
  if (!decoded) return decoded.error();
  const std::string text = with_plain_spaces(*decoded);
  Inspector inspector(text, cause);
  if (!Json::sax_parse(text, &inspector)) return inspector.error();
  Result<Json> json(Json::parse(text, nullptr, false));
  make_whole_numbers(*json);
  return json;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json to_json(const Domain& domain, int value) {
  return domain.names.empty() ? Json(value) : Json(domain.text(value));
}

}  // namespace tablerules::detail
