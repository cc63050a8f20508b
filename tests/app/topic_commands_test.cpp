#include "learning/topics.h"
#include "support/cli.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

using namespace numberyard;
using namespace numberyard::test;

class TopicCommandsTest : public Suite {
    Q_OBJECT

    static QJsonArray answerTo(const QString& arguments) {
        return QJsonDocument::fromJson(Cli(QDir::tempPath(), "topics " + arguments + " --json").output())
            .array();
    }

private slots:
    void everyTopicOfMathMasterIsSampled() {
        int topics = 0;
        for (const TopicId topic : allTopics()) {
            const QString key = QString::fromStdString(std::string(topicOf(topic).key));
            if (topicOf(topic).game != "algebra")
                continue;
            ++topics;
            const QJsonArray samples = answerTo("sample " + key + " --count 9");
            QVERIFY2(samples.size() == 9, qPrintable(key));
            for (const QJsonValue sample : samples)
                QVERIFY(!sample["text"].toString().isEmpty() && !sample["answer"].toString().isEmpty());
        }
        QCOMPARE(topics, 18);
        const QJsonValue sample = answerTo("sample equation.two --seed 4").first();
        Cli solved(QDir::tempPath(), "algebra solve \"" + sample["text"].toString() + "\" --json");
        QCOMPARE(solved.json()["answer"], sample["answer"]);
    }

    void everyTopicIsListed() {
        const QJsonArray topics = answerTo("list");
        QCOMPARE(topics.size(), std::ssize(allTopics()));
        QVERIFY(topics.contains(
            QJsonDocument::fromJson(R"({"id": "bonds.10", "game": "race", "name": "Friends of 10",
            "needs": ["bonds.5"], "england": ["1NF-1"], "commonCore": ["K.OA.A.4"]})")
                .object()));
    }

    void aSampleFollowsItsSeed() {
        static const QRegularExpression sign("[*/]");
        const QJsonArray sample = answerTo("sample divisions --count 30 --seed 4");
        QCOMPARE(sample.size(), 30);
        QCOMPARE(answerTo("sample --seed 4 divisions --count 30"), sample);
        QVERIFY(answerTo("sample divisions --count 30 --seed 5") != sample);
        for (const QJsonValue each : sample) {
            QString text = each["text"].toString().remove(' ').replace(u'÷', '/').replace(u'×', '*');
            QCOMPARE(each["equation"].toString(), text);
            QStringList sides = text.replace('?', each["answer"].toString()).split('=');
            if (!sides[0].contains(sign))
                sides.swapItemsAt(0, 1);
            const int first = sides[0].section(sign, 0, 0).toInt();
            const int second = sides[0].section(sign, 1).toInt();
            QCOMPARE(sides[1].toDouble(),
                     sides[0].contains('*') ? 1.0 * first * second : 1.0 * first / second);
        }
    }

    void aSampleWritesFractionsForAProgramToRead() {
        static const QRegularExpression sum(R"(^\((\d+)/(\d+)\)([-+])\((\d+)/(\d+)\)=\?$)");
        const QJsonArray sample = answerTo("sample unlike.add --count 40");
        QCOMPARE(sample.size(), 40);
        for (const QJsonValue each : sample) {
            const QRegularExpressionMatch match = sum.match(each["equation"].toString());
            QVERIFY2(match.hasMatch(), qPrintable(each["equation"].toString()));
            const auto part = [&match](int group) { return match.captured(group).toInt(); };
            const int top = (part(1) * part(5)) + ((match.captured(3) == "+" ? 1 : -1) * part(4) * part(2));
            const QStringList answer = each["answer"].toString().split('/');
            QCOMPARE(answer[0].toInt() * part(2) * part(5), top * answer.value(1, "1").toInt());
        }
        QVERIFY(answerTo("sample compare.100").at(0).toObject().value("equation").isNull());
    }

    void aTablesCheckPaperFollowsItsSeed() {
        const auto paperOf = [](const QString& seed) {
            return Cli(QDir::tempPath(), "tables-check paper --json --seed " + seed).json().array();
        };
        const QJsonArray paper = paperOf("4");
        QCOMPARE(paperOf("4"), paper);
        QVERIFY(paperOf("5") != paper);
        std::set<std::pair<int, int>> facts;
        for (const QJsonValue each : paper) {
            const int first = each["first"].toInt();
            const int second = each["second"].toInt();
            QVERIFY(std::min(first, second) >= 2 && std::max(first, second) <= 12);
            facts.insert(std::minmax(first, second));
        }
        QCOMPARE(paper.size(), 25);
        QCOMPARE(facts.size(), 25U);
        QCOMPARE(Cli(QDir::tempPath(), "tables-check paper --seed x").exitCode(), 2);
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
