# Writes docs/api.md from the comments of src/trigmap.h: `make api-reference`.
#
# An entry is a comment at the left margin, if any, and the declarations after it up to the next comment or empty line.

# Puts names and XML in backticks, where Markdown leaves them alone.
function marked(text,    done) {
    done = ""
    while (match(text, /`[^`]*`|<[a-z][^>]*>|\*[a-z]+|_INIT|(trigmap|TRIGMAP)_[A-Za-z_]+(\(\))?|as\.[a-z]+/)) {
        word = substr(text, RSTART, RLENGTH)
        done = done substr(text, 1, RSTART - 1) (word ~ /^`/ ? word : "`" word "`")
        text = substr(text, RSTART + RLENGTH)
    }
    return done text
}

function add_comment(line) {
    sub(/ *\*\/$/, "", line)
    line = substr(line, 4)
    if (match(line, /^  [A-Z][a-z]+  +/)) { # one of the rules at the top
        split(line, words, " ")
        line = "- **" words[1] ".** " substr(line, RLENGTH + 1)
    } else if (line ~ /^  (-|[0-9]\.) /) {
        line = substr(line, 3)
    } else {
        sub(/^ +/, "  ", line)
    }
    comment = comment marked(line) "\n"
}

function add_name(line) {
    if (line ~ /^(TRIGMAP_API|TRIGMAP_INLINE|struct)/)
        match(line, /trigmap_[a-z_]+(\(| \{)/)
    else if (line ~ /^typedef .*\(\*/)
        match(line, /trigmap_[a-z_]+\)/)
    else if (line ~ /^typedef (struct|enum) /)
        match(line, /trigmap_[a-z_]+/)
    else if (line ~ /^typedef /)
        match(line, /trigmap_[a-z_]+;/)
    else if (line ~ /^#define / && names == "")
        match(line, /TRIGMAP_[A-Z_]+/)
    else
        return
    name = substr(line, RSTART, RLENGTH)
    sub(/[^A-Za-z_]+$/, "", name)
    names = names (names == "" ? "" : ", ") name
}

function add_code(line) {
    add_name(line)
    in_body = line ~ /^TRIGMAP_INLINE/
    if (in_body)
        sub(/ \{$/, ";", line)
    if (sub(/^(TRIGMAP_API|TRIGMAP_INLINE) /, "", line))
        outdent = !in_body
    else if (outdent)
        sub(/^            /, "", line)
    if (line ~ /;/)
        outdent = 0
    code = code line "\n"
}

function flush() {
    if (split(names, words, ", ") > 4)
        names = words[1] " and the like"
    if (code != "")
        body = body "\n### " names "\n\n```c\n" code "```\n"
    if (comment != "")
        body = body "\n" comment
    names = code = comment = ""
}

in_comment || /^\/\* / {
    if (!in_comment)
        flush()
    in_comment = $0 !~ /\*\/$/
    if (!match($0, /== .* ==/)) {
        add_comment($0)
        next
    }
    title = substr($0, RSTART + 3, RLENGTH - 6)
    anchor = tolower(title)
    gsub(/[^a-z ]/, "", anchor)
    gsub(/ /, "-", anchor)
    if (contents == "") {
        opening = body
        body = ""
    }
    contents = contents "- [" title "](#" anchor ")\n"
    body = body "\n## " title "\n"
    if (in_comment)
        getline
    next
}
contents == "" { next }
/^#ifdef __cplusplus/ { exit }
in_body { in_body = $0 != "}"; next }
/^typedef struct trigmap_info trigmap_info;/ { next } # it has an entry of its own further down
/^$/ { flush(); next }
{ add_code($0) }

END {
    print "# C API reference\n"
    print "Generated from `src/trigmap.h` by `make api-reference`. The [embedding guide](embedding.md) shows it in use."
    printf "%s\n%s%s", opening, contents, body
}
