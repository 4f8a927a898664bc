-- Leases the chats that are due. ARGV: prefix, now, the lease's end, its token, the most to take.
-- Returns the next due time, the chats' tables as ids and values, and then for each chat: its id,
-- its hash, and its group or person.
local prefix, now, lease_end, token, most = unpack(ARGV)
local claimed, read = {'', {}}, {}

local function read_tables(owner)
  for _, id in pairs(cjson.decode(owner).tables) do
    if not read[id] then
      read[id] = true
      local stored = redis.call('GET', prefix .. 'table:' .. id) or ''
      table.insert(claimed[2], id)
      table.insert(claimed[2], stored)
    end
  end
end

for _, chat in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)) do
  local key = prefix .. 'chat:' .. chat
  local ready = redis.call('HGET', key, 'ready')
  if ready and tonumber(ready) > tonumber(now) then
    redis.call('ZADD', KEYS[1], ready, chat)
  else
    local kind = tonumber(chat) < 0 and 'group:' or 'person:'
    local owner = redis.call('GET', prefix .. kind .. chat) or ''
    -- A damaged owner is for the caller to report, and must not stop the others.
    if owner ~= '' then pcall(read_tables, owner) end
    table.insert(claimed, chat)
    table.insert(claimed, redis.call('HGETALL', key))
    table.insert(claimed, owner)
    redis.call('HSET', key, 'lease', token)
    redis.call('HDEL', key, 'dirty', 'doubt')
    redis.call('ZADD', KEYS[1], lease_end, chat)
  end
end
claimed[1] = tostring(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or 'inf')
return claimed
