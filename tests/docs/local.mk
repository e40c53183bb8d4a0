shell_tests += tests/docs/examples.sh tests/docs/checker.sh tests/docs/links.sh
