# shellcheck shell=bash
# The universal app in a disk image. Expects packaging/package.sh, and runs on macOS's own bash 3.2.
: "${root:?}" "${dist:?}" "${version:?}" "${qt?}"

# The oldest that Qt 6.10 runs on.
macos_oldest=13.0

need_macos_tools() {
    local tool
    [ "$(uname)" = Darwin ] || fail "The macOS package can be made only on a Mac."
    xcode-select -p >/dev/null 2>&1 || fail "Install Xcode."
    for tool in cmake ninja; do
        command -v $tool >/dev/null || fail "Install $tool, for example with Homebrew."
    done
    [ -x "$qt/bin/macdeployqt" ] || fail "Pass --qt DIR, the macos folder of Qt 6.10 or later."
    lipo "$qt/lib/QtCore.framework/QtCore" -verify_arch arm64 x86_64 ||
        fail "The Qt in $qt is not universal. Qt's own binaries are; Homebrew's are not."
}

check_macos_credentials() {
    case ${NUMBERYARD_APPLE_ID:+1}${NUMBERYARD_APPLE_TEAM:+1}${NUMBERYARD_APPLE_PASSWORD:+1} in
    "") ;;
    111) [ -n "${NUMBERYARD_MAC_IDENTITY:-}" ] || fail "Apple notarises only a signed app. Set NUMBERYARD_MAC_IDENTITY." ;;
    *) fail "Notarising needs all of NUMBERYARD_APPLE_ID, NUMBERYARD_APPLE_TEAM and NUMBERYARD_APPLE_PASSWORD." ;;
    esac
}

deploy_macos_qt() {
    local contents=$1/Contents plugin
    "$qt/bin/macdeployqt" "$1" -qmldir="$root/qml" -executable="$contents/MacOS/numberyard-cli" >&2
    # It takes every plugin of a kind. WAV effects play without FFmpeg, and the room has its own encryption.
    rm -rf "$contents"/PlugIns/{tls,networkinformation} "$contents"/PlugIns/multimedia/*ffmpeg* \
        "$contents"/Frameworks/lib{av,sw}*.dylib
    find "$contents/PlugIns/sqldrivers" -type f ! -name libqsqlite.dylib -delete
    # It also reports success when it has failed.
    for plugin in platforms/libqcocoa sqldrivers/libqsqlite imageformats/libqsvg quick/libqtquick2plugin; do
        [ -e "$contents/PlugIns/$plugin.dylib" ] || fail "macdeployqt left out $plugin.dylib."
    done
}

# From the inside out, because each signature seals what is within it.
sign_macos_app() {
    local sign=(codesign --force --sign "${NUMBERYARD_MAC_IDENTITY:--}")
    # The hardened runtime loads only libraries of the app's own team, and an ad hoc signature has none.
    [ -z "${NUMBERYARD_MAC_IDENTITY:-}" ] || sign+=(--options runtime --timestamp)
    find "$1/Contents" -type f -name '*.dylib' -exec "${sign[@]}" {} +
    "${sign[@]}" "$1"/Contents/Frameworks/*.framework "$1/Contents/MacOS/numberyard-cli"
    # The one entitlement is for the just-in-time compilers of QML and of regular expressions.
    "${sign[@]}" --entitlements "$root/packaging/macos/entitlements.plist" "$1"
    codesign --verify --deep --strict "$1"
}

# notarise UPLOAD TARGET: Apple's ticket is stapled to TARGET, which then opens with no network.
notarise() {
    local account=(--apple-id "$NUMBERYARD_APPLE_ID" --team-id "$NUMBERYARD_APPLE_TEAM" --password "$NUMBERYARD_APPLE_PASSWORD")
    local reply=$root/build/stage/macos/notary.plist
    xcrun notarytool submit "$1" "${account[@]}" --wait --output-format plist >"$reply" ||
        fail "$1 could not be notarised. $(cat "$reply")"
    if [ "$(plutil -extract status raw -o - "$reply")" != Accepted ]; then
        xcrun notarytool log "$(plutil -extract id raw -o - "$reply")" "${account[@]}" >&2
        fail "Apple refused to notarise $1, for the reasons above."
    fi
    xcrun stapler staple "$2" >&2
}

# make_disk_image FOLDER IMAGE. It fails as "busy" while Spotlight or the virus scanner reads the new volume.
make_disk_image() {
    local pause
    for pause in 0 10 30; do
        sleep $pause
        hdiutil create -volname Numberyard -srcfolder "$1" -fs HFS+ -format UDZO -ov "$2" >&2 && return
    done
    fail "The disk image could not be made."
}

package_macos() {
    local stage app image=$dist/numberyard-$version-macos.dmg
    need_macos_tools
    check_macos_credentials
    need_supplies
    configure_package macos -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64" \
        -DCMAKE_OSX_DEPLOYMENT_TARGET=$macos_oldest -DNUMBERYARD_BUNDLE=ON -DNUMBERYARD_TESTS=OFF
    cmake --build "$root/build/macos" --target numberyard numberyard-cli >&2

    stage=$(fresh_stage macos)
    app=$stage/volume/Numberyard.app
    ditto "$root/build/macos/bin/numberyard.app" "$app"
    ditto "${supplies:?}/licences" "$app/Contents/Resources/licences"
    ditto "$supplies/licences" "$stage/volume/Licences"
    ln -s /Applications "$stage/volume/Applications"
    deploy_macos_qt "$app"
    # codesign refuses files that carry Finder's attributes.
    xattr -cr "$app"
    sign_macos_app "$app"

    # The app gets a ticket of its own, because technicians copy it out of the image to other Macs.
    if [ -n "${NUMBERYARD_APPLE_ID:-}" ]; then
        ditto -c -k --keepParent "$app" "$stage/app.zip"
        notarise "$stage/app.zip" "$app"
    fi
    make_disk_image "$stage/volume" "$image"
    [ -z "${NUMBERYARD_MAC_IDENTITY:-}" ] || codesign --sign "$NUMBERYARD_MAC_IDENTITY" --timestamp "$image"
    if [ -n "${NUMBERYARD_APPLE_ID:-}" ]; then
        notarise "$image" "$image"
    else
        echo "The app is not notarised, so macOS will open a downloaded copy only after a warning." >&2
    fi
}
