#include "platform/host/host.h"

#include <QClipboard>
#include <QGuiApplication>

namespace numberyard::host {

void readClipboard(QObject* /*unused*/, const std::function<void(const QString&)>& done) {
    done(QGuiApplication::clipboard()->text());
}

} // namespace numberyard::host
