# A pack for each game, one for the railway's countries, and one for what they share. Home shows every game's card, so those are shared.
file(GLOB_RECURSE shared CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.wav)
if(EMSCRIPTEN)
    # The page plays these.
    list(FILTER shared EXCLUDE REGEX "\\.wav$")
endif()
foreach(id IN LISTS NUMBERYARD_GAMES ITEMS countries)
    set(own ${shared})
    list(FILTER own INCLUDE REGEX "^${id}/")
    list(REMOVE_ITEM own ${id}/cards/home.svg)
    if(own)
        list(REMOVE_ITEM shared ${own})
        numberyard_pack(${id} ${CMAKE_CURRENT_SOURCE_DIR} ${own})
    endif()
endforeach()
numberyard_pack(common ${CMAKE_CURRENT_SOURCE_DIR} ${shared})

if(NUMBERYARD_WEB_APP)
    file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${NUMBERYARD_WEB_APP} ${NUMBERYARD_WEB_APP}/*)
endif()
if(pages)
    # Copied, so that its files are known by the pack's name whatever the folder's is.
    file(REMOVE_RECURSE ${CMAKE_CURRENT_BINARY_DIR}/web)
    file(COPY ${NUMBERYARD_WEB_APP}/ DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/web)
    list(TRANSFORM pages PREPEND web/)
    numberyard_pack(web ${CMAKE_CURRENT_BINARY_DIR} ${pages})
endif()

# pack_font(VARIABLE NAME DEBIAN_PACKAGE FILE_NAMES...)
function(pack_font variable name package)
    find_file(${variable} NAMES ${ARGN}
        HINTS ${NUMBERYARD_SUPPLIES}/fonts
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
              /Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES truetype/andika sil-andika-fonts opentype/courier-prime truetype/noto noto truetype/wqy
            wenquanyi/wqy-microhei truetype/motoya-l-maruberi TTF
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${name} is missing. Install it (${package} on Debian), "
                            "or pass -D${variable}=path/to/${ARGV3}.")
    endif()
    # A copy, because a space in a path does not survive every generator.
    configure_file(${${variable}} font-${name}/font COPYONLY)
    numberyard_pack(font-${name} ${CMAKE_CURRENT_BINARY_DIR} font-${name}/font)
endfunction()

pack_font(NUMBERYARD_FONT Andika fonts-sil-andika Andika-Bold.ttf)
pack_font(NUMBERYARD_PRINT_FONT AndikaRegular fonts-sil-andika Andika-Regular.ttf)
# Homebrew has only the variable font.
set(variable_arabic "NotoSansArabic[wdth,wght].ttf")
pack_font(NUMBERYARD_ARABIC_FONT Arabic fonts-noto-core NotoSansArabic-Bold.ttf ${variable_arabic})
pack_font(NUMBERYARD_ARABIC_PRINT_FONT ArabicRegular fonts-noto-core NotoSansArabic-Regular.ttf ${variable_arabic})
pack_font(NUMBERYARD_CHINESE_FONT Chinese fonts-wqy-microhei wqy-microhei.ttc)
set(variable_hindi "NotoSansDevanagari[wdth,wght].ttf")
pack_font(NUMBERYARD_HINDI_FONT Devanagari fonts-noto-core NotoSansDevanagari-Bold.ttf ${variable_hindi})
pack_font(NUMBERYARD_HINDI_PRINT_FONT DevanagariRegular fonts-noto-core NotoSansDevanagari-Regular.ttf ${variable_hindi})
# Homebrew has the same font by the name Kosugi Maru.
pack_font(NUMBERYARD_JAPANESE_FONT Japanese fonts-motoya-l-maruberi MTLmr3m.ttf KosugiMaru-Regular.ttf)
pack_font(NUMBERYARD_MONO_FONT CourierPrime fonts-courier-prime "Courier Prime Bold.otf" "Courier Prime Bold.ttf"
    CourierPrime-Bold.ttf)
if(EMSCRIPTEN)
    # A page cannot fall back on the system's fonts.
    pack_font(NUMBERYARD_OTHER_FONT Others fonts-dejavu-core DejaVuSans-Bold.ttf)
    foreach(script Bengali Gujarati Gurmukhi Tamil Thai)
        pack_font(NUMBERYARD_FONT_${script} ${script} fonts-noto-core NotoSans${script}-Bold.ttf)
    endforeach()
endif()
