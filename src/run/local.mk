include src/run/store/local.mk
include src/run/engine/local.mk
include src/run/builtins/local.mk
include src/run/api/local.mk
include src/run/save/local.mk
include src/run/record/local.mk
