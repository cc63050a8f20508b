#pragma once

#include "core/random.h"
#include "games/photon/model/class_puzzles.h"
#include "games/photon/model/records_model.h"
#include "games/photon/model/workshop_model.h"
#include "school/pupil.h"

namespace numberyard::photon {

// The puzzles that a teacher has kept from the Workshop. Each is numbered by its place among them all.
class ClassPuzzlesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    // Those that the class sees.
    Q_PROPERTY(QList<numberyard::photon::LevelCard> cards READ cards NOTIFY changed)
    Q_PROPERTY(bool draftKept READ isDraftKept NOTIFY changed)

public:
    ClassPuzzlesModel(Kept<ClassPuzzles> puzzles, SchoolClass schoolClass, const RecordsModel& records,
                      WorkshopModel& workshop, Random& random);

    [[nodiscard]] QList<LevelCard> cards() const;
    // The first that has not been won, or else the first. 0 if there is none.
    [[nodiscard]] int next() const;
    [[nodiscard]] bool isDraftKept() const { return withRows(m_workshop.puzzle().rows) != nullptr; }
    // Both are null if there is none.
    [[nodiscard]] const ClassPuzzle* numbered(int number) const;
    [[nodiscard]] const ClassPuzzle* withRows(const Rows& rows) const;

    // Only a draft that can be won is kept. One that is taken back is still in the Workshop.
    Q_INVOKABLE void keepDraft(bool kept);
    Q_INVOKABLE void openInWorkshop(int number);

signals:
    void changed();

private:
    Kept<ClassPuzzles> m_puzzles;
    SchoolClass m_class;
    const RecordsModel& m_records;
    WorkshopModel& m_workshop;
    Random& m_random;
};

} // namespace numberyard::photon
