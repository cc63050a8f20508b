find_package(Qt6 REQUIRED COMPONENTS Test)
# Only the platform interface can report a contact's size. It is a package of its own in newer Qt.
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

# For the checksums of the zips that the tests make.
if(TARGET zlibstatic)
    set(zlib zlibstatic)
else()
    set(zlib z)
endif()

numberyard_headers(tests Qt6::Quick Qt6::Test
    HEADERS ${quick_headers} <QQmlApplicationEngine> <QSignalSpy> <QTemporaryDir> <QTest> <QVariantAnimation>)

numberyard_headers(rule_tests Qt6::Test HEADERS ${core_headers} <QTest>)
include_directories(${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/tests)
# The environment of every suite.
set(environment "NUMBERYARD_SOURCE=${PROJECT_SOURCE_DIR};QTEST_FUNCTION_TIMEOUT=7200000")

# add_suites(PROGRAM LABEL FILES...): each is also labelled with its folders, so `-L squad` finds that game's.
function(add_suites program label)
    foreach(suite IN LISTS ARGN)
        cmake_path(GET suite STEM name)
        cmake_path(GET suite PARENT_PATH folders)
        string(REPLACE "/" ";" folders ${folders})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS "${label};${folders}" ENVIRONMENT "${environment}")
    endforeach()
endfunction()

# suite_program(NAME HEADERS SOURCES...)
function(suite_program name headers)
    qt_add_executable(${name} ${ARGN})
    numberyard_moc(${name})
    numberyard_precompile(${name} ${headers})
    # The suites are long and only call the product, so optimising them hard would just slow the build.
    target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
    # GCC takes a suite that is compiled with its whole folder for a header.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

numberyard_library(test_support support learning Qt6::Test)
numberyard_library(test_devices devices server test_support Qt6::Core)

# Qt Quick's threads cannot be checked unless Qt itself is built with this sanitizer.
if(NUMBERYARD_SANITIZE STREQUAL "thread")
    set(suites gamekit/worker_test.cpp records/records_test.cpp sync/hub_threads_test.cpp)
    suite_program(numberyard-thread-tests tests plain_main.cpp ${suites})
    target_link_libraries(numberyard-thread-tests PRIVATE test_devices photon_rules Qt6::Quick)
    list(APPEND environment TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/threads/suppressions.txt)
    add_suites(numberyard-thread-tests threads ${suites})
    return()
endif()

foreach(id IN LISTS NUMBERYARD_GAMES)
    list(APPEND words ${id}_words)
    list(APPEND rule_folders games/${id}/rules)
    list(APPEND window_folders games/${id}/window)
    list(APPEND bench_folders games/${id}/bench)
    list(TRANSFORM ${id}_referenceScreens REPLACE "(.+)" "\"\\1\"" OUTPUT_VARIABLE screens)
    list(JOIN screens ", " screens)
    list(APPEND tours "{\"${id}\", test::${id}Tour, {${screens}}}")
    list(APPEND scenes "test::${id}Scenes()")
    string(APPEND tour_functions "void ${id}Tour(AppFixture& app, const Visit& visit);\n")
    string(APPEND scene_functions "std::vector<Scene> ${id}Scenes();\n")
endforeach()
set(header "#pragma once\n#include \"@include@\"\nnamespace numberyard::test {\n@functions@}\n")
foreach(kind tour scene)
    set(functions "${${kind}_functions}")
    string(REPLACE "tour" "window/tour.h" include ${kind})
    string(REPLACE "scene" "bench/scene.h" include ${include})
    file(CONFIGURE OUTPUT generated/game_${kind}s.h @ONLY CONTENT "${header}")
endforeach()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
set(rule_suites ${suites})
list(FILTER rule_suites INCLUDE REGEX "(^core|^learning|/rules)/")
list(REMOVE_ITEM suites ${rule_suites})

# The rules and their words, with no window and no records, so that a changed rule is tested in seconds.
numberyard_library(test_oracles "${rule_folders}" ${words} EXCEPT "_test\\.cpp$")
suite_program(numberyard-rule-tests rule_tests plain_main.cpp ${rule_suites})
target_link_libraries(numberyard-rule-tests PRIVATE test_support test_oracles abacus_words)
add_suites(numberyard-rule-tests rules ${rule_suites})

# The invented school: its year of play alone, and then as records.
numberyard_library(test_demo_year demo/year test_oracles)
numberyard_library(test_demo demo test_demo_year test_devices policy race_model Qt6::Core EXCEPT "_test\\.cpp$")
qt_add_executable(numberyard-demo demo/program/main.cpp)
target_link_libraries(numberyard-demo PRIVATE test_demo)
numberyard_precompile(numberyard-demo core)

numberyard_library(test_window "window;${window_folders}" application process test_demo Qt6::Quick Qt6::Test
    Qt6::GuiPrivate EXCEPT "_test\\.cpp$")
numberyard_generate(test_window "QList<test::TourPart> toursOfGames" INCLUDES generated/game_tours.h ITEMS ${tours})

numberyard_library(test_simulation simulation test_devices Qt6::Core)
qt_add_executable(numberyard-simulate simulate/main.cpp)
target_link_libraries(numberyard-simulate PRIVATE test_simulation)
numberyard_precompile(numberyard-simulate core)

numberyard_sources(sources load)
qt_add_executable(numberyard-load ${sources})
target_link_libraries(numberyard-load PRIVATE server)
numberyard_precompile(numberyard-load core)

numberyard_sources(sources sheets)
qt_add_executable(numberyard-sheets ${sources})
target_link_libraries(numberyard-sheets PRIVATE kit_drawing languages)
add_dependencies(numberyard-sheets assets)
numberyard_precompile(numberyard-sheets core)

suite_program(numberyard-tests tests main.cpp ${suites})
target_link_libraries(numberyard-tests PRIVATE test_window test_simulation ${zlib} ${CMAKE_DL_LIBS})
# Some suites run the programs.
add_dependencies(numberyard-tests numberyard numberyard-cli numberyard-server)
list(REMOVE_ITEM suites tours/tour_test.cpp tours/reference_test.cpp ui/art/gpu_test.cpp platform/speakers_test.cpp)
add_suites(numberyard-tests product ${suites})
include(tours/Tours.cmake)
# The suites of the hub and of the server run again, with their records in PostgreSQL.
foreach(name exchange safety rulings browser group_privacy server visits schools)
    add_test(NAME ${name}_on_postgres COMMAND numberyard-tests ${name}_test)
    set_tests_properties(${name}_on_postgres PROPERTIES LABELS "product;postgres" ENVIRONMENT "${environment};NUMBERYARD_HUB=postgres")
endforeach()

add_test(NAME every_station_every_way COMMAND numberyard-tests every_station_test)
set_tests_properties(every_station_every_way PROPERTIES LABELS "product;exhaustive"
    ENVIRONMENT "${environment};NUMBERYARD_EVERY_STATION=1")

add_test(NAME arrows_test COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src/gamekit -DALLOWED=gamekit,core
    -P ${PROJECT_SOURCE_DIR}/packaging/cmake/CheckArrows.cmake)
set_tests_properties(arrows_test PROPERTIES PASS_REGULAR_EXPRESSION "may not use[ \n]+records")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_suites(numberyard-tests product platform/speakers_test.cpp)
    add_library(numberyard-disk-shim MODULE disk/shim.cpp)
    set_target_properties(numberyard-disk-shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    # It is called before a sanitizer has started.
    target_compile_options(numberyard-disk-shim PRIVATE -fno-sanitize=all)
    target_link_options(numberyard-disk-shim PRIVATE -fno-sanitize=all)
    add_dependencies(numberyard-tests numberyard-disk-shim)
    set_property(TEST disk_wait_test APPEND PROPERTY ENVIRONMENT
        "LD_PRELOAD=$<TARGET_FILE:numberyard-disk-shim>;ASAN_OPTIONS=verify_asan_link_order=0")
endif()
# Thousands of simulated games each, which ./run test-rules leaves to ./run test.
set_property(TEST fairness_test solver_test APPEND PROPERTY LABELS slow)
# The longest go first, so that the cores finish together.
set_tests_properties(fairness_test failing_disk_test race_play_test race_looks_test soroban_play_test PROPERTIES COST 100)

set(shots_folders shots)
set(soak_folders soak)
list(APPEND bench_folders bench)
foreach(tool shots bench soak)
    numberyard_sources(sources ${${tool}_folders})
    qt_add_executable(numberyard-${tool} ${sources})
    target_link_libraries(numberyard-${tool} PRIVATE test_window)
    add_dependencies(numberyard-${tool} assets)
    numberyard_precompile(numberyard-${tool} tests)
endforeach()
numberyard_generate(numberyard-bench "std::vector<std::vector<test::Scene>> scenesOfGames"
    INCLUDES generated/game_scenes.h ITEMS ${scenes})
# It counts uploads by standing in for one of OpenGL's functions.
set_target_properties(numberyard-bench PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(numberyard-bench PRIVATE ${CMAKE_DL_LIBS})

# Compiled in every build, so that they are linted and cannot rot. Only Clang can link them.
function(numberyard_fuzzer name)
    add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PUBLIC ${ARGN})
    if(NUMBERYARD_FUZZ)
        add_executable(numberyard-fuzz-${name})
        target_link_libraries(numberyard-fuzz-${name} PRIVATE fuzz_${name})
        target_link_options(numberyard-fuzz-${name} PRIVATE -fsanitize=fuzzer)
    endif()
endfunction()
numberyard_fuzzer(equation algebra_words test_oracles)
numberyard_fuzzer(roster_text roster)
numberyard_fuzzer(roster_sheets roster ${zlib})
numberyard_fuzzer(protocol wire)
