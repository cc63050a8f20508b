#include "shell/password_model.h"

#include "gamekit/pupil_cards.h"
#include "records/kept.h"
#include "school/policy/pin.h"

namespace numberyard {
namespace {

// Shorter than the PIN's, since it may be a classmate's tries that keep a child waiting.
constexpr int longestPasswordWait = 120;

DocumentKey missesKey() {
    return {Shelf::Preferences, QStringLiteral("password-misses")};
}

} // namespace

PasswordModel::PasswordModel(School& school, Ticker& ticker)
    : m_school(school), m_ticker(ticker), m_launchedAt(ticker.now()),
      m_countdown(ticker, [this] { emit changed(); }) {
    connect(&school, &School::changed, this, &PasswordModel::followSchool);
    connect(this, &PasswordModel::changed, this, [this] {
        if (wait() > 0)
            m_countdown.start(250);
    });
}

QString PasswordModel::picture() const {
    return pictureOf(m_pupil);
}

// The wait begins again at each launch, so closing the app never shortens it.
int PasswordModel::wait() const {
    const int seconds = isOpen() ? std::min(longestPasswordWait, pin::waitSeconds(misses())) : 0;
    const qint64 left =
        m_lastMiss.value(m_pupil.id, m_launchedAt) + (qint64{1000} * seconds) - m_ticker.now();
    return left > 0 ? static_cast<int>((left + 999) / 1000) : 0;
}

void PasswordModel::ask(const QString& pupil, QObject* asker, const std::function<void()>& then) {
    cancel();
    const Pupil found = m_school.pupil(pupil);
    if (found.password.isEmpty()) {
        then();
        return;
    }
    m_pupil = found;
    m_asker = asker;
    m_then = then;
    const SharedRecords records = m_awaited = m_school.records().of(found.ids);
    records->whenReady(this, [this, read = records.get()] {
        if (m_awaited.get() != read)
            return;
        m_records = std::exchange(m_awaited, {});
        m_tapped.clear();
        m_missed = false;
        emit openChanged();
        emit changed();
    });
}

void PasswordModel::tap(int place) {
    if (!isOpen() || wait() > 0 || place < 0 || place >= pictures().size())
        return;
    m_tapped << place;
    m_missed = false;
    if (tapped() >= length())
        check();
    emit changed();
}

void PasswordModel::erase() {
    m_tapped.clear();
    emit changed();
}

void PasswordModel::cancel() {
    m_awaited.reset();
    m_then = {};
    if (std::exchange(m_records, {}))
        emit openChanged();
}

void PasswordModel::check() {
    m_missed = std::exchange(m_tapped, {}) != m_pupil.password;
    if (m_missed) {
        setMisses(misses() + 1);
        m_lastMiss[m_pupil.id] = m_ticker.now();
        return;
    }
    if (misses() > 0)
        setMisses(0);
    // Held, so that signing in need not read them again.
    const SharedRecords records = m_records;
    const std::function<void()> then = m_then;
    cancel();
    if (m_asker)
        then();
}

int PasswordModel::misses() const {
    const Kept<Misses> kept(*m_records, missesKey());
    return std::ranges::equal(kept->password, m_pupil.password) ? kept->count : 0;
}

void PasswordModel::setMisses(int count) {
    Kept<Misses>(*m_records, missesKey()).set({count, {m_pupil.password.cbegin(), m_pupil.password.cend()}});
}

// The teacher may renew the password, or erase the pupil, from another device.
void PasswordModel::followSchool() {
    if ((isOpen() || m_awaited) && m_school.pupil(m_pupil.id).password != m_pupil.password)
        cancel();
}

} // namespace numberyard
