-- Leases the chats that are due. ARGV: prefix, now, the lease's end, its token, the most to take.
-- Returns the next due time, then for each chat: its id, its hash, its group or person.
local prefix, now, lease_end, token, most = unpack(ARGV)
local claimed = {''}
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)) do
  local key = prefix .. 'chat:' .. chat
  local ready = redis.call('HGET', key, 'ready')
  if ready and tonumber(ready) > tonumber(now) then
    redis.call('ZADD', KEYS[1], ready, chat)
  else
    local owner = tonumber(chat) < 0 and 'group:' or 'person:'
    table.insert(claimed, chat)
    table.insert(claimed, redis.call('HGETALL', key))
    table.insert(claimed, redis.call('GET', prefix .. owner .. chat) or '')
    redis.call('HSET', key, 'lease', token)
    redis.call('HDEL', key, 'dirty', 'doubt')
    redis.call('ZADD', KEYS[1], lease_end, chat)
  end
end
claimed[1] = tostring(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or 'inf')
return claimed
