#include "core/names.h"
#include "demo/demo_school.h"

#include <QCommandLineParser>
#include <QDir>
#include <QTextStream>

using namespace numberyard;
using namespace Qt::StringLiterals;

namespace {

void listPlants(const std::vector<demo::Class>& classes, int today) {
    QTextStream out(stdout);
    for (const demo::Class& invented : classes) {
        for (const demo::Child& child : invented.children) {
            if (!child.plant)
                continue;
            const demo::Plant& plant = *child.plant;
            std::string line = invented.name + ", " + child.given + " " + child.family + ": ";
            line += nameOf(plant.kind);
            if (plant.topic)
                line += " at " + std::string(nameOf(*plant.topic));
            if (plant.slip)
                line += " (" + std::string(nameOf(*plant.slip)) + ")";
            out << QString::fromStdString(line) << ", for " << today - plant.since << " days";
            if (plant.answers > 0)
                out << " and " << plant.answers << " answers";
            out << Qt::endl;
        }
    }
}

int refuse(const QString& why) {
    QTextStream(stderr) << why << Qt::endl;
    return 1;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication app(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Writes an invented school, and lists what is planted in it."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"DIR"_s, u"A new or empty data folder"_s);
    parser.addOptions({{u"seed"_s, u"Each number gives another school"_s, u"N"_s, u"1"_s},
                       {u"classes"_s, u"From 1 to 200"_s, u"N"_s, u"14"_s},
                       {u"weeks"_s, u"Of term, from 1 to 76"_s, u"N"_s, u"38"_s},
                       {u"class-size"_s, u"Up to 200. With 0, each has from 26 to 31"_s, u"N"_s, u"0"_s}});
    parser.process(app);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(1);

    QString wrong;
    const auto number = [&](const QString& name, int least, int most) {
        bool read = false;
        const int value = parser.value(name).toInt(&read);
        if (!read || value < least || value > most)
            wrong = u"--%1 needs a number from %2 to %3."_s.arg(name).arg(least).arg(most);
        return value;
    };
    demo::Plan plan = demo::planUntilNow();
    plan.seed = number(u"seed"_s, 0, std::numeric_limits<int>::max());
    plan.classes = number(u"classes"_s, 1, 200);
    plan.weeks = number(u"weeks"_s, 1, 76);
    plan.classSize = number(u"class-size"_s, 0, 200);
    if (!wrong.isEmpty())
        return refuse(wrong);
    // Invented children must never be mixed with a real school's.
    const QString folder = parser.positionalArguments().first();
    if (folder.isEmpty() || (QDir(folder).exists() && !QDir(folder).isEmpty()))
        return refuse(u"Name a new or empty folder."_s);
    try {
        listPlants(demo::writeSchool(folder, plan), plan.today);
    } catch (const std::runtime_error& error) {
        return refuse(u"The school was not made: %1."_s.arg(QString::fromUtf8(error.what())));
    }
    return 0;
}
