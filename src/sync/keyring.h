#pragma once

#include "records/database.h"
#include "records/records.h"
#include "sync/wire/keys.h"
#include "sync/wire/messages.h"

namespace numberyard::sync {

// What a machine's keys are made from.
struct KeySeed {
    static constexpr auto shelf = "identity";

    QString seed;

    static void fields(auto& self, auto&& field) { field("seed", self.seed); }
};

// What a machine knows of rooms: its own key, whom it has admitted, and what it has joined. It is a file of
// its own beside the records, so neither a backup nor a cloned disk's new folder carries the key.
// Several processes may share it. Every failure is a FileError.
class Keyring {
public:
    static constexpr int format = 1;

    static QString pathIn(const DeviceFolder& folder) { return folder.file(QStringLiteral("room.sqlite")); }
    // It makes the file if there is none.
    explicit Keyring(const QString& path);
    // In a server's database, beside the school's records.
    explicit Keyring(const Remote& remote) : m_file(remote()) {}

    KeyPair ownKeys();
    void transaction(const std::function<void()>& work) { m_file->transaction(work); }
    // It changes with every note but those that are `routine`, so a reader can tell when to read again.
    QString edition();

    // Each kind of note is a struct with a `shelf`.
    template <snapshot::Struct Note>
    std::optional<Note> find(const QString& id = {}) {
        const std::map<QString, QJsonObject> found = read(QLatin1StringView(Note::shelf), id);
        return found.empty() ? std::nullopt : snapshot::load<Note>(found.begin()->second);
    }

    template <snapshot::Struct Note>
    std::map<QString, Note> all() {
        std::map<QString, Note> notes;
        for (const auto& [id, body] : read(QLatin1StringView(Note::shelf), std::nullopt))
            notes[id] = snapshot::load<Note>(body).value_or(Note{});
        return notes;
    }

    template <snapshot::Struct Note>
    void put(const Note& note, const QString& id = {}) {
        putAll<Note>({{id, note}});
    }

    // Every note, the key too.
    void clear();

    // By id, in a few statements.
    template <snapshot::Struct Note>
    void putAll(const std::map<QString, Note>& notes) {
        std::map<QString, QJsonObject> bodies;
        for (const auto& [id, note] : notes)
            bodies[id] = snapshot::save(note);
        write(QLatin1StringView(Note::shelf), bodies);
        if constexpr (!requires { Note::routine; })
            revise();
    }

    // Returns whether there was one.
    template <snapshot::Struct Note>
    bool remove(const QString& id = {}) {
        if constexpr (!requires { Note::routine; })
            revise();
        return erase(QLatin1StringView(Note::shelf), id);
    }

    template <snapshot::Struct Note>
    int count() {
        return countOf(QLatin1StringView(Note::shelf));
    }

    // For routine notes whose ids are in order of time.
    template <snapshot::Struct Note>
    void removeBefore(const QString& id) {
        eraseBefore(QLatin1StringView(Note::shelf), id);
    }

private:
    std::map<QString, QJsonObject> read(const QString& shelf, const std::optional<QString>& id);
    void write(const QString& shelf, const std::map<QString, QJsonObject>& bodies);
    bool erase(const QString& shelf, const QString& id);
    void eraseBefore(const QString& shelf, const QString& id);
    int countOf(const QString& shelf);
    void revise();

    std::unique_ptr<Connection> m_file;
};

// What came of some work on the keyring.
template <typename Value>
struct Keyed {
    Value value = {};
    // Empty if all went well. Otherwise the file and the cause.
    QString fault = {};
};

// In one transaction. Returns the fault, or nothing.
QString tryOnKeyring(Database& database, const std::function<void(Keyring&)>& work);

// Runs `job` on the records' executor, in one transaction, and hands `done` a Keyed of its result.
template <typename Job, typename Done>
void withKeyring(Records& records, QObject* asker, Job job, Done done) {
    records.ask(
        asker,
        [job = std::move(job)](Database& database) {
            Keyed<std::invoke_result_t<Job, Keyring&>> result;
            result.fault = tryOnKeyring(database, [&](Keyring& keyring) { result.value = job(keyring); });
            return result;
        },
        std::move(done));
}

} // namespace numberyard::sync
