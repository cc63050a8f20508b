# The libraries other than Qt: the system's package where there is one, or else a pinned source, linked
# statically. To build without a network, set FETCHCONTENT_SOURCE_DIR_<NAME> to an unpacked copy.
# This comes before Compiler.cmake, whose warnings are not for other people's code.

include(FetchContent)
option(NUMBERYARD_SYSTEM_LIBRARIES "Use the system's own copy of each library that it has" ON)

# numberyard_find(TARGET HEADER LIBRARY): makes the target if the system has both.
function(numberyard_find target header library)
    if(NOT NUMBERYARD_SYSTEM_LIBRARIES)
        return()
    endif()
    find_path(${library}_INCLUDE ${header} PATH_SUFFIXES ${library} qrcodegen)
    find_library(${library}_LIBRARY ${library})
    if(${library}_INCLUDE AND ${library}_LIBRARY)
        add_library(${target} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(${target} PROPERTIES
            IMPORTED_LOCATION ${${library}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE})
    endif()
endfunction()

# numberyard_fetch(NAME URL SHA256 [OPTIONS_TO_TURN_OFF...])
function(numberyard_fetch name url hash)
    foreach(unwanted BUILD_SHARED_LIBS ${ARGN})
        set(${unwanted} OFF)
    endforeach()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    # There is no such folder, which leaves the adding to us, so that nothing of it is installed.
    FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${hash} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    add_subdirectory(${${name}_SOURCE_DIR} ${${name}_BINARY_DIR} EXCLUDE_FROM_ALL SYSTEM)
endfunction()

numberyard_find(libzip::zip zip.h zip)
if(NOT TARGET libzip::zip)
    enable_language(C)
    numberyard_fetch(zlib https://zlib.net/fossils/zlib-1.3.1.tar.gz
        9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23 ZLIB_BUILD_EXAMPLES)
    # Where there are no shared libraries, its two would have one name.
    set_target_properties(zlib PROPERTIES OUTPUT_NAME unused)
    # What libzip finds when it asks for zlib.
    file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config.cmake "add_library(ZLIB::ZLIB ALIAS zlibstatic)\n")
    file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
    numberyard_fetch(libzip https://libzip.org/download/libzip-1.11.3.tar.xz
        9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b
        ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
        ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
    # Later calls may want the zlib that Qt was built with.
    file(REMOVE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/zlib-config.cmake)
endif()

numberyard_find(uchardet::libuchardet uchardet.h uchardet)
if(NOT TARGET uchardet::libuchardet)
    enable_language(C)
    numberyard_fetch(uchardet https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.8.tar.xz
        e97a60cfc00a1c147a674b097bb1422abd9fa78a2d9ce3f3fdcc2e78a34ac5f0 BUILD_BINARY CHECK_SSE2)
    add_library(uchardet::libuchardet ALIAS libuchardet)
endif()

numberyard_find(sodium::sodium sodium.h sodium)
if(NOT TARGET sodium::sodium)
    enable_language(C)
    # It has no CMake of its own. With nothing configured it uses its portable code, which is quick enough.
    FetchContent_Declare(libsodium URL https://github.com/jedisct1/libsodium/archive/1.0.18.tar.gz
        URL_HASH SHA256=d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
    FetchContent_MakeAvailable(libsodium)
    file(GLOB_RECURSE sources ${libsodium_SOURCE_DIR}/src/libsodium/*.c)
    configure_file(${libsodium_SOURCE_DIR}/builds/msvc/version.h ${libsodium_BINARY_DIR}/sodium/version.h COPYONLY)
    add_library(sodium STATIC EXCLUDE_FROM_ALL ${sources})
    set_target_properties(sodium PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(sodium SYSTEM PUBLIC ${libsodium_SOURCE_DIR}/src/libsodium/include ${libsodium_BINARY_DIR}
        ${libsodium_SOURCE_DIR}/src/libsodium/include/sodium PRIVATE ${libsodium_BINARY_DIR}/sodium)
    target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1)
    add_library(sodium::sodium ALIAS sodium)
endif()

numberyard_find(qrcodegen::qrcodegen qrcodegen.hpp qrcodegencpp)
if(NOT TARGET qrcodegen::qrcodegen)
    FetchContent_Declare(qrcodegen URL https://github.com/nayuki/QR-Code-generator/archive/v1.8.0.tar.gz
        URL_HASH SHA256=2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60)
    FetchContent_MakeAvailable(qrcodegen)
    add_library(qrcodegen STATIC EXCLUDE_FROM_ALL ${qrcodegen_SOURCE_DIR}/cpp/qrcodegen.cpp)
    set_target_properties(qrcodegen PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE_DIR}/cpp)
    add_library(qrcodegen::qrcodegen ALIAS qrcodegen)
endif()
