-- The chat's procedures in a transaction's write: see the store's commit.lua.

-- Adds a document to a chat's outbox, under the first of the names that is free, or else the last.
function procedures.POST(hash, document, ...)
  local names, at = {...}, 1
  while at < #names and redis.call('HEXISTS', hash, names[at]) == 1 do at = at + 1 end
  -- Messages are numbered here, because the clocks of replicas cannot order them.
  local number = redis.call('HINCRBY', hash, 'letters', 1)
  redis.call('HSET', hash, names[at], string.format('%d ', number) .. document)
end

-- Queues chats, each given as kind:id:rank:due:table.
function procedures.REPAINT(prefix, now, chats)
  for kind, chat, rank, due, table_id in string.gmatch(chats, '(%a+):(%S-):(%d):(%S-):(%S*)') do
    local hash = prefix .. 'chat:' .. chat
    local dirty, old_rank, lease, watched =
      unpack(redis.call('HMGET', hash, 'dirty', 'rank', 'lease', 'watched'))
    -- The chat catches up with a watched table by a reminder, when the watch runs out.
    if watched ~= table_id then
      redis.call('HSET', hash, 'dirty', dirty or now, 'kind', kind, 'rank', math.min(rank, old_rank or rank))
      redis.call('PERSIST', hash)
      -- A leased chat keeps the time at which its lease ends.
      redis.call('ZADD', prefix .. 'due:chats', lease and 'NX' or 'LT', due, chat)
    end
  end
end
