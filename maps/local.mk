## Everything in this folder is distributed and installed. These files of maps/library are compiled into the library too.
library_files = \
	maps/library/coward.xml \
	maps/library/escort.xml \
	maps/library/guard.xml \
	maps/library/kiter.xml \
	maps/library/pack.xml \
	maps/library/patroller.xml \
	maps/library/respawner.xml \
	maps/library/sleeper.xml \
	maps/library/summoner.xml \
	maps/library/threat.xml \
	maps/library/wanderer.xml \
	maps/library/wave_spawner.xml

shell_tests += tests/library/maps.sh
unit_tests += tests/library/logout
tests_library_logout_LDADD = libsupport.a libsandbox.la libcore.la $(CHECK_LIBS)

shell_tests += tests/run/save/menagerie.sh
unit_tests += tests/run/save/libraries
tests_run_save_libraries_LDADD = libsupport.a libsandbox.la libcore.la $(CHECK_LIBS)
