-- Primordial Soup against bots. ../README.md says how to run it.
-- The binding and the basic shapes are Blob Ball's, in the folder above.
package.path = love.filesystem.getSource() .. "/../?.lua;" .. package.path

local Match = require("match")
local board = require("board")
local look = require("look")
local read_arguments = require("arguments")
local side = require("side")
local tablerules = require("tablerules")
local ui = require("ui")

local app = {}
local settings =
  { library = "tablerules", rules = "", options = "", bot = "mcts", seat = 0, seed = os.time() }

local function new_game()
  app.match = Match.new(settings)
  settings.seed = settings.seed + 1
end

-- In the order of their buttons.
local commands = {
  {
    key = "h",
    label = "Hint",
    run = function()
      app.match:ask_for_hint()
    end,
  },
  {
    key = "f",
    label = "Fast",
    run = function()
      app.fast = not app.fast
    end,
    flag = "fast",
  },
  {
    key = "r",
    label = "Rules",
    run = function()
      app.reading = not app.reading
    end,
    flag = "reading",
  },
  { key = "n", label = "New", run = new_game },
}

function love.load(arguments)
  read_arguments(arguments, settings)
  if settings.script then
    require(settings.script)(app)
  end
  tablerules.load(settings.library)
  love.graphics.setBackgroundColor(look.deep)
  new_game()
end

function love.update(dt)
  if not app.reading then
    app.match:update(app.fast and 5 * dt or dt)
  end
end

function love.draw()
  ui.begin()
  board.draw(app.match)
  side.draw(app.match)
  for index, command in ipairs(commands) do
    ui.button(command.label, 1264 - 72 * (#commands - index) - 66, 14, 66, {
      id = command.label,
      click = command.run,
      lit = command.flag and app[command.flag],
      tip = { title = command.label, text = "Key: " .. command.key:upper() },
    })
  end
  if app.reading then
    side.lesson(app.match, commands[3].run)
  end
  ui.finish()
end

love.mousemoved = ui.point
love.mousepressed = ui.press

function love.wheelmoved(_, up)
  app.match.scroll = app.match.scroll - up
end

function love.keypressed(key)
  for _, command in ipairs(commands) do
    if command.key == key then
      command.run()
    end
  end
end
