#compdef readback
local -a found=(${(f)"$(readback complete "${words[1,CURRENT]}")"})
if (($#found)); then compadd -a found; else _files; fi
