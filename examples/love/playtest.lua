-- The example's test, run by `--script playtest`. It plays whole games with mouse events, on a
-- clock of its own, and leaves playtest.png in the working directory.
local panel = require("panel")
local tablerules = require("tablerules")

local TICK, TICKS_IN_A_FRAME, MOST_GAMES = 0.1, 25, 8
local app

local function expect(found, wanted, what)
  if found ~= wanted then
    error(("%s: expected %s, found %s"):format(what, tostring(wanted), tostring(found)), 2)
  end
end

local function click(x, y, mouse_button)
  love.event.push("mousepressed", x, y, mouse_button or 1)
  coroutine.yield("frame")
end

local function press(label)
  for _, button in ipairs(panel.buttons) do
    if button.label == label then
      click(button.x + 10, button.y + 10)
    end
  end
end

local function click_character(name)
  for _, piece in ipairs(app.pitch.pieces) do
    if piece.name == name and piece.player == app.match.seat then
      click(app.pitch:to_screen(piece.x, piece.y))
    end
  end
  expect(app.match.selected, name, "the selection")
end

-- On a part of the space that no character covers.
local function click_space(space)
  local x, y = app.pitch:centre(space)
  for _, offset in ipairs({ { 0, 0 }, { 31, 31 }, { -31, 31 }, { 31, -31 }, { -31, -31 } }) do
    local at_x, at_y = app.pitch:to_screen(x + offset[1], y + offset[2])
    local _, thing = app.pitch:pick(at_x, at_y)
    if not thing or thing == "blob" then
      return click(at_x, at_y)
    end
  end
  error("characters hide all of " .. space)
end

local function perform(action)
  local before = app.match.state
  if action.kind == "move" then
    click_character(action.character)
    click_space(action.space)
  elseif action.kind:find("^carry") then
    click_space(app.match.scene.blob)
    click_space(action.space or "goal")
  else
    press(action.kind == "lift" and "Lift" or "End turn")
  end
  expect(app.match.state ~= before, true, "whether the clicks played " .. action.text)
end

local seen = {}

-- The scene has had nothing but events since the start, and must still agree with the library.
local function wait_for_my_move()
  local match, scene = app.match, app.match.scene
  while not match:my_move() and not (scene.ending and not scene:busy()) do
    seen.slices = seen.slices or match.think ~= nil
    seen.war = seen.war or scene.war and not scene.war.winner and scene.war.cards.lifter ~= nil
    seen.bounce = seen.bounce or scene.slipping ~= nil
    coroutine.yield()
  end
  for _ = 1, 6 do
    coroutine.yield()
  end
  expect(scene.blob, match.view.blob, "the blob")
  expect(scene.holder, match.view.holder, "the holder")
  for team, spaces in ipairs(match.view.teams) do
    for character, space in pairs(spaces) do
      expect(scene.teams[team][character], space, character)
    end
  end
end

local function marked_spaces()
  local spaces = {}
  for space in pairs(app.match:targets()) do
    table.insert(spaces, space)
  end
  table.sort(spaces)
  return table.concat(spaces, " ")
end

-- Through a canvas, since a virtual display has no antialiasing.
local function screenshot()
  local width, height = love.graphics.getDimensions()
  local canvas = love.graphics.newCanvas(width, height, { msaa = 4, dpiscale = 1 })
  canvas:renderTo(function()
    love.graphics.clear(love.graphics.getBackgroundColor())
    love.draw()
  end)
  return canvas:newImageData()
end

local function brightness(image, space)
  local red, green, blue = image:getPixel(app.pitch:to_screen(app.pitch:centre(space)))
  return red + green + blue
end

local function try_the_controls()
  local start, plain = app.match.state, screenshot()
  click_character("k1")
  expect(marked_spaces(), "e1 f2 g1", "the king's marks")
  expect(brightness(screenshot(), "f2") > brightness(plain, "f2") + 0.3, true, "a mark on screen")
  click_space("f3")
  expect(app.match.refusal, "a king moves 1 space; f3 is 2 away", "the refusal")
  click(0, 0, 2)
  expect(marked_spaces(), "", "the marks after a right click")
  press("Lift")
  expect(app.match.refusal:match("^a lift needs three") ~= nil, true, "a refused lift")
  expect(app.match.state, start, "the state after refusals")
end

local function save_picture()
  local file = assert(io.open("playtest.png", "wb"))
  assert(file:write(screenshot():encode("png"):getString()))
  assert(file:close())
end

-- Well into a game, after a war of three, with a character in the open about to move.
local function photogenic(match, action)
  local war, space = match.scene.war, match.view.teams[match.seat + 1][action.character]
  return match.scene.turn > 10 and war and war.cards.defender and war.cards.physics
    and space and space ~= match.view.blob and space:find("^.[3-7]$")
end

-- The person's side takes its moves from a second bot.
local function play_a_game()
  local match, rng = app.match, tablerules.rng(1, 0)
  while not match.scene.ending do
    local action = match.state:search(match.seat, "mcts:1000", rng)(1000)
    if not seen.picture and photogenic(match, action) then
      click_character(action.character)
      save_picture()
      click(0, 0, 2)
      seen.picture = true
    end
    perform(action)
    seen[action.kind] = true
    wait_for_my_move()
  end
  expect(match.scene.ending.scorer, match.view.scorer, "the scorer")
end

local function unseen()
  for _, what in ipairs({ "move", "lift", "carry", "slices", "war", "bounce", "picture" }) do
    if not seen[what] then
      return what
    end
  end
end

local function run()
  try_the_controls()
  for _ = 1, MOST_GAMES do
    play_a_game()
    print(app.match.scene.story[#app.match.scene.story].text .. " in turn " .. app.match.scene.turn)
    press("New")
    expect(app.match.view.turns_played, 0, "the turns played in a new game")
    if not unseen() then
      return
    end
  end
  error("no game had a " .. unseen())
end

return function(the_app)
  app = the_app
  function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
  end

  -- Drawing without a graphics card is most of the cost, so the main loop draws few frames.
  local frames = 0
  function love.graphics.isActive()
    frames = frames + 1
    return frames % 16 == 0 or app.match.scene.ending ~= nil
  end

  local update, script = love.update, coroutine.create(run)
  function love.update()
    for _ = 1, TICKS_IN_A_FRAME do
      update(TICK)
      local ok, request = coroutine.resume(script)
      assert(ok, ok or debug.traceback(script, request))
      if coroutine.status(script) == "dead" then
        return love.event.quit(0)
      elseif request == "frame" then
        return
      end
    end
  end
end
