# shellcheck shell=bash
# The web app: a folder of static files, and a zip of it.
: "${root:?}" "${dist:?}" "${version:?}" "${qt?}"

package_web() {
    local toolchain=$qt/lib/cmake/Qt6/qt.toolchain.cmake name=numberyard-$version-web
    [[ -e $toolchain && -e $qt/plugins/platforms/libqwasm.a ]] ||
        fail "Name a single-threaded Qt for WebAssembly: ./run package web --qt DIR, where DIR has plugins/platforms/libqwasm.a."
    [ -n "${EMSDK:-}" ] || fail "Set EMSDK to the Emscripten that this Qt was built with, as emsdk_env.sh does."
    need_supplies
    need_packages cmake ninja-build python3 libdeflate-tools esbuild
    configure_package web --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=MinSizeRel -DNUMBERYARD_WEB_APP= \
        -DNUMBERYARD_WEB_LINKING="${NUMBERYARD_WEB_LINKING:--Os}" ${QT_HOST_PATH:+-DQT_HOST_PATH="$QT_HOST_PATH"} ||
        fail "That Qt could not be used. Set QT_HOST_PATH to a Qt of the same version for this machine."
    cmake --build "$root/build/web" --target numberyard >&2
    rm -rf "${dist:?}/web" "$dist/$name.zip"
    python3 -B "$root/packaging/web/assemble.py" "$root/build/web" "${supplies:?}/licences" "$dist/web"
    (cd "$dist/web" && cmake -E tar cf "$dist/$name.zip" --format=zip -- *)
}
