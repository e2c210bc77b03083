-- An immediate-mode interface on a page of fixed size. Whatever is drawn declares its own region,
-- with a click handler and a tooltip.
local look = require("look")
local paint = require("paint")
local Scene = require("scene")

local g = love.graphics
local ui = { width = 1280, height = 800, regions = {}, x = -1, y = -1 }

local function transform()
  local width, height = g.getDimensions()
  local scale = math.min(width / ui.width, height / ui.height)
  return love.math.newTransform(width / 2, height / 2, 0, scale, scale, ui.width / 2, ui.height / 2)
end

-- The topmost, as of the last frame.
local function pointed_at()
  for index = #ui.regions, 1, -1 do
    local it = ui.regions[index]
    if ui.x >= it.x and ui.x < it.x + it.width and ui.y >= it.y and ui.y < it.y + it.height then
      return it
    end
  end
end

function ui.point(x, y)
  ui.x, ui.y = transform():inverseTransformPoint(x, y)
end

-- The regions are dropped, so that a second click in one frame cannot repeat a stale action.
function ui.press(x, y, mouse_button)
  ui.point(x, y)
  local region = pointed_at()
  if mouse_button == 1 and region and region.click then
    ui.regions = {}
    region.click()
  end
end

function ui.begin()
  ui.hovered, ui.regions = pointed_at(), {}
  g.push()
  g.applyTransform(transform())
end

-- `it` has an `id`, and may have `click`, a `tip` and the `action` that a click takes. Gives whether
-- the pointer is on it.
function ui.region(x, y, width, height, it)
  it.x, it.y, it.width, it.height = x, y, width, height
  table.insert(ui.regions, it)
  return ui.hovered ~= nil and ui.hovered.id == it.id
end

-- The outline of something that can be clicked, which pulses if it is the hint.
function ui.outline(match, action, x, y, width, height, radius)
  if match:hints(action) then
    local pulse = 0.75 + 0.25 * math.sin(6 * match.scene.time)
    paint.frame(look.hint, x, y, width, height, radius, 4, pulse)
  elseif action then
    paint.frame(look.glow, x, y, width, height, radius, 2)
  end
end

ui.button_height = 30

function ui.button(label, x, y, width, it)
  local hovered = ui.region(x, y, width, ui.button_height, it)
  local fill = it.lit and look.glow or hovered and look.shallows or look.raised
  paint.box(fill, x, y, width, ui.button_height, 8)
  paint.text(
    label,
    13,
    it.lit and look.ink or look.foam,
    x,
    y + 7,
    width - (it.inset or 0),
    "center"
  )
end

local TIP_WIDTH, MOST_EVENTS = 300, 7

local function tip_lines(tip)
  local lines = {}
  local function add(text, size, colour, gap)
    if text then
      table.insert(
        lines,
        { text = text, size = size, colour = colour, gap = #lines > 0 and gap or 0 }
      )
    end
  end
  add(tip.title, 16, look.foam, 0)
  add(tip.figures, 12, look.gold, 3)
  add(tip.text, 13, look.dim, 5)
  add(tip.refusal and look.capital(tip.refusal) .. ".", 13, look.warning, 9)
  add(tip.action, 14, look.glow, 9)
  if tip.preview then
    local events = tip.preview.events
    local shown = 0
    for index, event in ipairs(events) do
      if
        shown < MOST_EVENTS
        and (#events <= MOST_EVENTS or index == 1 or not Scene.minor[event.kind])
      then
        shown = shown + 1
        add(look.capital(event.label), 12, look.foam, 3)
      end
    end
    add(shown < #events and ("and %d more"):format(#events - shown), 12, look.dim, 3)
    add(not tip.preview.complete and "Then chance decides.", 12, look.violet, 3)
  end
  return lines
end

-- Beside its region, where it hides neither that nor the pointer.
local function tooltip(region)
  local lines, height = tip_lines(region.tip), 24
  for _, line in ipairs(lines) do
    local font = paint.font(line.size)
    line.y = height - 12 + line.gap
    height = height
      + line.gap
      + font:getHeight() * #select(2, font:getWrap(line.text, TIP_WIDTH - 28))
  end
  local x = math.max(8, math.min(region.x, ui.width - TIP_WIDTH - 8))
  local y = region.y + region.height + 8
  y = y + height > ui.height - 8 and region.y - height - 8 or y
  paint.box(look.ink, x - 3, y + 1, TIP_WIDTH + 6, height + 6, 13, 0.45)
  paint.box(look.ink, x, y, TIP_WIDTH, height, 10)
  paint.frame(look.shallows, x, y, TIP_WIDTH, height, 10, 1.5)
  for _, line in ipairs(lines) do
    paint.text(line.text, line.size, line.colour, x + 14, y + line.y, TIP_WIDTH - 28)
  end
end

function ui.finish()
  local region = pointed_at()
  if region and region.tip then
    tooltip(region)
  end
  g.pop()
end

return ui
