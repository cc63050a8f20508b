#include "teacher/data_model.h"

#include "school/merging.h"
#include "school/transfer_words.h"
#include "session/pupil_cards.h"

#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

DataModel::DataModel(const Desk& desk) : m_desk(desk) {
    connect(&desk.classroom, &Classroom::changed, this, &DataModel::changed);
}

QList<Card> DataModel::matches() const {
    const auto describe = [this](const Pupil& pupil) {
        return Words::tr("%1 (%n answer(s))", nullptr, m_desk.store.answerCount(pupil.id))
            .arg(m_desk.school().classWithId(pupil.classId).name);
    };
    QList<Card> cards;
    for (const auto& [one, other] : m_desk.school().matches())
        cards << Card{QString::number(cards.size()), one.fullName(), pictureOf(one), false,
                      Words::tr("In %1 and in %2").arg(describe(one), describe(other))};
    return cards;
}

void DataModel::backUp() {
    const QString title = Words::tr("Back up");
    m_desk.files.askToSave(title, u"Numberyard "_s + QSysInfo::machineHostName(), u"numberyard"_s,
                           [this, title](const QString& path) {
                               m_desk.dialog.work(title, [&store = m_desk.store, path] {
                                   const Transfer transfer = store.backUpTo(path);
                                   return transfer.fault == Transfer::Fault::None ? savedText(path)
                                                                                  : refusalOf(transfer);
                               });
                           });
}

void DataModel::mergeFile() {
    m_desk.files.askToOpen(Words::tr("Merge"), {u"*.numberyard*"_s, u"*.sqlite"_s},
                           [this](const QString& path) { merge({path}); });
}

void DataModel::decide(const QString& key) {
    const School::Match match = m_desk.school().matches().value(key.toInt());
    const QList<Card> answers{{u"same"_s, Words::tr("One child"), u"common/icons/pupil"_s, false,
                               Words::tr("Join their records for good")},
                              {u"apart"_s, Words::tr("Two children"), u"common/icons/pupils"_s, false,
                               Words::tr("Keep them apart")}};
    m_desk.dialog.askOne(match.first.fullName(), Look::Pair, answers, [this, match](const QString& answer) {
        m_desk.school().decide({match}, answer == "same"_L1, m_desk.classId());
    });
}

void DataModel::joinAll() {
    m_desk.dialog.confirm(Words::tr("Join all?"),
                          Words::tr("Each name becomes one pupil, for good. Where one device has two "
                                    "children of a name, you will still be asked."),
                          Words::tr("Join"), [this] {
                              m_desk.school().decide(m_desk.school().plainMatches(), true, m_desk.classId());
                          });
}

void DataModel::merge(const QStringList& paths) {
    m_desk.dialog.work(
        Words::tr("Merge"),
        [&store = m_desk.store, paths] {
            const Merged merged = mergeInto(store, paths);
            return merged.transfer.fault == Transfer::Fault::None
                       ? Words::tr("Merged: %1 and %2.")
                             .arg(Words::tr("%n new pupil(s)", nullptr, merged.newPupils),
                                  Words::tr("%n new answer(s)", nullptr, merged.transfer.newAnswers))
                       : refusalOf(merged.transfer);
        },
        [this] { m_desk.school().reload(); });
}

} // namespace numberyard::teacher
