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
typedef struct tbr_record tbr_record;

tbr_status tbr_game_new(const char*, int32_t, const char*, int32_t, tbr_game**, tbr_error*);
tbr_status tbr_game_describe(const tbr_game*, char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_action_parse(const tbr_game*, const char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_action_row(const tbr_game*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_row_text(const tbr_game*, int32_t, const int32_t*, char*, int32_t, int32_t*,
                        tbr_error*);
tbr_status tbr_row_json(const tbr_game*, int32_t, const int32_t*, char*, int32_t, int32_t*,
                        tbr_error*);
tbr_status tbr_row_label(const tbr_game*, int32_t, const int32_t*, const char*, int32_t, char*,
                         int32_t, int32_t*, tbr_error*);
tbr_status tbr_record_parse(const char*, int32_t, tbr_record**, tbr_error*);
tbr_status tbr_record_end(const tbr_record*, tbr_state**, tbr_error*);
tbr_status tbr_state_game(const tbr_state*, tbr_game**, tbr_error*);
tbr_status tbr_state_prompt(const tbr_state*, int32_t*, tbr_error*);
tbr_status tbr_state_check(const tbr_state*, int32_t, int32_t, int32_t*, tbr_error*);
tbr_status tbr_state_new(const tbr_game*, tbr_state**, tbr_error*);
tbr_status tbr_state_to_move(const tbr_state*, int32_t*, tbr_error*);
tbr_status tbr_state_legal(const tbr_state*, int32_t, int32_t*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_state_random_action(const tbr_state*, int32_t, tbr_rng*, int32_t*, tbr_error*);
tbr_status tbr_state_apply(const tbr_state*, int32_t, int32_t, tbr_state**, tbr_error*);
tbr_status tbr_state_events(const tbr_state*, int32_t, int32_t, int32_t, int32_t*, int32_t,
                            int32_t*, tbr_error*);
tbr_status tbr_view_new(const tbr_state*, int32_t, tbr_view**, tbr_error*);
tbr_status tbr_view_to_json(const tbr_view*, char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_view_derived(const tbr_view*, char*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_view_winners(const tbr_view*, uint32_t*, tbr_error*);
tbr_status tbr_view_preview(const tbr_view*, int32_t, int32_t*, int32_t, int32_t*, int32_t*,
                            int32_t*, tbr_error*);
tbr_status tbr_rng_stream(uint64_t, uint64_t, int32_t, tbr_rng**, tbr_error*);
tbr_status tbr_search_new(const tbr_view*, const char*, int32_t, tbr_rng*, tbr_search**,
                          tbr_error*);
tbr_status tbr_search_run(tbr_search*, int32_t, int32_t*, tbr_error*);
tbr_status tbr_search_best(const tbr_search*, int32_t*, tbr_error*);
void tbr_game_free(tbr_game*);
void tbr_state_free(tbr_state*);
void tbr_view_free(tbr_view*);
void tbr_record_free(tbr_record*);
void tbr_rng_free(tbr_rng*);
void tbr_search_free(tbr_search*);
]])

local OK, ILLEGAL_MOVE, SHORT_BUFFER = 0, 5, 10
local ACTIONS, EVENTS, REFUSALS, PROMPTS = 0, 1, 2, 3
local ROW_SIZE, MAX_PLAYERS = 8, 8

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
    local place = failure.line > 0 and "line " .. failure.line .. ": " or ""
    error(place .. ffi.string(failure.message), 0)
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

local function read_json(write, handle)
  return json(new_text(function(out, capacity)
    return write(handle, out, capacity, number, failure)
  end))
end

-- A row as a table of its kind and its named arguments. Its `text` is the notation or the plain
-- sentence, and its `label` is for people.
local function read_row(state, vocabulary, row)
  local game, names = state.game, state.names
  local function written_by(write)
    return new_text(function(out, capacity)
      return write(game, vocabulary, row, out, capacity, number, failure)
    end)
  end
  local fields = json(written_by(C.tbr_row_json))
  fields.text = written_by(C.tbr_row_text)
  fields.label = new_text(function(out, capacity)
    return C.tbr_row_label(game, vocabulary, row, names, #names, out, capacity, number, failure)
  end)
  return fields
end

local function read_events(state, call)
  local rows, count = new_array("int32_t[?]", ROW_SIZE, call)
  local events = {}
  for index = 1, count do
    events[index] = read_row(state, EVENTS, rows + (index - 1) * ROW_SIZE)
  end
  return events
end

-- The stream of a seat or of chance.
function tablerules.rng(seed, mover)
  return new_handle("rng", function(out)
    return C.tbr_rng_stream(seed, 0, mover, out, failure)
  end)
end

local State = {}
State.__index = State

local function new_state(game, names, call)
  return setmetatable({ game = game, names = names, handle = new_handle("state", call) }, State)
end

function tablerules.start(name, options)
  local game = new_handle("game", function(out)
    return C.tbr_game_new(name, #name, options, #options, out, failure)
  end)
  return new_state(game, "", function(out)
    return C.tbr_state_new(game, out, failure)
  end)
end

-- The position at the end of a record, or the start of a rule file's game.
function tablerules.open(text)
  local record = new_handle("record", function(out)
    return C.tbr_record_parse(text, #text, out, failure)
  end)
  local state = new_state(nil, "", function(out)
    return C.tbr_record_end(record, out, failure)
  end)
  state.game = new_handle("game", function(out)
    return C.tbr_state_game(state.handle, out, failure)
  end)
  return state
end

-- The game's description, with its `components`, `tables` and `lesson`.
function State:describe()
  return read_json(C.tbr_game_describe, self.game)
end

-- Labels, here and in the states that follow, call the seats by these names.
function State:name_seats(names)
  self.names = table.concat(names, "\n")
end

function State:to_move()
  check(C.tbr_state_to_move(self.handle, number, failure))
  return number[0]
end

function State:prompt()
  local row = ffi.new("int32_t[?]", ROW_SIZE)
  check(C.tbr_state_prompt(self.handle, row, failure))
  return read_row(self, PROMPTS, row)
end

local function read_action(state, id)
  local row = ffi.new("int32_t[?]", ROW_SIZE)
  check(C.tbr_action_row(state.game, id, row, failure))
  return read_row(state, ACTIONS, row)
end

local function id_of(state, text)
  check(C.tbr_action_parse(state.game, text, #text, number, failure))
  return number[0]
end

function State:legal(seat)
  local ids, count = new_array("int32_t[?]", 1, function(out, capacity)
    return C.tbr_state_legal(self.handle, seat, out, capacity, number, failure)
  end)
  local actions = {}
  for index = 1, count do
    actions[index] = read_action(self, ids[index - 1])
  end
  return actions
end

function State:random_action(seat, rng)
  check(C.tbr_state_random_action(self.handle, seat, rng, number, failure))
  return read_action(self, number[0])
end

-- The rule that forbids the action, in words, or nil.
function State:refusal(seat, text)
  local row = ffi.new("int32_t[?]", ROW_SIZE)
  local status = C.tbr_state_check(self.handle, seat, id_of(self, text), row, failure)
  if status == ILLEGAL_MOVE then
    return read_row(self, REFUSALS, row).label
  end
  check(status)
end

-- The next state and what `viewer` sees happen; or nil and the rule that forbids the action.
function State:apply(seat, text, viewer)
  local id, refusal = id_of(self, text), self:refusal(seat, text)
  if refusal then
    return nil, refusal
  end
  local after = new_state(self.game, self.names, function(out)
    return C.tbr_state_apply(self.handle, seat, id, out, failure)
  end)
  return after, read_events(self, function(rows, capacity)
    return C.tbr_state_events(self.handle, seat, id, viewer, rows, capacity, number, failure)
  end)
end

local function new_view(state, viewer)
  return new_handle("view", function(out)
    return C.tbr_view_new(state.handle, viewer, out, failure)
  end)
end

-- The view's JSON as a table, with the game's `options` and the position as `view`; and beside
-- them the `derived` figures and the list of `winners`.
function State:seen_by(viewer)
  local view, seats = new_view(self, viewer), ffi.new("uint32_t[1]")
  local seen = read_json(C.tbr_view_to_json, view)
  seen.derived, seen.winners = read_json(C.tbr_view_derived, view), {}
  check(C.tbr_view_winners(view, seats, failure))
  for seat = 0, MAX_PLAYERS - 1 do
    if bit.band(seats[0], bit.lshift(1, seat)) ~= 0 then
      table.insert(seen.winners, seat)
    end
  end
  return seen
end

-- What a legal action would do, from the seat's view: its `events`, its `cost`, and whether that
-- is `complete`.
function State:preview(seat, text)
  local view, id, out = new_view(self, seat), id_of(self, text), ffi.new("int32_t[2]")
  local events = read_events(self, function(rows, capacity)
    return C.tbr_view_preview(view, id, rows, capacity, number, out, out + 1, failure)
  end)
  return { events = events, cost = out[0], complete = out[1] ~= 0 }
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
      return read_action(self, number[0])
    end
  end
end

return tablerules
