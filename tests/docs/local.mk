shell_tests += tests/docs/examples.sh tests/docs/checker.sh
