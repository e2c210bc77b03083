#include "tool/replay_page.hpp"

#include <deque>
#include <unordered_map>
#include <vector>

#include "tablerules/text/drawing.hpp"
#include "tool/hindsight.hpp"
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
  body { margin: 0; height: 100dvh; display: grid; gap: 10px 16px; padding: 12px; box-sizing: border-box;
         grid-template: "table words" minmax(0, 1fr) "steps words" auto / minmax(0, 1fr) 24em;
         background: #061018; color: #f6f3e8; font: 14px/1.4 Verdana, "DejaVu Sans", sans-serif }
  svg { display: block; width: 100%; height: 100% }
  button { font: inherit; padding: 6px 12px; border: 0; border-radius: 8px; background: #1f4052;
           color: inherit; cursor: pointer }
  h2 { margin: 0; font-size: 1em; color: #8fb0bc }
  #table { grid-area: table }
  #steps { grid-area: steps; display: grid; gap: 6px }
  #graph { position: relative; height: 110px; margin: 6px 8px; background: #0b1a24; cursor: pointer }
  #cursor { position: absolute; top: 0; bottom: 0; border-left: 1px solid #f6f3e8 }
  #step { margin: 0; accent-color: #7ff0d8 }
  nav { display: flex; flex-wrap: wrap; gap: 4px 8px; align-items: center }
  #count { color: #8fb0bc; margin-right: auto }
  #chances span { margin-left: 10px; white-space: nowrap }
  aside { grid-area: words; display: flex; flex-direction: column; gap: 8px; min-height: 0 }
  #mistakes { display: grid; gap: 6px; flex: none; max-height: 50%; overflow: auto }
  #mistakes button { text-align: left }
  #log { position: relative; margin: 0; padding-left: 3.6em; overflow: auto; color: #8fb0bc;
         white-space: pre-line; cursor: pointer }
  aside p { margin: 0; color: #8fb0bc }
  code { display: block; color: #f6f3e8; user-select: all }
  #log [aria-current] { color: #f6f3e8; background: #1f4052 }
  @media (max-width: 800px) {
    body { height: auto; grid-template: "steps" "table" "words" / 100% }
    #table svg { height: auto }
    #mistakes { max-height: none }
    #log { max-height: 20em }
  }
</style>
<div id="table"></div>
<div id="steps">
  <div id="graph"><div id="cursor"></div></div>
  <input id="step" type="range" min="0" value="0" aria-label="Step">
  <nav>
    <button id="back">Back</button><button id="play">Play</button><button id="next">Next</button>
    <span id="count"></span><span id="chances"></span>
  </nav>
</div>
<aside><div id="mistakes"></div><h2>The game</h2><ol id="log"></ol>
  <p>To play on from here: <code id="practice"></code></p></aside>
<script id="game" type="application/json">)html";

constexpr std::string_view page_bottom = R"html(</script>
<script>
  const element = (id) => document.getElementById(id);
  const { title, lines, frames, colours, seats, review } = JSON.parse(element("game").textContent);
  const table = element("table"), slider = element("step"), last = frames.length - 1;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const narrow = matchMedia("(max-width: 600px)");
  let timer = null;

  function add(parent, tag, text, seat) {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    child.style.color = colours[seat] ?? "";
    return child;
  }

  function places() {
    return new Map([...table.querySelectorAll("g[id]")].map((piece) => {
      const { a, b, c, d, e, f } = piece.transform.baseVal.consolidate().matrix;
      return [piece.id, { piece, transform: `matrix(${[a, b, c, d, e, f]})` }];
    }));
  }

  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted)), before = places();
    const { runs } = frames[step];
    table.innerHTML = runs.flatMap(([first, count]) => lines.slice(first, first + count)).join("");
    for (const part of narrow.matches ? table.querySelectorAll("*") : []) {
      for (const { name, value } of [...part.attributes]) {
        if (name.startsWith("tall:")) part.setAttribute(name.slice(5).replace("viewbox", "viewBox"), value);
      }
    }
    for (const [id, { piece, transform }] of calm ? [] : places()) {
      const from = before.get(id)?.transform ?? transform;
      if (from !== transform) piece.animate({ transform: [from, transform] }, { duration: 300, easing: "ease" });
    }
    slider.value = step;
    element("count").textContent = `${step} of ${last}`;
    element("practice").textContent = `tablerules play FILE --from ${Math.min(step + 1, last)}`;
    element("cursor").style.left = `${(100 * step) / Math.max(last, 1)}%`;
    element("chances").replaceChildren();
    review.chances?.[step].forEach((chance, seat) => {
      add(element("chances"), "span", `Player ${seat}: ${Math.round(100 * chance)}% `, seat);
    });
    const log = element("log"), line = log.children[step - 1];
    log.querySelector("[aria-current]")?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    log.scrollTop = line ? line.offsetTop - log.clientHeight / 2 : 0;
    if (step === last) play(false);
  }

  const move = (by) => show(slider.valueAsNumber + by);

  function play(on) {
    clearInterval(timer);
    timer = on ? setInterval(move, 600, 1) : null;
    element("play").textContent = on ? "Pause" : "Play";
  }

  document.title = title;
  frames.slice(1).forEach(({ told }, step) => {
    add(element("log"), "li", told.join("\n")).onclick = () => show(step + 1);
  });
  for (const seat of seats) {
    const list = element("mistakes"), own = review.mistakes.filter((each) => each.seat === seat);
    add(list, "h2", `Player ${seat}: ${own.length ? "costliest moves" : "no clear mistakes"}`, seat);
    for (const { step, text } of own) {
      add(list, "button", `Step ${step + 1}: ${text}`).onclick = () => { show(step); scrollTo(0, 0); };
    }
  }
  const graph = element("graph");
  graph.hidden = !review.graph;
  graph.insertAdjacentHTML("afterbegin", review.graph ?? "");
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    show(Math.round((last * (clientX - left)) / width));
  };
  slider.max = last;
  slider.oninput = narrow.onchange = () => move(0);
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

std::string review_members(const Record& record, Player viewer) {
  const auto [shows_chances, seats, review] = Hindsight(record, viewer);
  Json found = Json::parse(to_json(review));
  if (!shows_chances) found = {{"mistakes", found["mistakes"]}};
  std::vector<std::string_view> colours;
  std::vector<int> judged;
  for (const Player seat : all_seats(record.start().game().players())) {
    colours.push_back(kit::seat_colour(seat));
    if (seats.contains(seat)) judged.push_back(to_int(seat));
  }
  return R"(,"colours":)" + script_json(colours) + R"(,"seats":)" + script_json(judged) +
         R"(,"review":)" + script_json(found);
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
  write(R"({"title":)" + script_json(game.title().display) + review_members(record, viewer) +
        R"(,"frames":[)");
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
