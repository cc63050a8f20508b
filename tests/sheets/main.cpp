#include "kit/samples.h"
#include "sheets/sheet.h"
#include "ui/languages/languages.h"

#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>
#include <QTextStream>

using namespace Qt::StringLiterals;
using namespace numberyard;

namespace {

bool saveSheets(const QDir& folder, const QStringList& only, Random& random, const test::SheetBoxes& boxes) {
    constexpr std::size_t rowsOnASheet = 10;
    std::vector<Question> questions;
    for (const Strand line : mainLines) {
        for (const TopicId topic : stationsOf(line)) {
            // Drawn for every topic, so that a topic's rows are the same whichever others are asked for.
            const std::vector<Question> samples = test::samplesOf(topic, random);
            if (only.isEmpty() || only.contains(QString::fromUtf8(topicOf(topic).key)))
                questions.insert(questions.end(), samples.begin(), samples.end());
        }
    }
    for (std::size_t first = 0; first < questions.size(); first += rowsOnASheet) {
        const auto rows =
            std::span(questions).subspan(first, std::min(rowsOnASheet, questions.size() - first));
        const QString name = u"%1.png"_s.arg((first / rowsOnASheet) + 1, 2, 10, QChar(u'0'));
        if (!test::sheetOf(rows, boxes).save(folder.filePath(name)))
            return false;
    }
    return test::sheetOfTools(boxes).save(folder.filePath(u"tools.png"_s));
}

} // namespace

int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication app(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Draws every topic's question, correction and model on contact sheets."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"DIR"_s, u"Where the sheets go."_s);
    parser.addOptions({{u"lang"_s, u"The language."_s, u"CODE"_s, u"en"_s},
                       {u"seed"_s, u"Chooses the questions."_s, u"N"_s, u"1"_s},
                       {u"boxes"_s, u"wide, portrait or lane."_s, u"SHAPE"_s, u"wide"_s},
                       {u"bare"_s, u"Leave out the outlines of what is to be built."_s},
                       {u"topic"_s, u"Only this topic. It may be repeated."_s, u"KEY"_s}});
    parser.process(app);
    bool numeric = false;
    Random random(parser.value(u"seed"_s).toULongLong(&numeric));
    std::optional<test::SheetBoxes> boxes = test::SheetBoxes::named(parser.value(u"boxes"_s));
    const QString language = parser.value(u"lang"_s);
    if (parser.positionalArguments().size() != 1 || !numeric || !boxes ||
        !Languages::available().contains(language))
        parser.showHelp(2);
    boxes->outlined = !parser.isSet(u"bare"_s);
    Languages languages;
    languages.use(language);
    const QDir folder(parser.positionalArguments().first());
    if (folder.mkpath(u"."_s) && saveSheets(folder, parser.values(u"topic"_s), random, *boxes))
        return 0;
    QTextStream(stderr) << "Cannot write to " << folder.path() << '\n';
    return 1;
}
