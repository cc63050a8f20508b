#include "games/photon/model/class_puzzles_model.h"

#include "games/photon/model/descriptor.h"

namespace numberyard::photon {

ClassPuzzlesModel::ClassPuzzlesModel(Kept<ClassPuzzles> puzzles, SchoolClass schoolClass,
                                     RecordsModel& records, WorkshopModel& workshop, SketchModel& sketch,
                                     Random& random)
    : m_puzzles(std::move(puzzles)), m_class(std::move(schoolClass)), m_records(records),
      m_workshop(workshop), m_sketch(sketch), m_random(random) {
    connect(&records, &RecordsModel::changed, this, &ClassPuzzlesModel::changed);
    connect(&workshop, &WorkshopModel::changed, this, &ClassPuzzlesModel::changed);
    connect(&sketch, &SketchModel::changed, this, &ClassPuzzlesModel::changed);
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
        if (const std::optional<forge::Puzzle>& withTray = each.withTray)
            card.rows = mapOf(withTray->text);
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

const ClassPuzzle* ClassPuzzlesModel::withText(const std::string& text) const {
    const auto found = std::ranges::find_if(m_puzzles->items, [&](const ClassPuzzle& each) {
        return each.withTray && each.withTray->text == text;
    });
    return found == m_puzzles->items.end() ? nullptr : &*found;
}

bool ClassPuzzlesModel::noteWin(const forge::Puzzle& puzzle, Score score) {
    const ClassPuzzle* kept = withText(puzzle.text);
    return kept && m_records.noteWin(kept->id, score);
}

void ClassPuzzlesModel::keepDraft(bool kept) {
    if (kept != isDraftKept() && (!kept || m_workshop.isPlayable()))
        keep({{}, m_workshop.puzzle()}, kept);
}

void ClassPuzzlesModel::keepSketch(bool kept) {
    if (kept != isSketchKept() && (!kept || m_sketch.isPlayable()))
        keep({.id = {}, .puzzle = {}, .withTray = m_sketch.puzzle()}, kept);
}

void ClassPuzzlesModel::keep(ClassPuzzle puzzle, bool kept) {
    const auto layoutOf = [](const ClassPuzzle& each) {
        return std::pair(each.puzzle.rows, each.withTray.value_or(forge::Puzzle{}).text);
    };
    ClassPuzzles all = *m_puzzles;
    // Two devices may each have kept it.
    for (const ClassPuzzle& each : m_puzzles->items) {
        if (layoutOf(each) == layoutOf(puzzle))
            all.remove(each.id);
    }
    if (kept) {
        while (puzzle.id.empty() || all.hasUsed(puzzle.id))
            puzzle.id = "puzzle-" + std::to_string(m_random.next());
        all.put(puzzle);
    }
    m_puzzles.set(all);
    emit changed();
}

bool ClassPuzzlesModel::openInWorkshop(int number) {
    const ClassPuzzle* kept = numbered(number);
    if (kept && kept->withTray) {
        m_sketch.take(kept->withTray->text);
        return true;
    }
    const auto read = Level::fromRows(kept ? kept->puzzle.rows : Rows());
    if (const Level* level = std::get_if<Level>(&read)) {
        m_workshop.open();
        m_workshop.change(*level);
    }
    return false;
}

} // namespace numberyard::photon
