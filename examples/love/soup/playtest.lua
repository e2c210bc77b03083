-- The example's test, run by `--script playtest`. It plays a whole game with mouse events, on a
-- clock of its own, and leaves soup-*.png in the working directory.
local script = require("script")
local tablerules = require("tablerules")
local ui = require("ui")

local expect = script.expect
local app
local seen = {}

-- Regions are declared by drawing, which costs little where nothing is shown.
local function redraw()
  love.graphics.setScissor(0, 0, 0, 0)
  love.draw()
  love.graphics.setScissor()
end

local function find_region(fits)
  redraw()
  for _, region in ipairs(ui.regions) do
    if fits(region) then
      return region
    end
  end
end

local function with_id(id)
  return assert(
    find_region(function(region)
      return region.id == id
    end),
    id
  )
end

-- Near a corner, since an amoeba may cover the middle of a space.
local function point_at(region)
  love.mousemoved(region.x + 6, region.y + 6)
  redraw()
  redraw()
  expect(ui.hovered.id, region.id, "what the pointer is on")
end

local function click(region)
  love.mousepressed(region.x + 6, region.y + 6, 1)
end

local function region_for(action)
  if action.kind == "place" then
    click(with_id("No. " .. action.amoeba))
  end
  love.wheelmoved(0, 99)
  for _ = 1, 30 do
    local region = find_region(function(it)
      return it.action and it.action.text == action.text
    end)
    if region then
      return region
    end
    love.wheelmoved(0, -1)
  end
  error("nothing to click for " .. action.text)
end

local function sorted(list)
  local copy = { unpack(list) }
  table.sort(copy)
  return table.concat(copy, " ")
end

-- The scene has had nothing but events since the start, and must still agree with the library.
local function wait_for_my_move()
  local match, scene = app.match, app.match.scene
  while not match:my_move() and not match:over() do
    coroutine.yield()
  end
  coroutine.yield()
  local view = match.seen.view
  expect(scene.round, match.seen.derived.round, "the round")
  expect(scene.card, match.seen.derived.environment, "the environment")
  for space, cubes in pairs(view.cubes) do
    expect(
      table.concat(scene.cubes[space], " "),
      table.concat(cubes, " "),
      "the cubes on " .. space
    )
  end
  for index, tribe in ipairs(view.tribes) do
    local shown = scene.tribes[index]
    expect(shown.bp, tribe.bp, "BP")
    expect(shown.ladder, tribe.ladder, "the ladder")
    expect(sorted(shown.genes), sorted(tribe.genes), "the genes")
    for number, damage in pairs(tribe.damage) do
      expect(shown.damage[number], damage, "damage")
      expect(shown.spaces[number], tribe.spaces[number], "an amoeba's space")
    end
  end
end

-- Lets the pieces glide to their places first.
local function save_picture(name)
  redraw()
  app.match.scene:update(2)
  script.save_picture("soup-" .. name .. ".png")
end

-- The test's rule file takes one gene out of the pool, and reprices another.
local function try_the_shop()
  local before = app.match.state
  expect(with_id("struggle").tip.figures:match("^%d+ BP"), "8 BP", "a changed price")
  point_at(with_id("speed"))
  expect(ui.hovered.tip.figures:match("%d of %d in the pool"), "0 of 0 in the pool", "the stock")
  click(with_id("speed"))
  expect(app.match.refusal, "the pool has no card of speed", "the refusal")
  expect(app.match.state, before, "the state after a refusal")
end

local function try_a_hint()
  click(with_id("Hint"))
  while not app.match.hint do
    coroutine.yield()
  end
  expect(app.match:find({ text = app.match.hint.text }) ~= nil, true, "whether the hint is legal")
end

local function try_the_lesson()
  click(with_id("Rules"))
  save_picture("lesson")
  click(with_id("lesson"))
  expect(app.reading, false, "whether the lesson is open")
end

-- The person's side takes its moves from a bot. Each click must do what its preview said.
local function play_a_game()
  local match, rng = app.match, tablerules.rng(1, 0)
  wait_for_my_move()
  while not match:over() do
    local action = match.state:search(match.seat, "mcts:20", rng)(20)
    local picture = match.scene.round > 3 and not seen[action.kind .. " picture"]
    if action.kind == "buy" and not seen.buy then
      try_the_shop()
    elseif picture and action.kind == "buy" then
      try_a_hint()
    end
    local region = region_for(action)
    if picture then
      point_at(region)
      save_picture(action.kind)
      seen[action.kind .. " picture"] = true
    end
    local before, preview = match.state, match:preview(action)
    click(region)
    expect(match.state ~= before, true, "whether the click played " .. action.text)
    expect(#match.scene.queue, #preview.events, "the number of events previewed")
    seen[action.kind] = true
    wait_for_my_move()
  end
  love.mousemoved(0, 0)
  save_picture("end")
  print(match.scene.story[#match.scene.story].label .. " in round " .. match.scene.round)
end

return function(the_app)
  app = the_app
  script.run(function()
    try_the_lesson()
    play_a_game()
    for _, kind in ipairs({ "place", "drift", "buy" }) do
      expect(seen[kind], true, "whether the game had a " .. kind)
    end
    love.keypressed("n")
    expect(app.match.scene.round, 0, "the round in a new game")
  end)
end
