## Everything in this folder is distributed and installed. Files are embedded as in schema/local.mk.
