# shellcheck shell=bash
# Puts the source of Dear ImGui and SDL2 in $VIDLICKA_SOURCES: from Debian's signed source packages on
# Debian, and from the makers' releases elsewhere.

IMGUI_RELEASE=https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz
SDL_RELEASE=https://github.com/libsdl-org/SDL/archive/refs/tags/release-2.32.4.tar.gz

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is a field of apt's, not a command.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Created-By: Packages' 2>/dev/null |
    grep -m 1 '/debian/$'
}

# Uses a private apt state, so it needs no root and changes nothing in the system.
download_from_debian() {
  local work=$1 mirror suite
  mirror=$(debian_mirror) || return 1
  mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
  for suite in trixie forky; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >"$work/sources.list"
  local options=(
    -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)"
  )
  apt-get "${options[@]}" update || return 1
  (cd "$work" && apt-get "${options[@]}" source --download-only imgui/forky libsdl2/trixie) || return 1
  mv "$work"/imgui_*.orig.tar.?z "$work/imgui.archive" && mv "$work"/libsdl2_*.orig.tar.?z "$work/sdl.archive"
}

download_from_makers() {
  curl -fsSL -o "$1/imgui.archive" "$IMGUI_RELEASE" && curl -fsSL -o "$1/sdl.archive" "$SDL_RELEASE"
}

install_sources() {
  [[ -e $VIDLICKA_SOURCES/.complete ]] && return
  say "Downloading the source of Dear ImGui and SDL2"
  local work=$VIDLICKA_SOURCES/download library
  rm -rf "$VIDLICKA_SOURCES"
  mkdir -p "$work"
  download_from_debian "$work" >&2 || download_from_makers "$work" ||
    fail "could not download Dear ImGui and SDL2; check the network, and run this again"
  for library in imgui sdl; do
    mkdir "$VIDLICKA_SOURCES/$library"
    tar -xf "$work/$library.archive" -C "$VIDLICKA_SOURCES/$library" --strip-components=1 ||
      fail "could not unpack $library; install tar and xz, and run this again"
  done
  rm -rf "$work"
  touch "$VIDLICKA_SOURCES/.complete"
}
