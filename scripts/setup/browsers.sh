# shellcheck shell=bash
# Sourced after toolchain.sh: finds or installs the programs that tests and benchmarks drive.

has_any() {
  local name
  for name in "$@"; do
    command -v "$name" >/dev/null && return
  done
  return 1
}

install_test_programs() {
  local missing=() as_root=()
  has_any "${CHROMIUM:-chromium-headless-shell}" || missing+=(chromium-headless-shell)
  has_any "${FIREFOX:-firefox-esr}" firefox || missing+=(firefox-esr)
  if [[ $(uname -s) == Linux ]] && ! { has_any WebKitWebDriver && has_any Xvfb; }; then
    missing+=(webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2 dbus-x11)
  fi
  has_any rsvg-convert || missing+=(librsvg2-bin)
  ((${#missing[@]})) || return 0

  local advice="install ${missing[*]} (or set CHROMIUM and FIREFOX to the browsers' programs), and run this again"
  has_any apt-get || fail "$advice"
  ((EUID == 0)) || as_root=(sudo)
  say "Installing ${missing[*]}"
  "${as_root[@]}" apt-get -qq update || say "Some package lists could not be updated"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" \
    >/dev/null || fail "$advice"
}

install_test_programs
