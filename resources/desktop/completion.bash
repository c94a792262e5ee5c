# shellcheck shell=bash
# Completion for riddlescope, which says for itself what may come next.

_riddlescope() {
    local line=${COMP_LINE:0:COMP_POINT} words
    # Bash parts its own words at "=", and a setting has to stay whole.
    read -ra words <<<"$line"
    [[ $line != *[[:space:]] ]] || words+=("")
    mapfile -t COMPREPLY < <("$1" --complete "${words[@]:1}" 2>/dev/null)
    if [[ ${words[-1]} == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}")
    elif [[ ${COMPREPLY[0]:-} == *= ]]; then
        compopt -o nospace 2>/dev/null || true
    fi
}

complete -o default -F _riddlescope riddlescope
