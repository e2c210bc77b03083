-- The part of tablerules.h that a game client needs, through LuaJIT's FFI. It serves any game.
local ffi = require("ffi")
local json = require("json")

ffi.cdef([[
typedef int32_t tbr_status;
typedef struct tbr_error {
  uint32_t size;
  tbr_status status;
  int32_t line;
  char code[64];
  char message[1024];
} tbr_error;
typedef struct tbr_game tbr_game;
typedef struct tbr_state tbr_state;
typedef struct tbr_view tbr_view;
typedef struct tbr_rng tbr_rng;
typedef struct tbr_search tbr_search;

tbr_status tbr_game_new(const char*, int32_t, const char*, int32_t, tbr_game**, tbr_error*);
tbr_status tbr_action_parse(const tbr_game*, const char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_action_row(const tbr_game*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_row_text(const tbr_game*, int32_t, const int32_t*, char*, int32_t, int32_t*,
                        tbr_error*);
tbr_status tbr_row_json(const tbr_game*, int32_t, const int32_t*, char*, int32_t, int32_t*,
                        tbr_error*);
tbr_status tbr_state_new(const tbr_game*, tbr_state**, tbr_error*);
tbr_status tbr_state_to_move(const tbr_state*, int32_t*, tbr_error*);
tbr_status tbr_state_legal(const tbr_state*, int32_t, int32_t*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_state_random_action(const tbr_state*, int32_t, tbr_rng*, int32_t*, tbr_error*);
tbr_status tbr_state_apply(const tbr_state*, int32_t, int32_t, tbr_state**, tbr_error*);
tbr_status tbr_state_events(const tbr_state*, int32_t, int32_t, int32_t, int32_t*, int32_t,
                            int32_t*, tbr_error*);
tbr_status tbr_view_new(const tbr_state*, int32_t, tbr_view**, tbr_error*);
tbr_status tbr_view_to_json(const tbr_view*, char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_rng_stream(uint64_t, uint64_t, int32_t, tbr_rng**, tbr_error*);
tbr_status tbr_search_new(const tbr_view*, const char*, int32_t, tbr_rng*, tbr_search**,
                          tbr_error*);
tbr_status tbr_search_run(tbr_search*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_search_best(const tbr_search*, int32_t*, tbr_error*);
void tbr_game_free(tbr_game*);
void tbr_state_free(tbr_state*);
void tbr_view_free(tbr_view*);
void tbr_rng_free(tbr_rng*);
void tbr_search_free(tbr_search*);
]])

local OK, ILLEGAL_MOVE, SHORT_BUFFER = 0, 5, 10
local ACTIONS, EVENTS, ROW_SIZE = 0, 1, 8

local tablerules = { CHANCE = -1, OVER = -2 }
local C
local failure = ffi.new("tbr_error", { size = ffi.sizeof("tbr_error") })
local number = ffi.new("int32_t[1]")

-- `library` is a path, or a name for the system to find.
function tablerules.load(library)
  C = ffi.load(library)
end

local function check(status)
  if status ~= OK then
    error(ffi.string(failure.message), 0)
  end
end

-- Each of these three takes a function that makes the call, given where its result should go.

local function new_handle(kind, call)
  local out = ffi.new("tbr_" .. kind .. "*[1]")
  check(call(out))
  return ffi.gc(out[0], C["tbr_" .. kind .. "_free"])
end

-- The first call asks for the size. Text needs one more element, for its NUL.
local function new_array(array_type, stride, call)
  local status = call(nil, 0)
  check(status == SHORT_BUFFER and OK or status)
  local size = number[0]
  local array = ffi.new(array_type, (size + 1) * stride)
  check(call(array, size + 1))
  return array, size
end

local function new_text(call)
  return ffi.string(new_array("char[?]", 1, call))
end

-- A row as a table of its kind and its named arguments, with its words as `text`.
local function read_row(game, vocabulary, row)
  local function written_by(write)
    return new_text(function(out, capacity)
      return write(game, vocabulary, row, out, capacity, number, failure)
    end)
  end
  local fields = json(written_by(C.tbr_row_json))
  fields.text = written_by(C.tbr_row_text)
  return fields
end

-- The stream of a seat or of chance.
function tablerules.rng(seed, mover)
  return new_handle("rng", function(out)
    return C.tbr_rng_stream(seed, 0, mover, out, failure)
  end)
end

local State = {}
State.__index = State

function tablerules.start(name, options)
  local game = new_handle("game", function(out)
    return C.tbr_game_new(name, #name, options, #options, out, failure)
  end)
  local handle = new_handle("state", function(out)
    return C.tbr_state_new(game, out, failure)
  end)
  return setmetatable({ game = game, handle = handle }, State)
end

function State:to_move()
  check(C.tbr_state_to_move(self.handle, number, failure))
  return number[0]
end

local function read_action(game, id)
  local row = ffi.new("int32_t[?]", ROW_SIZE)
  check(C.tbr_action_row(game, id, row, failure))
  return read_row(game, ACTIONS, row)
end

function State:legal(seat)
  local ids, count = new_array("int32_t[?]", 1, function(out, capacity)
    return C.tbr_state_legal(self.handle, seat, out, capacity, number, failure)
  end)
  local actions = {}
  for index = 1, count do
    actions[index] = read_action(self.game, ids[index - 1])
  end
  return actions
end

function State:random_action(seat, rng)
  check(C.tbr_state_random_action(self.handle, seat, rng, number, failure))
  return read_action(self.game, number[0])
end

-- The next state and what `viewer` sees happen; or nil and the rule that forbids the action.
function State:apply(seat, text, viewer)
  check(C.tbr_action_parse(self.game, text, #text, number, failure))
  local id, out = number[0], ffi.new("tbr_state*[1]")
  local status = C.tbr_state_apply(self.handle, seat, id, out, failure)
  if status == ILLEGAL_MOVE then
    return nil, ffi.string(failure.message)
  end
  check(status)
  local after = setmetatable({ game = self.game, handle = ffi.gc(out[0], C.tbr_state_free) }, State)

  local rows, count = new_array("int32_t[?]", ROW_SIZE, function(into, capacity)
    return C.tbr_state_events(self.handle, seat, id, viewer, into, capacity, number, failure)
  end)
  local events = {}
  for index = 1, count do
    events[index] = read_row(self.game, EVENTS, rows + (index - 1) * ROW_SIZE)
  end
  return after, events
end

local function new_view(state, viewer)
  return new_handle("view", function(out)
    return C.tbr_view_new(state.handle, viewer, out, failure)
  end)
end

-- The view's JSON as a table, with the game's `options` and the position as `view`.
function State:seen_by(viewer)
  local view = new_view(self, viewer)
  return json(new_text(function(out, capacity)
    return C.tbr_view_to_json(view, out, capacity, number, failure)
  end))
end

-- A function that thinks for some iterations each time it is called, and at last gives the action.
function State:search(seat, bot, rng)
  local view = new_view(self, seat)
  local search = new_handle("search", function(out)
    return C.tbr_search_new(view, bot, #bot, rng, out, failure)
  end)
  return function(iterations)
    check(C.tbr_search_run(search, iterations, number, failure))
    if number[0] == 0 then
      check(C.tbr_search_best(search, number, failure))
      return read_action(self.game, number[0])
    end
  end
end

return tablerules
