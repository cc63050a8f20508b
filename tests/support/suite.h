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

    // The first argument is a file's name, such as "store_test", and the rest are Qt Test's.
    static int runNamed(const QStringList& arguments);
    static bool add(const char* file, Maker make);

private slots:
    // Any warning, from QML or from Qt, fails the test.
    static void init();

private:
    static std::map<QString, Maker>& all();
};

} // namespace numberyard::test

#define NUMBERYARD_SUITE(Class)                                                                              \
    [[maybe_unused]] static const bool added##Class =                                                        \
        numberyard::test::Suite::add(__FILE__, [] { return std::make_unique<Class>(); });

#define NUMBERYARD_NEAR(actual, expected, tolerance)                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QStringLiteral(#actual " is %1").arg(actual)))
