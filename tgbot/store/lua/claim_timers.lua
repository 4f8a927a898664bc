-- Leases the timers that are due, and notes that the bot is up.
-- KEYS: the queue, the pulse. ARGV: now, the lease's end, the most to take, the gap that is an outage.
-- Returns the next due time, when the last outage ended, the count of tables, and the timers.
local now, lease_end, most, outage = unpack(ARGV)
local beat = tonumber(redis.call('HGET', KEYS[2], 'beat') or now)
if tonumber(now) - beat > tonumber(outage) then redis.call('HSET', KEYS[2], 'up_since', now) end
redis.call('HSET', KEYS[2], 'beat', now)

local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'WITHSCORES', 'LIMIT', 0, most)
for at = 1, #due, 2 do redis.call('ZADD', KEYS[1], lease_end, due[at]) end
return {
  tostring(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or 'inf'),
  redis.call('HGET', KEYS[2], 'up_since') or '0',
  redis.call('ZCARD', KEYS[1]),
  due,
}
