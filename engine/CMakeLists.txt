# Reading these is most of the time that a small batch takes to compile.
set(STANDARD_HEADERS <algorithm> <array> <bit> <chrono> <cmath> <expected> <functional> <map> <memory> <optional>
  <random> <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <nlohmann/json.hpp>)
set(STANDARD_HEADERS ${STANDARD_HEADERS} PARENT_SCOPE)

function(compile_at level target)
  target_compile_options(${target} PRIVATE ${${level}} -fno-exceptions ${WARNINGS})
endfunction()

add_library(whole_engine INTERFACE)
target_include_directories(whole_engine INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(whole_engine INTERFACE nlohmann)

function(add_part name level)
  add_library(${name} OBJECT)
  compile_at(${level} ${name})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE nlohmann)
  if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    target_precompile_headers(${name} PRIVATE ${STANDARD_HEADERS})
  endif()
  target_sources(whole_engine INTERFACE $<TARGET_OBJECTS:${name}>)
endfunction()

# The linker keeps the first copy of a template, so the searches, which are optimised most, come first.
add_part(searches SEARCH_OPTIMISATION)
add_part(logic OPTIMISATION)

function(check_includes visible_folders)
  list(JOIN visible_folders | visible)
  foreach(file ${ARGN})
    file(STRINGS ${file} strangers REGEX "^#include \"")
    list(FILTER strangers EXCLUDE REGEX "\"(${visible})/")
    if(strangers)
      message(SEND_ERROR "${file} reaches a module that its own does not use: ${strangers}")
    endif()
  endforeach()
endfunction()

# add_module(PART FOLDER [USES module...] [FAST subfolder-or-source...] [WITH subfolder...])
# A module is the sources of a folder and of the subfolders named, and is called as the folder is. It may include the
# modules that it uses, directly or not, and no others. What is FAST is compiled with the searches.
function(add_module part folder)
  cmake_parse_arguments(MODULE "" "" "USES;FAST;WITH" ${ARGN})
  cmake_path(GET folder FILENAME name)
  set(visible ${folder})
  foreach(used ${MODULE_USES})
    list(APPEND visible ${VISIBLE_TO_${used}})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set(VISIBLE_TO_${name} ${visible} PARENT_SCOPE)

  list(TRANSFORM MODULE_WITH REPLACE ".+" "${folder}/\\0/*.?pp" OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.?pp ${patterns})
  if(MODULE_FAST)
    list(TRANSFORM MODULE_FAST PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    list(TRANSFORM patterns APPEND /*.?pp REGEX "/[^.]+$")
    file(GLOB fast_files CONFIGURE_DEPENDS ${patterns})
    list(REMOVE_ITEM files ${fast_files})
  endif()
  check_includes("${visible}" ${files} ${fast_files})
  target_sources(${part} PRIVATE ${files})
  target_sources(searches PRIVATE ${fast_files})
endfunction()

add_module(logic core)
add_module(logic link USES core)
add_module(logic scene USES core)
add_module(searches rules USES link)
add_module(logic language USES core FAST machine)
add_module(searches search USES rules)
add_module(logic proof/automata USES language FAST automaton.cpp)
add_module(logic game USES search scene)
add_module(logic proof USES game WITH reply)

add_module(logic families/pieces USES game FAST solver)
add_module(logic families/lines USES proof FAST solver solver/five strategy)
add_module(logic families/heaps USES game FAST solver)
add_module(logic families/place USES game FAST solver)
add_module(logic families/trail USES game language FAST solver)
add_module(logic families/custom USES game automata FAST solver WITH depictions)
add_module(logic proof/formula USES proof custom)
add_module(logic proof/written USES formula)
add_module(logic proof/finding USES written FAST cover.cpp features.cpp)

add_module(logic picture USES scene)
add_module(logic play USES game picture)
add_module(logic authoring USES play formula)
add_module(logic exercises USES authoring finding WITH formula reply solution strategy written)
add_module(logic course USES exercises WITH sheets)
add_module(logic app USES course)
add_module(logic drafting USES app)
add_module(logic programs USES exercises heaps pieces)

# What only one family can ask or prove, and the list of all that there is.
add_module(logic families USES drafting authoring custom heaps lines pieces place programs trail WITH */exercises)

set(fonts ${PROJECT_SOURCE_DIR}/build/fonts)
target_compile_options(logic PRIVATE --embed-dir=${fonts})
# For stb_truetype, which comes with ImGui's source but needs none of it.
target_include_directories(logic SYSTEM PRIVATE $ENV{VIDLICKA_SOURCES}/imgui)

# The page downloads these. Every other program links them.
set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${web}/locales/* ${web}/lessons/* ${web}/problems/* ${web}/library/* *.book)
add_custom_command(OUTPUT resources/built_in.cpp
  COMMAND node ${web}/tools/resources.ts ${CMAKE_CURRENT_BINARY_DIR}/resources
  DEPENDS ${web}/tools/resources.ts ${resource_files} VERBATIM)
add_library(resources OBJECT resources/built_in.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)
compile_at(OPTIMISATION resources)
target_link_libraries(resources PRIVATE nlohmann)
target_include_directories(resources PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

if(EMSCRIPTEN)
  return()
endif()

foreach(tool check_five_book make_book tune_five)
  add_executable(${tool} EXCLUDE_FROM_ALL families/lines/tools/${tool}.cpp)
  compile_at(SEARCH_OPTIMISATION ${tool})
  target_link_libraries(${tool} PRIVATE whole_engine resources)
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(vidlicka ${cli_sources})
target_compile_options(vidlicka PRIVATE ${OPTIMISATION} ${WARNINGS})
target_link_libraries(vidlicka PRIVATE whole_engine resources CLI)
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(vidlicka PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/bin)
endif()
