# shellcheck shell=bash
# Sourced by the other scripts: sets up the toolchain, and defines `compile`.

# shellcheck source=scripts/setup/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

if [[ web/tools/fonts.ts -nt build/fonts/words.ttf ]]; then
  node web/tools/fonts.ts || fail "could not make the fonts; delete web/node_modules and run this again"
fi

# compile PRESET TARGET...
compile() {
  local preset=$1 configure=(cmake)
  shift
  [[ $preset == wasm ]] && configure=(emcmake cmake)
  if [[ ! -e build/$preset/build.ninja ]]; then
    "${configure[@]}" --preset "$preset" --log-level=WARNING >/dev/null ||
      fail "could not configure the $preset build; delete build/ and run this again"
  fi
  cmake --build "build/$preset" --target "$@" || fail "the $preset build failed; the compiler's message is above"
}
