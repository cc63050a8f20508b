#include "school/policy/policy.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

struct PolicyWords {
    Q_DECLARE_TR_FUNCTIONS(PolicyWords)
};

constexpr auto fileName = "/policy.ini"_L1;

// Notepad adds ".txt", and Explorer hides it.
QStringList filesIn(const QString& folder) {
    QStringList paths{folder + fileName, folder + fileName + u".txt"_s};
    paths.removeIf([&](const QString& path) {
        const QFileInfo file(path);
        return folder.isEmpty() || (!file.exists() && !file.isSymLink());
    });
    return paths;
}

} // namespace

QString PolicyFault::text() const {
    using enum Cause;
    switch (cause) {
    case Unreadable: return PolicyWords::tr("It cannot be read (%1).").arg(detail);
    case NotText: return PolicyWords::tr("It is not a short plain text. Save it again from a text editor.");
    case NotASetting: return PolicyWords::tr("Line %1 is not of the form name = value.").arg(line);
    case UnknownName:
        return PolicyWords::tr("Line %1: there is no setting called \"%2\".").arg(line).arg(name);
    case Repeated:
        return PolicyWords::tr("Line %1: %2 has already been given another value.").arg(line).arg(name);
    case NotAChoice: return PolicyWords::tr("Line %1: %2 must be one of %3.").arg(line).arg(name, detail);
    case NotAPin:
        return PolicyWords::tr("Line %1: %2 must be 4 to 12 digits, or their hash.").arg(line).arg(name);
    case NotMinutes:
        return PolicyWords::tr("Line %1: %2 must be a whole number from 0 to 600.").arg(line).arg(name);
    case NotAFolder:
        return PolicyWords::tr("Line %1: %2 must be a folder on this kind of system.").arg(line).arg(name);
    case NotAnInvitation:
        return PolicyWords::tr("Line %1: %2 must be a whole invitation, on one line.").arg(line).arg(name);
    case NotAnAddress:
        return PolicyWords::tr("Line %1: %2 must be an address, such as 192.168.1.20.").arg(line).arg(name);
    case NotATranslation:
        return PolicyWords::tr("Line %1: the file is not a translation that can be read (%2).")
            .arg(line)
            .arg(detail);
    case UnsoundTranslation:
        return PolicyWords::tr("Line %1: these lines of the translation have lost or gained a placeholder, "
                               "and are not used: %2.")
            .arg(line)
            .arg(detail);
    case UnknownVariable: break;
    }
    return PolicyWords::tr("Line %1: the variable %2 is not set.").arg(line).arg(detail);
}

Policy Policy::read(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly))
        return parse(file.read(mostBytes + 1), QFileInfo(path).absoluteFilePath());
    return unusable(path, {.cause = PolicyFault::Cause::Unreadable, .detail = file.errorString()});
}

Policy Policy::unusable(const QString& path, const PolicyFault& fault) {
    Policy policy;
    policy.path = path;
    policy.kiosk = true;
    policy.pinInDoubt = true;
    policy.faults << fault;
    return policy;
}

Policy Policy::find(const QString& named, const PolicyPlaces& places) {
    QStringList paths;
    QString ignored;
    for (const QString& path : filesIn(places.machine))
        places.counts(path) ? paths.append(path) : void(ignored = path);
    // A folder that cannot be looked into may hold a policy.
    if (const QFileInfo folder(places.machine);
        places.shutMeansHidden && folder.isDir() && !folder.isExecutable())
        paths << places.machine + fileName;
    paths << named << filesIn(places.program);
    paths.removeAll(QString());
    Policy policy = paths.isEmpty() ? Policy() : read(paths.first());
    policy.ignored = ignored;
    return policy;
}

QString Policy::machinePath() {
    return PolicyPlaces::here().machine + fileName;
}

QString Policy::dataFolderOr(const QString& named) const {
    if (!dataFolder.isEmpty())
        return dataFolder;
    return named.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                           : QDir(named).absolutePath();
}

QString Policy::complaint(qsizetype most) const {
    QStringList lines;
    if (!ignored.isEmpty())
        lines << PolicyWords::tr("The policy file %1 is ignored, because no administrator owns it.")
                     .arg(QDir::toNativeSeparators(ignored));
    if (!faults.isEmpty())
        lines << PolicyWords::tr("The policy file %1 needs mending.").arg(QDir::toNativeSeparators(path));
    for (const PolicyFault& fault : faults.mid(0, most))
        lines << fault.text();
    if (faults.size() > most)
        lines << PolicyWords::tr("Further bad lines: %1.").arg(faults.size() - most);
    return lines.join(u'\n');
}

} // namespace numberyard
