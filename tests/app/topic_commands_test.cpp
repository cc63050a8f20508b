#include "learning/topics.h"
#include "support/cli.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace numberyard;
using namespace numberyard::test;

class TopicCommandsTest : public Suite {
    Q_OBJECT

    static QJsonArray answerTo(const QString& arguments) {
        return QJsonDocument::fromJson(Cli(QDir::tempPath(), "topics " + arguments + " --json").output())
            .array();
    }

private slots:
    void everyTopicIsListed() {
        const QJsonArray topics = answerTo("list");
        QCOMPARE(topics.size(), std::ssize(allTopics()));
        QVERIFY(topics.contains(
            QJsonDocument::fromJson(R"({"id": "bonds.10", "game": "race", "name": "Friends of 10",
            "needs": ["bonds.5"], "england": ["1NF-1"], "commonCore": ["K.OA.A.4"]})")
                .object()));
    }

    void aSampleFollowsItsSeed() {
        const QJsonArray sample = answerTo("sample divisions --count 30 --seed 4");
        QCOMPARE(sample.size(), 30);
        QCOMPARE(answerTo("sample --seed 4 divisions --count 30"), sample);
        QVERIFY(answerTo("sample divisions --count 30 --seed 5") != sample);
        for (const QJsonValue each : sample) {
            const QStringList words = each["text"].toString().split(' ');
            QCOMPARE(each["equation"].toString(), words[0] + '/' + words[2] + "=?");
            QCOMPARE(each["answer"].toString().toInt() * words[2].toInt(), words[0].toInt());
        }
    }

    void badInputGetsOneLine() {
        for (const QString arguments :
             {"", "tabels", "tables --count 0", "tables --seed x", "reflect.plan"}) {
            Cli run(QDir::tempPath(), "topics sample " + arguments);
            QCOMPARE(run.exitCode(), 2);
            QVERIFY(!run.errors().isEmpty() && !run.errors().contains('\n'));
        }
    }
};

NUMBERYARD_SUITE(TopicCommandsTest)
#include "topic_commands_test.moc"
