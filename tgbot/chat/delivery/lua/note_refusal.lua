-- Notes a 429, and takes several in different chats for a limit on the whole bot.
-- KEYS: the refusals, the limit, and the counts of calls that went through in the last 3 seconds.
-- ARGV: chat, now. Returns the new ceiling in calls a second, or nothing.
local refusals, limit = unpack(KEYS)
local chat, now = unpack(ARGV)
local time = tonumber(now)
local WINDOW, LEAST_CHATS, LEAST_SHARE, LEAST_RATE = 2, 3, 0.04, 5

redis.call('ZADD', refusals, now, chat)
redis.call('ZREMRANGEBYSCORE', refusals, '-inf', string.format('%.3f', time - WINDOW))
redis.call('EXPIRE', refusals, 2 * WINDOW)

local taken = 0
for _, count in ipairs(redis.call('MGET', unpack(KEYS, 3))) do
  taken = math.max(taken, tonumber(count or 0))
end
local ceiling, cut_at = unpack(redis.call('HMGET', limit, 'ceiling', 'cut_at'))
-- Calls that were under way at the last cut say nothing new, and a quiet bot is under any limit.
if (cut_at and time - cut_at < WINDOW) or (taken < LEAST_RATE and not ceiling) then return false end
local refused = redis.call('ZCARD', refusals)
if refused < math.max(LEAST_CHATS, LEAST_SHARE * WINDOW * taken) then return false end

-- A few refusals in a lull may be those chats' own, and must not drag a known limit down to it.
local floor = refused < 2 * LEAST_CHATS and 0.7 * (ceiling or 0) or 0
-- The first figure comes from a rising load and tends to be low, so it is kept to only briefly.
redis.call('HSET', limit, 'trust', ceiling and 20 or 2)
ceiling = tostring(math.max(taken, floor, LEAST_RATE))
redis.call('HSET', limit, 'ceiling', ceiling, 'cut_at', now, 'tokens', 0, 'at', now, 'turn', 0)
redis.call('DEL', refusals)
return ceiling
