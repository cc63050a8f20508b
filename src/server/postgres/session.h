#pragma once

#include "records/connection.h"

#include <QHash>

#include <condition_variable>
#include <mutex>

struct pg_conn;
struct pg_result;

namespace numberyard::postgres {

// One connection to the database. Every failure is a FileError with no path, whose cause quotes no value.
class Session {
public:
    explicit Session(const QString& url);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    // Any number of statements, with no values.
    void execute(const QString& sql);
    // As Connection::run(). It is prepared once.
    int run(const QString& sql, const QVariantList& values, const Connection::RowReader& readRow);

    [[nodiscard]] const QString& schema() const { return m_schema; }
    void enter(const QString& schema);
    // It is connected, and in no transaction.
    [[nodiscard]] bool isReady() const;
    [[nodiscard]] bool isDead() const;
    // What other sessions have notified it of since the last call, in order.
    QByteArrayList takeNotices();

private:
    using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    [[nodiscard]] Result checked(pg_result* result) const;

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> m_connection;
    QString m_schema;
    QHash<QString, QByteArray> m_prepared;
};

// A program's few sessions, which its schools borrow for one transaction at a time. Any thread may use it.
class Pool {
public:
    static constexpr int mostSessions = 16;

    // It goes back when it is let go.
    using Lease = std::shared_ptr<Session>;

    // There is one for each database.
    static std::shared_ptr<Pool> of(const QString& url);
    explicit Pool(QString url) : m_url(std::move(url)) {}

    // One that is in that schema, and has just run `opening`.
    Lease lend(const QString& schema, const QString& opening);

private:
    // An idle one, or with none, leave to make one.
    std::unique_ptr<Session> take(const QString& schema);
    void giveBack(std::unique_ptr<Session> session);

    const QString m_url;
    std::mutex m_mutex;
    std::condition_variable m_freed;
    // The longest idle first.
    std::vector<std::unique_ptr<Session>> m_idle;
    int m_lent = 0;
};

} // namespace numberyard::postgres
