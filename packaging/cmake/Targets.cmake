# The three kinds of target. A library takes every source file in its folder.

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

function(numberyard_sources out folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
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

# numberyard_library(NAME FOLDER [LIBRARIES...]): it can use Qt only if it links to Qt.
function(numberyard_library name folder)
    numberyard_sources(sources ${folder})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(ARGN MATCHES "Qt6::")
        numberyard_moc(${name})
        if(ARGN MATCHES "Qt6::Test")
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

# numberyard_data(NAME FOLDER): the text files of resources/FOLDER. They go into a library rather than
# with the art, because the command line needs them too.
function(numberyard_data name folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB files CONFIGURE_DEPENDS ${base}/${folder}/*.txt)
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
    numberyard_precompile(${name}plugin_init core)
    set_property(GLOBAL APPEND PROPERTY NUMBERYARD_QML_PLUGINS ${name}plugin)
endfunction()

# numberyard_models(NAME FOLDER URI [LIBRARIES...] [DEPENDENCIES uri...]): a library that QML can import.
function(numberyard_models name folder uri)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" DEPENDENCIES)
    numberyard_library(${name} ${folder} Qt6::Qml ${arg_UNPARSED_ARGUMENTS})
    # The generated registration includes headers by their bare names.
    target_include_directories(${name} PRIVATE ${folder})
    numberyard_add_module(${name} ${uri} DEPENDENCIES QtQuick ${arg_DEPENDENCIES})
endfunction()

# numberyard_views(NAME URI [IMPORTS uri...]): every QML file in the calling folder.
function(numberyard_views name uri)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
    foreach(file IN LISTS files)
        file(STRINGS ${file} singleton REGEX "^pragma Singleton")
        if(singleton)
            set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
        endif()
    endforeach()
    add_library(${name} STATIC)
    # Each file's bytecode is a C++ file, nearly all of whose compiling is Qt's headers.
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(${name} PRIVATE Qt6::Quick)
    numberyard_precompile(${name} quick)
    numberyard_add_module(${name} ${uri} QML_FILES ${files} ${ARGN})
endfunction()
