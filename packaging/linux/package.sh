# shellcheck shell=bash
# The two .debs, which use the system's Qt, and the portable archive, which carries one.
: "${root:?}" "${dist:?}" "${version:?}"

build_for_the_system() {
    in_root cmake --preset release -DNUMBERYARD_WEB_APP="${web:-$dist/web}" >&2
    build release "$@"
}

prepare_for_deb() {
    [ -z "${qt:-}" ] || fail "The .deb uses the system's Qt, so it takes no --qt."
    command -v dpkg-deb >/dev/null || fail "The .deb is made on Debian or Ubuntu."
    need build
    need_packages dpkg-dev
    need_supplies
}

# finish_deb STAGE NAME FOLDER PROGRAM...: FOLDER has its control.in, its scripts and its lintian-overrides.
finish_deb() (
    local stage=$1 name=$2 here=$3 programs=("${@:4}") architecture libraries script
    local tree=$stage/debian/$name
    local doc=$tree/usr/share/doc/$name
    umask 022
    programs=("${programs[@]/#/$tree/usr/bin/}")
    strip --remove-section=.comment "${programs[@]}"
    cat "$root/LICENSE" "$root/packaging/NOTICES.txt" >"$doc/copyright"
    printf '%s (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$name" "$version" "$version" \
        "$(sed -n 's/^Maintainer: //p' "$here/control.in")" "$(date -R)" >"$doc/changelog"
    gzip -9n "$doc/changelog" "$tree"/usr/share/man/man?/*
    install -Dm644 "$here/lintian-overrides" "$tree/usr/share/lintian/overrides/$name"
    for script in "$here"/{post,pre}{inst,rm}; do
        [ ! -e "$script" ] || install -Dm755 -t "$tree/DEBIAN" "$script"
    done
    cd "$tree" || exit
    find lib usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
    [ ! -d etc ] || find etc -type f -printf '/%p\n' >DEBIAN/conffiles

    # dpkg-shlibdeps works only in a source package.
    touch "$stage/debian/control"
    libraries=$(cd "$stage" && dpkg-shlibdeps -O "${programs[@]}")
    architecture=$(dpkg --print-architecture)
    sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@SIZE@/$(du -sk "$tree" | cut -f1)/" \
        -e "s/@LIBRARIES@/${libraries#*=}/" "$here/control.in" >"$tree/DEBIAN/control"
    dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/${name}_${version}_$architecture.deb" >&2
)

package_deb() {
    prepare_for_deb
    build_for_the_system numberyard numberyard-cli
    local stage
    stage=$(fresh_stage deb)
    local tree=$stage/debian/numberyard
    local doc=$tree/usr/share/doc/numberyard
    (
        umask 022
        DESTDIR=$tree cmake --install "$root/build" --prefix /usr >&2
        # Until Debian 13, packages keep their units in /lib.
        mkdir -p "$tree/lib"
        mv "$tree/usr/lib/systemd" "$tree/lib"
        rm "$doc/LICENSE" "$doc/NOTICES.txt"
        install -m644 -t "$doc" "${supplies:?}"/licences/{Andika,Courier-Prime,Motoya,Noto,WenQuanYi}.txt
    )
    finish_deb "$stage" numberyard "$root/packaging/linux" numberyard numberyard-cli
}

package_server() {
    prepare_for_deb
    build_for_the_system numberyard-server ${web:+pack_web}
    local stage name=numberyard-server here=$root/packaging/linux/server
    stage=$(fresh_stage server)
    local tree=$stage/debian/$name
    install -Dm755 -t "$tree/usr/bin" "$root/build/bin/$name"
    install -Dm755 -t "$tree/usr/sbin" "$here/numberyard-admin"
    install -Dm644 -t "$tree/lib/systemd/system" "$here/$name.service"
    install -Dm600 "$here/default" "$tree/etc/default/$name"
    install -Dm644 -t "$tree/usr/share/doc/$name" "$root"/docs/*.md "$root"/packaging/cluster/*
    install -Dm644 -t "$tree/usr/share/man/man8" "$here/$name.8"
    install -m644 "$here/$name.8" "$tree/usr/share/man/man8/numberyard-admin.8"
    [ -z "$web" ] || install -Dm644 -t "$tree/usr/share/$name" "$root/build/bin/assets/web.rcc"
    finish_deb "$stage" $name "$here" $name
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
        build_for_the_system numberyard numberyard-cli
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
