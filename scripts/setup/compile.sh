# shellcheck shell=bash
# Sourced by the other scripts: sets up the toolchain, and defines `compile`.

# shellcheck source=scripts/setup/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

if [[ web/tools/fonts.ts -nt build/fonts/words.ttf ]]; then
  node web/tools/fonts.ts || fail "could not make the fonts; delete web/node_modules and run this again"
fi

install_page_libraries() {
  [[ -e $VIDLICKA_PAGE_LIBRARIES/.complete ]] && return
  say "Compiling SDL2 and Dear ImGui"
  rm -rf "$VIDLICKA_PAGE_LIBRARIES"
  emcmake cmake --log-level=WARNING -G Ninja -S wasm/libraries -B "$VIDLICKA_PAGE_LIBRARIES" >/dev/null ||
    fail "could not configure SDL2 and Dear ImGui; the message is above"
  ninja --quiet -C "$VIDLICKA_PAGE_LIBRARIES" || fail "could not compile SDL2 and Dear ImGui; the message is above"
  touch "$VIDLICKA_PAGE_LIBRARIES/.complete"
}

# Another compiler, recipe or release of either library leads to another folder.
VIDLICKA_PAGE_LIBRARIES=$VIDLICKA_TOOLS/page-libraries-$(
  cat wasm/libraries/CMakeLists.txt "$VIDLICKA_SOURCES"/{imgui/imgui.h,sdl/include/SDL_version.h} | checksum
)
export VIDLICKA_PAGE_LIBRARIES
install_page_libraries

# Clang wanders through gigabytes of small nodes, and is quicker where they lie in large pages, for which
# glibc's allocator does not ask. It is not for links, because wasm-opt crashes with it.
IN_LARGE_PAGES=(env "LD_PRELOAD=$ALLOCATOR_PREFIX/lib/libjemalloc.so.2" "MALLOC_CONF=thp:always,dirty_decay_ms:-1")
CMAKE_CXX_COMPILER_LAUNCHER=$(IFS=';' && echo "${IN_LARGE_PAGES[*]}")
export CMAKE_CXX_COMPILER_LAUNCHER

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
