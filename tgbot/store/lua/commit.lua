-- Writes all of a transaction, or nothing if a key that it read has changed.
-- KEYS: what was read. ARGV: the values seen there, the prefix, the time, the chats to repaint
-- as kind:rank:id, and then commands, each after its length.
-- Returns 0, or the number of the changed key.
for i, key in ipairs(KEYS) do
  if (redis.call('GET', key) or '') ~= ARGV[i] then return i end
end

local prefix, now, chats = ARGV[#KEYS + 1], ARGV[#KEYS + 2], ARGV[#KEYS + 3]
local at = #KEYS + 4
while at <= #ARGV do
  local length = tonumber(ARGV[at])
  if ARGV[at + 1] == 'POST' then
    -- A chat's hash, a document, and names for it: the first that is free, or else the last.
    local hash, name = ARGV[at + 2], at + 4
    while name < at + length and redis.call('HEXISTS', hash, ARGV[name]) == 1 do name = name + 1 end
    -- Messages are numbered here, because the clocks of replicas cannot order them.
    local number = redis.call('HINCRBY', hash, 'letters', 1)
    redis.call('HSET', hash, ARGV[name], string.format('%d ', number) .. ARGV[at + 3])
  elseif ARGV[at + 1] == 'WAKE' then
    -- One signal stands for all the writes of so many ms. An ACL may forbid it.
    if redis.call('SET', prefix .. 'woken', 1, 'NX', 'PX', ARGV[at + 3]) then
      redis.pcall('PUBLISH', ARGV[at + 2], '')
    end
  elseif ARGV[at + 1] == 'COUNT' then
    -- A set, a member, a hash and its field, which counts the set's members.
    if redis.call('SADD', ARGV[at + 2], ARGV[at + 3]) == 1 then
      redis.call('HINCRBY', ARGV[at + 4], ARGV[at + 5], 1)
    end
  else
    redis.call(unpack(ARGV, at + 1, at + length))
  end
  at = at + length + 1
end

-- When a process falls behind, whoever has tapped goes first, and then whoever must act.
local head_start = 2 -- seconds, as in release_chat.lua
for kind, rank, chat in string.gmatch(chats, '(%a+):(%d):(%S+)') do
  local key = prefix .. 'chat:' .. chat
  redis.call('HSETNX', key, 'dirty', now)
  redis.call('HSET', key, 'kind', kind, 'rank', math.min(rank, redis.call('HGET', key, 'rank') or rank))
  redis.call('PERSIST', key)
  if rank == '0' and redis.call('HEXISTS', key, 'lease') == 0 then
    redis.call('ZADD', prefix .. 'due:chats', 'LT', tostring(now - head_start), chat)
  else -- NX: a chat that is leased or paced keeps its later time
    redis.call('ZADD', prefix .. 'due:chats', 'NX', now, chat)
  end
  head_start = 1
end
return 0
