#include "server/schools.h"

#include "server/forgetting.h"
#include "server/log.h"

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

constexpr int lookingMs = 1000;
constexpr int idleSchoolMs = 600000;

} // namespace

Schools::Schools(Storage storage, Listings listings)
    : m_storage(std::move(storage)), m_listings(std::move(listings)) {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        look();
        visitNext();
    });
    QTimer::singleShot(0, this, &Schools::visitNext);
    m_timer.start(lookingMs);
}

QList<HostedSchool*> Schools::open() const {
    QList<HostedSchool*> all;
    for (const auto& [name, school] : m_open) {
        if (school->hub())
            all << school.get();
    }
    return all;
}

QString Schools::nameOf(const QString& known) const {
    const auto found = std::ranges::find(m_listings, known,
                                         [](const auto& each) { return sync::schoolOf(each.second.hub); });
    return found == m_listings.end() ? QString() : found->first;
}

void Schools::with(const QString& name, QObject* asker, const HostedSchool::Then& then) {
    const auto listing = m_listings.find(name);
    if (!m_healthy || listing == m_listings.end()) {
        then(nullptr);
        return;
    }
    std::unique_ptr<HostedSchool>& school = m_open[name];
    if (!school) {
        school = std::make_unique<HostedSchool>(m_storage, name, listing->second.hub);
        connect(school.get(), &HostedSchool::hubMade, this,
                [this, made = school.get()] { emit opened(made); });
    }
    school->whenReady(asker, then);
}

void Schools::lookAgain(QObject* asker, const std::function<void()>& then) {
    m_askers.emplaceBack(asker, then);
    look();
}

void Schools::look() {
    if (std::exchange(m_looking, true))
        return;
    const auto read = [this] {
        sync::Keyed<std::optional<Listings>> found;
        try {
            m_storage.onDirectory([&](sync::Keyring& directory) {
                if (const QString edition = directory.edition(); std::exchange(m_edition, edition) != edition)
                    found.value = directory.all<Listing>();
            });
        } catch (const FileError& error) {
            m_edition.reset();
            found = {{}, error.cause()};
        }
        return found;
    };
    m_executor.ask(
        this, read,
        [this, askers = std::exchange(m_askers, {})](const sync::Keyed<std::optional<Listings>>& found) {
            m_looking = false;
            take(found);
            for (const auto& [asker, then] : askers) {
                if (asker)
                    then();
            }
            if (!m_askers.isEmpty())
                look();
        });
}

void Schools::take(const sync::Keyed<std::optional<Listings>>& found) {
    const bool healthy = found.fault.isEmpty();
    if (std::exchange(m_healthy, healthy) != healthy)
        logLine(healthy
                    ? u"The database is back."_s
                    : u"The database cannot be used, so devices are told to wait (%1)."_s.arg(found.fault));
    if (!healthy) {
        for (const auto& [name, school] : m_open)
            school->suspend();
        m_visited.clear();
        return;
    }
    m_listings = found.value.value_or(m_listings);
    // A school in a folder stays open, since numberyard-cli may erase someone there at any time.
    std::erase_if(m_open, [this](const auto& each) {
        const auto listing = m_listings.find(each.first);
        return listing == m_listings.end() || listing->second.hub != each.second->key() ||
               (!m_storage.database().isEmpty() && each.second->hasBeenIdleFor(idleSchoolMs));
    });
}

// One school each second, and each once a day. Opening it puts back any erasure that it has lost.
void Schools::visitNext() {
    const int today = dayOf(systemClock());
    const auto due = std::ranges::find_if(
        m_listings, [&](const auto& each) { return m_visited.value(each.second.hub) != today; });
    if (!m_healthy || due == m_listings.end())
        return;
    m_visited[due->second.hub] = today;
    with(due->first, this, [days = due->second.retentionDays](HostedSchool* hosted) {
        if (!hosted || days == 0)
            return;
        applyRetention(hosted->school(), days, &hosted->school(), [hosted](std::optional<int> erased) {
            if (erased.value_or(0) > 0)
                logLine(u"%1: Leavers erased after the retention period: %2."_s.arg(hosted->name())
                            .arg(erased.value_or(0)));
        });
    });
}

} // namespace numberyard::server
