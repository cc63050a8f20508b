#include "devices/folders.h"
#include "devices/postgres.h"
#include "devices/site.h"
#include "devices/tablet.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSslConfiguration>
#include <QSslSocket>

using namespace numberyard;
using namespace numberyard::test;

// numberyard-server and numberyard-cli, as separate processes.
class ServerTest : public Suite {
    Q_OBJECT

    static void play(const QString& folder, const QString& name, int times) {
        Tablet tablet(folder);
        tablet.settle();
        tablet.play(tablet.pupil(name).id, 7, times);
    }

private slots:
    void aSchoolRunsOnItAndLosesNothingWhenItIsKilled() {
        Site site;
        site.start();
        const QTemporaryDir& folder = site.folder;
        const auto cli = [&](const QString& arguments) { return Cli(folder.path(), arguments + " --json"); };
        writeFile(folder.filePath("list.csv"), "First name,Last name,Class\nAda,Ash,Oak\nCy,Cedarwood,Elm\n");
        QCOMPARE(cli("roster import list.csv --data-dir laptop").exitCode(), 0);
        const QJsonDocument joined =
            cli("join --data-dir laptop " + site.invite("--role teacher").text()).json();
        QCOMPARE(joined["role"], "teacher");
        QCOMPARE(cli("sync --data-dir laptop").output(), R"({"received":0,"sent":4})");

        const QJsonDocument pupils =
            cli("join --data-dir tablet " + site.invite("--role pupil --class Oak").text()).json();
        QCOMPARE(pupils["role"], "pupil");
        QCOMPARE(pupils["school"], joined["school"]);
        QVERIFY(cli("sync --data-dir tablet").json()["received"].toInt() >= 2);
        QCOMPARE(filesHolding(folder.filePath("tablet"), "Cedarwood"), QStringList());
        play(folder.filePath("tablet"), "Ada", 5);
        QCOMPARE(cli("sync --data-dir tablet").json()["sent"], 6);

        site.server.reset();
        play(folder.filePath("tablet"), "Ada", 2);
        Cli offline = cli("sync --data-dir tablet");
        QCOMPARE(offline.exitCode(), 2);
        QVERIFY2(offline.errors().contains("does not answer") && !offline.errors().contains('\n'),
                 qPrintable(offline.errors()));
        site.start();
        QCOMPARE(cli("sync --data-dir tablet").json()["sent"], 3);
        QCOMPARE(cli("sync --data-dir tablet").output(), R"({"received":0,"sent":0})");
        QCOMPARE(cli("sync --data-dir laptop").json()["received"], 9);
        QCOMPARE(cli("export --class Oak --out oak.csv --data-dir laptop").json()["answers"], 7);

        QCOMPARE(site.run("remove 2").exitCode(), 0);
        QCOMPARE(site.run("devices").json().array().size(), 1);
        QVERIFY(cli("sync --data-dir tablet").errors().contains("removed"));
        QCOMPARE(filesHolding(folder.filePath("tablet"), "\"Ada\""), QStringList());
#ifndef Q_OS_WIN
        const QFileInfo keys(QFileInfo(recordsIn(folder.filePath("server"))).path() + "/room.sqlite");
        if (site.database.isEmpty())
            QVERIFY(keys.exists() && !keys.permission(QFile::ReadOther) &&
                    !keys.permission(QFile::ReadGroup));
        else
            QVERIFY(!QFile::exists(folder.filePath("server")));
        site.server->process.terminate();
        QVERIFY(site.server->process.waitForFinished());
        QCOMPARE(site.server->process.exitCode(), 0);
        QVERIFY(!site.server->process.readAll().contains("Ada"));
#endif
    }

    void badInputIsRefusedInOneLineAndChangesNothing() {
        Site site;
        site.start();
        const QTemporaryDir& folder = site.folder;
        const QString invitation = site.invite("--role pupil").text();
        QCOMPARE(Cli(folder.path(), "join --data-dir tablet " + invitation).exitCode(), 0);
        const QString withdrawn = site.invite("--role teacher").text();
        QCOMPARE(site.run("withdraw " + withdrawn).json()["withdrawn"], 1);
        const auto refuses = [](Cli&& run, const QString& cause) {
            const QString errors = run.errors();
            QVERIFY2(run.exitCode() == 2 && errors.contains(cause) && !errors.contains('\n'),
                     qPrintable(cause + ": " + errors));
        };
        refuses(site.run("invite"), "--role");
        refuses(site.run("invite --role head"), "pupil, teacher");
        refuses(site.run("invite --role pupil --class Oak"), "no class");
        refuses(site.run("invite --role pupil --address 0.0.0.0"), "--address");
        refuses(site.run("withdraw " + withdrawn), "already");
        refuses(site.run("remove 9"), "no device");
        refuses(site.run("--listen 127.0.0.1:99999"), "HOST:PORT");
        refuses(site.run("--listen 127.0.0.1:" + QString::number(site.port)), "cannot listen");
        refuses(site.run("start"), "no command");
        refuses(site.run("--https 127.0.0.1:0"), "go together");
        refuses(site.run("--https 127.0.0.1:0 --certificate none.pem --key none.pem"), "none.pem");
        refuses(site.run("--site http://maths.test"), "https://HOST");
        refuses(site.run("--proxy haproxy"), "IP address");
        refuses(site.run("staff add kim"), "--head");
        refuses(site.run("staff add kim --class Oak"), "no class");
        refuses(site.run("staff reset kim"), "no account");
        refuses(site.run("schools add \"x; drop\""), "short name");
        refuses(site.run("schools add school"), "already");
        refuses(site.run("devices --school other"), "no school");
        refuses(site.run("retention 7"), "from 30");
        refuses(site.run("restore nowhere"), "Name a folder");
        for (const QString url :
             {"postgresql://kim:hunter2@127.0.0.1:1/maths", "postgresql://kim:hunter2@[/maths"}) {
            Cli away(folder.path(), "devices --database " + url, {}, "numberyard-server");
            QVERIFY(away.exitCode() == 2 && away.errors().contains("database cannot be used") &&
                    !away.errors().contains("hunter2"));
        }
        refuses({folder.path(), "join --data-dir tablet " + invitation.left(60)}, "not a whole invitation");
        refuses({folder.path(), "join --data-dir other " + withdrawn}, "withdrawn");
        refuses({folder.path(), "sync --data-dir other"}, "have not joined");
        if (site.database.isEmpty())
            refuses({folder.path(), "join --data-dir server " + invitation}, "cannot join");
        refuses({folder.path(), "join --data-dir tablet " + invitation.section('@', 0, 0) + "@127.0.0.1:1"},
                "does not answer");
        QCOMPARE(Cli(folder.path(), "sync --data-dir tablet").exitCode(), 0);
    }

    void aMonitorIsToldFiguresAndNoName() {
        Site site;
        site.start("--proxy 127.0.0.2");
        Device office;
        site.enrolThrough(office);
        QCOMPARE(site.get("/health").status, 200);
        const QByteArray metrics = site.get("/metrics").body;
        QVERIFY2(metrics.contains("\nnumberyard_devices 1\n") &&
                     metrics.contains("\nnumberyard_events_total 5\n"),
                 metrics);
        static const QRegularExpression form(R"(\A(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[\w-]+"\})? \d+)\z)");
        for (const QByteArray& line : metrics.trimmed().split('\n'))
            QVERIFY2(QString(line).contains(form), line);
        QCOMPARE(site.fetch("GET /metrics HTTP/1.1\r\nX-Forwarded-For: 10.0.0.1\r\n\r\n", "127.0.0.2").status,
                 404);
    }

#if QT_CONFIG(ssl)
    void itServesHttpsFromCertificateFiles() {
        Site site;
        QProcess making;
        making.setWorkingDirectory(site.folder.path());
        making.startCommand(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
            "-out chain.pem -subj /CN=maths.test -addext subjectAltName=DNS:maths.test");
        QVERIFY(making.waitForFinished() && making.exitCode() == 0);
        making.startCommand("openssl genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-256 -out other.pem");
        QVERIFY(making.waitForFinished() && making.exitCode() == 0);
        QVERIFY(site.run("--listen 127.0.0.1:0 --https 127.0.0.1:0 --certificate chain.pem --key other.pem")
                    .errors()
                    .contains("not that certificate's key"));
        const quint16 port = freePort();
        site.start(QString("--https 127.0.0.1:%1 --certificate chain.pem --key key.pem").arg(port));

        QSslSocket socket;
        QSslConfiguration trusting = socket.sslConfiguration();
        trusting.setCaCertificates(QSslCertificate::fromPath(site.folder.filePath("chain.pem")));
        socket.setSslConfiguration(trusting);
        socket.connectToHostEncrypted("127.0.0.1", port, "maths.test");
        socket.write("GET /health HTTP/1.1\r\n\r\n");
        NUMBERYARD_UNTIL(socket.bytesAvailable() > 0 || socket.state() == QAbstractSocket::UnconnectedState);
        QVERIFY(socket.readAll().startsWith("HTTP/1.1 200"));
        Device office;
        site.enrolThrough(office);
        QCOMPARE(office.member->membership().site, QString("https://maths.test:%1").arg(port));
    }
#endif
};

NUMBERYARD_SUITE(ServerTest)
#include "server_test.moc"
