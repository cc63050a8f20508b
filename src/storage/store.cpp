#include "storage/store.h"

#include "storage/database.h"
#include "storage/queries.h"

#include <QDateTime>

namespace numberyard {
namespace {

constexpr qint64 backupInterval = qint64{10} * 60 * 1000;

} // namespace

Store::Store(const QString& folder, const Machine& machine) : m_launch(randomToken()) {
    m_thread.setObjectName(QStringLiteral("store"));
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(
        &m_worker, [this, folder, machine] { m_database = std::make_unique<Database>(folder, machine); });
    flush();
}

Store::~Store() {
    submit(&Database::backUp, Qt::QueuedConnection);
    QMetaObject::invokeMethod(&m_worker, [this] { m_database.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

Document Store::read(const DocumentKey& key) {
    if (!m_documents.contains(key)) {
        Document document;
        const auto reader = [&](Connection& connection) { document = queries::read(connection, key); };
        submit([&](Database& database) { database.read(reader); }, Qt::BlockingQueuedConnection);
        m_documents[key] = document;
    }
    return m_documents[key];
}

void Store::put(const DocumentKey& key, const Document& document) {
    m_documents[key] = document;
    enqueue(DocumentWrite{key, document});
}

QString Store::beginRound(const QString& pupil, const QString& game, const QJsonObject& settings) {
    return enqueue(RoundWrite{pupil, game, settings});
}

void Store::record(const QString& round, const Attempt& attempt) {
    enqueue(AnswerWrite{round, attempt});
}

std::vector<Attempt> Store::recentAnswers(const QString& pupil, int most) {
    std::vector<Attempt> answers;
    const auto reader = [&](Connection& connection) {
        answers = queries::recentAnswers(connection, pupil, most);
    };
    submit([&](Database& database) { database.read(reader); }, Qt::BlockingQueuedConnection);
    return answers;
}

void Store::rest() {
    if (m_sinceBackup.isValid() && !m_sinceBackup.hasExpired(backupInterval))
        return;
    m_sinceBackup.start();
    submit(&Database::backUp, Qt::QueuedConnection);
}

void Store::flush() {
    submit([](Database&) {}, Qt::BlockingQueuedConnection);
    takeStatus();
}

QString Store::enqueue(decltype(Write::content) content) {
    QString id = QStringLiteral("%1-%2").arg(m_launch).arg(++m_serial, 6, 36, QLatin1Char('0'));
    const QMutexLocker lock(&m_mutex);
    m_queue << Write{id, QDateTime::currentSecsSinceEpoch(), std::move(content)};
    // Handed over from the event loop, so that an answer and the save that follows it commit together.
    if (m_queue.size() == 1)
        QMetaObject::invokeMethod(
            this, [this] { submit([](Database&) {}, Qt::QueuedConnection); }, Qt::QueuedConnection);
    return id;
}

void Store::submit(const std::function<void(Database&)>& job, Qt::ConnectionType connection) {
    const auto work = [this, job] {
        QMutexLocker lock(&m_mutex);
        const QList<Write> writes = std::exchange(m_queue, {});
        lock.unlock();
        m_database->write(writes);
        job(*m_database);
        lock.relock();
        if (std::exchange(m_workerStatus, m_database->status()) != m_database->status())
            QMetaObject::invokeMethod(this, &Store::takeStatus, Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(&m_worker, work, connection);
}

void Store::takeStatus() {
    QMutexLocker lock(&m_mutex);
    const bool changed = std::exchange(m_status, m_workerStatus) != m_workerStatus;
    lock.unlock();
    if (changed)
        emit statusChanged();
}

} // namespace numberyard
