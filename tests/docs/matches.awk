# Succeeds if the second file has the lines of the first, where a line of "..." stands for any number of lines.

function matches(w, g) {
    while (w <= wanted_count && wanted[w] != "...") {
        if (g > got_count || wanted[w++] != got[g++])
            return 0
    }
    if (w > wanted_count)
        return g > got_count
    for (; g <= got_count + 1; g++) {
        if (matches(w + 1, g))
            return 1
    }
    return 0
}

# Joining with "" keeps awk from comparing lines that look like numbers by their values.
FILENAME == ARGV[1] { wanted[++wanted_count] = $0 "" }
FILENAME == ARGV[2] { got[++got_count] = $0 "" }

END { exit !matches(1, 1) }
