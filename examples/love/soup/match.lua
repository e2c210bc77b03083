-- A game between the person and bots. The library says what is legal, what it would do and cost,
-- and why not.
local Scene = require("scene")
local look = require("look")
local tablerules = require("tablerules")

local Match = {}
Match.__index = Match

local GAME = "primordial-soup"
local THINKING = 0.008 -- seconds in a frame

local function first_state(settings)
  if settings.rules == "" then
    return tablerules.start(GAME, settings.options)
  elseif settings.options ~= "" then
    error("give --rules or --options, not both", 0)
  end
  local file = assert(io.open(settings.rules, "rb"))
  local text = assert(file:read("*a"))
  file:close()
  return tablerules.open(text)
end

function Match.new(settings)
  local state = first_state(settings)
  local game = state:describe()
  local players = game.facts.players
  if game.name ~= GAME then
    error(settings.rules .. " is for " .. game.title, 0)
  elseif settings.seat % 1 ~= 0 or settings.seat < 0 or settings.seat >= players then
    error("--seat is from 0 to " .. players - 1, 0)
  end

  local match = setmetatable({ game = game, seat = settings.seat, bot = settings.bot }, Match)
  match.named = {} -- match.named.gene.speed is that row of the components
  for name, rows in pairs(game.components) do
    match.named[name] = {}
    for _, row in ipairs(rows) do
      match.named[name][row.name] = row
    end
  end
  match.names = {}
  for index, colour in ipairs(game.components.colour) do
    match.names[index] = look.capital(colour.label)
  end
  state:name_seats(match.names)

  match.rngs = {}
  for mover = tablerules.CHANCE, players - 1 do
    match.rngs[mover] = tablerules.rng(settings.seed, mover)
  end
  match:enter(state)
  -- `shown` lags behind `seen` while a step is animated.
  match.scene, match.shown = Scene.new(match.seen, match.named), match.seen
  return match
end

function Match:enter(state)
  self.state, self.seen, self.prompt = state, state:seen_by(self.seat), state:prompt()
  self.mover, self.legal = state:to_move(), state:legal(self.seat)
  self.previews, self.scroll = {}, 0
  self.refusal, self.think, self.hint, self.amoeba = nil, nil, nil, nil
end

function Match:play(seat, text)
  local state, outcome = self.state:apply(seat, text, self.seat)
  if state then
    self:enter(state)
    self.scene:add(outcome)
  else
    self.refusal = outcome
  end
end

-- Gives the search's action once it has one.
function Match:ponder()
  local stop = love.timer.getTime() + THINKING
  repeat
    local action = self.think(10)
    if action then
      self.think = nil
      return action
    end
  until love.timer.getTime() > stop
end

-- Chance and the bots wait until the last step has been shown.
function Match:update(dt)
  self.scene:update(dt)
  local mover = self.mover
  if self.scene:busy() then
    return
  end
  self.shown = self.seen
  if mover == self.seat then
    self.hint = self.think and self:ponder() or self.hint
  elseif mover == tablerules.CHANCE then
    self:play(mover, self.state:random_action(mover, self.rngs[mover]).text)
  elseif mover ~= tablerules.OVER then
    self.think = self.think or self.state:search(mover, self.bot, self.rngs[mover])
    local action = self:ponder()
    if action then
      self:play(mover, action.text)
    end
  end
end

function Match:my_move()
  return self.mover == self.seat and not self.scene:busy()
end

function Match:over()
  return self.mover == tablerules.OVER and not self.scene:busy()
end

function Match:ask_for_hint()
  if self:my_move() then
    self.think = self.state:search(self.seat, "mcts", self.rngs[self.seat])
  end
end

-- The person's legal actions, or none while it is not their move.
function Match:choices()
  return self:my_move() and self.legal or {}
end

-- The first choice that has all of these fields.
function Match:find(fields)
  for _, action in ipairs(self:choices()) do
    local fits = true
    for key, value in pairs(fields) do
      fits = fits and action[key] == value
    end
    if fits then
      return action
    end
  end
end

function Match:preview(action)
  self.previews[action.text] = self.previews[action.text]
    or self.state:preview(self.seat, action.text)
  return self.previews[action.text]
end

-- The amoeba that a click on a space would place: the chosen one, the hint's, or the first.
function Match:amoeba_to_place()
  local first = self:find({ kind = "place" })
  local hinted = self.hint and self.hint.kind == "place" and self.hint.amoeba
  return first and (self.amoeba or hinted or first.amoeba)
end

function Match:hints(action)
  return action ~= nil and self.hint ~= nil and self.hint.text == action.text
end

-- A click handler that tries an action. If it is not legal, the library says why.
function Match:attempt(text)
  return function()
    if self:my_move() then
      self:play(self.seat, text)
    end
  end
end

-- Adds to a tooltip what an action would do.
function Match:explain(tip, action)
  if action then
    tip.action, tip.preview = look.capital(action.label), self:preview(action)
  end
  return tip
end

return Match
