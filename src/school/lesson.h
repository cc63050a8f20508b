#pragma once

#include "school/choice.h"

#include <QMap>
#include <QStringList>

#include <string_view>

namespace numberyard {

class SubjectRecords;
struct SchoolClass;

// The values chosen for each key. A setting that is missing is left as the pupil has it.
using LessonChoices = QMap<QString, QStringList>;

// One thing that a teacher chooses for a lesson. The first choice is the default.
struct LessonSetting {
    QString key;
    QString name;
    QList<Choice> choices;
    bool several = false;
    // Whether the settings before it leave it anything to say. If not, it is neither asked nor in the code.
    bool (*applies)(const LessonChoices&) = [](const LessonChoices&) { return true; };
    // In place of `choices`, for a choice among what teachers have made. Each value is from madeValue(). A
    // lesson may lack such a setting, so it comes last.
    QList<Choice> (*made)(SubjectRecords& school, const SchoolClass&) = nullptr;
    // For choices that have numbers of their own: those that a short code can name, in its order.
    QList<int> shortList = {};
    // In place of `applies`, for the code alone. With it, `applies` may look at later settings too.
    bool (*coded)(const LessonChoices&) = nullptr;

    // It is left out of the code of a lesson that lacks it, so that older codes stay the same. It comes last.
    bool optional = false;

    [[nodiscard]] bool isInCode(const LessonChoices& lesson) const {
        return (coded ? coded : applies)(lesson);
    }
};

struct Lesson {
    QString game;
    LessonChoices choices = {};

    bool operator==(const Lesson&) const = default;
};

// A number that fits in a code: 15 bits for which thing it is, and 10 for what it now holds.
inline QString madeValue(std::string_view id, std::string_view contents) {
    const auto sum = [](std::string_view text) { return qChecksum(QByteArrayView(text)); };
    return QString::number(((sum(id) % 32768) * 1024) + (sum(contents) % 1024));
}

// Whether two such values are of one thing, though it may have been changed.
inline bool isSameMade(const QString& one, const QString& other) {
    return one.toInt() / 1024 == other.toInt() / 1024;
}

} // namespace numberyard
