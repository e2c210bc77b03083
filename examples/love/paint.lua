-- The palette, and the few shapes that everything is drawn with.
local g = love.graphics
local paint = {}

local function rgb(hex)
  return { bit.rshift(hex, 16) / 255, bit.band(bit.rshift(hex, 8), 255) / 255, hex % 256 / 255 }
end

paint.night, paint.panel, paint.well = rgb(0x101a24), rgb(0x1a2836), rgb(0x13202c)
paint.grass = { [0] = rgb(0x237a63), rgb(0x20715c) }
paint.chalk, paint.dim, paint.ink = rgb(0xfaf5e8), rgb(0x8aa0b4), rgb(0x16202b)
paint.team = { [0] = rgb(0xffb63d), rgb(0x63c1ff) }
paint.blob, paint.blob_dark = rgb(0xff6fb1), rgb(0xc93c85)

function paint.colour(colour, alpha)
  g.setColor(colour[1], colour[2], colour[3], alpha or 1)
end

function paint.box(colour, x, y, width, height, radius, alpha)
  paint.colour(colour, alpha)
  g.rectangle("fill", x, y, width, height, radius, radius, 8)
end

function paint.frame(colour, x, y, width, height, radius, thickness, alpha)
  paint.colour(colour, alpha)
  g.setLineWidth(thickness)
  g.rectangle("line", x, y, width, height, radius, radius, 8)
end

function paint.oval(colour, x, y, across, down, alpha)
  paint.colour(colour, alpha)
  g.ellipse("fill", x, y, across, down, 32)
end

local fonts = {}
function paint.font(size)
  fonts[size] = fonts[size] or g.newFont(size, "light")
  return fonts[size]
end

function paint.text(text, size, colour, x, y, width, align, alpha)
  paint.colour(colour, alpha)
  g.printf(text, paint.font(size), x, y, width, align or "left")
end

-- The built-in font has one weight, so bold is the text twice.
function paint.bold(text, size, colour, x, y, width, align, alpha)
  paint.text(text, size, colour, x, y, width, align, alpha)
  paint.text(text, size, colour, x + size / 28, y, width, align, alpha)
end

-- Each rank's badge, as the corners of an outline.
local badges = {
  j = { -10, -4, -10, -10, 0, -20, 10, -10, 10, -4, 0, -12 },
  q = { -8, -4, -13, -16, -5, -11, 0, -20, 5, -11, 13, -16, 8, -4 },
  k = { -11, -4, -11, -19, -6, -19, -6, -14, -3, -14, -3, -19,
        3, -19, 3, -14, 6, -14, 6, -19, 11, -19, 11, -4 },
}
for rank, outline in pairs(badges) do
  badges[rank] = love.math.triangulate(outline)
end

paint.card_width, paint.card_height = 40, 52

-- A character, as a small face card around the origin.
function paint.character(name, colour, fade)
  local w, h = paint.card_width, paint.card_height
  paint.box(paint.night, -w / 2 + 1, -h / 2 + 4, w, h, 7, 0.4)
  paint.box(paint.chalk, -w / 2, -h / 2, w, h, 7)
  paint.box(colour, -w / 2 + 2.5, -h / 2 + 2.5, w - 5, h - 5, 5)
  paint.colour(paint.ink)
  for _, triangle in ipairs(badges[name:sub(1, 1)]) do
    g.polygon("fill", triangle)
  end
  paint.bold(name:upper(), 17, paint.ink, -w / 2, 0, w, "center")
  paint.box(paint.ink, -w / 2, -h / 2, w, h, 7, fade)
end

local function jelly(colour, radius, time)
  local corners = { 0, 0 }
  for step = 0, 48 do
    local angle = step / 48 * 2 * math.pi
    local wobble = 0.06 * math.sin(3 * angle + 2.6 * time) + 0.04 * math.sin(5 * angle - 3.4 * time)
    table.insert(corners, radius * (1 + wobble) * math.cos(angle))
    table.insert(corners, radius * (1 + wobble) * math.sin(angle) * 0.92)
  end
  paint.colour(colour)
  g.polygon("fill", corners)
end

-- The blob, around the origin.
function paint.jelly(time)
  jelly(paint.blob_dark, 25, time)
  g.translate(0, -2)
  jelly(paint.blob, 22, time)
  paint.oval(paint.chalk, -10, -12, 5, 3, 0.55)
  for side = -1, 1, 2 do
    paint.oval(paint.chalk, 7 * side, -2, 5.5, time % 4 < 0.12 and 1 or 6.5)
    paint.oval(paint.ink, 7 * side + 1.5 * math.sin(time), -1, 2.7, time % 4 < 0.12 and 1 or 3.2)
  end
  g.setLineWidth(2)
  g.arc("line", "open", 0, 6, 5, 0.5, math.pi - 0.5, 10)
end

-- Calls draw() with the origin at x, y.
function paint.at(x, y, scale, angle, draw, ...)
  g.push()
  g.translate(x, y)
  g.rotate(angle)
  g.scale(scale)
  draw(...)
  g.pop()
end

return paint
