#include "server/reception.h"

#include "base/tokens.h"
#include "school/homework.h"
#include "server/passwords.h"

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

constexpr int tidyingMs = 600000;
// About five seconds' worth.
constexpr int mostHashesWaiting = 50;

} // namespace

Reception::Reception(Schools& schools) : m_schools(schools) {
    connect(&m_tidying, &QTimer::timeout, this, [this] {
        onDirectory([](sync::Keyring& directory) { forgetOldTries(directory, systemClock()); }, [](bool) {});
    });
    m_tidying.start(tidyingMs);
}

void Reception::onDirectory(const std::function<void(sync::Keyring&)>& work,
                            const std::function<void(bool)>& then) {
    const auto attempt = [storage = m_schools.storage(), work] {
        try {
            storage.onDirectory(work);
            return true;
        } catch (const FileError&) {
            return false;
        }
    };
    m_directory.ask(this, attempt, then);
}

void Reception::rationed(const QList<Ration>& rations, const std::function<void(const Done&)>& attempt,
                         const Done& done) {
    if (!m_schools.isHealthy()) {
        done({});
        return;
    }
    const Done settle = [this, rations, done](const Answer& answer) {
        if (answer.verdict == Verdict::Wrong)
            done(answer);
        else
            onDirectory([rations](sync::Keyring& directory) { refundTry(directory, rations, systemClock()); },
                        [done, answer](bool) { done(answer); });
    };
    const auto wait = std::make_shared<int>();
    onDirectory(
        [rations, wait](sync::Keyring& directory) { *wait = spendTry(directory, rations, systemClock()); },
        [this, attempt, settle, done, wait](bool counted) {
            if (counted && *wait == 0)
                m_schools.lookAgain(this, [attempt, settle] { attempt(settle); });
            else
                done({counted ? Verdict::Slowed : Verdict::Busy, *wait});
        });
}

void Reception::signIn(const QHostAddress& from, Claim claim, const Done& done) {
    const Listings& listings = m_schools.listings();
    claim.school = listings.size() == 1 && claim.school.isEmpty() ? listings.begin()->first
                                                                  : claim.school.trimmed().toLower();
    claim.name = passwords::nameIn(claim.name);
    const auto attempt = [this, claim](const Done& settle) {
        if (!m_schools.listings().contains(claim.school)) {
            checkPassword(claim, {}, settle);
            return;
        }
        m_schools.with(claim.school, this, [this, claim, settle](HostedSchool* hosted) {
            if (!hosted) {
                settle({});
                return;
            }
            sync::withKeyring(
                hosted->school().records(), this,
                [name = claim.name](sync::Keyring& keyring) { return keyring.find<sync::Staff>(name); },
                [this, claim, settle](const sync::Keyed<std::optional<sync::Staff>>& found) {
                    found.fault.isEmpty() ? checkPassword(claim, found.value, settle) : settle({});
                });
        });
    };
    rationed(rationsForPassword(from, claim.school, claim.name), attempt, done);
}

void Reception::checkPassword(const Claim& claim, const std::optional<sync::Staff>& staff, const Done& done) {
    if (m_hashing >= mostHashesWaiting) {
        done({});
        return;
    }
    ++m_hashing;
    using Checked = std::pair<Verdict, QString>;
    const auto check = [claim, account = staff.value_or(sync::Staff{})]() -> Checked {
        if (!passwords::matches(account.password, claim.password))
            return {Verdict::Wrong, {}};
        if (claim.newPassword.isEmpty() || claim.newPassword == claim.password)
            return {account.firstPassword ? Verdict::MustChoose : Verdict::In, {}};
        if (claim.newPassword.size() < passwords::shortest)
            return {Verdict::TooShort, {}};
        const QString hash = passwords::hashOf(claim.newPassword);
        return {hash.isEmpty() ? Verdict::Busy : Verdict::In, hash};
    };
    m_hasher.ask(this, check, [this, claim, staff, done](const Checked& checked) {
        --m_hashing;
        if (staff && (checked.first == Verdict::In || checked.first == Verdict::Wrong))
            conclude(claim, *staff, checked.first, checked.second, done);
        else
            done({checked.first});
    });
}

void Reception::conclude(const Claim& claim, const sync::Staff& checked, Verdict verdict,
                         const QString& newHash, const Done& done) {
    const auto admit = [name = claim.name, checked, verdict, newHash,
                        now = systemClock()](sync::Keyring& keyring) -> Answer {
        sync::Staff staff = keyring.find<sync::Staff>(name).value_or(sync::Staff{});
        // An administrator may have changed it while the password was being checked.
        if (verdict != Verdict::In || staff.revision != checked.revision ||
            staff.password != checked.password) {
            sync::audit(keyring, {name, sync::Deed::Verb::WasRefused}, now);
            return {Verdict::Wrong};
        }
        if (!newHash.isEmpty()) {
            staff.password = newHash;
            staff.firstPassword = false;
            ++staff.revision;
            keyring.put(staff, name);
        }
        sync::audit(
            keyring,
            {name, sync::Deed::Verb::SignedIn, newHash.isEmpty() ? QString() : u"with a new password"_s},
            now);
        return {Verdict::In, 0, keyring.ownKeys().id(), sync::beginSession(keyring, name, staff, now)};
    };
    m_schools.with(claim.school, this, [this, admit, verdict, done](HostedSchool* hosted) {
        // A wrong password counts as one, even if it cannot be logged.
        const Answer otherwise{verdict == Verdict::Wrong ? verdict : Verdict::Busy};
        if (!hosted) {
            done(otherwise);
            return;
        }
        sync::withKeyring(hosted->school().records(), this, admit,
                          [done, otherwise](const sync::Keyed<Answer>& found) {
                              done(found.fault.isEmpty() ? found.value : otherwise);
                          });
        hosted->hub()->look();
    });
}

void Reception::signOut(const QString& hub, const QString& secret, const Done& done) {
    m_schools.with(m_schools.nameOf(sync::schoolOf(hub)), this, [this, secret, done](HostedSchool* hosted) {
        if (!hosted) {
            done({});
            return;
        }
        sync::withKeyring(
            hosted->school().records(), this,
            [id = sync::Invited::idOf(secret)](sync::Keyring& keyring) {
                return keyring.find<sync::Session>(id) && keyring.remove<sync::Session>(id);
            },
            [done](const sync::Keyed<bool>& removed) {
                done({removed.fault.isEmpty() ? Verdict::In : Verdict::Busy});
            });
        hosted->hub()->look();
    });
}

void Reception::showCard(const QHostAddress& from, const QString& typed, const Done& done) {
    const auto attempt = [this, code = homework::codeIn(typed)](const Done& settle) {
        QStringList schools;
        for (const auto& [name, listing] : m_schools.listings()) {
            if (homework::mayBeOf(code, listing.hub))
                schools << name;
        }
        lookForCard(code, schools, settle);
    };
    rationed(rationsForCard(from), attempt, done);
}

void Reception::lookForCard(const QString& code, QStringList schools, const Done& done) {
    if (schools.isEmpty()) {
        done({Verdict::Wrong});
        return;
    }
    const QString name = schools.takeFirst();
    m_schools.with(name, this, [this, code, schools, done](HostedSchool* hosted) {
        if (!hosted) {
            done({});
            return;
        }
        const Pupil pupil = sync::pupilWithCard(
            hosted->school(), [&](const QString& card) { return homework::opens(code, card); });
        if (pupil.id.isEmpty())
            lookForCard(code, schools, done);
        else
            done({Verdict::In, 0, hosted->key(), sync::secretOfCard(pupil.card, hosted->keys()),
                  tokenOf(pupil.id.toUtf8())});
    });
}

} // namespace numberyard::server
