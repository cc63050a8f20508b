#include "school/policy/places.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <QScopeGuard>

#include <qt_windows.h>
// These need the one above.
#include <aclapi.h>
#include <array>
#include <lm.h>
#include <span>
#endif

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

#ifdef Q_OS_WIN
// Its domain, and its name. Both are empty if it has none.
std::pair<QString, QString> accountOf(PSID sid) {
    std::array<wchar_t, 256> name{};
    std::array<wchar_t, 256> domain{};
    DWORD nameSize = 256;
    DWORD domainSize = 256;
    SID_NAME_USE use{};
    LookupAccountSidW(nullptr, sid, name.data(), &nameSize, domain.data(), &domainSize, &use);
    return {QString::fromWCharArray(domain.data()), QString::fromWCharArray(name.data())};
}

bool isAmongAdministrators(PSID user) {
    // The group's name is in the system's language.
    std::array<BYTE, SECURITY_MAX_SID_SIZE> administrators{};
    DWORD size = SECURITY_MAX_SID_SIZE;
    CreateWellKnownSid(WinBuiltinAdministratorsSid, nullptr, administrators.data(), &size);
    const QString wanted = accountOf(administrators.data()).second;
    const auto [domain, name] = accountOf(user);
    LOCALGROUP_USERS_INFO_0* groups = nullptr;
    DWORD count = 0;
    DWORD total = 0;
    if (NetUserGetLocalGroups(nullptr, (domain + u'\\' + name).toStdWString().c_str(), 0, LG_INCLUDE_INDIRECT,
                              reinterpret_cast<BYTE**>(&groups), MAX_PREFERRED_LENGTH, &count,
                              &total) != NERR_Success)
        return false;
    const auto release = qScopeGuard([groups] { NetApiBufferFree(groups); });
    return std::ranges::any_of(std::span(groups, count), [&](const LOCALGROUP_USERS_INFO_0& group) {
        return QString::fromWCharArray(group.lgrui0_name) == wanted;
    });
}

// Any user can make a file under ProgramData, but none can give one away.
bool isAdministrators(const QString& path) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(QDir::toNativeSeparators(path).toStdWString().c_str(), SE_FILE_OBJECT,
                              OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                              &descriptor) != ERROR_SUCCESS)
        return false;
    const auto release = qScopeGuard([descriptor] { LocalFree(descriptor); });
    return IsWellKnownSid(owner, WinBuiltinAdministratorsSid) || IsWellKnownSid(owner, WinLocalSystemSid) ||
           isAmongAdministrators(owner);
}
#endif

} // namespace

PolicyPlaces PolicyPlaces::on(System system, const QString& program, const QString& shared) {
    switch (system) {
    case System::Windows: return {shared + u"/Numberyard"_s, program, false};
    case System::MacOs: return {u"/Library/Application Support/Numberyard"_s, program};
    // The program is inside the APK, where nobody can put a file.
    case System::Android: return {shared, {}, false};
    case System::Linux: break;
    }
    return {u"/etc/numberyard"_s, program};
}

// Not from the environment, which any user can change.
PolicyPlaces PolicyPlaces::here() {
    const QString program = QCoreApplication::applicationDirPath();
#ifdef Q_OS_WIN
    PolicyPlaces places =
        on(System::Windows, program,
           QStandardPaths::standardLocations(QStandardPaths::GenericConfigLocation).value(1));
    places.counts = isAdministrators;
    return places;
#elif defined(Q_OS_MACOS)
    return on(System::MacOs, program, {});
#elif defined(Q_OS_ANDROID)
    return on(System::Android, program,
              QStandardPaths::standardLocations(QStandardPaths::AppDataLocation).constLast());
#else
    return on(System::Linux, program, {});
#endif
}

} // namespace numberyard
