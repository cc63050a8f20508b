# shellcheck shell=bash
# The installer and the zip: on Linux with a cross compiler, or in Git Bash on Windows.
: "${root:?}" "${dist:?}" "${version:?}" "${qt?}"

on_windows() { [[ $(uname) == MINGW* || $(uname) == MSYS* ]]; }

# The uninstaller removes these and nothing else, since records or a policy may be in the same folder.
# shellcheck disable=SC2016
list_for_removal() {
    (cd "$1" && find . -type f -printf 'Delete "@/%P"\n' && find . -mindepth 1 -depth -type d -printf 'RMDir "@/%P"\n') |
        sed -e 's|/|\\|g' -e 's|@|$INSTDIR|'
}

# Only such a Qt has Windows' newer voices.
built_with_msvc() { [ -e "$qt/lib/Qt6Core.lib" ]; }

deploy_windows() {
    local runtime=--compiler-runtime
    if built_with_msvc; then
        # windeployqt would bring an installer for these.
        runtime=--no-compiler-runtime
        cp "$(cygpath "${VCToolsRedistDir:?Run this from a Visual Studio prompt.}")"/x64/Microsoft.VC*.CRT/*.dll "$1"
    fi
    if on_windows; then
        "$qt/bin/windeployqt" --qmldir "$root/qml" --qmlimport "$root/build/windows/imports" $runtime \
            --no-translations --no-ffmpeg --no-opengl-sw --no-system-d3d-compiler --no-system-dxc-compiler \
            --skip-plugin-types qmltooling,tls,networkinformation,generic \
            --exclude-plugins ffmpegmediaplugin,qsqlodbc,qsqlpsql,qsqlmimer,qsqlibase,qsqloci \
            "$1/numberyard.exe" "$1/numberyard-cli.exe" >&2
    else
        python3 -B "$root/packaging/bundle_qt.py" "$root/build/windows" "$1"
        x86_64-w64-mingw32-strip "$1"/*.dll
        cp /usr/share/doc/mingw-w64-common/copyright "$1/licences/MinGW-w64.txt"
    fi
}

package_windows() {
    local toolchain=$qt/lib/cmake/Qt6/qt.toolchain.cmake stage name=numberyard-$version options=()
    [[ -e $toolchain && -e $qt/bin/Qt6Core.dll ]] ||
        fail "Name a Qt for Windows: ./run package windows --qt DIR, where DIR has bin/Qt6Core.dll."
    need_supplies
    if ! on_windows; then
        need_packages cmake ninja-build python3 g++-mingw-w64-x86-64-posix nsis
        options=(--toolchain "$toolchain" -DQT_CHAINLOAD_TOOLCHAIN_FILE="$root/packaging/windows/mingw.cmake"
            ${QT_HOST_PATH:+-DQT_HOST_PATH="$QT_HOST_PATH"})
    elif built_with_msvc; then
        options=(-DCMAKE_PREFIX_PATH="$qt" -DCMAKE_C_COMPILER=cl -DCMAKE_CXX_COMPILER=cl)
    else
        options=(-DCMAKE_PREFIX_PATH="$qt" -DCMAKE_C_COMPILER=gcc -DCMAKE_CXX_COMPILER=g++)
    fi
    configure_package windows "${options[@]}" ||
        fail "That Qt could not be used. If it was built on Windows, set QT_HOST_PATH to a Linux Qt of the same version."
    cmake --build "$root/build/windows" --target numberyard numberyard-cli >&2

    stage=$(fresh_stage windows)
    cmake --install "$root/build/windows" --strip --prefix "$stage/installed" >&2
    mv "$stage/installed/bin" "$stage/$name"
    mv "$stage/installed/share/numberyard" "$stage/$name/assets"
    mv "$stage"/installed/share/doc/numberyard/*.{md,ini} "$stage/$name"
    cp -r "${supplies:?}/licences" "$stage/$name"
    deploy_windows "$stage/$name"
    list_for_removal "$stage/$name" >"$stage/removal.nsh"
    cp "$root"/packaging/windows/{installer.nsi,numberyard.ico} "$stage"
    (
        cd "$stage" || exit
        cmake -E tar cf "$name-windows.zip" --format=zip "$name"
        makensis -V2 -WX -DVERSION="$version" -DKILOBYTES="$(du -sk "$name" | cut -f1)" installer.nsi >&2
        mv "$name"-windows{.zip,-setup.exe} "$dist"
    )
}
