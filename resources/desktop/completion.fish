# Completion for riddlescope, which says for itself what may come next.

function __riddlescope_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null
end

complete -c riddlescope -a '(__riddlescope_offers)'
# A setting's value is never a file.
complete -c riddlescope -f -n 'commandline -ct | string match -qr "^\w+="'
