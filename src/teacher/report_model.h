#pragma once

#include "teacher/grid_pages.h"
#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// The class grid, and what to reteach.
class ReportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(QString topic READ topic NOTIFY changed)
    Q_PROPERTY(QString codes READ codes NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> pupils READ pupils NOTIFY changed)
    // The key of each has a digit for every pupil, which is their Standing; its detail says so in words.
    Q_PROPERTY(QList<numberyard::Card> rows READ rows NOTIFY changed)
    // By Standing.
    Q_PROPERTY(QStringList standings READ standings CONSTANT)
    // Over all topics.
    Q_PROPERTY(QList<numberyard::Card> reteach READ reteach NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> slips READ slips NOTIFY changed)

public:
    explicit ReportModel(const TeacherContext& context);

    [[nodiscard]] QString topic() const { return m_pages[m_page].name; }
    [[nodiscard]] QString codes() const;
    [[nodiscard]] QList<Card> pupils() const;
    [[nodiscard]] QList<Card> rows() const;
    [[nodiscard]] static QStringList standings();
    [[nodiscard]] QList<Card> reteach() const;
    [[nodiscard]] QList<Card> slips() const;
    Q_INVOKABLE [[nodiscard]] QList<numberyard::Card> pupilsToReteach(int fact) const;

    Q_INVOKABLE void turn(int by);
    Q_INVOKABLE void chooseTopic();
    Q_INVOKABLE void saveSpreadsheet();
    Q_INVOKABLE void saveParentPages();

signals:
    void changed();

private:
    // Off the GUI thread, as the area opens and after each change, so that the grid is ready when it is
    // wanted.
    void read();
    void follow();
    // And turns to the topic that most needs a look, unless the teacher has chosen one for this class.
    void show(const ClassRecords& records);
    [[nodiscard]] int count(const GridPage& page, Standing standing) const;

    const TeacherContext& m_context;
    QList<GridPage> m_pages;
    qsizetype m_page = 0;
    ClassRecords m_records;
    std::vector<Reteaching> m_reteach;
    std::vector<Slip> m_slips;
    bool m_reading = false;
    bool m_stale = false;
    // The class for which the teacher last chose a topic.
    std::optional<QString> m_turnedFor;
};

} // namespace numberyard::teacher
