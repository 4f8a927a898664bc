-- Commands that Redis lacks, for commit.lua.
local procedures = {}

-- One signal stands for all the writes of so many ms. An ACL may forbid it.
function procedures.WAKE(marker, channel, ms)
  if redis.call('SET', marker, 1, 'NX', 'PX', ms) then redis.pcall('PUBLISH', channel, '') end
end

-- Adds to a set, whose members a hash's field counts.
function procedures.COUNT(set, member, hash, field)
  if redis.call('SADD', set, member) == 1 then redis.call('HINCRBY', hash, field, 1) end
end
