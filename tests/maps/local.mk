## Every map under this folder is a test; none is listed.
