#pragma once

#include "gamekit/ticker.h"
#include "school/school.h"

#include <QPointer>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// Asks a pupil for their picture password. It never tells which pictures have been tapped.
class PasswordModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    // Of the pupil who was last asked.
    Q_PROPERTY(QString name READ name NOTIFY openChanged)
    Q_PROPERTY(QString picture READ picture NOTIFY openChanged)
    Q_PROPERTY(int length READ length NOTIFY openChanged)
    // The nine, by their names under passwords/.
    Q_PROPERTY(QStringList pictures READ pictures CONSTANT)
    Q_PROPERTY(int tapped READ tapped NOTIFY changed)
    // The last try was wrong, and the next has not begun.
    Q_PROPERTY(bool missed MEMBER m_missed NOTIFY changed)
    // Seconds until the next try.
    Q_PROPERTY(int wait READ wait NOTIFY changed)

public:
    PasswordModel(School& school, Ticker& ticker);

    [[nodiscard]] bool isOpen() const { return m_records != nullptr; }
    [[nodiscard]] const Pupil& pupil() const { return m_pupil; }
    [[nodiscard]] QString name() const { return m_pupil.shortName; }
    [[nodiscard]] QString picture() const;
    [[nodiscard]] int length() const { return static_cast<int>(m_pupil.password.size()); }
    [[nodiscard]] static QStringList pictures() { return passwordPictures(); }
    [[nodiscard]] int tapped() const { return static_cast<int>(m_tapped.size()); }
    [[nodiscard]] int wait() const;

    // Calls back once it has been given, or at once for a pupil who has none.
    void ask(const QString& pupil, QObject* asker, const std::function<void()>& then);
    // A place in `pictures`.
    Q_INVOKABLE void tap(int place);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void cancel();

signals:
    void openChanged();
    void changed();

private:
    // Kept among the pupil's own, so that an erasure takes it too.
    struct Misses {
        static constexpr int formatVersion = 1;

        int count = 0;
        // The password that they were made at. A new one starts with none.
        std::vector<int> password = {};

        static void fields(auto& self, auto&& field) {
            field("count", self.count);
            field("password", self.password);
        }
    };

    [[nodiscard]] int misses() const;
    void setMisses(int count);
    void check();
    void followSchool();

    School& m_school;
    const Ticker& m_ticker;
    Pupil m_pupil;
    // The pupil's: the first while they are being read, and the second while the pad is open.
    SharedRecords m_awaited;
    SharedRecords m_records;
    QPointer<QObject> m_asker;
    std::function<void()> m_then;
    QList<int> m_tapped;
    bool m_missed = false;
    qint64 m_launchedAt;
    // By pupil.
    QHash<QString, qint64> m_lastMiss;
    Alarm m_countdown;
};

} // namespace numberyard
