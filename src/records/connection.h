#pragma once

#include <QVariant>

#include <functional>
#include <memory>
#include <stdexcept>

namespace numberyard {

// Anything that stops a file of records being read or written.
class FileError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        // The disk, the folder or another process is at fault, and the file may be sound.
        Refused,
        Locked,
        Damaged,
        // It is not one of Numberyard's.
        Foreign,
        Newer,
    };

    FileError(Kind what, QString file, const QString& cause = {})
        : std::runtime_error(cause.toStdString()), kind(what), path(std::move(file)) {}

    [[nodiscard]] QString cause() const { return QString::fromUtf8(what()); }
    [[nodiscard]] bool isDamage() const { return kind == Kind::Damaged || kind == Kind::Foreign; }

    Kind kind;
    QString path;
};

// For the functions of base/safe_file.h, which return the cause of a failure.
void insistOn(const QString& path, const QString& cause);

// One open SQLite file, or one school in a server's database. Every failure is a FileError, and values only
// ever travel as bound parameters. What a hub runs is in the SQL that SQLite and PostgreSQL share.
class Connection {
public:
    enum class Use : std::uint8_t {
        // Other processes may have it open, and a commit survives a power cut.
        Shared,
        // Nobody else knows of it, and it is thrown away after any failure. With no path it has no name.
        Draft,
        // It is only read, and nobody changes it, so it needs no locks.
        Sealed,
    };
    class Row {
    public:
        virtual ~Row() = default;
        [[nodiscard]] virtual QVariant value(int column) const = 0;
        [[nodiscard]] virtual int size() const = 0;
    };
    using RowReader = std::function<void(const Row&)>;

    // What runs the statements.
    class Engine {
    public:
        virtual ~Engine() = default;
        virtual int run(const QString& sql, const QVariantList& values, const RowReader& readRow) = 0;
        // Writers take turns, so positions in the journal are given out in the order of the commits.
        virtual void begin(bool writing) = 0;
        virtual void end(bool committing) = 0;
        // After a failure. It never throws.
        virtual void abandon() = 0;
        virtual void setPatience(int /*millis*/) {}
    };

    // How long a lock is waited for: longer than any merge of a term's work holds one.
    static constexpr int patienceMs = 30000;

    // Nothing is read yet. A file that is missing is made, unless it is sealed.
    Connection(const QString& path, Use use);
    explicit Connection(std::unique_ptr<Engine> server) : m_engine(std::move(server)), m_isFile(false) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isFile() const { return m_isFile; }
    void setPatience(int millis) { m_engine->setPatience(millis); }

    // Returns how many rows were changed, if it is a statement that changes any.
    int run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
    // The same for many rows at once, which take the place of %1 as in "(?, ?), (?, ?)".
    // A `shape` stands for each row, where its values need more than that.
    void runFor(const QString& sql, const QList<QVariantList>& rows, const RowReader& readRow = {},
                const QString& shape = {});
    // The first column of the last row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    QStringList column(const QString& sql, const QVariantList& values = {});
    // Reads every page.
    void check();

    // All or nothing. Inside another transaction it is part of that one.
    void transaction(const std::function<void()>& work);
    // The same, but it is always undone: for seeing what a change would do.
    void rehearsal(const std::function<void()>& work);
    // `work` sees the file as it is at one moment.
    void reading(const std::function<void()>& work);

private:
    void between(bool writing, const std::function<void()>& work, bool committing);

    QString m_path;
    std::unique_ptr<Engine> m_engine;
    bool m_isFile = true;
    bool m_inTransaction = false;
};

// Opens a school's records in a server's database. It may throw a FileError.
using Remote = std::function<std::unique_ptr<Connection>()>;

} // namespace numberyard
