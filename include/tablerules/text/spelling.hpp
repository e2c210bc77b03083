// Finding what a mistyped word was meant to be.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace tablerules::detail {

// Insertions, deletions, changes and swaps of neighbours.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          (std::min)({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = (std::min)(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

// `; did you mean "deal 7"?` for the first of the nearest candidates, or nothing if none is near.
inline std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates) {
  const std::string* nearest = nullptr;
  std::size_t limit = std::clamp<std::size_t>(typed.size() / 3, 1, 4);
  for (const std::string& candidate : candidates) {
    if (typed.size() > candidate.size() + limit) continue;
    const std::size_t distance = edit_distance(typed, candidate);
    if (distance == 0 || distance > limit) continue;
    nearest = &candidate;
    limit = distance - 1;
  }
  return nearest == nullptr ? "" : "; did you mean \"" + *nearest + "\"?";
}

}  // namespace tablerules::detail
