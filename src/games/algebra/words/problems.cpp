#include "games/algebra/words/problems.h"

#include "core/names.h"
#include "games/algebra/words/equation_reader.h"

#include <QFile>

namespace numberyard::algebra {

std::vector<Problem> problemsOf(Level level) {
    QFile file(QStringLiteral(":/resources/algebra/problems/%1.txt")
                   .arg(QString::fromStdString(std::string(nameOf(level)))));
    std::vector<Problem> problems;
    const bool open = file.open(QIODevice::ReadOnly);
    while (open && !file.atEnd())
        problems.push_back(std::get<Problem>(readEquation(QString::fromUtf8(file.readLine()))));
    return problems;
}

} // namespace numberyard::algebra
