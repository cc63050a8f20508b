#include "games/algebra/words/editor_words.h"

#include <QCoreApplication>

namespace numberyard::algebra {
namespace {

struct Editor {
    Q_DECLARE_TR_FUNCTIONS(Editor)
};

} // namespace

QString textOf(EditorNote note) {
    switch (note) {
    case EditorNote::NameAdvice: return Editor::tr("Pupils will see this name.");
    case EditorNote::Reading: return Editor::tr("%1, so %2");
    case EditorNote::Added: return Editor::tr("Added: %1. Type another, or close.");
    case EditorNote::EquationAdvice: return Editor::tr("Type an equation, or paste several, one to a line.");
    case EditorNote::TooMuch: return Editor::tr("That is too much to paste. A set holds %1 equations.");
    case EditorNote::NothingToPaste:
        return Editor::tr("There is nothing to paste. Copy some equations first.");
    case EditorNote::Solved: return Editor::tr("That is solved already, so there would be nothing to do.");
    case EditorNote::Repeated: return Editor::tr("That one is in the set already.");
    case EditorNote::Full: return Editor::tr("This set is full, at %1. Begin another.");
    case EditorNote::ToMend: break;
    }
    return Editor::tr("Added: %1. Left to mend: %2.");
}

} // namespace numberyard::algebra
