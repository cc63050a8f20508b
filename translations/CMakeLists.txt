# Plain commands, because qt_add_translations changed its arguments between the supported versions.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/numberyard_(.*)\\.ts" "language-\\1" name ${source})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}/words.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    numberyard_pack(${name} ${CMAKE_CURRENT_BINARY_DIR} ${name}/words.qm)
endforeach()

# What a school starts from, to correct a translation.
if(NOT EMSCRIPTEN AND NOT ANDROID)
    foreach(source IN LISTS sources)
        cmake_path(GET source FILENAME name)
        list(APPEND catalogues catalogues/${name})
        add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/catalogues/${name}
            COMMAND ${CMAKE_COMMAND} -E copy ${source} catalogues/${name} DEPENDS ${source})
    endforeach()
    numberyard_pack(catalogues ${CMAKE_CURRENT_BINARY_DIR} ${catalogues})
endif()

# English needs a catalogue only for its plurals.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/numberyard_en.ts)
list(REMOVE_ITEM sources ${english})
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -extensions cpp,h,mm,qml -pluralonly app qml src -ts ${english}
    COMMAND Qt6::lupdate -silent -locations none -no-obsolete -extensions cpp,h,mm,qml app qml src -ts ${sources}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
