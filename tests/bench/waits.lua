-- Runs that wait, on a timing wheel with a bucket for each millisecond. They are coroutines, or in the mode "closures"
-- state machines written by hand. Either way, calling one takes it to its next wait and gives that wait's length.
local mode, _, _, longest = ...

local size = longest + 1
local buckets, counts = {}, {}
for at = 1, size do buckets[at], counts[at] = {}, 0 end
local now, total = 0, 0
local wrap, wait = coroutine.wrap, coroutine.yield

local function schedule(run, delay)
  local at = (now + delay) % size + 1
  local count = counts[at] + 1
  buckets[at][count], counts[at] = run, count
end

local function advance(time)
  while now < time do
    now = now + 1
    local at = now % size + 1
    local bucket = buckets[at]
    for i = 1, counts[at] do
      local run = bucket[i]
      schedule(run, run())
    end
    counts[at] = 0
  end
end

local function sleeper(seed)
  while true do
    seed = seed * 48271 % 2147483647
    wait(1 + seed % longest)
    total = total + seed
  end
end

local function start_coroutine(seed)
  local run = wrap(sleeper)
  schedule(run, run(seed))
end

local function start_closure(seed)
  seed = seed * 48271 % 2147483647
  schedule(function()
    total = total + seed
    seed = seed * 48271 % 2147483647
    return 1 + seed % longest
  end, 1 + seed % longest)
end

return function() return total end, advance, mode == "closures" and start_closure or start_coroutine
