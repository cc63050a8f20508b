#include "sync/keyring.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

struct Identity {
    static constexpr auto shelf = "identity";

    QString seed;

    static void fields(auto& self, auto&& field) { field("seed", self.seed); }
};

// Before anything is written to it. SQLite gives its journal the same permissions.
QString madePrivate(const QString& path) {
    // It may be there already. If it cannot be made, opening the database says why.
    std::ignore = QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    return path;
}

// A null QString would be bound as NULL.
QString bound(const QString& id) {
    return id.isNull() ? u""_s : id;
}

} // namespace

Keyring::Keyring(const QString& path) : m_file(madePrivate(path), Connection::Use::Shared) {
    const int found = m_file.value(u"PRAGMA user_version"_s).toInt();
    if (found > format)
        throw FileError(FileError::Kind::Newer, path, u"it is in a newer format"_s);
    if (found == 0)
        m_file.transaction([this] {
            m_file.run(u"CREATE TABLE IF NOT EXISTS notes (shelf TEXT NOT NULL, id TEXT NOT NULL, "
                       "body TEXT NOT NULL, PRIMARY KEY (shelf, id)) WITHOUT ROWID"_s);
            m_file.run(u"PRAGMA user_version = %1"_s.arg(format));
        });
}

KeyPair Keyring::ownKeys() {
    Identity identity = find<Identity>().value_or(Identity{});
    if (identity.seed.isEmpty()) {
        identity.seed = randomSecret() + randomSecret();
        put(identity);
    }
    return KeyPair::fromSeed(identity.seed);
}

std::map<QString, QJsonObject> Keyring::read(const QString& shelf, const std::optional<QString>& id) {
    std::map<QString, QJsonObject> found;
    m_file.run(u"SELECT id, body FROM notes WHERE shelf = ?"_s + (id ? u" AND id = ?"_s : QString()),
               id ? QVariantList{shelf, bound(*id)} : QVariantList{shelf}, [&](const Connection::Row& row) {
                   found[row.value(0).toString()] = objectIn(row.value(1).toByteArray());
               });
    return found;
}

void Keyring::write(const QString& shelf, const QString& id, const QJsonObject& body) {
    m_file.run(u"REPLACE INTO notes VALUES (?, ?, CAST(? AS TEXT))"_s, {shelf, bound(id), bytesOf(body)});
}

bool Keyring::erase(const QString& shelf, const QString& id) {
    return m_file.run(u"DELETE FROM notes WHERE shelf = ? AND id = ?"_s, {shelf, bound(id)}) > 0;
}

QString tryOnKeyring(Database& database, const std::function<void(Keyring&)>& work) {
    try {
        if (database.folder().path().isEmpty())
            throw FileError(FileError::Kind::Refused, {}, database.status().troubles.value(0).cause);
        Keyring keyring(Keyring::pathIn(database.folder()));
        keyring.transaction([&] { work(keyring); });
        return {};
    } catch (const FileError& error) {
        return error.path + u": "_s + error.cause();
    }
}

} // namespace numberyard::sync
