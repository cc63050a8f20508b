#pragma once

#include "sync/hub/admissions.h"
#include "sync/hub/visits.h"

#include <QTimer>

namespace numberyard::sync {

// What a hub's keyring says of its devices, kept at hand. Other processes change the keyring too, so it is
// read again every few seconds.
class Roll : public QObject {
    Q_OBJECT

public:
    explicit Roll(Records& records);
    ~Roll() override;

    [[nodiscard]] const std::map<QString, Admission>& admissions() const { return m_admissions; }
    // The staff who are signed in, by their sessions' ids.
    [[nodiscard]] const std::map<QString, Visit>& visits() const { return m_visits; }
    [[nodiscard]] const Rulings& rulings() const { return m_rulings; }
    [[nodiscard]] Contact contactOf(const QString& key) const;
    // The journal authors of the teachers' devices.
    [[nodiscard]] QSet<QString> teachers() const;
    // Why the keyring cannot be used. Empty if it can.
    [[nodiscard]] const QString& fault() const { return m_fault; }

    // One that has just been read from the keyring.
    void note(const QString& key, const Admission& admission) { m_admissions[key] = admission; }
    void note(const QString& id, const Visit& visit) { m_visits[id] = visit; }
    void note(const QString& key, Contact contact);
    // Does the work, saves the contacts that have changed, and reads the keyring again.
    void update(const std::function<void(Keyring&)>& work = {}, const std::function<void()>& then = {});

    // Once for all the devices that join together.
    void updateSoon();

signals:
    void admissionsChanged();
    void faultChanged();
    void wasRead();

private:
    struct Reading {
        QString edition;
        std::map<QString, Admission> admissions;
        std::map<QString, Visit> visits;
        Rulings rulings;
    };

    void take(const std::optional<Reading>& reading);

    Records& m_records;
    std::map<QString, Admission> m_admissions;
    std::map<QString, Visit> m_visits;
    std::optional<QString> m_edition;
    int m_updating = 0;
    bool m_updateDue = false;
    Rulings m_rulings;
    std::map<QString, Contact> m_contacts;
    QSet<QString> m_unsaved;
    QString m_fault;
    QTimer m_upkeep;
};

} // namespace numberyard::sync
