function love.conf(config)
  config.version = "11.4"
  config.window.title = "Primordial Soup"
  config.window.width, config.window.height = 1280, 800
  config.window.resizable = true
  config.window.msaa = 4
  config.window.highdpi = true
  config.modules.audio, config.modules.sound = false, false
  config.modules.joystick, config.modules.physics = false, false
end
