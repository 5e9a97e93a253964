# shellcheck shell=bash
# Sourced by the other scripts: sets up the toolchain, and defines `compile`.

# shellcheck source=scripts/setup/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

if [[ web/tools/fonts.ts -nt build/fonts/words.ttf ]]; then
  node web/tools/fonts.ts || fail "could not make the fonts; delete web/node_modules and run this again"
fi

# configure PRESET [CMAKE OPTION...]
configure() {
  local cmake=(cmake)
  [[ $1 == wasm* ]] && cmake=(emcmake cmake)
  "${cmake[@]}" --log-level=WARNING --preset "$@" >/dev/null ||
    fail "could not configure the $1 build; delete build/ and run this again"
}

# compile PRESET TARGET...
compile() {
  local preset=$1
  shift
  [[ -e build/$preset/build.ninja ]] || configure "$preset"
  cmake --build "build/$preset" --target "$@" || fail "the $preset build failed; the compiler's message is above"
}
