#include "tool/measure/uci.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/text.hpp"
#include "tool/system/child.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/interrupt.hpp"

namespace tablerules::tool {
namespace {

// A position as an engine is told it: a FEN, and moves from there.
class Variation {
 public:
  explicit Variation(const AnyState& start)
      : start_(must(start.position_text())), played_(start), counted_(start.without_limits()) {}

  void push(int action) {
    moves_ += ' ' + counted_.game().lexicon().action_text(action);
    counted_ = must(counted_.apply(action));
    // Past a draw, the move counters are lost.
    if (!played_.advance(action)) played_ = counted_;
  }

  const AnyState& played() const { return played_; }
  const AnyState& counted() const { return counted_; }
  bool has_moves() const { return !moves_.empty(); }
  std::string command() const {
    return "position fen " + start_ + (has_moves() ? " moves" : "") + moves_;
  }

 private:
  std::string start_;
  std::string moves_;
  AnyState played_;
  AnyState counted_;
};

// The answer to `go perft`.
struct Division {
  std::multimap<std::string, std::uint64_t> by_move;
  std::uint64_t total = 0;
};

class UciEngine {
 public:
  UciEngine(const std::string& command, int timeout)
      : child_(split_command(command), std::chrono::seconds(timeout)) {}

  // As Stockfish writes it: "e2e4: 20" for each move, and then "Nodes searched: 400".
  Division divide(const Variation& at, int depth) {
    if (!std::exchange(greeted_, true))
      converse("uci", "\"uciok\"", [](std::string_view line) { return line == "uciok"; });
    Division answer;
    const auto take = [&](std::string line) {
      std::replace(line.begin(), line.end(), ':', ' ');
      line = detail::tidy(line);
      const std::vector<std::string_view> words = split(line);
      std::optional<std::uint64_t> count;  // the first number, since a time may follow it
      for (auto word = words.begin(); word != words.end() && !count; ++word)
        count = parse_number<std::uint64_t>(*word);
      if (!count) return false;
      if (words.size() > 1 && is_move(words[0])) answer.by_move.emplace(words[0], *count);
      answer.total = *count;
      return words.size() == 1 || words[0] == "nodes" || words[0] == "total";
    };
    converse(fmt::format("{}\ngo perft {}", at.command(), depth), "\"Nodes searched: N\"", take);
    return answer;
  }

 private:
  // Loosely, so that one that is miswritten is shown as extra.
  static bool is_move(std::string_view word) {
    return word.size() >= 4 && word.size() <= 6 && word[1] >= '0' && word[1] <= '9';
  }

  // Reads until a line is the last. Engines have much else to say, which is passed over.
  void converse(const std::string& request, const char* awaited, auto is_last) {
    constexpr int most_lines = 10'000;
    std::string unsent = request + '\n';
    try {
      for (int lines = 0; lines < most_lines; ++lines) {
        if (is_last(detail::tidy(child_.ask(std::exchange(unsent, {}))))) return;
      }
      throw BadInput(fmt::format("wrote {} other lines", most_lines));
    } catch (const BadInput& failure) {
      if (interrupted()) throw BadInput("interrupted");
      print(request + '\n');
      flush_output();
      throw BadInput(fmt::format("after the commands shown, we awaited {}, but the engine {}",
                                 awaited, failure.what()));
    }
  }

  Child child_;
  bool greeted_ = false;
};

// How an engine's division of one position differs from ours.
struct Discrepancy {
  std::vector<std::string> missing, extra;
  std::string miscount;      // if any count differs
  std::optional<int> below;  // the move whose count that is

  bool in_moves() const { return !missing.empty() || !extra.empty(); }
  bool any() const { return in_moves() || !miscount.empty(); }
};

Discrepancy discrepancy_at(UciEngine& engine, const Variation& at, int depth) {
  Division theirs = engine.divide(at, depth);
  Discrepancy found;
  const auto miscounts = [&](std::string_view what, std::uint64_t ours, std::uint64_t given) {
    if (ours == given || !found.miscount.empty()) return false;
    found.miscount =
        fmt::format("at depth {}, we have {} {}, and the engine {}", depth, ours, what, given);
    return true;
  };
  std::uint64_t total = 0;
  for (const int action : at.counted().legal_actions()) {
    const std::string move = at.counted().game().lexicon().action_text(action);
    const auto listed = theirs.by_move.find(move);
    if (listed == theirs.by_move.end()) {
      found.missing.push_back(move);
      continue;
    }
    const std::uint64_t ours = must(perft(must(at.counted().apply(action)), depth - 1, 1));
    total += ours;
    if (miscounts("for " + move, ours, listed->second)) found.below = action;
    theirs.by_move.erase(listed);
  }
  for (const auto& listed : theirs.by_move) found.extra.push_back(detail::printable(listed.first));
  miscounts("in all", total, theirs.total);
  return found;
}

[[noreturn]] void report_discrepancy(UciEngine& engine, const Variation& at, int depth,
                                     const Discrepancy& found) {
  const auto list = [](const std::vector<std::string>& moves) {
    return moves.empty() ? "none" : fmt::to_string(fmt::join(moves, " "));
  };
  print(fmt::format("{}\ngo perft {}\n\nfen: {}\nmissing: {}\nextra: {}\n", at.command(), depth,
                    must(at.played().position_text()), list(found.missing), list(found.extra)));
  if (!found.in_moves()) print("counts: " + found.miscount + '\n');
  flush_output();
  if (!found.in_moves())
    throw BadInput("the engine's count differs, though it lists the right moves");
  if (at.has_moves() && !discrepancy_at(engine, Variation(at.played()), 1).any()) {
    throw BadInput(
        "the engine's moves differ, but not from the FEN alone, so look at how it makes a move");
  }
  throw BadInput("the engine's moves differ in the position shown");
}

// Follows a count that differs for as long as the position below it differs too.
void examine(UciEngine& engine, Variation at, int depth) {
  Discrepancy found = discrepancy_at(engine, at, depth);
  if (!found.any()) return;
  while (!found.in_moves() && found.below && depth > 1) {
    Variation next = at;
    next.push(*found.below);
    const Discrepancy deeper = discrepancy_at(engine, next, depth - 1);
    if (!deeper.any()) break;
    at = next;
    found = deeper;
    --depth;
  }
  report_discrepancy(engine, at, depth, found);
}

}  // namespace

void compare_by_uci(const Compare& command, const Record& source) {
  Variation root(source.start());
  for (const int action : source.actions()) root.push(action);
  UciEngine engine(command.uci, command.timeout);
  // The shallowest difference is the easiest to understand.
  for (int depth = 1; depth <= command.depth; ++depth) examine(engine, root, depth);

  std::uint64_t positions = 1;
  for (std::uint64_t number = 0; number < command.games; ++number) {
    Rng rng = Rng::stream(command.seed, number, Player::chance);
    for (Variation at = root; const auto action = at.played().random_action(rng); ++positions) {
      at.push(*action);
      examine(engine, at, std::min(command.depth, 2));
    }
  }
  print(fmt::format("no difference to depth {}, nor in {} games and {} positions\n", command.depth,
                    command.games, positions));
}

}  // namespace tablerules::tool
