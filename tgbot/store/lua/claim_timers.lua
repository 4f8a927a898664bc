-- Leases the timers that are due, and notes that the bot is up.
-- KEYS: the tables' queue, the groups' queue, the pulse.
-- ARGV: now, the lease's end, the most to take, the gap that is an outage, the pulse's channel.
-- Returns the next due time, the latest outages, the count of tables, and both kinds of timer.
local tables, groups, pulse = unpack(KEYS)
local now, lease_end, most, outage, channel = unpack(ARGV)
local beat = tonumber(redis.call('HGET', pulse, 'beat') or now)
local outages = redis.call('HGET', pulse, 'outages') or ''
if tonumber(now) - beat > tonumber(outage) then
  -- Each is its start and its end, the newest first. Some forty are kept.
  outages = string.match(string.sub(string.format('%.3f-%s ', beat, now) .. outages, 1, 1400), '.* ')
  redis.call('HSET', pulse, 'outages', outages)
end
redis.call('HSET', pulse, 'beat', now)
-- It shows listeners that their connection is alive, which spares them a PING.
if math.floor(beat) ~= math.floor(tonumber(now)) then redis.pcall('PUBLISH', channel, '') end

local function lease(queue)
  local due = redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'WITHSCORES', 'LIMIT', 0, most)
  for at = 1, #due, 2 do redis.call('ZADD', queue, lease_end, due[at]) end
  return due
end

local due_tables, due_groups = lease(tables), lease(groups)
return {
  tostring(redis.call('ZRANGE', tables, 0, 0, 'WITHSCORES')[2] or 'inf'),
  outages,
  redis.call('ZCARD', tables),
  due_tables,
  due_groups,
}
