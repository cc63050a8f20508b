#include "school/words/curriculum.h"

#include "school/words/learning_words.h"

#include <QCoreApplication>
#include <QLocale>

namespace numberyard {

Curriculum localCurriculum() {
    switch (QLocale::system().territory()) {
    case QLocale::UnitedKingdom: return Curriculum::England;
    case QLocale::UnitedStates: return Curriculum::CommonCore;
    default: return Curriculum::Neither;
    }
}

QString curriculumName(Curriculum curriculum) {
    switch (curriculum) {
    case Curriculum::Both: return QCoreApplication::translate("Figures", "England and Common Core");
    case Curriculum::England: return QCoreApplication::translate("Figures", "England");
    case Curriculum::CommonCore: return QCoreApplication::translate("Figures", "Common Core");
    case Curriculum::Neither: return QCoreApplication::translate("Figures", "No curriculum codes");
    }
    return {};
}

QStringList codesOf(TopicId topic, Curriculum curriculum) {
    QStringList codes;
    if (curriculum == Curriculum::Both || curriculum == Curriculum::CommonCore)
        codes += commonCoreCodes(topic);
    if (curriculum == Curriculum::Both || curriculum == Curriculum::England)
        codes += englandCodes(topic);
    return codes;
}

} // namespace numberyard
