# shellcheck shell=bash
# The APK and the AAB, each for arm64 and armv7. Expects packaging/package.sh.
: "${root:?}" "${dist:?}" "${version:?}" "${qt?}"

# Qt's own binaries are built with this NDK, and another may lack symbols that they use.
android_ndk=27.2.12479018
android_build_tools=36.0.0

# Prints the desktop Qt whose tools the build runs.
android_host_qt() {
    local folder
    for folder in "${QT_HOST_PATH:-}" "${qt%/*}/gcc_64" "${qt%/*}/macos"; do
        if [ -x "$folder/bin/androiddeployqt" ]; then
            echo "$folder"
            return
        fi
    done
    fail "Install the desktop Qt of the same version beside $qt, or set QT_HOST_PATH to it."
}

need_android_qt() {
    local module
    [ -e "$qt/lib/libQt6Core_arm64-v8a.so" ] ||
        fail "Pass --qt DIR, the android_arm64_v8a folder of Qt 6.10 or later."
    for module in Multimedia WebSockets; do
        [ -e "$qt/lib/libQt6${module}_arm64-v8a.so" ] || fail "$qt lacks the module Qt $module."
        [ -e "${qt%/*}/android_armv7/lib/libQt6${module}_armeabi-v7a.so" ] ||
            fail "Install Qt's android_armv7, with Qt $module, beside $qt."
    done
}

# need_android_sdk SDK NDK
need_android_sdk() {
    local part tool
    [ -d "$1" ] || fail "Set ANDROID_HOME to the folder of the Android SDK."
    for part in "$1/platforms/android-36" "$1/build-tools/$android_build_tools" "$2"; do
        [ -d "$part" ] || fail "$part is missing. Run: sdkmanager 'platforms;android-36'" \
            "'build-tools;$android_build_tools' 'ndk;$android_ndk'"
    done
    [ -x "${JAVA_HOME:-}/bin/javac" ] || command -v javac >/dev/null || fail "Install JDK 17, and set JAVA_HOME to it."
    for tool in cmake ninja unzip; do
        command -v $tool >/dev/null || fail "Install $tool."
    done
}

# androiddeployqt reads these variables itself, and without them would wait for a password to be typed.
need_android_key() {
    [ -f "$QT_ANDROID_KEYSTORE_PATH" ] || fail "QT_ANDROID_KEYSTORE_PATH is $QT_ANDROID_KEYSTORE_PATH, which is not a file."
    if [ -z "${QT_ANDROID_KEYSTORE_ALIAS:-}" ] || [ -z "${QT_ANDROID_KEYSTORE_STORE_PASS:-}" ]; then
        fail "Signing also needs QT_ANDROID_KEYSTORE_ALIAS and QT_ANDROID_KEYSTORE_STORE_PASS."
    fi
    [[ $QT_ANDROID_KEYSTORE_PATH = /* ]] || export QT_ANDROID_KEYSTORE_PATH=$PWD/$QT_ANDROID_KEYSTORE_PATH
    export QT_ANDROID_KEYSTORE_KEY_PASS=${QT_ANDROID_KEYSTORE_KEY_PASS:-$QT_ANDROID_KEYSTORE_STORE_PASS}
}

# For any processor but the first, androiddeployqt copies the libraries of each plugin that a module lists,
# even an excluded one. It prefers a list in CMAKE_FIND_ROOT_PATH, so this writes one into FOLDER.
# hide_ffmpeg FOLDER
hide_ffmpeg() {
    local list=Qt6Multimedia_armeabi-v7a-android-dependencies.xml
    sed /ffmpegmediaplugin/d "${qt%/*}/android_armv7/lib/$list" >"$1/$list"
}

# check_apk APK SDK. Qt and Gradle add and drop things without an error.
check_apk() {
    local files permissions abi library pack
    files=$(unzip -Z1 "$1")
    for abi in arm64-v8a armeabi-v7a; do
        for library in numberyard qtforandroid Qt6WebSockets qsqlite qsvg qtquick2plugin workerscriptplugin androidmediaplugin; do
            grep -q "^lib/$abi/.*${library}_$abi\.so$" <<<"$files" || fail "The APK lacks $library for $abi."
        done
    done
    for pack in common font-Andika ${web:+web}; do
        grep -qFx "assets/$pack.rcc" <<<"$files" || fail "The APK lacks $pack.rcc."
    done
    ! grep -iE 'ffmpeg|libav(codec|format|util)' <<<"$files" >&2 || fail "The APK holds FFmpeg, which must not be shipped."
    permissions=$("$2/build-tools/$android_build_tools/aapt2" dump permissions "$1")
    permissions=$(sed -n "s/^uses-permission.*name='\([^']*\)'.*/\1/p" <<<"$permissions" | sort | xargs)
    [ "$permissions" = "android.permission.CHANGE_WIFI_MULTICAST_STATE android.permission.INTERNET" ] ||
        fail "The APK must ask for the room's two permissions and no others. It asks for: $permissions"
}

package_android() {
    local sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}} ndk host stage sign=OFF name=numberyard-$version-android-unsigned
    local build=$root/build/android
    local output=$build/app/android-build
    ndk=${ANDROID_NDK_ROOT:-$sdk/ndk/$android_ndk}
    need_android_qt
    host=$(android_host_qt)
    [ -x "$host/bin/qsb" ] || fail "$host lacks the module Qt Shader Tools."
    need_android_sdk "$sdk" "$ndk"
    if [ -n "${QT_ANDROID_KEYSTORE_PATH:-}" ]; then
        need_android_key
        sign=ON name=${name%-unsigned}
    fi
    need_supplies
    stage=$(fresh_stage android)
    hide_ffmpeg "$stage"

    configure_package android -DCMAKE_TOOLCHAIN_FILE="$qt/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_HOST_PATH="$host" \
        -DANDROID_SDK_ROOT="$sdk" -DANDROID_NDK_ROOT="$ndk" -DQT_ANDROID_SDK_BUILD_TOOLS_REVISION=$android_build_tools \
        -DQT_ANDROID_ABIS="arm64-v8a;armeabi-v7a" -DQT_ANDROID_SIGN_APK=$sign -DQT_ANDROID_SIGN_AAB=$sign \
        -DCMAKE_FIND_ROOT_PATH="$stage" -DNUMBERYARD_TESTS=OFF
    # Those of an earlier run may be signed with another key.
    rm -rf "$output/numberyard.apk" "$output/build/outputs"
    # One after the other, because both run Gradle in the same folder.
    cmake --build "$build" --target numberyard_make_apk >&2
    check_apk "$output/numberyard.apk" "$sdk"
    cp "$output/numberyard.apk" "$dist/$name.apk"
    cmake --build "$build" --target numberyard_make_aab >&2
    cp "$output"/build/outputs/bundle/release/*-release.aab "$dist/$name.aab"
    [ $sign = ON ] || echo "No device installs an unsigned APK. To sign it, set QT_ANDROID_KEYSTORE_PATH." >&2
}
