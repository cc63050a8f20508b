#include "support/layout_faults.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class LargeTextTest : public Suite {
    Q_OBJECT

private slots:
    void everyScreenFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const auto& [name, size] : {std::pair{"smallest", QSize(1024, 600)},
                                         {"portrait", QSize(800, 1280)},
                                         {"4K", QSize(3840, 2160)}}) {
            for (const char* language : {"en", "de", "ar"})
                QTest::addRow("%s, %s", name, language) << size << language;
        }
    }

    void everyScreenFits() {
        const QFETCH(QSize, size);
        const QFETCH(QString, language);
        Rig rig({.size = size, .language = language, .supports = {.largeText = true}});
        const QStringList faults = faultsOnTour(rig, QRectF(QPointF(), size), false);
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }
};

NUMBERYARD_SUITE(LargeTextTest)
#include "large_text_test.moc"
