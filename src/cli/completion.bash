# Bash completion for Trigmap's commands. The options come from the command's own --help, so they can't go stale.

# Prints the start of each line of the help that defines an option, such as "-o, --output FILE".
_trigmap_options() {
    "$1" --help 2>/dev/null | sed -n 's/^ \{1,8\}\(-[-a-zA-Z]\)/\1/p' | sed 's/  .*//'
}

_trigmap() {
    local command=$1 word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} value=
    # Bash splits --format=json into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $option =~ ^--?[a-z][-a-z]*$ ]]; then
        value=$(_trigmap_options "$command" | sed -nE "s/^(.*, )?$option(, [-a-z]+)?[ =]([^ ]+).*/\\3/p")
    fi

    local matches
    case $value in
    *'|'*) matches=$(compgen -W "${value//|/ }" -- "$word") ;;
    DIR* | FOLDER*) matches=$(compgen -d -- "$word") ;;
    FILE* | PAGE* | PATH* | *.*[a-z]) matches=$(compgen -f -- "$word") ;;
    '' | MAP* | VOCAB*)
        if [[ $word == -* ]]; then
            matches=$(compgen -W "$(_trigmap_options "$command" | grep -oE -- '--[a-z][-a-z]*')" -- "$word")
        else
            matches=$(compgen -d -- "$word"; compgen -f -X '!*.xml' -- "$word")
        fi
        ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do
        [[ -z $match ]] || COMPREPLY+=("$match")
    done <<<"${matches-}"
}

complete -o filenames -F _trigmap map-lint map-run map-view
