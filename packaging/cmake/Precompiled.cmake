# Reading Qt's headers and instantiating its templates is most of the compiling. So the headers are read once for
# all targets, and each folder can be compiled as one file. `./run lint --plain` still finds a missing include.

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")

# A browser has to fetch and check every byte of the program. There, each call that may throw goes by way of
# JavaScript, which is large and slow, so models and views leave catching to the libraries below them.
function(numberyard_shrink target headers)
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE $<$<STREQUAL:${headers},quick>:-fno-exceptions>)
    elseif(NOT MSVC AND headers STREQUAL "quick")
        # Their time is spent in Qt.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
    endif()
endfunction()

# numberyard_headers(NAME LIBRARIES... HEADERS headers...)
function(numberyard_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEADERS)
    add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${name} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    target_precompile_headers(precompiled_${name} PRIVATE ${arg_HEADERS})
    numberyard_shrink(precompiled_${name} ${name})
endfunction()

# numberyard_precompile(TARGET NAME)
function(numberyard_precompile target headers)
    if(NUMBERYARD_UNITY AND NOT target MATCHES "_views$|plugin")
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${folder} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endif()
    # Other compilers insist on the very same definitions in every target that shares a header.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_precompile_headers(${target} REUSE_FROM precompiled_${headers})
        # For ccache.
        target_compile_options(${target} PRIVATE -fpch-preprocess)
    elseif(EMSCRIPTEN)
        target_precompile_headers(${target} REUSE_FROM precompiled_${headers})
    endif()
    numberyard_shrink(${target} ${headers})
endfunction()

set(core_headers <algorithm> <functional> <map> <memory> <optional> <ranges> <variant> <vector>
    <QCoreApplication> <QDateTime> <QFile> <QJsonArray> <QJsonObject> <QTimer> <QUrl> <QVariant>)
set(quick_headers ${core_headers}
    <QAbstractListModel> <QGuiApplication> <QQmlEngine> <QQuickItem> <QQuickWindow>)
numberyard_headers(core Qt6::Core HEADERS ${core_headers})
numberyard_headers(quick Qt6::Quick HEADERS ${quick_headers})
