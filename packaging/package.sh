# shellcheck shell=bash
# ./run package [TARGET] [--qt DIR] [--supplies DIR] [--web DIR]. Expects tools/setup.sh. See docs/releasing.md.
: "${root:?}"

dist=$root/dist
version=$(sed -n 's/^project(Numberyard VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
qt=
supplies=
web=

need_packages() { ! command -v apt-get >/dev/null || install_with_apt "$@"; }

# The fonts and licence texts that go into packages. They come from Debian's packages, so another system
# is handed this folder.
gather_supplies() {
    command -v apt-get >/dev/null ||
        fail "Make the fonts and licences with \"./run package supplies\" on Debian or Ubuntu, and pass --supplies DIR."
    install_with_apt fonts-sil-andika fonts-courier-prime fonts-noto-core fonts-wqy-microhei fonts-motoya-l-maruberi fonts-dejavu-core \
        libzip-dev libuchardet-dev libsodium-dev libqrcodegencpp-dev
    local fonts=/usr/share/fonts
    install -Dm644 -t "$1/fonts" $fonts/truetype/andika/Andika-{Bold,Regular}.ttf "$fonts/opentype/courier-prime/Courier Prime Bold.otf" \
        $fonts/truetype/noto/NotoSans{{Arabic,Devanagari}-Regular,{Arabic,Bengali,Devanagari,Gujarati,Gurmukhi,Tamil,Thai}-Bold}.ttf \
        $fonts/truetype/wqy/wqy-microhei.ttc $fonts/truetype/motoya-l-maruberi/MTLmr3m.ttf $fonts/truetype/dejavu/DejaVuSans-Bold.ttf
    install -Dm644 "$root/packaging/NOTICES.txt" "$1/licences/NOTICES.txt"
    install -m644 "$root/LICENSE" "$1/licences/Numberyard.txt"
    install -m644 /usr/share/common-licenses/LGPL-3 "$1/licences/LGPL-3.txt"
    install -m644 /usr/share/common-licenses/GPL-3 "$1/licences/GPL-3.txt"
    install -m644 /usr/share/doc/fonts-sil-andika/copyright "$1/licences/Andika.txt"
    install -m644 /usr/share/doc/fonts-courier-prime/copyright "$1/licences/Courier-Prime.txt"
    install -m644 /usr/share/doc/fonts-noto-core/copyright "$1/licences/Noto.txt"
    install -m644 /usr/share/doc/fonts-wqy-microhei/copyright "$1/licences/WenQuanYi.txt"
    install -m644 /usr/share/doc/fonts-motoya-l-maruberi/copyright "$1/licences/Motoya.txt"
    install -m644 /usr/share/doc/fonts-dejavu-core/copyright "$1/licences/DejaVu.txt"
    install -m644 /usr/share/common-licenses/Apache-2.0 "$1/licences/Apache-2.0.txt"
    install -m644 /usr/share/doc/libzip-dev/copyright "$1/licences/libzip.txt"
    install -m644 /usr/share/doc/zlib1g/copyright "$1/licences/zlib.txt"
    install -m644 /usr/share/doc/libuchardet-dev/copyright "$1/licences/uchardet.txt"
    install -m644 /usr/share/doc/libsodium-dev/copyright "$1/licences/libsodium.txt"
    install -m644 /usr/share/doc/libqrcodegencpp-dev/copyright "$1/licences/qrcodegen.txt"
    install -m644 /usr/share/common-licenses/MPL-1.1 "$1/licences/MPL-1.1.txt"
}

need_supplies() {
    if [ -z "$supplies" ]; then
        supplies=$root/build/supplies
        gather_supplies "$supplies"
    fi
    [ -e "$supplies/licences/LGPL-3.txt" ] || fail "$supplies was not made by \"./run package supplies\"."
}

# configure_package NAME [CMAKE OPTIONS...]: an optimised build in build/NAME, with the other libraries linked
# in. NUMBERYARD_SOURCES may name a folder that has them unpacked, under the names below.
configure_package() {
    local library sources=()
    for library in ${NUMBERYARD_SOURCES:+zlib libzip uchardet libsodium qrcodegen}; do
        sources+=("-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"$library")=$NUMBERYARD_SOURCES/$library")
    done
    cmake -S "$root" -B "$root/build/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DNUMBERYARD_WERROR="${NUMBERYARD_WERROR:-OFF}" -DNUMBERYARD_SUPPLIES="$supplies" -DNUMBERYARD_WEB_APP="$web" \
        -DNUMBERYARD_SYSTEM_LIBRARIES=OFF ${sources[@]+"${sources[@]}"} "${@:2}" >&2
}

# Prints the path of an empty folder.
fresh_stage() {
    rm -rf "$root/build/stage/$1"
    mkdir -p "$root/build/stage/$1"
    echo "$root/build/stage/$1"
}

package() {
    local targets=() target
    while [ $# -gt 0 ]; do
        case $1 in
        --qt | --supplies | --web)
            [ -d "${2:-}" ] || fail "$1 needs a folder, and \"${2:-}\" is not one."
            printf -v "${1#--}" %s "$(cd "$2" && pwd)"
            shift
            ;;
        deb | server | portable | windows | android | macos | web | supplies) targets+=("$1") ;;
        linux) targets+=(deb server portable) ;;
        *) fail "Cannot package \"$1\". The targets are linux, deb, server, portable, windows, android, macos, web and supplies." ;;
        esac
        shift
    done
    if [ ${#targets[@]} = 0 ]; then
        [ "$(uname)" = Darwin ] && targets=(macos) || targets=(deb server portable)
    fi
    [[ -n $web || ! -e $dist/web/index.html ]] || web=$dist/web
    [[ -n $web || ${targets[*]} =~ ^(web|supplies)$ ]] ||
        echo "Warning: with no --web DIR, a room of this package has no web app to give to browsers." >&2
    mkdir -p "$dist"
    for target in "${targets[@]}"; do "package_$target"; done
    echo "Numberyard $version${qt:+, with the Qt in $qt,} is in $dist"
}

package_supplies() { gather_supplies "$dist/supplies"; }

# shellcheck source=packaging/linux/package.sh
source "$root/packaging/linux/package.sh"
# shellcheck source=packaging/windows/package.sh
source "$root/packaging/windows/package.sh"
# shellcheck source=packaging/android/package.sh
source "$root/packaging/android/package.sh"
# shellcheck source=packaging/macos/package.sh
source "$root/packaging/macos/package.sh"
# shellcheck source=packaging/web/package.sh
source "$root/packaging/web/package.sh"
