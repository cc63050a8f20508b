#include "platform/host/host.h"
#include "platform/host/page/page.h"

namespace numberyard::host {

bool wantsReducedMotion() {
    return page::call("wantsReducedMotion").toBool();
}

bool hasGpu() {
    return page::call("hasGpu").toBool();
}

void keepDisplayAwake(bool awake) {
    page::call("keepDisplayAwake", {awake});
}

void stepAside() {
    page::call("stepAside");
}

void readClipboard(QObject* asker, const std::function<void(const QString&)>& done) {
    page::listen("clipboard", asker, [done](const QJsonArray& news) { done(news[0].toString()); });
    page::call("readClipboard");
}

// A page cannot be a hub or a kiosk, and is never asked to quit.
void hearBroadcasts(bool /*unused*/) {}

void confine(bool /*unused*/) {}

bool isEndingSession() {
    return true;
}

} // namespace numberyard::host
