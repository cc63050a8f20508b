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

numberyard_library(test_devices devices school Qt6::Core)
target_include_directories(test_devices PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# Qt Quick's threads cannot be checked unless Qt itself is built with this sanitizer.
if(NUMBERYARD_SANITIZE STREQUAL "thread")
    add_executable(numberyard-thread-tests threads/main.cpp support/files.cpp support/suite.cpp
        base/worker_test.cpp records/records_test.cpp)
    numberyard_moc(numberyard-thread-tests)
    numberyard_precompile(numberyard-thread-tests tests)
    target_include_directories(numberyard-thread-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
    target_link_libraries(numberyard-thread-tests PRIVATE test_devices photon_rules Qt6::Quick Qt6::Test)
    foreach(name worker_test records_test)
        add_test(NAME ${name} COMMAND numberyard-thread-tests ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "NUMBERYARD_SOURCE=${PROJECT_SOURCE_DIR};TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/threads/suppressions.txt")
    endforeach()
    return()
endif()

numberyard_library(test_oracles oracles algebra_rules race_rules)
target_include_directories(test_oracles PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
numberyard_library(test_support support application squad_rules test_devices test_oracles Qt6::Test Qt6::GuiPrivate)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

numberyard_library(test_simulation simulation test_devices Qt6::Core)
qt_add_executable(numberyard-simulate simulate/main.cpp)
target_link_libraries(numberyard-simulate PRIVATE test_simulation)
numberyard_precompile(numberyard-simulate core)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
qt_add_executable(numberyard-tests main.cpp ${suites})
numberyard_moc(numberyard-tests)
numberyard_precompile(numberyard-tests tests)
target_link_libraries(numberyard-tests PRIVATE test_support test_simulation algebra_words roster ${zlib} ${CMAKE_DL_LIBS})
# The suites are long and only call the product, so optimising them hard would just slow the build.
target_compile_options(numberyard-tests PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
# Some suites run the two programs.
add_dependencies(numberyard-tests numberyard numberyard-cli)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND numberyard-tests ${name})
    cmake_path(GET suite PARENT_PATH folder)
    cmake_path(GET folder FILENAME label)
    set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT
        "NUMBERYARD_SOURCE=${PROJECT_SOURCE_DIR};QTEST_FUNCTION_TIMEOUT=7200000")
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(numberyard-disk-shim MODULE disk/shim.cpp)
    set_target_properties(numberyard-disk-shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    # It is called before a sanitizer has started.
    target_compile_options(numberyard-disk-shim PRIVATE -fno-sanitize=all)
    target_link_options(numberyard-disk-shim PRIVATE -fno-sanitize=all)
    add_dependencies(numberyard-tests numberyard-disk-shim)
    set_property(TEST disk_wait_test APPEND PROPERTY ENVIRONMENT
        "LD_PRELOAD=$<TARGET_FILE:numberyard-disk-shim>;ASAN_OPTIONS=verify_asan_link_order=0")
endif()
# The longest go first, so that the cores finish together.
set_tests_properties(layout_test large_text_test PROPERTIES COST 400)
set_tests_properties(fairness_test race_play_test race_looks_test soroban_play_test PROPERTIES COST 100)

foreach(tool shots bench soak)
    numberyard_sources(sources ${tool})
    qt_add_executable(numberyard-${tool} ${sources})
    target_link_libraries(numberyard-${tool} PRIVATE test_support)
    numberyard_precompile(numberyard-${tool} tests)
endforeach()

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
