#!/usr/bin/env bash
# start.sh APK: installs it on the running emulator, starts it with no policy, and requires it to reach home
# unlocked. It is signed with a throw-away key, since the build may have had none.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
tools=$(find "${ANDROID_HOME:?}/build-tools" -mindepth 1 -maxdepth 1 | sort -V | tail -n 1)

keytool -genkeypair -keystore "$work/key" -storepass throw-away -alias trial -keyalg RSA -dname CN=Trial
"$tools/apksigner" sign --ks "$work/key" --ks-pass pass:throw-away --out "$work/trial.apk" "$1"
adb install "$work/trial.apk"
adb logcat -c
adb shell am start -W -n org.numberyard.app/.MainActivity

for _ in $(seq 60); do
    adb logcat -d >"$work/log"
    ! grep -q 'The first screen is up' "$work/log" || break
    sleep 3
done
if ! grep 'The first screen is up: home, unlocked' "$work/log"; then
    grep -iE 'numberyard|fatal' "$work/log" >&2 || true
    echo "The app did not reach home unlocked." >&2
    exit 1
fi
# It has stayed up, and Android has not been asked to pin it.
sleep 5
adb shell pidof org.numberyard.app
adb shell dumpsys activity activities >"$work/activities"
grep 'mLockTaskModeState=NONE' "$work/activities"
