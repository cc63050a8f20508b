#pragma once

#include "core/steps.h"
#include "school/print/size.h"
#include "school/school.h"

#include <QByteArray>

// Any thread may call these.
namespace numberyard::paper {

// A row for each pupil and each topic that anyone in the class has tried, and for each of its facts.
QByteArray classCsv(const ClassRecords& records, const QLocale& locale = QLocale::system());
// A row for each answer, pupil by pupil and oldest first. `histories` is in the order of `pupils`.
QByteArray answersCsv(const QString& className, const QList<Pupil>& pupils, const QList<History>& histories,
                      const QLocale& locale = QLocale::system());
// A PDF with one page for each pupil, a page to a step. It needs a QGuiApplication, for the fonts.
// With no dates, its figures are of the last twelve weeks.
Steps<QByteArray> parentPages(const ClassRecords& records, Size size, std::optional<Dates> dates = {});

} // namespace numberyard::paper
