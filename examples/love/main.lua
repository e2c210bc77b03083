-- Blob Ball against the bot. README.md says how to run it.
local Match = require("match")
local Pitch = require("pitch")
local paint = require("paint")
local panel = require("panel")
local tablerules = require("tablerules")

local app = {}
local settings = { library = "tablerules", options = "", bot = "mcts", seat = 0, seed = os.time() }

local function new_game()
  app.match = Match.new(settings)
  app.pitch = Pitch.new(app.match)
  settings.seed = settings.seed + 1
end

local function read_arguments(arguments)
  for index = 1, #arguments, 2 do
    local key, value = arguments[index]:match("^%-%-(.*)"), arguments[index + 1]
    if not value or not (settings[key] or key == "script") then
      error("give --library, --options, --bot, --seat, --seed or --script, each with a value", 0)
    elseif type(settings[key]) == "number" then
      value = tonumber(value) or error(("--%s needs a number, not %q"):format(key, value), 0)
    end
    settings[key] = value
  end
  if settings.seat ~= 0 and settings.seat ~= 1 then
    error("--seat is 0 or 1", 0)
  end
end

function love.load(arguments)
  read_arguments(arguments)
  if settings.script then
    require(settings.script)(app)
  end
  tablerules.load(settings.library)
  love.graphics.setBackgroundColor(paint.night)
  new_game()
end

function love.update(dt)
  app.match:update(dt)
  app.pitch:update(dt)
end

function love.draw()
  app.pitch:draw()
  panel.draw(app.match)
end

-- A dimmed button still asks the library, which then says why not.
local function press(button)
  if not button.action then
    new_game()
  elseif app.match:my_move() then
    app.match:play(app.match.seat, button.action)
  end
end

-- A click on one's own character selects it, except where the selected one can join it on the blob.
local function click_pitch(match, space, thing)
  local joins = thing ~= match.selected and space == match.scene.blob and match:targets()[space]
  local carries = match.selected == "blob" and match:targets()[space]
  if thing and not joins and not carries then
    match:select(thing)
  elseif match.selected and space and (space ~= "goal" or match.selected == "blob") then
    match:send_selected(space)
  end
end

function love.mousepressed(x, y, mouse_button)
  local button = panel.button_at(x, y)
  if mouse_button ~= 1 then
    app.match:select(nil)
  elseif button then
    press(button)
  elseif app.match:my_move() then
    click_pitch(app.match, app.pitch:pick(x, y))
  end
end

function love.keypressed(key)
  for _, button in ipairs(panel.buttons) do
    if button.key == key then
      press(button)
    end
  end
end
