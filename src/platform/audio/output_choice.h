#pragma once

#include <QByteArrayList>

namespace numberyard {

// The sound outputs, by their ids.
struct Outputs {
    QByteArrayList all;
    // What Qt gives as the default, and whether that one claims the title.
    QByteArray named;
    bool namedIsDefault = true;
    // Where the system itself says that sound goes, on one whose default Qt does not know.
    QByteArray routed = {};
};

// Which output to play through just now.
class OutputChoice {
public:
    QByteArray next(const Outputs& outputs);

private:
    QByteArray m_last;
    qsizetype m_untried = 0;
};

} // namespace numberyard
