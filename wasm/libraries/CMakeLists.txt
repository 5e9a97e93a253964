# SDL2 and Dear ImGui for the page. scripts/setup/compile.sh builds them once, beside the installed tools.
cmake_minimum_required(VERSION 3.28)
project(page_libraries LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Oz -DNDEBUG -msimd128 -fno-exceptions -fno-rtti)

set(SDL $ENV{VIDLICKA_SOURCES}/sdl)
set(IMGUI $ENV{VIDLICKA_SOURCES}/imgui)

# SDL's own build takes minutes to configure, and Emscripten's port has every pixel format and subsystem.
# This is its video and renderer alone, with the configuration that SDL ships for Emscripten.
file(GLOB sdl_sources
  ${SDL}/src/*.c ${SDL}/src/atomic/*.c ${SDL}/src/cpuinfo/*.c ${SDL}/src/events/*.c ${SDL}/src/file/*.c
  ${SDL}/src/loadso/dummy/*.c ${SDL}/src/render/*.c ${SDL}/src/render/opengles2/*.c ${SDL}/src/render/software/*.c
  ${SDL}/src/stdlib/*.c ${SDL}/src/thread/*.c ${SDL}/src/thread/generic/*.c ${SDL}/src/timer/*.c
  ${SDL}/src/timer/unix/*.c ${SDL}/src/video/*.c ${SDL}/src/video/emscripten/*.c)
# ../sdl_listeners.cpp takes its place.
list(REMOVE_ITEM sdl_sources ${SDL}/src/video/emscripten/SDL_emscriptenevents.c)
add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${SDL}/include)
target_compile_definitions(sdl PRIVATE
  SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED SDL_SENSOR_DISABLED SDL_LOADSO_DISABLED
  SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1 SDL_ASSERT_LEVEL=0 __SDL_NOGETPROCADDR__)
target_compile_options(sdl PRIVATE -w -fwrapv-pointer)
# Without WebGL, every pixel goes through these.
set_source_files_properties(${SDL}/src/video/SDL_fillrect.c ${SDL}/src/video/SDL_blit_slow.c
  ${SDL}/src/render/software/SDL_triangle.c PROPERTIES COMPILE_OPTIONS -O2)

file(STRINGS ${IMGUI}/imgui.h imgui_version REGEX "#define IMGUI_VERSION_NUM +[0-9]+")
string(REGEX MATCH "[0-9]+" imgui_version "${imgui_version}")
if(imgui_version LESS 19200)
  message(FATAL_ERROR "Dear ImGui 1.92 or later is needed. Delete $ENV{VIDLICKA_SOURCES} and build again.")
endif()
add_library(imgui STATIC ${IMGUI}/imgui.cpp ${IMGUI}/imgui_draw.cpp ${IMGUI}/imgui_tables.cpp
  ${IMGUI}/imgui_widgets.cpp ${IMGUI}/backends/imgui_impl_sdlrenderer2.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${IMGUI} ${IMGUI}/backends)
# Its obsolete functions stay, so that what a later release renames still compiles.
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_SSE)
set_target_properties(imgui PROPERTIES UNITY_BUILD ON)
target_link_libraries(imgui PUBLIC sdl)

export(TARGETS sdl imgui FILE libraries.cmake)
