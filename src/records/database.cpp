#include "records/database.h"

#include "records/merging.h"
#include "records/recovery.h"
#include "records/schema.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

using Kind = Trouble::Kind;

// A larger file would slow the launch. Its events are checked as they are read.
constexpr qint64 mostBytesCheckedAtLaunch = qint64{8} << 20;
// Once a lock has outlasted all patience, each further try is short.
constexpr int shortPatienceMs = 200;

bool replaces(const Write& newer, const Write& older) {
    const auto* first = std::get_if<Shelved>(&newer);
    const auto* second = std::get_if<Shelved>(&older);
    return first && second && first->subject == second->subject && first->key == second->key;
}

QList<Draft> draftsAmong(const QList<Write>& writes) {
    QList<Draft> drafts;
    for (const Write& write : writes) {
        if (const auto* draft = std::get_if<Draft>(&write))
            drafts << *draft;
    }
    return drafts;
}

} // namespace

Database::Database(QString root, Machine machine, Clock clock, Remote remote)
    : m_root(std::move(root)), m_machine(std::move(machine)), m_author(std::move(clock)),
      m_remote(std::move(remote)) {}

bool Database::change(const Work& work) {
    try {
        attempt([&] {
            m_file->transaction([&] {
                Journal journal(*m_file);
                work(journal);
            });
        });
    } catch (const FileError& error) {
        if (!isOurs(error))
            throw;
        obstruct(error, Kind::NotSaving);
        return false;
    }
    ++m_changeCount;
    if (m_standIn || !status().isReadable())
        m_changes.everything = true;
    m_standIn.reset();
    withdraw(Kind::NewerFormat);
    withdraw(Kind::Unavailable);
    // A small change may fit where a larger is still waiting.
    if (m_unwritten.isEmpty())
        withdraw(Kind::NotSaving);
    return true;
}

bool Database::read(const Work& work) {
    const auto readFrom = [&work](Connection& file) {
        file.reading([&] {
            Journal journal(file);
            work(journal);
        });
    };
    try {
        if (!m_standIn) {
            try {
                attempt([&] { readFrom(*m_file); });
            } catch (const FileError& error) {
                // Records that cannot be made or migrated here can still be shown.
                if (m_file || m_folder.path().isEmpty() || !m_fileToken.isEmpty() ||
                    error.kind != FileError::Kind::Refused)
                    throw;
                obstruct(error, Kind::NotSaving);
                standIn();
            }
        }
        if (m_standIn)
            readFrom(*m_standIn);
    } catch (const FileError& error) {
        if (!isOurs(error))
            throw;
        obstruct(error, Kind::Unavailable);
        return false;
    }
    if (!status().isReadable())
        m_changes.everything = true;
    withdraw(Kind::NewerFormat);
    withdraw(Kind::Unavailable);
    return true;
}

bool Database::rehearse(const Work& work) {
    struct Undo : std::exception {};
    try {
        change([&](Journal& journal) {
            work(journal);
            throw Undo();
        });
    } catch (const Undo&) {
        return true;
    }
    return false;
}

bool Database::project(const std::function<void(Projections&)>& work) {
    return read([&](Journal& journal) {
        Projections projections(journal, m_author.now(), draftsAmong(m_unwritten));
        work(projections);
        if (!m_standIn)
            m_checkpoints += projections.checkpoints();
    });
}

void Database::write(const QList<Write>& writes) {
    for (const Write& write : writes) {
        if (std::holds_alternative<Shelved>(write) && m_inDoubt.second == 0)
            m_unwritten.removeIf([&](const Write& older) { return replaces(write, older); });
        m_unwritten << write;
    }
    if (m_unwritten.isEmpty())
        return;
    Seen seen;
    const bool written = change([&](Journal& journal) {
        notice(journal);
        // A commit can fail in its very last step, or its answer be lost on a network.
        const auto [stamp, count] = std::exchange(m_inDoubt, {});
        if (journal.run(stamp.run).value_or(Run{}).highest >= stamp.sequence)
            m_unwritten.remove(0, std::min(count, m_unwritten.size()));
        const QList<Draft> drafts = draftsAmong(m_unwritten);
        if (!drafts.isEmpty())
            m_inDoubt = {m_author.append(journal, drafts), m_unwritten.size()};
        for (const Write& write : std::as_const(m_unwritten)) {
            if (const auto* shelved = std::get_if<Shelved>(&write))
                shelves::put(journal, *shelved);
        }
        if (std::ranges::count(drafts, types::erasure, &Draft::type) > 0)
            settleErasures(journal, m_author);
        seen.position = journal.lastPosition();
        seen.revision = journal.revision();
    });
    if (!written)
        return;
    m_unwritten.clear();
    withdraw(Kind::NotSaving);
    m_inDoubt = {};
    m_seen.position = seen.position;
    m_changes.everything |= std::exchange(m_seen.revision, seen.revision) != seen.revision;
}

QList<Shelved> Database::shelvesOf(const Journal& journal, const QString& subject) const {
    QList<Shelved> found = shelves::read(journal, subject);
    for (const Write& write : m_unwritten) {
        if (const auto* shelved = std::get_if<Shelved>(&write); shelved && shelved->subject == subject)
            found << *shelved;
    }
    return found;
}

void Database::saveCheckpoints() {
    if (!m_checkpoints.isEmpty() && status().isSaving())
        change([this](Journal& journal) {
            for (const Checkpoint& checkpoint : std::as_const(m_checkpoints))
                checkpoint.save(journal);
        });
    m_checkpoints.clear();
}

void Database::adoptPin(const Journal& neighbour) {
    const bool waiting = std::ranges::any_of(m_unwritten, [](const Write& write) {
        const auto* shelved = std::get_if<Shelved>(&write);
        return shelved && shelved->key == shelves::pinKey();
    });
    const std::optional<Shelved> theirs = waiting ? std::nullopt : shelves::pinIn(neighbour);
    bool had = true;
    if (theirs && read([&](const Journal& own) { had = shelves::hasPinRecord(own); }) && !had) {
        write({*theirs});
        m_changes.subjects << deviceSubject;
    }
}

void Database::look() {
    if (!m_unwritten.isEmpty())
        write({});
    else if (status().has(Kind::NotSaving))
        change([this](Journal& journal) { journal.setSetting(u"opened"_s, m_author.now()); });
    if (!m_standIn)
        read([this](const Journal& journal) { notice(journal); });
}

void Database::notice(const Journal& journal) {
    // Past this, it is quicker to read everything again than to find out what is new.
    constexpr qint64 mostToSift = 20000;
    const Seen before =
        std::exchange(m_seen, {journal.lastPosition(), journal.revision(),
                               m_remote ? QVariant() : journal.file().value(u"PRAGMA data_version"_s)});
    if (before.dataVersion != m_seen.dataVersion) {
        m_changes.subjects << deviceSubject;
        ++m_changeCount;
    }
    if (before.position == m_seen.position && before.revision == m_seen.revision)
        return;
    if (journal.hasUnknownEvents())
        report({Kind::NeedsUpdate});
    if (before.position < 0 || before.position > m_seen.position || before.revision != m_seen.revision ||
        m_seen.position - before.position > mostToSift) {
        m_changes.everything = true;
        return;
    }
    journal.file().run(u"SELECT DISTINCT type, +subject FROM events NOT INDEXED WHERE position > ?"_s,
                       {before.position}, [this](const Connection::Row& row) {
                           if (types::isPlay(row.value(0).toString()))
                               m_changes.subjects << row.value(1).toString();
                           else
                               m_changes.theRegister = true;
                       });
}

RecordsStatus Database::status() const {
    RecordsStatus status{.troubles = {}, .unwritten = !m_unwritten.isEmpty()};
    for (const auto& [kind, trouble] : m_troubles)
        status.troubles << trouble;
    return status;
}

void Database::acknowledge() {
    if (status().has(Kind::Restored) || status().has(Kind::Lost))
        change([](Journal& journal) { journal.setSetting(u"damage"_s, {}); });
}

void Database::noticeDamagedFile() {
    for (auto& [kind, trouble] : m_troubles) {
        if (kind <= Kind::Lost && !QFile::exists(trouble.path))
            trouble.path.clear();
    }
}

// The database looks after its own files. It may have been restored while it was out of reach.
void Database::attemptRemotely(const std::function<void()>& work) {
    if (!m_file) {
        m_file = m_remote();
        m_seen = {};
        m_checkpoints.clear();
    }
    work();
}

void Database::attempt(const std::function<void()>& work) {
    if (m_remote) {
        attemptRemotely(work);
        return;
    }
    if (m_file && QFileInfo(m_folder.records()).birthTime() != m_born)
        m_file.reset();
    const auto damageIn = [&]() -> std::optional<FileError> {
        try {
            if (!m_file)
                connect();
            work();
            return std::nullopt;
        } catch (const FileError& error) {
            if (!error.isDamage() || error.path != m_folder.records())
                throw;
            return error;
        }
    };
    // SQLite takes one failed read for damage, so only what a fresh look finds again counts.
    if (damageIn()) {
        m_file.reset();
        if (const std::optional<FileError> damage = damageIn()) {
            rebuild(damage);
            work();
        }
    }
    if (std::exchange(m_impatient, false))
        m_file->setPatience(Connection::patienceMs);
}

void Database::connect() {
    m_folder = DeviceFolder::of(m_root, m_machine);
    if (!openFile())
        rebuild({});
}

// False if there are no records of the current format yet.
bool Database::openFile() {
    const QFileInfo records(m_folder.records());
    if (records.size() == 0) {
        if (!m_fileToken.isEmpty() || QFile::exists(m_folder.backup()) || QFile::exists(m_folder.oldBackup()))
            throw FileError(FileError::Kind::Damaged, records.filePath(), u"the file is empty or missing"_s);
        return false;
    }
    const QDateTime born = records.birthTime();
    auto file = std::make_unique<Connection>(records.filePath(), Connection::Use::Shared);
    if (m_impatient)
        file->setPatience(shortPatienceMs);
    bool current = false;
    file->reading([&] {
        current = schema::formatOf(*file) == schema::currentFormat;
        if (!current)
            return;
        if (records.size() <= mostBytesCheckedAtLaunch)
            file->check();
        const Journal journal(*file);
        const QJsonObject damage = objectIn(journal.setting(u"damage"_s).toByteArray());
        if (!damage.isEmpty())
            report({damage["lost"_L1].toBool() ? Kind::Lost : Kind::Restored, damage["file"_L1].toString(),
                    damage["cause"_L1].toString()});
        noticeDamagedFile();
        if (const QString token = journal.fileToken(); std::exchange(m_fileToken, token) != token)
            m_seen = {};
        notice(journal);
    });
    if (current) {
        m_file = std::move(file);
        m_born = born;
        m_checkpoints.clear();
    }
    return current;
}

void Database::rebuild(const std::optional<FileError>& damage) {
    const QString knownToBeDamaged = m_file ? m_fileToken : u"none"_s;
    m_file.reset();
    m_folder.claim(m_machine);
    withFolderLocked(m_folder, [&] {
        // Another process may have done it meanwhile.
        try {
            if (openFile() && m_fileToken != knownToBeDamaged)
                return;
        } catch (const FileError& error) {
            if (!damage || !error.isDamage())
                throw;
        }
        m_file.reset();
        rebuildRecords(m_folder, m_author, damage);
        if (!openFile())
            throw FileError(FileError::Kind::Refused, m_folder.records(), u"the new file has gone"_s);
    });
}

void Database::standIn() {
    m_standIn = standInFor(m_folder, [this] { return m_author.now(); });
    m_changes.everything = true;
}

void Database::obstruct(const FileError& error, Kind kind) {
    if (error.kind == FileError::Kind::Newer)
        report({Kind::NewerFormat, error.path});
    else
        report({kind, m_root, error.cause()});
    m_impatient = error.kind == FileError::Kind::Locked;
    if (m_impatient && m_file)
        m_file->setPatience(shortPatienceMs);
    else
        m_file.reset();
}

// Or about a neighbour's, from which ours are being built.
bool Database::isOurs(const FileError& error) const {
    return !m_file || error.path.isEmpty() || error.path == m_folder.records();
}

} // namespace numberyard
