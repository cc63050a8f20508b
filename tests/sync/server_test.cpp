#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace numberyard;
using namespace numberyard::test;

// numberyard-server and numberyard-cli, as separate processes.
class ServerTest : public Suite {
    Q_OBJECT

    class Server {
    public:
        explicit Server(const QString& folder, const QString& wanted = "0") : m_folder(folder) {
            process.setWorkingDirectory(folder);
            process.setReadChannel(QProcess::StandardError);
            process.start(programPath("numberyard-server"),
                          {"--listen", "127.0.0.1:" + wanted, "--data-dir", "server"});
            while (!process.canReadLine() && process.waitForReadyRead(60000)) {
            }
            port = QRegularExpression("port (\\d+)").match(process.readLine()).captured(1);
        }
        Server(const Server&) = delete;
        Server& operator=(const Server&) = delete;

        ~Server() {
            process.kill();
            process.waitForFinished();
        }

        [[nodiscard]] Cli run(const QString& arguments) const {
            return {m_folder, arguments + " --json --data-dir server", {}, "numberyard-server"};
        }

        [[nodiscard]] QString invite(const QString& options) const {
            return run("invite " + options).json()["invitation"].toString();
        }

        QProcess process;
        QString port;

    private:
        QString m_folder;
    };

    static void play(const QString& folder, const QString& name, int times) {
        Tablet tablet(folder);
        tablet.settle();
        tablet.play(tablet.pupil(name).id, 7, times);
    }

private slots:
    void aSchoolRunsOnItAndLosesNothingWhenItIsKilled() {
        const QTemporaryDir folder(quickFolderTemplate());
        const auto cli = [&](const QString& arguments) { return Cli(folder.path(), arguments + " --json"); };
        std::optional<Server> server(std::in_place, folder.path());
        writeFile(folder.filePath("list.csv"), "First name,Last name,Class\nAda,Ash,Oak\nCy,Cedarwood,Elm\n");
        QCOMPARE(cli("roster import list.csv --data-dir laptop").exitCode(), 0);
        const QJsonDocument joined = cli("join --data-dir laptop " + server->invite("--role teacher")).json();
        QCOMPARE(joined["role"], "teacher");
        QCOMPARE(cli("sync --data-dir laptop").output(), R"({"received":0,"sent":4})");

        const QJsonDocument pupils =
            cli("join --data-dir tablet " + server->invite("--role pupil --class Oak")).json();
        QCOMPARE(pupils["role"], "pupil");
        QCOMPARE(pupils["school"], joined["school"]);
        QVERIFY(cli("sync --data-dir tablet").json()["received"].toInt() >= 2);
        QCOMPARE(filesHolding(folder.filePath("tablet"), "Cedarwood"), QStringList());
        play(folder.filePath("tablet"), "Ada", 5);
        QCOMPARE(cli("sync --data-dir tablet").json()["sent"], 6);

        const QString port = server->port;
        server.reset();
        play(folder.filePath("tablet"), "Ada", 2);
        Cli offline = cli("sync --data-dir tablet");
        QCOMPARE(offline.exitCode(), 2);
        QVERIFY2(offline.errors().contains("does not answer") && !offline.errors().contains('\n'),
                 qPrintable(offline.errors()));
        server.emplace(folder.path(), port);
        QCOMPARE(cli("sync --data-dir tablet").json()["sent"], 3);
        QCOMPARE(cli("sync --data-dir tablet").output(), R"({"received":0,"sent":0})");
        QCOMPARE(cli("sync --data-dir laptop").json()["received"], 9);
        QCOMPARE(cli("export --class Oak --out oak.csv --data-dir laptop").json()["answers"], 7);

        QCOMPARE(server->run("remove 2").exitCode(), 0);
        QCOMPARE(server->run("devices").json().array().size(), 1);
        QVERIFY(cli("sync --data-dir tablet").errors().contains("removed"));
        QCOMPARE(filesHolding(folder.filePath("tablet"), "\"Ada\""), QStringList());
#ifndef Q_OS_WIN
        const QFileInfo keys(QFileInfo(recordsIn(folder.filePath("server"))).path() + "/room.sqlite");
        QVERIFY(keys.exists() && !keys.permission(QFile::ReadOther) && !keys.permission(QFile::ReadGroup));
        server->process.terminate();
        QVERIFY(server->process.waitForFinished());
        QCOMPARE(server->process.exitCode(), 0);
        QVERIFY(!server->process.readAll().contains("Ada"));
#endif
    }

    void badInputIsRefusedInOneLineAndChangesNothing() {
        const QTemporaryDir folder(quickFolderTemplate());
        const Server server(folder.path());
        const QString invitation = server.invite("--role pupil");
        QCOMPARE(Cli(folder.path(), "join --data-dir tablet " + invitation).exitCode(), 0);
        const QString withdrawn = server.invite("--role teacher");
        QCOMPARE(server.run("withdraw " + withdrawn).json()["withdrawn"], 1);
        const auto refuses = [](Cli&& run, const QString& cause) {
            const QString errors = run.errors();
            QVERIFY2(run.exitCode() == 2 && errors.contains(cause) && !errors.contains('\n'),
                     qPrintable(cause + ": " + errors));
        };
        refuses(server.run("invite"), "--role");
        refuses(server.run("invite --role head"), "pupil, teacher");
        refuses(server.run("invite --role pupil --class Oak"), "no class");
        refuses(server.run("invite --role pupil --address 0.0.0.0"), "--address");
        refuses(server.run("withdraw " + withdrawn), "already");
        refuses(server.run("remove 9"), "no device");
        refuses(server.run("--listen 127.0.0.1:99999"), "HOST:PORT");
        refuses(server.run("--listen 127.0.0.1:" + server.port), "cannot listen");
        refuses(server.run("start"), "no command");
        refuses({folder.path(), "join --data-dir tablet " + invitation.left(60)}, "not a whole invitation");
        refuses({folder.path(), "join --data-dir other " + withdrawn}, "withdrawn");
        refuses({folder.path(), "sync --data-dir other"}, "have not joined");
        refuses({folder.path(), "join --data-dir server " + invitation}, "cannot join");
        refuses({folder.path(), "join --data-dir tablet " + invitation.section('@', 0, 0) + "@127.0.0.1:1"},
                "does not answer");
        QCOMPARE(Cli(folder.path(), "sync --data-dir tablet").exitCode(), 0);
    }
};

NUMBERYARD_SUITE(ServerTest)
#include "server_test.moc"
