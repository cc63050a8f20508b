#pragma once

#include "core/random.h"
#include "core/steps.h"
#include "school/choice.h"
#include "school/lesson.h"
#include "school/print/size.h"
#include "school/school.h"

#include <QRectF>

#include <functional>

namespace numberyard::paper {

class Page;

struct Order {
    // With no pupils, there is one sheet with a line for a name.
    ClassRecords records;
    Size size = Size::A4;
    // One of the worksheet's levels. Anything else gives the first.
    QString level;
    std::uint64_t seed = 0;
    // For the level's options, by their keys. One that is missing or unknown takes its default.
    LessonChoices choices = {};
};

struct Exercise {
    // Into its cell, whose first corner holds its number.
    std::function<void(Page&, QRectF cell, bool solved)> draw;
    // For the key of a personal worksheet.
    QString answer = {};
};

// One pupil's work.
struct Sheet {
    QString instruction;
    // Takes the instruction's place on the key.
    QString keyNote;
    std::vector<TopicId> topics;
    int columns = 2;
    std::vector<Exercise> exercises = {};
    // A strip under the instruction, if the symbols need explaining.
    std::function<void(Page&, QRectF)> legend = {};
    // In place of the worksheet's name.
    QString title = {};
    // In place of the level's name.
    QString subtitle = {};
    // If it is not 0, each page has room for so many exercises, and the sheet runs on.
    int perPage = 0;
    // False if each exercise numbers its own questions.
    bool numbered = true;
    // False if there is nothing to answer.
    bool keyed = true;
};

// Something more to choose, once the level is chosen.
struct Option {
    QString key;
    QString name;
    QList<Choice> choices;
    // One value, unless there may be several.
    QStringList defaults;
    bool several = false;
};

// A level that a teacher made. It holds a copy of what it needs.
struct MadeLevel {
    Choice choice;
    std::function<Sheet()> compose;
};

// What one sheet is made from. Each of the level's options has a value.
struct Request {
    QString level;
    LessonChoices choices = {};
};

struct Worksheet {
    QString id;
    // Called when needed, so that they follow the language.
    std::function<QString()> name;
    // An Art name.
    QString picture;
    // The first is the default.
    std::function<QList<Choice>()> levels;
    // Whether each pupil gets exercises of their own, and the key lists them. If not, it is the sheet solved.
    bool personal = false;
    std::function<Sheet(const Request&, const Learner&, Random&)> compose;
    // The level that practises a topic, or nothing.
    std::function<QString(TopicId)> levelFor = [](TopicId) { return QString(); };
    std::function<QList<Option>(const QString& level)> options = [](const QString&) {
        return QList<Option>();
    };
    std::function<QList<MadeLevel>(SubjectRecords& school)> made = [](SubjectRecords&) {
        return QList<MadeLevel>();
    };
};

// The same worksheet, with the levels that teachers have made after its own. Call it on the records' thread,
// once they are ready. What it returns no longer needs them.
Worksheet withMadeLevels(const Worksheet& worksheet, SubjectRecords& school);

struct Fitting {
    Worksheet worksheet;
    QString level;
};

// Of those that fit, the last: a game's own comes after the general one. Nothing if none fits.
std::optional<Fitting> worksheetFor(const QList<Worksheet>& worksheets, TopicId topic);

// A sheet for each pupil, and then the answer key, a page to a step. Any one thread may do it all, given a
// QGuiApplication.
Steps<QByteArray> pdfOf(const Worksheet& worksheet, const Order& order);

} // namespace numberyard::paper
