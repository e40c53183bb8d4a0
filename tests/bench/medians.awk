# Sums up one row's lines of "LABEL<tab>FIGURE BYTES RESULT HEAT", and fails if the results within a heat differ.
# With `worst` set, BYTES is the worst of the times whose median is FIGURE.
function median(values, label, count,    i, j, sorted) {
    for (i = 1; i <= count; i++) {
        for (j = i; j > 1 && sorted[j - 1] > values[label, i]; j--) {
            sorted[j] = sorted[j - 1]
        }
        sorted[j] = values[label, i]
    }
    return (sorted[int((count + 1) / 2)] + sorted[int(count / 2) + 1]) / 2
}

# With `tolerance` set, results may differ by that many in a hundred, and by ten more.
function is_near(one, other) {
    return tolerance > 0 && (one + 0 > other + 0 ? one - other : other - one) <= one * tolerance / 100 + 10
}

BEGIN { FS = "\t" }

!($1 in counts) {
    labels[++label_count] = $1
    counts[$1] = 0
}

$2 != "absent" {
    split($2, score, " ")
    figures[$1, ++counts[$1]] = score[1] + 0
    bytes[$1, counts[$1]] = score[2] + 0
    if (!(score[4] in results)) {
        results[score[4]] = score[3] ""
    } else if (results[score[4]] != score[3] "" && !is_near(results[score[4]], score[3])) {
        printf "  WRONG: %s came to %s, and the first to %s\n", $1, score[3], results[score[4]]
        failed = 1
    }
}

END {
    first = median(figures, labels[1], counts[labels[1]])
    for (n = 1; n <= label_count; n++) {
        label = labels[n]
        if (counts[label] == 0) {
            printf "  %-32s not built\n", label
            continue
        }
        figure = median(figures, label, counts[label])
        printf "  %-32s %10.1f %s  %8.2fx", label, figure, unit, (first > 0 ? figure / first : 0)
        if (memory != "") {
            printf "  %11.0f bytes %s", median(bytes, label, counts[label]), memory
        }
        if (worst != "") {
            longest = median(bytes, label, counts[label])
            printf "  the worst %8.1f, which is %.1f times that", longest, (figure > 0 ? longest / figure : 0)
        }
        print ""
    }
    exit failed
}
