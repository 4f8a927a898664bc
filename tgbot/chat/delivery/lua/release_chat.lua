-- Ends a lease. KEYS: the queue, the reminders, the backlog, the chat's hash. ARGV: chat, token, state,
-- when the next call may go, the rank of the work that remains (or ''), for how many ms to keep an empty
-- chat (-1: it is not empty), when to wake it (or ''), an urgent chat's head start, and a count; so many
-- fields and values of finished messages; and then commands, each after its length.
-- Returns 1 if the chat is due again.
local queue, reminders, backlog, hash = unpack(KEYS)
local chat, token, state, ready, rank, linger, wake, head_start, finished = unpack(ARGV, 1, 9)

local at = 10 + tonumber(finished)
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, at + length))
  at = at + length + 1
end

if redis.call('HGET', hash, 'lease') ~= token then
  -- The lease ran out, so our call may have landed on top of the next holder's.
  redis.call('HSET', hash, 'doubt', 1, 'dirty', ready)
  redis.call('PERSIST', hash)
  redis.call('ZADD', queue, 'NX', ready, chat)
  return 1
end

redis.call('HSET', hash, 'canvas', state, 'ready', ready)
redis.call('HDEL', hash, 'lease')
redis.call('ZREM', backlog, chat) -- where a lease that ran out may have put it
for field = 10, 9 + tonumber(finished), 2 do
  -- A newer message under the same name must stay.
  if redis.call('HGET', hash, ARGV[field]) == ARGV[field + 1] then
    redis.call('HDEL', hash, ARGV[field])
  end
end
if wake == '' then redis.call('ZREM', reminders, chat) else redis.call('ZADD', reminders, wake, chat) end

if rank ~= '' then
  redis.call('HSET', hash, 'rank', math.min(rank, redis.call('HGET', hash, 'rank') or rank))
end
if rank ~= '' or redis.call('HEXISTS', hash, 'dirty') == 1 then
  if redis.call('HGET', hash, 'rank') ~= '0' then head_start = 0 end
  redis.call('ZADD', queue, string.format('%.17g', ready - head_start), chat)
  return 1
end
redis.call('ZREM', queue, chat)
if linger ~= '-1' then redis.call('PEXPIRE', hash, linger) end
return 0
