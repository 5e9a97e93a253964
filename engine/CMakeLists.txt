# Reading these is most of the time that a file takes to compile. A precompiled header serves one level of
# optimisation, so there are two.
set(STANDARD_HEADERS <algorithm> <array> <bit> <chrono> <cmath> <expected> <functional> <map> <memory> <optional>
  <random> <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <nlohmann/json.hpp>)
set(STANDARD_HEADERS ${STANDARD_HEADERS} PARENT_SCOPE)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(level OPTIMISATION SEARCH_OPTIMISATION)
  add_library(headers_${level} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_compile_options(headers_${level} PRIVATE ${${level}} -fno-exceptions)
  target_link_libraries(headers_${level} PRIVATE nlohmann)
  target_precompile_headers(headers_${level} PRIVATE ${STANDARD_HEADERS})
endforeach()

function(compile_at level target)
  target_compile_options(${target} PRIVATE ${${level}} -fno-exceptions ${WARNINGS})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM headers_${level})
  endif()
endfunction()

# add_module(FOLDER USES module... [FAST subfolder...] [WITH subfolder...])
# A module is the sources of a folder and of the subfolders named, and is called as the folder is. It sees the
# headers of the modules that it uses, and no others. `FAST .` is the folder itself.
function(add_module folder)
  cmake_parse_arguments(MODULE "" "" "USES;FAST;WITH" ${ARGN})
  cmake_path(GET folder FILENAME name)
  list(TRANSFORM MODULE_FAST REPLACE ".+" "${folder}/\\0/*.cpp" OUTPUT_VARIABLE fast_patterns)
  list(TRANSFORM MODULE_WITH REPLACE ".+" "${folder}/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${patterns})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${MODULE_USES})
  expose_headers(${name} ${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} PUBLIC)
  set_property(GLOBAL APPEND PROPERTY MODULES ${name})
  if(MODULE_FAST STREQUAL ".")
    compile_at(SEARCH_OPTIMISATION ${name})
    return()
  endif()
  compile_at(OPTIMISATION ${name})
  if(MODULE_FAST)
    file(GLOB fast_sources CONFIGURE_DEPENDS ${fast_patterns})
    add_library(${name}_fast OBJECT ${fast_sources})
    compile_at(SEARCH_OPTIMISATION ${name}_fast)
    target_link_libraries(${name}_fast PRIVATE ${MODULE_USES})
    expose_headers(${name}_fast ${folder} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} PRIVATE)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_fast>)
  endif()
endfunction()

add_module(core USES nlohmann)
add_module(link USES core)
add_module(scene USES core)
add_module(rules USES link FAST .)
add_module(language USES core FAST machine)
add_module(search USES rules FAST .)
add_module(proof/automata USES language FAST .)
add_module(game USES search scene)
add_module(proof USES game WITH reply)

add_module(families/pieces USES game FAST solver)
add_module(families/lines USES proof FAST solver solver/five strategy)
add_module(families/heaps USES game FAST solver)
add_module(families/place USES game FAST solver)
add_module(families/trail USES game language FAST solver)
add_module(families/custom USES game automata FAST solver WITH depictions)
add_module(proof/formula USES proof custom)
add_module(proof/written USES formula)

add_module(picture USES scene)
add_module(play USES game picture)
add_module(exercises USES authoring written WITH formula reply strategy written)
add_module(course USES exercises WITH sheets)
add_module(authoring USES play formula)
add_module(app USES course)

# What only one family can ask or prove, and the list of all that there is. Only programs link it.
add_module(families USES app authoring custom heaps lines pieces place trail WITH */exercises)

set(fonts ${PROJECT_SOURCE_DIR}/build/fonts)
target_compile_options(picture PRIVATE --embed-dir=${fonts})
# For stb_truetype, which comes with ImGui's source but needs none of it.
target_include_directories(picture SYSTEM PRIVATE $ENV{VIDLICKA_SOURCES}/imgui)

# The page downloads these. Every other program links them.
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${web}/locales/* ${web}/lessons/* ${web}/problems/* ${web}/library/* *.book)
add_custom_command(OUTPUT resources/built_in.cpp
  COMMAND node ${web}/tools/resources.ts ${CMAKE_CURRENT_BINARY_DIR}/resources
  DEPENDS ${web}/tools/resources.ts ${resource_files} VERBATIM)
add_library(resources OBJECT resources/built_in.cpp)
compile_at(OPTIMISATION resources)
target_link_libraries(resources PRIVATE core)

if(EMSCRIPTEN)
  return()
endif()

foreach(tool check_five_book make_book tune_five)
  add_executable(${tool} EXCLUDE_FROM_ALL families/lines/tools/${tool}.cpp)
  compile_at(SEARCH_OPTIMISATION ${tool})
  target_link_libraries(${tool} PRIVATE lines resources)
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(vidlicka ${cli_sources})
target_compile_options(vidlicka PRIVATE ${OPTIMISATION} ${WARNINGS})
target_link_libraries(vidlicka PRIVATE families resources CLI)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(vidlicka PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/bin)
endif()
