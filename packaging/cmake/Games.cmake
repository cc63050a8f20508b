# Reads src/games/list.txt and each game's manifest. docs/adding-a-game.md explains the fields.

set(list_of_games ${PROJECT_SOURCE_DIR}/src/games/list.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list_of_games})
file(STRINGS ${list_of_games} NUMBERYARD_GAMES)

# Sets ID_FIELD for each field, such as race_module. An array becomes a list.
function(numberyard_read_manifest id)
    set(path ${PROJECT_SOURCE_DIR}/src/games/${id}/manifest.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} json)
    string(JSON count LENGTH "${json}")
    foreach(place RANGE 1 ${count})
        math(EXPR place "${place} - 1")
        string(JSON field MEMBER "${json}" ${place})
        if(NOT field MATCHES "^(module|number|abacus|levels|optimised|worksheet|sounds|referenceScreens)$")
            message(FATAL_ERROR "${path} has an unknown field, \"${field}\".")
        endif()
        string(JSON value GET "${json}" ${field})
        string(REGEX REPLACE "[][\" \n]" "" value "${value}")
        string(REPLACE "," ";" value "${value}")
        set(${id}_${field} ${value} PARENT_SCOPE)
    endforeach()
endfunction()

foreach(id IN LISTS NUMBERYARD_GAMES)
    numberyard_read_manifest(${id})
    if(NOT ${id}_module OR NOT ${id}_number MATCHES "^[12]?[0-9]$" OR ${id}_number IN_LIST game_numbers)
        message(FATAL_ERROR "The manifest of ${id} needs a module, and a number under 30 that no other game has.")
    endif()
    list(APPEND game_numbers ${${id}_number})
endforeach()

# A game names no libraries itself, so it cannot name another game's.
function(numberyard_game id)
    set(folder games/${id})
    if(${id}_abacus)
        foreach(layer rules words model)
            set(abacus_${layer} abacus_${layer})
        endforeach()
    endif()
    # Its rules may have folders of their own.
    file(GLOB inner CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/rules/*)
    list(FILTER inner EXCLUDE REGEX "\\.")
    list(PREPEND inner ${folder}/rules)
    numberyard_library(${id}_rules "${inner}" learning ${abacus_rules})
    numberyard_library(${id}_words ${folder}/words ${id}_rules school_words ${abacus_words} Qt6::Core)
    numberyard_models(${id}_model ${folder}/model Numberyard.${${id}_module}.Model ${id}_words gamekit art kit_model
        DEPENDENCIES Numberyard.Art Numberyard.GameKit Numberyard.Kit.Model)
    if(${id}_worksheet)
        numberyard_library(${id}_paper ${folder}/paper ${id}_words print Qt6::Gui)
    endif()
    if(${id}_levels)
        numberyard_data(${id}_words ${id}/${${id}_levels})
    endif()
    foreach(file IN LISTS ${id}_optimised)
        numberyard_optimise(${folder}/${file})
    endforeach()
endfunction()

# numberyard_generate(TARGET SIGNATURE INCLUDES headers... ITEMS expressions...): writes a function in the
# namespace numberyard that returns those items as a list.
function(numberyard_generate target signature)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "INCLUDES;ITEMS")
    list(TRANSFORM arg_INCLUDES REPLACE "(.+)" "#include \"\\1\"")
    list(JOIN arg_INCLUDES "\n" includes)
    list(JOIN arg_ITEMS ",\n            " items)
    string(REGEX MATCH "[A-Za-z]+$" name ${signature})
    set(file ${PROJECT_BINARY_DIR}/generated/${name}.cpp)
    file(CONFIGURE OUTPUT ${file} @ONLY CONTENT [[
// Written by the build, from the games' manifests.
@includes@

namespace numberyard {

@signature@() {
    return {@items@};
}

} // namespace numberyard
]])
    target_sources(${target} PRIVATE ${file})
endfunction()
