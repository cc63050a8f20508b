#pragma once

#include <QObject>

#include <optional>

class QWindow;

namespace numberyard {

// X11 repeats a held key as a release and a press with one timestamp. Qt marks them as repeats only if both
// have arrived when it reads the first, which on a busy machine they have not. This marks the rest.
class KeyFilter : public QObject {
public:
    explicit KeyFilter(QWindow* window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int m_key = 0;
    quint64 m_pressedAt = 0;
    std::optional<quint64> m_releasedAt;
};

} // namespace numberyard
