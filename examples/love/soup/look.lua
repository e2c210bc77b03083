-- The palette and the pieces. Each tribe's food has its own shape, so colour is never the only sign.
local paint = require("paint")

local g, rgb = love.graphics, paint.rgb
local look = {}

look.deep, look.panel, look.raised = rgb(0x08161f), rgb(0x102532), rgb(0x1b3a4b)
look.water, look.shallows, look.bed = rgb(0x14586b), rgb(0x1f7c8c), rgb(0x0b2f3f)
look.foam, look.dim, look.ink = rgb(0xeaf7f4), rgb(0x86a9b5), rgb(0x0a1820)
look.glow, look.hint, look.warning = rgb(0x7ff0d8), rgb(0xffa8f0), rgb(0xff9a80)
look.gold, look.violet = rgb(0xffd98a), rgb(0xbba6ff)

local inks = { red = 0xff6b5e, blue = 0x62b0ff, yellow = 0xffd84d, green = 0x6fdc8c }
for name, hex in pairs(inks) do
  inks[name] = rgb(hex)
end

function look.tribe(match, seat)
  return inks[match.game.components.colour[seat + 1].label]
end

function look.capital(text)
  return (text:gsub("^%l", string.upper))
end

function look.mix(from, to, part)
  local mixed = {}
  for index = 1, 3 do
    mixed[index] = from[index] + (to[index] - from[index]) * part
  end
  return mixed
end

local outlines = {
  [0] = { -0.85, -0.85, 0.85, -0.85, 0.85, 0.85, -0.85, 0.85 },
  [2] = { 0, -1.1, 1.1, 0.9, -1.1, 0.9 },
  [3] = { 0, -1.15, 1.1, 0, 0, 1.15, -1.1, 0 },
}

function look.cube(match, seat, x, y, radius, alpha)
  paint.colour(look.tribe(match, seat), alpha)
  if outlines[seat] then
    paint.at(x, y, radius, 0, g.polygon, "fill", outlines[seat])
  else
    g.circle("fill", x, y, radius, 16)
  end
end

local function membrane(colour, alpha, radius, time, seed)
  local corners = { 0, 0 }
  for step = 0, 40 do
    local angle = step / 40 * 2 * math.pi
    local reach = 1
      + 0.09 * math.sin(3 * angle + 1.3 * time + seed)
      + 0.06 * math.sin(5 * angle - 1.9 * time + 2 * seed)
    table.insert(corners, radius * reach * math.cos(angle))
    table.insert(corners, radius * reach * math.sin(angle))
  end
  paint.colour(colour, alpha)
  g.polygon("fill", corners)
end

-- An amoeba of radius 22 around the origin. Each point of damage is a dark bite at its edge.
function look.amoeba(match, seat, number, damage, alpha)
  local colour, time, seed = look.tribe(match, seat), match.scene.time, 2.4 * number + seat
  g.translate(0, 3)
  membrane(look.ink, 0.3 * alpha, 23, time, seed)
  g.translate(0, -3)
  membrane(look.mix(colour, look.foam, 0.45), alpha, 22, time, seed)
  membrane(colour, alpha, 19.5, time, seed)
  paint.oval(look.foam, -9, -11, 4.5, 2.6, 0.55 * alpha)
  paint.bold(tostring(number), 18, look.ink, -24, -11, 40, "center", alpha)
  paint.colour(look.ink, 0.75 * alpha)
  if outlines[seat] then
    paint.at(10, 4, 3.6, 0, g.polygon, "fill", outlines[seat])
  else
    g.circle("fill", 10, 4, 3.6, 12)
  end
  for point = 1, damage do
    local angle = -1.55 + 0.7 * point
    local x, y = 21 * math.cos(angle), 21 * math.sin(angle)
    paint.oval(look.ink, x, y, 7, 7)
    paint.colour(look.warning)
    g.setLineWidth(1.8)
    g.line(x - 3, y - 3, x + 3, y + 3)
    g.line(x - 3, y + 3, x + 3, y - 3)
  end
end

function look.arrow(colour, x1, y1, x2, y2, width)
  local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  paint.colour(colour)
  paint.at(x1, y1, 1, math.atan2(y2 - y1, x2 - x1), function()
    local neck = length - 2.6 * width
    g.rectangle("fill", 0, -width / 2, neck, width)
    g.polygon("fill", neck, -1.7 * width, length, 0, neck, 1.7 * width)
  end)
end

-- A figure in a round badge.
function look.badge(text, colour, x, y, alpha)
  paint.oval(colour, x, y, 10, 10, alpha)
  paint.bold(tostring(text), 12, look.ink, x - 15, y - 7, 30, "center")
end

return look
