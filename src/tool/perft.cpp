#include <fmt/format.h>

#include "formats/numbers_json.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tool/commands.hpp"
#include "tool/system/failure.hpp"
#include "tool/system/files.hpp"
#include "tool/system/stopwatch.hpp"

namespace tablerules::tool {

void run(const Perft& command) {
  const AnyState state = load(command.source).end();
  const Stopwatch stopwatch;
  std::uint64_t nodes = 0;
  detail::Json parts = detail::Json::object();
  if (command.divide && command.depth > 0) {
    for (const int action : state.legal_actions()) {
      const auto count = must(perft(must(state.apply(action)), command.depth - 1, command.threads));
      const std::string text = state.game().lexicon().action_text(action);
      nodes += count;
      parts[text] = detail::count_json(count);
      if (!command.json) print(fmt::format("{}: {}\n", text, count));
    }
  } else {
    nodes = must(perft(state, command.depth, command.threads));
  }

  const double seconds = stopwatch.seconds();
  if (!command.json) return print(fmt::format("{} nodes in {:.3f} s\n", nodes, seconds));
  detail::Json json{
      {"depth", command.depth}, {"nodes", detail::count_json(nodes)}, {"seconds", seconds}};
  if (command.divide) json["divide"] = parts;
  print(detail::dump(json) + '\n');
}

}  // namespace tablerules::tool
