# Makes the target numberyard an Android package. Qt runs androiddeployqt and Gradle from these properties.

if(Qt6_VERSION VERSION_LESS 6.10)
    message(FATAL_ERROR "Android needs Qt 6.10 or later, for API 36 and 16 KB pages. This is Qt ${Qt6_VERSION}.")
endif()
if(NOT EXISTS "${NUMBERYARD_SUPPLIES}/licences")
    message(FATAL_ERROR "Set NUMBERYARD_SUPPLIES to the folder that \"./run package supplies\" makes.")
endif()

# Each further processor is configured as a project of its own, which inherits only these.
set(QT_ANDROID_MULTI_ABI_FORWARD_VARS NUMBERYARD_SUPPLIES NUMBERYARD_WEB_APP NUMBERYARD_TESTS NUMBERYARD_WERROR NUMBERYARD_SYSTEM_LIBRARIES
    FETCHCONTENT_SOURCE_DIR_ZLIB FETCHCONTENT_SOURCE_DIR_LIBZIP FETCHCONTENT_SOURCE_DIR_UCHARDET
    FETCHCONTENT_SOURCE_DIR_LIBSODIUM FETCHCONTENT_SOURCE_DIR_QRCODEGEN CACHE INTERNAL "")

# Qt takes one folder, and the licences are not in the source tree.
set(android_package ${CMAKE_CURRENT_BINARY_DIR}/android-package)
file(GLOB_RECURSE android_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/package/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${android_files})
file(REMOVE_RECURSE ${android_package})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/package/ DESTINATION ${android_package})
file(COPY ${NUMBERYARD_SUPPLIES}/licences DESTINATION ${android_package}/assets)

# Android upgrades only to a greater number.
math(EXPR android_version
    "${PROJECT_VERSION_MAJOR} * 1000000 + ${PROJECT_VERSION_MINOR} * 1000 + ${PROJECT_VERSION_PATCH}")

set_target_properties(numberyard PROPERTIES
    QT_ANDROID_PACKAGE_SOURCE_DIR ${android_package}
    QT_ANDROID_PACKAGE_NAME org.numberyard.app
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_ANDROID_VERSION_CODE ${android_version}
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_TARGET_SDK_VERSION 36
    QT_ANDROID_COMPILE_SDK_VERSION 36
    # Qt takes only the property. The variable alone would leave it with no build tools at all.
    QT_ANDROID_SDK_BUILD_TOOLS_REVISION "${QT_ANDROID_SDK_BUILD_TOOLS_REVISION}"
    # Searched for imports, to find which of Qt's QML modules to carry. The target itself has no QML.
    QT_QML_ROOT_PATH "${PROJECT_SOURCE_DIR}/qml;${CMAKE_CURRENT_LIST_DIR}/qml")
qt_add_resources(numberyard system_picker PREFIX /android BASE ${CMAKE_CURRENT_LIST_DIR}/qml
    FILES ${CMAKE_CURRENT_LIST_DIR}/qml/SystemPicker.qml)

# Naming the system's media backend leaves FFmpeg out. It cannot go too: Qt's loader would still ask for it.
qt_import_plugins(numberyard
    INCLUDE Qt6::QSvgPlugin
    INCLUDE_BY_TYPE multimedia Qt6::QAndroidMediaPlugin
    INCLUDE_BY_TYPE sqldrivers Qt6::QSQLiteDriverPlugin
    EXCLUDE_BY_TYPE qmltooling tls)
