#include "records/device_folder.h"

#include "base/safe_file.h"
#include "base/tokens.h"
#include "records/connection.h"
#include "records/event.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr auto folderPrefix = "device-"_L1;
constexpr auto machineFile = "machine.json"_L1;

// Empty if there is none, or it is another user's. A read that fails must not pass for either.
QJsonObject machineIn(const DeviceFolder& folder) {
    QFile file(folder.file(machineFile));
    if (!QFileInfo(file).isReadable())
        return {};
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw FileError(FileError::Kind::Refused, file.fileName(), file.errorString());
    return objectIn(bytes);
}

bool isCurrent(const QJsonObject& machine) {
    return machine["version"_L1].toInt() >= Machine::version;
}

QStringList filesIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(patterns, QDir::Files))
        paths << entry.filePath();
    return paths;
}

} // namespace

DeviceFolder DeviceFolder::of(const QString& root, const Machine& machine) {
    // Format 2 made a folder for each host name. The last used is adopted, and stays the one.
    std::optional<DeviceFolder> lastUsed;
    QList<DeviceFolder> claimed;
    for (const DeviceFolder& folder : allIn(root)) {
        const QJsonObject json = machineIn(folder);
        if (!machine.isSameAs(Machine::fromJson(json)))
            continue;
        if (isCurrent(json))
            claimed << folder;
        else if (!lastUsed)
            lastUsed = folder;
    }
    if (!claimed.isEmpty())
        return std::ranges::min(claimed, {}, &DeviceFolder::path);
    if (lastUsed)
        return *lastUsed;
    // Named after the machine, so that two processes which start together make the same one.
    for (QByteArray name = bytesOf(machine.toJson());; name += '+') {
        DeviceFolder folder(QDir(root).absoluteFilePath(folderPrefix + tokenOf(name)));
        if (const QJsonObject json = machineIn(folder);
            json.isEmpty() || machine.isSameAs(Machine::fromJson(json)))
            return folder;
    }
}

QList<DeviceFolder> DeviceFolder::allIn(const QString& root) {
    QMultiMap<qint64, DeviceFolder> byAge;
    // A name filter would compile a regular expression, which is a slow thing to do while launching.
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs, QDir::Name)) {
        if (!entry.fileName().startsWith(folderPrefix, Qt::CaseInsensitive))
            continue;
        const DeviceFolder folder(entry.absoluteFilePath());
        byAge.insert(-QFileInfo(folder.records()).lastModified().toMSecsSinceEpoch(), folder);
    }
    return byAge.values();
}

void DeviceFolder::claim(const Machine& machine) const {
    const QJsonObject known = machineIn(*this);
    if (isCurrent(known))
        return;
    // QDir::mkpath does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(m_path).filesystemAbsoluteFilePath(), error);
    insistOn(m_path, error ? QString::fromLocal8Bit(error.message().c_str()) : QString());
    // The first version's hardware is kept, in case none is plugged in today.
    Machine marks = machine;
    marks.hardware += Machine::fromJson(known).hardware;
    marks.hardware.removeDuplicates();
    insistOn(m_path, saveFile(file(machineFile), QJsonDocument(marks.toJson()).toJson()));
}

QString DeviceFolder::name() const {
    return QFileInfo(m_path).fileName().mid(folderPrefix.size());
}

QString DeviceFolder::records() const {
    return file(u"records.sqlite"_s);
}

QString DeviceFolder::backup() const {
    return file(u"backup.sqlite"_s);
}

QString DeviceFolder::oldBackup() const {
    return file(u"backup-old.sqlite"_s);
}

QList<DeviceFolder> DeviceFolder::neighbours() const {
    QList<DeviceFolder> folders = allIn(QFileInfo(m_path).path());
    folders.removeIf(
        [this](const DeviceFolder& each) { return each.name() == name() || !QFile::exists(each.records()); });
    return folders;
}

QString DeviceFolder::nextDamaged() const {
    for (int number = 1;; ++number) {
        if (QString path = file(u"damaged-%1.sqlite"_s.arg(number)); !QFile::exists(path))
            return path;
    }
}

QStringList DeviceFolder::damagedFiles() const {
    return filesIn(m_path, {u"damaged-*"_s});
}

QStringList DeviceFolder::scratchFiles() const {
    return draftsIn(m_path) + filesIn(m_path, {u"parcel-*"_s, u"rebuilding*"_s, u"backing-up*"_s});
}

} // namespace numberyard
