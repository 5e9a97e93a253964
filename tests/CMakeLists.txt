function(add_test_program name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_compile_options(${name} PRIVATE ${WARNINGS})
  target_compile_definitions(${name} PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE whole_engine resources)
  if(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sEXIT_RUNTIME)
  endif()
endfunction()

if(EMSCRIPTEN)
  # What can differ with 32-bit sizes and another standard library: the searches, and what users have stored.
  file(GLOB test_sources CONFIGURE_DEPENDS engine/solvers/*_test.cpp engine/stored_links_test.cpp
    engine/lesson_file_test.cpp engine/own_work_test.cpp engine/sheet_test.cpp)
else()
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS engine/*_test.cpp)
endif()
add_test_program(engine_tests engine/main.cpp ${test_sources})
target_include_directories(engine_tests PRIVATE engine)
# CTest runs the files side by side.
foreach(source ${test_sources})
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND engine_tests --source-file=*/${name}.cpp)
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
    # After a failed REQUIRE, a loop may never end.
    TIMEOUT 900
    # Noting a deep stack at every allocation would take much of the time.
    ENVIRONMENT ASAN_OPTIONS=malloc_context_size=2)
endforeach()
target_link_libraries(engine_tests PRIVATE doctest)
# From Clang 22 on, doctest would name its tests by their lines, which clash within a batch.
target_compile_definitions(engine_tests PRIVATE DOCTEST_COUNTER=__COUNTER__)
# A check is one call, which is much sooner compiled.
target_compile_definitions(engine_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(engine/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_precompile_headers(engine_tests PRIVATE ${STANDARD_HEADERS} <doctest/doctest.h>)
  set_target_properties(engine_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
endif()
if(EMSCRIPTEN OR CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # Unwinding is much of a sanitized test's code. Without it a failed REQUIRE is reported, and the test goes on.
  target_compile_options(engine_tests PRIVATE -fno-exceptions)
  target_compile_definitions(engine_tests PRIVATE DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS)
endif()
if(EMSCRIPTEN)
  target_compile_definitions(engine_tests PRIVATE DOCTEST_CONFIG_NO_POSIX_SIGNALS DOCTEST_CONFIG_NO_MULTITHREADING)
else()
  # The linker keeps the tests' copy of a template, so the engine would run unoptimised too.
  target_compile_options(engine_tests PRIVATE ${OPTIMISATION})
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_test_program(bench ${benchmarks})
target_compile_options(bench PRIVATE ${SEARCH_OPTIMISATION})

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/main.cpp)
  target_link_libraries(fuzz_parsers PRIVATE whole_engine resources)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
