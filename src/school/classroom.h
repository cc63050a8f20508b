#pragma once

#include "records/kept.h"
#include "school/school.h"

namespace numberyard {

// Which class is at this device, and the lesson that was typed into it.
class Classroom : public QObject {
    Q_OBJECT

public:
    explicit Classroom(Records& records);

    School& school() { return m_school; }
    [[nodiscard]] const School& school() const { return m_school; }

    // The one last chosen, or else the first. Its name is empty if there are none.
    [[nodiscard]] SchoolClass current() const;
    // The same for the children, who are never shown the leavers. Its id is empty if no class is taught, and
    // pupilsOf() would take that for the leavers'.
    [[nodiscard]] SchoolClass playing() const;
    // Only the one last chosen, which does not take reading the whole school.
    [[nodiscard]] SchoolClass chosen() const;
    void choose(const QString& classId);

    // A code typed today, or else the class's.
    [[nodiscard]] QString lesson() const;
    void setTypedLesson(const QString& code);

signals:
    // Also when the school does.
    void changed();

private:
    struct Choices {
        static constexpr int formatVersion = 1;

        std::string id;
        std::string lesson;
        int lessonDay = 0;

        static void fields(auto& self, auto&& field) {
            field("id", self.id);
            field("lesson", self.lesson);
            field("lessonDay", self.lessonDay);
        }
    };

    [[nodiscard]] Kept<Choices> choices() const;

    School m_school;
};

} // namespace numberyard
