-- Runs the suites that are named on the command line, and reports them as TAP.
local kit = require "kit"

for _, suite in ipairs(arg) do
  dofile(suite)
end

local failed = 0
for number, test in ipairs(kit.tests) do
  local ok, problem = xpcall(function()
    test.body()
    kit.heard("")
  end, debug.traceback)
  print(("%s %d - %s"):format(ok and "ok" or "not ok", number, test.name))
  if not ok then
    failed = failed + 1
    print("# " .. tostring(problem):gsub("\n", "\n# "))
    kit.take_heard()
  end
end
print("1.." .. #kit.tests)
os.exit(failed == 0 and #kit.tests > 0, true)
