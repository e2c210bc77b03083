-- The soup, the environment and the ladder. Where the spaces lie comes from the components.
local look = require("look")
local paint = require("paint")
local ui = require("ui")

local g = love.graphics
local board = {}

local LEFT, TOP, SIZE, GAP = 16, 58, 590, 3

-- The grid that holds the spaces, and the gap in it that is nearest to its middle.
local function layout(match)
  local side, taken = 0, {}
  for _, space in ipairs(match.game.components.space) do
    side = math.max(side, space.x + 1, space.y + 1)
    taken[space.x .. " " .. space.y] = true
  end
  local grid, best = { cell = SIZE / side }, math.huge
  for x = 0, side - 1 do
    for y = 0, side - 1 do
      local distance = (x - (side - 1) / 2) ^ 2 + (y - (side - 1) / 2) ^ 2
      if not taken[x .. " " .. y] and distance < best then
        grid.island, best = { x = x, y = y }, distance
      end
    end
  end
  return grid
end

local function centre(match, space)
  local at, cell = match.named.space[space] or space, match.grid.cell
  return LEFT + (at.x + 0.5) * cell, TOP + SIZE - (at.y + 0.5) * cell
end

local function pile(match, space, seat)
  local x, y = centre(match, space)
  return x + (seat - (#match.names - 1) / 2) * 26, y + match.grid.cell / 2 - 14
end

-- The hop in an action's preview, which is where it would take an amoeba.
local function hop_of(match, action)
  for _, event in ipairs(action and match:preview(action).events or {}) do
    if event.kind == "hopped" then
      return event
    end
  end
end

-- What a click on each space would do.
local function actions_by_space(match)
  local actions, amoeba = {}, match:amoeba_to_place()
  for _, action in ipairs(match:choices()) do
    if action.kind == "place" and action.amoeba == amoeba then
      actions[action.space] = action
    elseif action.kind ~= "place" and hop_of(match, action) then
      actions[hop_of(match, action).to] = actions[hop_of(match, action).to] or action
    end
  end
  return actions
end

local function draw_food(match, space)
  local words = {}
  for index, count in ipairs(match.scene.cubes[space]) do
    local x, y = pile(match, space, index - 1)
    if count > 6 then
      look.cube(match, index - 1, x - 8, y - 1, 3.6)
      paint.bold(tostring(count), 12, look.tribe(match, index - 1), x - 3, y - 8, 30)
    end
    for pip = 0, count > 6 and -1 or count - 1 do
      local row = math.min(3, count - pip + pip % 3)
      look.cube(
        match,
        index - 1,
        x + (pip % 3 - (row - 1) / 2) * 8,
        y + 3 - math.floor(pip / 3) * 8.5,
        3.4
      )
    end
    words[index] = count .. " " .. match.game.components.colour[index].label
  end
  return table.concat(words, ", ")
end

local function draw_space(match, space, action)
  local x, y = centre(match, space.name)
  local size = match.grid.cell - 2 * GAP
  local left, top = x - size / 2, y - size / 2
  local placing = match:amoeba_to_place()
  local text = action and action.text or placing and ("place %d %s"):format(placing, space.name)
  local tip = match:explain({ title = space.name, text = space.help }, action)
  local hovered = ui.region(
    left,
    top,
    size,
    size,
    { id = space.name, tip = tip, action = action, click = text and match:attempt(text) }
  )
  tip.refusal = hovered and text and match.state:refusal(match.seat, text) or nil

  local swell = 0.5 + 0.5 * math.sin(0.7 * match.scene.time + 1.1 * space.x + 0.8 * space.y)
  local light = 0.08 * space.y + 0.12 * swell + (action and 0.3 or 0) + (hovered and 0.2 or 0)
  paint.box(look.bed, left, top + 3, size, size, 18)
  paint.box(look.mix(look.water, look.shallows, light), left, top, size, size, 18)
  paint.box(look.bed, left + 4, top + size - 26, size - 8, 22, 11, 0.75)
  for bubble = 1, 3 do
    local seed = space.value * 7.3 + bubble * 2.9
    local rise = (0.06 * match.scene.time + seed * 0.37) % 1
    paint.oval(
      look.foam,
      x + 42 * math.sin(seed),
      y + 24 - 70 * rise,
      bubble + 1,
      bubble + 1,
      0.13 * math.sin(rise * math.pi)
    )
  end
  paint.text(space.name, 11, look.foam, left + 10, top + 6, size, "left", 0.55)
  tip.figures = "Food: " .. draw_food(match, space.name)
  ui.outline(match, action, left, top, size, size, 18)
end

local function crowds(match)
  local by_space = {}
  for index, tribe in ipairs(match.scene.tribes) do
    for number = 1, #match.game.components.amoeba do
      local space, key = tribe.spaces[tostring(number)], index - 1 .. "." .. number
      if space then
        by_space[space] = by_space[space] or {}
        table.insert(
          by_space[space],
          { key = key, seat = index - 1, number = number, damage = tribe.damage[tostring(number)] }
        )
      else
        match.scene.sprites[key] = nil
      end
    end
  end
  return by_space
end

local function draw_amoeba(match, it, x, y, size)
  local sprite = match.scene:glide(it.key, x, y, size)
  local prompt, radius = match.prompt, 22 * size
  local attack = match:find({ kind = "attack", player = it.seat, amoeba = it.number })
  local asked = not match.scene:busy()
    and prompt.amoeba == it.number
    and (prompt.player or match.mover) == it.seat
  if asked or attack then
    local colour = match:hints(attack) and look.hint or attack and look.warning or look.foam
    local ring = radius + 6 + 1.5 * math.sin(5 * match.scene.time)
    paint.oval(colour, sprite.x, sprite.y, ring, ring, 0.22)
    paint.colour(colour)
    g.setLineWidth(2)
    g.circle("line", sprite.x, sprite.y, ring, 40)
  end
  paint.at(sprite.x, sprite.y, sprite.size, 0, look.amoeba, match, it.seat, it.number, it.damage, 1)
  return attack
end

local function draw_amoebas(match, actions)
  local by_space = crowds(match)
  for _, space in ipairs(match.game.components.space) do
    local crowd = by_space[space.name] or {}
    local columns = math.ceil(math.sqrt(1.25 * #crowd - 0.25))
    local rows = math.ceil(#crowd / columns)
    local step = math.min(54, 104 / columns, 80 / rows)
    local middle, level = centre(match, space.name)
    for index, it in ipairs(crowd) do
      local row, column = math.floor((index - 1) / columns), (index - 1) % columns
      local x = middle + (column - (math.min(columns, #crowd - row * columns) - 1) / 2) * step
      local y = level - 10 + (row - (rows - 1) / 2) * step
      local attack = draw_amoeba(match, it, x, y, step / 50)
      -- Where the space itself is a target, it takes the click.
      if attack or not actions[space.name] then
        local tip = match:explain({
          title = ("%s's amoeba %d"):format(match.names[it.seat + 1], it.number),
          figures = ("Damage: %d of %d"):format(
            it.damage,
            match.shown.derived.fatal_damage[it.seat + 1]
          ),
        }, attack)
        ui.region(
          x - 0.4 * step,
          y - 0.4 * step,
          0.8 * step,
          0.8 * step,
          { id = it.key, tip = tip, action = attack, click = attack and match:attempt(attack.text) }
        )
      end
    end
  end
end

-- What the action under the pointer would do, on the board itself.
local function draw_preview(match)
  local action = match:my_move() and ui.hovered and ui.hovered.action
  action = action and match:find({ text = action.text })
  local hop = hop_of(match, action)
  if hop then
    local x1, y1 = centre(match, hop.from)
    local x2, y2 = centre(match, hop.to)
    look.arrow(
      look.foam,
      x1 + (x2 - x1) * 0.32,
      y1 - 10 + (y2 - y1) * 0.32,
      x1 + (x2 - x1) * 0.74,
      y1 - 10 + (y2 - y1) * 0.74,
      7
    )
  elseif action and action.kind == "place" then
    local x, y = centre(match, action.space)
    paint.at(x, y - 10, 1, 0, look.amoeba, match, match.seat, action.amoeba, 0, 0.6)
  end
end

local function draw_effect(match, effect)
  local part = match.scene:since(effect.start, effect.seconds)
  local x, y = centre(match, effect.space)
  if effect.cube then
    local from_x, from_y = pile(match, effect.space, effect.cube)
    local mouth = effect.eater
      and match.scene.sprites[effect.eater.player .. "." .. effect.eater.amoeba]
    local to_x, to_y = pile(match, effect.to or effect.space, effect.cube)
    to_x, to_y = mouth and mouth.x or to_x, mouth and mouth.y or to_y
    return look.cube(
      match,
      effect.cube,
      from_x + (to_x - from_x) * part,
      from_y + (to_y - from_y) * part,
      5.5
    )
  end
  local colour, fade = look.tribe(match, effect.seat), math.min(1, 3 - 3 * part)
  if effect.ripple then
    paint.colour(colour, 1 - part)
    g.setLineWidth(3)
    g.circle("line", x, y - 10, 20 + 36 * part, 40)
  end
  local word = effect.word or effect.face and "rolls " .. effect.face
  if word then
    paint.box(look.ink, x - 40, y - 58 - 12 * part, 80, 22, 11, 0.9 * fade)
    paint.bold(word, 13, colour, x - 40, y - 55 - 12 * part, 80, "center", fade)
  end
end

local function draw_environment(match)
  local x, y = centre(match, match.grid.island)
  local card = match.named.card[match.scene.card or ""]
  local radius = match.grid.cell / 2 - 8
  paint.oval(look.raised, x, y, radius, radius)
  paint.oval(look.panel, x, y, radius - 4, radius - 4)
  if not card then
    return
  end
  local way = match.named.direction[card.drift]
  local grown = match.scene.turned and match.scene:since(match.scene.turned, 0.4) or 1
  paint.at(x, y, grown, 0, function()
    if way.dx ~= 0 or way.dy ~= 0 then
      look.arrow(look.glow, 27 * way.dx, -27 * way.dy, 50 * way.dx, -50 * way.dy, 7)
    end
    paint.oval(look.violet, 0, 0, 28, 28)
    paint.bold(tostring(card.ozone), 22, look.ink, -30, -19, 60, "center")
    paint.text("ozone", 10, look.ink, -30, 6, 60, "center")
  end)
  local to_come = "To come: " .. table.concat(match.shown.view.deck, ", ")
  ui.region(
    x - radius,
    y - radius,
    2 * radius,
    2 * radius,
    { id = "environment", tip = { title = "The environment", figures = card.help, text = to_come } }
  )
end

local function draw_ladder(match)
  local finish, top = match.shown.derived.finish, 752
  local length = finish + 3
  for _, tribe in ipairs(match.scene.tribes) do
    length = math.max(length, tribe.ladder)
  end
  local step = (ui.width - 2 * LEFT) / length
  for rung = 1, length do
    local x, action = LEFT + (rung - 1) * step, match:find({ kind = "start", space = rung })
    local goal = rung >= finish
    paint.box(goal and look.gold or look.raised, x + 1, top, step - 2, 32, 6, goal and 0.3 or 0.7)
    if step > 20 or rung % 5 == 0 then
      paint.text(
        tostring(rung),
        10,
        goal and look.gold or look.dim,
        x - 10,
        top + 10,
        step + 20,
        "center"
      )
    end
    ui.outline(match, action, x + 1, top, step - 2, 32, 6)
    if action then
      ui.region(
        x,
        top,
        step,
        32,
        {
          id = "rung " .. rung,
          action = action,
          tip = match:explain({}, action),
          click = match:attempt(action.text),
        }
      )
    end
  end
  for index, tribe in ipairs(match.scene.tribes) do
    if tribe.ladder > 0 then
      local at =
        match.scene:glide("marker " .. index, LEFT + (tribe.ladder - 0.5) * step, top + 16, 1)
      paint.oval(look.ink, at.x, at.y, 14 * at.size, 14 * at.size)
      look.cube(match, index - 1, at.x, at.y, 9 * at.size)
    end
  end
end

function board.draw(match)
  match.grid = match.grid or layout(match)
  local actions = actions_by_space(match)
  for _, space in ipairs(match.game.components.space) do
    draw_space(match, space, actions[space.name])
  end
  draw_environment(match)
  draw_amoebas(match, actions)
  draw_preview(match)
  for _, effect in ipairs(match.scene.effects) do
    draw_effect(match, effect)
  end
  draw_ladder(match)
end

return board
