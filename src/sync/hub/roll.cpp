#include "sync/hub/roll.h"

#include "sync/hub/rulings.h"

namespace numberyard::sync {
namespace {

constexpr int upkeepMs = 3000;

} // namespace

Roll::Roll(Records& records) : m_records(records) {
    connect(&m_upkeep, &QTimer::timeout, this, &Roll::updateSoon);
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
    for (const auto& [id, visit] : m_visits)
        authors << visit.author;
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
    const Time now = m_records.now();
    const auto read = ruling(now, [work, now](Keyring& keyring) {
        if (work)
            work(keyring);
        Reading reading{{}, keyring.all<Admission>(), visitsIn(keyring, now), rulingsIn(keyring)};
        reading.edition = keyring.edition();
        return std::optional(reading);
    });
    ++m_updating;
    withKeyring(
        m_records, this,
        [read, contacts, known = work ? std::nullopt : m_edition](Keyring& keyring) {
            keyring.putAll(contacts);
            return known == keyring.edition() ? std::nullopt : read(keyring);
        },
        [this, then](const Keyed<std::optional<Reading>>& found) {
            if (std::exchange(m_fault, found.fault) != found.fault)
                emit faultChanged();
            if (found.fault.isEmpty())
                take(found.value);
            if (then)
                then();
            if (--m_updating == 0 && std::exchange(m_updateDue, false))
                update();
        });
}

void Roll::updateSoon() {
    m_updateDue = m_updating > 0;
    if (!m_updateDue)
        update();
}

void Roll::take(const std::optional<Reading>& reading) {
    bool changed = false;
    if (reading) {
        m_edition = reading->edition;
        m_rulings = reading->rulings;
        changed = std::exchange(m_admissions, reading->admissions) != reading->admissions;
        changed |= std::exchange(m_visits, reading->visits) != reading->visits;
    }
    changed |= std::erase_if(m_visits, [now = m_records.now()](const auto& each) {
                   return std::cmp_less(each.second.expires, now);
               }) > 0;
    if (changed)
        emit admissionsChanged();
    if (reading)
        emit wasRead();
}

} // namespace numberyard::sync
