#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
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

// One open SQLite file. Every failure is a FileError, and values only ever travel as bound parameters.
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
    using Row = QSqlQuery;
    using RowReader = std::function<void(const Row&)>;

    // How long a lock is waited for: longer than any merge of a term's work holds one.
    static constexpr int patienceMs = 30000;

    // Nothing is read yet. A file that is missing is made, unless it is sealed.
    Connection(const QString& path, Use use);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] const QString& path() const { return m_path; }
    void setPatience(int millis);

    // Returns how many rows were changed, if it is a statement that changes any.
    int run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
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
    // Qt wants a connection's name released only after every handle to it has gone.
    struct Name {
        Name();
        Name(const Name&) = delete;
        Name& operator=(const Name&) = delete;
        ~Name();

        QString text;
    };

    void between(const QString& begin, const std::function<void()>& work, const QString& end);
    void configure();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    Use m_use;
    Name m_name;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    bool m_configured = false;
    bool m_inTransaction = false;
};

} // namespace numberyard
