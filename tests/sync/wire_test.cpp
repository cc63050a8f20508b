#include "support/files.h"
#include "support/suite.h"
#include "sync/device/member.h"
#include "sync/hub/admissions.h"
#include "sync/wire/batches.h"
#include "sync/wire/cipher.h"
#include "sync/wire/messages.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

class WireTest : public Suite {
    Q_OBJECT

    const KeyPair m_hub = KeyPair::random();
    const KeyPair m_device = KeyPair::random();

    // Returns what the device sent.
    static QByteArrayList shake(Cipher& device, Cipher& hub) {
        QByteArrayList sent{device.opening()};
        sent << device.shake(hub.shake(sent.first()));
        if (!sent.last().isEmpty())
            device.shake(hub.shake(sent.last()));
        return sent;
    }

    static QByteArrayList fixture() {
        return readFile(sourcePath(QString("tests/fixtures/protocol-%1.jsonl").arg(protocolVersion)))
            .trimmed()
            .split('\n');
    }

private slots:
    void bothEndsAgreeAndKnowEachOther() {
        Cipher device = Cipher::ofDevice(m_device, m_hub.id());
        Cipher hub = Cipher::ofHub(m_hub);
        shake(device, hub);
        QCOMPARE(hub.peer(), m_device.id());
        QCOMPARE(device.pictures(40), hub.pictures(40));
        const QByteArray sealed = device.seal("Ada Ash");
        QVERIFY(!sealed.contains("Ada"));
        QCOMPARE(hub.open(sealed), QByteArray("Ada Ash"));
        QCOMPARE(device.open(hub.seal("")), QByteArray());
    }

    void aFrameThatIsChangedRepeatedSkippedOrReflectedEndsIt() {
        for (int fault = 0; fault < 4; ++fault) {
            Cipher device = Cipher::ofDevice(m_device, m_hub.id());
            Cipher hub = Cipher::ofHub(m_hub);
            shake(device, hub);
            const QByteArray first = device.seal("one");
            QVERIFY(hub.open(first));
            QByteArray second = device.seal("two");
            const QByteArray sound = second;
            second[2] = static_cast<char>(second[2] ^ 1);
            const QByteArrayList frames{second, first, device.seal("three"), hub.seal("own")};
            QVERIFY(!hub.open(frames[fault]));
            QVERIFY(!hub.open(sound));
        }
    }

    void aRecordedCallCannotBePlayedAgain() {
        Cipher device = Cipher::ofDevice(m_device, m_hub.id());
        Cipher hub = Cipher::ofHub(m_hub);
        const QByteArrayList recording = shake(device, hub);
        Cipher later = Cipher::ofHub(m_hub);
        for (const QByteArray& frame : recording)
            later.shake(frame);
        QVERIFY(!later.open(device.seal("erase them all")));
    }

    void aPublicKeyAloneMakesNobodyItsOwner() {
        const QByteArray otherSecret = KeyPair::random().secretKey;
        Cipher device = Cipher::ofDevice(m_device, m_hub.id());
        Cipher falseHub = Cipher::ofHub({m_hub.publicKey, otherSecret});
        shake(device, falseHub);
        QVERIFY(!falseHub.open(device.seal("secret")) && !device.open(falseHub.seal("welcome")));

        Cipher falseDevice = Cipher::ofDevice({m_device.publicKey, otherSecret}, m_hub.id());
        Cipher hub = Cipher::ofHub(m_hub);
        shake(falseDevice, hub);
        QVERIFY(!hub.open(falseDevice.seal("hello")));
    }

    void anotherHubIsToldNothing() {
        Cipher device = Cipher::ofDevice(m_device, m_hub.id());
        Cipher other = Cipher::ofHub(KeyPair::random());
        QVERIFY(shake(device, other).last().isEmpty());
        QCOMPARE(device.state(), Cipher::State::WrongHub);
    }

    // Or someone in the middle could try keys until the pictures matched.
    void aDeviceMustKeepToTheKeysThatItPromised() {
        Cipher hub = Cipher::ofHub(m_hub);
        const QByteArray greeting = hub.shake(Cipher::ofDevice(m_device, {}).opening());
        hub.shake(Cipher::ofDevice(m_device, {}).shake(greeting));
        QCOMPARE(hub.state(), Cipher::State::Broken);
    }

    void everyMessageOfThisVersionReadsAndWritesAsItDid() {
        QSet<std::size_t> kinds;
        for (const QByteArray& line : fixture()) {
            const Message message = messageIn(line).value_or(Waiting{});
            QCOMPARE(encoded(message), line);
            kinds << message.index();
            if (const QJsonValue batch = QJsonDocument::fromJson(line)["batch"]; batch.isObject())
                QCOMPARE(wireOf(batchIn(batch).value_or(Batch{})), batch);
        }
        QCOMPARE(kinds.size(), std::variant_size_v<Message>);
        QVERIFY(!messageIn(R"({"kind":"stored","taken":"many"})") && !messageIn(R"({"kind":"other"})"));
    }

    void keyringsOfFormat1StillKnowEachOther() {
        const QTemporaryDir folder;
        const auto copyOf = [&](const QString& name) {
            QFile::copy(sourcePath("tests/fixtures/" + name), folder.filePath(name));
            return folder.filePath(name);
        };
        Keyring hub(copyOf("room-hub-v1.sqlite"));
        Keyring device(copyOf("room-device-v1.sqlite"));
        const Membership membership = device.find<Membership>().value_or(Membership{});
        const QString key = device.ownKeys().id();
        QCOMPARE(membership.hub, hub.ownKeys().id());
        QCOMPARE(hub.all<Admission>().at(key).number, 1);
        QCOMPARE(hub.all<Contact>().at(key).name, "Trolley 1");
        QVERIFY(hub.all<Invited>().at(Invited::idOf(membership.secret)).expires > 0);
        QCOMPARE(
            std::ranges::count_if(hub.all<Admission>(), [](const auto& each) { return each.second.removed; }),
            1);
    }

    void aBatchThatTheJournalWouldTakeForDamageIsRefused() {
        const QByteArray sound = fixture()[6];
        QVERIFY(batchIn(QJsonDocument::fromJson(sound)["batch"]));
        const QList<std::pair<QByteArray, QByteArray>> faults{{R"(["5",1,)", R"(["5",0,)"},
                                                              {R"(["5",1,)", R"(["5",7000000000000000,)"},
                                                              {R"(["5",1,)", R"(["9",1,)"},
                                                              {"1790000000000000", "-1"},
                                                              {"1790000000000000", "9000000000000000"},
                                                              {"pupil-1", R"(\ufeffpupil)"},
                                                              {"pupil-1", R"(pupil\u0000)"},
                                                              {R"({\"game)", R"([\"game)"},
                                                              {R"("d1",1,0)", R"("d1",1,1e18)"}};
        for (const auto& [before, after] : faults)
            QVERIFY2(!batchIn(QJsonDocument::fromJson(QByteArray(sound).replace(before, after))["batch"]),
                     after);
    }

    void anInvitationSurvivesPasting() {
        const Invitation invitation{
            Role::Teacher, m_hub.id(), randomSecret(), {"board.school.example", 5000}};
        const QString text = invitation.text();
        for (const QString& pasted :
             {text, "  \"" + text + "\"\r\n", text.left(60) + "\n " + text.mid(60), text.toUpper()})
            QCOMPARE(Invitation::parse(pasted).value_or(Invitation{}).text(), text);
        for (const QString& broken :
             {text.left(70), text.mid(1), QString(text).remove(30, 1), text + "00", QString()})
            QVERIFY2(!Invitation::parse(broken), qPrintable(broken));
        QCOMPARE(Address::parse("[::1]:80").value_or(Address{}).text(), "[::1]:80");
        QCOMPARE(Address::parse(" 10.0.0.2:47474 ").value_or(Address{}).text(), "10.0.0.2");
    }
};

NUMBERYARD_SUITE(WireTest)
#include "wire_test.moc"
