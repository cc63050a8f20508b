// Homework cards, which printing brings into being.
#include "room/room_model.h"
#include "school/print/desk_paper.h"
#include "teacher/print_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

QList<Row> PrintModel::cardRows() const {
    QList<Row> with;
    QList<Row> without;
    for (const Pupil& pupil : audience()) {
        if (pupil.card.isEmpty())
            without << Row{pupil.id, {nameCell(pupil), {.text = Words::tr("No card"), .tone = Tone::Quiet}}};
        else
            with << Row{pupil.id,
                        {nameCell(pupil),
                         {.text = Words::tr("Has a card"), .tone = Tone::Good, .icon = u"check"_s},
                         {Words::tr("Withdraw")}}};
    }
    return without + with;
}

void PrintModel::askToWithdraw(const Pupil& pupil) {
    context().dialog.confirm(Words::tr("Withdraw the card of %1?").arg(pupil.fullName()),
                             Words::tr("It stops working as soon as the server hears of it. Their work is "
                                       "kept, and you can print a new card."),
                             Words::tr("Withdraw"),
                             [this, id = pupil.id] { context().school().withdrawCard(id); });
}

// A code is kept nowhere, so a card cannot be printed twice.
void PrintModel::askWhoGetsCards(const QString& title, const QString& stem) {
    const QList<Pupil> all = audience();
    QList<Pupil> without = all;
    without.removeIf([](const Pupil& pupil) { return !pupil.card.isEmpty(); });
    if (context().classId().isEmpty() || context().room.site().isEmpty()) {
        context().dialog.tell(title,
                              Words::tr("Cards are for pupils who are in a class, on the school's server."));
        return;
    }
    if (without.size() == all.size()) {
        saveCards(title, stem, all);
        return;
    }
    QList<Card> choices{{u"all"_s, Words::tr("New cards for all: %1").arg(all.size()),
                         u"common/icons/again"_s, false, Words::tr("The old ones stop working")}};
    if (!without.isEmpty())
        choices.prepend({u"without"_s, Words::tr("Only those with no card: %1").arg(without.size()),
                         u"common/icons/plus"_s});
    context().dialog.askOne(title, choices, [this, title, stem, all, without](const QString& choice) {
        saveCards(title, stem, choice == "all"_L1 ? all : without);
    });
}

void PrintModel::saveCards(const QString& title, const QString& stem, const QList<Pupil>& pupils) {
    context().askToSave(title, stem, u"pdf"_s, {}, [this, title, pupils](const QString& path) {
        const QString site = context().room.site();
        if (site.isEmpty())
            return;
        const QStringList codes =
            context().school().issueCards(pupils, context().room.member()->membership().hub);
        context().store(title, path, [site, pupils, codes, size = context().paperSize()] {
            return paper::homeworkCards(site, pupils, codes, size);
        });
    });
}

} // namespace numberyard::teacher
