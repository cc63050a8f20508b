#include "sync/keyring.h"

#include "base/tokens.h"
#include "records/binding.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

struct Edition {
    static constexpr auto shelf = "edition";
    static constexpr bool routine = true;

    QString token;

    static void fields(auto& self, auto&& field) { field("token", self.token); }
};

// Before anything is written to it. SQLite gives its journal the same permissions.
QString madePrivate(const QString& path) {
    // It may be there already. If it cannot be made, opening the database says why.
    std::ignore = QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    return path;
}

} // namespace

Keyring::Keyring(const QString& path)
    : m_file(std::make_unique<Connection>(madePrivate(path), Connection::Use::Shared)) {
    const int found = m_file->value(u"PRAGMA user_version"_s).toInt();
    if (found > format)
        throw FileError(FileError::Kind::Newer, path, u"it is in a newer format"_s);
    if (found == 0)
        m_file->transaction([this] {
            m_file->run(u"CREATE TABLE IF NOT EXISTS notes (shelf TEXT NOT NULL, id TEXT NOT NULL, "
                        "body TEXT NOT NULL, PRIMARY KEY (shelf, id)) WITHOUT ROWID"_s);
            m_file->run(u"PRAGMA user_version = %1"_s.arg(format));
        });
}

KeyPair Keyring::ownKeys() {
    KeySeed identity = find<KeySeed>().value_or(KeySeed{});
    if (identity.seed.isEmpty()) {
        identity.seed = randomSecret() + randomSecret();
        put(identity);
    }
    return KeyPair::fromSeed(identity.seed);
}

std::map<QString, QJsonObject> Keyring::read(const QString& shelf, const std::optional<QString>& id) {
    std::map<QString, QJsonObject> found;
    m_file->run(u"SELECT id, body FROM notes WHERE shelf = ?"_s + (id ? u" AND id = ?"_s : QString()),
                id ? QVariantList{shelf, notNull(*id)} : QVariantList{shelf},
                [&](const Connection::Row& row) {
                    found[row.value(0).toString()] = objectIn(row.value(1).toByteArray());
                });
    return found;
}

void Keyring::write(const QString& shelf, const std::map<QString, QJsonObject>& bodies) {
    QList<QVariantList> rows;
    for (const auto& [id, body] : bodies)
        rows << QVariantList{shelf, notNull(id), bytesOf(body)};
    m_file->runFor(
        u"INSERT INTO notes VALUES %1 ON CONFLICT (shelf, id) DO UPDATE SET body = excluded.body"_s, rows, {},
        u"(?, ?, CAST(? AS TEXT))"_s);
}

bool Keyring::erase(const QString& shelf, const QString& id) {
    return m_file->run(u"DELETE FROM notes WHERE shelf = ? AND id = ?"_s, {shelf, notNull(id)}) > 0;
}

void Keyring::eraseBefore(const QString& shelf, const QString& id) {
    m_file->run(u"DELETE FROM notes WHERE shelf = ? AND id < ?"_s, {shelf, notNull(id)});
}

void Keyring::clear() {
    m_file->run(u"DELETE FROM notes"_s);
    revise();
}

int Keyring::countOf(const QString& shelf) {
    return m_file->value(u"SELECT count(*) FROM notes WHERE shelf = ?"_s, {shelf}).toInt();
}

QString Keyring::edition() {
    return find<Edition>().value_or(Edition{}).token;
}

void Keyring::revise() {
    put(Edition{randomToken()});
}

QString tryOnKeyring(Database& database, const std::function<void(Keyring&)>& work) {
    try {
        if (!database.remote() && database.folder().path().isEmpty())
            throw FileError(FileError::Kind::Refused, {}, database.status().troubles.value(0).cause);
        Keyring keyring =
            database.remote() ? Keyring(database.remote()) : Keyring(Keyring::pathIn(database.folder()));
        keyring.transaction([&] { work(keyring); });
        return {};
    } catch (const FileError& error) {
        return error.path.isEmpty() ? error.cause() : error.path + u": "_s + error.cause();
    }
}

} // namespace numberyard::sync
