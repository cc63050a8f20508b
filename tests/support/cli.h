#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace numberyard::test {

// A command-line program, running in a folder. It starts at once, so that several can run together.
class Cli {
public:
    Cli(const QString& folder, const QString& arguments, const QStringList& environment = {},
        const QString& program = "numberyard-cli");

    // These wait for it to end. The code is -1 if it was killed.
    int exitCode();
    QByteArray output();
    QJsonDocument json() { return QJsonDocument::fromJson(output()); }
    QString errors();

    QProcess process;

private:
    QByteArray m_output;
    QByteArray m_errors;
};

} // namespace numberyard::test
