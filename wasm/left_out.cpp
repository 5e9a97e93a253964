// Parts of SDL and ImGui that they refer to themselves but that this page never reaches. The linker's --wrap
// (see CMakeLists.txt) puts these in their place, which makes the download smaller.
#include <SDL.h>
#include <SDL_opengles2.h>

#include <cstdlib>
#include <string_view>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names.
extern "C" {

// The shell listens to the page; SDL's listeners would take its keys, scrolling and pinching.
void __wrap_Emscripten_RegisterEventHandlers(void* /*window*/) {}
void __wrap_Emscripten_UnregisterEventHandlers(void* /*window*/) {}
void __wrap_SDL_GestureProcessEvent(SDL_Event* /*event*/) {}

// The renderer calls WebGL directly. SDL looks up only these two, to ask about extensions.
void* __wrap_eglGetProcAddress(const char* name) {
  if (std::string_view(name) == "glGetString") return reinterpret_cast<void*>(glGetString);
  if (std::string_view(name) == "glGetIntegerv") return reinterpret_cast<void*>(glGetIntegerv);
  return nullptr;
}

// ImGui draws triangles only, never lines or points.
int __wrap_SDL_BlendLines(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  std::abort();
}
int __wrap_SDL_BlendPoints(SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8, Uint8) {
  std::abort();
}
int __wrap_SDL_DrawLines(SDL_Surface*, const SDL_Point*, int, Uint32) {
  std::abort();
}
int __wrap_SDL_DrawPoints(SDL_Surface*, const SDL_Point*, int, Uint32) {
  std::abort();
}

// No ImGui window or table is opened, so none can be left open, and none has settings to read.
void __wrap__ZN5ImGui30ErrorRecoveryTryToRecoverStateEPK23ImGuiErrorRecoveryState(const void* /*state*/) {}
void __wrap__ZN5ImGui36ErrorRecoveryTryToRecoverWindowStateEPK23ImGuiErrorRecoveryState(
    const void* /*state*/) {}
void __wrap__ZN5ImGui31TableSettingsAddSettingsHandlerEv() {}
int __wrap_sscanf(const char* /*text*/, const char* /*format*/, ...) {
  std::abort();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
