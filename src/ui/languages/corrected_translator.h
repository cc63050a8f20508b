#pragma once

#include "base/corrections.h"

#include <QTranslator>

namespace numberyard {

// A built-in translation, with a school's corrections in front of it.
class CorrectedTranslator : public QTranslator {
public:
    explicit CorrectedTranslator(Corrections corrections) : m_corrections(std::move(corrections)) {}

    // The corrections count only in their own language.
    void setCode(const QString& code) { m_corrects = code == m_corrections.language; }

    QString translate(const char* context, const char* source, const char* sense, int count) const override;

private:
    Corrections m_corrections;
    bool m_corrects = false;
};

} // namespace numberyard
