-- Leases the chats that are due. KEYS: the queue, the reminders, the backlog, the limit.
-- ARGV: prefix, now, the lease's end, its token, the most to take.
-- Returns the next due time, whether calls are rationed, the chats' tables as ids and values, and
-- then for each chat: its kind, its id, its hash, its group or person, its screens by table,
-- its person's watches, and its agenda of nights.
local queue, reminders, backlog, limit = unpack(KEYS)
local prefix, now, lease_end, token, most = unpack(ARGV)
local time, claimed, read = tonumber(now), {'', 0, {}}, {}

-- By rank, the seconds that a chat may wait in the backlog before it is as urgent as a new prompt.
local PATIENCE = {[0] = 0, 5, 40, 600}
local EARLY_TURN = 12
local FORGET_AFTER = 60

-- This reads the field `tables` of a stored group or person, in every format.
local function read_tables(chat, owner, screens)
  for _, id in pairs(cjson.decode(owner).tables) do
    table.insert(screens, id)
    table.insert(screens, redis.call('GET', prefix .. 'screen:' .. id .. ':' .. chat) or '')
    if not read[id] then
      read[id] = true
      table.insert(claimed[3], id)
      table.insert(claimed[3], redis.call('GET', prefix .. 'table:' .. id) or '')
    end
  end
end

local function first_due(name)
  return tonumber(redis.call('ZRANGE', name, 0, 0, 'WITHSCORES')[2] or '')
end

local function lease(chat)
  local key = prefix .. 'chat:' .. chat
  -- The first release queued chats without their kind.
  local kind = redis.call('HGET', key, 'kind')
    or (redis.call('EXISTS', prefix .. 'group:' .. chat) == 1 and 'group' or 'person')
  local owner, screens = redis.call('GET', prefix .. kind .. ':' .. chat) or '', {}
  -- What cannot be read is for the caller to report, and must not stop the other chats.
  if owner ~= '' then pcall(read_tables, chat, owner, screens) end
  local watches = redis.call('ZRANGEBYSCORE', prefix .. 'watches:' .. chat, '(' .. now, '+inf', 'WITHSCORES')
  local agenda = redis.call('GET', prefix .. 'agenda:' .. chat) or ''
  table.insert(claimed, {kind, chat, redis.call('HGETALL', key), owner, screens, watches, agenda})
  redis.call('HSET', key, 'lease', token)
  redis.call('HDEL', key, 'dirty', 'doubt', 'rank', 'opened', 'ahead', 'watched')
  redis.call('ZADD', queue, lease_end, chat)
end

local function put_off(chat)
  local rank, dirty = unpack(redis.call('HMGET', prefix .. 'chat:' .. chat, 'rank', 'dirty'))
  -- An urgent chat's turn is from now: it may have lagged for long before it was asked.
  local since = rank ~= '0' and tonumber(dirty or '') or time
  redis.call('ZADD', backlog, 'LT', string.format('%.3f', since + PATIENCE[tonumber(rank or 1)]), chat)
  redis.call('ZREM', queue, chat)
end

local function each_due(count, action)
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'LIMIT', 0, count)) do
    local ready = redis.call('HGET', prefix .. 'chat:' .. chat, 'ready')
    if ready and tonumber(ready) > time then redis.call('ZADD', queue, ready, chat) else action(chat) end
  end
end

-- Calls a second: just under what Telegram last took, creeping up, and after `trust` s racing up.
local function allowed_rate(ceiling, age, trust)
  return (0.96 * ceiling + math.max(0.003 * ceiling, 0.1) * age) * 1.1 ^ math.max(0, age - trust)
end

-- Some turns go early to a chat that could still wait, so that not all run out of patience at once.
local function next_in_backlog(turn)
  local early = turn % EARLY_TURN == 0
    and redis.call('ZRANGEBYSCORE', backlog, '(' .. now, time + PATIENCE[2], 'LIMIT', 0, 1)[1]
  return early or redis.call('ZRANGE', backlog, 0, 0)[1]
end

-- Returns when the next chat of the backlog can go.
local function ration(rate, tokens, at, turn)
  each_due(500, put_off)
  tokens = math.min(tokens + rate * math.max(0, time - at), math.max(2, rate / 10))
  for _ = 1, math.min(tonumber(most), math.floor(tokens)) do
    local chat = next_in_backlog(turn + 1)
    if not chat then break end
    redis.call('ZREM', backlog, chat)
    lease(chat)
    tokens, turn = tokens - 1, turn + 1
  end
  redis.call('HSET', limit, 'tokens', tostring(tokens), 'at', now, 'turn', turn % EARLY_TURN)
  return redis.call('EXISTS', backlog) == 1 and time + math.max(0.002, (1 - tokens) / rate) or nil
end

local reminder = first_due(reminders)
if reminder and reminder <= time then
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', reminders, '-inf', now, 'LIMIT', 0, most)) do
    redis.call('ZREM', reminders, chat)
    -- As dirty, so that a lease which is under way does not end it.
    redis.call('HSETNX', prefix .. 'chat:' .. chat, 'dirty', now)
    redis.call('HSET', prefix .. 'chat:' .. chat, 'rank', 0) -- it may be a notification
    redis.call('ZADD', queue, 'NX', now, chat)
  end
  reminder = first_due(reminders)
end

local turn_at
local ceiling, cut_at, trust, tokens, at, turn =
  unpack(redis.call('HMGET', limit, 'ceiling', 'cut_at', 'trust', 'tokens', 'at', 'turn'))
if ceiling and time - cut_at < FORGET_AFTER then
  claimed[2] = 1
  local rate = allowed_rate(tonumber(ceiling), math.max(0, time - cut_at), tonumber(trust))
  turn_at = ration(rate, tonumber(tokens), tonumber(at), tonumber(turn))
else
  if ceiling then
    for _, chat in ipairs(redis.call('ZRANGE', backlog, 0, -1)) do
      redis.call('ZADD', queue, 'NX', now, chat)
    end
    redis.call('DEL', backlog, limit)
  end
  each_due(most, lease)
end

local due = math.min(first_due(queue) or math.huge, reminder or math.huge, turn_at or math.huge)
claimed[1] = due == math.huge and 'inf' or string.format('%.17g', due)
return claimed
