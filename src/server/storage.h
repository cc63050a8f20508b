#pragma once

#include "sync/keyring.h"

namespace numberyard::server {

// A school in the server's directory, by its short name.
struct Listing {
    static constexpr auto shelf = "school";

    // Its key, which devices call it by.
    QString hub;
    // How long leavers and the audit log are kept. With 0, it is until they are erased.
    int retentionDays = 0;

    bool operator==(const Listing&) const = default;

    static void fields(auto& self, auto&& field) {
        field("hub", self.hub);
        field("retentionDays", self.retentionDays);
    }
};

using Listings = std::map<QString, Listing>;

// Where a server keeps its schools: in SQLite files in a folder, or in a database that several servers share.
// Nothing but its name leads from one school's records to another's.
class Storage {
public:
    // The one that a first start makes.
    static constexpr QLatin1StringView firstSchool{"school"};

    // With a `database`, the folder is not used.
    Storage(QString folder, QString database);

    static bool isSchoolName(const QString& name);

    [[nodiscard]] const QString& database() const { return m_database; }
    // Whether a server has been here, or may have been.
    [[nodiscard]] bool exists() const;

    // These three are what a school's Records are made from.
    [[nodiscard]] QString folderOf(const QString& school) const;
    [[nodiscard]] Machine machineOf(const QString& school) const;
    [[nodiscard]] Remote remoteOf(const QString& school) const;

    // The rest wait for the disk or the database, on any thread, and throw a FileError.
    // `work` is one transaction on what is the server's own: its directory, and the count of wrong tries.
    void onDirectory(const std::function<void(sync::Keyring&)>& work) const;
    [[nodiscard]] Listings schools() const;
    // It takes up any records that are there already under that name.
    void add(const QString& school) const;

private:
    QString m_folder;
    QString m_database;
    Remote m_directory;
};

} // namespace numberyard::server
