#pragma once

#include <QProcess>

// Runs the built programs as a user would.
namespace numberyard::test {

struct Finished {
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;
};

void launch(QProcess& process, const QString& program, const QStringList& arguments, bool display);
Finished runProgram(const QString& program, const QString& arguments, bool display = false);

} // namespace numberyard::test
