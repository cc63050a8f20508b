numberyard_sources(sources .)
if(NOT EMSCRIPTEN)
    # It cannot be linked here, but it is plain Qt, so the compiler's warnings and the linters can see it.
    if(NUMBERYARD_TESTS)
        add_library(web_app OBJECT ${sources} ${PROJECT_SOURCE_DIR}/src/platform/host/web.cpp
            ${PROJECT_SOURCE_DIR}/src/platform/host/alphabet/web.cpp)
        target_link_libraries(web_app PRIVATE application)
        numberyard_precompile(web_app quick)
    endif()
    return()
endif()

if(NOT Qt6QmlTools_VERSION STREQUAL Qt6_VERSION)
    message(FATAL_ERROR "Qt ${Qt6_VERSION} cannot run QML that Qt ${Qt6QmlTools_VERSION} has compiled.")
endif()

qt_add_executable(numberyard ${sources})
target_link_libraries(numberyard PRIVATE application)
numberyard_precompile(numberyard quick)
add_dependencies(numberyard assets)
# A static Qt links the QML modules that it finds imported here.
set_target_properties(numberyard PROPERTIES QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
qt_import_qml_plugins(numberyard)
qt_import_plugins(numberyard INCLUDE_BY_TYPE sqldrivers Qt6::QSQLiteDriverPlugin
    EXCLUDE_BY_TYPE qmltooling tls imageformats iconengines networkinformation)
# A browser compiles each function when it is first called, and with it whatever has been inlined there.
target_link_options(numberyard PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40,--skip-pass=memory-packing)
target_link_options(numberyard PRIVATE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFETCH_SUPPORT_INDEXEDDB=0 -sMEMORY_GROWTH_LINEAR_STEP=8MB ${NUMBERYARD_WEB_LINKING})
