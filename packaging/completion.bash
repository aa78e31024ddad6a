# shellcheck shell=bash
_readback() { mapfile -t COMPREPLY < <(readback complete "${COMP_LINE:0:COMP_POINT}"); }
complete -o default -F _readback readback
