# Drawings, sounds, fonts and translations are kept beside the programs, in packs that src/base/assets.h opens.

if(ANDROID)
    set(NUMBERYARD_ASSETS ${PROJECT_BINARY_DIR}/app/android-package/assets)
elseif(APPLE AND NUMBERYARD_BUNDLE)
    set(NUMBERYARD_ASSETS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/numberyard.app/Contents/Resources)
else()
    set(NUMBERYARD_ASSETS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets)
endif()
add_custom_target(assets)

# numberyard_pack(NAME BASE FILES...): each file is known by its path from the folder BASE.
function(numberyard_pack name base)
    list(TRANSFORM ARGN REPLACE "(.+)" "<file alias=\"\\1\">${base}/\\1</file>" OUTPUT_VARIABLE entries)
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE files)
    list(JOIN entries "\n" entries)
    set(listing ${PROJECT_BINARY_DIR}/generated/${name}.qrc)
    file(CONFIGURE OUTPUT ${listing} @ONLY CONTENT "<RCC><qresource prefix=\"/assets\">\n@entries@\n</qresource></RCC>\n")
    set(pack ${NUMBERYARD_ASSETS}/${name}.rcc)
    # Uncompressed, so that only the pages in use are ever read. A browser has to fetch it whole, and the app
    # never opens the catalogues.
    set(compression --no-compress)
    if(EMSCRIPTEN OR name STREQUAL "catalogues")
        set(compression --compress-algo zlib --compress 9 --threshold 5)
    endif()
    # Renamed, since a running app has it mapped.
    add_custom_command(OUTPUT ${pack}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${NUMBERYARD_ASSETS}
        COMMAND Qt6::rcc --binary ${compression} --output ${pack}.new ${listing}
        COMMAND ${CMAKE_COMMAND} -E rename ${pack}.new ${pack}
        DEPENDS ${files} ${listing} VERBATIM)
    add_custom_target(pack_${name} DEPENDS ${pack})
    add_dependencies(assets pack_${name})
    set_property(TARGET assets APPEND PROPERTY NUMBERYARD_PACKS ${pack})
endfunction()

# numberyard_shaders(TARGET FILES...): compiled for every graphics API, and found under :/shaders.
function(numberyard_shaders target)
    find_program(NUMBERYARD_QSB qsb REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATHS ${QT_HOST_PATH} ${QT6_INSTALL_PREFIX} PATH_SUFFIXES ${QT6_INSTALL_BINS} lib/qt6/bin bin)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        set(compiled ${PROJECT_BINARY_DIR}/generated/${name}.qsb)
        add_custom_command(OUTPUT ${compiled}
            COMMAND ${NUMBERYARD_QSB} --batchable --glsl "100 es,120,150" --hlsl 50 --msl 12 -o ${compiled}
                ${CMAKE_CURRENT_SOURCE_DIR}/${file}
            DEPENDS ${file} VERBATIM)
        list(APPEND all ${compiled})
    endforeach()
    qt_add_resources(${target} shaders PREFIX /shaders BASE ${PROJECT_BINARY_DIR}/generated FILES ${all})
endfunction()
