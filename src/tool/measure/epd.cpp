#include "tool/measure/epd.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "tablerules/runtime/limits.hpp"
#include "tablerules/runtime/text.hpp"

namespace tablerules::tool {
namespace {

using EpdWords = std::vector<std::string>;

Error bad_epd(std::string message) { return {Cause::bad_record, std::move(message)}; }

// The words of each operation, which a semicolon ends. Quoted text and a comment are left out.
Result<std::vector<EpdWords>> operations_in(std::string_view line) {
  std::vector<EpdWords> operations(1);
  for (bool in_word = false; !line.empty();) {
    if (!in_word && (line.starts_with('#') || line.starts_with("//"))) break;
    std::size_t length = detail::leading_space(line);
    if (line[0] == '"') {
      length = line.find('"', 1) + 1;
      if (length == 0) return bad_epd("a quote is never closed");
    } else if (line[0] == ';') {
      length = 1;
      operations.emplace_back();
    } else if (length == 0) {
      (in_word ? operations.back().back() : operations.back().emplace_back()) += line[0];
    }
    in_word = length == 0;
    line.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return operations;
}

bool names_a_depth(std::string_view word) {
  return word.size() > 1 && (word[0] == 'D' || word[0] == 'd') && word[1] >= '0' && word[1] <= '9';
}

// In lower case, d6 may be a square.
bool is_capital_depth(const std::string& word) { return word[0] == 'D' && names_a_depth(word); }

// The standard has no semicolon before the first operation.
bool begins_an_operation(const std::string& word) {
  constexpr std::array usual{"perft", "id", "bm", "am", "c0", "hmvc", "fmvn"};
  return is_capital_depth(word) || std::count(usual.begin(), usual.end(), word) > 0;
}

// Such as "400", "Depth 2 400" or "id x D2 400", which must not be passed over.
bool hides_a_count(const EpdWords& words) {
  const std::string first = detail::tidy(words[0]);
  return first[0] < 'a' || first[0] > 'z' || first == "d" || first.starts_with("depth") ||
         first.starts_with("perft") || std::any_of(words.begin(), words.end(), is_capital_depth);
}

// "D2 400" or "perft 2 400", once or more. Any other operation is none of our business.
std::optional<Error> read_counts(const EpdWords& words, CountsByDepth& counts) {
  const auto word = [&](std::size_t at) { return at < words.size() ? words[at] : std::string(); };
  const auto is_count = [](const std::string& first) {
    return names_a_depth(first) || detail::tidy(first) == "perft";
  };
  if (!words.empty() && !is_count(words[0]) && !hides_a_count(words)) return std::nullopt;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& first = words[at];
    if (!is_count(first)) return bad_epd("write a count as \";D1 20\", not " + quote(first));
    const std::string depth_text = names_a_depth(first) ? first.substr(1) : word(++at);
    const std::optional<int> depth = parse_number(depth_text);
    if (!depth || *depth < 0 || *depth > limits::perft_depth)
      return bad_epd("a depth must be from 0 to 64, not " + quote(depth_text));
    const auto count = parse_number<std::uint64_t>(word(++at));
    const std::string subject = "the count for depth " + depth_text;
    if (!count) return bad_epd(subject + " must be in digits alone, not " + quote(word(at)));
    if (counts.try_emplace(*depth, *count).first->second != *count)
      return bad_epd(subject + " is given twice, and differs");
  }
  return std::nullopt;
}

Result<EpdLine> read_epd_line(const AnyGame& game, std::vector<EpdWords> operations, int number) {
  const EpdWords head = operations.front();
  const auto first_operation = std::find_if(head.begin(), head.end(), begins_an_operation);
  operations.front().assign(first_operation, head.end());
  std::string position;
  for (auto word = head.begin(); word != first_operation; ++word) position += *word + ' ';
  const Result<AnyState> state = game.parse_position(position);
  if (!state) return state.error();

  CountsByDepth counts;
  for (const EpdWords& operation : operations) {
    if (auto error = read_counts(operation, counts)) return *error;
  }
  if (counts.empty()) return bad_epd("the position has no counts, such as \";D1 20 ;D2 400\"");
  return EpdLine{number, *state, counts};
}

}  // namespace

Result<std::vector<EpdLine>> parse_epd(const AnyGame& game, std::string_view bytes) {
  const Result<std::string> text = detail::decode_text(bytes, Cause::bad_record);
  if (!text) return text.error();
  std::vector<EpdLine> lines;
  int number = 0;
  const auto at_this_line = [&](Error error) {
    error.line = number;
    return error;
  };
  for (const std::string_view line : split(*text, '\n')) {
    ++number;
    if (line.size() > limits::line_bytes)
      return at_this_line({Cause::over_limit, "the line is longer than the limit of 1 MiB"});
    const auto operations = operations_in(line);
    if (!operations) return at_this_line(operations.error());
    // A line that is all in quotes is not blank, and must not be passed over.
    if (std::all_of(operations->begin(), operations->end(), std::mem_fn(&EpdWords::empty))) {
      if (!detail::trim(line).starts_with('"')) continue;
      return at_this_line(bad_epd("write the line without quotes around it"));
    }
    const Result<EpdLine> read = read_epd_line(game, *operations, number);
    if (!read) return at_this_line(read.error());
    lines.push_back(*read);
  }
  if (lines.empty()) return bad_epd("it holds no position");
  return lines;
}

}  // namespace tablerules::tool
