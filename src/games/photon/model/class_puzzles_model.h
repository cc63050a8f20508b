#pragma once

#include "core/random.h"
#include "games/photon/model/class_puzzles.h"
#include "games/photon/model/records_model.h"
#include "games/photon/model/sketch_model.h"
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
    Q_PROPERTY(bool sketchKept READ isSketchKept NOTIFY changed)

public:
    ClassPuzzlesModel(Kept<ClassPuzzles> puzzles, SchoolClass schoolClass, RecordsModel& records,
                      WorkshopModel& workshop, SketchModel& sketch, Random& random);

    [[nodiscard]] QList<LevelCard> cards() const;
    // The first that has not been won, or else the first. 0 if there is none.
    [[nodiscard]] int next() const;
    [[nodiscard]] bool isDraftKept() const { return withRows(m_workshop.puzzle().rows) != nullptr; }
    [[nodiscard]] bool isSketchKept() const { return withText(m_sketch.puzzle().text) != nullptr; }
    // These are null if there is none.
    [[nodiscard]] const ClassPuzzle* numbered(int number) const;
    [[nodiscard]] const ClassPuzzle* withRows(const Rows& rows) const;
    [[nodiscard]] const ClassPuzzle* withText(const std::string& text) const;
    // Returns whether it is one of these, and beats an earlier best.
    bool noteWin(const forge::Puzzle& puzzle, Score score);

    // Only a draft that can be won is kept. One that is taken back is still in the Workshop.
    Q_INVOKABLE void keepDraft(bool kept);
    Q_INVOKABLE void keepSketch(bool kept);
    // Returns whether it has a tray, and so has gone to that Workshop.
    Q_INVOKABLE bool openInWorkshop(int number);

signals:
    void changed();

private:
    void keep(ClassPuzzle puzzle, bool kept);

    Kept<ClassPuzzles> m_puzzles;
    SchoolClass m_class;
    RecordsModel& m_records;
    WorkshopModel& m_workshop;
    SketchModel& m_sketch;
    Random& m_random;
};

} // namespace numberyard::photon
