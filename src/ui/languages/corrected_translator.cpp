#include "ui/languages/corrected_translator.h"

namespace numberyard {
namespace {

// Qt knows each language's plurals, and tells them in no other way.
//: Never shown. Each form begins with its own place among the forms, from 0.
constexpr const char* whichForm = QT_TRANSLATE_N_NOOP("Languages", "0 is the form for %n");

} // namespace

QString CorrectedTranslator::translate(const char* context, const char* source, const char* sense,
                                       int count) const {
    if (m_corrects) {
        const QStringList forms = m_corrections.forms.value(Corrections::keyOf(
            QString::fromUtf8(context), QString::fromUtf8(source), QString::fromUtf8(sense)));
        const int place =
            count < 0 ? 0 : QTranslator::translate("Languages", whichForm, nullptr, count).left(1).toInt();
        if (place < forms.size())
            return forms[place];
    }
    return QTranslator::translate(context, source, sense, count);
}

} // namespace numberyard
