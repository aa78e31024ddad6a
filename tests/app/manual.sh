# shellcheck shell=bash
# Goes before a page's commands. A service gets a free port in place of 8080, and stays until the page ends.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR
trap 'jobs -p | xargs -r kill; wait' EXIT
ln -s "$SOURCE/examples" .

start() {
  : >started
  "$@" >started &
  until [[ -s started ]]; do kill -0 $! && sleep 0.05 || return; done
}

readback() {
  case " $* " in
    *" serve "* | *" --serve "* | " line "*)
      start "$PROGRAM" "$@" --listen 127.0.0.1:0
      service=$(grep -om 1 'http://127.0.0.1:[0-9]*' started)
      ;;
    " probe "*)
      if grep -q '^\[readback]' "$2"; then
        sed -i -e '1i key_variable = "READBACK_TOKEN"' -e "/^\[readback]/a url = \"$service\"" "$2"
      else
        start node "$SOURCE/web/tests/support/mediaServer.mjs"
        sed -i "s|127.0.0.1:3000/stream|127.0.0.1:$(<started)/stream/100/300|" "$2"
      fi
      "$PROGRAM" "$@"
      ;;
    *) "$PROGRAM" "$@" ;;
  esac
}

curl() { command curl "${@//http:\/\/127.0.0.1:8080/$service}"; }

exits_with() {
  local code=0
  "${@:2}" || code=$?
  ((code == $1))
}
