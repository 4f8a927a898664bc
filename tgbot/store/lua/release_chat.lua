-- Ends a lease. KEYS: the queue, the chat's hash. ARGV: chat, token, state, when the next call
-- may go, whether work remains, for how many ms to keep an empty chat (-1: it is not empty),
-- and then the field and value of each finished message. Returns 1 if the chat is due again.
local chat, token, state, ready, more, linger = unpack(ARGV, 1, 6)
if redis.call('HGET', KEYS[2], 'lease') ~= token then
  -- The lease ran out, so our call may have landed on top of the next holder's.
  redis.call('HSET', KEYS[2], 'doubt', 1, 'dirty', ready)
  redis.call('PERSIST', KEYS[2])
  redis.call('ZADD', KEYS[1], 'NX', ready, chat)
  return 1
end

redis.call('HSET', KEYS[2], 'canvas', state, 'ready', ready)
redis.call('HDEL', KEYS[2], 'lease')
for at = 7, #ARGV, 2 do
  -- A newer message under the same name must stay.
  if redis.call('HGET', KEYS[2], ARGV[at]) == ARGV[at + 1] then
    redis.call('HDEL', KEYS[2], ARGV[at])
  end
end

if more == '1' or redis.call('HEXISTS', KEYS[2], 'dirty') == 1 then
  redis.call('ZADD', KEYS[1], ready, chat)
  return 1
end
redis.call('ZREM', KEYS[1], chat)
if linger ~= '-1' then redis.call('PEXPIRE', KEYS[2], linger) end
return 0
