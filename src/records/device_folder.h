#pragma once

#include "records/machine.h"

namespace numberyard {

// One machine's part of the data folder. docs/storage.md lists its files.
class DeviceFolder {
public:
    DeviceFolder() = default;
    explicit DeviceFolder(QString path) : m_path(std::move(path)) {}

    // This machine's folder under `root`, or where it is to be made. Nothing is written.
    static DeviceFolder of(const QString& root, const Machine& machine);
    // The most recently used first.
    static QList<DeviceFolder> allIn(const QString& root);

    // Makes it if it is new, and marks it as this machine's. It throws a FileError.
    void claim(const Machine& machine) const;

    [[nodiscard]] const QString& path() const { return m_path; }
    // What follows "device-", which in format 2 was the device's id.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString file(const QString& name) const { return m_path + u'/' + name; }
    [[nodiscard]] QString records() const;
    [[nodiscard]] QString backup() const;
    // A backup of format 2, or a damaged one, until the new backup is whole.
    [[nodiscard]] QString oldBackup() const;
    // The other machines' folders beside it that have records.
    [[nodiscard]] QList<DeviceFolder> neighbours() const;

    // A name that no file has yet.
    [[nodiscard]] QString nextDamaged() const;
    [[nodiscard]] QStringList damagedFiles() const;
    // What a killed process may have left, in this format or the last.
    [[nodiscard]] QStringList scratchFiles() const;

private:
    QString m_path;
};

} // namespace numberyard
