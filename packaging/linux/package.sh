# shellcheck shell=bash
# The .deb, which uses the system's Qt, and the portable archive, which carries one.
: "${root:?}" "${dist:?}" "${version:?}"

build_for_the_system() {
    in_root cmake --preset release -DNUMBERYARD_WEB_APP="${web:-$dist/web}" >&2
    build release numberyard numberyard-cli
}

package_deb() {
    [ -z "${qt:-}" ] || fail "The .deb uses the system's Qt, so it takes no --qt."
    command -v dpkg-deb >/dev/null || fail "The .deb is made on Debian or Ubuntu."
    need build
    need_packages dpkg-dev
    need_supplies
    build_for_the_system
    local stage here=$root/packaging/linux architecture libraries
    stage=$(fresh_stage deb)
    local tree=$stage/debian/numberyard
    local doc=$tree/usr/share/doc/numberyard
    (
        umask 022
        DESTDIR=$tree cmake --install "$root/build" --prefix /usr >&2
        strip --remove-section=.comment "$tree"/usr/bin/numberyard{,-cli}
        # Until Debian 13, packages keep their units in /lib.
        mkdir -p "$tree/lib"
        mv "$tree/usr/lib/systemd" "$tree/lib"
        cat "$doc/LICENSE" "$doc/NOTICES.txt" >"$doc/copyright"
        rm "$doc/LICENSE" "$doc/NOTICES.txt"
        install -m644 -t "$doc" "${supplies:?}"/licences/{Andika,Courier-Prime,Noto,WenQuanYi}.txt
        printf 'numberyard (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$version" "$version" \
            "$(sed -n 's/^Maintainer: //p' "$here/control.in")" "$(date -R)" >"$doc/changelog"
        gzip -9n "$doc/changelog" "$tree"/usr/share/man/man6/*
        install -Dm644 "$here/lintian-overrides" "$tree/usr/share/lintian/overrides/numberyard"
        install -Dm755 -t "$tree/DEBIAN" "$here/postinst" "$here/prerm"
        cd "$tree" || exit
        find lib usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
    )
    # dpkg-shlibdeps works only in a source package.
    touch "$stage/debian/control"
    libraries=$(cd "$stage" && dpkg-shlibdeps -O debian/numberyard/usr/bin/numberyard{,-cli})
    architecture=$(dpkg --print-architecture)
    sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@SIZE@/$(du -sk "$tree" | cut -f1)/" \
        -e "s/@LIBRARIES@/${libraries#*=}/" "$here/control.in" >"$tree/DEBIAN/control"
    dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/numberyard_${version}_$architecture.deb" >&2
}

package_portable() {
    local folder=$root/build stage name=numberyard-$version
    need_supplies
    need_packages patchelf python3
    if [ -n "${qt:-}" ]; then
        need_packages g++ cmake ninja-build libgl-dev libspeechd2 libzip-dev libuchardet-dev libsodium-dev \
            libqrcodegencpp-dev
        folder=$root/build/portable
        configure_package portable -DNUMBERYARD_TESTS=OFF -DNUMBERYARD_SYSTEM_LIBRARIES=ON -DCMAKE_PREFIX_PATH="$qt" \
            -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,-rpath,$qt/lib"
        cmake --build "$folder" --target numberyard numberyard-cli >&2
    else
        need build
        need_packages qt6-wayland qt6-speech-speechd-plugin
        build_for_the_system
    fi
    stage=$(fresh_stage portable)
    cmake --install "$folder" --strip --prefix "$stage/installed" >&2
    mv "$stage/installed/bin" "$stage/$name"
    mv "$stage/installed/share/numberyard" "$stage/$name/assets"
    mv "$stage"/installed/share/doc/numberyard/*.{md,ini} "$stage/$name"
    cp -r "$supplies/licences" "$stage/$name"
    install -Dm644 -t "$stage/$name/system" "$root"/packaging/linux/{*.desktop,*.service} \
        "$stage/installed/lib/sysusers.d/numberyard.conf" "$stage"/installed/share/icons/hicolor/scalable/apps/*
    python3 -B "$root/packaging/bundle_qt.py" "$folder" "$stage/$name"
    tar -C "$stage" --owner=0 --group=0 --mode=u+w,go-w,a+rX -czf "$dist/$name-linux-$(uname -m).tar.gz" "$name"
}
