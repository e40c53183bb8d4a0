# Splits a Markdown page: each fenced block goes to folder/LINE, and "LINE LANGUAGE WORD..." to folder/index.

fence == "" && match($0, /^ *(```+|~~~+)/) {
    fence = substr($0, 1, RLENGTH)
    words = substr($0, RLENGTH + 1)
    indent = match(fence, /[^ ]/) - 1
    block = folder "/" NR
    print NR, (words ~ /[^ ]/ ? words : "text") >>(folder "/index")
    printf "" >block
    next
}

fence != "" && $0 == fence {
    close(block)
    fence = ""
    next
}

fence != "" {
    print substr($0, indent + 1) >block
    next
}

/^(    |\t|> *)+(<[a-z_]+[ \/>]|\$ |```)/ {
    print "line " NR ": an example must be in a fenced block, outside any quote"
    failed = 1
}

END {
    if (fence != "") {
        print "the last block has no end"
        failed = 1
    }
    exit failed
}
