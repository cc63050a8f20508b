#include "storage/store.h"

#include "storage/database.h"
#include "storage/queries.h"
#include "storage/settling.h"

#include <QDateTime>

namespace numberyard {
namespace {

constexpr qint64 backupInterval = qint64{10} * 60 * 1000;

} // namespace

Store::Store(const QString& folder, const Machine& machine) : m_launch(randomToken()) {
    m_worker.call([&] { m_database = std::make_unique<Database>(folder, machine); });
    flush();
}

Store::~Store() {
    post(&Database::backUp);
    m_worker.call([this] { m_database.reset(); });
}

template <typename Query>
std::invoke_result_t<Query, Connection&> Store::ask(const Query& query) {
    std::invoke_result_t<Query, Connection&> result;
    call([&](Database& database) { database.read([&](Connection& records) { result = query(records); }); });
    return result;
}

Document Store::read(const DocumentKey& key) {
    if (!m_documents.contains(key))
        m_documents[key] = ask([&](Connection& records) { return queries::read(records, key); });
    return m_documents[key];
}

QList<Document> Store::readEachDevice(const DocumentKey& key) {
    return ask([&](Connection& records) { return queries::readEachDevice(records, key); });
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
    for (Recorded& each : ask([&](Connection& records) { return queries::answers(records, pupil, most); }))
        answers.push_back(std::move(each.attempt));
    return answers;
}

std::vector<Recorded> Store::history(const QString& pupil) {
    auto answers = ask([&](Connection& records) { return queries::answers(records, pupil, -1); });
    std::ranges::reverse(answers);
    return answers;
}

int Store::answerCount(const QString& pupil) {
    return ask([&](Connection& records) { return queries::answerCount(records, pupil); });
}

QList<RoundSummary> Store::recentRounds(const QString& pupil, int most) {
    return ask([&](Connection& records) { return queries::recentRounds(records, pupil, most); });
}

int Store::today() {
    return queries::dayOf(QDateTime::currentSecsSinceEpoch());
}

void Store::edit(const QList<Edit>& edits) {
    enqueue(edits);
    if (std::ranges::any_of(edits, movesRows))
        forgetDocuments();
}

QList<Edit> Store::edits(const QString& subject) {
    return ask([&](Connection& records) { return queries::edits(records, subject); });
}

Transfer Store::backUpTo(const QString& path) {
    Transfer transfer;
    call([&](Database& database) { transfer = database.backUpTo(path); });
    return transfer;
}

Transfer Store::merge(const QStringList& paths) {
    Transfer transfer;
    call([&](Database& database) { transfer = database.merge(paths); });
    return transfer;
}

void Store::forgetDocuments() {
    flush();
    // While nothing is being saved, these are the only copies.
    if (m_status.isSaving())
        m_documents.clear();
}

QStringList Store::neighbours() {
    QStringList paths;
    call([&](Database& database) { paths = database.neighbours(); });
    return paths;
}

void Store::rest() {
    if (m_sinceBackup.isValid() && !m_sinceBackup.hasExpired(backupInterval))
        return;
    m_sinceBackup.start();
    post(&Database::backUp);
}

void Store::flush() {
    call([](Database&) {});
    takeStatus();
}

QString Store::enqueue(decltype(Write::content) content) {
    QString id = QStringLiteral("%1-%2").arg(m_launch).arg(++m_serial, 6, 36, QLatin1Char('0'));
    const std::scoped_lock lock(m_mutex);
    m_queue << Write{id, QDateTime::currentSecsSinceEpoch(), std::move(content)};
    // Handed over from the event loop, so that an answer and the save that follows it commit together.
    if (m_queue.size() == 1)
        QMetaObject::invokeMethod(this, [this] { post([](Database&) {}); }, Qt::QueuedConnection);
    return id;
}

void Store::post(const Job& job) {
    m_worker.post([this, job] { work(job); });
}

void Store::call(const Job& job) {
    m_worker.call([&] { work(job); });
}

void Store::work(const Job& job) {
    std::unique_lock lock(m_mutex);
    const QList<Write> writes = std::exchange(m_queue, {});
    lock.unlock();

    m_database->write(writes);
    job(*m_database);

    lock.lock();
    if (std::exchange(m_workerStatus, m_database->status()) != m_database->status())
        QMetaObject::invokeMethod(this, &Store::takeStatus, Qt::QueuedConnection);
}

void Store::takeStatus() {
    std::unique_lock lock(m_mutex);
    const bool changed = std::exchange(m_status, m_workerStatus) != m_workerStatus;
    lock.unlock();
    if (changed)
        emit statusChanged();
}

} // namespace numberyard
