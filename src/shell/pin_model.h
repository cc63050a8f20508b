#pragma once

#include "gamekit/ticker.h"
#include "gamekit/worker.h"
#include "school/policy/pin.h"
#include "school/policy/policy.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

class Records;

// Asks for the teacher's PIN, or has one chosen. The same goes for a cover teacher's.
class PinModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(bool guarding READ guards NOTIFY chosen)
    Q_PROPERTY(bool changeable READ isChangeable CONSTANT)
    Q_PROPERTY(bool hasCover READ hasCover NOTIFY coverChanged)
    Q_PROPERTY(int typed READ typed NOTIFY changed)
    // Seconds until the next try.
    Q_PROPERTY(int wait READ wait NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)

public:
    PinModel(Records& records, Executor& executor, Ticker& ticker, const Policy& policy);

    // Whether there is anything to ask for.
    [[nodiscard]] bool guards() const { return !secret().isEmpty() || m_mistrustful || isUnread(); }
    [[nodiscard]] bool isOpen() const { return m_step != Step::Closed; }
    [[nodiscard]] bool isChangeable() const { return m_fixed.isEmpty() && !m_mistrustful; }
    [[nodiscard]] bool hasCover() const { return !m_record.cover.isEmpty(); }
    [[nodiscard]] bool wasPupils() const { return m_record.wasPupils; }
    [[nodiscard]] int typed() const { return static_cast<int>(m_digits.size()); }
    [[nodiscard]] int wait() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString refusal() const;

    // Ends in passed(), at once if there is no PIN, or in cancelled(). The cover PIN is a wrong one unless
    // `admitsCover`.
    Q_INVOKABLE void ask(const QString& purpose, bool admitsCover = false);
    // After the old one, if there is one. Ends in chosen() or cancelled().
    Q_INVOKABLE void choose();
    // For the teacher's area, which has asked for the teacher's PIN already. The first ends in coverChanged()
    // or cancelled().
    Q_INVOKABLE void chooseCover();
    Q_INVOKABLE void removeCover();
    // While it is true, those two do nothing.
    void setCovering(bool covering) { m_covering = covering; }
    void noteDeviceIsPupils();
    // The same holds for a teacher's device that a policy has joined to a room, if it has never had a PIN.
    void noteDeviceIsTeachers();
    Q_INVOKABLE void type(int digit);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void submit();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void passed(bool asCover);
    void chosen();
    void coverChanged();
    void cancelled();

private:
    enum class Step : std::uint8_t { Closed, Asking, AskingOld, Choosing, Repeating };
    enum class Refusal : std::uint8_t { None, TooShort, Wrong, Different, Taken };

    [[nodiscard]] QString secret() const { return m_fixed.isEmpty() && !m_inDoubt ? m_record.hash : m_fixed; }
    // The records may hold a PIN, which must not pass for there being none.
    [[nodiscard]] bool isUnread() const;
    [[nodiscard]] bool isAsking() const { return m_step == Step::Asking || m_step == Step::AskingOld; }
    [[nodiscard]] bool takesKeys() const;
    void go(Step step, Refusal refusal = Refusal::None);
    void check();
    void checkCover(const pin::Record& before, qint64 lastTry);
    void takeFirst();
    void takeSecond();
    void countDown();
    void keep(const pin::Record& record);

    Records& m_records;
    const Ticker& m_ticker;
    QString m_fixed;
    bool m_inDoubt;
    // A fault in the policy may hide its PIN, so whoever is at the board may not choose another.
    bool m_mistrustful;
    pin::Record m_record;
    qint64 m_lastTry;
    Step m_step = Step::Closed;
    Refusal m_refusal = Refusal::None;
    // The cover PIN will do, or is the one that is being chosen.
    bool m_forCover = false;
    bool m_covering = false;
    QString m_purpose;
    QString m_digits;
    QString m_first;
    Worker<bool> m_checker;
    Worker<QString> m_hasher;
    Alarm m_countdown;
};

} // namespace numberyard
