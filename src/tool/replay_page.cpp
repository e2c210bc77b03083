#include "tool/replay_page.hpp"

#include <deque>
#include <unordered_map>
#include <vector>

#include "tool/json.hpp"
#include "tool/story.hpp"
#include "tool/system/failure.hpp"

namespace tablerules::tool {
namespace {

constexpr std::string_view page_top = R"html(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>
<style>
  body { margin: 0; height: 100vh; display: grid; grid-template: minmax(0, 1fr) auto 7em / 100%;
         gap: 10px; padding: 12px; box-sizing: border-box; background: #061018; color: #f6f3e8;
         font: 15px/1.4 Verdana, "DejaVu Sans", sans-serif }
  #table svg { width: 100%; height: 100% }
  nav, #told { width: min(100%, 60em); margin: 0 auto }
  nav { display: flex; gap: 8px; align-items: center }
  button { font: inherit; padding: 6px min(14px, 2vw); border: 0; border-radius: 8px; background: #1f4052;
           color: inherit; cursor: pointer }
  input { flex: 1; min-width: 3em; accent-color: #7ff0d8 }
  output { color: #8fb0bc; white-space: nowrap }
  #told { overflow: auto; white-space: pre-line }
</style>
<div id="table"></div>
<nav>
  <button id="back">Back</button><button id="play">Play</button><button id="next">Next</button>
  <input id="step" type="range" min="0" value="0" aria-label="Step"><output id="count"></output>
</nav>
<p id="told" aria-live="polite"></p>
<script id="game" type="application/json">)html";

constexpr std::string_view page_bottom = R"html(</script>
<script>
  const element = (id) => document.getElementById(id);
  const { title, lines, frames } = JSON.parse(element("game").textContent);
  const table = element("table"), slider = element("step"), last = frames.length - 1;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let timer = null;

  function places() {
    return new Map([...table.querySelectorAll("g[id]")].map((piece) => {
      const { a, b, c, d, e, f } = piece.transform.baseVal.consolidate().matrix;
      return [piece.id, { piece, transform: `matrix(${[a, b, c, d, e, f]})` }];
    }));
  }

  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted)), before = places();
    const { runs, told } = frames[step];
    table.innerHTML = runs.flatMap(([first, count]) => lines.slice(first, first + count)).join("");
    for (const [id, { piece, transform }] of calm ? [] : places()) {
      const from = before.get(id)?.transform ?? transform;
      if (from !== transform) piece.animate({ transform: [from, transform] }, { duration: 300, easing: "ease" });
    }
    slider.value = step;
    element("count").textContent = `${step} of ${last}`;
    element("told").textContent = told.join("\n");
    if (step === last) play(false);
  }

  const move = (by) => show(slider.valueAsNumber + by);

  function play(on) {
    clearInterval(timer);
    timer = on ? setInterval(move, 600, 1) : null;
    element("play").textContent = on ? "Pause" : "Play";
  }

  document.title = title;
  slider.max = last;
  slider.oninput = () => move(0);
  element("back").onclick = () => move(-1);
  element("next").onclick = () => move(1);
  element("play").onclick = () => play(timer === null);
  onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key];
    if (by && event.target !== slider) move(by);
  };
  show(0);
</script>
</html>
)html";

// Inside a script, nothing may look like the start of a tag or a comment.
std::string script_json(const Json& json) {
  std::string text;
  for (const char c : dump(json)) c == '<' ? text += "\\u003c" : text += c;
  return text;
}

// Drawings, with each distinct line kept once, since a step changes few of them.
class Reel {
 public:
  // The drawing as runs of lines: a first, and how many.
  std::string frame(const std::string& svg, const std::vector<std::string>& told) {
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (const std::string_view line : split(svg, '\n')) {
      const std::size_t number = number_of(line);
      if (runs.empty() || runs.back().first + runs.back().second != number) {
        runs.emplace_back(number, 0);
      }
      ++runs.back().second;
    }
    return script_json({{"runs", runs}, {"told", told}});
  }

  const std::deque<std::string>& lines() const { return lines_; }

 private:
  std::size_t number_of(std::string_view line) {
    if (const auto known = numbers_.find(line); known != numbers_.end()) return known->second;
    lines_.emplace_back(line);
    return numbers_[lines_.back()] = lines_.size() - 1;
  }

  std::deque<std::string> lines_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
};

}  // namespace

void write_replay_page(const Record& record, Player viewer, const Write& write) {
  const AnyGame& game = record.start().game();
  AnyState state = record.start();
  Reel reel;
  write(page_top);
  write(R"({"title":)" + script_json(game.title().display) + R"(,"frames":[)");
  write(reel.frame(draw_svg(state, viewer), {}));
  for (const Record::Step& step : record.steps()) {
    std::vector<std::string> told;
    for (const Row& event : must(state.events(step.action, viewer, step.seat))) {
      told.push_back(game.guide().row_label(game.lexicon().events(), event));
    }
    state = must(state.apply(step.action, step.seat));
    if (state.to_move() == Player::over) told.push_back(outcome(state));
    write(',' + reel.frame(draw_svg(state, viewer), told));
  }
  write(R"(],"lines":[)");
  const char* separator = "";
  for (const std::string& line : reel.lines()) {
    write(std::exchange(separator, ",") + script_json(line));
  }
  write("]}");
  write(page_bottom);
}

}  // namespace tablerules::tool
