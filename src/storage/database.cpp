#include "storage/database.h"

#include "storage/queries.h"
#include "storage/schema.h"

#include <QDir>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

using Trouble = StoreStatus::Trouble;

// A larger file would slow the launch, and is checked before each backup instead.
constexpr qint64 mostBytesCheckedAtLaunch = qint64{8} << 20;
constexpr auto journal = "-journal"_L1;

// In one step, which QFile::rename cannot do over an existing file.
void moveFile(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        throw SqlError(QString::fromLocal8Bit(error.message().c_str()), false);
}

void removeWithJournal(const QString& path) {
    QFile::remove(path);
    QFile::remove(path + journal);
}

bool replaces(const Write& newer, const Write& older) {
    const auto* first = std::get_if<DocumentWrite>(&newer.content);
    const auto* second = std::get_if<DocumentWrite>(&older.content);
    return first != nullptr && second != nullptr && first->key == second->key;
}

} // namespace

Database::Database(QString root, Machine machine)
    : m_root(std::move(root)), m_machine(std::move(machine)), m_folder(m_root, m_machine) {
    open();
}

void Database::open() {
    m_connection.reset();
    m_obstacle = {};
    m_folder = DeviceFolder(m_root, m_machine);
    const bool opened = attempt([this] {
        if (m_connection)
            return;
        if (const QString cause = m_folder.create(); !cause.isEmpty())
            throw SqlError(cause, false);
        if (QFileInfo(m_folder.records()).size() == 0) {
            if (QFile::exists(m_folder.backup()))
                throw SqlError(u"the file is empty or missing"_s, true);
            if (!m_folder.neighbour().isEmpty())
                rebuild({m_folder.neighbour()});
        }
        openFile(m_folder.records());
    });
    if (opened || m_connection || m_folder.neighbour().isEmpty())
        return;
    // A write-protected folder from another computer can still show its progress.
    try {
        m_connection = std::make_unique<Connection>(m_folder.neighbour(), Connection::Access::ReadOnly);
    } catch (const SqlError&) {
        m_connection.reset();
    }
}

void Database::openFile(const QString& path) {
    m_connection = std::make_unique<Connection>(path, Connection::Access::ReadWrite);
    if (schema::versionOf(*m_connection) > schema::currentVersion()) {
        m_connection.reset();
        m_obstacle = {Trouble::NewerFormat, QDir::toNativeSeparators(path), {}};
        return;
    }
    if (QFileInfo(path).size() <= mostBytesCheckedAtLaunch)
        check();
    schema::migrate(*m_connection);
    // Only a real write shows whether the folder will take one.
    m_connection->run(u"UPDATE clock SET counter = counter + 1"_s);
}

void Database::check() {
    if (const QString verdict = m_connection->value(u"PRAGMA quick_check(1)"_s).toString();
        verdict != "ok"_L1)
        throw SqlError(verdict, true);
}

bool Database::attempt(const std::function<void()>& work) {
    try {
        try {
            work();
        } catch (const SqlError& error) {
            // Records that cannot be written, perhaps another machine's, are not ours to mend.
            if (!error.isDamage() || m_obstacle.trouble != Trouble::None)
                throw;
            mend(QString::fromUtf8(error.what()));
            work();
        }
        return true;
    } catch (const SqlError& error) {
        if (m_obstacle.trouble == Trouble::None)
            m_obstacle = {Trouble::NotSaving, QDir::toNativeSeparators(m_root),
                          QString::fromUtf8(error.what())};
        return false;
    }
}

void Database::mend(const QString& cause) {
    m_connection.reset();
    const QString records = m_folder.records();
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
        aside = m_folder.file(u"damaged-%1.sqlite"_s.arg(number));
    // A copy, so that the records are never missing, whenever the plug is pulled.
    if (QFile file(records); file.exists() && !file.copy(aside))
        throw SqlError(file.errorString(), false);

    const bool restored = rebuild({m_folder.backup(), records});
    m_history = {restored ? Trouble::Restored : Trouble::Unreadable,
                 QDir::toNativeSeparators(QFile::exists(aside) ? aside : records), cause};
    openFile(records);
}

bool Database::rebuild(const QStringList& sources) {
    const QString draft = m_folder.file(u"rebuilding.sqlite"_s);
    removeWithJournal(draft);
    bool copied = false;
    {
        Connection target(draft, Connection::Access::ReadWrite);
        schema::migrate(target);
        for (const QString& source : sources)
            copied |= schema::copyRows(source, target);
    }
    QFile::remove(m_folder.records() + journal);
    moveFile(draft, m_folder.records());
    m_changedSinceBackup = true;
    return copied;
}

void Database::read(const std::function<void(Connection&)>& reader) {
    if (m_connection)
        attempt([&] { reader(*m_connection); });
}

void Database::write(const QList<Write>& writes) {
    for (const Write& write : writes) {
        m_unwritten.removeIf([&](const Write& older) { return replaces(write, older); });
        m_unwritten << write;
    }
    if (m_unwritten.isEmpty())
        return;
    // Space may have been freed, or a network folder may be back.
    if (m_obstacle.trouble == Trouble::NotSaving)
        open();
    if (m_obstacle.trouble == Trouble::None &&
        attempt([this] { queries::write(*m_connection, m_folder.device(), m_unwritten); })) {
        m_unwritten.clear();
        m_changedSinceBackup = true;
    }
}

void Database::backUp() {
    if (!m_changedSinceBackup || m_obstacle.trouble != Trouble::None)
        return;
    const QString draft = m_folder.file(u"backing-up.sqlite"_s);
    attempt([&] {
        check();
        removeWithJournal(draft);
        m_connection->run(u"VACUUM INTO ?"_s, {draft});
        moveFile(draft, m_folder.backup());
        m_changedSinceBackup = false;
    });
    removeWithJournal(draft);
}

StoreStatus Database::status() const {
    return m_obstacle.trouble == Trouble::None ? m_history : m_obstacle;
}

} // namespace numberyard
