#pragma once

#include "core/steps.h"
#include "learning/growth.h"
#include "school/print/size.h"
#include "school/pupil.h"

// The PDFs that the desk makes, besides worksheets and parents' pages. Any one thread may make one, given a
// QGuiApplication.
namespace numberyard::paper {

// A class, a year, a group or the whole school.
struct Cohort {
    QString name;
    Growth growth = {};
    // It adds up other rows of the table, as a year does its classes, and so is printed more strongly.
    bool sumsOthers = false;
};

struct HeadsPage {
    Dates dates;
    Cohort whole;
    QList<Cohort> parts;
    // Of the whole.
    std::vector<Week> weeks;
};

// It names no child. The table of parts runs on to more pages if it must.
Steps<QByteArray> headsPage(const HeadsPage& figures, Size size);

// To cut out: each pupil's name, class, picture and any picture password.
Steps<QByteArray> signInCards(const QString& className, const QList<Pupil>& pupils, Size size);

// To cut out too: each pupil's code, in their order, and a QR code that opens their games at `site`.
Steps<QByteArray> homeworkCards(const QString& site, const QList<Pupil>& pupils, const QStringList& codes,
                                Size size);

struct Certificate {
    Pupil pupil;
    QString className;
    // What it is for, all between the dates.
    Dates dates;
    std::vector<TopicId> learnt = {};
    int rightAnswers = 0;
    int days = 0;
};

// A page for each.
Steps<QByteArray> certificates(const QList<Certificate>& earned, Size size);

} // namespace numberyard::paper
