-- Debugs tests/vscode/maps with nvim-dap as a designer would, and prints where the cursor ends up, for editors.sh.
local dap = require("dap")
local PATIENCE = 60000

local stops = 0
dap.listeners.after.scopes.test = function() stops = stops + 1 end

local function say_stop(what, act)
  local before = stops
  act()
  assert(vim.wait(PATIENCE, function() return stops > before end, 10), "gave up waiting for " .. what)
  local gold
  dap.session():evaluate("gold", function(failure, answer) gold = failure and tostring(failure) or answer.result end)
  assert(vim.wait(PATIENCE, function() return gold ~= nil end, 10), "gave up waiting for a value")
  io.stdout:write(("%s: line %d, gold %s\n"):format(what, vim.fn.line("."), gold))
end

-- Picks a configuration from the menu, and answers its question.
local function start(number, answer)
  vim.ui.select = function(items, _, choose) choose(items[number], number) end
  vim.fn.input = function() return answer end
  vim.cmd("DapContinue")
end

local function stop(how)
  how()
  assert(vim.wait(PATIENCE, function() return not dap.session() end, 10), "gave up waiting for the end")
end

vim.cmd("edit flock.xml")
vim.fn.cursor(16, 1)
vim.cmd("DapToggleBreakpoint")
say_stop("launched", function() start(1) end)
say_stop("stepped", function() vim.cmd("DapStepOver") end)
say_stop("went on", dap.continue)
say_stop("reversed", dap.reverse_continue)
stop(dap.terminate)

local port
local game = vim.fn.jobstart({ os.getenv("top_builddir") .. "/tests/vscode/game", "flock.xml" },
  { on_stdout = function(_, lines) port = port or lines[1] end })
assert(vim.wait(PATIENCE, function() return port ~= nil end, 10), "gave up waiting for the game")
say_stop("attached", function() start(4, port) end)
stop(dap.disconnect)
vim.fn.jobstop(game)
vim.cmd("qall!")
