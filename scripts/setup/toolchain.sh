# shellcheck shell=bash
# Sourced by the other scripts: installs the compilers and libraries if need be, and puts them on PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Outside the checkout, so that a fresh clone reuses it.
CACHE=${VIDLICKA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/vidlicka}

MICROMAMBA_VERSION=2.3.2-0
TOOL_PACKAGES=(
  emscripten=4.0.9 clangxx=21.1.8 clang-tools=21.1.8 compiler-rt=21.1.8 lld=21.1.8
  cmake=4.4 ninja=1.13 nodejs=26 python=3.13 markdown=3.11 shellcheck=0.11.0
  doctest=2.5.2 cli11=2.6.2 nlohmann_json=3.12.0
)
# Emscripten's own package pins Binaryen 117, with which an optimised link fails.
BINARYEN_PACKAGES=(binaryen=121)
XZ_PACKAGES=(xz=5)
ALLOCATOR_PACKAGES=(libjemalloc=5.3)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

checksum() { cksum | cut -d ' ' -f 1; }

case "$(uname -s)-$(uname -m)" in
  Linux-x86_64) PLATFORM=linux-64 ;;
  Darwin-x86_64) PLATFORM=osx-64 ;;
  Darwin-arm64) PLATFORM=osx-arm64 ;;
  *) fail "conda-forge has no Emscripten for $(uname -sm); use Linux or WSL on x86-64, or macOS" ;;
esac

download_micromamba() {
  say "Downloading micromamba"
  curl -fsSL -o "$CACHE/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/$MICROMAMBA_VERSION/micromamba-$PLATFORM" ||
    fail "could not download micromamba; install micromamba, mamba or conda, and run this again"
  chmod +x "$CACHE/micromamba"
}

conda_tool() {
  local tool
  for tool in micromamba mamba conda "$CACHE/micromamba"; do
    command -v "$tool" && return
  done
  download_micromamba
  echo "$CACHE/micromamba"
}

# install_prefix FOLDER PACKAGE...
install_prefix() {
  local prefix=$1 tool
  shift
  [[ -e $prefix/.complete ]] && return
  tool=$(conda_tool) || exit 1
  say "Installing $*"
  rm -rf "$prefix"
  "$tool" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
    fail "could not install from conda-forge; check the network and that $CACHE has 4 GB free, and run this again"
  touch "$prefix/.complete"
}

install_node_packages() {
  local stamp=$ROOT/web/node_modules/.lock-checksum wanted
  wanted=$(checksum <"$ROOT/web/package-lock.json")
  [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
  say "Installing the npm packages"
  npm ci --prefix "$ROOT/web" --no-audit --no-fund >&2 ||
    fail "could not install the npm packages; check the network, and run this again"
  echo "$wanted" >"$stamp"
}

mkdir -p "$CACHE"
VIDLICKA_TOOLS=$CACHE/tools-$(checksum <<<"${TOOL_PACKAGES[*]}")
EM_BINARYEN_ROOT=$CACHE/binaryen-$(checksum <<<"${BINARYEN_PACKAGES[*]}")
XZ_PREFIX=$CACHE/xz-$(checksum <<<"${XZ_PACKAGES[*]}")
ALLOCATOR_PREFIX=$CACHE/allocator-$(checksum <<<"${ALLOCATOR_PACKAGES[*]}")
install_prefix "$ALLOCATOR_PREFIX" "${ALLOCATOR_PACKAGES[@]}"
install_prefix "$XZ_PREFIX" "${XZ_PACKAGES[@]}"
install_prefix "$VIDLICKA_TOOLS" "${TOOL_PACKAGES[@]}"
install_prefix "$EM_BINARYEN_ROOT" "${BINARYEN_PACKAGES[@]}"

export VIDLICKA_TOOLS EM_BINARYEN_ROOT
export VIDLICKA_SOURCES=$CACHE/sources
export PATH=$VIDLICKA_TOOLS/bin:$XZ_PREFIX/bin:$ROOT/web/node_modules/.bin:$PATH
export EM_CONFIG=$VIDLICKA_TOOLS/emscripten-config
export EM_CACHE=$VIDLICKA_TOOLS/emscripten-cache
export EM_LLVM_ROOT=$VIDLICKA_TOOLS/bin
export EM_NODE_JS=$VIDLICKA_TOOLS/bin/node
export EMSDK_PYTHON=$VIDLICKA_TOOLS/bin/python3
[[ -e $EM_CONFIG ]] || touch "$EM_CONFIG"

# shellcheck source=scripts/setup/sources.sh
source "$ROOT/scripts/setup/sources.sh"
install_sources
install_node_packages
cd "$ROOT" || exit 1
