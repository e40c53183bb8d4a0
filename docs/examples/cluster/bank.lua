-- Stands for the game's database. It pays each request once, by keeping the request's id in the payment's own record.
local skynet = require "skynet"

local paid, payments = {}, {}
local ledger = assert(io.open("b/ledger", "a+"))
local commands = {}

local function enter(id, player, reward)
  paid[id] = true
  payments[player] = payments[player] or {}
  table.insert(payments[player], reward)
end

-- A line that a crash has cut short lacks its full stop, and was never acknowledged.
for line in ledger:lines() do
  local id, player, reward = line:match("^(%d+) (%S+) (%d+)%.$")
  if id then
    enter(tonumber(id), player, tonumber(reward))
  end
end

function commands.pay(id, player, reward)
  -- As slow as a database, so that players leave and nodes die while rewards are under way.
  skynet.sleep(1)
  if not paid[id] then
    assert(ledger:write(("\n%d %s %d."):format(id, player, reward)))
    assert(ledger:flush())
    enter(id, player, reward)
  end
  skynet.sleep(1)
  return true
end

function commands.payments()
  return payments
end

skynet.start(function()
  skynet.dispatch("lua", function(_, _, command, ...) skynet.retpack(commands[command](...)) end)
end)
