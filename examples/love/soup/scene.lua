-- What is on the table. It is set from a view once, and then follows the events alone, each for as
-- long as it takes to watch. Lists by seat count from 1, as Lua does.
local Scene = {}
Scene.__index = Scene

local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local result = {}
  for key, part in pairs(value) do
    result[key] = copy(part)
  end
  return result
end

function Scene.new(seen, named)
  local view = copy(seen.view)
  local scene = setmetatable({ named = named, queue = {}, story = {}, time = 0, wait = 0 }, Scene)
  scene.tribes, scene.cubes, scene.phase = view.tribes, view.cubes, view.phase
  scene.round, scene.card = seen.derived.round, seen.derived.environment
  scene.effects, scene.sprites = {}, {}
  return scene
end

function Scene:tribe(event)
  return self.tribes[event.player + 1]
end

function Scene:space_of(event)
  return self:tribe(event).spaces[tostring(event.amoeba)]
end

-- Something that the board draws for a moment: a ripple, a word or a cube on its way.
function Scene:flash(effect)
  effect.start, effect.seconds = self.time, effect.seconds or 0.9
  table.insert(self.effects, effect)
end

function Scene:add_cubes(space, colour, count)
  self.cubes[space][colour + 1] = self.cubes[space][colour + 1] + count
end

-- For each kind of event, a function that starts its animation and gives the seconds to wait.
local show = {}

local function says(word, seconds)
  return function(self, event)
    self:flash({ word = word, space = self:space_of(event), seat = event.player })
    return seconds
  end
end

show.starved, show.attacked = says("starves", 0.35), says("attacks!", 0.7)
show["duel-began"], show["duel-won"] = says("defends!", 0.5), says("wins", 0.5)
show["escape-began"], show["attempt-failed"] = says("flees!", 0.5), says("misses", 0.5)

function show:rolled(event)
  self:flash({ face = event.face, space = self:space_of(event), seat = event.player })
  return 0.55
end

function show:placed(event)
  self:tribe(event).spaces[tostring(event.amoeba)] = event.space
  self:flash({ ripple = true, space = event.space, seat = event.player })
  return 0.4
end

function show:hopped(event)
  self:tribe(event).spaces[tostring(event.amoeba)] = event.to
  return 0.3
end

function show:damaged(event)
  self:tribe(event).damage[tostring(event.amoeba)] = event.damage
end

function show:died(event)
  local tribe, number = self:tribe(event), tostring(event.amoeba)
  tribe.spaces[number], tribe.damage[number] = nil, 0
  self:flash({ ripple = true, word = "dies", space = event.space, seat = event.player })
  return 0.5
end

show.devoured = show.died

function show:ate(event)
  for index, count in ipairs(self.named.meal[event.meal].cubes) do
    self:add_cubes(event.space, index - 1, -count)
    if count > 0 then
      self:flash({ cube = index - 1, space = event.space, eater = event, seconds = 0.3 })
    end
  end
  return 0.3
end

show["cubes-added"] = function(self, event)
  self:add_cubes(event.space, event.colour, event.count)
end

show["cube-carried"] = function(self, event)
  self:add_cubes(event.from, event.colour, -1)
  self:add_cubes(event.to, event.colour, 1)
  self:flash({ cube = event.colour, space = event.from, to = event.to, seconds = 0.3 })
  return 0.3
end

show["bp-paid"] = function(self, event)
  self:tribe(event).bp = event.bp
  return 0.1
end

show["bp-gained"] = show["bp-paid"]

show["gene-bought"] = function(self, event)
  table.insert(self:tribe(event).genes, event.advanced or event.gene)
  return 0.5
end

show["gene-lost"] = function(self, event)
  local genes = self:tribe(event).genes
  for index = #genes, 1, -1 do
    if genes[index] == event.gene then
      table.remove(genes, index)
    end
  end
  return 0.5
end

show["gene-upgraded"] = function(self, event)
  show["gene-lost"](self, event)
  return show["gene-bought"](self, event)
end

function show:climbed(event)
  self:tribe(event).ladder = event.to or event.space
  return 0.5
end

show["start-taken"] = show.climbed

show["environment-turned"] = function(self, event)
  self.card, self.turned = event.card, self.time
  return 0.9
end

show["phase-began"] = function(self, event)
  self.phase = event.phase
  return 0.3
end

show["round-began"] = function(self, event)
  self.round = event.round
end

-- The board shows these well enough, so the story leaves them out.
Scene.minor = {}
for kind in ("cubes-added drifted move-began passed phase-began stayed"):gmatch("%S+") do
  Scene.minor[kind] = true
end

function Scene:add(events)
  for _, event in ipairs(events) do
    table.insert(self.queue, event)
  end
end

function Scene:busy()
  return self.wait > 0 or #self.queue > 0
end

function Scene:update(dt)
  self.time, self.wait = self.time + dt, self.wait - dt
  while self.wait <= 0 and #self.queue > 0 do
    local event = table.remove(self.queue, 1)
    self.wait = show[event.kind] and show[event.kind](self, event) or 0
    if not Scene.minor[event.kind] then
      table.insert(self.story, event)
    end
  end
  for index = #self.effects, 1, -1 do
    if self:since(self.effects[index].start, self.effects[index].seconds) == 1 then
      table.remove(self.effects, index)
    end
  end
end

-- How much of an animation has run, from 0 to 1.
function Scene:since(start, seconds)
  return math.min(1, (self.time - start) / seconds)
end

-- Where to draw something that belongs at x, y: it glides there from where it last was. A new one
-- grows from nothing.
function Scene:glide(key, x, y, size)
  local sprite = self.sprites[key] or { x = x, y = y, size = 0, time = self.time }
  local pull = 1 - math.exp(-11 * (self.time - sprite.time))
  sprite.x, sprite.y = sprite.x + (x - sprite.x) * pull, sprite.y + (y - sprite.y) * pull
  sprite.size, sprite.time = sprite.size + (size - sprite.size) * pull, self.time
  self.sprites[key] = sprite
  return sprite
end

return Scene
