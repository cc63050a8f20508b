#include "support/cli.h"

#include "support/files.h"

namespace numberyard::test {

Cli::Cli(const QString& folder, const QString& arguments, const QStringList& environment,
         const QString& program) {
    process.setWorkingDirectory(folder);
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(programPath(program), QProcess::splitCommand(arguments));
}

int Cli::exitCode() {
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(300000))
        throw std::runtime_error("numberyard-cli did not end");
    m_output += process.readAllStandardOutput();
    m_errors += process.readAllStandardError();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

QByteArray Cli::output() {
    exitCode();
    return m_output.trimmed();
}

QString Cli::errors() {
    exitCode();
    return QString::fromUtf8(m_errors).trimmed();
}

} // namespace numberyard::test
