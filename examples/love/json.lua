-- Reads the JSON that tablerules writes, whose keys are plain names. null becomes nil.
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

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

-- `at` is just inside the opening quote. Only control characters are ever written as \u.
local function read_string(text, at)
  local plain, mark, after = text:match('^([^"\\]*)(.)()', at)
  if mark == '"' then
    return plain, after
  end
  local letter, code = text:sub(after, after), text:match("^u(%x%x%x%x)", after)
  local rest, finish = read_string(text, after + (code and 5 or 1))
  return plain .. (code and string.char(tonumber(code, 16)) or escapes[letter] or letter) .. rest,
    finish
end

local words = { ["true"] = true, ["false"] = false }

-- Gives the value at `at`, and the place of the next thing after it.
function read(text, at)
  local first, after = text:match("^%s*(.)%s*()", at)
  local value
  if first == "{" or first == "[" then
    value, after = read_members(text, after, first == "{" and "}" or "]")
  elseif first == '"' then
    value, after = read_string(text, text:match('^%s*"()', at))
  else
    value, after = text:match("^%s*([%w.-]+)()", at)
    value = tonumber(value) or words[value]
  end
  return value, text:match("^%s*()", (assert(after, "unexpected JSON")))
end

return function(text)
  return (read(text, 1))
end
