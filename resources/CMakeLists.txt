# Uncompressed, so that only the pages in use are ever read into memory.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.wav)
qt_add_resources(application art PREFIX /resources OPTIONS --no-compress FILES ${files})

find_file(NUMBERYARD_FONT Andika-Bold.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
          /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
    PATH_SUFFIXES truetype/andika sil-andika-fonts TTF
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT NUMBERYARD_FONT)
    message(FATAL_ERROR "The Andika font is missing. Install it (fonts-sil-andika on Debian), "
                        "or pass -DNUMBERYARD_FONT=path/to/Andika-Bold.ttf.")
endif()
set_source_files_properties(${NUMBERYARD_FONT} PROPERTIES QT_RESOURCE_ALIAS Andika-Bold.ttf)
qt_add_resources(application fonts PREFIX /fonts OPTIONS --no-compress FILES ${NUMBERYARD_FONT})
