#include "shell/pin_model.h"

#include "gamekit/ticker.h"
#include "records/records.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct PinWords {
    Q_DECLARE_TR_FUNCTIONS(PinWords)
};

} // namespace

// The wait begins again at each launch, so pulling the plug never shortens it.
PinModel::PinModel(Records& records, Executor& executor, Ticker& ticker, const Policy& policy)
    : m_records(records), m_ticker(ticker), m_fixed(policy.pin), m_inDoubt(policy.pinInDoubt),
      m_mistrustful(m_inDoubt ||
                    (policy.kiosk && !std::ranges::all_of(policy.faults, &PolicyFault::isOfTranslation))),
      m_record(pin::Record::from(records.device().read(pin::Record::key()))), m_lastTry(ticker.now()),
      m_checker(executor), m_hasher(executor), m_countdown(ticker, [this] { emit changed(); }) {
    connect(this, &PinModel::changed, this, &PinModel::countDown);
    connect(&records.device(), &SubjectRecords::loaded, this, [this] {
        m_record = pin::Record::from(m_records.device().read(pin::Record::key()));
        emit coverChanged();
    });
}

void PinModel::countDown() {
    if (isOpen() && wait() > 0)
        m_countdown.start(250);
}

bool PinModel::isUnread() const {
    return !m_records.device().hasBeenRead() && !m_records.status().has(Trouble::Kind::NewerFormat);
}

int PinModel::wait() const {
    const qint64 left = m_lastTry + (qint64{1000} * pin::waitSeconds(m_record.failures)) - m_ticker.now();
    return isAsking() && !m_checker.isBusy() && left > 0 ? static_cast<int>((left + 999) / 1000) : 0;
}

QString PinModel::title() const {
    if (m_step == Step::Choosing)
        return m_forCover ? PinWords::tr("Choose a cover PIN") : PinWords::tr("Choose a teacher's PIN");
    return m_step == Step::Repeating ? PinWords::tr("Once more") : PinWords::tr("Teacher's PIN");
}

QString PinModel::advice() const {
    if (m_checker.isBusy() || m_hasher.isBusy())
        return PinWords::tr("One moment");
    if (m_step == Step::Choosing && m_forCover)
        return PinWords::tr("4 to 12 digits. A cover teacher can look with it, but change nothing.");
    if (m_step == Step::Choosing)
        return PinWords::tr("4 to 12 digits. It guards the kiosk and the teacher's controls.");
    if (m_step == Step::Repeating)
        return PinWords::tr("Type the same PIN again.");
    return m_step == Step::AskingOld ? PinWords::tr("Type the old PIN first.") : m_purpose;
}

QString PinModel::refusal() const {
    if (isAsking() && secret().isEmpty() && !m_mistrustful)
        return PinWords::tr("No PIN will work until the records can be read.");
    if (isAsking() && secret().isEmpty())
        return PinWords::tr("No PIN will work until the policy file is mended.");
    if (wait() > 0)
        return PinWords::tr("Too many wrong tries. Wait %n second(s).", nullptr, wait());
    switch (m_refusal) {
    case Refusal::TooShort: return PinWords::tr("A PIN has at least 4 digits.");
    case Refusal::Wrong: return PinWords::tr("That is not the PIN.");
    case Refusal::Different: return PinWords::tr("The two were not the same. Start again.");
    case Refusal::Taken: return PinWords::tr("The teacher's PIN and the cover PIN must differ.");
    case Refusal::None: break;
    }
    return {};
}

void PinModel::ask(const QString& purpose, bool admitsCover) {
    m_forCover = admitsCover;
    m_purpose = purpose;
    guards() ? go(Step::Asking) : emit passed(false);
}

void PinModel::choose() {
    if (!isChangeable())
        return;
    m_forCover = false;
    go(guards() ? Step::AskingOld : Step::Choosing);
}

void PinModel::chooseCover() {
    if (m_covering || secret().isEmpty())
        return;
    m_forCover = true;
    go(Step::Choosing);
}

void PinModel::removeCover() {
    if (m_covering || !hasCover())
        return;
    m_record.cover.clear();
    keep(m_record);
    emit coverChanged();
}

void PinModel::noteDeviceIsPupils() {
    if (!std::exchange(m_record.wasPupils, true))
        keep(m_record);
}

void PinModel::noteDeviceIsTeachers() {
    if (!guards() && !m_records.device().read(pin::Record::key()).exists())
        noteDeviceIsPupils();
}

void PinModel::type(int digit) {
    if (!takesKeys() || typed() >= pin::mostDigits)
        return;
    m_digits += QString::number(digit);
    m_refusal = Refusal::None;
    emit changed();
}

void PinModel::erase() {
    if (takesKeys())
        m_digits.chop(1);
    emit changed();
}

void PinModel::submit() {
    if (!takesKeys())
        return;
    if (!pin::isValid(m_digits)) {
        m_refusal = Refusal::TooShort;
    } else if (isAsking()) {
        check();
    } else if (m_step == Step::Choosing) {
        takeFirst();
    } else if (std::exchange(m_first, {}) != m_digits) {
        go(Step::Choosing, Refusal::Different);
    } else {
        takeSecond();
    }
    emit changed();
}

void PinModel::takeFirst() {
    const auto take = [this](const bool& taken) {
        m_first = taken ? QString() : m_digits;
        taken ? go(Step::Choosing, Refusal::Taken) : go(Step::Repeating);
    };
    if (const QString other = m_forCover ? secret() : m_record.cover; other.isEmpty())
        take(false);
    else
        m_checker.runInSteps(pin::checking(other, m_digits), take);
}

void PinModel::takeSecond() {
    m_hasher.runInSteps(pin::hashing(m_digits), [this](const QString& hash) {
        (m_forCover ? m_record.cover : m_record.hash) = hash;
        m_record.failures = 0;
        keep(m_record);
        go(Step::Closed);
        m_forCover ? emit coverChanged() : emit chosen();
    });
}

void PinModel::cancel() {
    if (!isOpen())
        return;
    m_checker.cancel();
    m_hasher.cancel();
    go(Step::Closed);
    emit cancelled();
}

bool PinModel::takesKeys() const {
    return isOpen() && wait() == 0 && !m_checker.isBusy() && !m_hasher.isBusy();
}

void PinModel::go(Step step, Refusal refusal) {
    m_step = step;
    m_refusal = refusal;
    m_digits.clear();
    emit changed();
}

// A try counts as wrong until it is known to be right, so giving up halfway gains nothing.
void PinModel::check() {
    const pin::Record before = m_record;
    const qint64 lastTry = m_lastTry;
    ++m_record.failures;
    keep(m_record);
    m_checker.runInSteps(pin::checking(secret(), m_digits), [this, before, lastTry](const bool& right) {
        if (!right) {
            m_forCover&& hasCover() && !secret().isEmpty() ? checkCover(before, lastTry)
                                                           : go(m_step, Refusal::Wrong);
            return;
        }
        m_record.failures = 0;
        keep(m_record);
        const bool changing = m_step == Step::AskingOld;
        go(changing ? Step::Choosing : Step::Closed);
        if (!changing)
            emit passed(false);
    });
}

// The cover PIN takes back only its own try, or it would buy endless guesses at the teacher's.
void PinModel::checkCover(const pin::Record& before, qint64 lastTry) {
    m_checker.runInSteps(pin::checking(m_record.cover, m_digits), [this, before, lastTry](const bool& right) {
        if (!right) {
            go(m_step, Refusal::Wrong);
            return;
        }
        keep(before);
        m_lastTry = lastTry;
        go(Step::Closed);
        emit passed(true);
    });
}

void PinModel::keep(const pin::Record& record) {
    m_record = record;
    m_lastTry = m_ticker.now();
    if (!isUnread())
        m_records.device().put(pin::Record::key(), record.document());
}

} // namespace numberyard
