#include "sync/hub/roll.h"

#include "sync/hub/rulings.h"

namespace numberyard::sync {
namespace {

constexpr int upkeepMs = 3000;

} // namespace

Roll::Roll(Records& records) : m_records(records) {
    connect(&m_upkeep, &QTimer::timeout, this, [this] { update(); });
    m_upkeep.start(upkeepMs);
    withKeyring(
        records, this, [](Keyring& keyring) { return keyring.all<Contact>(); },
        [this](Keyed<std::map<QString, Contact>> saved) { m_contacts.merge(saved.value); });
}

Roll::~Roll() {
    update();
}

Contact Roll::contactOf(const QString& key) const {
    const auto found = m_contacts.find(key);
    return found == m_contacts.end() ? Contact{} : found->second;
}

QSet<QString> Roll::teachers() const {
    QSet<QString> authors;
    for (const auto& [key, admission] : m_admissions) {
        if (admission.grant.role == Role::Teacher && !admission.removed)
            authors << contactOf(key).author;
    }
    authors.remove({});
    return authors;
}

void Roll::note(const QString& key, Contact contact) {
    contact.time = static_cast<std::uint64_t>(m_records.now());
    m_contacts[key] = std::move(contact);
    m_unsaved << key;
}

void Roll::update(const std::function<void(Keyring&)>& work, const std::function<void()>& then) {
    std::map<QString, Contact> contacts;
    for (const QString& key : std::exchange(m_unsaved, {}))
        contacts[key] = m_contacts[key];
    withKeyring(m_records, this,
                ruling(m_records.now(),
                       [work, contacts](Keyring& keyring) {
                           if (work)
                               work(keyring);
                           for (const auto& [key, contact] : contacts)
                               keyring.put(contact, key);
                           return std::pair(keyring.all<Admission>(), rulingsIn(keyring));
                       }),
                [this, then](const Keyed<std::pair<std::map<QString, Admission>, Rulings>>& read) {
                    const auto& [admissions, rulings] = read.value;
                    if (std::exchange(m_fault, read.fault) != read.fault)
                        emit faultChanged();
                    if (read.fault.isEmpty()) {
                        m_rulings = rulings;
                        if (std::exchange(m_admissions, admissions) != admissions)
                            emit admissionsChanged();
                        emit wasRead();
                    }
                    if (then)
                        then();
                });
}

} // namespace numberyard::sync
