-- Reads the JSON of tablerules' views and rows, whose strings are plain names. null becomes nil.
local read

local function read_members(text, at, close)
  local members, count = {}, 0
  while text:sub(at, at) ~= close do
    local key, after = text:match('^,?%s*"([^"]*)"%s*:()', at)
    count = count + 1
    members[key or count], at = read(text, after or text:match("^,?()", at))
  end
  return members, at + 1
end

local words = { ["true"] = true, ["false"] = false }

-- Gives the value at `at`, and the place of the next thing after it.
function read(text, at)
  local first, after = text:match("^%s*(.)%s*()", at)
  local value
  if first == "{" or first == "[" then
    value, after = read_members(text, after, first == "{" and "}" or "]")
  elseif first == '"' then
    value, after = text:match('^%s*"([^"\\]*)"()', at)
  else
    value, after = text:match("^%s*([%w.-]+)()", at)
    value = tonumber(value) or words[value]
  end
  return value, text:match("^%s*()", (assert(after, "unexpected JSON")))
end

return function(text)
  return (read(text, 1))
end
