-- A fake of the little of Tabletop Simulator that the manual's board uses. Its requests go to a real service, by curl.
-- As in the real one, a reply comes only after the handler that asked for it has returned.
local json = require("dkjson")

local objects, waiting = {}, {}

JSON = {encode = function(value) return json.encode(value) end, decode = function(text) return (json.decode(text)) end}
Wait = {frames = function(work) table.insert(waiting, work) end}
printToAll = print

local vectors = {}
function Vector(x, y, z) return setmetatable({x = x, y = y, z = z}, vectors) end
function vectors.__add(one, other) return Vector(one.x + other.x, one.y + other.y, one.z + other.z) end

WebRequest = {}
function WebRequest.custom(url, method, _, data, _, callback)
  table.insert(waiting, function()
    local body = assert(io.open("request.json", "w"))
    body:write(data):close()
    local curl = "curl -s --noproxy '*' -X %s --data-binary @request.json -w '%%{http_code}' %s"
    local output = io.popen(curl:format(method, url)):read("a")
    local status = tonumber(output:sub(-3))
    callback({response_code = status, text = output:sub(1, -4), error = status == 0 and "No connection" or nil})
  end)
end

function getObjectsWithTag(tag)
  local found = {}
  for _, object in ipairs(objects) do
    if object.hasTag(tag) then table.insert(found, object) end
  end
  return found
end

local function object(tag, name, x)
  local made = {x = x}
  function made.getName() return name end
  function made.hasTag(asked) return asked == tag end
  function made.getPosition() return Vector(made.x, 0, 0) end
  function made.setPositionSmooth(position) made.x = position.x end
  function made.setRotationSmooth(rotation) made.is_face_down = rotation.z == 180 end
  function made.getZones() return {objects[made.x]} end
  table.insert(objects, made)
  return made
end

-- The rest is for a test, which plays the part of the players. A zone's x is its place among the objects.
local players, zones = {}, {}

local function faceOf(piece) return piece.is_face_down and "(" .. piece.getName() .. ")" or piece.getName() end

function players.wait()
  while waiting[1] do table.remove(waiting, 1)() end
end

function players.setUp(text)
  local stacks = json.decode(text)
  for place in pairs(stacks) do zones[place] = object("place", place, #objects + 1) end
  for place, stack in pairs(stacks) do
    for _, unit in ipairs(stack) do object("unit", unit:match("%w+"), zones[place].x).is_face_down = unit:sub(1, 1) == "(" end
  end
  onLoad("")
  players.wait()
end

function players.drop(unit, from, to)
  for _, piece in ipairs(getObjectsWithTag("unit")) do
    if faceOf(piece) == unit and piece.x == zones[from].x then
      piece.x = to and zones[to].x or 0
      return onObjectDrop("White", piece)
    end
  end
  error("There is no " .. unit .. " in " .. from)
end

function players.type(message)
  onChat(message)
  players.wait()
end

function players.show()
  local stacks = {}
  for _, piece in ipairs(getObjectsWithTag("unit")) do
    local place = piece.getZones()[1].getName()
    stacks[place] = stacks[place] or {}
    table.insert(stacks[place], faceOf(piece))
  end
  print(json.encode({game = onSave(), stacks = stacks}))
end

return players
