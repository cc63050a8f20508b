#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace numberyard::test {

// The base of every test class. All share one executable, which links far sooner than thirty would.
class Suite : public QObject {
    Q_OBJECT

public:
    using Maker = std::function<std::unique_ptr<Suite>()>;

    // By file name, such as "store_test".
    static std::map<QString, Maker>& all();
    static bool add(const char* file, Maker make);

private slots:
    // Any warning, from QML or from Qt, fails the test.
    static void init();
};

} // namespace numberyard::test

#define NUMBERYARD_SUITE(Class)                                                                              \
    [[maybe_unused]] static const bool added =                                                               \
        numberyard::test::Suite::add(__FILE__, [] { return std::make_unique<Class>(); });

#define NUMBERYARD_NEAR(actual, expected, tolerance)                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QStringLiteral(#actual " is %1").arg(actual)))
