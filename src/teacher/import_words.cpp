#include "teacher/import_words.h"

#include "teacher/teacher_context.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

QString movesText(const QList<Enrolment::Move>& moves) {
    constexpr qsizetype mostNames = 3;
    constexpr qsizetype mostLines = 4;
    QMap<std::pair<QString, QString>, QStringList> names;
    for (const auto& [name, from, to] : moves)
        names[{from, to}] << name;
    QStringList lines;
    int others = 0;
    for (const auto& [classes, whom] : names.asKeyValueRange()) {
        const int count = static_cast<int>(whom.size());
        if (lines.size() == mostLines)
            others += count;
        else
            lines << Words::tr("From %1 to %2: %3")
                         .arg(classes.first, classes.second,
                              count > mostNames ? Words::tr("%n pupil(s)", nullptr, count)
                                                : whom.join(u", "_s));
    }
    if (others > 0)
        lines << Words::tr("And %1 more, which the preview shows.").arg(others);
    return lines.join(u'\n');
}

QString outcomeText(const Enrolment& enrolment, qsizetype listed, int doubtful) {
    const int moved = static_cast<int>(enrolment.moves.size());
    QStringList outcome{Words::tr("%n pupil(s) added.", nullptr, enrolment.added)};
    if (moved > 0)
        outcome << Words::tr("%n pupil(s) moved here from another class.", nullptr, moved);
    if (const int known = static_cast<int>(listed) - enrolment.added - moved; known > 0)
        outcome << Words::tr("%n pupil(s) had been added before.", nullptr, known);
    if (doubtful > 0)
        outcome << Words::tr("%n may have been here already: decide under Move data.", nullptr, doubtful);
    return outcome.join(u' ');
}

} // namespace numberyard::teacher
