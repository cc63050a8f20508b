#pragma once

#include "ui/languages/corrected_translator.h"

namespace numberyard {

// The languages that are built in, and the one in use.
class Languages {
public:
    // Codes such as "es"; English is first.
    static QStringList available();
    // As its own speakers write it.
    static QString nativeName(const QString& code);
    // The first of the user's languages that is available, or English.
    static QString bestFor(const QStringList& uiLanguages);

    explicit Languages(Corrections corrections = {}) : m_translator(std::move(corrections)) {}

    void use(const QString& code);

private:
    CorrectedTranslator m_translator;
};

} // namespace numberyard
