# The three kinds of target. A library takes every source file in its folder.

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

# A library is compiled without waiting for those that it links to.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)

function(numberyard_sources out)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE bodies)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB sources CONFIGURE_DEPENDS ${bodies} ${headers})
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# CMake 3.25 does not run moc again when a file joins a target, unless its timestamp is removed.
function(numberyard_moc name)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    get_target_property(sources ${name} SOURCES)
    if(NOT sources STREQUAL "${NUMBERYARD_SOURCES_${name}}")
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
        set(NUMBERYARD_SOURCES_${name} "${sources}" CACHE INTERNAL "")
    endif()
endfunction()

# Makes the target fail to build if a file in the folder uses anything else of the project's.
function(numberyard_keep_to target folder allowed)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/*.mm ${folder}/*.qml)
    list(JOIN allowed "," allowed)
    string(MD5 key ${folder})
    set(stamp ${PROJECT_BINARY_DIR}/generated/arrows-${key}.stamp)
    set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/CheckArrows.cmake)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DALLOWED=${allowed} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${files} ${script} COMMENT "Checking what ${target} uses" VERBATIM)
    target_sources(${target} PRIVATE ${stamp})
endfunction()

# numberyard_check_includes(NAME FOLDERS LIBRARIES...): these folders of src may include from each other, and from
# whatever those libraries may. A library must be defined before it is used, so no arrow can point back.
function(numberyard_check_includes name folders)
    set(allowed)
    foreach(folder IN LISTS folders)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE part)
        list(APPEND allowed ${part})
    endforeach()
    list(FILTER ARGN EXCLUDE REGEX "::")
    foreach(library IN LISTS ARGN)
        if(NOT TARGET ${library})
            message(FATAL_ERROR "${name} may not use ${library}, which does not lie below it.")
        endif()
        get_target_property(theirs ${library} NUMBERYARD_FOLDERS)
        list(APPEND allowed ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${name} PROPERTIES NUMBERYARD_FOLDERS "${allowed}")
    foreach(folder IN LISTS folders)
        numberyard_keep_to(${name} ${folder} "${allowed}")
    endforeach()
endfunction()

# numberyard_library(NAME FOLDERS [LIBRARIES...] [EXCEPT regex]): it can use Qt only if it links to Qt.
function(numberyard_library name folders)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" EXCEPT "")
    set(ARGN ${arg_UNPARSED_ARGUMENTS})
    list(TRANSFORM folders PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    numberyard_sources(sources ${folders})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL ${PROJECT_SOURCE_DIR}/src)
        numberyard_check_includes(${name} "${folders}" ${ARGN})
    endif()
    if(ARGN MATCHES "Qt6::")
        numberyard_moc(${name})
        if(ARGN MATCHES "Qt6::Quick;Qt6::Test")
            numberyard_precompile(${name} tests)
        elseif(ARGN MATCHES "Qt6::Q(ml|uick)")
            numberyard_precompile(${name} quick)
        else()
            numberyard_precompile(${name} core)
        endif()
    elseif(NUMBERYARD_COVERAGE)
        target_compile_options(${name} PRIVATE --coverage -O1)
        target_link_options(${name} INTERFACE --coverage)
    else()
        # Simulations and solvers are too slow to test unoptimised.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)
    endif()
endfunction()

# For a file that visits every pixel, which unoptimised would be most of the window tests' time.
function(numberyard_optimise file)
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# numberyard_data(NAME FOLDER): the text files of resources/FOLDER. Levels are part of the rules, so they go into
# a library rather than with the assets.
function(numberyard_data name folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*.txt)
    qt_add_resources(${name} ${name}_data PREFIX /resources BASE ${base} FILES ${files})
endfunction()

function(numberyard_add_module name uri)
    # Optimised builds carry bytecode, for a quick launch. Compiling on to C++ would take minutes, and
    # would ship other code than the tests run.
    set_target_properties(${name} PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    if(CMAKE_BUILD_TYPE STREQUAL "Debug")
        set(no_cachegen NO_CACHEGEN)
    endif()
    qt_add_qml_module(${name} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml ${no_cachegen} ${ARGN})
    target_link_libraries(${name}plugin PRIVATE Qt6::Quick)
    numberyard_precompile(${name}plugin quick)
    # It takes the plugin's options, which do not suit the core headers where it is made small.
    if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT EMSCRIPTEN)
        numberyard_precompile(${name}plugin_init core)
    endif()
    set_property(GLOBAL APPEND PROPERTY NUMBERYARD_QML_PLUGINS ${name}plugin)
endfunction()

# numberyard_models(NAME FOLDER URI [LIBRARIES...] [DEPENDENCIES uri...]): a library that QML can import.
function(numberyard_models name folder uri)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" DEPENDENCIES)
    numberyard_library(${name} "${folder}" Qt6::Qml ${arg_UNPARSED_ARGUMENTS})
    # The generated registration includes headers by their bare names.
    target_include_directories(${name} PRIVATE ${folder})
    numberyard_add_module(${name} ${uri} DEPENDENCIES QtQuick ${arg_DEPENDENCIES})
endfunction()

# numberyard_views(FOLDER [IMPORTS uri...]): the module of a folder of qml, and one for each folder within it.
# They may import their own models, and the modules that all share.
function(numberyard_views folder)
    string(REPLACE "/" "." uri Numberyard/${folder})
    string(REPLACE "/" "_" name ${folder}_views)
    string(TOLOWER ${name} name)
    string(REGEX MATCH "^[^/]+" own ${folder})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    file(GLOB inner CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${path}/*)
    foreach(each IN LISTS inner)
        if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${each})
            numberyard_views(${each})
        endif()
    endforeach()
    file(GLOB files CONFIGURE_DEPENDS ${path}/*.qml)
    # A browser gets a game's bytecode after home is up, in a pack that app/web/packed_views.cpp reads.
    set(pack)
    set(units)
    if(EMSCRIPTEN AND folder IN_LIST NUMBERYARD_GAME_MODULES)
        set(pack ${name})
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${pack}/${folder})
    endif()
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
        if(EMSCRIPTEN)
            # Its bytecode is all that is run, and each byte has to be downloaded.
            set_source_files_properties(${file} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
        endif()
        if(pack)
            set_source_files_properties(${file} PROPERTIES QT_QML_SKIP_CACHEGEN TRUE)
            list(APPEND units ${pack}/${folder}/${alias}c)
            add_custom_command(OUTPUT ${pack}/${folder}/${alias}c DEPENDS ${file} VERBATIM
                COMMAND Qt6::qmlcachegen --only-bytecode -o ${pack}/${folder}/${alias}c ${file})
        endif()
        file(STRINGS ${file} singleton REGEX "^pragma Singleton")
        if(singleton)
            set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
        endif()
    endforeach()
    if(pack)
        numberyard_pack(${pack} ${CMAKE_CURRENT_BINARY_DIR} ${units})
    endif()
    add_library(${name} STATIC)
    # Each file's bytecode is a C++ file, nearly all of whose compiling is Qt's headers.
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${name} PRIVATE Qt6::Quick)
    numberyard_precompile(${name} quick)
    if(own MATCHES "^(Shell|Teacher)$")
        list(APPEND own Room)
    endif()
    numberyard_keep_to(${name} ${path} "${own};Ui;Abacus;Kit;Art;Input;Loading;GameKit")
    numberyard_add_module(${name} ${uri} QML_FILES ${files} ${ARGN})
endfunction()
