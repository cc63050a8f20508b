#include "school/print/csv_table.h"
#include "school/print/paper_words.h"
#include "school/print/report.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

// A small whole number may be read as one, and a sum with a blank in it can be read as nothing but text.
QString csvCellOf(const CsvTable& table, const std::string& notation) {
    static const QRegularExpression harmless(
        uR"(^(0|-?[1-9]\d{0,8}|\d[\d+*/=]*\?[\d=]*|\d[\d +−×÷=]* \?[\d +−×÷=]*)$)"_s);
    const QString text = QString::fromStdString(notation);
    return text.contains(harmless) ? text : table.guarded(text);
}

QStringList wordsFor(const CsvTable& table, const Attempt& attempt) {
    const std::optional<Question> question = Question::askedIn(attempt);
    const auto cell = [&table](const QString& text) { return csvCellOf(table, text.toStdString()); };
    return {question ? cell(askedText(*question, Signs::Fixed)) : QString(),
            question ? cell(notationText(question->answer(), Signs::Fixed)) : QString(),
            attempt.slip.empty() ? QString() : table.guarded(slipName(attempt.slip))};
}

QString yesOrNo(bool yes) {
    return yes ? Paper::tr("Yes") : Paper::tr("No");
}

} // namespace

QByteArray answersCsv(const QString& className, const QList<Pupil>& pupils, const QList<History>& histories,
                      const QLocale& locale) {
    CsvTable table(locale);
    table.add({Paper::tr("Class"), Paper::tr("Given name"), Paper::tr("Family name"), Paper::tr("School id"),
               Paper::tr("Time"), Paper::tr("Game"), Paper::tr("Round"), Paper::tr("Skill"),
               Paper::tr("Question"), Paper::tr("Answer"), Paper::tr("Right"), Paper::tr("Helped"),
               Paper::tr("Seconds"), Paper::tr("Slip"), Paper::tr("As asked"), Paper::tr("Right answer"),
               Paper::tr("Slip in words")});
    for (qsizetype place = 0; const Pupil& pupil : pupils) {
        const QStringList who{table.guarded(className), table.guarded(pupil.given),
                              table.guarded(pupil.family), table.guarded(pupil.schoolId)};
        const History& history = histories.at(place++);
        for (std::size_t index = 0; const auto& [attempt, day] : history.answers) {
            const auto [date, round] = history.occasions.at(index++);
            table.add(who +
                      QStringList{
                          QDateTime::fromSecsSinceEpoch(date / oneSecond).toString(u"yyyy-MM-dd HH:mm:ss"_s),
                          table.guarded(history.rounds.at(round).game), QString::number(round + 1),
                          topicName(attempt.topic), csvCellOf(table, attempt.item),
                          csvCellOf(table, attempt.given), yesOrNo(attempt.right), yesOrNo(attempt.helped),
                          table.decimal(toSeconds(attempt.time)),
                          table.guarded(QString::fromStdString(attempt.slip))} +
                      wordsFor(table, attempt));
        }
    }
    return table.bytes();
}

} // namespace numberyard::paper
