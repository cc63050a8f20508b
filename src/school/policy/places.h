#pragma once

#include <QString>

#include <functional>

namespace numberyard {

// Where a system keeps a school's policy. See docs/policy.md.
struct PolicyPlaces {
    enum class System : std::uint8_t { Linux, Windows, MacOs, Android };

    // Folders, each empty if the system has none.
    QString machine;
    QString program;
    // Whether the machine's folder is one that only an administrator could have shut.
    bool shutMeansHidden = true;
    // Whether a file in it is an administrator's.
    std::function<bool(const QString& path)> counts = [](const QString&) { return true; };

    // `shared` is ProgramData on Windows, and the app's external files on Android.
    static PolicyPlaces on(System system, const QString& program, const QString& shared);
    static PolicyPlaces here();
};

} // namespace numberyard
