#include "teacher/import_words.h"

#include "teacher/teacher_context.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

// A line for each key, with its names.
QStringList linesOf(const QMap<QString, QStringList>& names) {
    constexpr qsizetype mostNames = 3;
    constexpr qsizetype mostLines = 4;
    QStringList lines;
    int others = 0;
    for (const auto& [where, whom] : names.asKeyValueRange()) {
        const int count = static_cast<int>(whom.size());
        if (lines.size() == mostLines)
            others += count;
        else
            lines << Words::tr("%1: %2").arg(
                where, count > mostNames ? Words::tr("%n pupil(s)", nullptr, count) : whom.join(u", "_s));
    }
    if (others > 0)
        lines << Words::tr("And %1 more, which the preview shows.").arg(others);
    return lines;
}

} // namespace

QString movesText(const QList<Enrolment::Move>& moves) {
    QMap<QString, QStringList> names;
    for (const auto& [name, from, to] : moves)
        names[Words::tr("From %1 to %2").arg(from, to)] << name;
    return linesOf(names).join(u'\n');
}

QString leaversText(const QList<Enrolment::Leaver>& leavers) {
    QMap<QString, QStringList> names;
    for (const Enrolment::Leaver& leaver : leavers)
        names[Words::tr("Leaving %1").arg(leaver.className)] << leaver.name;
    return (linesOf(names) << Words::tr("Their records are kept until you erase them.")).join(u'\n');
}

QString outcomeText(const Enrolment& enrolment, qsizetype leavers, qsizetype listed, int doubtful) {
    const int moved = static_cast<int>(enrolment.moves.size());
    QStringList outcome{Words::tr("%n pupil(s) added.", nullptr, enrolment.added)};
    if (moved > 0)
        outcome << Words::tr("%n pupil(s) changed class.", nullptr, moved);
    if (const int known = static_cast<int>(listed) - enrolment.added - moved; known > 0)
        outcome << Words::tr("%n pupil(s) had been added before.", nullptr, known);
    if (const int left = static_cast<int>(leavers); left > 0)
        outcome << Words::tr("%n pupil(s) left.", nullptr, left);
    if (doubtful > 0)
        outcome << Words::tr("%n may have been here already: decide under Move data.", nullptr, doubtful);
    return outcome.join(u' ');
}

} // namespace numberyard::teacher
