# Holds the sources to their layers, and prints each break.
#
# The first file lists the layers. The second has lines "include FILE HEADER", "defines FILE SYMBOL" and
# "uses FILE SYMBOL", with paths below src. `want` is includes, calls, cycles or twins.

function layer_of(path,    layer) {
    for (layer = path; !(layer in rank) && sub(/\/[^\/]*$/, "", layer);) {}
    return layer
}

function may_use(user, used,    from, to, count, words, i) {
    from = layer_of(user)
    to = layer_of(used)
    if (!(from in rank) || !(to in rank))
        return 0
    if (from == to || to == "trigmap.h")
        return 1
    count = split(allowed[from], words, " ")
    for (i = 1; i <= count; i++)
        if (words[i] == used || words[i] == to || (words[i] == "above" && rank[to] < rank[from]) ||
            (words[i] ~ /\/$/ && index(to "/", words[i]) == 1))
            return 1
    return 0
}

FNR == NR {
    if ($0 !~ /^(#|$)/) {
        rank[$1] = NR
        allowed[$1] = substr($0, length($1) + 1)
    }
    next
}

$1 == "include" && want == "includes" && !may_use($2, $3) { print $2 " includes " $3 }
$1 == "defines" {
    if (want == "twins" && $3 in home && $3 != "main")
        print $3 " is defined in " home[$3] " and " $2
    home[$3] = $2
}
$1 == "uses" { uses[$2, $3] }

END {
    for (pair in uses) {
        split(pair, part, SUBSEP)
        if (!(part[2] in home))
            continue
        callee = home[part[2]]
        header = callee
        sub(/\.c$/, ".h", header)
        # A host or a tool may make any public call; the runtime makes only those of the layers above it.
        is_public = part[2] ~ /^trigmap_/ && layer_of(part[1]) !~ /^(base|model|load|run)/
        # A layer's one header stands for all of it.
        has_door = index(allowed[layer_of(part[1])] " ", " " layer_of(callee) "/debug.h ") > 0
        if (want == "calls" && !is_public && !has_door && !may_use(part[1], header))
            print part[1] " calls " part[2] " in " callee
        if (part[1] ~ /^run\// && callee ~ /^run\//) {
            reaches[part[1], callee]
            files[part[1]]
        }
    }
    if (want != "cycles")
        exit
    for (middle in files)
        for (from in files)
            if ((from, middle) in reaches)
                for (to in files)
                    if ((middle, to) in reaches)
                        reaches[from, to]
    for (from in files)
        if ((from, from) in reaches)
            print from
}
