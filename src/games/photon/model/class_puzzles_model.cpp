#include "games/photon/model/class_puzzles_model.h"

#include "games/photon/model/descriptor.h"

namespace numberyard::photon {

ClassPuzzlesModel::ClassPuzzlesModel(Kept<ClassPuzzles> puzzles, SchoolClass schoolClass,
                                     const RecordsModel& records, WorkshopModel& workshop, Random& random)
    : m_puzzles(std::move(puzzles)), m_class(std::move(schoolClass)), m_records(records),
      m_workshop(workshop), m_random(random) {
    connect(&records, &RecordsModel::changed, this, &ClassPuzzlesModel::changed);
    connect(&workshop, &WorkshopModel::changed, this, &ClassPuzzlesModel::changed);
}

QList<LevelCard> ClassPuzzlesModel::cards() const {
    QList<LevelCard> cards;
    for (int number = 0; const ClassPuzzle& each : m_puzzles->items) {
        ++number;
        if (!m_class.sees(offeringOf(each)))
            continue;
        LevelCard card{number, classPuzzleName(number), {}, m_records.recordOf(each.id).stars, true};
        for (const std::string& row : each.puzzle.rows)
            card.rows << QString::fromStdString(row);
        cards << card;
    }
    return cards;
}

int ClassPuzzlesModel::next() const {
    const QList<LevelCard> all = cards();
    const auto fresh = std::ranges::find(all, 0, &LevelCard::stars);
    return fresh == all.end() ? all.value(0).number : fresh->number;
}

const ClassPuzzle* ClassPuzzlesModel::numbered(int number) const {
    return number >= 1 && number <= std::ssize(m_puzzles->items) ? &m_puzzles->items[number - 1] : nullptr;
}

const ClassPuzzle* ClassPuzzlesModel::withRows(const Rows& rows) const {
    const auto found = std::ranges::find_if(
        m_puzzles->items, [&](const ClassPuzzle& each) { return each.puzzle.rows == rows; });
    return found == m_puzzles->items.end() ? nullptr : &*found;
}

void ClassPuzzlesModel::keepDraft(bool kept) {
    if (kept == isDraftKept() || (kept && !m_workshop.isPlayable()))
        return;
    ClassPuzzles all = *m_puzzles;
    const Puzzle draft = m_workshop.puzzle();
    if (kept) {
        std::string id;
        while (id.empty() || all.hasUsed(id))
            id = "puzzle-" + std::to_string(m_random.next());
        all.put({id, draft});
    }
    // Two devices may each have kept it.
    for (const ClassPuzzle& each : m_puzzles->items) {
        if (each.puzzle.rows == draft.rows)
            all.remove(each.id);
    }
    m_puzzles.set(all);
    emit changed();
}

void ClassPuzzlesModel::openInWorkshop(int number) {
    const ClassPuzzle* kept = numbered(number);
    const auto read = Level::fromRows(kept ? kept->puzzle.rows : Rows());
    if (const Level* level = std::get_if<Level>(&read)) {
        m_workshop.open();
        m_workshop.change(*level);
    }
}

} // namespace numberyard::photon
