#include "support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace numberyard::test {

std::map<QString, Suite::Maker>& Suite::all() {
    static std::map<QString, Maker> suites;
    return suites;
}

int Suite::runNamed(const QStringList& arguments) {
    if (const auto found = all().find(arguments.value(0)); found != all().end())
        return QTest::qExec(found->second().get(), arguments);

    QTextStream errors(stderr);
    errors << "Name a suite:\n";
    for (const auto& [name, make] : all())
        errors << "  " << name << '\n';
    return 2;
}

bool Suite::add(const char* file, Maker make) {
    return all().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

void Suite::init() {
    // The offscreen platform mentions each thing that a window manager would have done.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
}

} // namespace numberyard::test
