cmake_minimum_required(VERSION 3.28)
project(vidlicka LANGUAGES CXX)

if(NOT DEFINED ENV{VIDLICKA_TOOLS})
  message(FATAL_ERROR "Run scripts/build, or first `source scripts/setup/toolchain.sh` in bash.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a file's time goes into the same standard templates, so a library compiles as one file. The build for
# editing takes small batches, which are sooner made again.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
else()
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

set(WARNINGS -Wall -Wextra -Wreserved-identifier -Werror
  -Wno-sign-compare -Wno-missing-field-initializers -Wno-c23-extensions)

# Nearly all the running time is in the searches, and nearly all the code is outside them. So a release
# optimises the two apart: SEARCH_OPTIMISATION is for the `searches` of engine/CMakeLists.txt.
set(CMAKE_CXX_FLAGS_DEBUG "")
set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND EMSCRIPTEN)
  set(OPTIMISATION -Oz)
  set(SEARCH_OPTIMISATION -O2)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release")
  set(OPTIMISATION -O1)
  set(SEARCH_OPTIMISATION -O3)
elseif(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  set(OPTIMISATION -Oz)
  set(SEARCH_OPTIMISATION -O1)
else()
  set(OPTIMISATION -O1)
  set(SEARCH_OPTIMISATION -O1)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -fno-rtti)
  add_link_options(-Wno-version-check)
elseif(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(-D_GLIBCXX_ASSERTIONS)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # UBSan's tests of every pointer would add a quarter to the time, and ASan stops at the bad access anyway.
  set(SANITIZERS -fsanitize=address,undefined -fno-sanitize=null,alignment,object-size,pointer-overflow
    -fno-sanitize-recover=all)
  # A loop that is full of checks cannot be vectorised, and trying takes time.
  add_compile_options(${SANITIZERS} -fno-vectorize -fno-slp-vectorize)
  add_link_options(${SANITIZERS})
endif()
if(LINUX)
  # So that the program runs where the toolchain is not installed.
  add_link_options(-static-libstdc++ -static-libgcc -fuse-ld=lld)
endif()
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
  add_compile_options(-march=x86-64-v2)
endif()

# The toolchain's whole folder of headers would hide Emscripten's own, so each library gets a folder of its own.
foreach(library nlohmann doctest CLI)
  set(root ${CMAKE_BINARY_DIR}/include/${library})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK $ENV{VIDLICKA_TOOLS}/include/${library} ${root}/${library} SYMBOLIC)
  add_library(${library} INTERFACE)
  target_include_directories(${library} SYSTEM INTERFACE ${root})
endforeach()
target_compile_definitions(nlohmann INTERFACE JSON_NOEXCEPTION JSON_NO_IO)

enable_testing()
add_subdirectory(engine)
add_subdirectory(tests)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
