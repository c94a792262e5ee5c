#compdef riddlescope
# The program says for itself what may come next.

local -a offers
offers=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#offers)); then
    compadd -S '' -- ${(M)offers:#*=}
    compadd -- ${offers:#*=}
else
    _files
fi
