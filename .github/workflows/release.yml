# Builds every package and starts each one. A version tag also makes a draft release.
# The secrets, all optional, are listed in docs/releasing.md.
name: Release

on:
  push:
    tags: ['v[0-9]*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # aqtinstall 3.3 cannot find Qt 6.11 for Windows.
  QT_VERSION: 6.10.3

jobs:
  supplies:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: |
          if ! grep -qF "project(Numberyard VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt; then
            echo "::error::CMakeLists.txt does not give the version ${GITHUB_REF_NAME#v}."
            exit 1
          fi
      - run: ./run package supplies
      - uses: actions/upload-artifact@v6
        with:
          name: supplies
          path: dist/supplies
          if-no-files-found: error

  # First, since every other package carries it.
  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The page works round this Qt's faults, and has been tried with no other.
      QT_VERSION: 6.8.3
    steps:
      - uses: actions/checkout@v5
      - name: Install the desktop Qt, whose tools the build runs
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: linux_gcc_64
          modules: qtshadertools
          dir: ${{ runner.temp }}
          set-env: false
      - name: Install Qt for WebAssembly
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          host: all_os
          target: wasm
          arch: wasm_singlethread
          modules: qtwebsockets
          dir: ${{ runner.temp }}
          install-deps: false
          set-env: false
      - uses: mymindstorm/setup-emsdk@v14
        with:
          # Each Qt works with one version alone.
          version: 3.1.56
      - name: Build
        run: |
          QT_HOST_PATH="$RUNNER_TEMP/Qt/$QT_VERSION/gcc_64" \
            ./run package web --qt "$RUNNER_TEMP/Qt/$QT_VERSION/wasm_singlethread"
      - name: Start it in the runner's Chrome
        timeout-minutes: 20
        working-directory: tests/web
        env:
          NUMBERYARD_CHROMIUM: /usr/bin/google-chrome
        run: |
          npm install --no-audit --no-fund --no-package-lock
          node --test --test-concurrency=1 touch.test.js storage.test.js
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist/web
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: package-web
          path: dist/*-web.zip
          if-no-files-found: error

  # Both Linux packages are built on Debian 12, so that they need no newer C library than it has. Each is
  # then started in a second container, where nothing is left from the build.
  deb:
    needs: web
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - name: Build
        run: docker run --rm -v "$PWD:/source" -w /source debian:12 ./run package deb server
      - name: Install and start
        timeout-minutes: 15
        run: |
          docker run --rm --init -v "$PWD/dist:/dist:ro" -e DEBIAN_FRONTEND=noninteractive -e LANG=C.UTF-8 debian:12 bash -ec '
            apt-get update
            apt-get install -y --no-install-recommends /dist/*.deb xvfb xauth
            numberyard-cli --version
            xvfb-run -a numberyard --self-check --data-dir /tmp/records'
      - uses: actions/upload-artifact@v6
        with:
          name: package-deb
          path: dist/*.deb
          if-no-files-found: error

  portable:
    needs: web
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # What Qt's binaries expect of a desktop.
      DESKTOP: >-
        libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 libopengl0 libpulse0
        libwayland-client0 libwayland-cursor0 libwayland-egl1 libx11-xcb1 libxcb-cursor0 libxcb-icccm4
        libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0 libxkbcommon-x11-0 libsm6
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: linux_gcc_64
          modules: qtmultimedia qtspeech qtshadertools qtwebsockets
          dir: ${{ runner.temp }}
          install-deps: false
          set-env: false
      - name: Build
        run: |
          docker run --rm -v "$PWD:/source" -v "$RUNNER_TEMP/Qt/$QT_VERSION/gcc_64:/qt:ro" -w /source \
            -e DESKTOP -e DEBIAN_FRONTEND=noninteractive debian:12 bash -ec '
            apt-get update
            apt-get install -y --no-install-recommends $DESKTOP
            ./run package portable --qt /qt'
      - name: Unpack and start
        timeout-minutes: 15
        run: |
          docker run --rm --init -v "$PWD/dist:/dist:ro" -w /opt \
            -e DESKTOP -e DEBIAN_FRONTEND=noninteractive -e LANG=C.UTF-8 debian:12 bash -ec '
            apt-get update
            apt-get install -y --no-install-recommends $DESKTOP xvfb xauth
            tar -xf /dist/*-linux-x86_64.tar.gz
            numberyard-*/numberyard-cli --version
            xvfb-run -a numberyard-*/numberyard --self-check --data-dir /tmp/records'
      - uses: actions/upload-artifact@v6
        with:
          name: package-portable
          path: dist/*.tar.gz
          if-no-files-found: error

  windows:
    needs: [supplies, web]
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - name: Keep the line endings that bash needs
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - uses: actions/download-artifact@v7
        with:
          name: supplies
          path: dist/supplies
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          # Qt has Windows' newer voices only where MSVC built it.
          arch: win64_msvc2022_64
          modules: qtmultimedia qtspeech qtshadertools qtwebsockets
          tools: tools_ninja
          dir: ${{ runner.temp }}
          add-tools-to-path: false
          set-env: false
      - uses: ilammy/msvc-dev-cmd@v1
      - run: choco install nsis --yes --no-progress
      - name: Build
        run: |
          qt=$(cygpath "$RUNNER_TEMP")/Qt
          export PATH="$qt/Tools/Ninja:/c/Program Files (x86)/NSIS:$PATH"
          ./run package windows --qt "$qt/$QT_VERSION/msvc2022_64" --supplies dist/supplies
      - name: Install, unpack and start
        timeout-minutes: 15
        shell: pwsh
        run: |
          function Invoke-Program($program, $arguments) {
            $process = Start-Process $program -ArgumentList $arguments -Wait -PassThru
            if ($process.ExitCode -ne 0) { throw "$program ended with $($process.ExitCode)." }
          }
          # The runner's own compilers would supply a library that the package lacks.
          $env:PATH = "$env:SystemRoot\System32;$env:SystemRoot"
          $trial = "$env:RUNNER_TEMP\trial"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName "/S /KIOSK /D=$trial\installed"
          if ((Get-ItemPropertyValue 'HKCU:\Control Panel\Desktop' TouchGestureSetting) -ne 0) { throw 'The gestures are on.' }
          Expand-Archive (Get-Item dist\*-windows.zip).FullName "$trial\unpacked"
          foreach ($folder in 'installed', 'unpacked') {
            $app = (Get-ChildItem "$trial\$folder" -Recurse -Filter numberyard.exe).DirectoryName
            if (-not (Test-Path "$app\texttospeech\*_winrt.dll")) { throw "$app lacks the WinRT voices." }
            Invoke-Program "$app\numberyard-cli.exe" '--version'
            Invoke-Program "$app\numberyard.exe" "--self-check --data-dir $trial\records-$folder"
          }
      - uses: actions/upload-artifact@v6
        with:
          name: package-windows
          path: |
            dist/*-setup.exe
            dist/*.zip
          if-no-files-found: error

  android:
    needs: [supplies, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - uses: actions/download-artifact@v7
        with:
          name: supplies
          path: dist/supplies
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Install the desktop Qt, whose tools the build runs
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: linux_gcc_64
          modules: qtshadertools
          dir: ${{ runner.temp }}
          set-env: false
      - name: Install Qt for arm64
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          host: all_os
          target: android
          arch: android_arm64_v8a
          modules: qtmultimedia qtspeech qtshadertools qtwebsockets
          dir: ${{ runner.temp }}
          install-deps: false
          set-env: false
      - name: Install Qt for armv7
        uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          host: all_os
          target: android
          arch: android_armv7
          modules: qtmultimedia qtspeech qtshadertools qtwebsockets
          dir: ${{ runner.temp }}
          install-deps: false
          set-env: false
      - name: Install Ninja and the SDK's parts
        run: |
          sudo apt-get install -y ninja-build
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" 'platforms;android-36' 'build-tools;36.0.0' 'ndk;27.2.12479018'
      - name: Build
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          QT_ANDROID_KEYSTORE_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          QT_ANDROID_KEYSTORE_STORE_PASS: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          QT_ANDROID_KEYSTORE_KEY_PASS: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          # It names the runner's default NDK, which is not Qt's.
          unset ANDROID_NDK_ROOT
          if [ -n "$KEYSTORE" ]; then
            export QT_ANDROID_KEYSTORE_PATH=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE" >"$QT_ANDROID_KEYSTORE_PATH"
          fi
          ./run package android --qt "$RUNNER_TEMP/Qt/$QT_VERSION/android_arm64_v8a" --supplies dist/supplies
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      # Google's x86 images run arm64 apps by translation.
      - name: Start it in an emulator
        timeout-minutes: 20
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_c
          script: packaging/android/start.sh dist/*.apk
      - uses: actions/upload-artifact@v6
        with:
          name: package-android
          path: |
            dist/*.apk
            dist/*.aab
          if-no-files-found: error

  macos:
    needs: [supplies, web]
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: dist/web
      - uses: actions/download-artifact@v7
        with:
          name: supplies
          path: dist/supplies
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: clang_64
          modules: qtmultimedia qtspeech qtshadertools qtwebsockets
          dir: ${{ runner.temp }}
          set-env: false
      - run: command -v ninja || brew install ninja
      - name: Import the signing certificate
        env:
          CERTIFICATE: ${{ secrets.MAC_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          # By default it would lock again before the build ends.
          security set-keychain-settings -t 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          rm "$RUNNER_TEMP/certificate.p12"
          echo "NUMBERYARD_MAC_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - name: Build
        env:
          NUMBERYARD_APPLE_ID: ${{ secrets.APPLE_ID }}
          NUMBERYARD_APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          NUMBERYARD_APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: ./run package macos --qt "$RUNNER_TEMP/Qt/$QT_VERSION/macos" --supplies dist/supplies
      - name: Mount and start
        timeout-minutes: 15
        run: |
          # So that the app cannot borrow what the package lacks.
          rm -rf "$RUNNER_TEMP/Qt" build
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/volume"
          programs=$RUNNER_TEMP/volume/Numberyard.app/Contents/MacOS
          lipo "$programs/numberyard" -verify_arch arm64 x86_64
          "$programs/numberyard-cli" --version
          "$programs/numberyard" --self-check --data-dir "$RUNNER_TEMP/records"
      - uses: actions/upload-artifact@v6
        with:
          name: package-macos
          path: dist/*.dmg
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [web, deb, portable, windows, android, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
      - name: Attach the packages to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum numberyard* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Numberyard ${GITHUB_REF_NAME#v}" numberyard* SHA256SUMS
