-- A Tabletop Simulator board on which the referee enforces the rules. Put it in the Global script.
--
-- Give each space and box a scripting zone with the tag `place` and the space's id as its name, such as `sedan`,
-- `reserve`, `eliminated` or `pool`. Give each counter the tag `unit` and its name, such as `GE1`. Face down is reduced.
-- Players drag the counters, and type anything else in the chat after `!`: a choice's number, `pass`, `undo`, or orders.
-- They hold their own cards and roll their own dice, so the options hold no secret and are printed to all.

local URL = "http://127.0.0.1:8000/v1/play"
local game, options, busy = nil, {}, false
local zones, at, reduced = {}, {}, {} -- kept here, since a zone learns of a move only on a later frame

local function nameOf(piece) return reduced[piece] and "(" .. piece.getName() .. ")" or piece.getName() end

local function put(piece, place, isReduced)
  at[piece], reduced[piece] = place, isReduced
  piece.setPositionSmooth(zones[place].getPosition() + Vector(0, 2, 0))
  piece.setRotationSmooth(Vector(0, 180, isReduced and 180 or 0))
end

local function find(unit, place)
  local anyFace = place == "eliminated" or place == "removed" or place == "pool"
  for piece, where in pairs(at) do
    if where == place and (nameOf(piece) == unit or anyFace and piece.getName() == unit:match("%w+")) then return piece end
  end
end

local function make(change)
  if change["do"] == "drag" then
    for _, unit in ipairs(change.units) do put(find(unit, change.from), change.to, unit:sub(1, 1) == "(") end
  elseif change["do"] == "flip" then
    put(find(change.unit, change.space), change.space, change.unit:sub(1, 1) ~= "(")
  else
    printToAll("Set the marker: " .. JSON.encode(change))
  end
end

local function send(body, onAnswer)
  if busy then return onAnswer(false) end -- each request needs the `game` of the one before
  busy, body.game = true, game
  WebRequest.custom(URL, "POST", true, JSON.encode(body), {["Content-Type"] = "application/json"}, function(request)
    busy = false
    local reply = request.response_code == 200 and JSON.decode(request.text)
    onAnswer(reply and reply.accepted)
    if not reply then return printToAll("The referee gave no ruling: " .. (request.error or request.text)) end
    if not reply.accepted then return printToAll(reply.violations[1].message) end
    game, options = reply.game, reply.next and reply.next.options or {}
    for _, change in ipairs(reply.changes) do make(change) end
    for _, line in ipairs(reply.log) do printToAll(line) end
    printToAll(reply.next and reply.next.prompt or "The game is over.")
    for number, option in ipairs(options) do printToAll(number .. ". " .. option.label) end
  end)
end

local function placeOf(piece)
  for _, zone in ipairs(piece.getZones()) do
    if zone.hasTag("place") then return zone.getName() end
  end
end

function onLoad(saved)
  Wait.frames(function()
    for _, zone in ipairs(getObjectsWithTag("place")) do zones[zone.getName()] = zone end
    for _, piece in ipairs(getObjectsWithTag("unit")) do at[piece], reduced[piece] = placeOf(piece), piece.is_face_down end
    game = saved ~= "" and saved or nil
    send(game and {} or {position = {scenario = "historical"}}, function() end)
  end, 10)
end

function onSave() return game or "" end

function onObjectDrop(_, piece)
  local from, to = at[piece], at[piece] and placeOf(piece)
  if from == to then return end
  if not to then return put(piece, from, reduced[piece]) end
  send({gestures = {{["do"] = "drag", units = {nameOf(piece)}, from = from, to = to}}}, function(accepted)
    put(piece, accepted and to or from, reduced[piece])
  end)
end

function onChat(message)
  local text = message:match("^!%s*(.-)%s*$")
  if not text then return true end
  local option = options[tonumber(text) or 0]
  local gesture = option and {["do"] = "choose", option = option.id}
    or (text == "pass" or text == "undo") and {["do"] = text}
    or {["do"] = "say", text = text}
  send({gestures = {gesture}}, function() end)
  return true
end
