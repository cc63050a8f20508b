#include "teacher/school_model.h"

#include "room/room_model.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

void SchoolModel::change() {
    QList<Card> cards{
        {u"curriculum"_s, Words::tr("Curriculum codes"), u"common/icons/grid"_s, false,
         curriculumName(m_context.curriculum())},
        {u"cover"_s, Words::tr("Cover teacher's PIN"), u"common/icons/lock"_s, false,
         m_cover == Cover::Set
             ? Words::tr("Set. It runs the plan on this device, and can change nothing.")
             : Words::tr("Not set. It would run the plan on this device, and change nothing.")}};
    if (m_context.room.isVisiting())
        cards.removeLast();
    if (!m_context.school().taughtClasses().isEmpty())
        cards << Card{u"year"_s, Words::tr("New school year"), u"common/icons/calendar"_s, false,
                      Words::tr("Move every class up, and see it all first")};
    m_context.dialog.askOne(Words::tr("The whole school"), cards, [this](const QString& key) {
        if (key == "curriculum"_L1)
            chooseCurriculum();
        else if (key == "cover"_L1)
            changeCover();
        else if (m_context.mayChangeTheSchool(Words::tr("New school year")))
            m_newYear.propose();
    });
}

void SchoolModel::chooseCurriculum() {
    QList<Choice> choices;
    for (const Curriculum each :
         {Curriculum::England, Curriculum::CommonCore, Curriculum::Both, Curriculum::Neither})
        choices << Choice{snapshot::textOf(each), curriculumName(each)};
    m_context.dialog.askOne(Words::tr("Curriculum codes"),
                            cardsOf(choices, {snapshot::textOf(m_context.curriculum())}),
                            [this](const QString& name) {
                                if (const auto chosen = fromName<Curriculum>(name.toStdString()))
                                    m_context.setCurriculum(*chosen);
                            });
}

void SchoolModel::changeCover() {
    const QString title = Words::tr("Cover teacher's PIN");
    const QList<Card> cards{{u"change"_s, Words::tr("Choose another"), u"common/icons/pencil"_s},
                            {u"remove"_s, Words::tr("Remove"), u"common/icons/bin"_s}};
    if (m_cover == Cover::Impossible)
        m_context.dialog.tell(title, Words::tr("Choose the teacher's own PIN first."));
    else if (m_cover == Cover::None)
        emit coverWanted();
    else
        m_context.dialog.askOne(title, cards, [this](const QString& key) {
            if (key == "change"_L1)
                emit coverWanted();
            else
                emit coverUnwanted();
        });
}

} // namespace numberyard::teacher
