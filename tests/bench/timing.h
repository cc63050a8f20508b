#pragma once

#include <QEventLoop>
#include <QTextStream>
#include <QTimer>

#include <algorithm>

namespace numberyard::test {

inline void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline double percentile(QList<double> times, int percent) {
    std::ranges::sort(times);
    return times.value((times.size() - 1) * percent / 100, qInf());
}

inline double median(const QList<double>& times) {
    return percentile(times, 50);
}

inline void printRow(QTextStream& out, const QString& name, const QList<double>& times) {
    out << name.leftJustified(10) << QStringLiteral("%1").arg(times.size(), 8);
    for (const int percent : {50, 95, 99, 100})
        out << QStringLiteral("%1").arg(percentile(times, percent), 8, 'f', 1);
}

// Ends the row.
inline bool verdict(QTextStream& out, bool passed) {
    out << (passed ? "" : "  OVER BUDGET") << Qt::endl;
    return passed;
}

} // namespace numberyard::test
