-- Everything around the board: the phases, the tribes, the gene shop, the choices and the story.
local look = require("look")
local paint = require("paint")
local ui = require("ui")

local side = {}

local LEFT, WIDTH, GAP = 622, 642, 8

local function heading(match)
  local round = match.scene.round
  paint.bold(match.game.title, 22, look.foam, 18, 15, 400)
  paint.text(
    round > 0 and ("Round %d of at most %d"):format(round, match.shown.derived.rounds) or "",
    13,
    look.dim,
    230,
    22,
    160
  )
  local x = 398
  for _, phase in ipairs(match.game.components.phase) do
    local label, now = look.capital(phase.label), phase.name == match.scene.phase
    local width = paint.font(12):getWidth(label) + 18
    ui.region(
      x,
      17,
      width,
      24,
      { id = "phase " .. phase.name, tip = { title = label, text = phase.help } }
    )
    paint.box(now and look.glow or look.panel, x, 17, width, 24, 12)
    paint.text(label, 12, now and look.ink or look.dim, x, 22, width, "center")
    x = x + width + 4
  end
end

local function gene_tip(gene)
  return {
    title = look.capital(gene.label),
    figures = ("%d BP, mutation %d"):format(gene.price, gene.mutation),
    text = gene.help,
  }
end

local function draw_genes_held(match, seat, x, y, width)
  local genes = match.scene.tribes[seat + 1].genes
  local step = math.min(19, 95 / #genes)
  for index, name in ipairs(genes) do
    local gene, top = match.named.gene[name], y + (index - 1) * step
    local action = seat == match.seat
        and (match:find({ kind = "lose", gene = name }) or match:find({
          kind = "upgrade",
          gene = name,
        }))
      or nil
    ui.region(
      x,
      top,
      width,
      step,
      {
        id = seat .. name,
        action = action,
        tip = match:explain(gene_tip(gene), action),
        click = action and match:attempt(action.text),
      }
    )
    paint.box(look.raised, x, top, width, step - 2, 5)
    paint.text(
      look.capital(gene.label),
      step < 15 and 9 or 11,
      look.foam,
      x + 7,
      top + (step - 15) / 2,
      width
    )
    ui.outline(match, action, x, top, width, step - 2, 5)
  end
end

local function draw_tribe(match, seat, x, width)
  local tribe, derived = match.scene.tribes[seat + 1], match.shown.derived
  local colour, y = look.tribe(match, seat), 60
  local mutation, card = derived.mutation[seat + 1], match.named.card[match.scene.card or ""]
  local ozone = card and card.ozone or 0
  ui.region(
    x,
    y,
    width,
    82,
    {
      id = "tribe " .. seat,
      tip = {
        title = match.names[seat + 1],
        figures = ("Ladder space %d, climbing %d a round"):format(
          tribe.ladder,
          derived.climb[seat + 1]
        ),
        text = ("Amoebas: %d. The next costs %d BP.\nMutation: %d, under an ozone of %d.\nCubes in reserve: %d."):format(
          derived.amoebas[seat + 1],
          derived.division_cost[seat + 1],
          mutation,
          ozone,
          derived.reserve[seat + 1]
        ),
      },
    }
  )
  paint.box(look.mix(look.panel, colour, 0.07), x, y, width, 186, 12)
  if match.mover == seat and not match.scene:busy() then
    paint.frame(colour, x, y, width, 186, 12, 2)
  end
  look.cube(match, seat, x + 18, y + 19, 7)
  paint.bold(match.names[seat + 1], 15, colour, x + 32, y + 10, width)
  paint.text(seat == match.seat and "you" or "bot", 11, look.dim, x, y + 13, width - 12, "right")
  paint.bold(tostring(tribe.bp), 20, look.gold, x + 11, y + 32, width)
  paint.text("BP", 11, look.dim, x + 16 + paint.font(20):getWidth(tribe.bp), y + 40, width)
  paint.text("climbs " .. derived.climb[seat + 1], 11, look.foam, x, y + 40, width - 12, "right")

  local bar, full = width - 24, math.max(mutation, ozone, 1)
  local tone = mutation > ozone and look.warning or look.violet
  paint.text("mutation", 10, look.dim, x + 12, y + 59, bar)
  paint.text(mutation .. " / " .. ozone, 10, tone, x + 12, y + 59, bar, "right")
  paint.box(look.ink, x + 12, y + 73, bar, 5, 2)
  if mutation > 0 then
    paint.box(tone, x + 12, y + 73, bar * mutation / full, 5, 2)
  end
  draw_genes_held(match, seat, x + 8, y + 86, width - 16)
end

-- The action that gains a gene, legal or not: buying it, or trading in one that it upgrades.
local function way_to(match, gene)
  local text = "buy " .. gene.name
  for _, base in ipairs(gene.upgrades) do
    local upgrade = "upgrade " .. base
    if
      text:find("^buy")
      or match:find({ text = upgrade }) and not match:hints(match:find({ text = text }))
    then
      text = upgrade
    end
  end
  return text
end

local function draw_gene(match, gene, x, y, width, height)
  local stock, text = match.shown.derived.pool[gene.name], way_to(match, gene)
  local action, shopping =
    match:find({ text = text }), match:my_move() and match.prompt.kind == "buy"
  local tip = match:explain(gene_tip(gene), action)
  local hovered = ui.region(
    x,
    y,
    width,
    height,
    { id = gene.name, tip = tip, action = action, click = match:attempt(text) }
  )
  tip.figures = ("%s, %d of %d in the pool"):format(tip.figures, stock, gene.copies)
  tip.refusal = hovered and shopping and match.state:refusal(match.seat, text) or nil
  if #gene.upgrades > 0 then
    tip.text = ("%s It replaces %s."):format(tip.text, table.concat(gene.upgrades, " or "))
  end

  local alpha = (stock == 0 or shopping and not action) and 0.35 or 1
  local fill = #gene.upgrades > 0 and look.mix(look.raised, look.violet, 0.2) or look.raised
  paint.box(hovered and look.mix(fill, look.foam, 0.12) or fill, x, y, width, height, 9, alpha)
  paint.text(look.capital(gene.label), 13, look.foam, x + 9, y + 6, width, "left", alpha)
  look.badge(gene.price, look.gold, x + 19, y + height - 16, alpha)
  look.badge(gene.mutation, look.violet, x + 43, y + height - 16, alpha)
  for copy = 1, gene.copies do
    local draw = copy <= stock and paint.box or paint.frame
    draw(
      look.foam,
      x + width - 7 - 11 * copy,
      y + height - 22,
      8,
      12,
      2,
      copy <= stock and 0.85 * alpha or 1,
      0.3
    )
  end
  ui.outline(match, action, x, y, width, height, 9)
end

local function draw_shop(match)
  local genes, columns, top = match.game.components.gene, 5, 280
  local width = (WIDTH + 6) / columns
  local height = 244 / math.ceil(#genes / columns)
  paint.bold("Gene pool", 14, look.foam, LEFT + 2, 257, WIDTH)
  for index, key in ipairs({ { "price", look.gold }, { "mutation", look.violet } }) do
    paint.oval(key[2], LEFT + 440 + 62 * index, 266, 5, 5)
    paint.text(key[1], 11, look.dim, LEFT + 450 + 62 * index, 259, 80)
  end
  for index, gene in ipairs(genes) do
    local column, row = (index - 1) % columns, math.floor((index - 1) / columns)
    draw_gene(match, gene, LEFT + column * width, top + row * height, width - 6, height - 6)
  end
end

-- A button for each action, but the board has those that place and the shop those that buy.
local function buttons(match)
  local list, offered = {}, {}
  for _, action in ipairs(match:choices()) do
    if action.kind == "place" and not offered[action.amoeba] then
      offered[action.amoeba] = true
      table.insert(list, {
        label = "No. " .. action.amoeba,
        lit = action.amoeba == match:amoeba_to_place(),
        click = function()
          match.amoeba = action.amoeba
        end,
        tip = { text = "Choose which amoeba to place, and then click a lit space." },
      })
    elseif action.kind ~= "place" and action.kind ~= "buy" then
      local cost = match:preview(action).cost
      table.insert(
        list,
        {
          label = look.capital(action.label),
          action = action,
          cost = cost,
          inset = cost > 0 and 22 or 0,
          tip = match:explain({}, action),
          click = match:attempt(action.text),
        }
      )
    end
  end
  return list
end

local BUTTON_ROWS = 3

local function draw_buttons(match, top)
  local list, x, row = buttons(match), 0, 0
  for _, it in ipairs(list) do
    it.span = paint.font(13):getWidth(it.label) + 26 + (it.inset or 0)
    if x + it.span > WIDTH - 32 then
      x, row = 0, row + 1
    end
    it.id, it.column, it.row = it.label, x, row
    x = x + it.span + GAP
  end
  match.scroll = math.max(0, math.min(match.scroll, row + 1 - BUTTON_ROWS))
  for _, it in ipairs(list) do
    local line = it.row - match.scroll
    if line >= 0 and line < BUTTON_ROWS then
      local left, y = LEFT + 16 + it.column, top + line * (ui.button_height + GAP)
      ui.button(it.label, left, y, it.span, it)
      ui.outline(match, it.action, left, y, it.span, ui.button_height, 8)
      if it.cost and it.cost > 0 then
        look.badge(it.cost, look.gold, left + it.span - 17, y + ui.button_height / 2)
      end
    end
  end
  return row >= BUTTON_ROWS
end

local function draw_choices(match)
  local top, title, note, tone = 532, "", "", look.dim
  paint.box(look.panel, LEFT, top, WIDTH, 208, 12)
  if match:over() then
    local winner = match.seen.winners[1]
    look.cube(match, winner, LEFT + WIDTH / 2, top + 56, 20)
    paint.bold(
      winner == match.seat and "You win!" or match.names[winner + 1] .. " wins",
      34,
      look.tribe(match, winner),
      LEFT,
      top + 90,
      WIDTH,
      "center"
    )
    return paint.text("Press N for a new game", 13, look.dim, LEFT, top + 142, WIDTH, "center")
  elseif match:my_move() then
    title, note =
      look.capital(match.prompt.label), "Point at anything to see what it is, or would do."
    if draw_buttons(match, top + 54) then
      note = "Scroll for more choices."
    end
    if match.refusal then
      note, tone = look.capital(match.refusal) .. ".", look.warning
    elseif match.hint or match.think then
      note, tone = match.hint and "Hint: " .. match.hint.label or "Thinking of a hint...", look.hint
    end
  else
    title = look.capital(match.named.phase[match.scene.phase].label)
    note = match.think and match.names[match.mover + 1] .. " is thinking..." or ""
    paint.text(
      match.named.phase[match.scene.phase].help,
      14,
      look.dim,
      LEFT + 16,
      top + 52,
      WIDTH - 32
    )
  end
  paint.bold(title, 18, match:my_move() and look.glow or look.foam, LEFT + 16, top + 16, WIDTH - 32)
  paint.text(note, 13, tone, LEFT + 16, top + 179, WIDTH - 32)
end

local function draw_story(match)
  local story, lines = match.scene.story, 4
  paint.box(look.panel, 19, 658, 584, 82, 12)
  for age = 0, math.min(lines, #story) - 1 do
    local event, y = story[#story - age], 718 - 17.5 * age
    if event.player then
      look.cube(match, event.player, 36, y + 7, 4, 1 - 0.2 * age)
    end
    paint.text(look.capital(event.label), 12, look.foam, 48, y, 2000, "left", 1 - 0.2 * age)
  end
end

function side.draw(match)
  heading(match)
  local width = (WIDTH + GAP) / #match.names
  for seat = 0, #match.names - 1 do
    draw_tribe(match, seat, LEFT + seat * width, width - GAP)
  end
  draw_shop(match)
  draw_choices(match)
  draw_story(match)
end

function side.lesson(match, close)
  ui.region(0, 0, ui.width, ui.height, { id = "lesson", click = close })
  paint.box(look.deep, 0, 0, ui.width, ui.height, 0, 0.8)
  paint.box(look.panel, 270, 110, 740, 580, 16)
  paint.frame(look.shallows, 270, 110, 740, 580, 16, 2)
  paint.bold("How to play", 24, look.glow, 306, 136, 668)
  paint.text(match.game.lesson, 15, look.foam, 306, 186, 668)
  paint.text("Click anywhere to go back", 12, look.dim, 306, 658, 668, "center")
end

return side
