#include "tool/play/choices.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "tool/system/terminal.hpp"

namespace tablerules::tool {
namespace {

using WordSpan = std::span<const std::string_view>;

// Every head goes with every tail.
struct ChoiceGroup {
  std::string stem;
  std::string heads;
  std::vector<std::string> tails;
};

// "move a b3" is {"move a ", "b3"}.
std::pair<std::string, std::string> split_last_word(const std::string& text) {
  const std::size_t start = text.rfind(' ') + 1;
  return {text.substr(0, start), text.substr(start)};
}

std::vector<ChoiceGroup> group_choices(const Lexicon& lexicon, const std::vector<int>& actions) {
  std::vector<ChoiceGroup> lines;
  int last_kind = -1;
  for (const int action : actions) {
    const int kind = lexicon.action_row(action).kind;
    const bool same_kind = std::exchange(last_kind, kind) == kind;
    const auto [start, tail] = split_last_word(lexicon.action_text(action));
    const auto [stem, head] = split_last_word(std::string(start, 0, start.size() - 1));
    if (lines.empty() || (head.empty() && !same_kind) || lines.back().stem != stem ||
        lines.back().heads != head) {
      lines.push_back({stem, head, {}});
    }
    lines.back().tails.push_back(tail);
  }
  std::vector<ChoiceGroup> groups;
  for (const ChoiceGroup& line : lines) {
    const auto alike = std::find_if(groups.begin(), groups.end(), [&](const ChoiceGroup& group) {
      return !line.stem.empty() && group.stem == line.stem && group.tails == line.tails;
    });
    if (alike == groups.end()) {
      groups.push_back(line);
    } else {
      alike->heads += '|' + line.heads;
    }
  }
  return groups;
}

// A number is never cut short: 1 does not stand for 17, though e2 does for e2e4.
bool stands_for(std::string_view typed, std::string_view word) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (!word.starts_with(typed)) return false;
  return word == typed || !is_digit(typed.back()) || !is_digit(word[typed.size()]);
}

bool begins_with(WordSpan words, WordSpan typed) {
  return typed.size() <= words.size() &&
         std::equal(typed.begin(), typed.end(), words.begin(), stands_for);
}

// Those whose words begin, from the `skip`th on, as typed. A whole match shuts out the rest.
std::vector<int> abbreviated(const AnyState& state, WordSpan typed, std::size_t skip) {
  std::vector<int> whole;
  std::vector<int> partial;
  for (const int action : state.legal_actions()) {
    const std::string text = detail::tidy(state.game().lexicon().action_text(action));
    const std::vector<std::string_view> all = split(text);
    const WordSpan words = WordSpan(all).subspan(skip);
    if (std::equal(typed.begin(), typed.end(), words.begin(), words.end())) whole.push_back(action);
    if (begins_with(words, typed)) partial.push_back(action);
  }
  return whole.empty() ? partial : whole;
}

// Whether it begins some actions, and each of them has just one more word.
bool takes_one_word(const Lexicon& lexicon, std::string_view verb) {
  bool found = false;
  for (const KindInfo& kind : lexicon.actions().kinds()) {
    const std::vector<std::string_view> form = split(kind.wording);
    if (form.front() != verb) continue;
    if (form.size() != 2) return false;
    found = true;
  }
  return found;
}

}  // namespace

std::string list_choices(const Lexicon& lexicon, const std::vector<int>& actions) {
  std::string text;
  for (const auto& [stem, heads, tails] : group_choices(lexicon, actions)) {
    std::string lead = "  ";
    if (!heads.empty()) lead.append(stem).append(heads).append(tails.size() == 1 ? " " : ": ");
    text += wrap(lead, tails);
  }
  return text;
}

std::string summarise_choices(const Lexicon& lexicon, const std::vector<int>& actions) {
  constexpr int most_lines = 10;
  if (actions.size() == 1) return "  " + lexicon.action_text(actions.front()) + " (press Enter)\n";
  std::string text = list_choices(lexicon, actions);
  if (std::count(text.begin(), text.end(), '\n') <= most_lines) return text;
  text.clear();
  for (auto first = actions.begin(); first != actions.end();) {
    const Row& row = lexicon.action_row(*first);
    const auto last = std::find_if(first, actions.end(), [&](int action) {
      return lexicon.action_row(action).kind != row.kind;
    });
    const std::string lines = list_choices(lexicon, {first, last});
    const std::string_view form = lexicon.actions().kind_of(row).wording;
    const std::string example = lexicon.action_text(*first);
    const std::string ways = std::to_string(last - first) + " ways";
    if (std::count(lines.begin(), lines.end(), '\n') <= most_lines / 2) {
      text += lines;
    } else if (split(form).front().find('{') != std::string_view::npos) {
      text += wrap_text(
          "  ", fmt::format("{} such as {}; type how one begins to list some", ways, example));
    } else {
      text += wrap_text("  ", std::string(form) + ": " + ways + "; type " +
                                  quote(detail::tidy(split_last_word(example).first)) +
                                  " or the like to list some");
    }
    first = last;
  }
  return text;
}

std::string label_choices(const AnyGame& game, const std::vector<int>& actions) {
  constexpr std::size_t most = 10;
  std::size_t width = 0;
  bool telling = false;
  for (const int action : actions) {
    const std::string notation = game.lexicon().action_text(action);
    const std::string label = game.action_label(action);
    width = std::max(width, notation.size());
    for (const std::string_view word : split(notation, ' ')) {
      telling = telling || label.find(word.substr(0, word.find('-'))) == std::string::npos;
    }
  }
  if (!telling || actions.size() > most || actions.size() == 1) return {};
  std::string text;
  for (const int action : actions) {
    std::string lead = "  " + game.lexicon().action_text(action);
    lead.resize(width + 5, ' ');
    text += wrap_text(lead, game.action_label(action));
  }
  return text;
}

Result<std::vector<int>> match_series(AnyState state, const std::string& typed) {
  const Player seat = state.to_move();
  const Lexicon& lexicon = state.game().lexicon();
  std::vector<std::string_view> words = split(typed);
  const std::string example = lexicon.action_text(state.legal_actions().front());
  if (seat == Player::chance && !words.empty() && !takes_one_word(lexicon, words.front())) {
    words.insert(words.begin(), split(example).front());
  }
  const auto with_verb = [&](std::string_view word) {
    return std::string(words.front()) + ' ' + std::string(word);
  };
  std::vector<int> series;
  if (words.size() < 3 || !takes_one_word(lexicon, words.front())) return series;
  bool sure = true;
  for (const std::string_view word : WordSpan(words).subspan(1)) {
    if (!sure || state.to_move() != seat) {
      return Error{Cause::illegal_move, "take these one at a time, since " +
                                            quote(lexicon.action_text(series.back())) +
                                            " ends your move or turns on what you cannot know"};
    }
    const bool alone =
        !series.empty() && !lexicon.parse_action(with_verb(word)) && lexicon.parse_action(word);
    auto matches = match_choices(state, alone ? std::string(word) : with_verb(word));
    if (!matches) return matches;
    if (matches->size() != 1) {
      return Error{Cause::bad_notation, quote(with_verb(word)) + " is not one of your choices"};
    }
    sure = seat == Player::chance || state.view(seat).preview(matches->front())->complete;
    state = *state.apply(matches->front(), seat);
    series.push_back(matches->front());
  }
  return series;
}

Result<std::vector<int>> match_choices(const AnyState& state, const std::string& typed) {
  const Lexicon& lexicon = state.game().lexicon();
  const std::vector<int> legal = state.legal_actions();
  const auto judged = [&](int action) -> Result<std::vector<int>> {
    std::optional<Error> error = state.check(action);
    if (!error) return std::vector{action};
    error->message = quote(lexicon.action_text(action)) + " is not legal: " + error->message;
    return *error;
  };
  const Result<int> action = lexicon.parse_action(typed, legal);
  if (action) return judged(*action);

  for (const std::size_t skip : {0U, 1U}) {
    std::vector<int> matches = abbreviated(state, split(typed), skip);
    if (!matches.empty()) return matches;
  }
  // An argument on its own gets the reason that the whole action would.
  for (const int example : legal) {
    const std::string text = lexicon.action_text(example);
    const Result<int> meant = lexicon.parse_action(text.substr(0, text.find(' ')) + ' ' + typed);
    if (meant) return judged(*meant);
  }
  const std::string verb = typed.substr(0, typed.find(' '));
  for (const KindInfo& kind : lexicon.actions().kinds()) {
    if (split(kind.wording).front() == verb) return action.error();
  }
  return std::vector<int>{};
}

}  // namespace tablerules::tool
