#include "platform/audio/output_choice.h"

namespace numberyard {

// With PulseAudio, Qt 6.4 notices that an output has become the default, or has ceased to be, only
// when something plays on it. So while none claims the title, each is tried once in turn.
QByteArray OutputChoice::next(const Outputs& outputs) {
    const qsizetype current = outputs.all.indexOf(m_last);
    if (outputs.all.contains(outputs.routed)) {
        m_last = outputs.routed;
    } else if (outputs.namedIsDefault || current < 0) {
        m_untried = outputs.all.size() - 1;
        m_last = outputs.named;
    } else if (m_untried-- > 0) {
        m_last = outputs.all[(current + 1) % outputs.all.size()];
    }
    return m_last;
}

} // namespace numberyard
