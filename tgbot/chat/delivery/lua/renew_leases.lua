-- Extends the leases that are still their holders'. KEYS: the queue.
-- ARGV: prefix, the new end, and then each chat and its token.
for at = 3, #ARGV, 2 do
  if redis.call('HGET', ARGV[1] .. 'chat:' .. ARGV[at], 'lease') == ARGV[at + 1] then
    -- XX: one that ran out and waits in the backlog must not be queued twice.
    redis.call('ZADD', KEYS[1], 'XX', ARGV[2], ARGV[at])
  end
end
