# shellcheck shell=bash
# What ./run needs before it can work: packages, a current Qt, and a build. Expects $root.
: "${root:?}"

debian_build=(
    g++ cmake ninja-build ccache libgl-dev fonts-sil-andika fonts-courier-prime fonts-noto-core fonts-wqy-microhei
    fonts-motoya-l-maruberi
    qt6-{base,base-private,declarative,multimedia,speech,svg,tools,websockets}-dev qt6-l10n-tools qt6-tools-dev-tools
    qt6-qpa-plugins qt6-shader-baker libqt6sql6-sqlite qt6-speech-flite-plugin poppler-utils
    libzip-dev libuchardet-dev libsodium-dev libqrcodegencpp-dev libpq-dev
    qml6-module-{qtquick,qtquick-window,qtqml-workerscript}
)
# For the tests of emulated OpenGL, of real sound, and of the server.
debian_test=(xvfb libgl1-mesa-dri pulseaudio pulseaudio-utils postgresql openssl)
debian_cluster=(postgresql patroni etcd-server python3-etcd haproxy openssl python3)
debian_lint=(clang-format-19 clang-tidy-22 shellcheck python3 mypy node-typescript git)
debian_web=(chromium firefox-esr)
debian_bench=(xvfb libgl1-mesa-dri python3 gcompris-qt)
brew_build=(cmake ninja ccache qt libzip uchardet libsodium font-andika font-courier-prime font-noto-sans-arabic
    font-noto-sans-devanagari font-kosugi-maru)
current_qt=6.11.0

# Qt's tools complain about any other encoding.
[ "$(locale charmap 2>/dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8

fail() {
    echo "$*" >&2
    exit 2
}

in_root() { (cd "$root" && "$@"); }

cores() { getconf _NPROCESSORS_ONLN; }

install_with_apt() {
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "That needs root. Install those packages, then run this again."
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

install_with_brew() {
    local package
    for package in "$@"; do
        brew list "$package" >/dev/null 2>&1 && continue
        echo "Installing with Homebrew: $package" >&2
        brew install "$package" >&2
    done
}

# Homebrew has no cask for it.
install_chinese_font() {
    local fonts=$HOME/Library/Fonts work
    [[ ! -e $fonts/wqy-microhei.ttc && ! -e /Library/Fonts/wqy-microhei.ttc ]] || return 0
    echo "Installing from SourceForge into $fonts: WenQuanYi Micro Hei" >&2
    work=$(mktemp -d)
    if ! curl -fsSL -o "$work/font.tar.gz" https://downloads.sourceforge.net/wqy/wqy-microhei-0.2.0-beta.tar.gz ||
        [[ $(shasum -a 256 <"$work/font.tar.gz") != 2802ac8023aa36a66ea6e7445854e3a078d377ffff42169341bd237871f7213e* ]]; then
        rm -r "$work"
        fail "It could not be fetched intact. Put wqy-microhei.ttc in $fonts, then run this again."
    fi
    mkdir -p "$fonts"
    tar -xzf "$work/font.tar.gz" -C "$fonts" --strip-components 1 wqy-microhei/wqy-microhei.ttc
    rm -r "$work"
}

# need build [test|lint|bench|coverage|fuzz|faults|web|cluster]
need() {
    if command -v apt-get >/dev/null; then
        local packages=("${debian_build[@]}")
        [ "${2:-}" != test ] || packages+=("${debian_test[@]}")
        [ "${2:-}" != lint ] || packages+=("${debian_lint[@]}")
        [ "${2:-}" != bench ] || packages+=("${debian_bench[@]}")
        [ "${2:-}" != coverage ] || packages+=(gcovr)
        [ "${2:-}" != fuzz ] || packages+=(clang-19 libclang-rt-19-dev)
        [ "${2:-}" != faults ] || packages+=(iproute2 python3)
        [ "${2:-}" != cluster ] || packages+=("${debian_cluster[@]}")
        [ "${2:-}" != web ] || packages+=("${debian_web[@]}" openssl)
        [ "${2:-}" != web ] || command -v npm >/dev/null || packages+=(npm)
        install_with_apt "${packages[@]}"
    elif [ "${2:-test}" != test ]; then
        fail "./run $2 needs Debian or Ubuntu."
    elif command -v brew >/dev/null; then
        install_with_brew "${brew_build[@]}"
        install_chinese_font
    elif ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
        name_requirements
    fi
}

name_requirements() {
    fail "Numberyard needs a C++20 compiler, CMake 3.25, Ninja, the fonts Andika, Courier Prime, Noto Sans Arabic and Devanagari, Motoya L Maruberi and" \
        "WenQuanYi Micro Hei, and Qt 6.4 or later with Quick, Multimedia, Svg, Sql (SQLite), WebSockets, Test, its private Gui headers, qsb and Linguist. TextToSpeech is optional."
}

need_current_qt() {
    [ -z "${NUMBERYARD_QT:-}" ] || return 0
    export NUMBERYARD_QT=${XDG_CACHE_HOME:-$HOME/.cache}/numberyard/qt-$current_qt
    [ ! -e "$NUMBERYARD_QT/.complete" ] || return 0
    command -v micromamba >/dev/null || fail "Install micromamba, or set NUMBERYARD_QT to the folder of Qt $current_qt."
    echo "Installing Qt $current_qt from conda-forge into $NUMBERYARD_QT" >&2
    rm -rf "$NUMBERYARD_QT"
    micromamba create -q -y -p "$NUMBERYARD_QT" -c conda-forge "qt6-main=$current_qt" "qt6-multimedia=$current_qt" >&2
    touch "$NUMBERYARD_QT/.complete"
}

need_web_app() {
    [ -e "$root/dist/web/index.html" ] ||
        fail "Make the web app with ./run package web --qt DIR, or unpack a release's into dist/web. See docs/web.md."
}

folder_of() {
    if [ "$1" = release ]; then echo "$root/build"; else echo "$root/build/$1"; fi
}

# build PRESET [TARGET...]. Progress goes to standard error, which leaves the programs' output clean.
build() {
    local preset=$1 folder
    folder=$(folder_of "$preset")
    if [ ! -e "$folder/build.ninja" ]; then
        in_root cmake --preset "$preset" -DNUMBERYARD_WERROR="${NUMBERYARD_WERROR:-OFF}" >&2 || name_requirements
    fi
    [ $# -gt 1 ] || set -- "$preset" all
    cmake --build "$folder" --target "${@:2}" >&2
}
