#include "server/storage.h"

#include "server/postgres/postgres.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::server {

Storage::Storage(QString folder, QString database)
    : m_folder(std::move(folder)), m_database(std::move(database)) {
    if (!m_database.isEmpty())
        m_directory = postgres::schemaAt(m_database, u"numberyard"_s);
}

bool Storage::isSchoolName(const QString& name) {
    static const QRegularExpression form(uR"(\A[a-z][a-z0-9-]{0,39}\z)"_s);
    return name.contains(form);
}

bool Storage::exists() const {
    return m_directory || !QDir(m_folder).entryList({u"device-*"_s, u"server.sqlite"_s}).isEmpty();
}

// The first is the data folder itself, so that numberyard-cli can work on it too.
QString Storage::folderOf(const QString& school) const {
    if (m_directory)
        return u"the database"_s;
    return school == firstSchool ? m_folder : m_folder + u"/schools/"_s + school;
}

// A server that is moved to other hardware must keep its key, where a cloned tablet must not.
Machine Storage::machineOf(const QString& school) const {
    for (const DeviceFolder& folder :
         m_directory ? QList<DeviceFolder>() : DeviceFolder::allIn(folderOf(school))) {
        if (QFile file(folder.file(u"machine.json"_s));
            QFile::exists(sync::Keyring::pathIn(folder)) && file.open(QIODevice::ReadOnly))
            return Machine::fromJson(objectIn(file.readAll()));
    }
    return Machine::current();
}

Remote Storage::remoteOf(const QString& school) const {
    return m_directory ? postgres::schemaAt(m_database, "school_"_L1 + QString(school).replace(u'-', u'_'))
                       : Remote();
}

void Storage::onDirectory(const std::function<void(sync::Keyring&)>& work) const {
    if (!m_directory)
        QDir().mkpath(m_folder);
    sync::Keyring keyring =
        m_directory ? sync::Keyring(m_directory) : sync::Keyring(m_folder + u"/server.sqlite"_s);
    keyring.transaction([&] { work(keyring); });
}

Listings Storage::schools() const {
    Listings found;
    onDirectory([&](sync::Keyring& directory) { found = directory.all<Listing>(); });
    return found;
}

void Storage::add(const QString& school) const {
    Database records(folderOf(school), machineOf(school), systemClock, remoteOf(school));
    if (!records.change([](Journal&) {}))
        throw FileError(FileError::Kind::Refused, folderOf(school), records.status().troubles.value(0).cause);
    QString hub;
    insistOn({}, sync::tryOnKeyring(records, [&](sync::Keyring& keyring) { hub = keyring.ownKeys().id(); }));
    onDirectory([&](sync::Keyring& directory) {
        Listing listing = directory.find<Listing>(school).value_or(Listing{});
        listing.hub = hub;
        directory.put(listing, school);
    });
}

} // namespace numberyard::server
