#pragma once

#include <QString>

namespace numberyard {

// In capitals and Western digits, without the spaces, dashes and invisible marks that pasting brings.
inline QString plainCode(const QString& typed) {
    QString plain;
    for (const QChar character : typed.normalized(QString::NormalizationForm_KC).toUpper()) {
        const QChar::Category category = character.category();
        if (!character.isSpace() && category != QChar::Punctuation_Dash && category != QChar::Other_Format)
            plain += character.isDigit() ? QChar(u'0' + character.digitValue()) : character;
    }
    return plain;
}

} // namespace numberyard
