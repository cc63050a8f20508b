# Each part of the tour in each configuration is a test of its own. A covering few run by default: each
# configuration with one part, in rotation. The rest are labelled "exhaustive", for ./run test-all.

# add_part(NAME PART LABELS COMMAND...)
function(add_part name part labels)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS "product;tours;${part};${labels}"
        ENVIRONMENT "${environment};NUMBERYARD_TOUR=${part}")
endfunction()

set(table ${CMAKE_CURRENT_LIST_DIR}/configurations.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows)
list(POP_FRONT rows)
set(parts class ${NUMBERYARD_GAMES} home room journey pupil desk)
set(rotation ${parts})
foreach(row IN LISTS rows)
    string(REGEX MATCH "^[^,]+" configuration ${row})
    list(POP_FRONT rotation covering)
    list(APPEND rotation ${covering})
    foreach(part IN LISTS parts)
        set(label exhaustive)
        if(part STREQUAL covering)
            set(label)
        endif()
        # These begin with no class.
        if(NOT "${part} ${row}" MATCHES "^(class|room|pupil|desk) .*signedIn")
            add_part(tour-${part}-${configuration} ${part} "${label}"
                numberyard-tests tour_test everyScreenFits:${configuration})
        endif()
    endforeach()
endforeach()

foreach(id IN LISTS NUMBERYARD_GAMES)
    add_part(reference-${id} ${id} "" numberyard-tests reference_test)
endforeach()

# Mesa emulates OpenGL on a private X server.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(label)
    foreach(scale 1.5 1)
        set(on_gpu ${CMAKE_CURRENT_LIST_DIR}/on-opengl ${scale} $<TARGET_FILE:numberyard-tests>)
        add_part(gpu_test-${scale} home "opengl" ${on_gpu} gpu_test)
        foreach(id IN LISTS NUMBERYARD_GAMES)
            add_part(reference-${id}-opengl-${scale} ${id} "opengl;${label}" ${on_gpu} reference_test)
            set(label exhaustive)
        endforeach()
    endforeach()
endif()
