## Everything in this folder is distributed and installed. These files of maps/library are compiled into the library too.
library_files =
