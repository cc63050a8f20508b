# Uncompressed, so that only the pages in use are ever read into memory.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.wav)
qt_add_resources(application art PREFIX /resources OPTIONS --no-compress FILES ${files})

# embed_font(TARGET VARIABLE ALIAS DEBIAN_PACKAGE FILE_NAMES...)
function(embed_font target variable alias package)
    find_file(${variable} NAMES ${ARGN}
        HINTS ${NUMBERYARD_SUPPLIES}/fonts
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
              /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES truetype/andika sil-andika-fonts opentype/courier-prime truetype/noto noto truetype/wqy
            wenquanyi/wqy-microhei TTF
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${alias} is missing. Install it (${package} on Debian), "
                            "or pass -D${variable}=path/to/${ARGV4}.")
    endif()
    # A copy, because a space in a path does not survive every generator.
    configure_file(${${variable}} fonts/${alias} COPYONLY)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/fonts)
    qt_add_resources(${target} font_${alias} PREFIX /fonts BASE ${folder} OPTIONS --no-compress FILES ${folder}/${alias})
endfunction()

embed_font(fonts NUMBERYARD_FONT Andika fonts-sil-andika Andika-Bold.ttf)
embed_font(fonts NUMBERYARD_PRINT_FONT AndikaRegular fonts-sil-andika Andika-Regular.ttf)
# Homebrew has only the variable font.
set(variable_arabic "NotoSansArabic[wdth,wght].ttf")
embed_font(fonts NUMBERYARD_ARABIC_FONT Arabic fonts-noto-core NotoSansArabic-Bold.ttf ${variable_arabic})
embed_font(fonts NUMBERYARD_ARABIC_PRINT_FONT ArabicRegular fonts-noto-core NotoSansArabic-Regular.ttf ${variable_arabic})
embed_font(fonts NUMBERYARD_CHINESE_FONT Chinese fonts-wqy-microhei wqy-microhei.ttc)
embed_font(application NUMBERYARD_MONO_FONT CourierPrime fonts-courier-prime "Courier Prime Bold.otf" CourierPrime-Bold.ttf)

# The pictures that are printed, for the command line, which has none of the other art.
if(TARGET numberyard-cli)
    list(FILTER files INCLUDE REGEX "^(pupils/.*|common/logo|common/medals/star|railway/engine)\\.svg$")
    qt_add_resources(numberyard-cli printed_art PREFIX /resources FILES ${files})
endif()
