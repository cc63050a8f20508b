#pragma once

#include "sync/hub/admissions.h"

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
    [[nodiscard]] const Rulings& rulings() const { return m_rulings; }
    [[nodiscard]] Contact contactOf(const QString& key) const;
    // The journal authors of the teachers' devices.
    [[nodiscard]] QSet<QString> teachers() const;
    // Why the keyring cannot be used. Empty if it can.
    [[nodiscard]] const QString& fault() const { return m_fault; }

    // One that has just been read from the keyring.
    void note(const QString& key, const Admission& admission) { m_admissions[key] = admission; }
    void note(const QString& key, Contact contact);
    // Does the work, saves the contacts that have changed, and reads the keyring again.
    void update(const std::function<void(Keyring&)>& work = {}, const std::function<void()>& then = {});

signals:
    void admissionsChanged();
    void faultChanged();
    void wasRead();

private:
    Records& m_records;
    std::map<QString, Admission> m_admissions;
    Rulings m_rulings;
    std::map<QString, Contact> m_contacts;
    QSet<QString> m_unsaved;
    QString m_fault;
    QTimer m_upkeep;
};

} // namespace numberyard::sync
