## See docs/local.mk for how to add a program or a test.
