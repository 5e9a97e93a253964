include($ENV{VIDLICKA_PAGE_LIBRARIES}/libraries.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS libraries/CMakeLists.txt)

file(GLOB page_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${page_sources})
target_compile_options(engine PRIVATE ${OPTIMISATION} ${WARNINGS})
target_link_libraries(engine PRIVATE whole_engine imgui)
set_target_properties(engine PROPERTIES SUFFIX .js)
target_link_options(engine PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,canvas -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,writeArrayToMemory,createContext
  # iOS refuses a large maximum.
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=2MB)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # A browser optimises a function only between its calls, so a long loop must not swallow what it calls.
  target_link_options(engine PRIVATE -Oz -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
  # Sorted by their names, like functions lie together, and the download is much smaller.
  target_link_options(engine PRIVATE --profiling-funcs)
  add_custom_command(TARGET engine POST_BUILD COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt engine.wasm
    --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals
    --enable-multivalue --enable-reference-types --reorder-functions-by-name -o engine.wasm)
else()
  target_link_options(engine PRIVATE -O1 -sASSERTIONS=0 --profiling-funcs)
endif()
