-- Writes all of a transaction, or nothing if a key that it read has changed.
-- KEYS: what was read. ARGV: the values seen there, and then commands, each after its length.
-- A command is Redis's own, or one of the `procedures` that come before this script.
-- Returns 0, or the number of the changed key.
for i, key in ipairs(KEYS) do
  if (redis.call('GET', key) or '') ~= ARGV[i] then return i end
end

local at = #KEYS + 1
while at <= #ARGV do
  local last, procedure = at + tonumber(ARGV[at]), procedures[ARGV[at + 1]]
  if procedure then procedure(unpack(ARGV, at + 2, last)) else redis.call(unpack(ARGV, at + 1, last)) end
  at = last + 1
end
return 0
