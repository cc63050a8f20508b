# Reading Qt's headers is most of the compiling, so they are read once for all targets. clang-tidy runs
# without them, and so still finds a missing include.

set(core_headers <algorithm> <functional> <map> <memory> <optional> <ranges> <variant> <vector>
    <QCoreApplication> <QDateTime> <QFile> <QJsonArray> <QJsonObject> <QTimer> <QUrl> <QVariant>)
set(quick_headers ${core_headers}
    <QAbstractListModel> <QFutureWatcher> <QGuiApplication> <QQmlEngine> <QQuickItem> <QQuickWindow> <QThread>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(module Core Quick)
    string(TOLOWER ${module} name)
    add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${name} PRIVATE Qt6::${module})
    target_precompile_headers(precompiled_${name} PRIVATE ${${name}_headers})
endforeach()

# numberyard_precompile(TARGET core|quick)
function(numberyard_precompile target headers)
    # Other compilers insist on the very same definitions in every target that shares a header.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_precompile_headers(${target} REUSE_FROM precompiled_${headers})
        # For ccache.
        target_compile_options(${target} PRIVATE -fpch-preprocess)
    endif()
endfunction()
