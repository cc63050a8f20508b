# Language, warnings and the compiler cache, for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_OBJCXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${NUMBERYARD_WERROR})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiplication would make a seed give another race on another processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -ffp-contract=off)
endif()

# A launch maps most of the program into memory, so it is kept small. -O3 would add a fifth, for no speed.
if(NOT MSVC AND NOT EMSCRIPTEN)
    add_compile_options("$<$<CONFIG:Release>:-O2;-ffunction-sections;-fdata-sections>")
    add_link_options($<$<CONFIG:Release>:$<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip,LINKER:--gc-sections>>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options($<$<CONFIG:Release>:-fno-semantic-interposition>)
endif()

if(EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    add_compile_options(-fexceptions $<$<COMPILE_LANGUAGE:CXX>:-Oz>)
    add_link_options(-fexceptions)
endif()

if(NUMBERYARD_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    set(NUMBERYARD_SANITIZE address,undefined)
endif()
if(NUMBERYARD_SANITIZE)
    add_compile_options(-fsanitize=${NUMBERYARD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${NUMBERYARD_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With relative paths, a second clone finds the first one's results. The next two spare a miss from
    # preprocessing the file and from hashing the precompiled headers, which would add half to its time.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
