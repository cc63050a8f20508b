#include "devices/postgres.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QThread>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace numberyard::test {
namespace {

// Debian keeps them off the path.
QString postgresProgram(const QString& name) {
    QStringList folders;
    for (const QFileInfo& version :
         QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.prepend(version.filePath() + "/bin");
    const QString found = QStandardPaths::findExecutable(name, folders);
    return found.isEmpty() ? name : found;
}

// It refuses to run as root, and must not outlive a test that is killed.
void startAsNobody(QProcess& process, const QString& name, const QStringList& arguments) {
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] {
        constexpr uid_t nobody = 65534;
        if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
#endif
    process.setWorkingDirectory(QDir::rootPath());
    process.start(postgresProgram(name), arguments);
}

bool succeeds(QProcess& process) {
    return process.waitForFinished(300000) && process.exitStatus() == QProcess::NormalExit &&
           process.exitCode() == 0;
}

} // namespace

quint16 freePort() {
    QTcpServer listener;
    listener.listen(QHostAddress::LocalHost);
    return listener.serverPort();
}

bool Postgres::isWanted() {
    return qEnvironmentVariable("NUMBERYARD_HUB") == "postgres";
}

Postgres& Postgres::shared() {
    static std::unique_ptr<Postgres> instance;
    if (!instance) {
        instance = std::make_unique<Postgres>();
        qAddPostRoutine([] { instance.reset(); });
    }
    return *instance;
}

// In a language's order, as a real database has, which must make no difference.
Postgres::Postgres() : m_folder(QDir::tempPath() + "/numberyard-XXXXXX"), m_port(freePort()) {
    QFile::setPermissions(m_folder.path(),
                          QFile::permissions(m_folder.path()) | QFile::WriteOther | QFile::ExeOther);
    QProcess making;
    startAsNobody(making, "initdb",
                  {"--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C",
                   "--locale-provider=icu", "--icu-locale=en", m_folder.filePath("data")});
    if (!succeeds(making))
        throw std::runtime_error(
            "PostgreSQL cannot be set up: " + making.readAllStandardError().toStdString() +
            making.errorString().toStdString());
    start();
}

QString Postgres::url(const QString& database) const {
    return QString("postgresql://postgres@127.0.0.1:%1/%2").arg(m_port).arg(database);
}

QString Postgres::newDatabase() {
    const QString name = QString("test%1").arg(++m_databases);
    execute("CREATE DATABASE " + name);
    return url(name);
}

void Postgres::execute(const QString& sql) const {
    QProcess client;
    client.start(postgresProgram("psql"), {"--no-psqlrc", "--command", sql, url()});
    if (!succeeds(client))
        throw std::runtime_error(client.readAllStandardError().toStdString());
}

void Postgres::stop() {
    if (m_process.state() == QProcess::NotRunning)
        return;
#ifdef Q_OS_LINUX
    kill(static_cast<pid_t>(m_process.processId()), SIGQUIT);
#else
    m_process.kill();
#endif
    m_process.waitForFinished();
}

void Postgres::start() {
    m_process.setStandardErrorFile(QProcess::nullDevice());
    startAsNobody(
        m_process, "postgres",
        {"-D", m_folder.filePath("data"), "-h", "127.0.0.1", "-p", QString::number(m_port), "-k", "", "-F"});
    for (int tries = 0; QProcess::execute(postgresProgram("pg_isready"), {"--quiet", "--dbname", url()}) != 0;
         ++tries) {
        if (tries == 3000)
            throw std::runtime_error("PostgreSQL did not start");
        QThread::msleep(20);
    }
}

} // namespace numberyard::test
