-- Leases the chats that are due. KEYS: the queue, the reminders.
-- ARGV: prefix, now, the lease's end, its token, the most to take.
-- Returns the next due time, the chats' tables as ids and values, and then for each chat: its
-- kind, its id, its hash, its group or person, and its screen states by table.
local prefix, now, lease_end, token, most = unpack(ARGV)
local claimed, read = {'', {}}, {}

-- This reads the field `tables` of a stored group or person, in every format.
local function read_tables(chat, owner, screens)
  for _, id in pairs(cjson.decode(owner).tables) do
    table.insert(screens, id)
    table.insert(screens, redis.call('GET', prefix .. 'screen:' .. id .. ':' .. chat) or '')
    if not read[id] then
      read[id] = true
      table.insert(claimed[2], id)
      table.insert(claimed[2], redis.call('GET', prefix .. 'table:' .. id) or '')
    end
  end
end

local function first_due(queue)
  return redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2]
end

local reminder = first_due(KEYS[2])
if reminder and tonumber(reminder) <= tonumber(now) then
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', now, 'LIMIT', 0, most)) do
    redis.call('ZREM', KEYS[2], chat)
    -- As dirty, so that a lease which is under way does not end it.
    redis.call('HSETNX', prefix .. 'chat:' .. chat, 'dirty', now)
    redis.call('ZADD', KEYS[1], 'NX', now, chat)
  end
  reminder = first_due(KEYS[2])
end

for _, chat in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)) do
  local key = prefix .. 'chat:' .. chat
  local ready, kind = unpack(redis.call('HMGET', key, 'ready', 'kind'))
  if ready and tonumber(ready) > tonumber(now) then
    redis.call('ZADD', KEYS[1], ready, chat)
  else
    -- The first release queued chats without their kind.
    kind = kind or (redis.call('EXISTS', prefix .. 'group:' .. chat) == 1 and 'group' or 'person')
    local owner, screens = redis.call('GET', prefix .. kind .. ':' .. chat) or '', {}
    -- What cannot be read is for the caller to report, and must not stop the other chats.
    if owner ~= '' then pcall(read_tables, chat, owner, screens) end
    table.insert(claimed, {kind, chat, redis.call('HGETALL', key), owner, screens})
    redis.call('HSET', key, 'lease', token)
    redis.call('HDEL', key, 'dirty', 'doubt')
    redis.call('ZADD', KEYS[1], lease_end, chat)
  end
end

local due = first_due(KEYS[1])
if reminder and (not due or tonumber(reminder) < tonumber(due)) then due = reminder end
claimed[1] = tostring(due or 'inf')
return claimed
