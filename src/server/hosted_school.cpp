#include "server/hosted_school.h"

#include "school/records_words.h"
#include "server/forgetting.h"
#include "server/log.h"
#include "sync/calling.h"

using namespace Qt::StringLiterals;

namespace numberyard::server {

HostedSchool::HostedSchool(const Storage& storage, QString name, QString hub)
    : m_name(std::move(name)), m_key(std::move(hub)),
      m_records(storage.folderOf(m_name), m_executors, storage.machineOf(m_name), systemClock,
                Records::Start::WholeRegister, storage.remoteOf(m_name)) {
    const auto tellTrouble = [this] {
        if (const QString notice = noticeOf(m_records.status()); !notice.isEmpty())
            logLine(m_name + u": "_s + notice);
    };
    tellTrouble();
    connect(&m_records, &Records::statusChanged, this, tellTrouble);
    connect(&m_records, &Records::registerChanged, this, &HostedSchool::followRegister, Qt::QueuedConnection);
    m_records.keepUp();
    m_sinceUsed.start();
}

void HostedSchool::whenReady(QObject* asker, const Then& then) {
    m_sinceUsed.start();
    m_waiting.emplaceBack(asker, then);
    if (std::exchange(m_preparing, true))
        return;
    // The records may have been restored a moment ago.
    sync::askJournal(m_records, &m_asker, sync::erasuresIn, [this](std::optional<int> count) {
        m_ready&& count >= m_erasures ? finishPreparing(true) : prepare();
    });
}

void HostedSchool::remember(const std::function<void(bool)>& then) {
    rememberErasures(m_school, m_key, &m_asker, [this, then](bool done) {
        sync::askJournal(m_records, &m_asker, sync::erasuresIn, [this, then, done](std::optional<int> count) {
            m_erasures = done ? count.value_or(m_erasures) : m_erasures;
            then(done);
        });
    });
}

void HostedSchool::prepare() {
    const auto host = [this](const sync::Keyed<sync::KeyPair>& found) {
        if (!found.fault.isEmpty() || found.value.id() != m_key) {
            logLine(u"%1: Its keys cannot be used (%2)."_s.arg(
                m_name, found.fault.isEmpty() ? u"they have changed"_s : found.fault));
            finishPreparing(false);
            return;
        }
        if (!m_hub) {
            m_keys = found.value;
            m_hub = std::make_unique<sync::Hub>(m_school, m_keys, false);
            emit hubMade();
        }
        m_hub->look();
        rememberErasures(m_school, m_key, this,
                         [this](bool done) { finishPreparing(done && m_records.hasReadRegister()); });
    };
    sync::withKeyring(m_records, &m_asker, [](sync::Keyring& keyring) { return keyring.ownKeys(); }, host);
}

void HostedSchool::finishPreparing(bool ready) {
    m_preparing = false;
    m_ready = ready;
    for (const auto& [asker, then] : std::exchange(m_waiting, {})) {
        if (asker)
            then(ready ? this : nullptr);
    }
}

void HostedSchool::followRegister() {
    m_changedSince = m_remembering;
    if (!m_hub || std::exchange(m_remembering, true))
        return;
    remember([this](bool) {
        m_remembering = false;
        if (m_changedSince)
            followRegister();
    });
}

void HostedSchool::suspend() {
    m_ready = false;
    if (m_hub)
        m_hub->sendAway();
}

bool HostedSchool::hasBeenIdleFor(int millis) {
    if (m_preparing || (m_hub && m_hub->linkCount() > 0))
        m_sinceUsed.start();
    return m_sinceUsed.hasExpired(millis);
}

} // namespace numberyard::server
