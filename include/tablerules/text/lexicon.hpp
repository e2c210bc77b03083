// Everything that a game can say, with its actions by id. It knows no game's types.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tablerules/core/options.hpp"
#include "tablerules/core/state.hpp"
#include "tablerules/text/spelling.hpp"
#include "tablerules/text/vocabulary.hpp"

namespace tablerules {

class Lexicon {
 public:
  template <class Rules>
  explicit Lexicon(const Game<Rules>& game) {
    const Rules& rules = game.rules();
    actions_ = Vocabulary::of<typename Rules::Move::All>(rules);
    events_ = Vocabulary::of<typename Rules::Event::All>(rules);
    refusals_ = Vocabulary::of<typename Game<Rules>::Refusal::All>(rules);
    prompts_ = Vocabulary::of<typename Rules::Prompt::All>(rules);
    for (int id = 0; id < game.facts().player_ids + game.facts().chance_ids; ++id) {
      add_action(game.move_unchecked(id).row());
    }
  }

  // For the library's own use.
  Lexicon(Vocabulary actions, Vocabulary events, Vocabulary refusals, Vocabulary prompts,
          const std::vector<Row>& rows)
      : actions_(std::move(actions)),
        events_(std::move(events)),
        refusals_(std::move(refusals)),
        prompts_(std::move(prompts)) {
    for (const Row& row : rows) add_action(row);
  }
  const std::vector<Row>& action_rows() const { return rows_; }

  const Vocabulary& actions() const { return actions_; }
  const Vocabulary& events() const { return events_; }
  const Vocabulary& refusals() const { return refusals_; }
  const Vocabulary& prompts() const { return prompts_; }

  int action_ids() const { return static_cast<int>(rows_.size()); }

  // These two need an id of the game.
  const Row& action_row(int id) const { return rows_[static_cast<std::size_t>(id)]; }
  std::string action_text(int id) const { return actions_.text(action_row(id)); }

  std::optional<int> action_id(const Row& row) const {
    const auto found = std::lower_bound(rows_.begin(), rows_.end(), row, [](auto& a, auto& b) {
      return a.kind != b.kind ? a.kind < b.kind : a.arguments < b.arguments;
    });
    if (found == rows_.end() || *found != row) return std::nullopt;
    return static_cast<int>(found - rows_.begin());
  }

  // Why some action could not be read back from its text.
  std::optional<Error> ambiguity() const {
    for (int id = 0; id < action_ids(); ++id) {
      if (action_text(id).find_first_of("#:") == std::string::npos) continue;
      return Error{Cause::over_limit, "the move " + quote(action_text(id)) +
                                          " has # or :, which a record cannot hold"};
    }
    if (ids_.size() == rows_.size()) return std::nullopt;
    int id = 0;
    while (ids_.at(detail::tidy(action_text(id))) == id) ++id;
    return Error{Cause::over_limit,
                 "two moves are written " + quote(action_text(id)) + ", letter case aside"};
  }

  // Letter case and extra spaces do not count. Among equally near spellings, an error suggests one
  // of the `likely` ids.
  Result<int> parse_action(std::string_view text, std::span<const int> likely = {}) const {
    const std::string typed = detail::tidy(text);
    if (const auto found = ids_.find(typed); found != ids_.end()) return found->second;
    const std::vector<std::string_view> words = split(typed);
    std::string complaint;
    for (std::size_t kind = 0; kind < actions_.kinds().size(); ++kind) {
      if (const auto id = match(kind, words, complaint)) return *id;
    }

    std::vector<std::string> candidates;
    for (const int id : likely) candidates.push_back(action_text(id));
    for (int id = 0; id < action_ids(); ++id) candidates.push_back(action_text(id));
    // A number that is out of range was not misspelt.
    const bool plain_number = !words.empty() &&
                              complaint.find("whole number") != std::string::npos &&
                              parse_number(words.back());
    if (complaint.empty()) complaint = usage(words, likely);
    return Error{Cause::bad_notation,
                 quote(typed) + " is not an action: " + complaint +
                     (plain_number ? "" : detail::suggestion(typed, candidates))};
  }

 private:
  void add_action(const Row& row) {
    ids_.try_emplace(detail::tidy(actions_.text(row)), action_ids());
    rows_.push_back(row);
  }

  // Reads word by word, which also takes "bid 03". Where only an argument is wrong, `complaint`
  // learns which.
  std::optional<int> match(std::size_t index, const std::vector<std::string_view>& words,
                           std::string& complaint) const {
    const KindInfo& kind = actions_.kinds()[index];
    const std::vector<std::string_view> pattern = split(kind.wording);
    const auto fits = [](std::string_view want, std::string_view word) {
      return want.starts_with('{') || detail::tidy(want) == word;
    };
    if (!std::equal(pattern.begin(), pattern.end(), words.begin(), words.end(), fits)) {
      return std::nullopt;
    }
    Row row{static_cast<std::int16_t>(index)};
    const detail::FieldNames fields = detail::field_names(kind);
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (!pattern[at].starts_with('{')) continue;
      const std::size_t argument = fields.index_of(pattern[at].substr(1, pattern[at].size() - 2));
      if (argument == fields.count) return std::nullopt;  // a word with more than a placeholder
      const Parameter& parameter = kind.parameters[argument];
      const auto value = detail::parse_value(parameter.domain, words[at]);
      if (!value) {
        complaint = "the " + std::string(parameter.name) + " must be " +
                    detail::allowed_values(parameter.domain);
        return std::nullopt;
      }
      row.arguments[argument] = static_cast<std::int16_t>(*value);
    }
    const std::optional<int> id = action_id(row);
    if (!id) complaint = "it is never legal";
    return id;
  }

  // An action of that kind, and a likely one if there is any.
  std::optional<int> example_of(const KindInfo& kind, std::span<const int> likely) const {
    const auto fits = [&](int id) { return &actions_.kind_of(action_row(id)) == &kind; };
    for (const int id : likely) {
      if (fits(id)) return id;
    }
    for (int id = 0; id < action_ids(); ++id) {
      if (fits(id)) return id;
    }
    return std::nullopt;
  }

  // The forms that begin with the first word. Or else every first word, and an example of each
  // form that has none.
  std::string usage(const std::vector<std::string_view>& words, std::span<const int> likely) const {
    std::string forms;
    std::string examples;
    std::vector<std::string_view> verbs;
    for (const KindInfo& kind : actions_.kinds()) {
      const std::string_view verb = split(kind.wording).front();
      if (verb.find('{') != std::string_view::npos) {
        if (const auto id = example_of(kind, likely))
          examples += (examples.empty() ? "actions look like " : " or ") + action_text(*id);
        continue;
      }
      if (std::find(verbs.begin(), verbs.end(), verb) == verbs.end()) verbs.push_back(verb);
      if (words.empty() || words.front() != detail::tidy(verb)) continue;
      forms += (forms.empty() ? "write " : " or ") + std::string(kind.wording);
    }
    if (!forms.empty()) return forms;
    const char* const lead = examples.empty() ? "actions begin with " : ", or begin with ";
    for (const std::string_view verb : verbs) {
      forms += forms.empty() ? lead : verb == verbs.back() ? " or " : ", ";
      forms += verb;
    }
    return examples + forms;
  }

  Vocabulary actions_;
  Vocabulary events_;
  Vocabulary refusals_;
  Vocabulary prompts_;
  std::vector<Row> rows_;                     // by action id, which is their sorted order
  std::unordered_map<std::string, int> ids_;  // by tidied text
};

}  // namespace tablerules
