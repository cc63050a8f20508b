#include "games/algebra/words/problems.h"

#include "core/names.h"
#include "games/algebra/words/equation_reader.h"

#include <QFile>

namespace numberyard::algebra {

std::vector<std::string> equationsOf(Level level) {
    QFile file(QStringLiteral(":/resources/algebra/problems/%1.txt")
                   .arg(QString::fromStdString(std::string(nameOf(level)))));
    std::vector<std::string> equations;
    const bool open = file.open(QIODevice::ReadOnly);
    while (open && !file.atEnd())
        equations.push_back(file.readLine().trimmed().toStdString());
    return equations;
}

std::vector<Problem> problemsOf(Level level) {
    std::vector<Problem> problems;
    for (const std::string& equation : equationsOf(level))
        problems.push_back(std::get<Problem>(readEquation(QString::fromStdString(equation))));
    return problems;
}

} // namespace numberyard::algebra
