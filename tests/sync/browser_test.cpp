#include "base/safe_file.h"
#include "devices/room.h"
#include "support/suite.h"
#include "sync/wire/batches.h"

#include <QWebSocket>

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// What a hub does for browsers, with no browser. tests/web has the real ones.
class BrowserTest : public Suite {
    Q_OBJECT

    static QByteArray fetched(const Hub& hub, const QByteArray& request) {
        QTcpSocket socket;
        socket.connectToHost(hub.address().host, hub.address().port);
        socket.write(request);
        NUMBERYARD_UNTIL(socket.state() == QAbstractSocket::UnconnectedState);
        return socket.bytesAvailable() > 0 ? socket.readAll() : QByteArray();
    }

    static QByteArray get(const Hub& hub, const QByteArray& path) {
        return fetched(hub, "GET " + path + " HTTP/1.1\r\nHost: board\r\n\r\n");
    }

    static Invitation veiledInvitation(Board& board, const QStringList& classes = {}) {
        return onKeyring(board, [&](Keyring& keyring) {
            return invite(keyring, {Role::Pupil, classes, true}, board.hub.address(), systemClock(),
                          systemClock() + oneDay);
        });
    }

    static QStringList childrenOf(const Tablet& tablet) {
        QStringList children;
        for (const SchoolClass& each : tablet.school.classes()) {
            for (const Pupil& pupil : tablet.school.pupilsOf(each.id))
                children << QStringList{each.name, pupil.given, pupil.picture, pupil.ids.join('+')}.join(' ');
        }
        children.sort();
        return children;
    }

private slots:
    void aHubGivesABrowserTheSchoolsDigitsAndWords() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("web");
        saveFile(folder.filePath("web/index.html"), R"(<html data-digits="" data-corrected="no">)");
        saveFile(folder.filePath("ours.ts"), "<TS/>");
        Board board;
        board.hub.servePages({folder.filePath("web")});
        QVERIFY(get(board.hub, "/").endsWith(R"(<html data-digits="" data-corrected="no">)"));
        QVERIFY(get(board.hub, "/corrected.ts").startsWith("HTTP/1.1 404"));
        board.hub.servePages({folder.filePath("web"), "persian", folder.filePath("ours.ts")});
        QVERIFY(get(board.hub, "/").endsWith(R"(<html data-digits="persian" data-corrected="yes">)"));
        QVERIFY(get(board.hub, "/corrected.ts").endsWith("<TS/>"));
    }

    void aHubServesItsWebAppAndNothingElse() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("web");
        const QByteArray program = QByteArray("0123456789abcdef").repeated(200000);
        saveFile(folder.filePath("web/index.html"), R"(<html data-from="files">)");
        saveFile(folder.filePath("web/program-00112233aabb.bin"), program);
        saveFile(folder.filePath("secret"), "Ashgrove");
        Board board;
        QVERIFY(get(board.hub, "/").contains("has no web app"));
        board.hub.servePages({folder.filePath("web")});

        const QByteArray front = get(board.hub, "/?game=race");
        QVERIFY(front.startsWith("HTTP/1.1 200") && front.contains("no-cache") &&
                front.contains("text/html"));
        QVERIFY(front.endsWith(R"(<html data-from="hub">)"));
        const QByteArray large = get(board.hub, "/program-00112233aabb.bin");
        QVERIFY(large.endsWith("\r\n\r\n" + program) && large.left(300).contains("immutable"));
        QVERIFY(fetched(board.hub, "HEAD / HTTP/1.1\r\n\r\n").endsWith("\r\n\r\n"));
        for (const char* path :
             {"/../secret", "/..", "/%2e%2e/secret", "/..\\secret", "//secret", "/missing"})
            QVERIFY2(get(board.hub, path).startsWith("HTTP/1.1 404"), path);
        QCOMPARE(fetched(board.hub, QByteArray(limits::request, 'x')), QByteArray());

        Device tablet;
        tablet.join(board.invite());
        QCOMPARE(board.hub.devices().size(), 1);
    }

    void aPageIsOnlyEverAVeiledPupilsDevice() {
        Board board;
        board.hub.setAdmitting(true);
        const KeyPair keys = KeyPair::random();
        auto* socket = new QWebSocket("http://board");
        const Cipher cipher = Cipher::ofDevice(keys, {});
        QObject owner;
        Link* link = Link::answer(socket, cipher, &owner);
        connect(socket, &QWebSocket::connected, link, [&] { socket->sendBinaryMessage(cipher.opening()); });
        connect(link, &Link::secured, link,
                [link] { link->send(Hello{"Page", "1", Role::Teacher, {}, true}); });
        socket->open(QUrl("ws://" + board.hub.address().text()));
        NUMBERYARD_UNTIL(!board.hub.knocks().isEmpty());
        QCOMPARE(board.hub.knocks().first().role, Role::Pupil);
        board.hub.admit({keys.id()}, {});
        NUMBERYARD_UNTIL(board.hub.devices().value(0).connected);

        // Nor does its key get more from another program, even with a teacher's invitation.
        Rogue thief(board.hub.address(), keys,
                    {"Thief", "1", Role::Teacher, board.invite(Role::Teacher).secret});
        QCOMPARE(thief.await<Welcome>().grant, (Grant{Role::Pupil, {}, true}));
    }

    void aVeiledDeviceHasTheSameChildrenAndNoFamilyName() {
        Board board;
        Device laptop;
        board.school.enrol("Oak", {listed("Ada", "Ashgrove", "ID-7741"), listed("Bo", "Birchall")});
        laptop.school.enrol("Oak", {listed("Ada", "Ashgrove", "id-7741"), listed("Bo", "Beechcroft")});
        laptop.join(board.invite(Role::Teacher));
        board.school.rename(board.pupil("Ada").id, "Ada", "Aldergrove");
        board.school.setSupport(board.pupil("Ada").id, "calm", true);
        board.settle();
        QCOMPARE(childrenOf(board).size(), 3);

        Device page;
        page.join(veiledInvitation(board));
        QCOMPARE(childrenOf(page), childrenOf(board));
        QVERIFY(page.pupil("Ada").supports.calm);
        QVERIFY(!filesHolding(page.folder, "Ada").isEmpty());
        for (const char* secret : {"Ashgrove", "ashgrove", "Aldergrove", "Birchall", "Beechcroft", "-7741"})
            QCOMPARE(filesHolding(page.folder, secret), QStringList());
        page.play(page.pupil("Ada").id, 7, 3);
        page.awaitQuiet();
        QCOMPARE(board.answers(board.pupil("Ada").id), 3);
    }

    void aHubThatLostAPupilDoesNotTakeThemBackWithoutTheirName() {
        const QTemporaryDir folder(quickFolderTemplate());
        std::optional<Board> board(std::in_place, Tablet::Setup{folder.filePath("board")});
        const quint16 port = board->hub.address().port;
        board->school.enrol("Oak", {listed("Ada", "Ashgrove")});
        Device page;
        Device tablet;
        page.join(veiledInvitation(*board));
        tablet.join(board->invite());
        board->copyTo(folder.filePath("copy"));
        board->school.addPupil(board->pupil("Ada").classId, "Di", "Dogwood");
        page.sync();
        tablet.sync();
        page.hangUp();
        tablet.hangUp();

        board.emplace(Tablet::Setup{folder.filePath("copy")}, port);
        page.sync();
        tablet.sync();
        QCOMPARE(board->pupil("Di").family, "Dogwood");
    }
};

NUMBERYARD_SUITE(BrowserTest)
#include "browser_test.moc"
