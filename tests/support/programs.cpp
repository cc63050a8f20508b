#include "support/programs.h"

#include "support/files.h"

namespace numberyard::test {

void launch(QProcess& process, const QString& program, const QStringList& arguments, bool display) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    if (display)
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    process.setProcessEnvironment(environment);
    process.start(programPath(program), arguments, QIODevice::ReadWrite | QIODevice::Text);
}

Finished runProgram(const QString& program, const QString& arguments, bool display) {
    QProcess process;
    launch(process, program, QProcess::splitCommand(arguments), display);
    if (!process.waitForFinished(120000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace numberyard::test
