#pragma once

#include "room/room_model.h"
#include "school/print/worksheet.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// What one tap makes of a finding: an assignment, a worksheet or a Show me.
class FollowUps {
public:
    struct Need {
        TopicId topic = {};
        QList<Pupil> pupils = {};
        // They have not got the idea, so more practice alone would not help.
        bool fromTheStart = false;
    };

    FollowUps(const TeacherContext& context, room::RoomModel& room, QList<paper::Worksheet> worksheets)
        : m_context(context), m_room(room), m_worksheets(std::move(worksheets)) {}

    // Of buttons, and a row's cells for them. A cell is empty where that would do nothing.
    static QList<Column> columns();
    [[nodiscard]] QList<Cell> cellsFor(const Need& need) const;
    // False if the column is none of those.
    bool act(const QString& column, const Need& need) const; // NOLINT(modernize-use-nodiscard)

private:
    [[nodiscard]] const GameDescriptor* gameOf(TopicId topic) const;
    [[nodiscard]] Assignment assignmentFor(const Need& need) const;
    [[nodiscard]] QList<Pupil> unassigned(const Need& need) const;
    [[nodiscard]] QString showMeOf(TopicId topic) const;
    void assign(const Need& need) const;
    void print(const Need& need) const;
    void showMe(TopicId topic) const;

    const TeacherContext& m_context;
    room::RoomModel& m_room;
    QList<paper::Worksheet> m_worksheets;
};

} // namespace numberyard::teacher
