-- What the examples' tests share: a clock of their own, and pictures.
local script = {}

local TICK, TICKS_IN_A_FRAME = 0.1, 25

function script.expect(found, wanted, what)
  if found ~= wanted then
    error(("%s: expected %s, found %s"):format(what, tostring(wanted), tostring(found)), 2)
  end
end

-- Through a canvas, since a virtual display has no antialiasing.
function script.screenshot()
  local width, height = love.graphics.getDimensions()
  local canvas = love.graphics.newCanvas(width, height, { msaa = 4, dpiscale = 1 })
  canvas:renderTo(function()
    love.graphics.clear(love.graphics.getBackgroundColor())
    love.draw()
  end)
  return canvas:newImageData()
end

function script.save_picture(path)
  local file = assert(io.open(path, "wb"))
  assert(file:write(script.screenshot():encode("png"):getString()))
  assert(file:close())
end

-- Runs `body` as a coroutine, which yields to let a tick pass, or "frame" to end the frame too.
function script.run(body, must_draw)
  function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
  end

  -- Drawing without a graphics card is most of the cost, so the main loop draws few frames.
  local frames = 0
  function love.graphics.isActive()
    frames = frames + 1
    return frames % 16 == 0 or must_draw ~= nil and must_draw()
  end

  local update, thread = love.update, coroutine.create(body)
  function love.update()
    for _ = 1, TICKS_IN_A_FRAME do
      update(TICK)
      local ok, request = coroutine.resume(thread)
      assert(ok, ok or debug.traceback(thread, request))
      if coroutine.status(thread) == "dead" then
        return love.event.quit(0)
      elseif request == "frame" then
        return
      end
    end
  end
end

return script
