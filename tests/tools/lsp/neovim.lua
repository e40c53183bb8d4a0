-- Edits tests/tools/lsp/keep in Neovim as a designer would, and prints what the editor ends up with,
-- for editors.sh to judge.
local PATIENCE = 60000

local function say(...)
  io.stdout:write(table.concat({ ... }, " "), "\n")
end

local function wait_for(what, test)
  assert(vim.wait(PATIENCE, test, 10), "gave up waiting for " .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, "found no " .. pattern)
end

local function ask(method, more)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, PATIENCE)))
  return assert(answer.result, vim.inspect(answer))
end

vim.cmd("edit keep.xml")
vim.cmd("%s/{gold}/{Gold}/")
wait_for("a diagnostic", function() return #errors() > 0 end)
local fault = errors()[1]
say("underlined:", vim.fn.getline(fault.lnum + 1):sub(fault.col + 1, fault.end_col), fault.code)

go_to("Gold")
local range = vim.lsp.util.make_range_params(0, "utf-16").range
local fixes = ask("codeAction", { range = range, context = { diagnostics = {} } })
vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
wait_for("the diagnostic to go", function() return #errors() == 0 end)
say("fixed:", vim.trim(vim.fn.getline(fault.lnum + 1)))

vim.o.virtualedit = "onemore"
vim.fn.append(fault.lnum, '<log text="😀 {event.')
vim.fn.cursor(fault.lnum + 1, 1000)
say("completed:", unpack(vim.tbl_map(function(item) return item.label end, ask("completion"))))
vim.cmd("delete")

go_to("yell who")
say(ask("hover").contents.value)
say("first symbol:", ask("documentSymbol")[1].name)

go_to('name="\\zshero')
say("references:", #ask("references", { context = { includeDeclaration = true } }))
vim.lsp.buf.rename("英雄")
wait_for("the renaming", function() return vim.fn.search("英雄", "n") > 0 end)
vim.cmd("wall")

go_to("sentry.\\zsfoe")
vim.lsp.buf.definition()
wait_for("the jump", function() return vim.fn.expand("%:t") ~= "keep.xml" end)
say("went to:", vim.fn.expand("%:t"), vim.trim(vim.fn.getline(".")))

vim.cmd("edit ../other.xml")
local attached = vim.lsp.get_clients and vim.lsp.get_clients({ bufnr = 0 }) or vim.lsp.buf_get_clients(0)
say("attached to other XML:", tostring(next(attached) ~= nil))
vim.cmd("qall!")
