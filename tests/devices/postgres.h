#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace numberyard::test {

// A throw-away PostgreSQL on loopback, which goes with the test.
class Postgres {
public:
    // With NUMBERYARD_HUB=postgres, every hub and server of a suite keeps its records in one.
    static bool isWanted();
    // It is started when it is first asked for.
    static Postgres& shared();

    Postgres();
    Postgres(const Postgres&) = delete;
    Postgres& operator=(const Postgres&) = delete;
    ~Postgres() { stop(); }

    [[nodiscard]] QString url(const QString& database = "postgres") const;
    // Of a new, empty one.
    QString newDatabase();
    void execute(const QString& sql) const;
    // As a crash would.
    void stop();
    void start();

private:
    QTemporaryDir m_folder;
    quint16 m_port;
    int m_databases = 0;
    QProcess m_process;
};

quint16 freePort();

} // namespace numberyard::test
