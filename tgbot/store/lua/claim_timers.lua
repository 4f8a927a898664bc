-- Leases the timers that are due, and notes that the bot is up.
-- KEYS: the pulse, the tables' queue, and the other queues.
-- ARGV: now, the lease's end, the most to take, the gap that is an outage, the pulse's channel.
-- Returns the next due time, the latest outages, the count of tables, and each queue's timers.
local pulse, tables = unpack(KEYS)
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

local claimed, next_due = {'inf', outages, redis.call('ZCARD', tables)}, math.huge

local function first_due(queue)
  return tonumber(redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or '') or math.huge
end

for _, queue in ipairs({unpack(KEYS, 2)}) do
  local due, first = {}, first_due(queue)
  if first <= tonumber(now) then
    due = redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'WITHSCORES', 'LIMIT', 0, most)
    for at = 1, #due, 2 do redis.call('ZADD', queue, lease_end, due[at]) end
    first = first_due(queue)
  end
  next_due = math.min(next_due, first)
  table.insert(claimed, due)
end
if next_due < math.huge then claimed[1] = string.format('%.17g', next_due) end
return claimed
