#include "support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace numberyard::test {

std::map<QString, Suite::Maker>& Suite::all() {
    static std::map<QString, Maker> suites;
    return suites;
}

bool Suite::add(const char* file, Maker make) {
    return all().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

void Suite::init() {
    // The offscreen platform mentions each thing that a window manager would have done.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
}

} // namespace numberyard::test
