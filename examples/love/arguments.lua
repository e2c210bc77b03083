-- Reads "--key value" pairs into `settings`, which holds the defaults. There is also --script.
return function(arguments, settings)
  for index = 1, #arguments, 2 do
    local key, value = arguments[index]:match("^%-%-(.*)"), arguments[index + 1]
    if not value or not (settings[key] or key == "script") then
      local keys = { "--script" }
      for known in pairs(settings) do
        table.insert(keys, "--" .. known)
      end
      table.sort(keys)
      error("give any of " .. table.concat(keys, ", ") .. ", each with a value", 0)
    elseif type(settings[key]) == "number" then
      value = tonumber(value) or error(("--%s needs a number, not %q"):format(key, value), 0)
    end
    settings[key] = value
  end
end
