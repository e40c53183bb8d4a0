std = "lua54"
max_line_length = 120
-- The benchmark's rivals also run under LuaJIT.
files["tests/bench"] = { std = "max" }
files["docs/examples/ffi.lua"] = { std = "luajit" }
files["tests/tools/lsp/neovim*.lua"] = { std = "luajit", globals = { "vim" } }
