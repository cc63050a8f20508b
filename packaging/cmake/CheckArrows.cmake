# Fails if a file in FOLDER uses a part of the project that is not in ALLOWED, a list with commas. For C++ the
# parts are folders, and for QML they are modules.
#
#     cmake -DFOLDER=... -DALLOWED=core,learning -P CheckArrows.cmake

cmake_minimum_required(VERSION 3.25)
string(REPLACE "," ";" allowed "${ALLOWED}")
file(GLOB layers RELATIVE ${CMAKE_CURRENT_LIST_DIR}/../../src ${CMAKE_CURRENT_LIST_DIR}/../../src/*)
list(JOIN layers "|" layers)

file(GLOB files ${FOLDER}/*.cpp ${FOLDER}/*.h ${FOLDER}/*.mm ${FOLDER}/*.qml)
foreach(file IN LISTS files)
    file(STRINGS ${file} lines REGEX "^ *(# *include *(\"|<(${layers}|app|\\.\\.)/)|import (Numberyard|\"))")
    foreach(line IN LISTS lines)
        if(line MATCHES "^import Numberyard\\.([A-Za-z]+)")
            set(part ${CMAKE_MATCH_1})
        elseif(line MATCHES "[\"<]([^\">]*)/[^/\">]*[\">]")
            set(part ${CMAKE_MATCH_1})
        else()
            set(part "a file with no folder")
        endif()
        if(NOT part IN_LIST allowed)
            message(SEND_ERROR "${file} may not use ${part}:\n  ${line}\nSee the arrows in docs/architecture.md.")
        endif()
    endforeach()
endforeach()
